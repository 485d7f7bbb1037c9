// As ../calls.cpp, ../arguments.cpp and ../arrows.cpp.

#include "format/js/calls.h"

#include "format/js/arguments.h"
#include "format/js/arrows.h"
#include "format/js/direct/writer.h"
#include "format/js/embed/embed.h"
#include "format/js/member_chain.h"

namespace silt::js {

namespace {

// Whether no line before the call's arguments would break with a group that holds them.
bool has_plain_callee(Printer& p, Call call) {
  bool has_call = false;
  for (Node link = call.callee(); link.is<CallExpression, MemberExpression, TSNonNullExpression>();
       link = left_operand(link)) {
    if (!link.is<CallExpression>()) continue;
    if (is_long_curried_call(p, link)) return false;
    has_call = true;
  }
  return !has_call || !is_member_chain(p, call) || is_short_chain(p, call);
}

}  // namespace

DirectWriter::Out DirectWriter::spread_call(Out out, Call node, int after) {
  if (!has_plain_callee(p_, node)) return give_up(out);
  const Node type_arguments = node.type_arguments();
  out = write(put(out, when(node.is<NewExpression>(), "new ")), node.callee(), width_of("("));
  out = write(put(out, when(node.optional(), "?.")), type_arguments, width_of("("));
  const NodeList arguments = node.arguments();
  if (arguments.empty()) return put(out, "()");

  const uint32_t last = arguments.size() - 1;
  if (has_language(p_, arguments[0])) return give_up(out);
  const bool is_kept_flat = keeps_arguments_flat(p_, node);
  // That rule does not hold for a link of a chain.
  if (is_kept_flat && left_operand(p_.parent(node)) == node) return give_up(out);
  if (is_kept_flat || is_hook_with_dependencies(p_, arguments)) {
    out = put(out, "(");
    for (uint32_t i = 0; i <= last && !has_given_up(); ++i)
      out = write(put(out, when(i > 0, ", ")), arguments[i], i == last ? after + 1 : 1);
    return put(out, ")");
  }

  const bool is_forced = last > 0 && composes_functions(arguments) && !p_.parent(node).is<Decorator>();
  const bool hugs_first = !is_forced && can_hug_first(p_, arguments);
  const bool hugs_last = !is_forced && !hugs_first && can_hug_last(p_, arguments);
  const uint32_t from = (type_arguments ? type_arguments : node.callee()).end();
  if (is_forced || source_breaks(from, arguments[0].start()))
    return hugs_first ? give_up(out) : arguments_on_lines(out, node, hugs_last, is_forced, after);
  return arguments_in_line(out, arguments, hugs_first ? 0 : hugs_last ? last : arguments.size(), after);
}

// All but the one at index `hugged` are flat.
DirectWriter::Out DirectWriter::arguments_in_line(Out out, NodeList arguments, uint32_t hugged, int after) {
  out = put(out, "(");
  for (uint32_t i = 0; i < arguments.size() && !has_given_up(); ++i) {
    const Node argument = arguments[i];
    const bool is_last = i + 1 == arguments.size();
    // A blank line would break them all.
    if (!is_last && source_breaks(argument.end(), arguments[i + 1].start())) return give_up(out);
    if (i != hugged || is_one_line(argument)) {
      out = flat(out, argument);
    } else if (!is_function_value(argument)) {
      out = write(out, argument, after + 1);
    } else if (is_commented(argument)) {
      return give_up(out);
    } else {
      const auto callback = argument.as<Function>();
      out = callback.is<FunctionExpression>()
                ? function(out, callback, Hug::Yes)
                : arrow_body(arrow_head(out, callback, Hug::Yes), callback, Hug::Yes, after + 1);
    }
    out = put(out, when(!is_last, ", "));
  }
  return put(out, ")");
}

DirectWriter::Out DirectWriter::arguments_on_lines(Out out, Call node, bool could_hug_last, bool is_forced,
                                                   int after) {
  const NodeList arguments = node.arguments();
  const ListStyle style = {.has_last_comma = bool(p_.call_comma())};
  const Group group = start_group(out);
  forced_breaks_ += is_forced ? 1 : 0;
  out = put(out, "(");
  if (!could_hug_last) return end_broken(group, put(comma_lines(out, arguments, style), ")"), after);

  // The last does not hug if the others break, or if the line up to its first possible break is too long.
  const uint32_t last = arguments.size() - 1;
  out = indent(out);
  for (uint32_t i = 0; i < last && !has_given_up(); ++i) out = comma_item(out, arguments, i, style);
  const auto arrow = arguments[last].try_as<ArrowFunctionExpression>();
  if (must_break(group, out, last > 0 ? width_of(" {") : width_of("{"))) {
    out = comma_item(out, arguments, last, style);
  } else if (arrow && !is_commented(arrow) && !is_decorated_function(p_.context, arrow)) {
    out = arrow_head(new_line(out, last > 0 ? 1 : 0), arrow, Hug::No);
    out = end_broken(group, out, arrow.body().is<BlockStatement>() ? width_of(" {") : 0);
    out = arrow_body(out, arrow, Hug::No, style.has_last_comma ? 1 : 0);
    out = fitted(style.has_last_comma ? if_broken(out, ',') : out);
  } else {
    return give_up(out);
  }
  return put(new_line(dedent(out)), ")");
}

// Up to the `=>`.
DirectWriter::Out DirectWriter::arrow_head(Out out, Function node, Hug hug) {
  if (node.body().is<ArrowFunctionExpression>()) return give_up(out);
  out = put(out, when(node.is_async(), "async "));
  const int after = node.body().is<BlockStatement>() ? width_of(" => {") : width_of(" =>");
  out = omits_arrow_parentheses(p_, node) ? flat(out, node.params()[0]) : signature(out, node, hug, after);
  return put(out, " =>");
}

DirectWriter::Out DirectWriter::arrow_body(Out out, Function node, Hug hug, int after) {
  const Node body = node.body();
  if (has_given_up() || body.is<SequenceExpression, TemplateLiteral, TaggedTemplateExpression>())
    return give_up(out);
  if (body.is<BlockStatement, ArrayExpression, ObjectExpression, JSXTree>())
    return write(put(out, " "), body, after);
  const bool has_parentheses = is_bare_conditional_body(body);
  if (!p_.trivia().starts_line(body.start()))
    return put(flat(put(out, " ", when(has_parentheses, "(")), body), when(has_parentheses, ")"));
  // Before a conditional, the space after the `=>` has to fit too.
  if (is_commented(body) || (has_parentheses && out >= limit_)) return give_up(out);

  const Group group = start_group(out);
  out = new_line(indent(out), has_parentheses ? width_of(" ()") : 1);
  const bool closes_below = hug == Hug::Yes || p_.parent(node).is<JSXExpressionContainer>();
  if (!closes_below || p_.has_comment(node)) return end_broken(group, dedent(write(out, body, after)), after);
  const bool has_comma = hug == Hug::Yes && p_.call_comma();
  not_flat_ += has_comma ? 1 : 0;
  return end_broken(group, new_line(dedent(own_line(out, body, has_comma ? ',' : 0))), after);
}

}  // namespace silt::js
