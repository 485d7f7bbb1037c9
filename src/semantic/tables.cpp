#include "semantic/tables.h"

namespace silt::semantic {

void BindingMap::clear() {
  slots_.assign_zeroed(128);
  count_ = 0;
}

size_t BindingMap::probe(ScopeId scope, NameId name) const {
  const uint64_t key = uint64_t{scope.index} << 32 | name.index;
  const size_t mask = slots_.size() - 1;
  size_t index = key * 0x9E3779B97F4A7C15U >> (64 - std::countr_zero(slots_.size()));
  while (slots_[index].scope && (slots_[index].scope != scope || slots_[index].name != name)) {
    index = (index + 1) & mask;
  }
  return index;
}

BindingId& BindingMap::entry(ScopeId scope, NameId name) {
  if (count_ * 2 >= slots_.size()) {
    std::swap(slots_, old_slots_);
    slots_.assign_zeroed(old_slots_.size() * 4);
    for (const Slot& slot : old_slots_) {
      if (slot.scope) slots_[probe(slot.scope, slot.name)] = slot;
    }
  }
  Slot& slot = slots_[probe(scope, name)];
  if (!slot.scope) {
    slot = {scope, name, {}};
    ++count_;
  }
  return slot.binding;
}

void Tables::reset(const Tree& subject) {
  tree = &subject.storage();
  parents.reset(subject.size());
  node_scopes.reset(subject.size());
  node_symbols.reset(subject.size());
  usages.reset(subject.size());
  names.clear();
  scopes.clear();
  scope_details.clear();
  regions.clear();
  bindings.clear();
  symbols.clear();
  bindings_by_name.clear();
  shared_members.clear();
  declarations.clear();
  mentions.clear();
  crossings.clear();
}

BindingId Tables::find_binding(ScopeId scope, NameId name, Meaning meaning) const {
  BindingId found = bindings_by_name.find(scope, name);
  if (bindings[found].meanings.has(meaning)) return found;
  if (const ScopeId first_block = scope_details[scope].first_block) {
    found = shared_members.find(first_block, name);
  }
  return bindings[found].meanings.has(meaning) ? found : BindingId{};
}

SymbolId Tables::symbol_of(BindingId binding, Meaning meaning) const {
  if (const BindingId merged = bindings[binding].merged_into) binding = merged;
  return meaning == Meaning::Value ? bindings[binding].value : bindings[binding].type;
}

BindingId Tables::bind(ScopeId scope, NameId name) {
  BindingId& binding = bindings_by_name.entry(scope, name);
  if (!binding) {
    const RegionId region = scope_details[scope].region;
    binding =
        bindings.add({.name = name, .region = region, .previous_in_region = regions[region].last_binding});
    regions[region].last_binding = binding;
  }
  return binding;
}

}  // namespace silt::semantic
