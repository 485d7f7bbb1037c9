#include "format/js/arguments.h"

#include <algorithm>

#include "format/js/arrays.h"
#include "format/js/calls.h"
#include "format/js/comments.h"
#include "format/js/drafts.h"
#include "format/js/embed/embed.h"
#include "format/js/print.h"
#include "format/js/templates.h"

namespace silt::js {

namespace {

using Hug = Request::Hug;

// What may follow a hugged first argument.
bool is_short_follower(Node node) {
  if (node.is<ParenthesizedExpression>())
    return is_short_follower(node.as<ParenthesizedExpression>().expression());
  if (node.is<Cast>()) {
    Node type = node.as<Cast>().type();
    for (int i = 0; i < 2 && type.is<TSArrayType>(); ++i) type = type.as<TSArrayType>().element();
    if (const auto reference = type.try_as<TSTypeReference>(); reference && reference.type_arguments()) {
      const NodeList arguments = reference.type_arguments().as<TypeList>().params();
      if (arguments.size() == 1) type = arguments[0];
    }
    return is_simple_type(type) && is_simple_argument(node.as<Cast>().expression(), 1);
  }
  if (is_call_like(node) && arguments_of(node).size() > 1) return false;
  if (is_binaryish(node)) {
    return is_simple_argument(node.as<Binary>().left(), 1) &&
           is_simple_argument(node.as<Binary>().right(), 1);
  }
  return node.is<RegExpLiteral>() || is_simple_argument(node);
}

// f({⏎a⏎}), f([⏎a⏎]), f(() => {⏎a⏎}) and f((a) =>⏎g(a),⏎): what can break inside the call's line.
bool is_huggable(const Printer& p, Node argument, bool in_arrow_chain = false) {
  while (argument.is<Cast, TSTypeAssertion>()) {
    argument =
        argument.is<Cast>() ? argument.as<Cast>().expression() : argument.as<TSTypeAssertion>().expression();
  }
  switch (argument.kind()) {
    case Kind::ObjectExpression:
      return !argument.as<Object>().properties().empty() || p.has_comment(argument);
    case Kind::ArrayExpression: return !argument.as<Array>().elements().empty() || p.has_comment(argument);
    case Kind::FunctionExpression: return true;
    case Kind::ArrowFunctionExpression: break;
    default: return false;
  }
  Node body = argument.as<Function>().body();
  for (; body.is<ArrowFunctionExpression>(); body = body.as<Function>().body()) in_arrow_chain = true;
  if (body.is<BlockStatement, ObjectExpression, ArrayExpression, JSXTree>()) return true;
  return !in_arrow_chain && (without_non_null(body).is<CallExpression>() || body.is<ConditionalExpression>());
}

// f(⏎a,⏎b,⏎)
Doc arguments_broken_out(Printer& p, const Parts& printed, Doc comma) {
  return p.broken_group("(", p.indent(kLine, printed.concat()), comma, kLine, ")");
}

Doc hug_first_argument(Printer& p, NodeList arguments, Parts& printed, Doc comma) {
  const Doc broken_out = arguments_broken_out(p, printed, comma);
  const Doc second = printed[printed.size() - 1];
  if (p.will_break(second)) return broken_out;
  p.hug_failed = false;
  const Doc first =
      p.context.marked(arguments[0], kIgnored) ? printed[0] : print(p, arguments[0], {.hug = Hug::First});
  if (p.hug_failed) return broken_out;
  const Doc opened = p.concat("(", p.broken_group(first), ", ", second, ")");
  if (p.will_break(first)) return p.concat(kBreakParent, p.choice({opened, broken_out}));
  return p.choice({p.concat("(", first, ", ", second, ")"), opened, broken_out});
}

Doc hug_last_argument(Printer& p, NodeList arguments, Parts& printed, Doc comma) {
  const Doc broken_out = arguments_broken_out(p, printed, comma);
  const Doc head = printed.concat(0, printed.size() - 1);
  if (p.will_break(head)) return broken_out;
  Doc last = printed[printed.size() - 1];
  if (is_function_value(arguments.back()) && !p.context.marked(arguments.back(), kIgnored)) {
    p.hug_failed = false;
    last = print(p, arguments.back(), {.hug = Hug::Last});
    if (p.hug_failed) return broken_out;
  }
  const Doc opened = p.concat("(", head, p.broken_group(last), ")");
  if (p.will_break(last)) return p.concat(kBreakParent, p.choice({opened, broken_out}));
  return p.choice({p.concat("(", head, last, ")"), opened, broken_out});
}

// render(html`...`)
Doc print_embedded_argument(Printer& p, NodeList arguments, Doc comma) {
  const Doc argument = print(p, arguments[0]);
  const uint32_t label = p.docs().label_of(argument);
  // One that did not parse is a plain template.
  if (label == 0 && is_template_on_own_line(p, arguments[0])) return p.concat("(", argument, ")");
  if (label != kHuggedEmbed) {
    return p.group_broken_if(p.will_break(argument), "(", p.indent(kSoftLine, argument, comma), kSoftLine,
                             ")");
  }
  Parts printed(p.docs());
  printed.add(argument);
  return hug_last_argument(p, arguments, printed, comma);
}

}  // namespace

// setTimeout(function () {⏎a⏎}, 500)
bool can_hug_first(const Printer& p, NodeList arguments) {
  if (arguments.size() != 2) return false;
  const Node first = arguments[0];
  const Node second = arguments[1];
  return is_function_value(first) && first.as<Function>().body().is<BlockStatement>() &&
         !p.has_comment(first) && !is_function_value(second) && !second.is<ConditionalExpression>() &&
         is_short_follower(second) && !is_huggable(p, second);
}

bool can_hug_last(const Printer& p, NodeList arguments) {
  const Node last = arguments.back();
  if (p.context.marked(last, kLeading | kTrailing) || !is_huggable(p, last)) return false;
  if (arguments.size() == 1) return true;
  const Node before = arguments[arguments.size() - 2];
  // f({ a }, { b }) treats the two alike.
  if (before.kind() == last.kind()) return false;
  if (!last.is<ArrayExpression>()) return true;
  // useMemo(() => a, [b]) and f(a, [1, 2, 3]) do not hug.
  return !(arguments.size() == 2 && before.is<ArrowFunctionExpression>()) && !is_number_list(p, last);
}

// `useEffect(() => {...}, [a, b])`, perhaps after a name as in `useImperativeHandle`.
bool is_hook_with_dependencies(const Printer& p, NodeList arguments) {
  if (arguments.size() != 2 && !(arguments.size() == 3 && arguments[0].is<Identifier>())) return false;
  const auto callback = arguments[arguments.size() - 2].try_as<ArrowFunctionExpression>();
  return callback && callback.params().empty() && callback.body().is<BlockStatement>() &&
         arguments.back().is<ArrayExpression>() &&
         std::none_of(arguments.begin(), arguments.end(),
                      [&](Node argument) { return p.has_comment(argument); });
}

// The first call of `connect(a, b, c)(d)`, whose arguments should break before the second's.
bool is_long_curried_call(const Printer& p, Node call) {
  const auto outer = p.parent(call).try_as<CallExpression>();
  return outer && outer.callee() == call && call.is<CallExpression>() && !outer.arguments().empty() &&
         call.as<Call>().arguments().size() > outer.arguments().size();
}

Doc print_arguments(Printer& p, Node call) {
  const NodeList arguments = arguments_of(call);
  if (arguments.empty()) {
    return p.has_comment(call, kDangling) ? p.group("(", dangling_in_brackets(p, call), ")") : p.concat("()");
  }
  if (is_hook_with_dependencies(p, arguments)) return flat_arguments(p, arguments);

  const Doc comma = p.when(call.is<Call>(), p.call_comma());
  if (arguments.size() == 1 && has_language(p, arguments[0]))
    return print_embedded_argument(p, arguments, comma);

  const uint32_t last = arguments.size() - 1;
  const bool hugs_first = can_hug_first(p, arguments);
  const bool hugs_last = !hugs_first && can_hug_last(p, arguments);
  const size_t shared_before = p.shared.size();
  bool has_blank_line = false;
  // Each argument is followed by its separator, but for the last.
  Parts printed(p.docs());
  for (uint32_t i = 0; i <= last; ++i) {
    const bool hugs = (hugs_first && i == 0) || (hugs_last && i == last);
    const Doc argument = hugs ? print(p, arguments[i], {.hug = Hug::Later}) : print_item(p, arguments[i]);
    if (i == last) {
      printed.add(argument);
    } else if (p.context.blank_line_follows(arguments[i])) {
      has_blank_line = true;
      printed.add(argument, ",", kHardLine, kHardLine);
    } else {
      printed.add(argument, ",", kLine);
    }
  }

  p.last_recalled = shared_before;
  Doc special;
  if (has_blank_line || (last > 0 && composes_functions(arguments) && !p.parent(call).is<Decorator>())) {
    special = arguments_broken_out(p, printed, comma);
  } else if (hugs_first) {
    special = hug_first_argument(p, arguments, printed, comma);
  } else if (hugs_last) {
    special = hug_last_argument(p, arguments, printed, comma);
  }
  p.shared.truncate(shared_before);
  if (special) return special;
  printed.add(comma);
  const Doc list = printed.concat();
  const Doc inside = p.indent(kSoftLine, list);
  if (is_long_curried_call(p, call)) return p.concat("(", inside, kSoftLine, ")");
  return p.group_broken_if(p.will_break(list), "(", inside, kSoftLine, ")");
}

}  // namespace silt::js
