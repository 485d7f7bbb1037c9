#include "format/json/plain_writer.h"

#include "base/bytes16.h"
#include "base/stack.h"
#include "base/text.h"
#include "base/unicode.h"
#include "format/js/literals.h"
#include "format/js/trivia.h"
#include "format/json/json_parser.h"
#include "syntax/cooked.h"

namespace silt::json {

namespace {

using Dialect = FormatOptions::Parser;

// Reads the tokens of strict JSON from a zero-padded text. Each `skip` says whether one was there.
struct Scanner {
  const char* at;

  char next_char() {
    while (*at == ' ' || *at == '\n' || *at == '\t') ++at;
    return *at;
  }

  bool skip(char wanted) {
    if (*at != wanted) return false;
    ++at;
    return true;
  }

  bool skip_word(std::string_view word) {
    if (std::string_view(at, word.size()) != word) return false;
    at += word.size();
    return true;
  }

  bool skip_digits() {
    const char* const start = at;
    while (is_digit(*at)) ++at;
    return at != start;
  }

  // Number: (`0` | digit+) (`.` digit+)? ([eE] [+-]? digit+)?
  bool skip_number() {
    if (!skip('0') && !skip_digits()) return false;
    if (skip('.') && !skip_digits()) return false;
    if (!skip('e') && !skip('E')) return true;
    if (!skip('+')) skip('-');
    return skip_digits();
  }

  // Escape: `\` (["\/bfnrt] | `u` hex hex hex hex)
  bool skip_escape() {
    constexpr int kHexDigits = 4;
    constexpr unsigned kHexRadix = 16;
    const char letter = at[1];
    at += 2;
    if (letter != 'u') return std::string_view("\"\\/bfnrt").find(letter) != std::string_view::npos;
    for (int i = 0; i < kHexDigits; ++i) {
      if (digit_value(*at++) >= kHexRadix) return false;
    }
    return true;
  }

  // At `"`. Clears `is_ascii` if the string is not.
  bool skip_string(bool& is_ascii) {
    for (++at;;) {
      const Bytes16 bytes = Bytes16::load(at);
      const Bytes16 unusual = is_ascii ? bytes.signed_below(' ') : bytes.in_range(0, ' ' - 1);
      const Bytes16::Bits stops = (bytes.equals('"') | bytes.equals('\\') | unusual).bits();
      at += stops ? stops.first() : Bytes16::kSize;
      if (!stops) continue;
      if (skip('"')) return true;
      if (static_cast<int8_t>(*at) < 0) {
        is_ascii = false;
      } else if (*at != '\\' || !skip_escape()) {
        return false;
      }
    }
  }

  // Inside an array: whether the rest of it can hold only numbers.
  bool has_only_numbers() const {
    const char* end = at;
    while (is_digit(*end) || std::string_view(", \n\t.-+eE").find(*end) != std::string_view::npos) ++end;
    return *end == ']';
  }
};

// Each method that gives a truth value gives false to give up: on one line, or on the whole file.
class PlainWriter {
 public:
  PlainWriter(std::string_view text, const FormatOptions& options, FlatArray<char>& out)
      : text_(text),
        options_(options),
        out_(out),
        in_{text.data()},
        width_(options.print_width),
        is_stringified_(options.parser == Dialect::JsonStringify),
        has_trailing_commas_(options.parser == Dialect::Jsonc &&
                             options.trailing_comma != FormatOptions::TrailingComma::None) {}

  bool write_file() {
    if (!write_value(0)) return false;
    put("\n");
    in_.next_char();
    return offset() == text_.size();
  }

 private:
  // A place to go back to.
  struct Mark {
    Scanner in;
    size_t size;
    int64_t column;
  };

  Mark mark() const { return {in_, out_.size(), column_}; }
  void rewind(const Mark& to) {
    in_ = to.in;
    out_.truncate(to.size);
    column_ = to.column;
  }

  uint32_t offset() const { return static_cast<uint32_t>(in_.at - text_.data()); }
  bool blank_line_follows() const {
    return !is_stringified_ && js::Trivia(text_).next_line_is_blank(offset());
  }
  // A blank line counts from the end of a property, but from the comma after an element.
  bool blank_line_follows_item(bool in_object) {
    if (!in_object) in_.next_char();
    return blank_line_follows();
  }

  void put(std::string_view ascii) {
    out_.append(ascii);
    column_ += static_cast<int64_t>(ascii.size());
  }

  void start_line(uint32_t depth, bool after_blank_line = false) {
    if (after_blank_line) out_.push_back('\n');
    out_.push_back('\n');
    column_ = int64_t{depth} * options_.tab_width;
    const size_t size = options_.use_tabs ? depth : static_cast<size_t>(column_);
    std::memset(out_.extend(size), options_.use_tabs ? '\t' : ' ', size);
  }

  // Whether what is written fits, with the comma that will follow it.
  bool fits(uint32_t depth) const {
    const bool has_comma = Scanner(in_).next_char() == ',' || (has_trailing_commas_ && depth > 0);
    return column_ + (has_comma ? 1 : 0) <= width_;
  }

  bool write_string() {
    const char* const start = in_.at;
    bool is_ascii = true;
    if (*start != '"' || !in_.skip_string(is_ascii)) return false;
    const std::string_view raw(start, in_.at);
    out_.append(raw);
    column_ += static_cast<int64_t>(is_ascii ? raw.size() : display_width(raw));
    return true;
  }

