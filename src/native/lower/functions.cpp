// Functions, and the prelude's declarations of C functions.
#include "native/lower/lowerer.h"

namespace silt::native {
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

}  // namespace

Function* Lowerer::function_of(const Module& module, Node node) {
  Function*& function = functions_[{&module, node.id()}];
  if (function == nullptr) {
    function = &program_.functions.emplace_back();
    function->place = {&module, node.span()};
    function->is_library = module.is_prelude;
  }
  return function;
}

void Lowerer::with_frame(Function* function, Node node, const Emit& emit) {
  Frame frame = {.function = function, .node = node, .out = &function->body};
  // Methods and constructors are no closures. Only a repeated class has an environment, found through `this`.
  const auto method = module_->semantic.parent(node).try_as<ast::MethodDefinition>();
  const Node owner = node.is<ast::Class>() ? node : method ? enclosing_class(node) : Node();
  const Class* klass = owner ? class_of(*module_, owner) : nullptr;
  function->is_method = klass != nullptr;
  if (frame_ != nullptr && (klass == nullptr || klass->is_repeated) && captures().needs_environment(node))
    for (const Environment& environment : frame_->environments)
      frame.environments.push_back({environment.owner});
  const Override current(frame_, &frame);
  const Override span(span_, node.span());
  function->result = variable("result");
  function->thrown = variable("thrown");
  if (!frame.environments.empty() && klass != nullptr) {
    function->receiver = variable("this");
    const Var holder =
        method && method.is_static() ? function->receiver : get(function->receiver, program_.class_link);
    frame.outer = get(holder, scope_link(*klass));
  } else if (!frame.environments.empty()) {
    function->self = variable("closure");
    frame.outer = value(
        {.op = Op::Get, .dst = variable("outer"), .args = {function->self}, .name = program_.environment});
  }
  with_environment(node, [&] {
    if (captures().this_is_captured(node)) {
      if (function->receiver == 0) function->receiver = variable("this");
      set(innermost_environment(), slot_name({}), function->receiver);
    }
    emit();
    append({.op = Op::Return, .args = {constant(kUndefined)}});
  });
}

void Lowerer::bind_params(ast::Function node) {
  Function& function = *frame_->function;
  // A function that uses `arguments` takes all as one array.
  if (node && captures().uses_arguments(frame_->node)) {
    function.rest = variable("rest");
    frame_->arguments = value({.op = Op::Rest, .dst = variable("arguments"), .args = {function.rest}});
  }
  double position = -1;
  for (Node param : value_params(node)) {
    const Override span(span_, param.span());
    ++position;
    if (const auto property = param.try_as<ast::TSParameterProperty>()) {
      if (!property.decorators().empty()) unsupported(param, "decorators are", "call the function yourself");
      param = property.parameter();
    }
    const auto rest = param.try_as<ast::RestElement>();
    if (frame_->arguments != 0 && rest) {
      bind(rest.argument(), call_library("__restOf", {frame_->arguments, number(position)}), true);
    } else if (frame_->arguments != 0) {
      bind(param, value({.op = Op::GetIndex, .args = {frame_->arguments, number(position)}}), true);
    } else if (rest) {
      function.rest = variable("rest");
      bind(rest.argument(), value({.op = Op::Rest, .args = {function.rest}}), true);
    } else {
      function.params.push_back(
          variable(param.is<ast::Identifier>() ? param.as<ast::Identifier>().name() : ""));
      bind(param, function.params.back(), true);
    }
  }
}

