#pragma once

// A slot is a field of a site, or its items, that can hold a pointer. A variable has one region for what it
// points to itself, and one for each slot that it can reach: the objects that such slots point to. So a
// recursive type has finitely many regions.

#include "native/budget.h"
#include "native/flow/heap.h"

namespace silt::native {

using Key = uint32_t;  // a slot, or kOwn
using Keys = std::vector<Key>;
inline constexpr Key kOwn = 0;

// Whether a value of the type can point into an arena.
bool is_pointer(const Type& type);

// The regions of a value.
struct Reach {
  Keys keys;  // sorted; none unless it is a pointer
  // Whether the slot is mutable or lies below a mutable one, so that what one alias stores the others can
  // read.
  std::vector<bool> writable;
};

class Slots {
 public:
  Slots(const Heap& heap, Budget& budget);

  // These give no key where there is no pointer. An object with a table has one slot for everything.
  Keys field(const Site* site, Name name) const;
  Keys items(const Site* site) const { return field(site, 0); }
  Keys table_keys(const Site* site) const { return field(site, kTableKeys); }
  Keys all(const Site* site) const;
  bool is_items(Key slot) const { return slots_[slot].name == 0; }
  size_t size() const { return slots_.size(); }
  const Type& content(Key slot) const { return slots_[slot].content; }

  // A slot is mutable unless it is only written through the variable that received the new object.
  bool is_mutable(Key slot) const { return slots_[slot].is_mutable; }
  void make_mutable(Key slot) { slots_[slot].is_mutable = true; }

  // To be asked once all mutable slots are known.
  const Reach& reach(const Type& type);

 private:
  static constexpr Name kTableKeys = ~0U;

  struct Slot {
    Name name = 0;
    Type content;
    bool is_mutable = false;
  };

  Budget& budget_;
  std::vector<Slot> slots_ = {{}};
  std::vector<Key> first_ = {1};  // by site id: the end of its slots, which is where the next site's start
  std::map<std::vector<const Site*>, Reach> reaches_;
  Reach nothing_;
};

}  // namespace silt::native
