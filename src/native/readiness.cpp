#include "native/readiness.h"

#include <algorithm>

#include "base/stack.h"

namespace silt::native {
namespace {

// Tarjan's search for strongly connected components.
struct CycleSearch {
  std::set<const Module*>& in_cycles;
  std::map<const Module*, size_t> lowest;  // position in `open` that each reaches; SIZE_MAX once it is closed
  std::vector<const Module*> open;

  size_t visit(const Module& module) {
    if (stack_is_low()) return on_new_stack([&] { return visit(module); });
    const size_t position = open.size();
    const auto [entry, is_new] = lowest.try_emplace(&module, position);
    if (!is_new) return entry->second;
    open.push_back(&module);
    size_t reached = SIZE_MAX;
    for (const auto& [specifier, imported] : module.imports) reached = std::min(reached, visit(*imported));
    if (reached <= position) in_cycles.insert(&module);
    if (reached < position) return entry->second = reached;
    for (; open.size() > position; open.pop_back()) lowest[open.back()] = SIZE_MAX;
    return SIZE_MAX;
  }
};

// The function declaration directly in `scope` that holds a node, if there is one.
Node hoisted_around(const Module& module, Node node, ScopeId scope) {
  const Semantic& semantic = module.semantic;
  for (ScopeId inner = semantic.scope_of(node); inner && inner != scope; inner = semantic[inner].parent) {
    const Node owner = module.tree[semantic[inner].node];
    if (semantic[inner].parent == scope && owner.is<ast::FunctionDeclaration>()) return owner;
  }
  return module.tree[NodeId{}];
}

// Whether all code of the variable's scope that stands after its declaration has been through it.
bool is_always_declared(const Module& module, SymbolId id) {
  using enum DeclarationKind;
  const Semantic& semantic = module.semantic;
  const Symbol& symbol = semantic[id];
  const Scope& scope = semantic[symbol.scope];
  if (module.is_prelude && scope.kind == ScopeKind::Program) return false;
  if (scope.kind == ScopeKind::Namespace || module.tree[scope.node].is<ast::SwitchStatement>() ||
      semantic.declarations(id).size() != 1)
    return false;
  if (symbol.kinds.has_any({Let, Const, Class})) return true;
  const auto declarator = semantic.parent(symbol.declaration).try_as<ast::VariableDeclarator>();
  if (!symbol.kinds.has(Var) || !declarator || !declarator.init()) return false;
  const Node holder = semantic.parent(semantic.parent(declarator));
  return holder.is<ast::Program, ast::ExportNamedDeclaration>() ||
         (holder.is<ast::BlockStatement>() && semantic.parent(holder).is<ast::Function>());
}

// Where the declaration of a parameter or a variable has given it its value.
uint32_t ready_at(const Module& module, const Symbol& symbol) {
  const Semantic& semantic = module.semantic;
  Node part = module.tree[symbol.declaration];
  while (!part.is<ast::VariableDeclarator, ast::Class>() &&
         !semantic.parent(part).is<ast::Function, ast::CatchClause>())
    part = semantic.parent(part);
  const auto loop = semantic.parent(semantic.parent(part)).try_as<ast::ForEach>();
  return loop && part.is<ast::VariableDeclarator>() && part.end() <= loop.right().start() ? loop.right().end()
                                                                                          : part.end();
}

// The span in which a `var` surely has its initial value or a later one: the rest of its block.
Span reach_of(const Semantic& semantic, ast::VariableDeclarator declarator) {
  Node holder = semantic.parent(semantic.parent(declarator));
  const auto loop = holder.try_as<ast::ForStatement>();
  const bool starts_loop = loop && declarator.end() <= loop.body().start();
  if (starts_loop && semantic.parent(loop).is<ast::BlockStatement>()) holder = semantic.parent(loop);
  return {declarator.end(),
          starts_loop || holder.is<ast::BlockStatement>() ? holder.end() : declarator.end()};
}

}  // namespace

bool is_set_before_use(const Module& module, SymbolId variable) {
  // Keeps the compiler linear.
  constexpr size_t kMostDeclarations = 64;
  const Semantic& semantic = module.semantic;
  const Symbol& symbol = semantic[variable];
  if (symbol.captured || semantic[symbol.scope].kind != ScopeKind::Function ||
      semantic.declarations(variable).size() > kMostDeclarations)
    return false;
  std::vector<Span> reaches;
  for (const NodeId name : semantic.declarations(variable)) {
    const auto declarator = semantic.parent(name).try_as<ast::VariableDeclarator>();
    if (!declarator || !declarator.init()) return false;
    reaches.push_back(reach_of(semantic, declarator));
  }
  return std::ranges::all_of(semantic.references(variable), [&](NodeId use) {
    const uint32_t at = module.tree[use].start();
    return std::ranges::any_of(reaches, [&](Span reach) { return reach.start <= at && at < reach.end; });
  });
}

bool is_lexical(const Symbol& symbol) {
  using enum DeclarationKind;
  return symbol.kinds.has_any({Let, Const, Using, Class});
}

bool may_be_early(const Module& module, const Symbol& symbol, Node use) {
  if (!is_lexical(symbol) && !symbol.kinds.has(DeclarationKind::Parameter)) return false;
  return use.start() < ready_at(module, symbol) ||
         module.tree[module.semantic[symbol.scope].node].is<ast::SwitchStatement>();
}

Readiness::Readiness(const Modules& modules) {
  CycleSearch search = {in_cycles_};
  for (const Module* module : modules.all()) search.visit(*module);
}

// A function can be called once code has named it, or has called another that does.
void Readiness::find_earliest_calls(const Module& module) {
  const Semantic& semantic = module.semantic;
  std::map<NodeId, uint32_t>& earliest = earliest_calls_[&module];
  std::multimap<NodeId, NodeId> named_by;
  std::vector<std::pair<uint32_t, NodeId>> starts;
  for (SymbolId id = {1}; id.index < semantic.symbol_count(); ++id.index) {
    for (const NodeId name : semantic.declarations(id)) {
      const Node function = semantic.parent(name);
      if (!function.is<ast::FunctionDeclaration>()) continue;
      const ScopeId scope = semantic.scope_of(function);
      // Outside strict code, a function in a block is also a variable of the function around it.
      if (scope != semantic[id].scope) starts.emplace_back(0, function);
      for (const NodeId reference : semantic.references(id)) {
        if (const Node caller = hoisted_around(module, module.tree[reference], scope)) {
          named_by.emplace(caller, function);
        } else {
          starts.emplace_back(module.tree[reference].start(), function);
        }
      }
    }
  }
  std::ranges::sort(starts);
  for (const auto& [offset, first] : starts) {
    for (std::vector<NodeId> pending = {first}; !pending.empty();) {
      const NodeId function = pending.back();
      pending.pop_back();
      if (!earliest.try_emplace(function, offset).second) continue;
      for (auto [at, end] = named_by.equal_range(function); at != end; ++at) pending.push_back(at->second);
    }
  }
}

uint32_t Readiness::earliest_run(const Module& module, Node use, ScopeId scope) {
  const Node function = hoisted_around(module, use, scope);
  if (!function) return use.start();
  // A module in a cycle may have its exports called before it has begun.
  if (module.semantic[scope].kind == ScopeKind::Program && !module.is_commonjs &&
      in_cycles_.contains(&module))
    return 0;
  if (!earliest_calls_.contains(&module)) find_earliest_calls(module);
  const std::map<NodeId, uint32_t>& earliest = earliest_calls_.at(&module);
  const auto found = earliest.find(function);
  return found == earliest.end() ? UINT32_MAX : found->second;
}

bool Readiness::is_ready(const Module& user, Node use, const Module& home, SymbolId symbol) {
  if (!use.is<ast::Identifier, ast::MemberExpression>() || !is_always_declared(home, symbol)) return false;
  if (&user != &home) return !in_cycles_.contains(&user);
  const Symbol& variable = home.semantic[symbol];
  return use.is<ast::Identifier>() && home.semantic.symbol_of(use) == symbol &&
         earliest_run(home, use, variable.scope) >= ready_at(home, variable);
}

bool Readiness::comes_after(const Module& user, Node use, const Module& home, uint32_t offset) {
  if (&user != &home) return !in_cycles_.contains(&user);
  return earliest_run(home, use, home.semantic[home.semantic.symbol_of(use)].scope) >= offset;
}

Node Readiness::lasting_value(const Module& user, Node use, const Module& home, SymbolId symbol) {
  const Symbol& variable = home.semantic[symbol];
  const auto declarator = home.semantic.parent(variable.declaration).try_as<ast::VariableDeclarator>();
  const bool lasts = declarator && !variable.reassigned && is_ready(user, use, home, symbol);
  return lasts ? declarator.init() : home.tree[NodeId{}];
}

}  // namespace silt::native
