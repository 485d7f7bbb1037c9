// As ../operators.cpp, ../ternaries.cpp and the unions of ../types.cpp.

#include "format/js/operators.h"

#include "format/js/angle_brackets.h"
#include "format/js/direct/writer.h"
#include "format/js/ternaries.h"

namespace silt::js {

DirectWriter::Out DirectWriter::binary(Out out, Binary node, int after) {
  if (has_huggable_right(node)) return hugged_operand(out, node, after);
  if (breaks_inside_parentheses(p_, node)) return give_up(out);
  const Group group = start_group(out);
  return end_broken(group, operands(out, node, false, after), after);
}

// a || {⏎b⏎} and {a && b && (⏎<c />⏎)}
DirectWriter::Out DirectWriter::hugged_operand(Out out, Binary node, int after) {
  const Node outer = p_.parent(node);
  const Node left = node.left();
  const bool is_run = joins_run(node, left, true);
  const bool has_no_other_line =
      is_run
          ? node.right().is<JSXTree>() && outer.is<JSXExpressionContainer>() && p_.parent(outer).is<JSXTree>()
          : outer.is<JSXExpressionContainer, VariableDeclarator, AssignmentExpression, Property>();
  if (!has_no_other_line || !is_plain(left)) return give_up(out);
  out = is_run ? bare(out, left) : put(out, left);
  return write(put(out, " ", node.op(), " "), node.right(), after);
}

// a +⏎b +⏎c, in a group that the caller proves broken.
DirectWriter::Out DirectWriter::operands(Out out, Binary node, bool in_parentheses, int after) {
  if (options_.experimental_operator_position == FormatOptions::OperatorPosition::Start) return give_up(out);
  const auto width_of_operator = [](Binary link) { return 1 + width_of(spelling(link.op())); };
  Binary link = node;
  while (joins_run(link, link.left(), true)) link = link.left().as<Binary>();
  out = write(out, link.left(), width_of_operator(link));

  const bool indents = !in_parentheses && !is_indented_by_parent(p_, node) && !is_assigned_value(p_, node);
  if (indents) out = indent(out);
  for (;; link = p_.parent(link).as<Binary>()) {
    const Node right = link.right();
    if (has_given_up() || is_commented(link.left()) || has_huggable_right(link) || right.is<JSXTree>() ||
        joins_run(link, right, false) || could_close_type_arguments(p_.context, link)) {
      return give_up(out);
    }
    const int after_right = link == node ? after : width_of_operator(p_.parent(link).as<Binary>());
    const bool is_alone = is_lone_operator(p_, link, in_parentheses);
    const Group group = start_group(out);
    out = fitted(put(out, " ", link.op()));
    if (is_alone && !source_breaks(link.left().end(), right.end())) {
      out = flat(put(out, " "), right);
    } else {
      out = write(new_line(out, 1), right, after_right);
      if (is_alone) out = end_broken(group, out, after_right);
    }
    if (link == node) return indents ? dedent(out) : out;
  }
}

DirectWriter::Out DirectWriter::conditional(Out out, Conditional node, int after) {
  const Node outer = p_.parent(node);
  if (options_.experimental_ternaries || outer.kind() == node.kind() || outer.is<MemberExpression>() ||
      p_.needs_parentheses(node)) {
    return give_up(out);
  }
  const Group group = start_group(out);
  out = conditional_test(out, node);
  if (node.consequent().is<JSXTree>() || node.alternate().is<JSXTree>()) {
    out = jsx_branch(put(jsx_branch(put(out, " ? "), node.consequent()), " : "), node.alternate());
  } else {
    out = dedent(branches(indent(out), node, after));
  }
  return end_broken(group, out, after);
}

DirectWriter::Out DirectWriter::conditional_test(Out out, Conditional node) {
  if (node.test().is<JSXTree>()) return give_up(out);
  if (!node.is_type()) return write(out, node.test());
  return write(put(flat(out, node.test()), " extends "), node.test_end());
}

// ⏎? b⏎: c, where `c` may be the next conditional of a chain.
DirectWriter::Out DirectWriter::branches(Out out, Conditional node, int after) {
  const Node alternate = node.alternate();
  if (node.consequent().is<JSXTree>() || alternate.is<JSXTree>()) return give_up(out);
  out = dedent(write(align_branch(put(new_line(fitted(out), 1), "? ")), node.consequent()));
  out = align_branch(put(new_line(fitted(out), 1), ": "));
  if (alternate.kind() != node.kind()) return dedent(write(out, alternate, after));
  if (has_given_up() || is_commented(alternate) || p_.direct_depth >= kMostDepth) return give_up(out);
  ++p_.direct_depth;
  pen_.align(2);
  out = dedent(conditional_test(out, Conditional(alternate)));
  out = branches(out, Conditional(alternate), after);
  --p_.direct_depth;
  return dedent(out);
}

DirectWriter::Out DirectWriter::align_branch(Out out) {
  if (options_.use_tabs) return indent(out);
  pen_.align(2);
  return out;
}

// a ? (⏎<b />⏎) : null
DirectWriter::Out DirectWriter::jsx_branch(Out out, Node node) {
  if (node.is<ConditionalExpression>()) return give_up(out);
  return is_nil(node) ? flat(out, node) : if_broken(lone_line(if_broken(out, '('), node), ')');
}

DirectWriter::Out DirectWriter::union_type(Out out, Composite node, int after) {
  const Node outer = p_.parent(node);
  if (hugs_union(p_.context, node) || p_.needs_parentheses(node)) return give_up(out);
  if (outer.is<TSTypeAliasDeclaration, TSTypeParameterInstantiation>())
    return union_members(out, node.types(), after);
  if (!outer.is<TSTypeAnnotation>() || has_given_up()) return give_up(out);
  // a:⏎| B⏎| C, where the space after the `:` has to fit, but is trimmed.
  const Group group = start_group(out);
  out = new_line(indent(out) - 1, 1);
  return end_broken(group, dedent(union_members(out, node.types(), after)), after);
}

DirectWriter::Out DirectWriter::union_members(Out out, NodeList types, int after) {
  const Group group = start_group(out);
  for (uint32_t i = 0; i < types.size() && !has_given_up(); ++i) {
    out = i == 0 ? if_broken(if_broken(out, '|'), ' ') : put(new_line(fitted(out), 1), "| ");
    pen_.align(2);
    out = dedent(write(out, types[i], i + 1 == types.size() ? after : 0));
  }
  return end_broken(group, out, after);
}

}  // namespace silt::js
