// Where each variable lives: in its C function, in an environment if a closure captures it, or in a global if
// it is at the top of a module.

#include <algorithm>
#include <cmath>
#include <span>

#include "native/general/context.h"
#include "native/literals.h"

namespace silt::native::general {
namespace {

// A constant with a longer string is loaded, so that its uses do not each read the text again.
constexpr size_t kLongestRepeatedLiteral = 64;

const std::vector<SymbolId>& symbols_in(Context& cx, Node node) {
  auto& symbols = cx.linked[cx.module].symbols;
  const Semantic& semantic = cx.semantic();
  if (symbols.empty()) {
    for (SymbolId id = {1}; id.index < semantic.symbol_count(); ++id.index) {
      const bool is_local = semantic[id].meanings.has(Meaning::Value) && !is_global(*cx.module, id);
      symbols[is_local ? semantic[semantic[id].scope].node : NodeId{}].push_back(id);
    }
  }
  static const std::vector<SymbolId> kNone;
  const auto found = node ? symbols.find(node.id()) : symbols.end();
  return found == symbols.end() ? kNone : found->second;
}

// `var`, and a function that is not set when its scope is entered.
bool starts_undefined(const Module& module, const Symbol& symbol) {
  if (symbol.kinds.has(DeclarationKind::Parameter)) return false;
  const Node declaration = module.semantic.parent(symbol.declaration);
  return symbol.kinds.has_any({DeclarationKind::Var, DeclarationKind::Enum}) ||
         (declaration.is<ast::FunctionDeclaration>() &&
          module.semantic.scope_of(declaration) != symbol.scope);
}

Slot slot_of(const Context& cx, const Variable& variable) {
  if (variable.index == 0) return variable.slot;
  const size_t first = cx.frame->first_scope;
  std::string environment = variable.scope >= first ? cx.scopes[variable.scope].environment->text : "outer";
  for (size_t scope = variable.scope + 1; scope < first; ++scope)
    if (cx.scopes[scope].environment) environment = "((Value*)" + environment + ")[0]";
  return {"((Value*)" + environment + ")[" + std::to_string(variable.index) + "]", variable.slot.form};
}

Operand load_variable(Context& cx, const Variable& variable) {
  const Operand value = read(slot_of(cx, variable));
  return variable.changes ? evaluate(cx, value.text, value.form) : value;
}

const Variable& find_named(const Context& cx, std::string_view name) {
  for (auto scope = cx.scopes.rbegin(); scope != cx.scopes.rend(); ++scope)
    if (const auto found = scope->named.find(name); found != scope->named.end()) return found->second;
  throw std::logic_error("This is a bug in silt: no scope has " + std::string(name));
}

// The declaration of a function that a module or a namespace has from its start.
Node lasting_function(const Module& module, SymbolId symbol) {
  Node found = module.tree[NodeId{}];
  for (const NodeId name : module.semantic.declarations(symbol)) {
    const auto function = module.semantic.parent(name).try_as<ast::FunctionDeclaration>();
    if (function && function.body() && module.semantic.scope_of(function) == module.semantic[symbol].scope)
      found = function;
  }
  return found;
}

// Functions, and all values of the library, are made when they are first used.
std::string maker_of(Context& cx, const Module& module, SymbolId symbol) {
  const Node function = lasting_function(module, symbol);
  if (!function && !module.is_prelude) return {};
  std::string& maker = cx.makers[{&module, symbol}];
  if (!maker.empty()) return maker;
  const std::string& global = global_of(cx, module, symbol);
  maker = made_once(cx, module, global, [&cx, &module, symbol, function, &global]() -> Operand {
    const Node declaration = module.semantic.parent(module.semantic[symbol].declaration);
    if (declaration.is<ast::Class>() && !function)
      return library_class(cx, declaration.as<ast::Class>(), global);
    if (!function) {
      const Node initial = declaration.as<ast::VariableDeclarator>().init();
      return initial ? expression(cx, initial) : Operand{};
    }
    const auto written = function.as<ast::Function>();
    return make_closure(
        cx, code_row(cx, reach_function(cx, module, written), std::string(module.semantic[symbol].name),
                     arity_of(cx, written), kind_of(cx, written)));
  });
  return maker;
}

Operand checked(Context& cx, const Slot& slot, std::string_view name) {
  return read({evaluate(cx, c_call("silt_initialized", {slot.text, c_string(name)})).text, slot.form});
}

Operand load_global(Context& cx, const Module& module, SymbolId id, bool is_ready) {
  const Symbol& symbol = module.semantic[id];
  if (const std::string maker = maker_of(cx, module, id); !maker.empty()) return evaluate(cx, maker);
  const std::string& global = global_of(cx, module, id);
  if (!is_lexical(symbol)) return evaluate(cx, is_ready ? global : c_call("silt_or_undefined", {global}));
  const Form form = numeric_form(module, cx.facts.has_bigints, cx.tables, id);
  return is_ready ? read({evaluate(cx, global).text, form}) : checked(cx, {global, form}, symbol.name);
}

bool needs_check(const Context& cx, const Symbol& symbol, const Variable& variable, Node use) {
  return (is_lexical(symbol) && variable.scope < cx.frame->first_scope) ||
         may_be_early(*cx.module, symbol, use);
}

// A variable that never changes has the form of its one value, which may be narrower than could be foreseen.
void narrow(Context& cx, Variable& variable, std::string_view name, Form form) {
  if (variable.index == 0 && !cx.frame->is_coroutine() && variable.slot.form != form)
    variable.slot = new_slot(cx, name, form);
}

void declare_symbol(Context& cx, SymbolId id, std::vector<SymbolId>& undefined) {
  const Symbol& symbol = cx.semantic()[id];
  const auto references = cx.semantic().references(id);
  const bool has_early_use =
      !references.empty() && may_be_early(*cx.module, symbol, cx.module->tree[references.front()]);
  const Form form = numeric_form(*cx.module, cx.facts.has_bigints, cx.tables, id);
  Variable variable = {.scope = cx.scopes.size() - 1,
                       .changes = symbol.reassigned || has_early_use ||
                                  starts_undefined(*cx.module, symbol) ||
                                  cx.semantic().declarations(id).size() > 1};
  if (symbol.captured) {
    variable.index = cx.scopes.back().size++;
  } else {
    variable.slot = new_slot(cx, symbol.name, has_early_use ? Form::Value : form, variable.changes);
    if (has_early_use) write(cx, variable.slot, {"SILT_HOLE"});
  }
  variable.slot.form = form;
  if (form == Form::Value && starts_undefined(*cx.module, symbol)) undefined.push_back(id);
  cx.variables[{cx.module, id}] = std::move(variable);
}

// The environment of the innermost scope before `end` that has one.
std::string lasting_environment(Context& cx, size_t end) {
  while (end > 0 && !cx.scopes[end - 1].environment) --end;
  if (end == 0) return "NULL";
  if (end <= cx.frame->first_scope) return "(Value*)outer";
  const Scope& scope = cx.scopes[end - 1];
  if (!scope.room.empty()) {
    when(cx, c_infix(scope.environment->text, "==", "(Value)" + scope.room), [&] {
      const std::string outer = lasting_environment(cx, end - 1);
      write(cx, *scope.environment,
            {"(Value)" + c_call("silt_keep_environment", {scope.room, outer, std::to_string(scope.size)})});
    });
  }
  return "(Value*)" + scope.environment->text;
}

// Many closures are made only on a path that seldom runs, so a small environment starts on the stack.
void open_environment(Context& cx, Scope& scope) {
  constexpr size_t kLargestRoom = 12;
  constexpr ptrdiff_t kMostRooms = 4;
  Frame& frame = *cx.frame;
  const auto has_room = [](const Scope& outer) { return !outer.room.empty(); };
  const bool waits =
      !frame.is_cold && !frame.is_coroutine() && scope.size <= kLargestRoom &&
      std::ranges::count_if(std::span(cx.scopes).subspan(frame.first_scope), has_room) < kMostRooms;
  const std::string size = std::to_string(scope.size);
  if (waits) {
    scope.room = new_name(cx, "room");
    frame.declarations += "  Value " + scope.room + "[" + size + "];\n";
  }
  const std::string made = waits ? c_call("silt_empty_environment", {scope.room, size})
                                 : c_call("silt_new_environment", {innermost_environment(cx), size});
  scope.environment = new_slot(cx, "captured", Form::Value, true);
  write(cx, *scope.environment, {"(Value)" + made});
}

}  // namespace

void with_scope(Context& cx, Node node, const std::vector<Synthetic>& synthetics, const Emit& emit) {
  cx.scopes.push_back({.size = 1});
  std::vector<SymbolId> undefined;
  for (const SymbolId id : symbols_in(cx, node)) declare_symbol(cx, id, undefined);
  Scope& scope = cx.scopes.back();
  for (const Synthetic& synthetic : synthetics) {
    Variable& variable =
        scope.named[synthetic.name] = {.scope = cx.scopes.size() - 1, .changes = synthetic.changes};
    if (synthetic.is_captured) {
      variable.index = scope.size++;
    } else {
      variable.slot = new_slot(cx, synthetic.name, Form::Value, synthetic.changes);
    }
  }
  if (scope.size > 1) open_environment(cx, scope);
  for (const SymbolId id : undefined) write(cx, slot_of(cx, cx.variables.at({cx.module, id})), {});
  emit();
  cx.scopes.pop_back();
}

std::string innermost_environment(Context& cx) { return lasting_environment(cx, cx.scopes.size()); }

void renew_environment(Context& cx) {
  const Scope& scope = cx.scopes.back();
  if (!scope.environment) return;
  const std::string old = "(Value*)" + scope.environment->text;
  const std::string size = std::to_string(scope.size);
  write(cx, *scope.environment,
        {"(Value)" + (scope.room.empty() ? c_call("silt_copy_environment", {old, size})
                                         : c_call("silt_return_environment", {old, scope.room, size}))});
}

const Variable* plain_variable(const Context& cx, Node name) {
  const SymbolId symbol = cx.semantic().symbol_of(name);
  const auto found = cx.variables.find({cx.module, symbol});
  if (!symbol || is_global(*cx.module, symbol) || found == cx.variables.end()) return nullptr;
  const Variable& variable = found->second;
  const bool is_plain =
      variable.index == 0 && !variable.argument && !may_be_early(*cx.module, cx.semantic()[symbol], name);
  return is_plain ? &variable : nullptr;
}

Operand load_named(Context& cx, std::string_view name) { return load_variable(cx, find_named(cx, name)); }

void store_named(Context& cx, std::string_view name, const Operand& value) {
  write(cx, slot_of(cx, find_named(cx, name)), value);
}

bool is_global(const Module& module, SymbolId symbol) {
  const ScopeKind kind = module.semantic[module.semantic[symbol].scope].kind;
  return kind == ScopeKind::Program || kind == ScopeKind::Namespace;
}

// No symbol stands for the module's default expression.
const std::string& global_of(Context& cx, const Module& module, SymbolId symbol) {
  std::string& global = cx.globals[{&module, symbol}];
  if (!global.empty()) return global;
  global = cx.out.new_global(symbol ? module.semantic[symbol].name : "default");
  if (const auto found = cx.deferred.find({&module, symbol}); found != cx.deferred.end())
    reach_chunk(cx, module, *found->second);
  return global;
}

Operand load_symbol(Context& cx, const Module& module, SymbolId id, Node use) {
  const Symbol& symbol = module.semantic[id];
  if (symbol.kinds.has(DeclarationKind::EnumMember)) return load_enum_member(cx, id);
  const Node value = cx.readiness.lasting_value(*cx.module, use, module, id);
  if (value.is<ast::NumericLiteral>()) return number(number_value(value.source()));
  if (value.is<ast::StringLiteral>() && value.source().size() <= kLongestRepeatedLiteral)
    return string_literal(cx, string_value(value.source()));
  const bool is_ready = cx.readiness.is_ready(*cx.module, use, module, id);
  if (is_global(module, id)) return load_global(cx, module, id, is_ready);
  const Variable& variable = cx.variables.at({&module, id});
  if (variable.argument) {
    const std::string item = std::to_string(*variable.argument);
    return evaluate(
        cx, c_call("silt_tied_argument", {load_named(cx, "tied " + std::to_string(variable.scope)).text, item,
                                          slot_of(cx, variable).text}));
  }
  if (is_ready || !needs_check(cx, symbol, variable, use)) return load_variable(cx, variable);
  return checked(cx, slot_of(cx, variable), symbol.name);
}

Operand load_identifier(Context& cx, ast::Identifier node) {
  const SymbolId symbol = cx.semantic().symbol_of(node);
  if (symbol && cx.semantic()[symbol].kinds.has(DeclarationKind::Import)) return load_import(cx, node);
  if (!is_ambient(*cx.module, node)) return load_symbol(cx, *cx.module, symbol, node);
  const std::string name = identifier_name(node);
  if (name == "undefined") return {};
  if (name == "NaN") return number(std::nan(""));
  if (name == "Infinity") return number(HUGE_VAL);
  if (name == "arguments" &&
      std::ranges::any_of(cx.scopes, [](const Scope& scope) { return scope.named.contains("arguments"); }))
    return load_named(cx, name);
  if (std::optional<Operand> given = load_module_name(cx, node)) return *given;
  if (const Binding binding = cx.modules.resolve(*cx.module, node)) return load_binding(cx, binding, node);
  return load_unknown(cx, node);
}

void store_identifier(Context& cx, Node node, const Operand& value, bool declares) {
  const std::string name = identifier_name(node);
  if (is_ambient(*cx.module, node)) {
    if (const std::optional<Slot> given = module_variable(cx, name)) return write(cx, *given, value);
    call_library(
        cx, "__assignGlobal",
        {global_object(cx), text(cx, name), value, {cx.frame->is_strict ? "true" : "false", Form::Boolean}});
    return;
  }
  const SymbolId id = cx.semantic().symbol_of(node);
  const Symbol& symbol = cx.semantic()[id];
  const bool is_own_name = cx.semantic()[symbol.scope].kind == ScopeKind::FunctionName;
  if (!declares && (is_lexical(symbol) || symbol.kinds.has(DeclarationKind::Parameter)))
    load_symbol(cx, *cx.module, id, node);
  if (!declares && (is_own_name || symbol.kinds.has_any({DeclarationKind::Const, DeclarationKind::Using,
                                                         DeclarationKind::Import}))) {
    if (!is_own_name || cx.frame->is_strict)
      statement_of(cx, "silt_throw_type", {c_string("Assignment to constant variable.")});
    return;
  }
  if (is_global(*cx.module, id)) return write(cx, {global_of(cx, *cx.module, id)}, value);
  Variable& variable = cx.variables.at({cx.module, id});
  if (declares && !variable.changes && value.form != Form::Value) narrow(cx, variable, name, value.form);
  write(cx, slot_of(cx, variable), value);
  if (variable.argument)
    statement_of(cx, "silt_tie_argument",
                 {load_named(cx, "tied " + std::to_string(variable.scope)).text,
                  std::to_string(*variable.argument), boxed(value)});
}

Operand load_this(Context& cx) {
  const bool has_own =
      std::ranges::any_of(cx.scopes, [](const Scope& scope) { return scope.named.contains("this"); });
  if (!has_own) return cx.module->is_commonjs ? evaluate(cx, module_variable(cx, "this")->text) : Operand{};
  if (!cx.frame->is_derived) return load_named(cx, "this");
  return checked(cx, slot_of(cx, find_named(cx, "this")), "this");
}

}  // namespace silt::native::general
