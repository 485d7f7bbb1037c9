#include "format/js/operators.h"

#include <algorithm>

#include "format/js/angle_brackets.h"
#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/fragments/fragments.h"
#include "format/js/fragments/pipes.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

bool is_boolean_call(Node node) {
  return node.is<CallExpression>() && is_named(node.as<Call>().callee(), "Boolean") &&
         node.as<Call>().arguments().size() == 1 && !node.as<Call>().optional();
}

// An operand that is `alone` in its run breaks only if it does not fit itself.
void add_operand(Printer& p, Parts& parts, Binary link, Node operand, bool alone) {
  const Doc op = p.operator_text(link.op());
  const bool comment_first = p.context.has_leading_line_break(operand) && shows_comment(p.context, operand);
  const bool hugs = link.is<LogicalExpression>() && is_huggable_operand(operand);
  const bool leads = p.options.experimental_operator_position == FormatOptions::OperatorPosition::Start;
  Doc printed;
  if (hugs) {
    // a && {⏎b⏎}
    const Doc value = print(p, operand);
    printed = comment_first ? p.concat(op, p.indent(kLine, value)) : p.concat(op, " ", value);
  } else if (!leads) {
    printed = p.concat(op, could_close_type_arguments(p.context, link) ? p.concat(" ") : kLine,
                       print_item(p, operand));
  } else if (comment_first && !prints_own_comments(p, operand)) {
    // a⏎// c⏎+ b has its comment above the operator.
    const Doc leading = leading_comments(p, operand);
    const Doc value = print_wrapped(p, operand);
    printed = p.concat(kLine, leading, op, " ", value, trailing_comments(p, operand));
  } else {
    printed = p.concat(kLine, op, " ", print(p, operand));
  }
  // a // c⏎+ b becomes a + // c⏎b.
  const bool after_line_comment =
      p.has_comment(link.left(), kTrailing | kLineComment) && shows_comment(p.context, link.left());
  if (alone || after_line_comment) printed = p.group_broken_if(after_line_comment, printed);
  parts.add(p.when(!leads || hugs || comment_first, " "), printed);
}

void add_right_operand(Printer& p, Parts& parts, Binary link, bool in_parentheses) {
  const Node right = link.right();
  if (joins_run(link, right, false)) {
    // `a && (b && c)` is printed as `a && b && c`.
    const size_t base = p.spine.size();
    p.spine.push_back(right);
    while (p.spine.size() > base) {
      const Node next = p.context.node(p.spine.pop_back());
      if (!joins_run(link, next, false) || p.has_comment(next)) {
        add_operand(p, parts, link, next, false);
      } else {
        p.spine.push_back(next.as<Binary>().right());
        p.spine.push_back(next.as<Binary>().left());
      }
    }
    return;
  }
  add_operand(p, parts, link, right, is_lone_operator(p, link, in_parentheses));
}

// Adds the first operand of a run, and then for each other one a space and the operator with the operand.
void add_operands(Printer& p, Parts& parts, Binary node, bool in_parentheses) {
  const size_t base = p.spine.size();
  Binary first = node;
  p.spine.push_back(first);
  while (joins_run(first, first.left(), true)) {
    first = first.left().as<Binary>();
    p.spine.push_back(first);
  }
  const size_t start = parts.size();
  const Doc left = print_item(p, first.left());
  parts.add(p.is_text(left) ? left : p.group(left));
  while (p.spine.size() > base) {
    const auto link = p.context.node(p.spine.pop_back()).as<Binary>();
    add_right_operand(p, parts, link, in_parentheses);
    if (link != node && p.has_comment(link)) {
      const Doc leading = leading_comments(p, link);
      parts[start] = p.concat(leading, parts[start]);
      const Doc trailing = trailing_comments(p, link);
      parts[parts.size() - 1] = p.concat(parts[parts.size() - 1], trailing);
    }
  }
}

}  // namespace

bool is_lone_operator(const Printer& p, Binary link, bool in_parentheses) {
  const auto is_alike = [&](Node other) { return other.kind() == link.kind() && !is_pipe(p, other); };
  return !(in_parentheses && link.is<LogicalExpression>()) && !is_alike(p.parent(link)) &&
         !is_alike(link.left()) && !is_alike(link.right());
}

bool breaks_inside_parentheses(const Printer& p, Binary node) {
  const Node outer = p.parent(node);
  return is_callee(node, outer) || (outer.is<UnaryExpression>() && !p.has_comment(node)) ||
         (outer.is<MemberExpression>() && !outer.as<MemberExpression>().computed());
}

bool is_indented_by_parent(const Printer& p, Binary node) {
  const Node outer = p.parent(node);
  return outer.is<Exit, YieldExpression, ForStatement, ArrowFunctionExpression, TemplateLiteral,
                  UnaryExpression>() ||
         (outer.is<JSXExpressionContainer>() && p.parent(outer).is<JSXAttribute>()) ||
         (outer.is<ConditionalExpression>() && !p.parent(outer).is<Exit, CallExpression, NewExpression>()) ||
         is_boolean_call(outer) || (p.in_fragment() && is_indented_by_host(p, node));
}

bool is_assigned_value(const Printer& p, Binary node) {
  return p.parent(node)
      .is<AssignmentExpression, VariableDeclarator, PropertyDefinition, AccessorProperty, Property>();
}

