// Calls and `new`.

#include <algorithm>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// More arguments than this go in an array, so that frames stay small.
constexpr size_t kMostPassed = 32;

bool needs_array(NodeList arguments) {
  return arguments.size() > kMostPassed ||
         std::ranges::any_of(arguments, [](Node argument) { return argument.is<ast::SpreadElement>(); });
}

std::vector<Operand> evaluate_all(Context& cx, NodeList arguments) {
  std::vector<Operand> values;
  for (const Node argument : arguments) values.push_back(expression(cx, argument));
  return values;
}

Operand finish_call(Context& cx, Node node, const Operand& callee, const Operand& receiver,
                    const std::string& arguments) {
  if (node) note_site(cx, node);
  return evaluate(cx, c_call("SILT_CALL", {boxed(callee), boxed(receiver), arguments}));
}

// The function that a binding is for good; otherwise the absent node.
Node known_function(Context& cx, const Binding& binding, Node use) {
  // A program can replace the library's functions, through `globalThis`.
  if (!binding.symbol || !binding.member.empty() || binding.module->is_prelude != cx.in_library()) return {};
  const Semantic& semantic = binding.module->semantic;
  const Symbol& symbol = semantic[binding.symbol];
  if (symbol.reassigned || semantic.declarations(binding.symbol).size() != 1) return {};
  const Node declaration = semantic.parent(symbol.declaration);
  if (const auto declarator = declaration.try_as<ast::VariableDeclarator>()) {
    const bool is_set = symbol.kinds.has(DeclarationKind::Const) ||
                        cx.readiness.is_ready(*cx.module, use, *binding.module, binding.symbol);
    return is_set && declarator.init().is<ast::Function>() ? declarator.init() : Node();
  }
  const bool is_hoisted = declaration.is<ast::FunctionDeclaration>() &&
                          symbol.kinds.has(DeclarationKind::Function) &&
                          semantic.scope_of(declaration) == symbol.scope;
  return is_hoisted ? declaration : Node();
}

std::optional<Operand> call_directly(Context& cx, ast::CallExpression node, const Binding& binding) {
  const Node known = known_function(cx, binding, unwrap(node.callee()));
  if (!known) return std::nullopt;
  const auto function = known.as<ast::Function>();
  if (const auto list = node.arguments()[2].try_as<ast::ArrayExpression>();
      list && cx.in_library() && node.callee().source() == "silt_apply") {
    const Operand callee = expression(cx, node.arguments()[0]);
    const Operand receiver = expression(cx, node.arguments()[1]);
    return finish_call(cx, {}, callee, receiver, pass_arguments(cx, list.elements()));
  }
  if (!function.body())
    return cx.in_library() ? std::optional(call_foreign(cx, function, node.arguments())) : std::nullopt;
  const Module& home = *binding.module;
  if (formula_called_by(cx, node)) {
    const bool exists = function.is<ast::FunctionDeclaration>() ||
                        cx.readiness.is_ready(*cx.module, unwrap(node.callee()), home, binding.symbol);
    if (!exists) load_binding(cx, binding, node.callee());
    return apply_formula(cx, home, function, evaluate_all(cx, node.arguments()));
  }
  const bool needs_no_closure = function.is<ast::FunctionDeclaration>() && is_global(home, binding.symbol) &&
                                !function.is_generator() &&
                                home.semantic[home.semantic.scope_of(function.body())].strict;
  const std::string self = needs_no_closure ? "0" : load_binding(cx, binding, node.callee()).text;
  const std::string& name =
      needs_no_closure ? reach_function(cx, home, function) : function_name(cx, home, function);
  return evaluate(cx, c_call(name, {self, "SILT_UNDEFINED", pass_arguments(cx, node.arguments()), "0"}));
}

bool is_library_function(Context& cx, ast::MemberExpression callee, std::string_view owner) {
  return callee.object().source() == owner && !cx.facts.replaceable.contains(callee.property().source()) &&
         static_binding(cx, callee.object()).module == &cx.modules.prelude();
}

