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

  struct Bits {
#if defined(__SSE2__)
    static constexpr size_t kPerByte = 1;
#else
    static constexpr size_t kPerByte = 4;
#endif
    uint64_t word;

    explicit operator bool() const { return word != 0; }
    size_t first() const { return static_cast<unsigned>(std::countr_zero(word)) / kPerByte; }
  };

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

  // Which bytes of a mask are set, or clear.
#if defined(__SSE2__)
  Bits bits() const { return {static_cast<unsigned>(_mm_movemask_epi8(std::bit_cast<__m128i>(lanes_)))}; }
  Bits clear_bits() const { return {bits().word ^ 0xFFFF}; }
#else
  Bits bits() const {
    using Pairs [[gnu::vector_size(kSize)]] = uint16_t;
    using Nibbles [[gnu::vector_size(kSize / 2)]] = uint8_t;
    return {std::bit_cast<uint64_t>(__builtin_convertvector(std::bit_cast<Pairs>(lanes_) >> 4, Nibbles))};
  }
  Bits clear_bits() const { return {~bits().word}; }
#endif

 private:
  using Lanes [[gnu::vector_size(kSize)]] = int8_t;
  using Unsigned [[gnu::vector_size(kSize)]] = uint8_t;

  explicit Bytes16(Lanes lanes) : lanes_(lanes) {}

  Lanes lanes_;
};

}  // namespace silt
