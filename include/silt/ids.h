#pragma once

#include <compare>
#include <cstdint>

#include "silt/flat_array.h"

namespace silt {

// A 32-bit handle into the table that `Tag` names. Index zero means "none".
template <class Tag>
struct Id {
  uint32_t index = 0;

  constexpr explicit operator bool() const { return index != 0; }
  friend constexpr auto operator<=>(Id, Id) = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

// One value for each id of a table. Values start with all bytes zero.
template <class Key, class Value>
class SideTable {
 public:
  SideTable() = default;
  explicit SideTable(size_t count) { reset(count); }

  // Forgets all values and keeps the memory.
  void reset(size_t count) { values_.assign_zeroed(count); }
  // Makes room for ids that were added to the table since.
  void grow_to(size_t count) {
    if (count <= values_.size()) return;
    const size_t added = count - values_.size();
    std::memset(static_cast<void*>(values_.extend(added)), 0, added * sizeof(Value));
  }

  // A table with the same memory, which must outlive it.
  SideTable view() {
    SideTable table;
    table.values_ = FlatArray<Value>::borrow(values_);
    return table;
  }

  size_t size() const { return values_.size(); }
  Value& operator[](Key key) { return values_[key.index]; }
  const Value& operator[](Key key) const { return values_[key.index]; }

 private:
  FlatArray<Value> values_;
};

}  // namespace silt