// A function of Math that the program cannot have replaced is called in C.
std::optional<Operand> call_math(Context& cx, ast::CallExpression node, ast::MemberExpression callee) {
  static const std::map<std::pair<std::string_view, uint32_t>, std::string_view> kFunctions = {
      {{"abs", 1}, "fabs"},          {{"ceil", 1}, "ceil"},         {{"floor", 1}, "floor"},
      {{"sqrt", 1}, "sqrt"},         {{"trunc", 1}, "trunc"},       {{"round", 1}, "silt_math_round"},
      {{"max", 2}, "silt_math_max"}, {{"min", 2}, "silt_math_min"}, {{"imul", 2}, "silt_math_imul"}};
  const std::string_view name = callee.property().source();
  const auto found = kFunctions.find({name, node.arguments().size()});
  if (found == kFunctions.end() || !is_library_function(cx, callee, "Math")) return std::nullopt;
  std::vector<std::string> numbers;
  for (const Operand& value : evaluate_all(cx, node.arguments()))
    numbers.push_back(name == "imul" ? as_int32(cx, value) : as_double(cx, value));
  return evaluate(cx, c_call(found->second, numbers), name == "imul" ? Form::Integer : Form::Number);
}

// The same for those of other classes that parsers call for each character or value.
std::optional<Operand> call_static(Context& cx, ast::CallExpression node, ast::MemberExpression callee) {
  const std::string_view name = callee.property().source();
  const auto argument = [&] { return expression(cx, node.arguments().front()); };
  if (node.arguments().size() == 1 && name == "fromCharCode" && is_library_function(cx, callee, "String"))
    return evaluate(cx, c_call("silt_char", {as_int32(cx, argument())}), Form::String);
  if (node.arguments().size() == 1 && name == "isArray" && is_library_function(cx, callee, "Array"))
    return evaluate(cx, c_call("silt_is_array", {boxed(argument())}), Form::Boolean);
  return call_math(cx, node, callee);
}

// The usual case of the hottest methods, if the program cannot have replaced them.
std::optional<Operand> call_inlined(Context& cx, ast::CallExpression node, const Reference& method) {
  const bool is_push = method.key.name == "push";
  if ((!is_push && method.key.name != "charCodeAt") || node.arguments().size() != 1 || method.start ||
      cx.facts.replaceable.contains(*method.key.name))
    return std::nullopt;
  const std::string object = boxed(*method.object);
  const std::string is_usual = c_call(is_push ? "silt_has_items" : "silt_is_string", {object});
  const Operand callee = choose(
      cx, is_usual, [] { return Operand{"SILT_HOLE"}; }, [&] { return load(cx, method); });
  const Operand argument = expression(cx, node.arguments().front());
  const std::string given = is_push ? boxed(argument) : as_index(argument);
  const std::string fits =
      is_push ? c_call("silt_can_push", {object}) : c_call("silt_has_unit_at", {object, given});
  return choose(
      cx, fits,
      [&] {
        return evaluate(cx, c_call(is_push ? "silt_push" : "silt_char_code_at", {object, given}));
      },
      [&] {
        note_site(cx, node);
        return evaluate(
            cx, c_call("silt_call_deferred", {callee.text, object, method.key.value.text, boxed(argument)}));
      });
}

Operand call_member(Context& cx, ast::CallExpression node, ast::MemberExpression callee) {
  const bool is_simple = !callee.computed() && !node.in_chain() && !needs_array(node.arguments());
  if (std::optional<Operand> result = is_simple ? call_static(cx, node, callee) : std::nullopt)
    return *result;
  if (!callee.computed())
    check_library_member(cx, static_binding(cx, callee.object()), callee.property().source(), callee);
  // `(a?.b)()` ends its chain, and keeps its receiver.
  const Slot receiver = callee.in_chain() && !node.in_chain() ? new_slot(cx, "receiver") : Slot{};
  if (!receiver.text.empty()) {
    write(cx, receiver, {});
    const Operand function = with_chain(cx, callee, {}, [&] {
      const Reference method = reference(cx, callee);
      write(cx, receiver, *method.object);
      return load(cx, method);
    });
    return finish_call(cx, node, function, read(receiver), pass_arguments(cx, node.arguments()));
  }
  const Reference method = reference(cx, callee);
  if (std::optional<Operand> result = is_simple ? call_inlined(cx, node, method) : std::nullopt)
    return *result;
  const Operand function = load(cx, method);
  if (node.optional()) skip_if_nullish(cx, function);
  return finish_call(cx, callee.property(), function, *method.object, pass_arguments(cx, node.arguments()));
}

}  // namespace

