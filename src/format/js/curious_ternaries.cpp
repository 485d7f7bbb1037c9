#include "format/js/curious_ternaries.h"

#include "format/js/assignments.h"
#include "format/js/comments.h"
#include "format/js/conditional.h"
#include "format/js/print.h"
#include "format/js/statements.h"
#include "format/js/ternaries.h"
#include "syntax/fields.h"

namespace silt::js {

namespace {

// How many nodes are below this one, not counting those in lists. Stops once there are more than `most`.
int weight(const Context& context, Node node, int most) {
  int total = ends_typed_chain(context, node) ? 1 : 0;
  for (const Field& field : fields_of(node.kind())) {
    if (!field.holds_nodes() || field.type == Field::Type::List || total > most) continue;
    if (const Node child = AnyNode(node).child(field)) total += 1 + weight(context, child, most - total - 1);
  }
  return total;
}

class CuriousTernary {
 public:
  CuriousTernary(Printer& printer, Node node, Request request)
      : p_(printer), node_(node), outer_(printer.parent(node)), request_(request) {}

  Doc print() {
    const Node consequent = node_.consequent();
    const Node alternate = node_.alternate();
    const bool in_alternate = node_.is_alternate_of(outer_);
    const bool alternate_is_ternary = alternate.kind() == node_.kind();
    const bool in_chain = alternate_is_ternary || in_alternate;
    const bool in_branch = node_.is_branch_of(outer_);
    in_container_ = in_branch ? request_.in_jsx_chain : outer_.is<JSXExpressionContainer>();
    in_jsx_ = in_container_ && !p_.parent(outer_).is<JSXAttribute>();

    // a ? null : (⏎b⏎)
    const bool short_consequent = in_jsx_ ? consequent.is<NullLiteral>()
                                          : is_short_argument(p_, consequent) &&
                                                weight(p_.context, node_.test(), kSimpleTest) <= kSimpleTest;
    wraps_alternate_ =
        !in_chain && !in_branch && !node_.is_type() && outer_.kind() != node_.kind() && short_consequent;
    // In a chain, each test keeps its branch on its line if it can: a ? b⏎: c ? d⏎: e
    const bool groups_head =
        wraps_alternate_ || in_alternate || (node_.is_type() && outer_.kind() != node_.kind()) ||
        (outer_.kind() == node_.kind() && !node_.is_type() && weight(p_.context, node_.test(), 1) <= 1) ||
        alternate_is_ternary;
    head_id_ = p_.group_id();
    const Doc head = print_head(groups_head, in_chain);

    const Doc printed_alternate = js::print(p_, alternate, {.in_jsx_chain = in_container_});
    const Doc comments = dangling_comments(p_, node_);
    Doc separator = kLine;
    if (comments) {
      separator = p_.concat(p_.indent(kHardLine, comments), kHardLine);
    } else if (alternate_is_ternary) {
      separator = kHardLine;
    } else if (wraps_alternate_) {
      separator = p_.if_break(kLine, " ", head_id_);
    }
    const Doc tail = alternate_is_ternary ? p_.concat(" ", printed_alternate)
                                          : print_last(printed_alternate, groups_head, in_chain);

    const bool indents = ternary_starts_chain_value(p_, node_);
    const bool before_dot = is_before_dot_or_pipe(p_, outer_);
    const bool broken = !in_branch && (alternate_is_ternary || consequent.kind() == node_.kind());
    const bool commented = has_multiline_block_comment(p_, node_);
    const Doc whole = p_.concat(head, separator, ":", tail, p_.when(before_dot && !indents, kSoftLine),
                                p_.when(broken || commented, kBreakParent));

    const bool is_value = request_.layout != Layout::None && request_.layout != Layout::BreakAfterOperator;
    if (is_value && !commented && !broken) return p_.group(p_.indent(kSoftLine, p_.group(whole)));
    if (is_value || (outer_.is<Exit>() && !broken)) return p_.group(p_.indent(whole));
    if (indents || (node_.is_type() && node_.is_test_of(outer_))) {
      return p_.group(p_.indent(kSoftLine, whole),
                      p_.when(node_.is_type() && p_.needs_parentheses(node_), kSoftLine));
    }
    return in_branch ? whole : p_.group(whole);
  }

 private:
  static constexpr int kSimpleTest = 3;

  // The test, its `?` and the first branch.
  Doc print_head(bool grouped, bool in_chain) {
    const Node consequent = node_.consequent();
    Doc test = js::print(p_, node_.test());
    if (node_.is_type()) {
      const Node bound = node_.test_end();
      const Doc printed = js::print(p_, bound);
      const bool brackets_itself = bound.is<TSConditionalType, TSMappedType>();
      test = p_.concat(test, " extends ",
                       brackets_itself ? printed : p_.group(p_.parenthesized_if_broken(printed)));
    } else {
      // Without semicolons, a⏎(⏎b⏎) ? c : d would call `a`.
      const bool needs_guard = could_continue_previous(p_, outer_) && !needs_leading_semicolon(p_, outer_);
      test = p_.concat(needs_guard ? p_.if_break(";") : kEmpty, p_.parenthesized_if_broken(test),
                       p_.when(node_.test().is<ConditionalExpression>(), kBreakParent));
    }
    const GroupId test_id = p_.group_id();
    test = p_.named_group(test_id, false, test, " ?");

    const bool own_line =
        consequent.kind() == node_.kind() ||
        (in_jsx_ && (consequent.is<JSXTree>() || outer_.kind() == node_.kind() || in_chain));
    const Doc branch =
        p_.indent(own_line ? kHardLine : kLine, js::print(p_, consequent, {.in_jsx_chain = in_container_}));
    if (!grouped) return p_.concat(test, branch);
    return p_.named_group(head_id_, false, test,
                          in_chain ? branch : p_.if_break(branch, p_.group(branch), test_id));
  }

  // The last branch, after its `:`.
  Doc print_last(Doc alternate, bool grouped, bool in_chain) {
    const FormatOptions& options = p_.options;
    Doc gap = p_.concat(" ");
    // With wide indentation, the branch after the colon lines up with the one above it.
    if (options.tab_width > 2 || options.use_tabs) {
      const Doc to_tab_stop = p_.text(options.use_tabs ? "\t" : std::string(options.tab_width - 1, ' '));
      gap = grouped
                ? p_.if_break(to_tab_stop, p_.if_break(in_chain || wraps_alternate_ ? gap : to_tab_stop, gap),
                              head_id_)
                : p_.if_break(to_tab_stop, gap);
    }
    if (wraps_alternate_) {
      alternate = p_.if_break(alternate, p_.dedent(p_.parenthesized_if_broken(alternate)), head_id_);
    }
    return p_.concat(gap, p_.group(p_.indent(alternate), p_.when(in_jsx_ && !wraps_alternate_, kSoftLine)));
  }

  Printer& p_;
  Conditional node_;
  Node outer_;
  Request request_;
  GroupId head_id_;
  bool in_container_ = false;  // the whole chain stands in the braces of JSX
  bool in_jsx_ = false;
  // After a short first branch, the second stays on the line and breaks inside parentheses.
  bool wraps_alternate_ = false;
};

}  // namespace

Doc print_curious_ternary(Printer& p, Node node, Request request) {
  return CuriousTernary(p, node, request).print();
}

}  // namespace silt::js
