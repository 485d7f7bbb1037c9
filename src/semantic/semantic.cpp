#include "silt/semantic.h"

#include "semantic/tables.h"

namespace silt {

namespace {

// Children have lower ids than their parents, so one pass downwards reaches all that the root does.
// Nodes that collect() passed over, such as property names, stand in their parent's scope.
void link_parents(const Tree& tree, Semantic::Tables& tables) {
  const NodeId root = tree.root();
  for (NodeId id = root; id; --id.index) {
    if (id != root && !tables.parents[id]) continue;
    tree[id].for_each_child([&](Node child) {
      tables.parents[child] = id;
      if (!tables.node_scopes[child]) tables.node_scopes[child] = tables.node_scopes[id];
    });
  }
}

template <class Value>
Value get(const SideTable<NodeId, Value>& table, NodeId node) {
  return node.index < table.size() ? table[node] : Value{};
}

}  // namespace

Semantic::Semantic() : tables_(std::make_unique<Tables>()) {}
Semantic::Semantic(Semantic&&) noexcept = default;
Semantic& Semantic::operator=(Semantic&&) noexcept = default;
Semantic::~Semantic() = default;

void Semantic::analyze(const Tree& tree) {
  Tables& tables = *tables_;
  tables.tree = &tree.storage();
  tables.parents.reset(tree.size());
  tables.node_scopes.reset(tree.size());
  tables.node_symbols.reset(tree.size());
  tables.usages.reset(tree.size());
  tables.names.clear();
  tables.scopes.clear();
  tables.scope_details.clear();
  tables.regions.clear();
  tables.bindings.clear();
  tables.symbols.clear();
  tables.bindings_by_name.clear();
  tables.shared_members.clear();
  tables.declarations.clear();
  tables.mentions.clear();
  tables.crossings.clear();

  semantic::collect(tree, tables);
  link_parents(tree, tables);
  semantic::resolve(tables);
}

Node Semantic::parent(NodeId node) const { return (*tables_)[get(tables_->parents, node)]; }
ScopeId Semantic::scope_of(NodeId node) const { return get(tables_->node_scopes, node); }
SymbolId Semantic::symbol_of(NodeId identifier) const { return get(tables_->node_symbols, identifier); }
Usage Semantic::usage_of(NodeId identifier) const { return get(tables_->usages, identifier); }

uint32_t Semantic::scope_count() const { return tables_->scopes.size(); }
uint32_t Semantic::symbol_count() const { return tables_->symbols.size(); }
const Scope& Semantic::operator[](ScopeId scope) const { return tables_->scopes[scope]; }
const Symbol& Semantic::operator[](SymbolId symbol) const { return tables_->symbols[symbol]; }

std::span<const NodeId> Semantic::declarations(SymbolId symbol) const {
  return tables_->declarations_by_symbol[symbol];
}
std::span<const NodeId> Semantic::references(SymbolId symbol) const {
  return tables_->references_by_symbol[symbol];
}

SymbolId Semantic::lookup(ScopeId scope, std::string_view name, Meaning meaning) const {
  const NameId id = tables_->names.find(name);
  for (; id && scope; scope = tables_->scopes[scope].parent) {
    if (const semantic::BindingId binding = tables_->find_binding(scope, id, meaning)) {
      return tables_->symbol_of(binding, meaning);
    }
  }
  return {};
}

}  // namespace silt
