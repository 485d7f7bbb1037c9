#include "base/unicode.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "base/bytes16.h"

namespace silt {

namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr char32_t kEmojiSelector = 0xFE0F;
constexpr char32_t kJoiner = 0x200D;
constexpr char32_t kKeycap = 0x20E3;
constexpr char32_t kBlackFlag = 0x1F3F4;

enum Property : uint8_t {
  kColumns = 3,
  kIdentifierStart = 4,
  kIdentifierPart = 8,
  kWidenedBySelector = 16,
  kTakesSkinTone = 32,
};

// Emoji that joiners make one picture, without selectors and skin tones, padded with zeros.
using EmojiSequence = std::array<char32_t, 4>;

#include "base/unicode_tables.inc"

uint8_t properties(char32_t code_point) {
  if (code_point > 0x10FFFF) return 0;
  // The letters of a text are mostly of one run.
  thread_local const uint32_t* run = kRuns;
  const uint32_t key = code_point << 8 | 0xFF;
  if (key < run[0] || run + 1 == std::end(kRuns) || key >= run[1])
    run = std::upper_bound(std::begin(kRuns), std::end(kRuns), key) - 1;
  return static_cast<uint8_t>(*run);
}

// The offset of the first byte from `offset` on that is not ASCII or is below `lowest`.
size_t skip_ascii(std::string_view text, size_t offset, int8_t lowest = 0) {
  for (; offset + Bytes16::kSize <= text.size(); offset += Bytes16::kSize) {
    const auto stops = Bytes16::load(text.data() + offset).signed_below(lowest).bits();
    if (stops) return offset + stops.first();
  }
  if (text.size() >= Bytes16::kSize &&
      !Bytes16::load(&text.back() + 1 - Bytes16::kSize).signed_below(lowest).bits())
    return text.size();
  while (offset < text.size() && static_cast<int8_t>(text[offset]) >= lowest) ++offset;
  return offset;
}

// The same for long texts, which are mostly ASCII.
size_t skip_much_ascii(std::string_view text, size_t offset) {
  constexpr size_t kStep = 8 * Bytes16::kSize;
  for (; offset + kStep <= text.size(); offset += kStep) {
    Bytes16 all = Bytes16::load(text.data() + offset);
#pragma GCC unroll 8
    for (size_t at = Bytes16::kSize; at < kStep; at += Bytes16::kSize)
      all = all | Bytes16::load(text.data() + offset + at);
    if (all.signed_below(0).bits()) break;
  }
  return skip_ascii(text, offset);
}

// Reads code points one by one; zero at the end.
struct Reader {
  std::string_view text;
  size_t offset;

  char32_t next() {
    if (offset >= text.size()) return 0;
    const CodePoint code_point = decode_utf8(text, offset);
    offset += code_point.bytes;
    return code_point.value;
  }
  bool eat(char32_t low, char32_t high) {
    Reader ahead = *this;
    const char32_t value = ahead.next();
    if (value < low || value > high) return false;
    *this = ahead;
    return true;
  }
  bool eat(char32_t value) { return eat(value, value); }
  bool eat_skin_tone() { return eat(0x1F3FB, 0x1F3FF); }
};

// Takes the tags that make the black flag England's, Scotland's or Wales's.
bool eat_region_tags(Reader& reader) {
  for (const std::string_view region : {"gbeng\x7F", "gbsct\x7F", "gbwls\x7F"}) {
    Reader ahead = reader;
    if (std::ranges::all_of(region, [&](char letter) { return ahead.eat(0xE0000 + letter); })) {
      reader = ahead;
      return true;
    }
  }
  return false;
}

// Takes the longest run of joined emoji that makes one picture with `first`.
bool eat_joined_emoji(Reader& reader, char32_t first) {
  EmojiSequence sequence = {first};
  bool found = false;
  Reader ahead = reader;
  for (size_t i = 1; i < sequence.size() && ahead.eat(kJoiner); ++i) {
    sequence[i] = ahead.next();
    if (sequence[i] == 0) break;
    if (!ahead.eat(kEmojiSelector) && (properties(sequence[i]) & kTakesSkinTone) != 0) ahead.eat_skin_tone();
    if (std::ranges::binary_search(kJoinedEmoji, sequence)) {
      reader = ahead;
      found = true;
    }
  }
  return found;
}

// Takes one character or emoji sequence and returns its columns.
size_t eat_glyph(Reader& reader) {
  const char32_t first = reader.next();
  if (first < 0x80) {
    if (first == '#' || first == '*' || (first >= '0' && first <= '9')) {
      reader.eat(kEmojiSelector);
      if (reader.eat(kKeycap)) return 2;
    }
    return first >= ' ' && first != 0x7F ? 1 : 0;
  }
  const uint8_t bits = properties(first);
  // Selectors, joiners, skin tones and tags all start with one of these bytes.
  if (reader.offset == reader.text.size() || static_cast<uint8_t>(reader.text[reader.offset]) < 0xE2)
    return bits & kColumns;
  if (first == kBlackFlag && eat_region_tags(reader)) return 2;
  const bool selected = reader.eat(kEmojiSelector);
  const bool toned = !selected && (bits & kTakesSkinTone) != 0 && reader.eat_skin_tone();
  const bool joined = eat_joined_emoji(reader, first);
  return joined || toned || (selected && (bits & kWidenedBySelector) != 0) ? 2 : bits & kColumns;
}

}  // namespace

