#include "format/js/ternaries.h"

#include "format/js/conditional.h"
#include "format/js/curious_ternaries.h"
#include "format/js/drafts.h"
#include "format/js/fragments/pipes.h"
#include "format/js/print.h"

namespace silt::js {

namespace {

bool chain_has_jsx(Printer& p, Node node) {
  const size_t base = p.spine.size();
  p.spine.push_back(node);
  bool found = false;
  while (!found && p.spine.size() > base) {
    const Node next = p.context.node(p.spine.pop_back());
    found = next.is<JSXTree>();
    if (next.is<ConditionalExpression>()) next.for_each_child([&](Node child) { p.spine.push_back(child); });
  }
  p.spine.truncate(base);
  return found;
}

Doc print_ternary_test(Printer& p, Node node, Request nested) {
  const Conditional ternary(node);
  Doc test = print(p, ternary.test(), nested);
  if (ternary.is_type()) test = p.concat(test, " extends ", print(p, ternary.test_end()));
  return ternary.is_alternate_of(p.parent(node)) ? p.align(2, test) : test;
}

}  // namespace

Doc print_ternary(Printer& p, Node node, Request request) {
  if (p.options.experimental_ternaries) return print_curious_ternary(p, node, request);
  const Conditional ternary(node);
  const Node outer = p.parent(node);
  const Node consequent = ternary.consequent();
  const Node alternate = ternary.alternate();
  const bool is_branch = ternary.is_branch_of(outer);
  const bool may_have_jsx = outer.kind() == node.kind() ? request.in_jsx_chain : !ternary.is_type();
  const bool as_jsx = may_have_jsx && (is_branch || chain_has_jsx(p, node));
  const Request nested = {.in_jsx_chain = as_jsx};

  const Doc test = print_ternary_test(p, node, nested);
  const auto print_branch = [&](Node branch) {
    return branch.kind() == node.kind() ? print(p, branch, nested) : print_item(p, branch);
  };
  const Doc first = print_branch(consequent);
  const Doc second = print_branch(alternate);
  Doc branches;
  if (as_jsx) {
    // a ? (⏎<b />⏎) : (⏎<c />⏎), with null and undefined left bare.
    const bool continues = alternate.is<ConditionalExpression>();
    branches = p.concat(" ? ", is_nil(consequent) ? first : p.parenthesized_if_broken(first), " : ",
                        continues || is_nil(alternate) ? second : p.parenthesized_if_broken(second));
  } else {
    const auto aligned = [&](Doc branch) {
      return p.options.use_tabs ? p.indent(branch) : p.align(2, branch);
    };
    // a ? (b ? c : d) : e has parentheses only on one line.
    const bool nests = consequent.kind() == node.kind();
    branches =
        p.concat(kLine, "? ",
                 nests ? p.concat(p.if_break("", "("), aligned(first), p.if_break("", ")")) : aligned(first),
                 kLine, ": ", aligned(second));
    if (!is_branch) {
      branches = p.indent(branches);
    } else if (!ternary.is_alternate_of(outer) && !p.options.use_tabs) {
      branches = p.options.tab_width >= 2 ? p.align(p.options.tab_width - 2, branches) : p.dedent(branches);
    }
  }

  const bool broken = has_multiline_block_comment(p, node);
  const bool indents = ternary_starts_chain_value(p, node);
  const bool before_dot = !as_jsx && is_before_dot_or_pipe(p, outer);
  const Doc closing = p.when(!ternary.is_type() && before_dot && !indents, kSoftLine);
  if (is_branch) return p.concat(test, branches, p.when(broken, kBreakParent));
  const Doc whole = p.group_broken_if(broken, test, branches, closing);
  return indents || ternary.is_test_of(outer) ? p.soft_block(whole) : whole;
}

// Whether the conditional, in parentheses, starts a longer value such as `x = (a ? b : c).d()`.
bool ternary_starts_chain_value(const Printer& p, Node node) {
  if (!node.is<ConditionalExpression>()) return false;
  Node value = node;
  Node holder = p.parent(value);
  while (holder.is<CallExpression, MemberExpression, TSNonNullExpression>() &&
         left_operand(holder) == value) {
    value = std::exchange(holder, p.parent(holder));
  }
  if (is_callee(value, holder) || holder.is<Cast>()) value = std::exchange(holder, p.parent(holder));
  if (value == node) return false;
  if (holder.is<AssignmentExpression>()) return holder.as<Binary>().right() == value;
  return holder.is<VariableDeclarator, Exit, UnaryExpression, YieldExpression, AwaitExpression>();
}

bool is_before_dot_or_pipe(const Printer& p, Node parent) {
  return (parent.is<MemberExpression>() && !parent.as<MemberExpression>().computed()) || is_pipe(p, parent);
}

bool has_multiline_block_comment(const Printer& p, Node node) {
  bool found = false;
  node.for_each_child([&](Node child) {
    found |= p.context.any_comment(child, kBlockComment,
                                   [&](const AttachedComment& c) { return p.context.spans_lines(c); });
  });
  return found;
}

}  // namespace silt::js
