#include "format/js/angle_brackets.h"

namespace silt::js {

namespace {

bool is_comparison(Node node, Operator op) {
  return node.is<BinaryExpression>() && node.as<Binary>().op() == op;
}

bool could_be_type(Node node) {
  return node.is<Identifier, Literal, ThisExpression, MemberExpression, Array, Object, TemplateLiteral,
                 UnaryExpression>();
}

// The child that the node's text ends with, if that may be a comparison without parentheses.
Node last_operand(Node node) {
  if (node.is<Binary>()) return node.as<Binary>().right();
  if (node.is<ConditionalExpression>()) return node.as<ConditionalExpression>().alternate();
  if (node.is<ArrowFunctionExpression>()) return node.as<Function>().body();
  return {};
}

// Where a node stands among items that commas part.
struct ListPlace {
  NodeList items;
  uint32_t index;
};

std::optional<ListPlace> place_in_list(const Context& context, Node item) {
  const Node holder = context.parent(item);
  if (!holder.is<Call, ArrayExpression, SequenceExpression>() || is_callee(item, holder)) return std::nullopt;
  const NodeList items = holder.is<Call>()    ? holder.as<Call>().arguments()
                         : holder.is<Array>() ? holder.as<Array>().elements()
                                              : holder.as<SequenceExpression>().expressions();
  return ListPlace{items, index_in(items, item)};
}

}  // namespace

bool would_open_type_arguments(const Context& context, const FormatOptions& options, Binary comparison) {
  if (!context.is_typescript() || comparison.op() != Operator::Less || !could_be_type(comparison.right()))
    return false;
  Node item = comparison;
  while (last_operand(context.parent(item)) == item) item = context.parent(item);
  const std::optional<ListPlace> place = place_in_list(context, item);
  if (!place) return false;
  uint32_t next = place->index + 1;
  while (could_be_type(place->items[next])) ++next;
  Node closer = place->items[next];
  while (closer && !(is_comparison(closer, Operator::Greater) && could_be_type(left_operand(closer))))
    closer = left_operand(closer);
  if (!closer) return false;
  for (Node start = closer.as<Binary>().right(); start; start = left_operand(start)) {
    if (start.is<TemplateLiteral, RegExpLiteral>() || needs_parentheses(context, options, start)) return true;
  }
  return false;
}

bool could_close_type_arguments(const Context& context, Binary comparison) {
  if (!context.is_typescript() || comparison.op() != Operator::Greater || !could_be_type(comparison.left()))
    return false;
  Node item = comparison;
  while (left_operand(context.parent(item)) == item) item = context.parent(item);
  const std::optional<ListPlace> place = place_in_list(context, item);
  if (!place) return false;
  // Before the first item, the index wraps around and gives the absent node.
  uint32_t previous = place->index - 1;
  while (could_be_type(place->items[previous])) --previous;
  Node opener = place->items[previous];
  while (opener && !(is_comparison(opener, Operator::Less) && could_be_type(last_operand(opener))))
    opener = last_operand(opener);
  return bool(opener);
}

}  // namespace silt::js
