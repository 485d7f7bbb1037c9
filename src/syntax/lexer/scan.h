#pragma once

// Finds the first byte of a class, sixteen bytes at a time. Every class holds the zero byte, so the padding
// of a SourceText ends any scan. Each has a test for one byte, which defines it, and one for a vector.

#include "base/bytes16.h"

namespace silt::syntax::scan {

// The first byte of U+2028 and U+2029, which end lines.
inline constexpr char kSeparatorLead = '\xE2';

struct NotInName {
  static bool holds(char c) {
    const int lower = c | 0x20;
    return (lower < 'a' || lower > 'z') && (c < '0' || c > '9') && c != '_' && c != '$';
  }
  static Bytes16::Bits find(Bytes16 c) {
    return (c.with_bits(0x20).in_range('a', 'z') | c.in_range('0', '9') | c.equals('_') | c.equals('$'))
        .clear_bits();
  }
};
struct NotBlank {
  static bool holds(char c) { return c != ' ' && c != '\n' && c != '\t'; }
  static Bytes16::Bits find(Bytes16 c) {
    return (c.equals(' ') | c.equals('\n') | c.equals('\t')).clear_bits();
  }
};
template <char... Bytes>
struct AnyOf {
  static bool holds(char c) { return ((c == 0) || ... || (c == Bytes)); }
  static Bytes16::Bits find(Bytes16 c) { return (c.equals(0) | ... | c.equals(Bytes)).bits(); }
};
using EndsLine = AnyOf<'\n', '\r', kSeparatorLead>;
using SlashOrEndsLine = AnyOf<'/', '\n', '\r', kSeparatorLead>;

template <class Stops>
const char* portable(const char* at) {
  while (!Stops::holds(*at)) ++at;
  return at;
}

template <class Stops>
[[gnu::always_inline]] inline const char* until(const char* at) {
#if defined(__SSE2__) || defined(__ARM_NEON)
  for (;; at += Bytes16::kSize) {
    if (const auto stops = Stops::find(Bytes16::load(at))) [[likely]]
      return at + stops.first();
  }
#else
  return portable<Stops>(at);
#endif
}

// The byte after the first `*/`, or null if there is none before `end`.
inline const char* end_of_comment(const char* at, const char* end) {
  for (; at < end; at += Bytes16::kSize) {
    const auto closers = (Bytes16::load(at).equals('*') & Bytes16::load(at + 1).equals('/')).bits();
    if (closers) return at + closers.first() + 2;
  }
  return nullptr;
}

}  // namespace silt::syntax::scan
