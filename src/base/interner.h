#pragma once

#include <string_view>

#include "silt/arena.h"
#include "silt/ids.h"

namespace silt {

using NameId = Id<struct NameTag>;

// Gives each distinct text a dense id, from one.
class Interner {
 public:
  Interner() { clear(); }

  // `text` must stay valid until clear().
  NameId intern(std::string_view text);
  NameId intern_copy(std::string_view text);
  // None if the text was never interned.
  NameId find(std::string_view text) const;
  std::string_view operator[](NameId id) const { return texts_[id.index]; }
  // One more than the highest id: the size of a side table.
  size_t size() const { return texts_.size(); }
  // Forgets all texts and keeps the memory.
  void clear();

 private:
  struct Slot {
    uint32_t hash;
    NameId id;
  };

  // The slot that holds `text`, or the free one where it belongs.
  size_t probe(std::string_view text, uint32_t hash) const;
  void double_slots();

  FlatArray<Slot> slots_;
  FlatArray<Slot> spare_slots_;
  FlatArray<std::string_view> texts_;
  Arena copies_;
};

}  // namespace silt
