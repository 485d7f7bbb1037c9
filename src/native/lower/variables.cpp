// Where each variable lives: in its function, in an environment, or in a global.

#include <cmath>

#include "native/lower/lowerer.h"

namespace silt::native {

const Captures& Lowerer::captures(const Module& module) {
  return captures_.try_emplace(&module, module).first->second;
}

// What a name, or a member of an imported namespace, refers to.
Binding Lowerer::static_binding(Node node) {
  node = unwrap(node);
  if (node.is<ast::Identifier>()) return modules_.resolve(*module_, node);
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access || access.computed() || !access.property().is<ast::Identifier>()) return {};
  const Binding outer = static_binding(access.object());
  return modules_.find_member(outer, access.property().as<ast::Identifier>().name());
}

// The function, class or enum that a binding is for good; otherwise the absent node.
Node Lowerer::declaration_of(const Binding& binding) const {
  const Node none = module_->tree[NodeId{}];
  if (!binding || !binding.member.empty() || binding.is_namespace) return none;
  if (!binding.symbol && binding.module->is_commonjs) return none;
  const Module& module = *binding.module;
  if (!binding.symbol) {
    for (const Node statement : module.tree.root().as<ast::Program>().body()) {
      const auto fallback = statement.try_as<ast::ExportDefaultDeclaration>();
      if (fallback && fallback.declaration().is<ast::Class>()) return fallback.declaration();
    }
    return none;
  }
  if (module.semantic[binding.symbol].reassigned) return none;
  Node found = none;
  for (const NodeId identifier : module.semantic.declarations(binding.symbol)) {
    const Node parent = module.semantic.parent(identifier);
    const auto function = parent.try_as<ast::FunctionDeclaration>();
    if (parent.is<ast::Class, ast::TSEnumDeclaration>()) return parent;
    if (function && function.name().id() == identifier && (!found || function.body())) found = parent;
  }
  return found;
}

bool Lowerer::is_global(const Binding& binding) {
  if (!binding.symbol) return true;
  const Symbol& symbol = binding.module->semantic[binding.symbol];
  if (symbol.kinds.has(DeclarationKind::Enum)) return true;
  const Captures& captured = captures(*binding.module);
  return captured.owner(binding.symbol).is<ast::Program>() &&
         (captured.is_captured(binding.symbol) || symbol.exported || binding.module != module_);
}

uint32_t Lowerer::global_of(const Binding& binding) {
  const auto [entry, added] = globals_.try_emplace({binding.module, binding.symbol}, program_.globals.size());
  if (added)
    program_.globals.emplace_back(binding.symbol ? binding.module->semantic[binding.symbol].name : "default");
  return entry->second;
}

Name Lowerer::slot_name(SymbolId symbol) {
  if (!symbol) return program_.names.hidden("this");
  return program_.names.hidden(std::string(module_->semantic[symbol].name) + " " +
                               std::to_string(symbol.index));
}

Var Lowerer::innermost_environment() const {
  if (frame_->environments.empty()) return 0;
  return frame_->environments.back().var != 0 ? frame_->environments.back().var : frame_->outer;
}

Var Lowerer::environment_of(Node owner, Node user) {
  const std::vector<Environment>& chain = frame_->environments;
  const auto found = std::ranges::find(chain, owner, &Environment::owner);
  if (found == chain.end())
    return unsupported(user, "capturing this variable here is",
                       "pass the value as an argument, or move the variable to the top level");
  if (found->var != 0) return found->var;
  Var environment = frame_->outer;
  for (auto inner = found + 1; inner != chain.end() && inner->var == 0; ++inner)
    environment = get(environment, program_.environment);
  return environment;
}

void Lowerer::with_environment(Node owner, const Emit& emit) {
  Instr instr = {.op = Op::NewObject, .variant = Variant::Environment};
  for (const SymbolId symbol : captures().captured_in(owner)) instr.keys.push_back(slot_name(symbol));
  if (captures().this_is_captured(owner)) instr.keys.push_back(slot_name({}));
  if (instr.keys.empty()) return emit();
  instr.args.resize(instr.keys.size());
  if (const Var parent = innermost_environment()) {
    instr.keys.push_back(program_.environment);
    instr.args.push_back(parent);
  }
  instr.dst = variable("captured");
  frame_->environments.push_back({owner, value(std::move(instr))});
  emit();
  frame_->environments.pop_back();
}

