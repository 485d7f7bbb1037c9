// Modules, functions and the prelude's declarations of C functions.

#include "native/lower/lower.h"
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

std::vector<Node> value_params(ast::Function function) {
  std::vector<Node> params;
  if (!function) return params;
  for (const Node param : function.params())
    if (!param.is<ast::Identifier>() || param.as<ast::Identifier>().name() != "this") params.push_back(param);
  return params;
}

std::vector<Problem> lower(const Modules& modules, Program& program) {
  return Lowerer(modules, program).run();
}

std::vector<Problem> Lowerer::run() {
  for (const Module* module : modules_.ordered())
    if (const Node node = captures(*module).too_deep())
      return {
          {{module, node.span()},
           "code nested more than " + std::to_string(Captures::kMaxNesting) + " levels deep is not supported",
           "split it into several statements or functions"}};
  module_ = modules_.ordered().back();
  Function* main = function_of(*module_, module_->tree.root());
  main->name = "main";
  program_.main = main;
  with_frame(main, module_->tree.root(), [&] {
    lower_module(modules_.prelude());
    for (const Module* module : modules_.ordered()) lower_module(*module);
  });
  if (const Binding binding = modules_.find_global("__makeError"))
    program_.make_error = function_of(modules_.prelude(), declaration_of(binding));
  return std::move(problems_);
}

void Lowerer::lower_module(const Module& module) {
  const Override current(module_, &module);
  frame_->node = module.tree.root();
  hoist_vars(frame_->node);
  statements(frame_->node.as<ast::Program>().body());
}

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
  // Methods and constructors are no closures, so they reach no environment.
  const bool is_method = node.is<ast::Class>() || module_->semantic.parent(node).is<ast::MethodDefinition>();
  if (frame_ != nullptr && !is_method && captures().needs_environment(node))
    for (const Environment& environment : frame_->environments)
      frame.environments.push_back({environment.owner});
  const Override current(frame_, &frame);
  const Override span(span_, node.span());
  function->result = variable("result");
  function->thrown = variable("thrown");
  if (!frame.environments.empty()) {
    function->self = variable("closure");
    frame.outer = value(
        {.op = Op::Get, .dst = variable("outer"), .args = {function->self}, .name = program_.environment});
  }
  with_environment(node, [&] {
    if (captures().this_is_captured(node)) {
      function->receiver = variable("this");
      append({.op = Op::Set, .args = {innermost_environment(), function->receiver}, .name = slot_name({})});
    }
    emit();
    append({.op = Op::Return, .args = {constant(kUndefined)}});
  });
}

void Lowerer::bind_params(ast::Function node) {
  Function& function = *frame_->function;
  for (Node param : value_params(node)) {
    const Override span(span_, param.span());
    if (const auto property = param.try_as<ast::TSParameterProperty>()) {
      if (!property.decorators().empty()) unsupported(param, "decorators are", "call the function yourself");
      param = property.parameter();
    }
    if (const auto rest = param.try_as<ast::RestElement>()) {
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
  if (node.is_async())
    unsupported(node, "async functions are", "use the synchronous calls, such as readFileSync");
  if (node.is_generator()) unsupported(node, "generators are", "return an array, or take a callback");
  Function* function = function_of(*module_, node);
  function->name = node.name() ? node.name().as<ast::Identifier>().name() : name;
  if (node.is_async() || node.is_generator()) return;
  for (const Node param : value_params(node)) {
    if (param.is<ast::AssignmentPattern, ast::RestElement>()) break;
    ++function->arity;
  }
  function->is_generic |= static_cast<bool>(node.type_parameters());
  with_frame(function, node, [&] {
    frame_->accumulates = module_->semantic.parent(node).is<ast::CallExpression>();
    if (node.is<ast::FunctionExpression>() && node.name())
      store_variable(node.name(), function->self != 0 ? function->self : function_ref(function), true);
    bind_params(node);
    if (!node.body().is<ast::BlockStatement>()) return lower_return(expression(node.body()));
    hoist_vars(node.body());
    statements(node.body().as<ast::Block>().body());
  });
}

Var Lowerer::closure(Node node, std::string_view name) {
  lower_function(node.as<ast::Function>(), name);
  const Function* function = function_of(*module_, node);
  if (function->self == 0) return function_ref(function);
  return value({.op = Op::NewClosure, .args = {innermost_environment()}, .function = function});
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
