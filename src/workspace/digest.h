#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace silt::workspace {

// 128 bits that stand for some bytes, by XXH3.
struct Digest {
  uint64_t low = 0;
  uint64_t high = 0;

  static Digest of(std::string_view bytes);
  // Stands for what this one does, followed by `bytes`.
  Digest then(std::string_view bytes) const;
  std::string hex() const;

  friend bool operator==(Digest, Digest) = default;
};

}  // namespace silt::workspace