Doc print_binary(Printer& p, Binary node) {
  const Node outer = p.parent(node);
  const bool in_parentheses = outer.is<IfStatement, WhileStatement, SwitchStatement, DoWhileStatement>();
  Parts parts(p.docs());
  if (p.in_fragment() && is_pipeline(p, node)) {
    add_pipeline(p, parts, node);
  } else {
    add_operands(p, parts, node, in_parentheses);
  }
  // if (⏎a &&⏎b⏎) breaks with the statement's parentheses.
  if (in_parentheses) return parts.concat();
  if (breaks_inside_parentheses(p, node)) return p.soft_block(parts.concat());

  Node last = node;
  while (joins_run(node, last.as<Binary>().right(), false)) last = last.as<Binary>().right();
  const bool hugs = has_huggable_right(last);
  const bool is_single = last == node && !joins_run(node, node.left(), true);
  if (is_indented_by_parent(p, node) || (hugs ? is_single : is_assigned_value(p, node)))
    return p.group(parts.concat());

  // a && b && (⏎<c />⏎) keeps its conditions on one line if they fit.
  const bool ends_in_jsx = last.as<Binary>().right().is<JSXTree>();
  const size_t end = parts.size() - (ends_in_jsx ? 1 : 0);
  const Doc rest = p.indent(parts.concat(1, end));
  if (!ends_in_jsx) return p.group(parts[0], rest);
  const GroupId id = p.group_id();
  return p.group(p.named_group(id, false, parts[0], rest), p.indent_if_break(id, parts[end]));
}

Doc print_unary(Printer& p, Unary node) {
  const Doc op = p.operator_text(node.op());
  const Doc argument = print(p, node.argument());
  if (node.postfix()) return p.concat(argument, op);
  const Doc space = p.when(is_word(node.op()), " ");
  if (node.is<UpdateExpression>() || !shows_comment(p.context, node.argument()))
    return p.concat(op, space, argument);
  // !(/* c */ a)
  return p.concat(op, space, p.group("(", p.indent(kSoftLine, argument), kSoftLine, ")"));
}

Doc print_await(Printer& p, AwaitExpression node) {
  const Doc printed = p.concat("await ", print(p, node.argument()));
  const Node outer = p.parent(node);
  if (!is_object_of(node, outer) && !(outer.is<CallExpression>() && is_callee(node, outer))) return printed;
  // In `await (await a).b`, the parentheses break with the outer expression.
  Node whole = outer;
  while (left_operand(p.parent(whole)) == whole) whole = p.parent(whole);
  const Doc lines = p.concat(p.indent(kSoftLine, printed), kSoftLine);
  return p.parent(whole).is<AwaitExpression>() ? lines : p.group(lines);
}

Doc print_sequence(Printer& p, SequenceExpression node) {
  const Node outer = p.parent(node);
  if (outer.is<ExpressionStatement, ForStatement>()) {
    Parts parts(p.docs());
    for (const Node expression : node.expressions()) {
      const Doc printed = print(p, expression);
      parts.add(parts.empty() ? printed : p.concat(",", p.indent(kLine, printed)));
    }
    return p.group(parts.concat());
  }
  const Doc list = join(p, node.expressions(), p.concat(",", kLine));
  // return (⏎a,⏎b⏎) breaks inside its parentheses, unless a comment has done that.
  const bool is_restricted = outer.is<Exit, YieldExpression>();
  const bool fills_parentheses = is_restricted ? !starts_with_comment_line(p.context, p.options, node)
                                               : outer.is<ArrowFunctionExpression, UnaryExpression>();
  return fills_parentheses ? p.soft_block(list) : p.group(list);
}

Doc print_cast(Printer& p, Cast node) {
  const Doc head = p.concat(print(p, node.expression()),
                            node.is<TSAsExpression>() ? p.concat(" as") : p.concat(" satisfies"));
  const Doc type = print(p, node.type());
  // a as⏎// c⏎B
  const bool starts_below =
      p.context.has_leading_line_break(node.type()) && !prints_own_comments(p, node.type());
  const Doc printed = starts_below ? p.concat(head, p.indent(kHardLine, type)) : p.concat(head, " ", type);
  const Node outer = p.parent(node);
  return is_callee(node, outer) || is_object_of(node, outer) ? p.soft_block(printed) : printed;
}

Doc print_type_assertion(Printer& p, TSTypeAssertion node) {
  const Doc type = p.group("<", p.indent(kSoftLine, print(p, node.type())), kSoftLine, ">");
  const Doc value = print(p, node.expression());
  if (node.expression().is<ArrayExpression, ObjectExpression>()) return p.group(type, value);
  // <A>(⏎b⏎) if that makes it fit.
  const Doc plain = p.concat(type, value);
  return p.choice({plain, p.concat(type, p.broken_group(p.parenthesized_if_broken(value))), plain});
}

Doc print_parenthesized(Printer& p, ParenthesizedExpression node) {
  const Node inner = node.expression();
  const Doc printed = print(p, inner);
  if (!p.has_comment(inner) && inner.is<ObjectExpression, ArrayExpression>())
    return p.concat("(", printed, ")");
  return p.group("(", p.indent(kSoftLine, printed), kSoftLine, ")");
}

}  // namespace silt::js
