// Functions: their frames, parameters and closures.

#include <algorithm>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// A function of the library that starts with this directive is cold, and so is all that only such functions
// reach.
bool is_marked_rare(ast::Function node) {
  const auto block = node.body().try_as<ast::BlockStatement>();
  return block && block.body().front().source() == "\"use rare\";";
}

bool is_strict(const Context& cx, ast::Function node) {
  const Node inside = node.body().is<ast::BlockStatement>() ? node.body() : node;
  return cx.semantic()[cx.semantic().scope_of(inside)].strict;
}

// Outside strict code a plain parameter and its item of `arguments` are one.
bool ties_arguments(const Context& cx, Node node) {
  const auto function = node.try_as<ast::Function>();
  if (cx.frame->is_strict || !function || !cx.frame->uses.arguments || function.params().empty())
    return false;
  if (!std::ranges::all_of(function.params(), [](Node param) { return param.is<ast::Identifier>(); }))
    return false;
  return cx.frame->uses.arguments_object || std::ranges::any_of(function.params(), [&](Node param) {
           return cx.semantic()[cx.semantic().symbol_of(param)].reassigned;
         });
}

std::string tied_name(const Context& cx) { return "tied " + std::to_string(cx.frame->first_scope); }

// The coroutine's frame has it, because the C function's own is what resumes the coroutine.
Operand own_closure(const Context& cx) {
  return {cx.frame->is_coroutine() ? "frame[SILT_FRAME_SELF]" : "self"};
}

// A class of the library may convert or check the `this` of its methods, but for one that declares its
// `this`.
Operand converted_receiver(Context& cx, Node node) {
  const Frame& frame = *cx.frame;
  if (!frame.is_strict) return evaluate(cx, "silt_loose_receiver(receiver)");
  const auto method = cx.semantic().parent(node).try_as<ast::MethodDefinition>();
  if (!cx.in_library() || !node.is<ast::Function>() || !method || method.is_static() || frame.klass)
    return {"receiver"};
  const NodeList params = node.as<ast::Function>().params();
  const Node convert = find_library_member(cx, frame.home, "__receiver", true);
  if (!convert || method.key().source().starts_with("__") ||
      params.size() != value_params(node.as<ast::Function>()).size())
    return {"receiver"};
  const Node result = convert.as<ast::Member>().value().as<ast::Function>().return_type();
  const bool is_text = result.as<ast::TSTypeAnnotation>().type().source() == "string";
  const std::string converted =
      c_call(reach_method(cx, convert), {"0, SILT_UNDEFINED", pass(cx, {{"receiver"}}), "0"});
  return is_text ? evaluate(cx, "silt_is_string(receiver) ? receiver : " + converted, Form::String)
                 : evaluate(cx, converted);
}

void bind_receiver(Context& cx, Node node) {
  Frame& frame = *cx.frame;
  const Operand value = frame.is_derived ? Operand{"SILT_HOLE"} : converted_receiver(cx, node);
  store_named(cx, "this", value);
  cx.scopes.back().named.at("this").slot.form = value.form;
  frame.keeps_receiver = (value.text == "receiver" || !frame.is_strict) && !frame.is_coroutine();
  if (frame.keeps_receiver)
    frame.declarations += "  SiltObject* const own = silt_object_or_none(receiver);\n";
}

void function_body(Context& cx, ast::Function node) {
  if (node.is<ast::FunctionExpression>() && node.name())
    store_identifier(cx, node.name(), own_closure(cx), true);
  bind_parameters(cx, node);
  if (node.is_generator()) start_generator(cx);
  if (!node.body().is<ast::BlockStatement>()) return leave_function(cx, expression(cx, node.body()));
  statements(cx, node.body().as<ast::Block>().body());
}

}  // namespace

