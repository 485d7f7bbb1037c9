#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "silt/flat_array.h"

namespace silt::markdown {

// The labels that a text defines. Labels are equal if they differ only in case and white space.
class LabelSet {
 public:
  void clear();
  void add(std::string_view label);
  bool contains(std::string_view label);

 private:
  struct Entry {
    uint32_t start;
    uint32_t size;
  };

  // Appends the form in which `label` is compared to `names_`.
  Entry normalise(std::string_view label);
  std::string_view name(Entry entry) const {
    return std::string_view(names_).substr(entry.start, entry.size);
  }

  std::string names_;
  FlatArray<Entry> entries_;
  bool sorted_ = true;
};

}  // namespace silt::markdown