void Lowerer::lower_function(ast::Function node, std::string_view name) {
  Function* function = function_of(*module_, node);
  function->name = node.name() ? node.name().as<ast::Identifier>().name() : name;
  for (const Node param : value_params(node)) {
    if (param.is<ast::AssignmentPattern, ast::RestElement>()) break;
    ++function->arity;
  }
  function->is_generic |= static_cast<bool>(node.type_parameters());
  with_frame(function, node, [&] {
    frame_->accumulates = module_->semantic.parent(node).is<ast::CallExpression>();
    frame_->is_async = node.is_async();
    if (node.is_async() || node.is_generator())
      frame_->coroutine = function->params.emplace_back(variable("coroutine"));
    if (node.is<ast::FunctionExpression>() && node.name()) {
      if (function->self == 0 && needs_identity(node)) function->self = variable("closure");
      store_variable(node.name(), function->self != 0 ? function->self : function_ref(function), true);
    }
    if (module_->is_prelude && function->is_method) convert_receiver(node);
    bind_params(node);
    if (node.is_generator()) suspend_generator();
    if (!node.body().is<ast::BlockStatement>()) return lower_return(expression(node.body()));
    hoist_vars(node.body());
    statements(node.body().as<ast::Block>().body());
  });
  if (node.is_generator()) {
    make_resumable(*function, node.is_async() ? "__startAsyncGenerator" : "__startGenerator");
  } else if (node.is_async()) {
    make_resumable(*function, "__startTask");
  }
}

// Methods of arrays and strings can be borrowed for other values, as in `Array.prototype.slice.call("abc")`.
void Lowerer::convert_receiver(ast::Function node) {
  static const std::set<std::string_view> kChangers = {"copyWithin", "fill", "pop",    "push",   "reverse",
                                                       "shift",      "sort", "splice", "unshift"};
  Function& function = *frame_->function;
  const bool is_text = function.owner == "String";
  if ((!is_text && function.owner != "Array" && function.owner != "__List") ||
      function.name.starts_with("__") || module_->semantic.parent(node).as<ast::Member>().is_static())
    return;
  const Kinds own = is_text ? kString : kArray | kTypedArray;
  const bool changes = kChangers.contains(function.name.substr(0, function.name.find('$')));
  const std::string_view conversion = is_text ? "__asText" : changes ? "__notAList" : "__asList";
  const Var given = load_this(node.body());
  frame_->self = choose(
      test(given, own), [&] { return narrow(given, own); },
      [&] { return call_library(conversion, {narrow(given, ~own)}); });
}

// What flow analysis has found, and what is plain to see, which saves it a round.
bool Lowerer::has_properties(ast::Function node) const {
  if (module_->is_prelude) return false;
  if (extensions_.functions.contains({module_, node.span()})) return true;
  const Semantic& semantic = module_->semantic;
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

// Whether the function must be an object even if it captures nothing.
bool Lowerer::needs_identity(ast::Function node) {
  return !module_->is_prelude && (has_properties(node) || !captures().runs_once(node));
}

Var Lowerer::closure(Node node, std::string_view name) {
  const auto written = node.as<ast::Function>();
  lower_function(written, name);
  const Function* function = function_of(*module_, node);
  if (function->self == 0 && !needs_identity(written)) return function_ref(function);
  const Var environment = captures().needs_environment(node) ? innermost_environment() : 0;
  const Var made = value(
      {.op = Op::NewClosure, .args = {environment}, .function = function, .keys = {program_.environment}});
  const auto property = module_->semantic.parent(node).try_as<ast::Property>();
  const bool constructs = !node.is<ast::ArrowFunctionExpression>() && !written.is_async() &&
                          !(property && property.role() == MemberRole::Method);
  if (constructs && has_properties(written))
    set(made, program_.prototype, call_library("__prototypeFor", {made}));
  return made;
}

const Foreign* Lowerer::foreign_of(ast::Function node) {
  const Foreign*& known = foreigns_[{module_, node.id()}];
  if (known != nullptr) return known;
  Foreign& foreign = program_.foreigns.emplace_back();
  foreign.name = node.name().as<ast::Identifier>().name();
  if (foreign.name.starts_with("__c_")) foreign.name.erase(0, 4);
  for (const Node param : node.params())
    foreign.params.push_back(
        foreign_param(annotated_type(param.as<ast::Identifier>().type_annotation()).source()));
  if (!read_foreign_result(annotated_type(node.return_type()), foreign))
    refuse(node, "a C function cannot return this type", "");
  return known = &foreign;
}

}  // namespace silt::native
