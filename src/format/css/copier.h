#pragma once

#include "base/bytes16.h"
#include "format/css/context.h"

namespace silt::css {

// Reads a head and writes its text. What follows a head is never part of a name, so scans stop by themselves.
struct Copier {
  const char* in;
  const char* end;
  char* out;
  char quote;
  Dialect dialect;

  Copier(Context& c, Span head)
      : in(c.sheet.data() + head.start),
        end(c.sheet.data() + head.end),
        out(c.out().room(room_for(head))),
        quote(c.options.single_quote ? '\'' : '"'),
        dialect(c.sheet.dialect()) {}

  // For the spaces and zeros that are added, and for copying whole vectors.
  static size_t room_for(Span head) { return 2 * size_t{head.size()} + 2 * Bytes16::kSize; }

  // A run of lower case letters, digits, `-` and `_`.
  std::string_view copy_lowercase_name() {
    const char* start = in;
    for (;;) {
      const Bytes16 bytes = Bytes16::load(in);
      std::memcpy(out, in, Bytes16::kSize);
      const Bytes16::Bits others =
          (bytes.in_range('a', 'z') | bytes.in_range('0', '9') | bytes.equals('-') | bytes.equals('_'))
              .clear_bits();
      const size_t size = others ? others.first() : Bytes16::kSize;
      in += size;
      out += size;
      if (others) return {start, in};
    }
  }

  std::string_view copy_name() {
    const char* start = in;
    for (copy_lowercase_name(); is_upper(*in); copy_lowercase_name()) copy();
    return {start, in};
  }

  void copy() { *out++ = *in++; }
  void write(char c) { *out++ = c; }
  void write(std::string_view text) { out = std::ranges::copy(text, out).out; }

  // Gives the number of line breaks.
  uint32_t skip_spaces() {
    uint32_t line_breaks = 0;
    for (; in < end && is_space(*in); ++in) line_breaks += *in == '\n';
    return line_breaks;
  }

  bool starts_interpolation() const {
    return in[1] == '{' && dialect != Dialect::Css && in[0] == (dialect == Dialect::Scss ? '#' : '@');
  }

  // `#{$name`, `#{module.$name` or `@{name`
  bool copy_start_of_interpolation() {
    copy();
    copy();
    if (*in == '$') copy();
    if (!is_letter(*in)) return false;
    copy_name();
    copy_member();
    return true;
  }

  // math.div   colors.$primary
  void copy_member() {
    if (*in != '.' || (!is_lower(in[1]) && in[1] != '$') || !is_letter(in[2])) return;
    copy();
    copy();
    copy_name();
  }

  // `}suffix`, which could be read as a number if it had a digit.
  bool copy_end_of_interpolation() {
    if (*in != '}') return false;
    copy();
    return std::ranges::none_of(copy_lowercase_name(), is_digit);
  }

  bool copy_interpolations() {
    while (starts_interpolation()) {
      if (!copy_start_of_interpolation() || !copy_end_of_interpolation()) return false;
    }
    return true;
  }

  // A string of printable ASCII, without quotes or anything that Prettier takes for code.
  bool copy_string() {
    const char closer = *in++;
    if (*in == '~') return false;
    write(quote);
    bool in_interpolation = false;
    for (; *in >= ' ' && *in <= '~' && !is_quote(*in); copy()) {
      if (*in == '\\' && !is_name_part(in[1])) return false;
      if (*in == '{' && std::exchange(in_interpolation, true)) return false;
      in_interpolation &= *in != '}';
    }
    write(quote);
    return *in++ == closer && !in_interpolation;
  }
};

}  // namespace silt::css
