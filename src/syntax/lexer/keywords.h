#pragma once

// Tells keywords from identifiers with a perfect hash that the compiler finds.

#include <bit>
#include <cstring>

#include "syntax/lexer/token.h"

namespace silt::syntax {

namespace keywords {

inline constexpr unsigned kSlotBits = 10;
inline constexpr size_t kLongest = 10;

constexpr uint32_t slot(const char* text, size_t length, uint32_t multiplier) {
  const auto byte = [text](size_t index) { return uint32_t{static_cast<uint8_t>(text[index])}; };
  const uint32_t key = byte(0) | byte(1) << 8 | byte(length - 1) << 16 | static_cast<uint32_t>(length) << 24;
  return key * multiplier >> (32 - kSlotBits);
}

struct Entry {
  uint64_t head = 0;  // the first eight bytes
  uint8_t length = 0;
};

struct Table {
  uint32_t multiplier = 0;
  std::array<Tok, 1U << kSlotBits> slots = {};  // the default, Tok::Plus, matches no word
  std::array<Entry, kSpellings.size()> entries = {};
};

constexpr bool fill(Table& table) {
  for (size_t index = 0; index < kSpellings.size(); ++index) {
    const std::string_view word = kSpellings[index];
    if (word.empty() || !is_word(static_cast<Tok>(index))) continue;
    Tok& place = table.slots[slot(word.data(), word.size(), table.multiplier)];
    if (place != Tok::Plus) return false;
    place = static_cast<Tok>(index);
    Entry& entry = table.entries[index];
    entry.length = static_cast<uint8_t>(word.size());
    for (size_t at = 0; at < word.size() && at < 8; ++at)
      entry.head |= static_cast<uint64_t>(word[at]) << 8 * at;
  }
  return true;
}

inline constexpr Table kTable = [] {
  for (uint32_t multiplier = 0x9E3779B1;; multiplier = multiplier * 1664525 + 1013904223) {
    Table table = {.multiplier = multiplier};
    if (fill(table)) return table;
  }
}();

}  // namespace keywords

// At least eight bytes must be readable at `text`.
inline Tok classify_word(const char* text, size_t length) {
  static_assert(std::endian::native == std::endian::little);
  if (length > keywords::kLongest) return Tok::Identifier;
  const Tok kind = keywords::kTable.slots[keywords::slot(text, length, keywords::kTable.multiplier)];
  const keywords::Entry& entry = keywords::kTable.entries[static_cast<size_t>(kind)];
  uint64_t head = 0;
  std::memcpy(&head, text, sizeof head);
  if (length > 8) [[unlikely]]
    return spelling(kind) == std::string_view(text, length) ? kind : Tok::Identifier;
  head &= ~uint64_t{0} >> (64 - 8 * length);
  return head == entry.head && length == entry.length ? kind : Tok::Identifier;
}

}  // namespace silt::syntax
