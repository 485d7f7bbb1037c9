// `a ? b : c`, for expressions and types.

#include "format/js/conditional.h"
#include "format/js/printer.h"

namespace silt::js {

namespace {

bool is_nil(Node node) { return node.is<NullLiteral>() || is_named(node, "undefined"); }

}  // namespace

bool Printer::chain_has_jsx(Node node) {
  const size_t base = spine_.size();
  spine_.push_back(node);
  bool found = false;
  while (!found && spine_.size() > base) {
    const Node next = context_.node(spine_.pop_back());
    found = next.is<JSXTree>();
    if (next.is<ConditionalExpression>()) next.for_each_child([&](Node child) { spine_.push_back(child); });
  }
  spine_.truncate(base);
  return found;
}

Doc Printer::print_ternary(Node node, Request request) {
  if (options_->experimental_ternaries) return print_curious_ternary(node, request);
  const Conditional ternary(node);
  const Node outer = parent(node);
  const Node consequent = ternary.consequent();
  const Node alternate = ternary.alternate();
  const bool is_branch = ternary.is_branch_of(outer);
  const bool as_jsx = is_branch ? request.in_jsx_chain : !ternary.is_type() && chain_has_jsx(node);
  const Request nested = {.in_jsx_chain = as_jsx};

  const Doc test = print_ternary_test(node);
  const auto print_branch = [&](Node branch) {
    return branch.kind() == node.kind() ? print(branch, nested) : print_item(branch);
  };
  const Doc first = print_branch(consequent);
  const Doc second = print_branch(alternate);
  Doc branches;
  if (as_jsx) {
    const bool continues = alternate.is<ConditionalExpression>();
    branches = concat(" ? ", is_nil(consequent) ? first : parenthesized_if_broken(first), " : ",
                      continues || is_nil(alternate) ? second : parenthesized_if_broken(second));
  } else {
    const auto aligned = [&](Doc branch) { return options_->use_tabs ? indent(branch) : align(2, branch); };
    const bool nests = consequent.kind() == node.kind();
    branches = concat(kLine, "? ",
                      nests ? concat(if_break("", "("), aligned(first), if_break("", ")")) : aligned(first),
                      kLine, ": ", aligned(second));
    if (!is_branch) {
      branches = indent(branches);
    } else if (!ternary.is_alternate_of(outer) && !options_->use_tabs) {
      branches = options_->tab_width >= 2 ? align(options_->tab_width - 2, branches) : dedent(branches);
    }
  }

  const bool broken = has_multiline_block_comment(node);
  const bool indents = ternary_starts_chain_value(node);
  const bool before_dot = !as_jsx && outer.is<MemberExpression>() && !outer.as<MemberExpression>().computed();
  const Doc closing = when(!ternary.is_type() && before_dot && !indents, kSoftLine);
  if (is_branch) return concat(test, branches, when(broken, kBreakParent));
  const Doc whole = group_broken_if(broken, test, branches, closing);
  return indents || ternary.is_test_of(outer) ? soft_block(whole) : whole;
}

Doc Printer::print_ternary_test(Node node) {
  const Conditional ternary(node);
  Doc test = print(ternary.test());
  if (ternary.is_type()) test = concat(test, " extends ", print(ternary.test_end()));
  return ternary.is_alternate_of(parent(node)) ? align(2, test) : test;
}

// Whether the conditional, in parentheses, starts a longer value such as `x = (a ? b : c).d()`.
bool Printer::ternary_starts_chain_value(Node node) const {
  if (!node.is<ConditionalExpression>()) return false;
  Node value = node;
  Node holder = parent(value);
  while (holder.is<CallExpression, MemberExpression, TSNonNullExpression>() &&
         left_operand(holder) == value) {
    value = std::exchange(holder, parent(holder));
  }
  if (is_callee(value, holder) || holder.is<Cast>()) value = std::exchange(holder, parent(holder));
  if (value == node) return false;
  if (holder.is<AssignmentExpression>()) return holder.as<Binary>().right() == value;
  return holder.is<VariableDeclarator, Exit, UnaryExpression, YieldExpression, AwaitExpression>();
}

bool Printer::has_multiline_block_comment(Node node) const {
  bool found = false;
  node.for_each_child([&](Node child) {
    found |= context_.any_comment(child, kBlockComment,
                                  [&](const AttachedComment& c) { return context_.spans_lines(c); });
  });
  return found;
}

}  // namespace silt::js
