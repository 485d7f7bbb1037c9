// Argument lists: all on one line, each on its own, or with the first or last hugging the parentheses.

#include <algorithm>

#include "format/js/printer.h"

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

}  // namespace

bool Printer::is_huggable(Node argument, bool in_arrow_chain) const {
  while (argument.is<Cast, TSTypeAssertion>()) {
    argument =
        argument.is<Cast>() ? argument.as<Cast>().expression() : argument.as<TSTypeAssertion>().expression();
  }
  switch (argument.kind()) {
    case Kind::ObjectExpression: return !argument.as<Object>().properties().empty() || has_comment(argument);
    case Kind::ArrayExpression: return !argument.as<Array>().elements().empty() || has_comment(argument);
    case Kind::FunctionExpression: return true;
    case Kind::ArrowFunctionExpression: break;
    default: return false;
  }
  Node body = argument.as<Function>().body();
  for (; body.is<ArrowFunctionExpression>(); body = body.as<Function>().body()) in_arrow_chain = true;
  if (body.is<BlockStatement, ObjectExpression, ArrayExpression, JSXTree>()) return true;
  return !in_arrow_chain && (without_non_null(body).is<CallExpression>() || body.is<ConditionalExpression>());
}

bool Printer::can_hug_first(NodeList arguments) const {
  if (arguments.size() != 2) return false;
  const Node first = arguments[0];
  const Node second = arguments[1];
  return is_function_value(first) && first.as<Function>().body().is<BlockStatement>() &&
         !has_comment(first) && !is_function_value(second) && !second.is<ConditionalExpression>() &&
         is_short_follower(second) && !is_huggable(second);
}

bool Printer::can_hug_last(NodeList arguments) const {
  const Node last = arguments.back();
  if (context_.marked(last, kLeading | kTrailing) || !is_huggable(last)) return false;
  if (arguments.size() == 1) return true;
  const Node before = arguments[arguments.size() - 2];
  if (before.kind() == last.kind()) return false;
  if (!last.is<ArrayExpression>()) return true;
  return !(arguments.size() == 2 && before.is<ArrowFunctionExpression>()) && !is_number_list(last);
}

// `useEffect(() => {...}, [a, b])`, perhaps after a name as in `useImperativeHandle`.
bool Printer::is_hook_with_dependencies(NodeList arguments) const {
  if (arguments.size() != 2 && !(arguments.size() == 3 && arguments[0].is<Identifier>())) return false;
  const auto callback = arguments[arguments.size() - 2].try_as<ArrowFunctionExpression>();
  return callback && callback.params().empty() && callback.body().is<BlockStatement>() &&
         arguments.back().is<ArrayExpression>() &&
         std::none_of(arguments.begin(), arguments.end(),
                      [&](Node argument) { return has_comment(argument); });
}

// The first call of `connect(a, b, c)(d)`, whose arguments should break before the second's.
bool Printer::is_long_curried_call(Node call) const {
  const auto outer = parent(call).try_as<CallExpression>();
  return outer && outer.callee() == call && call.is<CallExpression>() && !outer.arguments().empty() &&
         call.as<Call>().arguments().size() > outer.arguments().size();
}

Doc Printer::print_arguments(Node call) {
  const NodeList arguments = arguments_of(call);
  if (arguments.empty()) {
    return has_comment(call, kDangling) ? group("(", dangling_in_brackets(call), ")") : concat("()");
  }
  if (is_hook_with_dependencies(arguments)) return flat_arguments(arguments);

  const uint32_t last = arguments.size() - 1;
  const bool hugs_first = can_hug_first(arguments);
  const bool hugs_last = !hugs_first && can_hug_last(arguments);
  const size_t shared_before = shared_.size();
  bool has_blank_line = false;
  // Each argument is followed by its separator, but for the last.
  Parts printed(*this);
  for (uint32_t i = 0; i <= last; ++i) {
    const bool hugs = (hugs_first && i == 0) || (hugs_last && i == last);
    const Doc argument = hugs ? print(arguments[i], {.hug = Hug::Later}) : print_item(arguments[i]);
    if (i == last) {
      printed.add(argument);
    } else if (context_.blank_line_follows(arguments[i])) {
      has_blank_line = true;
      printed.add(argument, ",", kHardLine, kHardLine);
    } else {
      printed.add(argument, ",", kLine);
    }
  }

  const Doc comma = when(call.is<Call>(), call_comma());
  last_recalled_ = shared_before;
  Doc special;
  if (has_blank_line || (last > 0 && composes_functions(arguments) && !parent(call).is<Decorator>())) {
    special = arguments_broken_out(printed, comma);
  } else if (hugs_first) {
    special = hug_first_argument(arguments, printed, comma);
  } else if (hugs_last) {
    special = hug_last_argument(arguments, printed, comma);
  }
  shared_.truncate(shared_before);
  if (special) return special;
  printed.add(comma);
  const Doc list = printed.concat();
  const Doc inside = indent(kSoftLine, list);
  if (is_long_curried_call(call)) return concat("(", inside, kSoftLine, ")");
  return group_broken_if(will_break(list), "(", inside, kSoftLine, ")");
}

Doc Printer::arguments_broken_out(const Parts& printed, Doc comma) {
  return broken_group("(", indent(kLine, printed.concat()), comma, kLine, ")");
}

Doc Printer::hug_first_argument(NodeList arguments, Parts& printed, Doc comma) {
  const Doc broken_out = arguments_broken_out(printed, comma);
  const Doc second = printed[printed.size() - 1];
  if (will_break(second)) return broken_out;
  hug_failed_ = false;
  const Doc first =
      context_.marked(arguments[0], kIgnored) ? printed[0] : print(arguments[0], {.hug = Hug::First});
  if (hug_failed_) return broken_out;
  const Doc opened = concat("(", broken_group(first), ", ", second, ")");
  if (will_break(first)) return concat(kBreakParent, choice({opened, broken_out}));
  return choice({concat("(", first, ", ", second, ")"), opened, broken_out});
}

Doc Printer::hug_last_argument(NodeList arguments, Parts& printed, Doc comma) {
  const Doc broken_out = arguments_broken_out(printed, comma);
  const Doc head = printed.concat(0, printed.size() - 1);
  if (will_break(head)) return broken_out;
  Doc last = printed[printed.size() - 1];
  if (is_function_value(arguments.back()) && !context_.marked(arguments.back(), kIgnored)) {
    hug_failed_ = false;
    last = print(arguments.back(), {.hug = Hug::Last});
    if (hug_failed_) return broken_out;
  }
  const Doc opened = concat("(", head, broken_group(last), ")");
  if (will_break(last)) return concat(kBreakParent, choice({opened, broken_out}));
  return choice({concat("(", head, last, ")"), opened, broken_out});
}

}  // namespace silt::js
