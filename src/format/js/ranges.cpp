#include "format/js/ranges.h"

namespace silt::js {

namespace {

// Whether the node can be formatted apart from what holds it.
bool stands_alone(Node node, bool is_json) {
  if (is_json)
    return node.is<Program, ObjectExpression, ArrayExpression, Literal, UnaryExpression, TemplateLiteral>();
  const std::string_view name = kind_name(node.kind());
  return (name.ends_with("Statement") && !node.is<EmptyStatement>()) || name.ends_with("Declaration") ||
         node.is<TSExportAssignment>();
}

// The innermost such node that holds the byte at `offset`.
Node find_unit(const Context& context, uint32_t offset, bool is_json) {
  Node unit;
  for (Node node = context.root(); node;) {
    if (stands_alone(node, is_json)) unit = node;
    std::exchange(node, {}).for_each_child([&](Node child) {
      if (!node && context.start_of(child) <= offset && offset < child.end()) node = child;
    });
  }
  return unit;
}

}  // namespace

Span widen_range(const Context& context, Span selection, bool is_json) {
  const std::string_view text = context.trivia().slice(selection.start, selection.end);
  const std::string_view visible = trim(text);
  const auto start =
      selection.start + static_cast<uint32_t>(visible.empty() ? 0 : visible.data() - text.data());
  Node first = find_unit(context, start, is_json);
  Node last = visible.empty()
                  ? first
                  : find_unit(context, start + static_cast<uint32_t>(visible.size()) - 1, is_json);
  if (!first || !last) return {};

  if (is_json) {
    while (!stands_alone(first, true) || first.end() < last.end() || first.start() > last.start())
      first = context.parent(first);
    return first.span();
  }
  if (first != last) {
    const uint32_t first_start = context.start_of(first);
    // As in Prettier, a selection from the file's first byte into another top-level statement takes in all.
    if (first_start == 0 && context.parent(last) == context.root()) return {0, context.trivia().size()};
    while (context.parent(last) != context.root() && context.start_of(context.parent(last)) >= first_start) {
      last = context.parent(last);
    }
    for (Node outer = context.parent(first); outer != context.root() && outer.end() <= last.end();
         outer = context.parent(outer)) {
      if (!stands_alone(outer, false)) continue;
      first = outer;
      if (first == last) break;
    }
  }
  return {std::min(context.start_of(first), context.start_of(last)), std::max(first.end(), last.end())};
}

}  // namespace silt::js