void write_function(Context& cx, const std::string& name, Frame frame, const Emit& body) {
  frame.first_scope = cx.scopes.size();
  frame.is_cold |= cx.is_rare;
  frame.may_pause = frame.is_coroutine();
  frame.frame_size = kFirstFrameSlot;
  {
    const Override current(cx.frame, &frame);
    body();
    leave_function(cx, {});
  }
  if (frame.most_arguments > 0)
    frame.declarations += "  Value passed[" + std::to_string(frame.most_arguments) + "];\n";
  if (cx.facts.with_views.contains(cx.module)) frame.declarations += "  enum { silt_meets_views = true };\n";
  if (frame.is_coroutine()) return finish_coroutine(cx, name, frame);
  if (std::ranges::any_of(cx.scopes, [](const Scope& scope) { return scope.environment.has_value(); }))
    frame.declarations += "  Value outer = (Value)silt_environment_of(self);\n";
  // The library's own recursions are through the program's code, or shallow.
  if (!cx.in_library() || frame.uses.loops) frame.declarations += "  silt_check_stack();\n";
  cx.out.add_function("Value " + name + std::string(kParameters), frame.declarations + frame.code,
                      frame.is_cold);
}

const std::string& function_name(Context& cx, const Module& module, Node node) {
  std::string& name = cx.function_names[{&module, node.id()}];
  if (!name.empty()) return name;
  const Node user = module.semantic.parent(node);
  Node written = node.is<ast::Function>() ? node.as<ast::Function>().name() : module.tree[NodeId{}];
  if (!written && user.is<ast::Member>()) written = user.as<ast::Member>().key();
  if (!written && user.is<ast::VariableDeclarator>()) written = user.as<ast::VariableDeclarator>().target();
  name = cx.out.unique("fn_" + (written.is<ast::Identifier>() ? identifier_name(written) : "closure"));
  return name;
}

std::string code_row(Context& cx, const std::string& function, const std::string& name, size_t arity,
                     std::string_view kind) {
  return c_list(
      {function, cx.out.constant_literal(to_utf16(name)), std::to_string(arity), std::string(kind)});
}

// The library sets up the prototypes of a kind of coroutine if the program has one.
std::string_view kind_of(Context& cx, ast::Function node) {
  const auto set_up = [&](std::string_view function, std::string_view kind) {
    cx.startup.insert(library_function(cx, function) + "(0, SILT_UNDEFINED, 0, NULL, 0);");
    return kind;
  };
  if (node.is_generator())
    return node.is_async() ? set_up("__useAsyncGenerators", "SILT_ASYNC_GENERATOR")
                           : set_up("__useGenerators", "SILT_GENERATOR");
  if (node.is_async()) return set_up("__useTasks", "SILT_ASYNC");
  const Node user = cx.semantic().parent(node);
  const bool is_method = user.is<ast::MethodDefinition>() ||
                         (user.is<ast::Property>() && user.as<ast::Property>().role() != MemberRole::Value);
  return is_method || cx.in_library() || node.is<ast::ArrowFunctionExpression>() ? "SILT_METHOD"
                                                                                 : "SILT_ORDINARY";
}

size_t arity_of(const Context& cx, ast::Function node) {
  size_t arity = 0;
  for (Node param : value_params(node)) {
    if (param.is<ast::TSParameterProperty>()) param = param.as<ast::TSParameterProperty>().parameter();
    const bool is_optional =
        cx.in_library() && param.is<ast::Identifier>() && param.as<ast::Identifier>().optional();
    if (is_optional || param.is<ast::AssignmentPattern, ast::RestElement>()) break;
    ++arity;
  }
  return arity;
}

Operand make_closure(Context& cx, const std::string& row) {
  const std::string code = cx.out.add_data("SiltCode", "code", "", row);
  return evaluate(cx, c_call("silt_closure", {"&" + code, innermost_environment(cx)}));
}