Var Lowerer::load_binding(const Binding& binding, Node node) {
  if (binding.is_namespace) return namespace_object(*binding.module, node);
  if (binding.symbol && binding.module->semantic[binding.symbol].kinds == EnumSet{DeclarationKind::Namespace})
    return unsupported(node, "using a namespace as a value is", "name the members that you need");
  if (!binding.member.empty())
    return get(load_binding({binding.module, binding.symbol}, node), program_.names.intern(binding.member));
  const Module& home = *binding.module;
  const Node declaration = declaration_of(binding);
  if (home.is_commonjs && !binding.symbol) return exports_of(home);
  if (declaration.is<ast::Class>() && !class_of(home, declaration)->is_repeated)
    return class_ref(class_of(home, declaration));
  if (const auto function = declaration.try_as<ast::FunctionDeclaration>()) {
    if (!function.body())
      return unsupported(node, "a function without a body is", "write its implementation");
    const Override current(module_, &home);
    if (captures().owner(binding.symbol).is<ast::Program>() && !needs_identity(function))
      return function_ref(function_of(home, function));
  }
  if (is_global(binding)) return value({.op = Op::LoadGlobal, .index = global_of(binding)});
  const Symbol& symbol = home.semantic[binding.symbol];
  if (const auto local = frame_->locals.find({&home, binding.symbol}); local != frame_->locals.end()) {
    // A copy, as the rest of the expression may change the variable.
    const bool changes = symbol.reassigned || symbol.kinds.has(DeclarationKind::Var);
    return changes ? value({.op = Op::Move, .args = {local->second}}) : local->second;
  }
  if (!captures().is_captured(binding.symbol))
    return refuse(node, "`" + std::string(symbol.name) + "` is used before it has a value",
                  "declare it earlier");
  const Var environment = environment_of(captures().owner(binding.symbol), node);
  return value({.op = Op::Get,
                .args = {environment},
                .name = slot_name(binding.symbol),
                .variant = Variant::Captured});
}

Var Lowerer::load_identifier(ast::Identifier identifier) {
  const std::string name(identifier.name());
  const bool declared = !is_ambient(*module_, identifier);
  if (!declared) {
    if (name == "undefined") return constant(kUndefined);
    if (name == "NaN") return number(std::nan(""));
    if (name == "Infinity") return number(HUGE_VAL);
    if (name == "arguments")
      return frame_->arguments != 0 ? frame_->arguments
                                    : unsupported(identifier, "`arguments` in an arrow function is",
                                                  "use a rest parameter: (...values)");
    if (const Var given = commonjs_name(name)) return given;
  }
  if (const Binding binding = modules_.resolve(*module_, identifier))
    return load_binding(binding, identifier);
  return load_unknown(identifier);
}

Var Lowerer::load_unknown(ast::Identifier identifier) {
  // What Node has. In JavaScript any other name is an error only when it is reached, and one that can be
  // caught.
  static constexpr std::string_view kNodeGlobals =
      " AbortController AbortSignal AggregateError ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array "
      "Blob "
      "Buffer DOMException DataView Event EventTarget FinalizationRegistry Headers Proxy Reflect Request "
      "Response "
      "SharedArrayBuffer Symbol URL URLSearchParams WeakRef WebAssembly __dirname __filename crypto escape "
      "eval "
      "fetch global globalThis require unescape ";
  const std::string name(identifier.name());
  const std::string advice = "docs/native.md lists the library";
  if (!is_ambient(*module_, identifier)) {
    const Semantic& semantic = module_->semantic;
    const Node import =
        semantic.parent(semantic.parent(semantic[semantic.symbol_of(identifier)].declaration));
    const std::string source = source_of(import) ? written_name(source_of(import)) : "";
    if (module_->imports.contains(source))
      return refuse(identifier, "the module does not export a value `" + name + "`", "");
    return refuse(identifier, "the module \"" + source + "\" is not supported by silt's library", advice);
  }
  if (module_->is_javascript && kNodeGlobals.find(" " + name + " ") == kNodeGlobals.npos)
    return call_library("__throwUndefined", {string(program_.names.intern(name))});
  return refuse(identifier, "`" + name + "` is not defined, or not supported by silt's library", advice);
}

