// Functions, and the prelude's declarations of C functions.
#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

Node annotated_type(Node annotation) {
  return annotation ? annotation.as<ast::TSTypeAnnotation>().type() : annotation;
}

Foreign::Param foreign_param(std::string_view type) {
  if (type == "int") return Foreign::Param::Integer;
  if (type == "number") return Foreign::Param::Number;
  if (type == "boolean") return Foreign::Param::Boolean;
  if (type == "listed") return Foreign::Param::Listed;
  if (type == "shown") return Foreign::Param::Shown;
  return type == "string" ? Foreign::Param::String : Foreign::Param::Value;
}

bool read_foreign_result(Node type, Foreign& foreign) {
  using enum Foreign::Result;
  static const std::map<std::string_view, Foreign::Result> kResults = {
      {"void", Void}, {"never", Never}, {"boolean", Boolean}, {"number", Number}, {"int", Int},
      {"uint", Uint}, {"size", Size},   {"char", Char},       {"string", String}, {"string[]", Strings}};
  if (const auto alternatives = type.try_as<ast::TSUnionType>())
    return std::ranges::all_of(alternatives.types(),
                               [&](Node one) { return read_foreign_result(one, foreign); });
  const std::string_view text = type.source();
  if (text == "undefined" || text == "null") {
    foreign.alternatives |= text == "null" ? kNull : kUndefined;
    return true;
  }
  const auto found = kResults.find(text);
  if (found != kResults.end()) foreign.result = found->second;
  return found != kResults.end();
}

// Methods of arrays and strings can be borrowed for other values, as in `Array.prototype.slice.call("abc")`.
void convert_receiver(Context& cx, ast::Function node) {
  static const std::set<std::string_view> kChangers = {"copyWithin", "fill", "pop",    "push",   "reverse",
                                                       "shift",      "sort", "splice", "unshift"};
  Function& function = *cx.frame->function;
  const bool is_text = function.owner == "String";
  if ((!is_text && function.owner != "Array" && function.owner != "__List") ||
      function.name.starts_with("__") || cx.module->semantic.parent(node).as<ast::Member>().is_static())
    return;
  const Kinds own = is_text ? kString : kArray | kTypedArray;
  const bool changes = kChangers.contains(function.name.substr(0, function.name.find('$')));
  const std::string_view conversion = is_text ? "__asText" : changes ? "__notAList" : "__asList";
  const Var given = load_this(cx, node.body());
  cx.frame->self = choose(
      cx, test(cx, given, own), [&] { return narrow(cx, given, own); },
      [&] { return call_library(cx, conversion, {narrow(cx, given, ~own)}); });
}

// What flow analysis has found, and what is plain to see, which saves it a round.
bool is_given_properties(const Context& cx, ast::Function node) {
  if (cx.module->is_prelude) return false;
  if (cx.extensions.functions.contains({cx.module, node.span()})) return true;
  const Semantic& semantic = cx.module->semantic;
  const auto declarator = semantic.parent(node).try_as<ast::VariableDeclarator>();
  const Node name = declarator ? declarator.target() : node.name();
  if (!name.is<ast::Identifier>()) return false;
  return std::ranges::any_of(semantic.references(semantic.symbol_of(name)), [&](NodeId use) {
    const Node user = semantic.parent(use);
    if (const auto made = user.try_as<ast::NewExpression>()) return made.callee().id() == use;
    const auto access = user.try_as<ast::MemberExpression>();
    if (!access || access.object().id() != use) return false;
    const auto assignment = semantic.parent(access).try_as<ast::AssignmentExpression>();
    return access.property().source() == "prototype" || (assignment && assignment.left() == access);
  });
}

bool has_properties(Context& cx, ast::Function node) {
  const auto [entry, is_new] = cx.known.has_properties.try_emplace({cx.module, node.id()});
  if (is_new) entry->second = is_given_properties(cx, node);
  return entry->second;
}

}  // namespace

