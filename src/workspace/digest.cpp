#include "workspace/digest.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>

namespace silt::workspace {

Digest Digest::of(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return {hash.low64, hash.high64};
}

Digest Digest::then(std::string_view bytes) const {
  const std::array<Digest, 2> both = {*this, of(bytes)};
  return of({reinterpret_cast<const char*>(both.data()), sizeof both});
}

std::string Digest::hex() const {
  std::string text;
  for (const uint64_t half : {high, low}) {
    for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(half >> shift) & 15];
  }
  return text;
}

}  // namespace silt::workspace