// The variable of this function that an identifier names, if it is neither captured nor global.
Var Lowerer::local_of(Node identifier) {
  if (!identifier.is<ast::Identifier>()) return 0;
  const auto found = frame_->locals.find({module_, module_->semantic.symbol_of(identifier)});
  return found == frame_->locals.end() ? 0 : found->second;
}

void Lowerer::store_variable(Node identifier, Var from, bool declares) {
  const SymbolId id = module_->semantic.symbol_of(identifier);
  const std::string name(identifier.as<ast::Identifier>().name());
  if (!id) return void(refuse(identifier, "`" + name + "` is not declared", "declare it with `let`"));
  if (!declares && module_->semantic[id].kinds.has_any({DeclarationKind::Const, DeclarationKind::Import,
                                                        DeclarationKind::Class, DeclarationKind::Enum}))
    return void(refuse(identifier, "cannot assign to the constant `" + name + "`", "declare it with `let`"));
  if (const Var local = local_of(identifier)) return move(local, from);
  if (is_global({module_, id})) {
    append({.op = Op::StoreGlobal, .args = {from}, .index = global_of({module_, id})});
  } else if (captures().is_captured(id)) {
    append({.op = Op::Set,
            .args = {environment_of(captures().owner(id), identifier), from},
            .name = slot_name(id)});
  } else if (declares) {
    move(frame_->locals[{module_, id}] = variable(name), from);
  } else {
    refuse(identifier, "`" + name + "` is assigned before its declaration", "declare it earlier");
  }
}

Var Lowerer::load_this(Node node) {
  const Node owner = captures().this_owner(node);
  if (owner.is<ast::Program>()) return module_->is_commonjs ? commonjs_name("exports") : constant(kUndefined);
  if (!owner.is<ast::Function, ast::Class>()) {
    const Class* klass = class_of(*module_, enclosing_class(owner));
    if (!klass->is_repeated) return class_ref(klass);
    const auto [frame, made] = class_values_.at(klass);
    return frame == frame_ ? made : unsupported(node, "capturing this `this` is", "name the class instead");
  }
  if (owner == frame_->node && frame_->self != 0) return frame_->self;
  if (owner != frame_->node) return get(environment_of(owner, node), slot_name({}));
  Function& function = *frame_->function;
  if (function.receiver == 0) function.receiver = variable("this");
  return function.receiver;
}

void Lowerer::hoist_vars(Node node) {
  node.for_each_child([&](Node child) {
    if (child.is<ast::Function, ast::Class>()) return;
    const SymbolId symbol = child.is<ast::Identifier>() ? module_->semantic.symbol_of(child) : SymbolId{};
    if (symbol && module_->semantic[symbol].declaration == child.id() &&
        module_->semantic[symbol].kinds.has(DeclarationKind::Var) &&
        !module_->semantic[symbol].kinds.has(DeclarationKind::Parameter))
      store_variable(child, constant(kUndefined), true);
    hoist_vars(child);
  });
}

void Lowerer::hoist_functions(NodeList statements) {
  for (Node node : statements) {
    if (node.is<ast::ExportNamedDeclaration>()) node = node.as<ast::ExportNamedDeclaration>().declaration();
    if (node.is<ast::ExportDefaultDeclaration>())
      node = node.as<ast::ExportDefaultDeclaration>().declaration();
    const auto function = node.try_as<ast::FunctionDeclaration>();
    if (!function || !function.body() || !function.name()) continue;
    const Override span(span_, function.name().span());
    const SymbolId symbol = module_->semantic.symbol_of(function.name());
    const std::string_view name = module_->semantic[symbol].name;
    if (captures().owner(symbol).is<ast::Program>() && !module_->semantic[symbol].reassigned &&
        !needs_identity(function)) {
      lower_function(function, name);
    } else {
      store_variable(function.name(), closure(function, name), true);
    }
  }
}

}  // namespace silt::native
