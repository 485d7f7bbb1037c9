#include "silt/semantic.h"

#include "semantic/tables.h"

namespace silt {

namespace {

using semantic::Tables;

// Children have lower ids than their parents, so one pass downwards reaches all that the root does.
// Nodes that collect() passed over, such as property names, stand in their parent's scope.
void link_parents(const Tree& tree, Tables& tables) {
  const NodeId root = tree.root();
  for (NodeId id = root; id; --id.index) {
    if (id != root && !tables.parents[id]) continue;
    tree[id].for_each_child([&](Node child) {
      tables.parents[child] = id;
      if (!tables.node_scopes[child]) tables.node_scopes[child] = tables.node_scopes[id];
    });
  }
}

// A counting sort of the items' identifiers by symbol, which keeps their order.
template <class Item>
void group_by_symbol(const Tables& t, const FlatArray<Item>& items, semantic::IdentifierGroups& groups) {
  groups.starts.assign_zeroed(t.symbols.size() + 2);
  for (const Item& item : items) ++groups.starts[t.node_symbols[item.identifier].index + 2];
  for (size_t i = 2; i < groups.starts.size(); ++i) groups.starts[i] += groups.starts[i - 1];
  groups.identifiers.clear();
  NodeId* out = groups.identifiers.extend(items.size());
  for (const Item& item : items)
    out[groups.starts[t.node_symbols[item.identifier].index + 1]++] = item.identifier;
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
  semantic::collect(tree, semantic::Mentions::All, tables);
  link_parents(tree, tables);
  semantic::resolve(tables);
  group_by_symbol(tables, tables.declarations, tables.declarations_by_symbol);
  group_by_symbol(tables, tables.mentions, tables.references_by_symbol);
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
