#include "format/js/jsx.h"

#include <algorithm>

#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/jsx_children.h"
#include "format/js/literals.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

bool has_multiline_string(Node attribute) {
  const Node value = attribute.is<JSXAttribute>() ? attribute.as<JSXAttribute>().value() : attribute;
  return value.is<StringLiteral>() && value.as<Literal>().raw().find('\n') != std::string_view::npos;
}

// <a b // c⏎="d">e</a>: a comment that waits for the end of the line must not land among children, where it
// would be text.
Doc comments_before_text(const Printer& p, Node tag) {
  if (!p.context.marked(tag, kHoldsSuffix)) return kEmpty;
  const auto element = p.parent(tag).as<JSXTree>();
  const bool opens_children = tag == element.opening() && !element.children().empty();
  return opens_children || p.parent(element).is<JSXTree>() ? doc::kLineSuffixBoundary : kEmpty;
}

// <a.// c⏎b d="e">: TypeScript takes two words on the line after a dot for the start of something new.
bool may_break_after_dot(const Printer& p, JSXOpeningElement tag) {
  const auto member = tag.name().try_as<JSXMemberExpression>();
  if (!member || tag.type_arguments() || !p.context.is_typescript()) return false;
  return p.context.any_comment(member.property(), kLeading, [&](const AttachedComment& comment) {
    return p.context.spans_lines(comment) || p.trivia().ends_line(comment.span.end);
  });
}

}  // namespace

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

bool gets_parentheses_if_broken(const Printer& p, JSXTree element) {
  return !p.parent(element)
              .is<JSXTree, JSXAttribute, JSXExpressionContainer, ArrayExpression, Call, ExpressionStatement,
                  ConditionalExpression>();
}

bool is_mapped_child(const Printer& p, JSXTree element) {
  const Node outer = p.parent(element);
  return outer.is<ArrowFunctionExpression>() && p.parent(outer).is<CallExpression>() &&
         p.parent(p.parent(outer)).is<JSXExpressionContainer>();
}

Doc print_jsx(Printer& p, JSXTree element) {
  const Doc contents = print_jsx_contents(p, element);
  const Node outer = p.parent(element);
  const bool owns_comments = !outer.is<JSXSpreadAttribute, JSXSpreadChild>() &&
                             !(outer.is<Class>() && outer.as<Class>().super_class() == element);
  const Doc printed = owns_comments ? with_comments(p, element, contents) : contents;
  if (!gets_parentheses_if_broken(p, element)) return printed;
  const bool broken = is_mapped_child(p, element);
  if (p.needs_parentheses(element)) return p.group_broken_if(broken, p.indent(kSoftLine, printed), kSoftLine);
  return p.group_broken_if(broken, p.parenthesized_if_broken(printed));
}

Doc print_jsx_opening(Printer& p, JSXOpeningElement opening) {
  const NodeList attributes = opening.attributes();
  const bool name_commented = p.has_comment(opening.name()) || p.has_comment(opening.type_arguments());
  Doc name = p.concat(print(p, opening.name()), print(p, opening.type_arguments()));
  if (p.has_comment(opening.name(), kLeading | kLineComment)) {
    name = p.concat("<", p.indent(kHardLine, name));
  } else {
    name = p.concat("<", p.when(p.context.marked(opening.name(), kLeading), " "), name);
  }
  const Doc flush = comments_before_text(p, opening);
  const Doc close = opening.self_closing() ? p.concat(" ", flush, "/>") : p.concat(flush, ">");
  if (!name_commented && attributes.empty()) return p.concat(name, close);
  const auto only = attributes[0].try_as<JSXAttribute>();
  // <a b="a long string"> stays on its line.
  if (!name_commented && attributes.size() == 1 && only && only.value().is<StringLiteral>() &&
      !has_multiline_string(only) && !p.has_comment(only) && !may_break_after_dot(p, opening)) {
    return p.group(name, " ", print(p, only), close);
  }

  const Doc separator = p.options.single_attribute_per_line && attributes.size() > 1 ? kHardLine : kLine;
  Parts parts(p.docs());
  for (uint32_t i = 0; i < attributes.size(); ++i) {
    const Doc printed = print_item(p, attributes[i]);
    const bool after_blank = i > 0 && p.context.blank_line_follows(attributes[i - 1]);
    parts.add(after_blank ? p.concat(kHardLine, kHardLine) : separator, printed);
  }
  const bool same_line = (p.options.bracket_same_line || p.options.jsx_bracket_same_line) &&
                         (!name_commented || !attributes.empty()) &&
                         !p.context.marked(attributes.back(), kTrailing);
  const Doc end =
      opening.self_closing() ? p.concat(kLine, "/>") : p.concat(same_line ? flush : kSoftLine, ">");
  return p.group_broken_if(std::any_of(attributes.begin(), attributes.end(), has_multiline_string), name,
                           p.indent(parts.concat()), end);
}

Doc print_jsx_closing(Printer& p, JSXClosingElement closing) {
  const Doc name = print(p, closing.name());
  if (p.has_comment(closing.name(), kLeading | kLineComment))
    return p.concat("</", p.indent(kHardLine, name), kHardLine, ">");
  return p.concat("</", p.when(p.has_comment(closing.name(), kLeading), " "), name,
                  comments_before_text(p, closing), ">");
}

Doc print_jsx_fragment_tag(Printer& p, Node tag) {
  const bool opens = tag.is<JSXOpeningFragment>();
  const Doc start = opens ? p.concat("<") : p.concat("</");
  const Doc comments = dangling_comments(p, tag);
  if (p.has_comment(tag, kLineComment)) return p.concat(start, p.indent(kHardLine, comments), kHardLine, ">");
  return p.concat(start, p.indent(p.when(p.has_comment(tag) && !opens, " "), comments), ">");
}

Doc print_jsx_attribute(Printer& p, JSXAttribute attribute) {
  const Doc name = print(p, attribute.name());
  const Node value = attribute.value();
  if (!value) return name;
  if (!value.is<StringLiteral>()) return p.concat(name, "=", print(p, value));

  const std::string_view raw = value.as<Literal>().raw();
  std::string& content = p.scratch;
  content = unquoted(raw);
  replace_all(content, "&apos;", "'");
  replace_all(content, "&quot;", "\"");
  const char quote = choose_quote(content, p.options.jsx_single_quote);
  replace_all(content, {&quote, 1}, quote == '"' ? "&quot;" : "&apos;");
  content.insert(0, 1, quote).push_back(quote);
  return p.concat(name, "=", with_comments(p, value, p.literal_lines(content)));
}

Doc print_jsx_container(Printer& p, JSXExpressionContainer container) {
  const Doc value = print(p, container.expression());
  if (hugs_braces(p.context, container.expression(), p.parent(container)))
    return p.group("{", value, p.boundary, "}");
  return p.group("{", p.indent(kSoftLine, value), kSoftLine, p.boundary, "}");
}

Doc print_jsx_empty(Printer& p, Node node) {
  const Doc comments = dangling_comments(p, node);
  return p.has_comment(node, kLineComment) ? p.concat(p.indent(kHardLine, comments), kHardLine) : comments;
}

Doc print_jsx_spread(Printer& p, Node argument) {
  const Doc printed = p.concat("...", print(p, argument));
  if (!shows_comment(p.context, argument)) return p.concat("{", printed, "}");
  return p.concat("{", p.indent(kSoftLine, with_comments(p, argument, printed)), kSoftLine, "}");
}

}  // namespace silt::js
