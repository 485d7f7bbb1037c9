// Where each variable lives: in its function, in an environment, or in a global.

#include <cmath>

#include "native/lower/constructs.h"

namespace silt::native::lowering {
namespace {

bool is_global(Context& cx, const Binding& binding) {
  if (!binding.symbol) return true;
  const Symbol& symbol = binding.module->semantic[binding.symbol];
  if (symbol.kinds.has(DeclarationKind::Enum)) return true;
  const Captures& captured = captures(cx, *binding.module);
  return captured.owner(binding.symbol).is<ast::Program>() &&
         (captured.is_captured(binding.symbol) || symbol.exported || binding.module != cx.module);
}

Var environment_of(Context& cx, Node owner, Node user) {
  const std::vector<Environment>& chain = cx.frame->environments;
  const auto found = std::ranges::find(chain, owner, &Environment::owner);
  if (found == chain.end())
    return unsupported(cx, user, "capturing this variable here is",
                       "pass the value as an argument, or move the variable to the top level");
  if (found->var != 0) return found->var;
  Var environment = cx.frame->outer;
  for (auto inner = found + 1; inner != chain.end() && inner->var == 0; ++inner)
    environment = get(cx, environment, cx.program.environment);
  return environment;
}

Name ready_slot(Context& cx, SymbolId symbol) {
  return cx.program.names.hidden("ready " + std::to_string(symbol.index));
}

// None if the flag is in an environment.
uint32_t ready_global(Context& cx, const Binding& binding) {
  if (!captures(cx, *binding.module).owner(binding.symbol).is<ast::Program>()) return 0;
  uint32_t& global = cx.known.ready_flags[{binding.module, binding.symbol}];
  if (global == 0) global = lazy_global(cx, "is_ready");
  return global;
}

// Throws unless the variable's declaration has run.
void require_declared(Context& cx, const Binding& binding, Node user) {
  if (!cx.known.used_early.contains({binding.module, binding.symbol})) return;
  const uint32_t global = ready_global(cx, binding);
  if (global == 0 && !captures(cx).is_captured(binding.symbol)) return;
  const Var flag = global != 0 ? value(cx, {.op = Op::LoadGlobal, .index = global})
                               : get(cx, environment_of(cx, captures(cx).owner(binding.symbol), user),
                                     ready_slot(cx, binding.symbol));
  branch(cx, truthy(cx, flag), {}, [&] {
    const Name name = cx.program.names.intern(binding.module->semantic[binding.symbol].name);
    call_library(cx, "__throwUninitialized", {string(cx, name)});
  });
}

// Whether a use of `arguments` cannot tell it from an array, or change it.
bool only_reads_items(const Semantic& semantic, Node use) {
  const Node user = semantic.parent(use);
  if (const auto access = user.try_as<ast::MemberExpression>()) {
    const auto assignment = semantic.parent(access).try_as<ast::AssignmentExpression>();
    const bool is_written =
        semantic.parent(access).is<ast::UpdateExpression>() || (assignment && assignment.left() == access);
    return !is_written && (access.computed() || access.property().source() == "length");
  }
  const auto call = user.try_as<ast::CallExpression>();
  if (!call) return user.is<ast::SpreadElement, ast::ForOfStatement>();
  const std::string_view callee = call.callee().source();
  return call.arguments().front() == use ? callee == "Array.from" || callee.ends_with(".slice.call")
                                         : callee.ends_with(".apply");
}

Var load_arguments(Context& cx, Node use) {
  if (cx.frame->arguments != 0 && only_reads_items(cx.module->semantic, use)) return cx.frame->arguments;
  return unsupported(cx, use, "this use of `arguments` is", "use a rest parameter: (...values)");
}

Var load_unknown(Context& cx, ast::Identifier identifier) {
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
  if (!is_ambient(*cx.module, identifier)) {
    const Semantic& semantic = cx.module->semantic;
    const Node import =
        semantic.parent(semantic.parent(semantic[semantic.symbol_of(identifier)].declaration));
    const std::string source = source_of(import) ? written_name(source_of(import)) : "";
    if (cx.module->imports.contains(source))
      return refuse(cx, identifier, "the module does not export a value `" + name + "`", "");
    return refuse(cx, identifier, "the module \"" + source + "\" is not supported by silt's library", advice);
  }
  if (cx.module->is_javascript && kNodeGlobals.find(" " + name + " ") == kNodeGlobals.npos)
    return call_library(cx, "__throwUndefined", {string(cx, cx.program.names.intern(name))});
  return refuse(cx, identifier, "`" + name + "` is not defined, or not supported by silt's library", advice);
}

}  // namespace

const Captures& captures(Context& cx, const Module& module) {
  return cx.known.captures.try_emplace(&module, module).first->second;
}

// What a name, or a member of an imported namespace, refers to.
Binding static_binding(Context& cx, Node node) {
  node = unwrap(node);
  if (node.is<ast::Identifier>()) return cx.modules.resolve(*cx.module, node);
  const auto access = node.try_as<ast::MemberExpression>();
  if (!access || access.computed() || !access.property().is<ast::Identifier>()) return {};
  const Binding outer = static_binding(cx, access.object());
  return cx.modules.find_member(outer, access.property().as<ast::Identifier>().name());
}

// The function, class or enum that a binding is for good; otherwise the absent node.
Node declaration_of(const Context& cx, const Binding& binding) {
  const Node none = cx.module->tree[NodeId{}];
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

uint32_t global_of(Context& cx, const Binding& binding) {
  const auto [entry, added] =
      cx.known.globals.try_emplace({binding.module, binding.symbol}, cx.program.globals.size());
  if (added)
    cx.program.globals.emplace_back(binding.symbol ? binding.module->semantic[binding.symbol].name
                                                   : "default");
  return entry->second;
}

Name slot_name(Context& cx, SymbolId symbol) {
  if (!symbol) return cx.program.names.hidden("this");
  return cx.program.names.hidden(std::string(cx.module->semantic[symbol].name) + " " +
                                 std::to_string(symbol.index));
}

Var innermost_environment(const Context& cx) {
  if (cx.frame->environments.empty()) return 0;
  return cx.frame->environments.back().var != 0 ? cx.frame->environments.back().var : cx.frame->outer;
}

void with_environment(Context& cx, Node owner, const Emit& emit) {
  Instr instr = {.op = Op::NewObject, .variant = Variant::Environment};
  for (const SymbolId symbol : captures(cx).captured_in(owner)) instr.keys.push_back(slot_name(cx, symbol));
  if (captures(cx).this_is_captured(owner)) instr.keys.push_back(slot_name(cx, {}));
  if (instr.keys.empty()) return emit();
  instr.args.resize(instr.keys.size());
  for (const SymbolId symbol : captures(cx).captured_in(owner)) {
    if (!cx.known.used_early.contains({cx.module, symbol})) continue;
    instr.keys.push_back(ready_slot(cx, symbol));
    instr.args.push_back(constant(cx, kFalse));
  }
  if (const Var parent = innermost_environment(cx)) {
    instr.keys.push_back(cx.program.environment);
    instr.args.push_back(parent);
  }
  instr.dst = variable(cx, "captured");
  cx.frame->environments.push_back({owner, value(cx, std::move(instr))});
  emit();
  cx.frame->environments.pop_back();
}

Var load_binding(Context& cx, const Binding& binding, Node node) {
  if (binding.is_namespace) return namespace_object(cx, *binding.module, node);
  if (binding.symbol && binding.module->semantic[binding.symbol].kinds == EnumSet{DeclarationKind::Namespace})
    return unsupported(cx, node, "using a namespace as a value is", "name the members that you need");
  if (!binding.member.empty())
    return get(cx, load_binding(cx, {binding.module, binding.symbol}, node),
               cx.program.names.intern(binding.member));
  require_declared(cx, binding, node);
  const Module& home = *binding.module;
  const Node declaration = declaration_of(cx, binding);
  if (home.is_commonjs && !binding.symbol) return exports_of(cx, home);
  if (declaration.is<ast::Class>() && !class_of(cx, home, declaration)->is_repeated)
    return class_ref(cx, class_of(cx, home, declaration));
  if (const auto function = declaration.try_as<ast::FunctionDeclaration>()) {
    if (!function.body())
      return unsupported(cx, node, "a function without a body is", "write its implementation");
    const Override current(cx.module, &home);
    if (captures(cx).owner(binding.symbol).is<ast::Program>() && !needs_identity(cx, function))
      return function_ref(cx, function_of(cx, home, function));
  }
  if (is_global(cx, binding)) return value(cx, {.op = Op::LoadGlobal, .index = global_of(cx, binding)});
  const Symbol& symbol = home.semantic[binding.symbol];
  if (const auto local = cx.frame->locals.find({&home, binding.symbol}); local != cx.frame->locals.end()) {
    // A copy, as the rest of the expression may change the variable.
    const bool changes = symbol.reassigned || symbol.kinds.has(DeclarationKind::Var);
    return changes ? value(cx, {.op = Op::Move, .args = {local->second}}) : local->second;
  }
  if (!captures(cx).is_captured(binding.symbol))
    return refuse(cx, node, "`" + std::string(symbol.name) + "` is used before it has a value",
                  "declare it earlier");
  const Var environment = environment_of(cx, captures(cx).owner(binding.symbol), node);
  return value(cx, {.op = Op::Get,
                    .args = {environment},
                    .name = slot_name(cx, binding.symbol),
                    .variant = Variant::Captured});
}

Var load_identifier(Context& cx, ast::Identifier identifier) {
  const std::string name(identifier.name());
  const bool declared = !is_ambient(*cx.module, identifier);
  if (!declared) {
    if (name == "undefined") return constant(cx, kUndefined);
    if (name == "NaN") return number(cx, std::nan(""));
    if (name == "Infinity") return number(cx, HUGE_VAL);
    if (name == "arguments") return load_arguments(cx, identifier);
    if (const Var given = commonjs_name(cx, name)) return given;
  }
  if (const Binding binding = cx.modules.resolve(*cx.module, identifier))
    return load_binding(cx, binding, identifier);
  return load_unknown(cx, identifier);
}

// The variable of this function that an identifier names, if it is neither captured nor global.
Var local_of(Context& cx, Node identifier) {
  if (!identifier.is<ast::Identifier>()) return 0;
  const auto found = cx.frame->locals.find({cx.module, cx.module->semantic.symbol_of(identifier)});
  return found == cx.frame->locals.end() ? 0 : found->second;
}

void note_declared(Context& cx, Node identifier) {
  const SymbolId symbol = cx.module->semantic.symbol_of(identifier);
  if (!cx.known.used_early.contains({cx.module, symbol})) return;
  if (const uint32_t global = ready_global(cx, {cx.module, symbol})) {
    append(cx, {.op = Op::StoreGlobal, .args = {constant(cx, kTrue)}, .index = global});
  } else if (captures(cx).is_captured(symbol)) {
    set(cx, environment_of(cx, captures(cx).owner(symbol), identifier), ready_slot(cx, symbol),
        constant(cx, kTrue));
  }
}

void store_variable(Context& cx, Node identifier, Var from, bool declares) {
  const SymbolId id = cx.module->semantic.symbol_of(identifier);
  const std::string name(identifier.as<ast::Identifier>().name());
  if (!id) return void(refuse(cx, identifier, "`" + name + "` is not declared", "declare it with `let`"));
  if (!declares && cx.module->semantic[id].kinds.has_any({DeclarationKind::Const, DeclarationKind::Import,
                                                          DeclarationKind::Class, DeclarationKind::Enum}))
    return void(
        refuse(cx, identifier, "cannot assign to the constant `" + name + "`", "declare it with `let`"));
  if (declares) {
    note_declared(cx, identifier);
  } else {
    require_declared(cx, {cx.module, id}, identifier);
  }
  if (const Var local = local_of(cx, identifier)) return move(cx, local, from);
  if (is_global(cx, {cx.module, id})) {
    append(cx, {.op = Op::StoreGlobal, .args = {from}, .index = global_of(cx, {cx.module, id})});
  } else if (captures(cx).is_captured(id)) {
    append(cx, {.op = Op::Set,
                .args = {environment_of(cx, captures(cx).owner(id), identifier), from},
                .name = slot_name(cx, id)});
  } else if (declares) {
    move(cx, cx.frame->locals[{cx.module, id}] = variable(cx, name), from);
  } else {
    refuse(cx, identifier, "`" + name + "` is assigned before its declaration", "declare it earlier");
  }
}

Var load_this(Context& cx, Node node) {
  const Node owner = captures(cx).this_owner(node);
  if (owner.is<ast::Program>())
    return cx.module->is_commonjs ? commonjs_name(cx, "exports") : constant(cx, kUndefined);
  if (!owner.is<ast::Function, ast::Class>()) {
    const Class* klass = class_of(cx, *cx.module, enclosing_class(cx, owner));
    if (!klass->is_repeated) return class_ref(cx, klass);
    const auto [frame, made] = cx.known.class_values.at(klass);
    return frame == cx.frame ? made
                             : unsupported(cx, node, "capturing this `this` is", "name the class instead");
  }
  if (owner == cx.frame->node && cx.frame->self != 0) return cx.frame->self;
  if (owner != cx.frame->node) return get(cx, environment_of(cx, owner, node), slot_name(cx, {}));
  Function& function = *cx.frame->function;
  if (function.receiver == 0) function.receiver = variable(cx, "this");
  return function.receiver;
}

void hoist_vars(Context& cx, Node node) {
  node.for_each_child([&](Node child) {
    if (child.is<ast::Function, ast::Class>()) return;
    const SymbolId symbol = child.is<ast::Identifier>() ? cx.module->semantic.symbol_of(child) : SymbolId{};
    if (symbol && cx.module->semantic[symbol].declaration == child.id() &&
        cx.module->semantic[symbol].kinds.has(DeclarationKind::Var) &&
        !cx.module->semantic[symbol].kinds.has(DeclarationKind::Parameter) &&
        !is_set_before_use(*cx.module, symbol))
      store_variable(cx, child, constant(cx, kUndefined), true);
    hoist_vars(cx, child);
  });
}

void hoist_functions(Context& cx, NodeList statements) {
  for (Node node : statements) {
    if (node.is<ast::ExportNamedDeclaration>()) node = node.as<ast::ExportNamedDeclaration>().declaration();
    if (node.is<ast::ExportDefaultDeclaration>())
      node = node.as<ast::ExportDefaultDeclaration>().declaration();
    const auto function = node.try_as<ast::FunctionDeclaration>();
    if (!function || !function.body() || !function.name()) continue;
    const Override span(cx.span, function.name().span());
    const SymbolId symbol = cx.module->semantic.symbol_of(function.name());
    const std::string_view name = cx.module->semantic[symbol].name;
    if (captures(cx).owner(symbol).is<ast::Program>() && !cx.module->semantic[symbol].reassigned &&
        !needs_identity(cx, function)) {
      lower_function(cx, function, name);
    } else {
      store_variable(cx, function.name(), closure(cx, function, name), true);
    }
  }
}

}  // namespace silt::native::lowering
