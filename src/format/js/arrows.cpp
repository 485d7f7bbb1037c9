#include "format/js/arrows.h"

#include <algorithm>

#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/embed/embed.h"
#include "format/js/functions.h"
#include "format/js/print.h"
#include "format/js/templates.h"

namespace silt::js {

namespace {

// A signature like this puts each link of a chain on its own line.
bool is_elaborate(Function arrow) {
  const NodeList params = arrow.params();
  return (arrow.return_type() && !params.empty()) || arrow.type_parameters() ||
         std::any_of(params.begin(), params.end(), [](Node param) { return !param.is<Identifier>(); });
}

Doc arrow_signature(Printer& p, Function arrow, Request request) {
  Doc signature;
  if (omits_arrow_parentheses(p, arrow)) {
    signature = print_shared(p, arrow.params()[0], request);
  } else if (const Doc line = is_decorated_function(p.context, arrow) ? kEmpty : draft_signature(p, arrow)) {
    signature = request.hugged() ? p.flattened(line) : line;
  } else {
    const Doc parameters = print_parameters(p, arrow, request, true);
    Doc return_type = print_return_type(p, arrow, request);
    if (request.hugged()) {
      p.hug_failed |= p.will_break(return_type);
      return_type = p.hug_failed ? kEmpty : p.flattened(return_type);
    }
    signature = p.group(parameters, return_type);
  }
  const Doc comments = dangling_comments(p, arrow, Slot::BeforeArrow);
  return p.concat(p.when(arrow.is_async(), "async "), signature, p.when(bool(comments), " "), comments);
}

// What follows `=>`. In a chain it breaks with the whole; alone, it is a group of its own.
Doc arrow_body(Printer& p, Function last, Doc body, bool same_line, Request request) {
  const Node outer = p.parent(last);
  const bool in_chain =
      outer.is<ArrowFunctionExpression>() && !request.hugged() && outer.as<Function>().body() == last;
  Node head = last;
  while (in_chain && p.parent(head).is<ArrowFunctionExpression>()) head = p.parent(head);
  const bool is_last_argument = request.hug == Request::Hug::Last;
  const Doc comma = p.when(is_last_argument, p.call_comma());
  // f((a) =>⏎b,⏎) and {(a) =>⏎b⏎} close on a line of their own.
  const Doc closing_line = p.when(
      (is_last_argument || p.parent(head).is<JSXExpressionContainer>()) && !p.has_comment(head), kSoftLine);
  if (!same_line) {
    const Doc below = p.concat(p.indent(kLine, body), comma, closing_line);
    return in_chain ? below : p.group(below);
  }
  // (a) => (b ? c : d) has parentheses only on one line, where it could be read as a comparison.
  if (!is_bare_conditional_body(last.body())) return in_chain ? p.concat(" ", body) : p.group(" ", body);
  return p.concat(
      " ", p.group(p.if_break("", "("), p.indent(kSoftLine, body), p.if_break("", ")"), comma, closing_line));
}

bool body_stays_on_line(const Printer& p, Node body, Doc printed) {
  if (const uint32_t label = p.docs().label_of(printed)) return label == kHuggedEmbed;
  return body.is<BlockStatement, ArrayExpression, ObjectExpression, ArrowFunctionExpression, JSXTree,
                 SequenceExpression>() ||
         is_template_on_own_line(p, body);
}

}  // namespace

Doc print_arrow(Printer& p, Function arrow, Request request) {
  const bool is_chain = !request.hugged() && arrow.body().is<ArrowFunctionExpression>();
  const Doc first = arrow_signature(p, arrow, request);
  Function last = arrow;
  bool breaks_chain = is_chain && is_elaborate(arrow);
  Doc rest;
  Doc after_body;
  if (is_chain) {
    Parts links(p.docs());
    while (const auto inner = last.body().try_as<ArrowFunctionExpression>()) {
      const Doc leading = leading_comments(p, inner);
      const Doc signature = arrow_signature(p, inner, request);
      links.add(kLine, leading, signature, p.when(inner.body().is<ArrowFunctionExpression>(), " =>"));
      after_body = p.concat(trailing_comments(p, inner), after_body);
      breaks_chain |= is_elaborate(inner);
      last = inner;
    }
    rest = links.concat();
  }

  const Node body = last.body();
  const bool nested_hug = request.hugged() && body.is<ArrowFunctionExpression>();
  const Doc printed_body = nested_hug ? print(p, body, request) : print_shared(p, body, request, true);
  const bool same_line =
      !p.context.has_leading_line_break(body) &&
      (body_stays_on_line(p, body, printed_body) || (!breaks_chain && is_bare_conditional_body(body)));
  // The comments of inner arrows are indented with a body that moves down, but stay outside its parentheses.
  const Doc laid_out_body = same_line
                                ? p.concat(arrow_body(p, last, printed_body, true, request), after_body)
                                : arrow_body(p, last, p.concat(printed_body, after_body), false, request);
  if (!is_chain) return p.group(first, " =>", laid_out_body);

  const Node outer = p.parent(arrow);
  const bool is_called = is_callee(arrow, outer);
  const bool is_assigned = request.layout != Layout::None;
  Doc signatures;
  // As an argument, the first signature stays where it is. As a value or a callee, all move to the next line.
  if ((!is_called && is_call_like(outer)) || is_binaryish(outer)) {
    signatures = p.group_broken_if(breaks_chain, first, " =>", p.indent(rest));
  } else if (is_called || is_assigned) {
    signatures = p.indent(p.when(!p.has_comment(arrow), kSoftLine),
                          p.group_broken_if(breaks_chain, first, " =>", rest));
  } else {
    signatures = p.group_broken_if(breaks_chain, p.indent(first, " =>", rest));
  }
  const GroupId id = p.group_id();
  const bool broken = request.layout == Layout::ChainTailArrows || (is_called && !same_line);
  return p.group(p.named_group(id, broken, signatures), " =>", p.indent_if_break(id, laid_out_body),
                 is_called ? p.if_break(kSoftLine, kEmpty, id) : kEmpty);
}

bool omits_arrow_parentheses(const Printer& p, Function arrow) {
  if (p.options.arrow_parens == FormatOptions::ArrowParens::Always) return false;
  const auto only = arrow.params()[0].try_as<Identifier>();
  return only && arrow.params().size() == 1 && !arrow.type_parameters() && !arrow.return_type() &&
         !p.has_comment(arrow, kDangling) && !only.type_annotation() && !only.optional() &&
         !p.has_comment(only);
}

}  // namespace silt::js