  bool write_number() {
    if (in_.skip('-')) put("-");
    const char* const start = in_.at;
    if (!is_digit(*start) || !in_.skip_number()) return false;
    const std::string_view raw(start, in_.at);
    if (is_stringified_ || js::is_plain_integer(raw)) {
      put(raw);
    } else {
      js::normalize_number(raw, number_);
      put(number_);
    }
    return true;
  }

  bool write_scalar() {
    if (*in_.at == '"') return write_string();
    for (const std::string_view word : {"true", "false", "null"}) {
      if (!in_.skip_word(word)) continue;
      put(word);
      return true;
    }
    return write_number();
  }

  bool write_key() {
    in_.next_char();
    if (!write_string() || in_.next_char() != ':') return false;
    ++in_.at;
    put(": ");
    return true;
  }

  bool at_collection() {
    const char first = in_.next_char();
    return first == '{' || first == '[';
  }

  bool write_empty_collection() {
    const bool is_object = *in_.at == '{';
    Scanner inside = {in_.at + 1};
    if (inside.next_char() != (is_object ? '}' : ']')) return false;
    in_.at = inside.at + 1;
    put(is_object ? "{}" : "[]");
    return true;
  }

  bool write_value(uint32_t depth) {
    if (!at_collection()) return write_scalar();
    if (depth == kMaxDepth || stack_is_low()) return false;
    if (write_empty_collection()) return true;
    const Mark start = mark();
    if (!is_stringified_ && write_flat(depth) != 0 && fits(depth)) return true;
    rewind(start);
    const bool is_object = *in_.at++ == '{';
    put(is_object ? "{" : "[");
    const bool fills = !is_object && !is_stringified_ && in_.has_only_numbers();
    if (!(fills ? fill_numbers(depth + 1) : write_lines(is_object, depth + 1))) return false;
    if (has_trailing_commas_) put(",");
    start_line(depth);
    put(is_object ? "}" : "]");
    return in_.skip(is_object ? '}' : ']');
  }

  bool write_lines(bool is_object, uint32_t depth) {
    for (bool is_after_blank = false;; put(",")) {
      start_line(depth, is_after_blank);
      if ((is_object && !write_key()) || !write_value(depth)) return false;
      is_after_blank = blank_line_follows_item(is_object);
      in_.next_char();
      if (!in_.skip(',')) return true;
    }
  }

  // As many on each line as fit.
  bool fill_numbers(uint32_t depth) {
    start_line(depth);
    in_.next_char();
    if (!write_number()) return false;
    while (in_.next_char() == ',') {
      const bool is_after_blank = blank_line_follows();
      ++in_.at;
      in_.next_char();
      put(",");
      const Mark start = mark();
      put(" ");
      if (!write_number()) return false;
      if (!is_after_blank && fits(depth)) continue;
      rewind(start);
      start_line(depth, is_after_blank);
      write_number();
    }
    return true;
  }

  // Writes a collection that is not empty on one line, and gives the number of its items. Gives zero as soon
  // as the line is too long or must break.
  uint32_t write_flat(uint32_t depth) {
    if (column_ > width_ || stack_is_low()) return 0;
    const bool is_object = *in_.at++ == '{';
    const uint32_t inside = offset();
    const char first = in_.next_char();
    // {⏎"a": 1} stays open.
    if (is_object && options_.object_wrap == FormatOptions::ObjectWrap::Preserve &&
        js::Trivia(text_).has_newline(inside, offset())) {
      return 0;
    }
    const std::string_view space = options_.bracket_spacing && is_object ? " " : "";
    put(is_object ? "{" : "[");
    put(space);
    uint32_t count = 0;
    bool is_table = !is_object;  // [[1, 2], [3, 4]] has a row on each line
    bool keeps_blank_lines = true;
    bool has_blank_line = false;
    for (;; put(", ")) {
      if (is_object && !write_key()) return 0;
      const char lead = in_.next_char();
      const std::optional<uint32_t> items = write_flat_value(depth + 1);
      if (!items || column_ > width_) return 0;
      ++count;
      is_table &= lead == first && *items > 1;
      keeps_blank_lines &= is_object || lead == '-' || is_digit(lead);
      const bool is_before_blank = blank_line_follows_item(is_object);
      in_.next_char();
      if (!in_.skip(',')) break;
      has_blank_line |= is_before_blank;
    }
    put(space);
    put(is_object ? "}" : "]");
    const bool must_break = (is_table && count > 1) || (has_blank_line && keeps_blank_lines);
    return in_.skip(is_object ? '}' : ']') && !must_break ? count : 0;
  }

  // The number of the value's items, if it can be on one line.
  std::optional<uint32_t> write_flat_value(uint32_t depth) {
    if (!at_collection()) return write_scalar() ? std::optional(0U) : std::nullopt;
    if (depth == kMaxDepth) return std::nullopt;
    if (write_empty_collection()) return 0;
    const uint32_t items = write_flat(depth);
    return items != 0 ? std::optional(items) : std::nullopt;
  }

  std::string_view text_;
  const FormatOptions& options_;
  FlatArray<char>& out_;
  Scanner in_;
  int64_t width_;
  int64_t column_ = 0;
  bool is_stringified_;
  bool has_trailing_commas_;
  std::string number_;
};

}  // namespace

bool write_plain(const SourceText& source, const FormatOptions& options, FlatArray<char>& out) {
  out.clear();
  return options.parser != Dialect::Json5 && PlainWriter(source.view(), options, out).write_file();
}

}  // namespace silt::json
