// What stands in braces with separators: objects, patterns, object types, enums and import attributes.

#include <algorithm>
#include <charconv>

#include "base/unicode.h"
#include "format/js/literals.h"
#include "format/js/printer.h"

namespace silt::js {

namespace {

using QuoteProps = FormatOptions::QuoteProps;

bool is_es5_name(std::string_view name) {
  for (size_t at = 0; at < name.size();) {
    const CodePoint next = decode_utf8(name, at);
    if (next.value > 0xFFFF ||
        !(at == 0 ? is_identifier_start(next.value) : is_identifier_part(next.value))) {
      return false;
    }
    at += next.bytes;
  }
  return !name.empty();
}

// Digits with at most one point, exactly as JavaScript would print their value.
bool is_canonical_number(std::string_view text) {
  constexpr size_t kLongest = 24;
  if (text.empty() || text.size() > kLongest ||
      text.find_first_not_of("0123456789.") != std::string_view::npos) {
    return false;
  }
  double value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  if (value >= 1e21 || (value != 0 && value < 1e-6)) return false;
  std::array<char, 2 * kLongest> shortest;
  const char* end = std::to_chars(shortest.begin(), shortest.end(), value, std::chars_format::fixed).ptr;
  constexpr double kLargestExact = 9007199254740992.0;
  return value <= kLargestExact && text == std::string_view(shortest.data(), end);
}

// The node's parent, looking past the node that only gives a parameter its decorators.
Node holder_of_parameter(const Context& context, Node node) {
  const Node outer = context.parent(node);
  return outer.is<TSParameterProperty>() && !has_modifier(outer) ? context.parent(outer) : outer;
}

// The key of a member, unless it is computed.
Node plain_key(Node member) {
  if (member.is<Property>()) return member.as<Property>().computed() ? Node() : member.as<Property>().key();
  if (member.is<Member>()) return member.as<Member>().computed() ? Node() : member.as<Member>().key();
  if (member.is<TSEnumMember>())
    return member.as<TSEnumMember>().computed() ? Node() : member.as<TSEnumMember>().key();
  return member.is<ImportAttribute>() ? member.as<ImportAttribute>().key() : Node();
}

}  // namespace

Doc Printer::print_object(Node node, NodeList members) {
  const bool broken = object_must_break(node, members);
  const auto pattern = node.try_as<ObjectPattern>();
  const Doc after =
      pattern ? concat(when(pattern.optional(), "?"), print_annotation(pattern.type_annotation())) : kEmpty;
  Doc printed;
  if (members.empty()) {
    const Doc comments = dangling_in_brackets(node);
    if (!comments) return after ? group("{}", after) : concat("{}");
    printed = concat("{", comments, "}", after);
    if (node.is<Object>()) printed = group(printed);
  } else {
    const bool is_type = node.is<TSTypeLiteral>();
    Parts parts(*this);
    parts.add(bracket_line());
    for (uint32_t i = 0; i < members.size(); ++i) {
      const Node member = members[i];
      const bool is_last = i + 1 == members.size();
      if (is_type) {
        parts.add(print_item(member, type_member_separator(member, members[i + 1])));
      } else {
        parts.add(print_item(member), is_last ? when(!member.is<RestElement>(), es5_comma()) : concat(","));
      }
      if (!is_last) parts.add(kLine, when(context_.blank_line_follows(member), kHardLine));
    }
    printed = concat("{", indent(parts.concat()), bracket_line(), "}", after);
  }
  return shares_parent_group(node, broken) ? printed : group_broken_if(broken, printed);
}

Doc Printer::type_member_separator(Node member, Node next) {
  if (context_.marked(member, kIgnored)) return kEmpty;
  if (!next) return options_->semi ? if_break(";") : kEmpty;
  return options_->semi || runs_into_next_member(member, next) ? concat(";") : if_break("", ";");
}

bool Printer::object_must_break(Node node, NodeList members) const {
  if (members.empty()) return false;
  if (node.is<TSEnumBody>()) return true;
  if (node.is<ObjectPattern>()) {
    if (holder_of_parameter(context_, node)
            .is<FunctionDeclaration, FunctionExpression, ArrowFunctionExpression, AssignmentPattern,
                CatchClause>()) {
      return false;
    }
    return std::any_of(members.begin(), members.end(), [](Node member) {
      return member.is<Property>() && member.as<Property>().value().is<ObjectPattern, ArrayPattern>();
    });
  }
  if (options_->object_wrap == FormatOptions::ObjectWrap::Collapse || node.span().size() == 0) return false;
  uint32_t brace = node.start();
  if (members[0].is<ImportAttribute>()) {
    node.for_each_child([&](Node child) { brace = child.is<StringLiteral>() ? child.end() : brace; });
    brace = context_.find_token(brace, "{");
  }
  return trivia().has_newline(brace, members[0].start());
}

// Whether the braces break together with what is around them: a parameter list or an assignment's left side.
bool Printer::shares_parent_group(Node node, bool broken) const {
  const Node outer = parent(node);
  if (node.is<ObjectPattern>()) {
    return hugs_only_parameter(outer) || (!broken && outer.is<AssignmentExpression, VariableDeclarator>());
  }
  if (!node.is<TSTypeLiteral>() || !outer.is<TSTypeAnnotation>()) return false;
  const Node annotated = parent(outer);
  return annotated.is<Identifier, ObjectPattern, ArrayPattern>() &&
         hugs_only_parameter(holder_of_parameter(context_, annotated));
}

Doc Printer::print_property(Property property) {
  if (!property.key()) return print(property.value());
  const Doc key = print_key(property, property.key(), property.computed());
  if (property.role() == MemberRole::Value || !property.value().is<Function>())
    return print_assignment(property, key, concat(":"), property.value());
  const auto function = property.value().as<Function>();
  return concat(method_head(property.role(), function), key, print_method_value(function));
}

Doc Printer::print_key(Node member, Node key, bool computed) {
  if (computed) return concat("[", print(key), "]");
  const QuoteProps style = options_->quote_props;
  const bool always_quoted = always_quotes_keys(*options_);
  if (always_quoted || (style == QuoteProps::Consistent && keys_need_quotes(parent(member)))) {
    std::string name;
    if (key.is<Identifier>()) {
      name = key.as<Identifier>().name();
    } else if (key.is<NumericLiteral>() && !context_.is_typescript()) {
      normalize_number(key.as<Literal>().raw(), name);
      if (!is_canonical_number(name)) name.clear();
    }
    const char quote = options_->single_quote && !always_quoted ? '\'' : '"';
    return name.empty() ? print(key) : with_comments(key, text(quote + name + quote));
  }
  if (style == QuoteProps::Preserve || !can_unquote(member, key)) return print(key);
  const std::string_view raw = key.as<Literal>().raw();
  return with_comments(key, slice(raw.substr(1, raw.size() - 2)));
}

bool Printer::keys_need_quotes(Node holder) {
  if (!context_.marked(holder, kKeysChecked)) {
    context_.mark(holder, kKeysChecked);
    holder.for_each_child([&](Node member) {
      const Node key = plain_key(member);
      if (key && key.is<StringLiteral>() && !can_unquote(member, key)) context_.mark(holder, kKeysQuoted);
    });
  }
  return context_.marked(holder, kKeysQuoted);
}

bool Printer::can_unquote(Node member, Node key) const {
  if (!key.is<StringLiteral>()) return false;
  const std::string_view raw = key.as<Literal>().raw();
  const std::string_view name = raw.substr(1, raw.size() - 2);
  if (is_json(*options_)) return is_es5_name(name);
  if (!context_.is_typescript())
    return is_es5_name(name) || (!member.is<ImportAttribute>() && is_canonical_number(name));
  // TypeScript tells number keys from strings, and does not check that quoted fields are initialised.
  if (member.is<TSMethodSignature>() && name == "new") return false;
  return is_es5_name(name) && !(member.is<PropertyDefinition>() && !member.as<Member>().is_abstract());
}

}  // namespace silt::js
