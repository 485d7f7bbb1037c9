// Binary chains, prefix operators, sequences and casts.

#include <algorithm>

#include "format/js/printer.h"

namespace silt::js {

namespace {

bool is_boolean_call(Node node) {
  return node.is<CallExpression>() && is_named(node.as<Call>().callee(), "Boolean") &&
         node.as<Call>().arguments().size() == 1 && !node.as<Call>().optional();
}

}  // namespace

Doc Printer::print_binary(Binary node) {
  const Node outer = parent(node);
  const bool in_parentheses = outer.is<IfStatement, WhileStatement, SwitchStatement, DoWhileStatement>();
  Parts parts(*this);
  add_operands(parts, node, in_parentheses);
  if (in_parentheses) return parts.concat();
  if (is_callee(node, outer) || (outer.is<UnaryExpression>() && !has_comment(node)) ||
      (outer.is<MemberExpression>() && !outer.as<MemberExpression>().computed())) {
    return soft_block(parts.concat());
  }

  Node last = node;
  while (joins_run(node, last.as<Binary>().right(), false)) last = last.as<Binary>().right();
  const bool hugs = has_huggable_right(last);
  const bool is_single = last == node && !joins_run(node, node.left(), true);
  const bool parent_indents =
      outer.is<Exit, YieldExpression, ForStatement, ArrowFunctionExpression, TemplateLiteral,
               UnaryExpression>() ||
      (outer.is<JSXExpressionContainer>() && parent(outer).is<JSXAttribute>()) ||
      (outer.is<ConditionalExpression>() && !parent(outer).is<Exit, CallExpression, NewExpression>()) ||
      is_boolean_call(outer);
  const bool is_value =
      outer.is<AssignmentExpression, VariableDeclarator, PropertyDefinition, AccessorProperty, Property>();
  if (parent_indents || (hugs ? is_single : is_value)) return group(parts.concat());

  const bool ends_in_jsx = last.as<Binary>().right().is<JSXTree>();
  const size_t end = parts.size() - (ends_in_jsx ? 1 : 0);
  const Doc rest = indent(parts.concat(1, end));
  if (!ends_in_jsx) return group(parts[0], rest);
  const GroupId id = group_id();
  return group(named_group(id, false, parts[0], rest), indent_if_break(id, parts[end]));
}

// Adds the first operand of a run, and then for each other one a space and the operator with the operand.
void Printer::add_operands(Parts& parts, Binary node, bool in_parentheses) {
  const size_t base = spine_.size();
  Binary first = node;
  spine_.push_back(first);
  while (joins_run(first, first.left(), true)) {
    first = first.left().as<Binary>();
    spine_.push_back(first);
  }
  const size_t start = parts.size();
  const Doc left = print_item(first.left());
  parts.add(is_text(left) ? left : group(left));
  while (spine_.size() > base) {
    const auto link = context_.node(spine_.pop_back()).as<Binary>();
    add_right_operand(parts, link, in_parentheses);
    if (link != node && has_comment(link)) {
      const Doc leading = leading_comments(link);
      parts[start] = concat(leading, parts[start]);
      const Doc trailing = trailing_comments(link);
      parts[parts.size() - 1] = concat(parts[parts.size() - 1], trailing);
    }
  }
}

void Printer::add_right_operand(Parts& parts, Binary link, bool in_parentheses) {
  const Node right = link.right();
  if (joins_run(link, right, false)) {
    // `a && (b && c)` is printed as `a && b && c`.
    const size_t base = spine_.size();
    spine_.push_back(right);
    while (spine_.size() > base) {
      const Node next = context_.node(spine_.pop_back());
      if (!joins_run(link, next, false) || has_comment(next)) {
        add_operand(parts, link, next, false);
      } else {
        spine_.push_back(next.as<Binary>().right());
        spine_.push_back(next.as<Binary>().left());
      }
    }
    return;
  }
  const Kind kind = link.kind();
  const bool alone = !(in_parentheses && kind == Kind::LogicalExpression) && parent(link).kind() != kind &&
                     link.left().kind() != kind && right.kind() != kind;
  add_operand(parts, link, right, alone);
}

// An operand that is `alone` in its run breaks only if it does not fit itself.
void Printer::add_operand(Parts& parts, Binary link, Node operand, bool alone) {
  const Doc op = operator_text(link.op());
  const bool comment_first = context_.has_leading_line_break(operand) && shows_comment(context_, operand);
  const bool hugs = link.is<LogicalExpression>() && is_huggable_operand(operand);
  const bool leads = options_->experimental_operator_position == FormatOptions::OperatorPosition::Start;
  Doc printed;
  if (hugs) {
    const Doc value = print(operand);
    printed = comment_first ? concat(op, indent(kLine, value)) : concat(op, " ", value);
  } else if (!leads) {
    printed = concat(op, kLine, print_item(operand));
  } else if (comment_first && !prints_own_comments(operand)) {
    const Doc leading = leading_comments(operand);
    const Doc value = print_wrapped(operand);
    printed = concat(kLine, leading, op, " ", value, trailing_comments(operand));
  } else {
    printed = concat(kLine, op, " ", print(operand));
  }
  const bool after_line_comment = has_comment(link.left(), kTrailing | kLineComment);
  if (alone || after_line_comment) printed = group_broken_if(after_line_comment, printed);
  parts.add(when(!leads || hugs, " "), printed);
}

Doc Printer::print_unary(Unary node) {
  const Doc op = operator_text(node.op());
  const Doc argument = print(node.argument());
  if (node.postfix()) return concat(argument, op);
  const Doc space = when(is_word(node.op()), " ");
  if (node.is<UpdateExpression>() || !shows_comment(context_, node.argument()))
    return concat(op, space, argument);
  return concat(op, space, group("(", indent(kSoftLine, argument), kSoftLine, ")"));
}

Doc Printer::print_await(AwaitExpression node) {
  const Doc printed = concat("await ", print(node.argument()));
  const Node outer = parent(node);
  if (!is_object_of(node, outer) && !(outer.is<CallExpression>() && is_callee(node, outer))) return printed;
  // In `await (await a).b`, the parentheses break with the outer expression.
  Node whole = outer;
  while (left_operand(parent(whole)) == whole) whole = parent(whole);
  const Doc lines = concat(indent(kSoftLine, printed), kSoftLine);
  return parent(whole).is<AwaitExpression>() ? lines : group(lines);
}

Doc Printer::print_sequence(SequenceExpression node) {
  const Node outer = parent(node);
  if (outer.is<ExpressionStatement, ForStatement>()) {
    Parts parts(*this);
    for (const Node expression : node.expressions()) {
      const Doc printed = print(expression);
      parts.add(parts.empty() ? printed : concat(",", indent(kLine, printed)));
    }
    return group(parts.concat());
  }
  const Doc list = join(node.expressions(), concat(",", kLine));
  const bool is_restricted = outer.is<Exit, YieldExpression>();
  const bool fills_parentheses = is_restricted ? !starts_with_comment_line(context_, node)
                                               : outer.is<ArrowFunctionExpression, UnaryExpression>();
  return fills_parentheses ? soft_block(list) : group(list);
}

Doc Printer::print_cast(Cast node) {
  const Doc head =
      concat(print(node.expression()), node.is<TSAsExpression>() ? concat(" as") : concat(" satisfies"));
  const Doc type = print(node.type());
  const bool starts_below = context_.has_leading_line_break(node.type()) && !prints_own_comments(node.type());
  const Doc printed = starts_below ? concat(head, indent(kHardLine, type)) : concat(head, " ", type);
  const Node outer = parent(node);
  return is_callee(node, outer) || is_object_of(node, outer) ? soft_block(printed) : printed;
}

Doc Printer::print_type_assertion(TSTypeAssertion node) {
  const Doc type = group("<", indent(kSoftLine, print(node.type())), kSoftLine, ">");
  const Doc value = print(node.expression());
  if (node.expression().is<ArrayExpression, ObjectExpression>()) return group(type, value);
  const Doc plain = concat(type, value);
  return choice({plain, concat(type, broken_group(parenthesized_if_broken(value))), plain});
}

Doc Printer::print_parenthesized(ParenthesizedExpression node) {
  const Node inner = node.expression();
  const Doc printed = print(inner);
  if (!has_comment(inner) && inner.is<ObjectExpression, ArrayExpression>()) return concat("(", printed, ")");
  return group("(", indent(kSoftLine, printed), kSoftLine, ")");
}

}  // namespace silt::js