Function* function_of(Context& cx, const Module& module, Node node) {
  Function*& function = cx.known.functions[{&module, node.id()}];
  if (function == nullptr) {
    function = &cx.program.functions.emplace_back();
    function->place = {&module, node.span()};
    function->is_library = module.is_prelude;
  }
  return function;
}

void with_frame(Context& cx, Function* function, Node node, const Emit& emit) {
  Frame frame = {.function = function, .node = node, .out = &function->body};
  // Methods and constructors are no closures. Only a repeated class has an environment, found through `this`.
  const auto method = cx.module->semantic.parent(node).try_as<ast::MethodDefinition>();
  const Node owner = node.is<ast::Class>() ? node : method ? enclosing_class(cx, node) : Node();
  const Class* klass = owner ? class_of(cx, *cx.module, owner) : nullptr;
  function->is_method = klass != nullptr;
  if (cx.module->is_commonjs && klass == nullptr)
    function->is_sloppy =
        !cx.module->semantic[node.is<ast::Program>() ? ScopeId{1} : cx.module->semantic.scope_of(node)]
             .strict;
  if (cx.frame != nullptr && (klass == nullptr || klass->is_repeated) && captures(cx).needs_environment(node))
    for (const Environment& environment : cx.frame->environments)
      frame.environments.push_back({environment.owner});
  const Override current(cx.frame, &frame);
  const Override span(cx.span, node.span());
  function->result = variable(cx, "result");
  function->thrown = variable(cx, "thrown");
  if (!frame.environments.empty() && klass != nullptr) {
    function->receiver = variable(cx, "this");
    const Var holder = method && method.is_static() ? function->receiver
                                                    : get(cx, function->receiver, cx.program.class_link);
    frame.outer = get(cx, holder, scope_link(cx, *klass));
  } else if (!frame.environments.empty()) {
    function->self = variable(cx, "closure");
    frame.outer = value(cx, {.op = Op::Get,
                             .dst = variable(cx, "outer"),
                             .args = {function->self},
                             .name = cx.program.environment});
  }
  with_environment(cx, node, [&] {
    if (captures(cx).this_is_captured(node)) {
      if (function->receiver == 0) function->receiver = variable(cx, "this");
      set(cx, innermost_environment(cx), slot_name(cx, {}), function->receiver);
    }
    emit();
    append(cx, {.op = Op::Return, .args = {constant(cx, kUndefined)}});
  });
}

void bind_params(Context& cx, ast::Function node) {
  Function& function = *cx.frame->function;
  // A function that uses `arguments` takes all as one array.
  if (node && captures(cx).uses_arguments(cx.frame->node)) {
    function.rest = variable(cx, "rest");
    cx.frame->arguments =
        value(cx, {.op = Op::Rest, .dst = variable(cx, "arguments"), .args = {function.rest}});
  }
  double position = -1;
  for (Node param : value_params(node)) {
    const Override span(cx.span, param.span());
    ++position;
    if (const auto property = param.try_as<ast::TSParameterProperty>()) {
      if (!property.decorators().empty())
        unsupported(cx, param, "decorators are", "call the function yourself");
      param = property.parameter();
    }
    const auto rest = param.try_as<ast::RestElement>();
    if (cx.frame->arguments != 0 && rest) {
      bind(cx, rest.argument(), call_library(cx, "__restOf", {cx.frame->arguments, number(cx, position)}),
           true);
    } else if (cx.frame->arguments != 0) {
      const SymbolId symbol = cx.module->semantic.symbol_of(param);
      if (function.is_sloppy && symbol && cx.module->semantic[symbol].reassigned)
        unsupported(cx, param, "changing a parameter that `arguments` shows is", "add \"use strict\"");
      bind(cx, param, value(cx, {.op = Op::GetIndex, .args = {cx.frame->arguments, number(cx, position)}}),
           true);
    } else if (rest) {
      function.rest = variable(cx, "rest");
      bind(cx, rest.argument(), value(cx, {.op = Op::Rest, .args = {function.rest}}), true);
    } else {
      function.params.push_back(
          variable(cx, param.is<ast::Identifier>() ? param.as<ast::Identifier>().name() : ""));
      bind(cx, param, function.params.back(), true);
    }
  }
}

