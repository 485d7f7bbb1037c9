#include "format/js/objects.h"

#include <algorithm>

#include "base/unicode.h"
#include "format/js/arrays.h"
#include "format/js/assignments.h"
#include "format/js/classes.h"
#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/functions.h"
#include "format/js/literals.h"
#include "format/js/print.h"
#include "format/js/types.h"
#include "syntax/cooked.h"

namespace silt::js {

namespace {

using QuoteProps = FormatOptions::QuoteProps;

#include "format/js/key_letters.inc"

bool is_es5_name(std::string_view name) {
  for (size_t at = 0; at < name.size();) {
    const CodePoint next = decode_utf8(name, at);
    const auto edges = at == 0 ? std::span<const char16_t>(kKeyStarts) : std::span<const char16_t>(kKeyParts);
    const auto edges_passed = std::upper_bound(edges.begin(), edges.end(), next.value) - edges.begin();
    if (edges_passed % 2 == 0) return false;
    at += next.bytes;
  }
  return !name.empty();
}

// Digits with at most one point, exactly as JavaScript would print their value.
bool is_canonical_number(std::string_view text) {
  constexpr double kLargestExact = 9007199254740992.0;
  if (text.empty() || text.find_first_not_of("0123456789.") != std::string_view::npos) return false;
  const double value = cooked_number(text);
  return value <= kLargestExact && number_text(value) == text;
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

Doc type_member_separator(Printer& p, Node member, Node next) {
  if (p.context.marked(member, kIgnored)) return kEmpty;
  if (!next) return p.options.semi ? p.if_break(";") : kEmpty;
  return p.options.semi || runs_into_next_member(member, next) ? p.concat(";") : p.if_break("", ";");
}

// Whether the braces break together with what is around them: a parameter list or an assignment's left side.
bool shares_parent_group(const Printer& p, Node node, bool broken) {
  const Node outer = p.parent(node);
  // const { a: { b } } = c breaks, but not as a parameter.
  if (node.is<ObjectPattern>()) {
    return hugs_only_parameter(p, outer) || (!broken && outer.is<AssignmentExpression, VariableDeclarator>());
  }
  if (!node.is<TSTypeLiteral>() || !outer.is<TSTypeAnnotation>()) return false;
  const Node annotated = p.parent(outer);
  return annotated.is<Identifier, ObjectPattern, ArrayPattern>() &&
         hugs_only_parameter(p, holder_of_parameter(p.context, annotated));
}

}  // namespace

Doc print_object(Printer& p, Node node, NodeList members) {
  const bool broken = object_must_break(p, node, members);
  if (broken && is_worth_deferring(p, node, members))
    return p.concat("{", p.indent(kHardLine, p.items_of(node, members.size())), kHardLine, "}");
  const auto pattern = node.try_as<ObjectPattern>();
  const Doc after =
      pattern ? p.concat(p.when(pattern.optional(), "?"), print_annotation(p, pattern.type_annotation()))
              : kEmpty;
  Doc printed;
  if (members.empty()) {
    const Doc comments = dangling_in_brackets(p, node);
    if (!comments) return after ? p.group("{}", after) : p.concat("{}");
    printed = p.concat("{", comments, "}", after);
    if (node.is<Object>()) printed = p.group(printed);
  } else {
    const bool is_type = node.is<TSTypeLiteral>();
    Parts parts(p.docs());
    parts.add(p.bracket_line());
    for (uint32_t i = 0; i < members.size(); ++i) {
      const Node member = members[i];
      const bool is_last = i + 1 == members.size();
      if (is_type) {
        parts.add(print_item(p, member, type_member_separator(p, member, members[i + 1])));
      } else {
        parts.add(print_item(p, member),
                  is_last ? p.when(!member.is<RestElement>(), p.es5_comma()) : p.concat(","));
      }
      if (!is_last) parts.add(kLine, p.when(p.context.blank_line_follows(member), kHardLine));
    }
    printed = p.concat("{", p.indent(parts.concat()), p.bracket_line(), "}", after);
  }
  return shares_parent_group(p, node, broken) ? printed : p.group_broken_if(broken, printed);
}

bool object_must_break(const Printer& p, Node node, NodeList members) {
  if (members.empty()) return false;
  if (node.is<TSEnumBody>()) return true;
  if (node.is<ObjectPattern>()) {
    if (holder_of_parameter(p.context, node)
            .is<FunctionDeclaration, FunctionExpression, ArrowFunctionExpression, AssignmentPattern,
                CatchClause>()) {
      return false;
    }
    return std::any_of(members.begin(), members.end(), [](Node member) {
      return member.is<Property>() && member.as<Property>().value().is<ObjectPattern, ArrayPattern>();
    });
  }
  if (p.options.object_wrap == FormatOptions::ObjectWrap::Collapse || node.span().size() == 0) return false;
  // {⏎a: 1 } stays open, since its author broke it after the brace.
  uint32_t brace = node.start();
  if (members[0].is<ImportAttribute>()) {
    node.for_each_child([&](Node child) { brace = child.is<StringLiteral>() ? child.end() : brace; });
    brace = p.context.find_token(brace, "{");
  }
  return p.trivia().has_newline(brace, members[0].start());
}

Doc print_property(Printer& p, Property property) {
  if (!property.key()) return print(p, property.value());
  const Doc key = print_key(p, property, property.key(), property.computed());
  if (property.role() == MemberRole::Value || !property.value().is<Function>())
    return print_assignment(p, property, key, p.concat(":"), property.value());
  const auto function = property.value().as<Function>();
  return p.concat(method_head(p, property.role(), function), key, print_method_value(p, function));
}

Doc print_key(Printer& p, Node member, Node key, bool computed) {
  if (computed) return p.concat("[", print(p, key), "]");
  const QuoteProps style = p.options.quote_props;
  const bool always_quoted = always_quotes_keys(p.options);
  // { a: 1, "b-c": 2 } gets quotes on all its keys if they are to be consistent.
  if (always_quoted || (style == QuoteProps::Consistent && keys_need_quotes(p, p.parent(member)))) {
    std::string name;
    if (key.is<Identifier>()) {
      name = cooked_name(key);
    } else if (key.is<NumericLiteral>() && !p.context.is_typescript()) {
      normalize_number(key.as<Literal>().raw(), name);
      if (!is_canonical_number(name)) name.clear();
    }
    const char quote = p.options.single_quote && !always_quoted ? '\'' : '"';
    return name.empty() ? print(p, key) : with_comments(p, key, p.text(quote + name + quote));
  }
  if (style == QuoteProps::Preserve || !can_unquote(p, member, key)) return print(p, key);
  const std::string_view raw = key.as<Literal>().raw();
  return with_comments(p, key, p.slice(unquoted(raw)));
}

bool keys_need_quotes(Printer& p, Node holder) {
  if (!p.context.marked(holder, kKeysChecked)) {
    p.context.mark(holder, kKeysChecked);
    holder.for_each_child([&](Node member) {
      const Node key = plain_key(member);
      if (key && key.is<StringLiteral>() && !can_unquote(p, member, key)) p.context.mark(holder, kKeysQuoted);
    });
  }
  return p.context.marked(holder, kKeysQuoted);
}

bool can_unquote(const Printer& p, Node member, Node key) {
  if (!key.is<StringLiteral>()) return false;
  const std::string_view raw = key.as<Literal>().raw();
  const std::string_view name = unquoted(raw);
  if (is_json(p.options) || p.in_fragment()) return is_es5_name(name);
  if (!p.context.is_typescript())
    return is_es5_name(name) || (!member.is<ImportAttribute>() && is_canonical_number(name));
  // TypeScript tells number keys from strings, and does not check that quoted fields are initialised.
  if (member.is<TSMethodSignature>() && name == "new") return false;
  return is_es5_name(name) && !(member.is<PropertyDefinition>() && !member.as<Member>().is_abstract());
}

}  // namespace silt::js
