#pragma once

// Tells keywords from identifiers by a perfect hash of their first eight bytes.

#include <bit>
#include <cassert>
#include <cstring>

#include "syntax/lexer/token.h"

namespace silt::syntax {

namespace keywords {

inline constexpr unsigned kSlotBits = 10;
inline constexpr size_t kHeadBytes = 8;

struct Table {
  uint64_t multiplier = 0;
  std::array<Tok, 1U << kSlotBits> kinds = {};
  std::array<uint64_t, 1U << kSlotBits> heads = {};

  constexpr size_t slot(uint64_t head) const { return head * multiplier >> (64 - kSlotBits); }
};

constexpr bool fill(Table& table) {
  for (size_t index = 0; index < kSpellings.size(); ++index) {
    const std::string_view word = kSpellings[index];
    if (word.empty() || !is_word(static_cast<Tok>(index))) continue;
    assert(word.size() <= kHeadBytes + 2);
    uint64_t head = 0;
    for (size_t at = 0; at < word.size() && at < kHeadBytes; ++at)
      head |= static_cast<uint64_t>(word[at]) << 8 * at;
    if (table.heads[table.slot(head)] != 0) return false;
    table.heads[table.slot(head)] = head;
    table.kinds[table.slot(head)] = static_cast<Tok>(index);
  }
  return true;
}

// The compiler searches for a multiplier without collisions.
inline constexpr Table kTable = [] {
  for (uint64_t multiplier = 0x9E3779B97F4A7C15;; multiplier = multiplier * 6364136223846793005 + 1) {
    Table table = {.multiplier = multiplier};
    if (fill(table)) return table;
  }
}();

// By length: the bits of a word's head.
inline constexpr std::array<uint64_t, 17> kHeadMasks = [] {
  std::array<uint64_t, 17> masks = {};
  for (size_t length = 0; length < masks.size(); ++length) {
    masks[length] = length < kHeadBytes ? (uint64_t{1} << 8 * length) - 1 : UINT64_MAX;
  }
  return masks;
}();

}  // namespace keywords

// For a word of 1 to 16 bytes. At least eight bytes must be readable at `text`.
inline Tok classify_word(const char* text, size_t length) {
  static_assert(std::endian::native == std::endian::little);
  uint64_t head = 0;
  std::memcpy(&head, text, sizeof head);
  head &= keywords::kHeadMasks[length];
  const size_t slot = keywords::kTable.slot(head);
  if (head != keywords::kTable.heads[slot]) return Tok::Identifier;
  const Tok kind = keywords::kTable.kinds[slot];
  if (length < keywords::kHeadBytes) return kind;
  const std::string_view word = spelling(kind);
  const bool is_same =
      word.size() == length && word[length - 1] == text[length - 1] && word[length - 2] == text[length - 2];
  return is_same ? kind : Tok::Identifier;
}

}  // namespace silt::syntax