void with_function_scope(Context& cx, Node node, const Emit& emit) {
  Frame& frame = *cx.frame;
  if (node.is<ast::ArrowFunctionExpression>()) return with_scope(cx, node, {}, emit);
  Uses& uses = frame.uses;
  const bool ties = ties_arguments(cx, node);
  uses.arguments_object |= ties || (uses.arguments && (uses.in_arrow || frame.is_coroutine()));
  std::vector<Synthetic> synthetics;
  if (uses.receiver) synthetics.push_back({"this", uses.in_arrow, frame.is_derived});
  if (uses.target) synthetics.push_back({"new.target", uses.in_arrow});
  if (uses.arguments_object) synthetics.push_back({"arguments", uses.in_arrow});
  if (ties) synthetics.push_back({tied_name(cx)});
  with_scope(cx, node, synthetics, [&] {
    if (uses.receiver) bind_receiver(cx, node);
    if (uses.target) store_named(cx, "new.target", {"target"});
    if (uses.arguments_object)
      store_named(cx, "arguments",
                  {c_call("silt_arguments_object",
                          {"count, arguments", frame.is_strict ? "0" : own_closure(cx).text})});
    if (ties) store_named(cx, tied_name(cx), load_named(cx, "arguments"));
    emit();
  });
}

void bind_parameters(Context& cx, ast::Function node) {
  uint32_t position = 0;
  for (Node param : value_params(node)) {
    if (const auto property = param.try_as<ast::TSParameterProperty>()) {
      if (!property.decorators().empty())
        refuse(cx, param, "decorators of parameters are not supported", "call the function yourself");
      param = property.parameter();
    }
    const auto rest = param.try_as<ast::RestElement>();
    const std::string given =
        c_call(rest ? "silt_rest" : "silt_argument", {"count, arguments", std::to_string(position)});
    bind(
        cx, rest ? rest.argument() : param,
        [&] { return param.is<ast::Identifier>() ? Operand{given} : evaluate(cx, given); }, true);
    if (cx.scopes.back().named.contains(tied_name(cx)))
      cx.variables.at({cx.module, cx.semantic().symbol_of(param)}).argument = position;
    ++position;
  }
}

void define_function(Context& cx, ast::Function node, Frame home) {
  const Frame* outer = cx.frame;
  if (node.is<ast::ArrowFunctionExpression>())
    home = {.is_derived = outer->is_derived,
            .klass = outer->klass,
            .home = outer->home,
            .is_static = outer->is_static};
  Frame frame = std::move(home);
  frame.node = node;
  frame.uses = uses_of(*cx.module, node);
  frame.is_strict = is_strict(cx, node);
  frame.is_async = node.is_async();
  frame.is_generator = node.is_generator();
  // What cold code calls on the spot is cold too.
  const auto caller = cx.semantic().parent(node).try_as<ast::CallExpression>();
  frame.is_cold =
      outer != nullptr && outer->is_cold && caller && caller.callee() == node && !frame.uses.loops;
  write_function(cx, function_name(cx, *cx.module, node), std::move(frame),
                 [&] { with_function_scope(cx, node, [&] { function_body(cx, node); }); });
}

Operand closure(Context& cx, ast::Function node, const std::string& name, Frame home) {
  define_function(cx, node, std::move(home));
  return make_closure(
      cx, code_row(cx, function_name(cx, *cx.module, node), node.name() ? identifier_name(node.name()) : name,
                   arity_of(cx, node), kind_of(cx, node)));
}

Operand synthetic_closure(Context& cx, std::string_view name, Frame frame, const Emit& body) {
  const std::string function = cx.out.unique("fn_" + std::string(name));
  write_function(cx, function, std::move(frame), body);
  return make_closure(cx, code_row(cx, function, "", 0, "SILT_METHOD"));
}

const std::string& reach_function(Context& cx, const Module& module, ast::Function node) {
  const Override rare(cx.is_rare, cx.is_rare || is_marked_rare(node));
  if (cx.reached.insert({&module, node.id()}).second)
    schedule(cx, module, [&cx, node] { define_function(cx, node); });
  return function_name(cx, module, node);
}

}  // namespace silt::native::general
