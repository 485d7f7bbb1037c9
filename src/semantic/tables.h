#pragma once

// What analysis records. It runs in two steps: collect() walks the tree and notes scopes, declarations and
// mentions of names; resolve() then binds each mention, now that everything hoisted is known.

#include "base/interner.h"
#include "silt/ast.h"
#include "silt/semantic.h"

namespace silt::semantic {

using RegionId = Id<struct RegionTag>;
using BindingId = Id<struct BindingTag>;

inline constexpr size_t kMeaningCount = 3;

// An array whose first item stands for "none", so that ids count from one.
template <class Key, class Value>
class IdArray {
 public:
  void clear() { values_.assign_zeroed(1); }
  Key add(const Value& value) {
    values_.push_back(value);
    return {size() - 1};
  }
  uint32_t size() const { return static_cast<uint32_t>(values_.size()); }
  Value& operator[](Key key) { return values_[key.index]; }
  const Value& operator[](Key key) const { return values_[key.index]; }

 private:
  FlatArray<Value> values_;
};

// A stretch of code in which one set of names is visible. A function's scope has two, because its
// parameters cannot see what its body declares; any other scope has one.
struct Region {
  RegionId parent;
  ScopeId scope;
  uint32_t depth;
  uint32_t arguments_depth;  // of the nearest function that has an `arguments` of its own
  BindingId last_binding;
  RegionId merged_block;  // the nearest region, perhaps this one, of a namespace or enum in several blocks
};

struct ScopeDetail {
  RegionId region;      // where new declarations go
  ScopeId first_block;  // of a namespace or enum; it holds the members that all blocks share
  bool has_later_blocks;
};

// All that one scope declares under one name.
struct Binding {
  NameId name;
  RegionId region;
  BindingId previous_in_region;
  BindingId merged_into;  // by a later block of a namespace, or by a function that sloppy mode hoists
  ScopeId first_block;    // if it names a namespace or an enum
  EnumSet<Meaning> meanings;
  EnumSet<DeclarationKind> kinds;
  uint32_t declaration_count;
  NodeId lexical;  // the first declaration that a `var` may not be hoisted past
  SymbolId value;
  SymbolId type;
  bool one_symbol;  // a declaration is both a value and a type

  // While its region is open: the binding that it hides, and the nearest ones of each sort.
  BindingId hidden;
  std::array<BindingId, kMeaningCount> nearest;
  BindingId nearest_lexical;
};

struct Declaration {
  NodeId identifier;
  NodeId owner;  // the function, class, enum and so on, if the identifier is its name
  BindingId binding;
  RegionId region;  // where it stands, which for a `var` may be inside the binding's region
  DeclarationKind kind;
  bool is_value;
  bool exported;
};

struct Mention {
  NodeId identifier;
  NameId name;
  RegionId region;
  Meaning meaning;
  bool any_meaning;  // an export, which takes whatever the name stands for
  bool exports;
};

// A `var` that is hoisted past a lexical declaration of its name.
struct Crossing {
  NodeId variable;
  NodeId lexical;
};

// From a scope and a name to a binding, by open addressing.
class BindingMap {
 public:
  void clear();
  BindingId find(ScopeId scope, NameId name) const { return slots_[probe(scope, name)].binding; }
  // The entry, which is none if it is new; then the caller must set it.
  BindingId& entry(ScopeId scope, NameId name);

 private:
  struct Slot {
    ScopeId scope;
    NameId name;
    BindingId binding;
  };
  size_t probe(ScopeId scope, NameId name) const;

  FlatArray<Slot> slots_;
  FlatArray<Slot> old_slots_;
  size_t count_ = 0;
};

// The identifiers of each symbol, one symbol after another.
struct IdentifierGroups {
  FlatArray<uint32_t> starts;
  FlatArray<NodeId> identifiers;

  std::span<const NodeId> operator[](SymbolId symbol) const {
    if (symbol.index + 1 >= starts.size()) return {};
    return {identifiers.data() + starts[symbol.index], identifiers.data() + starts[symbol.index + 1]};
  }
};

struct Tables {
  const detail::TreeStorage* tree = nullptr;

  SideTable<NodeId, NodeId> parents;
  SideTable<NodeId, ScopeId> node_scopes;
  SideTable<NodeId, SymbolId> node_symbols;
  SideTable<NodeId, Usage> usages;

  Interner names;
  IdArray<ScopeId, Scope> scopes;
  IdArray<ScopeId, ScopeDetail> scope_details;
  IdArray<RegionId, Region> regions;
  IdArray<BindingId, Binding> bindings;
  IdArray<SymbolId, Symbol> symbols;
  BindingMap bindings_by_name;
  BindingMap shared_members;  // by a namespace's or enum's first block

  FlatArray<Declaration> declarations;  // in source order
  FlatArray<Mention> mentions;          // in source order
  FlatArray<Crossing> crossings;

  // Only Semantic fills these.
  IdentifierGroups declarations_by_symbol;
  IdentifierGroups references_by_symbol;

  // Scratch memory of resolve().
  SideTable<NameId, BindingId> visible;
  FlatArray<RegionId> path;

  // Empties the tables and sizes them for `subject`.
  void reset(const Tree& subject);
  Node operator[](NodeId id) const { return {tree, id}; }
  // The binding for `name` in `scope` itself, or in another block of the same namespace or enum.
  BindingId find_binding(ScopeId scope, NameId name, Meaning meaning) const;
  SymbolId symbol_of(BindingId binding, Meaning meaning) const;
  // Finds or adds a binding.
  BindingId bind(ScopeId scope, NameId name);
};

// Early errors depend on no reference but an export's, and leaving the others out saves much of the work.
enum class Mentions : uint8_t { All, ExportsOnly };

// Replaces the tables' contents. It leaves `parents` empty.
void collect(const Tree& tree, Mentions wanted, Tables& tables);
void resolve(Tables& tables);

}  // namespace silt::semantic