CodePoint decode_utf8(std::string_view text, size_t offset) {
  const auto lead = static_cast<uint8_t>(text[offset]);
  if (lead < 0x80) return {lead, 1};
  constexpr CodePoint kInvalid = {kReplacement, 1};
  const uint32_t bytes = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || bytes > text.size() - offset) return kInvalid;
  char32_t value = lead & (0x7FU >> bytes);
  for (uint32_t i = 1; i < bytes; ++i) {
    const auto byte = static_cast<uint8_t>(text[offset + i]);
    if ((byte & 0xC0) != 0x80) return kInvalid;
    value = value << 6 | (byte & 0x3FU);
  }
  const bool overlong = value < (bytes == 4 ? 0x10000U : bytes == 3 ? 0x800U : 0x80U);
  if (overlong || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) return kInvalid;
  return {value, bytes};
}

void append_utf8(std::string& out, char32_t code_point) {
  if (code_point < 0x80) {
    out += static_cast<char>(code_point);
    return;
  }
  int tail = code_point < 0x800 ? 1 : code_point < 0x10000 ? 2 : 3;
  out += static_cast<char>(0xFF80U >> tail | code_point >> (6 * tail));
  while (tail-- > 0) out += static_cast<char>(0x80 | (code_point >> (6 * tail) & 0x3F));
}

std::optional<size_t> find_invalid_utf8(std::string_view text) {
  for (size_t offset = 0; (offset = skip_much_ascii(text, offset)) < text.size();) {
    do {
      const uint32_t bytes = decode_utf8(text, offset).bytes;
      if (bytes == 1) return offset;
      offset += bytes;
    } while (offset < text.size() && static_cast<int8_t>(text[offset]) < 0);
  }
  return std::nullopt;
}

bool is_ascii(std::string_view text) { return skip_ascii(text, 0) == text.size(); }

size_t utf16_length(std::string_view text) {
  size_t units = text.size();
  for (size_t offset = 0; (offset = skip_ascii(text, offset)) < text.size();) {
    const uint32_t bytes = decode_utf8(text, offset).bytes;
    units -= bytes - (bytes == 4 ? 2 : 1);
    offset += bytes;
  }
  return units;
}

size_t offset_of_utf16(std::string_view text, size_t units) {
  size_t offset = 0;
  for (size_t seen = 0; seen < units && offset < text.size();) {
    const uint32_t bytes = decode_utf8(text, offset).bytes;
    seen += bytes == 4 ? 2 : 1;
    offset += bytes;
  }
  return offset;
}

bool is_identifier_start(char32_t code_point) { return (properties(code_point) & kIdentifierStart) != 0; }

bool is_identifier_part(char32_t code_point) { return (properties(code_point) & kIdentifierPart) != 0; }

size_t display_width(std::string_view text) {
  // As in Prettier, DEL has a column only in text that is otherwise printable ASCII.
  if (skip_ascii(text, 0, ' ') == text.size()) return text.size();
  size_t width = 0;
  for (Reader reader = {text, 0}; reader.offset < text.size();) {
    // The last byte of a run of ASCII may start a keycap.
    const size_t run = std::max(skip_ascii(text, reader.offset, ' '), reader.offset + 1) - 1 - reader.offset;
    width += run - static_cast<size_t>(std::ranges::count(text.substr(reader.offset, run), '\x7F'));
    reader.offset += run;
    width += eat_glyph(reader);
  }
  return width;
}

size_t display_width_of_padded(std::string_view text) {
  for (size_t at = 0; at < text.size(); at += Bytes16::kSize) {
    if (const Bytes16::Bits unusual = Bytes16::load(text.data() + at).signed_below(' ').bits())
      return at + unusual.first() < text.size() ? display_width(text) : text.size();
  }
  return text.size();
}

}  // namespace silt
