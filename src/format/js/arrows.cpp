// Arrow functions, and chains of them such as `a => b => c`.

#include <algorithm>

#include "format/js/printer.h"

namespace silt::js {

namespace {

// A signature like this puts each link of a chain on its own line.
bool is_elaborate(Function arrow) {
  const NodeList params = arrow.params();
  return (arrow.return_type() && !params.empty()) || arrow.type_parameters() ||
         std::any_of(params.begin(), params.end(), [](Node param) { return !param.is<Identifier>(); });
}

}  // namespace

Doc Printer::print_arrow(Function arrow, Request request) {
  const bool is_chain = !request.hugged() && arrow.body().is<ArrowFunctionExpression>();
  const Doc first = arrow_signature(arrow, request);
  Function last = arrow;
  bool breaks_chain = is_chain && is_elaborate(arrow);
  Doc rest;
  Doc after_body;
  if (is_chain) {
    Parts links(*this);
    while (const auto inner = last.body().try_as<ArrowFunctionExpression>()) {
      const Doc leading = leading_comments(inner);
      const Doc signature = arrow_signature(inner, request);
      links.add(kLine, leading, signature, when(inner.body().is<ArrowFunctionExpression>(), " =>"));
      after_body = concat(trailing_comments(inner), after_body);
      breaks_chain |= is_elaborate(inner);
      last = inner;
    }
    rest = links.concat();
  }

  const Node body = last.body();
  const bool nested_hug = request.hugged() && body.is<ArrowFunctionExpression>();
  const Doc printed_body = nested_hug ? print(body, request) : print_shared(body, request, true);
  const bool same_line = !context_.has_leading_line_break(body) &&
                         (body_stays_on_line(body) || (!breaks_chain && is_bare_conditional_body(body)));
  const Doc laid_out_body = arrow_body(last, printed_body, same_line, request);
  if (!is_chain) return group(first, " =>", laid_out_body);

  const Node outer = parent(arrow);
  const bool is_called = is_callee(arrow, outer);
  const bool is_assigned = request.layout != Layout::None;
  Doc signatures;
  if ((!is_called && is_call_like(outer)) || is_binaryish(outer)) {
    signatures = group_broken_if(breaks_chain, first, " =>", indent(rest));
  } else if (is_called || is_assigned) {
    signatures =
        indent(when(!has_comment(arrow), kSoftLine), group_broken_if(breaks_chain, first, " =>", rest));
  } else {
    signatures = group_broken_if(breaks_chain, indent(first, " =>", rest));
  }
  const GroupId id = group_id();
  const bool broken = request.layout == Layout::ChainTailArrows || (is_called && !same_line);
  return group(named_group(id, broken, signatures), " =>", indent_if_break(id, laid_out_body), after_body,
               is_called ? if_break(kSoftLine, kEmpty, id) : kEmpty);
}

Doc Printer::arrow_signature(Function arrow, Request request) {
  Doc signature;
  if (omits_arrow_parentheses(arrow)) {
    signature = print_shared(arrow.params()[0], request);
  } else if (const Doc line = is_decorated_function(context_, arrow) ? kEmpty : draft_signature(arrow)) {
    signature = request.hugged() ? flattened(line) : line;
  } else {
    const Doc parameters = print_parameters(arrow, request, true);
    Doc return_type = print_return_type(arrow, request);
    if (request.hugged()) {
      hug_failed_ |= will_break(return_type);
      return_type = hug_failed_ ? kEmpty : flattened(return_type);
    }
    signature = group(parameters, return_type);
  }
  const Doc comments = dangling_comments(arrow, Slot::BeforeArrow);
  return concat(when(arrow.is_async(), "async "), signature, when(bool(comments), " "), comments);
}

// What follows `=>`. In a chain it breaks with the whole; alone, it is a group of its own.
Doc Printer::arrow_body(Function last, Doc body, bool same_line, Request request) {
  const Node outer = parent(last);
  const bool in_chain =
      outer.is<ArrowFunctionExpression>() && !request.hugged() && outer.as<Function>().body() == last;
  Node head = last;
  while (in_chain && parent(head).is<ArrowFunctionExpression>()) head = parent(head);
  const bool is_last_argument = request.hug == Request::Hug::Last;
  const Doc comma = when(is_last_argument, call_comma());
  const Doc closing_line =
      when((is_last_argument || parent(head).is<JSXExpressionContainer>()) && !has_comment(head), kSoftLine);
  if (!same_line) {
    const Doc below = concat(indent(kLine, body), comma, closing_line);
    return in_chain ? below : group(below);
  }
  if (!is_bare_conditional_body(last.body())) return in_chain ? concat(" ", body) : group(" ", body);
  return concat(" ",
                group(if_break("", "("), indent(kSoftLine, body), if_break("", ")"), comma, closing_line));
}

bool Printer::omits_arrow_parentheses(Function arrow) const {
  if (options_->arrow_parens == FormatOptions::ArrowParens::Always) return false;
  const auto only = arrow.params()[0].try_as<Identifier>();
  return only && arrow.params().size() == 1 && !arrow.type_parameters() && !arrow.return_type() &&
         !has_comment(arrow, kDangling) && !only.type_annotation() && !only.optional() && !has_comment(only);
}

bool Printer::body_stays_on_line(Node body) const {
  return body.is<BlockStatement, ArrayExpression, ObjectExpression, ArrowFunctionExpression, JSXTree,
                 SequenceExpression>() ||
         is_template_on_own_line(body);
}

}  // namespace silt::js
