// JSX tags, attributes and expression containers.

#include <algorithm>

#include "format/js/literals.h"
#include "format/js/printer.h"

namespace silt::js {

namespace {

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  std::string replaced;
  size_t done = 0;
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    replaced.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  if (done > 0) text = replaced.append(text, done);
}

bool has_multiline_string(Node attribute) {
  const Node value = attribute.is<JSXAttribute>() ? attribute.as<JSXAttribute>().value() : attribute;
  return value.is<StringLiteral>() && value.as<Literal>().raw().find('\n') != std::string_view::npos;
}

// Whether the expression starts right after its `{`, having brackets or indentation of its own.
bool hugs_braces(const Context& context, Node value, Node holder) {
  if (value.is<JSXEmptyExpression>()) return true;
  if (shows_comment(context, value)) return false;
  if (value.is<AwaitExpression>()) {
    const Node awaited = value.as<AwaitExpression>().argument();
    return awaited.is<JSXElement>() || hugs_braces(context, awaited, value);
  }
  return value.is<ArrayExpression, ObjectExpression, ArrowFunctionExpression, FunctionExpression,
                  TemplateLiteral, TaggedTemplateExpression>() ||
         without_non_null(value).is<CallExpression>() ||
         (holder.is<JSXTree>() && (value.is<ConditionalExpression>() || is_binaryish(value)));
}

}  // namespace

// An element that spans lines gets parentheses, except where its place has delimiters already.
Doc Printer::print_jsx(JSXTree element) {
  const Doc contents = print_jsx_contents(element);
  const Node outer = parent(element);
  const bool owns_comments = !outer.is<JSXSpreadAttribute, JSXSpreadChild>() &&
                             !(outer.is<Class>() && outer.as<Class>().super_class() == element);
  const Doc printed = owns_comments ? with_comments(element, contents) : contents;
  if (outer.is<JSXTree, JSXAttribute, JSXExpressionContainer, ArrayExpression, Call, ExpressionStatement,
               ConditionalExpression>()) {
    return printed;
  }
  // What `{items.map(item => <li />)}` returns always goes on its own lines.
  const bool broken = outer.is<ArrowFunctionExpression>() && parent(outer).is<CallExpression>() &&
                      parent(parent(outer)).is<JSXExpressionContainer>();
  if (needs_parentheses(element)) return group_broken_if(broken, indent(kSoftLine, printed), kSoftLine);
  return group_broken_if(broken, parenthesized_if_broken(printed));
}

Doc Printer::print_jsx_opening(JSXOpeningElement opening) {
  const NodeList attributes = opening.attributes();
  const bool name_commented = has_comment(opening.name()) || has_comment(opening.type_arguments());
  Doc name = concat(print(opening.name()), print(opening.type_arguments()));
  if (has_comment(opening.name(), kLeading | kLineComment)) {
    name = concat("<", indent(kHardLine, name));
  } else {
    name = concat("<", when(context_.marked(opening.name(), kLeading), " "), name);
  }
  const Doc close = opening.self_closing() ? concat(" />") : concat(">");
  if (!name_commented && attributes.empty()) return concat(name, close);
  const auto only = attributes[0].try_as<JSXAttribute>();
  if (!name_commented && attributes.size() == 1 && only && only.value().is<StringLiteral>() &&
      !has_multiline_string(only) && !has_comment(only)) {
    return group(name, " ", print(only), close);
  }

  const Doc separator = options_->single_attribute_per_line && attributes.size() > 1 ? kHardLine : kLine;
  Parts parts(*this);
  for (uint32_t i = 0; i < attributes.size(); ++i) {
    const Doc printed = print_item(attributes[i]);
    const bool after_blank = i > 0 && context_.blank_line_follows(attributes[i - 1]);
    parts.add(after_blank ? concat(kHardLine, kHardLine) : separator, printed);
  }
  const bool same_line = (options_->bracket_same_line || options_->jsx_bracket_same_line) &&
                         (!name_commented || !attributes.empty()) &&
                         !context_.marked(attributes.back(), kTrailing);
  const Doc end = opening.self_closing() ? concat(kLine, "/>") : concat(when(!same_line, kSoftLine), ">");
  return group_broken_if(std::any_of(attributes.begin(), attributes.end(), has_multiline_string), name,
                         indent(parts.concat()), end);
}

Doc Printer::print_jsx_closing(JSXClosingElement closing) {
  const Doc name = print(closing.name());
  if (has_comment(closing.name(), kLeading | kLineComment))
    return concat("</", indent(kHardLine, name), kHardLine, ">");
  return concat("</", when(has_comment(closing.name(), kLeading), " "), name, ">");
}

Doc Printer::print_jsx_fragment_tag(Node tag) {
  const bool opens = tag.is<JSXOpeningFragment>();
  const Doc start = opens ? concat("<") : concat("</");
  const Doc comments = dangling_comments(tag);
  if (has_comment(tag, kLineComment)) return concat(start, indent(kHardLine, comments), kHardLine, ">");
  return concat(start, indent(when(has_comment(tag) && !opens, " "), comments), ">");
}

Doc Printer::print_jsx_attribute(JSXAttribute attribute) {
  const Doc name = print(attribute.name());
  const Node value = attribute.value();
  if (!value) return name;
  if (!value.is<StringLiteral>()) return concat(name, "=", print(value));

  const std::string_view raw = value.as<Literal>().raw();
  std::string& content = scratch_;
  content = raw.substr(1, raw.size() - 2);
  replace_all(content, "&apos;", "'");
  replace_all(content, "&quot;", "\"");
  const char quote = choose_quote(content, options_->jsx_single_quote);
  replace_all(content, {&quote, 1}, quote == '"' ? "&quot;" : "&apos;");
  content.insert(0, 1, quote).push_back(quote);
  return concat(name, "=", with_comments(value, literal_lines(content)));
}

Doc Printer::print_jsx_container(JSXExpressionContainer container) {
  const Doc value = print(container.expression());
  if (hugs_braces(context_, container.expression(), parent(container)))
    return group("{", value, boundary_, "}");
  return group("{", indent(kSoftLine, value), kSoftLine, boundary_, "}");
}

Doc Printer::print_jsx_empty(Node node) {
  const Doc comments = dangling_comments(node);
  return has_comment(node, kLineComment) ? concat(indent(kHardLine, comments), kHardLine) : comments;
}

Doc Printer::print_jsx_spread(Node argument) {
  const Doc printed = concat("...", print(argument));
  if (!has_comment(argument)) return concat("{", printed, "}");
  return concat("{", indent(kSoftLine, with_comments(argument, printed)), kSoftLine, "}");
}

}  // namespace silt::js
