#include <utility>
#include <vector>

#include "semantic/tables.h"

namespace silt::semantic {

namespace {

// Tracks the innermost binding of every name while moving from region to region. Visiting places in source
// order opens each region once, so a look-up costs the same at any depth of nesting.
class VisibleNames {
 public:
  explicit VisibleNames(Tables& tables) : t_(tables) { t_.visible.reset(t_.names.size()); }

  void move_to(RegionId target) {
    if (target == current_) return;
    t_.path.clear();
    while (target != current_) {
      if (t_.regions[target].depth > t_.regions[current_].depth) {
        t_.path.push_back(target);
        target = t_.regions[target].parent;
      } else {
        close_current();
      }
    }
    while (!t_.path.empty()) open(t_.path.pop_back());
  }

  // The empty binding if there is none.
  const Binding& operator[](NameId name) const { return t_.bindings[t_.visible[name]]; }

 private:
  void open(RegionId region) {
    current_ = region;
    for (BindingId id = t_.regions[region].last_binding; id; id = t_.bindings[id].previous_in_region) {
      Binding& binding = t_.bindings[id];
      binding.hidden = std::exchange(t_.visible[binding.name], id);
      const Binding& hidden = t_.bindings[binding.hidden];
      for (size_t i = 0; i < kMeaningCount; ++i) {
        binding.nearest[i] = binding.meanings.has(static_cast<Meaning>(i)) ? id : hidden.nearest[i];
      }
      binding.nearest_lexical = binding.lexical ? id : hidden.nearest_lexical;
    }
  }

  void close_current() {
    const Region& region = t_.regions[current_];
    for (BindingId id = region.last_binding; id; id = t_.bindings[id].previous_in_region) {
      t_.visible[t_.bindings[id].name] = t_.bindings[id].hidden;
    }
    current_ = region.parent;
  }

  Tables& t_;
  RegionId current_;
};

uint32_t depth_of(const Tables& t, BindingId binding) { return t.regions[t.bindings[binding].region].depth; }

// Whether the declaration is a plain function in a block of sloppy code (Annex B.3.2 of the standard).
bool hoists_out_of_block(const Tables& t, const Declaration& declaration) {
  if (declaration.kind != DeclarationKind::Function) return false;
  const Scope& scope = t.scopes[t.regions[declaration.region].scope];
  if (scope.strict || scope.kind != ScopeKind::Block) return false;
  const auto function = t[declaration.owner].as<ast::Function>();
  return !function.is_async() && !function.is_generator();
}

// Finds each `var` that crosses a lexical declaration, and joins sloppy block functions that cross none to
// the variable of their name.
void hoist(Tables& t) {
  VisibleNames visible(t);
  std::vector<std::pair<BindingId, ScopeId>> hoisted;
  for (const Declaration& declaration : t.declarations) {
    const Binding& binding = t.bindings[declaration.binding];
    if (declaration.kind == DeclarationKind::Var) {
      if (declaration.region == binding.region) continue;
      visible.move_to(declaration.region);
      const BindingId blocker = visible[binding.name].nearest_lexical;
      if (depth_of(t, blocker) > depth_of(t, declaration.binding)) {
        t.crossings.push_back({declaration.identifier, t.bindings[blocker].lexical});
      }
    } else if (hoists_out_of_block(t, declaration)) {
      const Region& block = t.regions[declaration.region];
      const ScopeId target = t.scopes[block.scope].variable_scope;
      visible.move_to(block.parent);
      const BindingId blocker = visible[binding.name].nearest_lexical;
      const Binding& namesake = t.bindings[t.bindings_by_name.find(target, binding.name)];
      if (depth_of(t, blocker) < t.regions[t.scope_details[target].region].depth &&
          !namesake.kinds.has(DeclarationKind::Parameter)) {
        hoisted.emplace_back(declaration.binding, target);
      }
    }
  }
  for (const auto& [function, target] : hoisted) {
    const BindingId variable = t.bind(target, t.bindings[function].name);
    t.bindings[function].merged_into = variable;
  }
}

BindingId canonical(const Tables& t, BindingId binding) {
  const BindingId merged = t.bindings[binding].merged_into;
  return merged ? merged : binding;
}

void create_symbols(Tables& t) {
  for (BindingId id = {1}; id.index < t.bindings.size(); ++id.index) {
    const Binding& binding = t.bindings[id];
    if (!binding.merged_into) continue;
    t.bindings[binding.merged_into].meanings.add(binding.meanings);
    t.bindings[binding.merged_into].one_symbol |= binding.one_symbol;
  }
  for (const Declaration& declaration : t.declarations) {
    Binding& binding = t.bindings[canonical(t, declaration.binding)];
    SymbolId& id = declaration.is_value ? binding.value : binding.type;
    if (!id) {
      EnumSet<Meaning> meanings;
      for (const Meaning meaning : {Meaning::Value, Meaning::Type, Meaning::Namespace}) {
        const bool on_this_side = binding.one_symbol || (meaning == Meaning::Value) == declaration.is_value;
        if (on_this_side && binding.meanings.has(meaning)) meanings.add(meaning);
      }
      id = t.symbols.add({.name = t.names[binding.name],
                          .scope = t.regions[binding.region].scope,
                          .declaration = declaration.identifier,
                          .meanings = meanings});
      if (binding.one_symbol) binding.value = binding.type = id;
    }
    t.symbols[id].kinds.add(declaration.kind);
    t.symbols[id].exported |= declaration.exported;
    t.node_symbols[declaration.identifier] = id;
  }
}

void link_merged_blocks(Tables& t) {
  for (RegionId id = {1}; id.index < t.regions.size(); ++id.index) {
    Region& region = t.regions[id];
    const bool merged = t.scope_details[t.scope_details[region.scope].first_block].has_later_blocks;
    region.merged_block = merged ? id : t.regions[region.parent].merged_block;
  }
}

class MentionResolver {
 public:
  explicit MentionResolver(Tables& tables)
      : t_(tables), visible_(tables), arguments_(tables.names.find("arguments")) {}

