#include "format/js/calls.h"

#include <algorithm>

#include "format/js/arguments.h"
#include "format/js/embed/embed.h"
#include "format/js/member_chain.h"
#include "format/js/print.h"
#include "format/js/templates.h"

namespace silt::js {

namespace {

// `require("a")`, and the `define` of AMD modules.
bool loads_module(Node call, Node outer) {
  const NodeList arguments = arguments_of(call);
  const bool names_one = arguments.size() == 1 && arguments[0].is<StringLiteral>();
  if (!call.is<Call>()) return names_one;
  if (!call.is<CallExpression>() || call.as<Call>().in_chain()) return false;
  const Node callee = call.as<Call>().callee();
  if (const auto member = callee.try_as<MemberExpression>()) {
    if (!names_one || member.computed()) return false;
    const Node object = member.object();
    if (is_named(member.property(), "resolve")) {
      return is_named(object, "require") ||
             (object.is<MetaProperty>() && object.source().starts_with("import"));
    }
    const auto inner = object.try_as<MemberExpression>();
    return is_named(member.property(), "paths") && inner && is_named(inner.object(), "require") &&
           is_named(inner.property(), "resolve");
  }
  if (is_named(callee, "require")) return names_one || arguments.size() > 1;
  if (!outer.is<ExpressionStatement>() || !is_named(callee, "define")) return false;
  return arguments.size() == 1 || (arguments.size() == 2 && arguments[0].is<ArrayExpression>()) ||
         arguments[1].is<ArrayExpression>();
}

// new a.b.C() and a.b.c = d never break at their dots. Each link of a long path asks, so the answers are
// kept.
bool is_in_unbreakable_path(Printer& p, Node member) {
  Context& context = p.context;
  const size_t base = p.spine.size();
  Node outer = member;
  for (; !context.marked(outer, kPathChecked); outer = p.parent(outer)) {
    const Node user = ends_typed_chain(context, outer) ? outer : p.parent(outer);
    if (user == outer || !user.is<MemberExpression, TSNonNullExpression>()) {
      const bool is_assigned = user.is<AssignmentExpression>() && !user.as<Binary>().left().is<Identifier>();
      const bool is_constructed = user.is<NewExpression>() && is_callee(outer, user);
      context.mark(outer, kPathChecked | (is_assigned ? kInAssignedPath : 0) |
                              (is_constructed ? kInConstructedPath : 0));
      break;
    }
    p.spine.push_back(outer);
  }
  while (p.spine.size() > base) {
    const Node link = context.node(p.spine.pop_back());
    context.mark(link, kPathChecked);
    if (context.marked(outer, kInAssignedPath)) context.mark(link, kInAssignedPath);
    if (context.marked(outer, kInConstructedPath) && left_operand(outer) == link)
      context.mark(link, kInConstructedPath);
    outer = link;
  }
  return context.marked(member, kInAssignedPath | kInConstructedPath);
}

}  // namespace

// f(`a⏎b`), require("a") and it("does this", () => {⏎}) never break between their arguments.
bool keeps_arguments_flat(const Printer& p, Node call) {
  const NodeList arguments = arguments_of(call);
  if (arguments.empty()) return false;
  if (arguments.size() == 1 && is_template_on_own_line(p, arguments[0]))
    return !has_language(p, arguments[0]);
  const Node outer = p.parent(call);

  if (loads_module(call, outer))
    return arguments.size() > 1 || !p.context.marked(arguments[0], kLeading | kTrailing);
  return is_flat_test_call(p, call, outer);
}

bool is_flat_test_call(const Printer& p, Node call, Node outer) {
  if (!is_test_call(call, outer)) return false;
  const NodeList arguments = call.as<Call>().arguments();
  return std::none_of(arguments.begin(), arguments.end(),
                      [&](Node argument) { return p.has_comment(argument); });
}

Doc flat_arguments(Printer& p, NodeList arguments) {
  return p.concat("(", join(p, arguments, p.concat(", ")), ")");
}

// What follows the callee.
Doc print_call_tail(Printer& p, Call call, Doc boundary) {
  const Doc type_arguments = print(p, call.type_arguments());
  if (p.will_break(type_arguments)) p.context.mark(call.type_arguments(), kWillBreak);
  return p.concat(p.when(call.optional(), "?."), type_arguments, p.when(bool(type_arguments), boundary),
                  print_arguments(p, call));
}

Doc print_call(Printer& p, Call call) {
  const Node callee = call.callee();
  const Doc keyword = p.when(call.is<NewExpression>(), "new ");
  if (keeps_arguments_flat(p, call)) {
    return p.concat(keyword, print(p, callee), p.boundary, p.when(call.optional(), "?."),
                    print(p, call.type_arguments()), flat_arguments(p, call.arguments()));
  }
  if (is_member_chain(p, call)) return MemberChain(p, call).print();
  const Doc printed = p.concat(keyword, print(p, callee), p.boundary, print_call_tail(p, call, p.boundary));
  return callee.is<CallExpression>() ? p.group(printed) : printed;
}

Doc print_import_call(Printer& p, Node call, Doc keyword) {
  if (keeps_arguments_flat(p, call)) return p.concat(keyword, flat_arguments(p, arguments_of(call)));
  return p.group(keyword, print_arguments(p, call));
}

Doc print_member(Printer& p, MemberExpression member) {
  const Node object = member.object();
  const Doc printed_object = print(p, object);
  const Doc lookup = print_lookup(p, member);
  const bool after_chain = p.context.marked(object, kLongChain);
  if (after_chain) p.context.mark(member, kLongChain);

  Node holder = p.parent(member);
  while (holder.is<TSNonNullExpression>()) holder = p.parent(holder);
  // a[b] and a lone a.b never break at the dot.
  bool stays = member.computed() || (object.is<Identifier>() && member.property().is<Identifier>() &&
                                     !holder.is<MemberExpression>());
  // x = f(⏎a,⏎).b breaks in the call.
  if (!stays && holder.is<AssignmentExpression, VariableDeclarator>()) {
    const auto call = without_non_null(object).try_as<CallExpression>();
    stays = after_chain || (call && !call.arguments().empty());
  }
  stays = stays || is_in_unbreakable_path(p, member);
  return p.concat(printed_object, p.boundary, stays ? lookup : p.group(p.indent(kSoftLine, lookup)));
}

Doc print_lookup(Printer& p, MemberExpression member) {
  const Doc property = print(p, member.property());
  if (!member.computed()) return p.concat(member.optional() ? p.concat("?.") : p.concat("."), property);
  const Doc open = member.optional() ? p.concat("?.[") : p.concat("[");
  if (member.property().is<NumericLiteral>()) return p.concat(open, property, "]");
  return p.group(open, p.indent(kSoftLine, property), kSoftLine, "]");
}

}  // namespace silt::js
