// Calls and member accesses that are not part of a member chain.

#include <algorithm>

#include "format/js/printer.h"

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

bool starts_path(Node member, Node path) {
  while (path && path.start() != member.start()) path = left_operand(path);
  return bool(path);
}

}  // namespace

bool Printer::keeps_arguments_flat(Node call) const {
  const NodeList arguments = arguments_of(call);
  if (arguments.empty()) return false;
  if (arguments.size() == 1 && is_template_on_own_line(arguments[0])) return true;
  const Node outer = parent(call);

  if (loads_module(call, outer))
    return arguments.size() > 1 || !context_.marked(arguments[0], kLeading | kTrailing);
  return is_flat_test_call(call, outer);
}

bool Printer::is_flat_test_call(Node call, Node outer) const {
  if (!is_test_call(call, outer)) return false;
  const NodeList arguments = call.as<Call>().arguments();
  return std::none_of(arguments.begin(), arguments.end(),
                      [&](Node argument) { return has_comment(argument); });
}

Doc Printer::flat_arguments(NodeList arguments) { return concat("(", join(arguments, concat(", ")), ")"); }

// What follows the callee.
Doc Printer::print_call_tail(Call call, Doc boundary) {
  const Doc type_arguments = print(call.type_arguments());
  if (will_break(type_arguments)) context_.mark(call.type_arguments(), kWillBreak);
  return concat(when(call.optional(), "?."), type_arguments, when(bool(type_arguments), boundary),
                print_arguments(call));
}

Doc Printer::print_call(Call call) {
  const Node callee = call.callee();
  const Doc keyword = when(call.is<NewExpression>(), "new ");
  if (keeps_arguments_flat(call)) {
    return concat(keyword, print(callee), boundary_, when(call.optional(), "?."),
                  print(call.type_arguments()), flat_arguments(call.arguments()));
  }
  if (!keyword && callee.is<MemberExpression>() && !needs_parentheses(callee) &&
      !ends_typed_chain(context_, callee))
    return print_member_chain(call);
  const Doc printed = concat(keyword, print(callee), boundary_, print_call_tail(call, boundary_));
  return callee.is<CallExpression>() ? group(printed) : printed;
}

Doc Printer::print_import_call(Node call, Doc keyword) {
  if (keeps_arguments_flat(call)) return concat(keyword, flat_arguments(arguments_of(call)));
  return group(keyword, print_arguments(call));
}

Doc Printer::print_member(MemberExpression member) {
  const Node object = member.object();
  const Doc printed_object = print(object);
  const Doc lookup = print_lookup(member);
  const bool after_chain = context_.marked(object, kLongChain);
  if (after_chain) context_.mark(member, kLongChain);

  Node holder = parent(member);
  while (holder.is<TSNonNullExpression>()) holder = parent(holder);
  bool stays = member.computed() || (object.is<Identifier>() && member.property().is<Identifier>() &&
                                     !holder.is<MemberExpression>());
  if (!stays && holder.is<AssignmentExpression, VariableDeclarator>()) {
    const auto call = without_non_null(object).try_as<CallExpression>();
    stays = after_chain || (call && !call.arguments().empty());
  }
  if (!stays) {
    // The links of one long path all ask this, so the answer of the last one is kept.
    Node path =
        path_end_ == object.id() && path_whole_ != object.id() ? context_.node(path_whole_) : Node(member);
    while (parent(path).is<MemberExpression, TSNonNullExpression>() && !ends_typed_chain(context_, path))
      path = parent(path);
    path_end_ = member;
    path_whole_ = path;
    const Node user = ends_typed_chain(context_, path) ? path : parent(path);
    stays = (user.is<NewExpression>() && is_callee(path, user) && starts_path(member, path)) ||
            (user.is<AssignmentExpression>() && !user.as<Binary>().left().is<Identifier>());
  }
  return concat(printed_object, boundary_, stays ? lookup : group(indent(kSoftLine, lookup)));
}

Doc Printer::print_lookup(MemberExpression member) {
  const Doc property = print(member.property());
  if (!member.computed()) return concat(member.optional() ? concat("?.") : concat("."), property);
  const Doc open = member.optional() ? concat("?.[") : concat("[");
  if (member.property().is<NumericLiteral>()) return concat(open, property, "]");
  return group(open, indent(kSoftLine, property), kSoftLine, "]");
}

}  // namespace silt::js
