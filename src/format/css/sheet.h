#pragma once

// The text of a stylesheet, and the scans that its parser and printers share.

#include <cstdint>
#include <string_view>

#include "base/bytes16.h"
#include "format/css/characters.h"
#include "silt/source.h"

namespace silt::css {

enum class Dialect : uint8_t { Css, Scss, Less };

// How deeply blocks may nest, and brackets within one statement.
inline constexpr uint32_t kMostDepth = 256;

[[noreturn]] void refuse(Span span, std::string_view message);
// Refuses a depth past kMostDepth, which is reached at `offset`.
void check_depth(uint32_t depth, uint32_t offset);

class Sheet {
 public:
  // What a scan gives for a construct that is not closed.
  static constexpr uint32_t kUnclosed = UINT32_MAX;

  Sheet() = default;
  Sheet(const SourceText& source, Dialect dialect) : text_(source.view()), dialect_(dialect) {}

  Dialect dialect() const { return dialect_; }
  bool is_scss() const { return dialect_ == Dialect::Scss; }
  bool is_less() const { return dialect_ == Dialect::Less; }

  uint32_t size() const { return static_cast<uint32_t>(text_.size()); }
  const char* data() const { return text_.data(); }
  // The bytes after the text are zeros.
  char operator[](uint32_t offset) const { return data()[offset]; }
  std::string_view operator[](Span span) const { return {data() + span.start, span.size()}; }

  // The offset of the first `c` in the span, or the span's end.
  uint32_t find(char c, Span span) const;
  uint32_t skip_spaces(uint32_t at) const {
    return find_from(at, [](Bytes16 bytes) {
      return (bytes.equals(' ') | bytes.in_range('\t', '\n') | bytes.in_range('\f', '\r')).clear_bits();
    });
  }
  // The first offset from `at` for which `bits_of` gives a bit. It must give one for a zero.
  template <class BitsOf>
  uint32_t find_from(uint32_t at, BitsOf bits_of) const {
    for (;; at += Bytes16::kSize) {
      if (const Bytes16::Bits bits = bits_of(Bytes16::load(data() + at)))
        return at + static_cast<uint32_t>(bits.first());
    }
  }
  Span trimmed(Span span) const {
    while (span.start < span.end && is_space((*this)[span.start])) ++span.start;
    while (span.start < span.end && is_space((*this)[span.end - 1])) --span.end;
    return span;
  }

  bool starts_block_comment(uint32_t at) const { return (*this)[at] == '/' && (*this)[at + 1] == '*'; }
  bool starts_line_comment(uint32_t at) const;
  bool starts_comment(uint32_t at) const { return starts_block_comment(at) || starts_line_comment(at); }
  // `#{` in SCSS, `@{` in Less.
  bool starts_interpolation(uint32_t at) const {
    return dialect_ != Dialect::Css && (*this)[at] == (is_scss() ? '#' : '@') && (*this)[at + 1] == '{';
  }

  // These take the offset at which a construct starts, and give the one after it or kUnclosed.
  uint32_t end_of_comment(uint32_t at) const;
  // With no regard to interpolation, which may hold quotes.
  uint32_t end_of_quotes(uint32_t at) const;
  uint32_t end_of_string(uint32_t at, uint32_t depth = 0) const;
  uint32_t end_of_interpolation(uint32_t at, uint32_t depth = 0) const;
  // The offset of the `)` that matches the `(` at the span's start, or kUnclosed.
  uint32_t closing_parenthesis(Span span) const;

  // Whether an empty line follows the one on which something ends at `at`, with only separators and comments
  // after it on that line.
  bool is_next_line_empty(uint32_t at) const;
  // Whether `at` follows a word that starts with `@`. Prettier lets such a word take in most signs.
  bool ends_at_word(uint32_t at) const;
  bool starts_its_line(uint32_t at) const;
  // Whether its last line has a `//` outside strings and addresses, so that nothing may follow on that line.
  bool ends_in_line_comment(Span span) const;

 private:
  // Whether the `//` at `at` looks like that of an address.
  bool continues_address(uint32_t at) const;

  std::string_view text_;
  Dialect dialect_ = Dialect::Css;
};

}  // namespace silt::css