void lower_function(Context& cx, ast::Function node, std::string_view name) {
  Function* function = function_of(cx, *cx.module, node);
  function->name = node.name() ? node.name().as<ast::Identifier>().name() : name;
  for (const Node param : value_params(node)) {
    if (param.is<ast::AssignmentPattern, ast::RestElement>()) break;
    ++function->arity;
  }
  function->is_generic |= static_cast<bool>(node.type_parameters());
  with_frame(cx, function, node, [&] {
    cx.frame->accumulates = cx.module->semantic.parent(node).is<ast::CallExpression>();
    cx.frame->is_async = node.is_async();
    if (node.is_async() || node.is_generator())
      cx.frame->coroutine = function->params.emplace_back(variable(cx, "coroutine"));
    if (node.is<ast::FunctionExpression>() && node.name()) {
      if (function->self == 0 && needs_identity(cx, node)) function->self = variable(cx, "closure");
      store_variable(cx, node.name(), function->self != 0 ? function->self : function_ref(cx, function),
                     true);
    }
    if (cx.module->is_prelude && function->is_method) convert_receiver(cx, node);
    bind_params(cx, node);
    if (node.is_generator()) suspend_generator(cx);
    if (!node.body().is<ast::BlockStatement>()) return lower_return(cx, expression(cx, node.body()));
    hoist_vars(cx, node.body());
    statements(cx, node.body().as<ast::Block>().body());
  });
  if (node.is_generator()) {
    make_resumable(cx, *function, node.is_async() ? "__startAsyncGenerator" : "__startGenerator");
  } else if (node.is_async()) {
    make_resumable(cx, *function, "__startTask");
  }
}

// Whether the function must be an object even if it captures nothing.
bool needs_identity(Context& cx, ast::Function node) {
  return !cx.module->is_prelude && (has_properties(cx, node) || !captures(cx).runs_once(node));
}

Var closure(Context& cx, Node node, std::string_view name) {
  const auto written = node.as<ast::Function>();
  lower_function(cx, written, name);
  const Function* function = function_of(cx, *cx.module, node);
  if (function->self == 0 && !needs_identity(cx, written)) return function_ref(cx, function);
  const Var environment = captures(cx).needs_environment(node) ? innermost_environment(cx) : 0;
  const Var made = value(
      cx,
      {.op = Op::NewClosure, .args = {environment}, .function = function, .keys = {cx.program.environment}});
  const auto property = cx.module->semantic.parent(node).try_as<ast::Property>();
  const bool constructs = !node.is<ast::ArrowFunctionExpression>() && !written.is_async() &&
                          !(property && property.role() == MemberRole::Method);
  if (constructs && has_properties(cx, written))
    set(cx, made, cx.program.prototype, call_library(cx, "__prototypeFor", {made}));
  return made;
}

const Foreign* foreign_of(Context& cx, ast::Function node) {
  const Foreign*& known = cx.known.foreigns[{cx.module, node.id()}];
  if (known != nullptr) return known;
  Foreign& foreign = cx.program.foreigns.emplace_back();
  foreign.name = node.name().as<ast::Identifier>().name();
  if (foreign.name.starts_with("__c_")) foreign.name.erase(0, 4);
  for (const Node param : node.params())
    foreign.params.push_back(
        foreign_param(annotated_type(param.as<ast::Identifier>().type_annotation()).source()));
  if (!read_foreign_result(annotated_type(node.return_type()), foreign))
    refuse(cx, node, "a C function cannot return this type", "");
  return known = &foreign;
}

}  // namespace silt::native::lowering