  void resolve(const Mention& mention) {
    visible_.move_to(mention.region);
    Meaning meaning = mention.meaning;
    BindingId binding = find(mention, meaning);
    if (mention.any_meaning) {
      for (const Meaning other : {Meaning::Type, Meaning::Namespace, Meaning::Value}) {
        const BindingId candidate = find(mention, other);
        if (depth_of(t_, candidate) <= depth_of(t_, binding)) continue;
        binding = candidate;
        meaning = other;
      }
    }
    if (binding) record(mention, binding, meaning);
  }

 private:
  BindingId find(const Mention& mention, Meaning meaning) const {
    const BindingId found = visible_[mention.name].nearest[static_cast<size_t>(meaning)];
    const Region& region = t_.regions[mention.region];
    // Another block of an enclosing namespace may export the name.
    for (RegionId block = region.merged_block; block && t_.regions[block].depth > depth_of(t_, found);
         block = t_.regions[t_.regions[block].parent].merged_block) {
      if (const BindingId member = t_.find_binding(t_.regions[block].scope, mention.name, meaning))
        return member;
    }
    if (mention.name == arguments_ && depth_of(t_, found) < region.arguments_depth) return {};
    return found;
  }

  void record(const Mention& mention, BindingId binding, Meaning meaning) {
    const SymbolId id = t_.symbol_of(binding, meaning);
    t_.node_symbols[mention.identifier] = id;
    if (mention.exports) {
      for (const Meaning side : {Meaning::Value, Meaning::Type}) {
        if (const SymbolId exported = t_.symbol_of(binding, side)) t_.symbols[exported].exported = true;
      }
    }
    Usage& usage = t_.usages[mention.identifier];
    if (meaning != Meaning::Value && mention.meaning == Meaning::Value) usage = Usage::Type;
    if (usage == Usage::Type) return;
    Symbol& symbol = t_.symbols[id];
    symbol.reassigned |= usage != Usage::Read;
    symbol.captured |=
        t_.scopes[t_.regions[mention.region].scope].variable_scope != t_.scopes[symbol.scope].variable_scope;
  }

  Tables& t_;
  VisibleNames visible_;
  NameId arguments_;
};

}  // namespace

void resolve(Tables& tables) {
  hoist(tables);
  create_symbols(tables);
  link_merged_blocks(tables);
  MentionResolver resolver(tables);
  for (const Mention& mention : tables.mentions) resolver.resolve(mention);
}

}  // namespace silt::semantic
