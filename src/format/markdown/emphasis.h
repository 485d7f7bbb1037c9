#pragma once

// Pairs runs of `*`, `_` and `~`, in linear time, by the algorithm in the appendix of the CommonMark
// specification.

#include <optional>
#include <string_view>

#include "format/markdown/inlines.h"

namespace silt::markdown {

struct Delimiter {
  uint32_t start;
  uint32_t end;
  char marker;
  bool opens;
  bool closes;

  uint32_t size() const { return end - start; }
};

// The run from `start` to `end`, if it can open or close.
std::optional<Delimiter> delimiter_at(std::string_view text, size_t start, size_t end);
// Pairs the delimiters from `first` on and removes them. The entries that it adds are in no order.
void pair_delimiters(FlatArray<Delimiter>& delimiters, size_t first, Inlines& inlines);

}  // namespace silt::markdown
