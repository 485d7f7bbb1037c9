// Times are offsets in the source. A use in plain code happens where it stands, and one in a named function
// or class no sooner than the first use of that name.

#include "native/lower/early_uses.h"

#include <algorithm>

namespace silt::native {
namespace {

constexpr uint32_t kNever = UINT32_MAX;

bool has_static_code(ast::Class klass) {
  return std::ranges::any_of(klass.body().as<ast::ClassBody>().members(), [](Node item) {
    const auto field = item.try_as<ast::PropertyDefinition>();
    return item.is<ast::StaticBlock>() || (field && field.is_static() && field.value());
  });
}

// The name without which a function or class cannot run, if it has one.
SymbolId name_of(const Semantic& semantic, Node code) {
  if (semantic.parent(code).is<ast::MethodDefinition>())
    code = semantic.parent(semantic.parent(semantic.parent(code)));
  if (const auto klass = code.try_as<ast::ClassDeclaration>())
    return klass.name() && !has_static_code(klass) ? semantic.symbol_of(klass.name()) : SymbolId{};
  if (const auto function = code.try_as<ast::FunctionDeclaration>())
    return function.name() ? semantic.symbol_of(function.name()) : SymbolId{};
  const auto declarator = semantic.parent(code).try_as<ast::VariableDeclarator>();
  const bool is_named = code.is<ast::Function>() && declarator && declarator.target().is<ast::Identifier>();
  return is_named ? semantic.symbol_of(declarator.target()) : SymbolId{};
}

// Zero for what is hoisted, or is declared in the head of a loop.
uint32_t time_of_declaration(const Semantic& semantic, const Symbol& symbol) {
  Node node = semantic.parent(symbol.declaration);
  if (node.is<ast::ClassDeclaration>()) return node.start();
  if (!symbol.kinds.has_any({DeclarationKind::Let, DeclarationKind::Const}) ||
      semantic[symbol.scope].kind == ScopeKind::Loop)
    return 0;
  while (node && !node.is<ast::VariableDeclarator>()) node = semantic.parent(node);
  return node ? node.end() : 0;
}

}  // namespace

std::vector<SymbolId> find_early_uses(const Module& module, const Captures& captures,
                                      bool is_imported_early) {
  const Semantic& semantic = module.semantic;
  std::vector<std::pair<uint32_t, SymbolId>> plain_uses;
  std::vector<std::vector<SymbolId>> used_by(semantic.symbol_count());
  for (SymbolId symbol = {1}; symbol.index < semantic.symbol_count(); ++symbol.index) {
    const Symbol& declared = semantic[symbol];
    // The members of a namespace are also reached through its name.
    if (semantic[declared.scope].kind == ScopeKind::Namespace)
      plain_uses.emplace_back(module.tree[semantic[declared.scope].node].end(), symbol);
    if (declared.exported && is_imported_early) plain_uses.emplace_back(0, symbol);
    const Node home = captures.enclosing(module.tree[declared.declaration], false);
    for (const NodeId use : semantic.references(symbol)) {
      if (semantic.usage_of(use) == Usage::Type || semantic.parent(use).is<ast::ExportSpecifier>()) continue;
      Node outermost = module.tree[use];
      for (Node outer = captures.enclosing(outermost, false); outer != home && !outer.is<ast::Program>();
           outer = captures.enclosing(outer, false))
        outermost = outer;
      if (const SymbolId user = outermost.id() == use ? SymbolId{} : name_of(semantic, outermost)) {
        used_by[user.index].push_back(symbol);
      } else {
        plain_uses.emplace_back(outermost.start(), symbol);
      }
    }
  }

  std::ranges::sort(plain_uses, {}, [](const auto& use) { return use.first; });
  std::vector<uint32_t> first_use(semantic.symbol_count(), kNever);
  std::vector<SymbolId> early;
  for (const auto& [time, used] : plain_uses) {
    for (std::vector<SymbolId> pending = {used}; !pending.empty();) {
      const SymbolId symbol = pending.back();
      pending.pop_back();
      if (first_use[symbol.index] != kNever) continue;
      first_use[symbol.index] = time;
      if (time < time_of_declaration(semantic, semantic[symbol])) early.push_back(symbol);
      pending.insert(pending.end(), used_by[symbol.index].begin(), used_by[symbol.index].end());
    }
  }
  return early;
}

}  // namespace silt::native
