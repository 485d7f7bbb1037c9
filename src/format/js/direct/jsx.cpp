// As ../jsx.cpp and ../jsx_children.cpp, for elements whose children each have a line.

#include "format/js/jsx.h"

#include <algorithm>

#include "format/js/direct/writer.h"
#include "format/js/jsx_children.h"

namespace silt::js {

namespace {

bool is_on_own_line(const Context& context, Node child) {
  if (child.is<JSXText>()) return !is_meaningful(child.as<JSXText>().raw());
  const auto container = child.try_as<JSXExpressionContainer>();
  if (!container) return true;
  // {" "} is text, a lone template hugs the tags, and a comment may be about the next child.
  const Node value = container.expression();
  return !value.is<StringLiteral, TemplateLiteral, TaggedTemplateExpression>() &&
         !context.marked(value, kIgnored);
}

}  // namespace

DirectWriter::Out DirectWriter::jsx(Out out, JSXTree node, int after) {
  if (p_.parent(node).is<ExpressionStatement>() || p_.needs_parentheses(node)) return give_up(out);
  if (!gets_parentheses_if_broken(p_, node)) return jsx_contents(out, node, after);
  const bool is_forced = is_mapped_child(p_, node);
  if (!is_forced && is_one_line(node) && !p_.trivia().starts_line(node.start()))
    return jsx_contents(out, node, after);
  const Group group = start_group(out);
  forced_breaks_ += is_forced ? 1 : 0;
  out = attempt(
      new_line(indent(if_broken(out, '('))), node, [&](Out at) { return fitted(jsx_contents(at, node, 0)); },
      [&] { return print_jsx_contents(p_, node); });
  return end_broken(group, if_broken(new_line(dedent(out)), ')'), after);
}

DirectWriter::Out DirectWriter::jsx_contents(Out out, JSXTree node, int after) {
  if (is_one_line(node)) return holds_comment(node) ? give_up(out) : jsx_element(out, node);
  if (!node.closing()) return write(out, node.opening(), after);
  const NodeList children = node.children();
  const auto is_written = [&](Node child) { return is_on_own_line(p_.context, child); };
  if (children.size() <= 1 || !std::all_of(children.begin(), children.end(), is_written)) return give_up(out);

  const Group group = start_group(out);
  const auto tag = node.opening().try_as<JSXOpeningElement>();
  out = indent(write(out, node.opening()));
  uint32_t count = 0;
  bool is_forced = tag && tag.attributes().size() > 1;
  for (uint32_t i = 0; i < children.size() && !has_given_up(); ++i) {
    const Node child = children[i];
    if (const auto text = child.try_as<JSXText>()) {
      const bool is_between = i > 0 && i + 1 < children.size();
      if (is_between && text.raw().find('\n') != text.raw().rfind('\n')) out = put(out, "\n");
      continue;
    }
    if (child.is<JSXSpreadChild>()) return give_up(out);
    is_forced |= child.is<JSXTree>() || ++count > 1;
    out = own_line(new_line(out), child);
  }
  forced_breaks_ += is_forced ? 1 : 0;
  return end_broken(group, flat(new_line(dedent(out)), node.closing()), after);
}

DirectWriter::Out DirectWriter::jsx_opening(Out out, JSXOpeningElement tag, int after) {
  const NodeList attributes = tag.attributes();
  const bool ends_beside =
      !tag.self_closing() && (options_.bracket_same_line || options_.jsx_bracket_same_line);
  // <a b="a long string"> stays on its line.
  const auto first = attributes[0].try_as<JSXAttribute>();
  const bool is_one_string = attributes.size() == 1 && first && first.value().is<StringLiteral>();
  if (attributes.empty() || is_one_string || (ends_beside && holds_comment(tag))) return give_up(out);

  const Group group = start_group(out);
  out = indent(flat(flat(put(out, "<"), tag.name()), tag.type_arguments()));
  if (options_.single_attribute_per_line && attributes.size() > 1) ++forced_breaks_;
  for (uint32_t i = 0; i < attributes.size() && !has_given_up(); ++i) {
    const bool is_last = i + 1 == attributes.size();
    out = own_line(new_line(out, 1), attributes[i], is_last && ends_beside ? '>' : 0);
    if (is_last || !p_.context.blank_line_follows(attributes[i])) continue;
    ++forced_breaks_;
    out = put(out, "\n");
  }
  out = dedent(out);
  if (tag.self_closing()) out = put(new_line(out, 1), "/");
  if (!tag.self_closing() && !ends_beside) out = new_line(out);
  return end_broken(group, put(out, when(!ends_beside, ">")), after);
}

DirectWriter::Out DirectWriter::jsx_container(Out out, JSXExpressionContainer node, int after) {
  const Node value = node.expression();
  if (hugs_braces(p_.context, value, p_.parent(node)))
    return put(write(put(out, "{"), value, after + 1), "}");
  const Group group = start_group(out);
  return end_broken(group, put(lone_line(put(out, "{"), value), "}"), after);
}

}  // namespace silt::js
