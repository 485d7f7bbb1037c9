#pragma once

#include <algorithm>
#include <string_view>

#include "base/bytes16.h"

namespace silt::markdown {

// The first offset from `offset` on at which the mask that `test` makes of the bytes at a pointer is set, or
// the text's size. `text` must be followed by padding.
template <class Test>
[[gnu::always_inline]] inline size_t scan(std::string_view text, size_t offset, Test test) {
  for (; offset < text.size(); offset += Bytes16::kSize) {
    if (const Bytes16::Bits found = test(text.data() + offset).bits()) {
      return std::min(offset + found.first(), text.size());
    }
  }
  return text.size();
}

// The same for the first of some bytes.
template <char... Wanted>
size_t scan_for(std::string_view text, size_t offset) {
  return scan(text, offset, [](const char* at) {
    const Bytes16 bytes = Bytes16::load(at);
    return (bytes.equals(Wanted) | ...);
  });
}

}  // namespace silt::markdown