std::string pass_arguments(Context& cx, NodeList arguments) {
  if (!needs_array(arguments)) return pass(cx, evaluate_all(cx, arguments));
  return c_call("SILT_ITEMS_OF", {array_of(cx, arguments).text});
}

Operand call(Context& cx, ast::CallExpression node) {
  const Node callee = unwrap(node.callee());
  if (callee.is<ast::Super>()) return super_call(cx, node);
  if (is_require(*cx.module, callee) && node.arguments().front().is<ast::StringLiteral>())
    return require(cx, node);
  if (cx.in_library() && callee.source() == "String" && node.arguments().size() == 1)
    return concatenate(cx, {expression(cx, node.arguments().front())});
  const Binding binding = static_binding(cx, callee);
  if (std::optional<Operand> result = call_directly(cx, node, binding)) return *result;
  if (callee.is<ast::MemberExpression>() && !binding)
    return call_member(cx, node, callee.as<ast::MemberExpression>());
  const Operand function = link(cx, node.callee());
  if (node.optional()) skip_if_nullish(cx, function);
  return finish_call(cx, node, function, {}, pass_arguments(cx, node.arguments()));
}

Node formula_called_by(Context& cx, ast::CallExpression node) {
  const Node callee = unwrap(node.callee());
  const Binding binding = static_binding(cx, callee);
  const Node known = known_function(cx, binding, callee);
  const bool has_body = known && known.as<ast::Function>().body();
  return has_body && !needs_array(node.arguments()) && is_formula(*binding.module, known.as<ast::Function>())
             ? known
             : Node();
}

Operand call_method(Context& cx, const Operand& object, std::string_view name,
                    const std::vector<Operand>& arguments) {
  spell(cx, name);
  const std::string key = cx.out.secret(std::string(name), "SILT_HIDDEN");
  const Operand method = evaluate(cx, c_call("SILT_GET", {object.text, key, cx.out.new_cache(), "0"}));
  return finish_call(cx, {}, method, object, pass(cx, arguments));
}

Operand construct(Context& cx, ast::NewExpression node) {
  const std::string callee = boxed(expression(cx, node.callee()));
  const std::string arguments = pass_arguments(cx, node.arguments());
  note_site(cx, node);
  return evaluate(cx, c_call("silt_instantiate", {callee, arguments, cx.out.new_cache()}));
}

Operand tagged_template(Context& cx, ast::TaggedTemplateExpression node) {
  const Node tag = unwrap(node.tag());
  const Reference method = static_binding(cx, tag) ? Reference{tag} : reference(cx, tag);
  const Operand function = load(cx, method);
  const NodeList parts = node.quasi().as<ast::TemplateLiteral>().parts();
  const std::string texts = made_once(cx, *cx.module, cx.out.new_global("template"), [&cx, parts] {
    std::vector<Operand> both;
    for (const Node part : parts) {
      if (!part.is<ast::TemplateElement>()) continue;
      both.push_back(has_bad_escape(part.source()) ? Operand{} : text(cx, cook(part.source())));
      both.push_back(text(cx, raw_value(part.source())));
    }
    return call_library(cx, "__template", both);
  });
  std::vector<Operand> arguments = {evaluate(cx, texts)};
  for (const Node part : parts)
    if (!part.is<ast::TemplateElement>()) arguments.push_back(expression(cx, part));
  return finish_call(cx, node, function, method.object.value_or(Operand{}), pass(cx, arguments));
}

}  // namespace silt::native::general
