// As ../calls.cpp, ../member_chain.cpp, ../arguments.cpp and ../arrows.cpp.

#include "format/js/calls.h"

#include "format/js/arguments.h"
#include "format/js/arrows.h"
#include "format/js/direct/writer.h"
#include "format/js/embed/embed.h"
#include "format/js/objects.h"

namespace silt::js {

namespace {

enum class Callee : uint8_t { WithoutCall, WithCall, Curried };

// The arguments of a long curried call break with the group around them.
Callee callee_of(const Printer& p, Call call) {
  Callee found = Callee::WithoutCall;
  for (Node link = call.callee(); link.is<CallExpression, MemberExpression, TSNonNullExpression>();
       link = left_operand(link)) {
    if (!link.is<CallExpression>()) continue;
    if (is_long_curried_call(p, link)) return Callee::Curried;
    found = Callee::WithCall;
  }
  return found;
}

}  // namespace

DirectWriter::Out DirectWriter::spread_call(Out out, Call node, int after) {
  const Callee callee = callee_of(p_, node);
  const bool is_kept_flat = keeps_arguments_flat(p_, node);
  // That rule does not hold for a link of a chain.
  if (callee == Callee::Curried || (is_kept_flat && left_operand(p_.parent(node)) == node))
    return give_up(out);
  if (callee == Callee::WithCall && is_member_chain(p_, node)) {
    const MemberChain chain(p_, node);
    if (!chain.is_short() && !opens_on_one_line(chain, node))
      return is_kept_flat ? give_up(out) : chain_on_lines(out, chain, after);
  }
  out = write(put(out, when(node.is<NewExpression>(), "new ")), node.callee(), width_of("("));
  if (!is_kept_flat) return call_tail(out, node, after);
  out = write(put(out, when(node.optional(), "?.")), node.type_arguments(), width_of("("));
  return arguments_side_by_side(out, node.arguments(), after);
}

// a.b().c((d) => {⏎}) stays as it is, if its first line fits.
bool DirectWriter::opens_on_one_line(const MemberChain& chain, Call node) {
  const Node last = node.arguments().back();
  if (!last || source_breaks(node.start(), last.start()) || holds_comment(node.callee())) return false;
  const auto block = (is_function_value(last) ? last.as<Function>().body() : last).try_as<BlockStatement>();
  const bool is_forced = last.is<ObjectExpression>()
                             ? object_must_break(p_, last, last.as<Object>().properties())
                             : block && !block.body().empty();
  return is_forced && !composes_functions(node.arguments()) && !chain.has_earlier_callback() &&
         !chain.has_complex_calls();
}

// a⏎.b()⏎.c()
DirectWriter::Out DirectWriter::chain_on_lines(Out out, const MemberChain& chain, int after) {
  const Group group = start_group(out);
  const size_t first_line_size = chain.first_line_size();
  if (chain.has_complex_calls()) ++forced_breaks_;
  out = flat(out, chain.node(0));
  bool breaks_before_last_line = false;
  for (size_t i = 1; i < chain.size(); ++i) {
    const Node link = chain.node(i);
    if (has_given_up() || is_commented(chain.node(i - 1)) || chain.blank_line_after(chain.node(i - 1)))
      return give_up(out);
    if (i == first_line_size) out = indent(out);
    if (i >= first_line_size && chain.starts_group(i)) {
      out = new_line(fitted(out));
      breaks_before_last_line = must_break(group, out, 0);
    }
    if (link.is<CallExpression>()) {
      out = call_tail(out, link.as<Call>(), i + 1 == chain.size() ? after : 0);
    } else {
      out = link.is<MemberExpression>() ? lookup(out, link.as<MemberExpression>()) : fitted(put(out, "!"));
    }
  }
  // A forced break in the last call alone would leave the links on one line, if they fit there.
  const bool is_forced = forced_breaks_ != group.forced_breaks;
  if (is_forced && !breaks_before_last_line && !chain.has_earlier_callback()) return give_up(out);
  return end_broken(group, dedent(out), after);
}

// What follows the callee.
DirectWriter::Out DirectWriter::call_tail(Out out, Call node, int after) {
  const Node type_arguments = node.type_arguments();
  out = write(put(out, when(node.optional(), "?.")), type_arguments, width_of("("));
  const NodeList arguments = node.arguments();
  if (arguments.empty()) return fitted(put(out, "()"));
  if (has_language(p_, arguments[0])) return give_up(out);
  if (is_hook_with_dependencies(p_, arguments)) return arguments_side_by_side(out, arguments, after);

  const uint32_t last = arguments.size() - 1;
  const bool is_forced = last > 0 && composes_functions(arguments) && !p_.parent(node).is<Decorator>();
  const bool hugs_first = !is_forced && can_hug_first(p_, arguments);
  const bool hugs_last = !is_forced && !hugs_first && can_hug_last(p_, arguments);
  const uint32_t from = (type_arguments ? type_arguments : node.callee()).end();
  if (is_forced || source_breaks(from, arguments[0].start()))
    return hugs_first ? give_up(out) : arguments_on_lines(out, node, hugs_last, is_forced, after);
  return arguments_in_line(out, arguments, hugs_first ? 0 : hugs_last ? last : arguments.size(), after);
}

DirectWriter::Out DirectWriter::arguments_side_by_side(Out out, NodeList arguments, int after) {
  out = put(out, "(");
  for (uint32_t i = 0; i < arguments.size() && !has_given_up(); ++i)
    out = write(put(out, when(i > 0, ", ")), arguments[i], i + 1 == arguments.size() ? after + 1 : 1);
  return put(out, ")");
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
