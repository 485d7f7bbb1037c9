#include "native/regions/slots.h"

#include <algorithm>
#include <numeric>

namespace silt::native {

bool is_pointer(const Type& type) {
  return type.may_be(kBuiltString) || !std::ranges::all_of(type.sites, &Site::is_static);
}

Slots::Slots(const Heap& heap, Budget& budget) : budget_(budget) {
  const auto add = [&](Name name, const Type& content) {
    if (is_pointer(content)) slots_.push_back({name, content});
  };
  for (const Site& site : heap.sites) {
    Type items = site.items;
    for (const Field& field : site.fields) {
      if (site.open) {
        items.join(field.type);
      } else {
        add(field.name, field.type);
      }
    }
    add(0, items);
    // A table's string keys are copies that are part of the table.
    add(kTableKeys, site.keys.only(kReference));
    first_.push_back(static_cast<Key>(slots_.size()));
  }
}

Keys Slots::field(const Site* site, Name name) const {
  for (Key slot = first_[site->id - 1]; slot < first_[site->id]; ++slot)
    if (site->open || slots_[slot].name == name) return {slot};
  return {};
}

Keys Slots::all(const Site* site) const {
  Keys keys(first_[site->id] - first_[site->id - 1]);
  std::iota(keys.begin(), keys.end(), first_[site->id - 1]);
  return keys;
}

const Reach& Slots::reach(const Type& type) {
  if (!is_pointer(type)) return nothing_;
  const auto [entry, added] = reaches_.try_emplace(type.sites);
  Reach& reach = entry->second;
  if (!added) return reach;

  enum Mark : uint8_t { Unreached, Readable, Writable };
  std::map<Key, Mark> marks;
  Keys pending;
  const auto enter = [&](const Type& holders, Mark above) {
    for (const Site* site : holders.sites) {
      budget_.spend(1 + first_[site->id] - first_[site->id - 1]);
      for (Key slot = first_[site->id - 1]; slot < first_[site->id]; ++slot) {
        const Mark mark = slots_[slot].is_mutable ? Writable : above;
        Mark& known = marks[slot];
        if (known < mark) pending.push_back(slot);
        known = std::max(known, mark);
      }
    }
  };
  marks[kOwn] = Readable;
  enter(type, Readable);
  while (!pending.empty()) {
    const Key slot = pending.back();
    pending.pop_back();
    enter(slots_[slot].content, marks[slot]);
  }
  for (const auto& [key, mark] : marks) {
    reach.keys.push_back(key);
    reach.writable.push_back(mark == Writable);
  }
  return reach;
}

}  // namespace silt::native
