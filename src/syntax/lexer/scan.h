#pragma once

// Finds the first byte of a class, sixteen bytes at a time where the processor allows. Every class holds the
// zero byte, so the padding of a SourceText ends any scan. One predicate serves a byte and a vector of them.

#include <bit>
#include <cstdint>
#include <cstring>

#if defined(__SSE2__)
#include <emmintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

namespace silt::syntax::scan {

// The first byte of U+2028 and U+2029, which end lines.
inline constexpr signed char kSeparatorLead = -30;

struct NotInName {
  auto operator()(auto c) const {
    const auto lower = c | 0x20;
    return (lower < 'a' || lower > 'z') && (c < '0' || c > '9') && c != '_' && c != '$';
  }
};
struct NotBlank {
  auto operator()(auto c) const { return c != ' ' && c != '\n' && c != '\t'; }
};
struct EndsLine {
  auto operator()(auto c) const { return c == '\n' || c == '\r' || c == kSeparatorLead || c == 0; }
};
struct SlashOrEndsLine {
  auto operator()(auto c) const { return c == '/' || EndsLine()(c); }
};
template <char... Bytes>
struct AnyOf {
  auto operator()(auto c) const { return ((c == 0) || ... || (c == Bytes)); }
};

template <class Stops>
const char* portable(const char* at) {
  while (!Stops()(static_cast<signed char>(*at))) ++at;
  return at;
}

template <class Stops>
[[gnu::always_inline]] inline const char* until(const char* at) {
#if (defined(__SSE2__) || defined(__ARM_NEON)) && !defined(SILT_PORTABLE_SCAN)
  using Bytes [[gnu::vector_size(16)]] = signed char;
  for (;; at += sizeof(Bytes)) {
    Bytes bytes;
    std::memcpy(&bytes, at, sizeof bytes);
    const auto stops = Stops()(bytes);
#if defined(__SSE2__)
    const auto mask = static_cast<unsigned>(_mm_movemask_epi8(reinterpret_cast<__m128i>(stops)));
    if (mask != 0) return at + std::countr_zero(mask);
#else
    const uint64_t mask =
        vget_lane_u64(vreinterpret_u64_u8(vshrn_n_u16(reinterpret_cast<uint16x8_t>(stops), 4)), 0);
    if (mask != 0) return at + std::countr_zero(mask) / 4;
#endif
  }
#else
  return portable<Stops>(at);
#endif
}

}  // namespace silt::syntax::scan
