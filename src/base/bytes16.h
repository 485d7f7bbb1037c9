#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#endif

namespace silt {

// Sixteen bytes in a vector register: SSE2 on x86-64, and through the compiler's vector types NEON or plain
// words elsewhere. Comparisons give masks, whose bytes are all ones where they hold.
class Bytes16 {
 public:
  static constexpr size_t kSize = 16;

  static Bytes16 load(const char* bytes) {
    Lanes lanes;
    std::memcpy(&lanes, bytes, kSize);
    return Bytes16(lanes);
  }

  Bytes16 equals(char byte) const { return Bytes16(lanes_ == static_cast<int8_t>(byte)); }
  // Bytes that are not ASCII count as negative.
  Bytes16 signed_below(int8_t limit) const { return Bytes16(lanes_ < limit); }
  Bytes16 in_range(char low, char high) const {
    // Moves the range to the bottom of the signed bytes, so that one comparison tests both ends.
    const auto moved =
        std::bit_cast<Lanes>(std::bit_cast<Unsigned>(lanes_) + static_cast<uint8_t>(128 - low));
    return Bytes16(moved < static_cast<int8_t>(high - low + 1 - 128));
  }
  Bytes16 with_bits(char bits) const { return Bytes16(lanes_ | static_cast<int8_t>(bits)); }
  friend Bytes16 operator|(Bytes16 a, Bytes16 b) { return Bytes16(a.lanes_ | b.lanes_); }
  friend Bytes16 operator&(Bytes16 a, Bytes16 b) { return Bytes16(a.lanes_ & b.lanes_); }

#if defined(__SSE2__)
  bool any() const { return bits() != 0; }
  // The index of a mask's first set byte, or kSize.
  unsigned first() const { return static_cast<unsigned>(std::countr_zero(bits() | 1U << kSize)); }
  // The index of a mask's first clear byte, or kSize.
  unsigned first_clear() const { return static_cast<unsigned>(std::countr_zero(bits() + 1)); }
#else
  bool any() const { return first() != kSize; }
  unsigned first() const {
    static_assert(std::endian::native == std::endian::little);
    struct Halves {
      uint64_t low, high;
    };
    const auto [low, high] = std::bit_cast<Halves>(lanes_);
    return static_cast<unsigned>(low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)) / 8;
  }
  unsigned first_clear() const { return Bytes16(~lanes_).first(); }
#endif

 private:
  using Lanes [[gnu::vector_size(kSize)]] = int8_t;
  using Unsigned [[gnu::vector_size(kSize)]] = uint8_t;

  explicit Bytes16(Lanes lanes) : lanes_(lanes) {}
#if defined(__SSE2__)
  unsigned bits() const { return static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(lanes_))); }
#endif

  Lanes lanes_;
};

}  // namespace silt
