// Where a fragment's parentheses differ from a script's.

#include "format/js/fragments/pipes.h"

namespace silt::js {

namespace {

bool is_pipe_argument(const Printer& p, Node node) {
  return p.parent(node).is<SequenceExpression>() && is_pipe(p, p.parent(p.parent(node)));
}

bool pipe_needs(const Printer& p, Node pipe) {
  const Node parent = p.parent(pipe);
  if (parent.is<Property>()) return pipe.parenthesized();
  // a?.[(b | c)]
  if (parent.is<MemberExpression>() && is_in_chain(parent)) return true;
  if (parent.is<CallExpression, MemberExpression>()) return left_operand(parent) == pipe;
  return !parent.is<Program, ExportSpecifier, LabeledStatement, ArrayExpression>();
}

// Whether the expression's text ends with that of `child`.
bool ends_with(const Printer& p, Node node, Node child) {
  if (node.end() != child.end()) return false;
  return node.is<BinaryExpression, LogicalExpression, ConditionalExpression, UnaryExpression>() ||
         is_pipe_argument(p, child);
}

// {{ {a: {b: 1}} }} would end at the first `}}`.
bool touches_closing_brace(const Printer& p, Node object) {
  Node value = object;
  while (!p.parent(value).is<Property>() && ends_with(p, p.parent(value), value)) value = p.parent(value);
  const Node property = p.parent(value);
  return property.is<Property>() && property.as<Property>().value() == value &&
         p.parent(property).as<Object>().properties().back() == property;
}

}  // namespace

bool needs_parentheses_in_fragment(const Printer& p, Node node) {
  const Node parent = p.parent(node);
  if (is_pipe(p, node)) return pipe_needs(p, node);
  if (node.is<ObjectExpression>() && p.setting.in_interpolation && !p.options.bracket_spacing &&
      touches_closing_brace(p, node)) {
    return true;
  }
  if (is_pipe(p, parent) || is_pipe_argument(p, node)) return node.is<ConditionalExpression>();
  if (node.is<AssignmentExpression, JSXTree>() && parent.is<Program>()) return false;
  return needs_parentheses(p.context, p.options, node);
}

}  // namespace silt::js
