// Strings, numbers, templates and regular expressions.

#include "base/unicode.h"
#include "syntax/cooked.h"
#include "syntax/lexer/lexer.h"
#include "syntax/lexer/scan.h"

namespace silt::syntax {

namespace {

// Stops at a separator that is not between two digits.
const char* skip_digits(const char* at, unsigned radix) {
  while (digit_value(*at) < radix) at += at[1] == '_' && digit_value(at[2]) < radix ? 2 : 1;
  return at;
}

unsigned radix_of_prefix(const char* at) {
  if (at[0] != '0') return 10;
  const int letter = at[1] | 0x20;
  if (letter == 'x') return 16;
  if (letter == 'o') return 8;
  return letter == 'b' ? 2 : 10;
}

// The fraction and exponent of a decimal number. Stops at an `e` without digits.
const char* skip_fraction(const char* at) {
  if (*at == '.') at = skip_digits(at + 1, 10);
  if ((*at | 0x20) != 'e') return at;
  const char* digits = at + (at[1] == '+' || at[1] == '-' ? 2 : 1);
  return is_digit(*digits) ? skip_digits(digits, 10) : at;
}

}  // namespace

Lexer::UnicodeEscape Lexer::read_escape(const char* backslash) const {
  size_t end = offset(backslash) + 2;
  const auto value = backslash[1] == 'u' ? read_unicode_escape({text_, offset(end_)}, end) : std::nullopt;
  return value ? UnicodeEscape{*value, text_ + end} : UnicodeEscape{};
}

bool Lexer::is_malformed_escape(const char* backslash) const {
  if (backslash[1] == 'x') return digit_value(backslash[2]) > 15 || digit_value(backslash[3]) > 15;
  return backslash[1] == 'u' && read_escape(backslash).end == nullptr;
}

template <char Quote>
void Lexer::read_string(const char* start) {
  for (const char* at = start + 1;; ++at) {
    at = scan::until<scan::AnyOf<Quote, '\\', '\n', '\r'>>(at);
    if (*at == Quote) return finish(Tok::String, at + 1);
    if (*at == '\\') {
      if (is_malformed_escape(at)) return reject(at, at + 2, "This escape is not valid.");
      at += at[1] == '\r' && at[2] == '\n' ? 2 : 1;
    } else if (*at != 0 || at >= end_) {
      return reject(start, at, "This string is never closed.");
    }
  }
}
template void Lexer::read_string<'"'>(const char*);
template void Lexer::read_string<'\''>(const char*);

void Lexer::read_number(const char* start) {
  const char* at = start;
  bool may_be_bigint = false;
  if (const unsigned radix = radix_of_prefix(start); radix != 10) {
    at = skip_digits(start + 2, radix);
    if (at == start + 2) return reject(start, at, "This number has no digits.");
    may_be_bigint = true;
  } else if (*start == '0' && (is_digit(start[1]) || start[1] == '_')) {
    bool is_octal = true;
    for (; is_digit(*at); ++at) is_octal = is_octal && *at < '8';
    if (!is_octal) at = skip_fraction(at);
  } else {
    const char* integer_end = skip_digits(start, 10);
    at = skip_fraction(integer_end);
    may_be_bigint = at == integer_end;
  }
  const bool is_bigint = may_be_bigint && *at == 'n';
  at += is_bigint ? 1 : 0;
  const auto following = static_cast<signed char>(*at);
  if (!scan::NotInName::holds(*at) || following == '\\' ||
      (following < 0 && is_identifier_start(decode_utf8({text_, offset(end_)}, offset(at)).value))) {
    return reject(at, at + 1,
                  *at == '_' ? "A `_` in a number must be between two digits." : "This number is not valid.");
  }
  finish(is_bigint ? Tok::BigInt : Tok::Number, at);
}

void Lexer::read_template(const char* start) {
  for (const char* at = start + 1;; ++at) {
    at = scan::until<scan::AnyOf<'`', '\\', '$'>>(at);
    if (at >= end_) return reject(start, end_, "This template is never closed.");
    if (*at == '`') return finish(Tok::TemplateTail, at + 1);
    if (*at == '$' && at[1] == '{') return finish(Tok::TemplateHead, at + 2);
    if (*at == '\\') {
      const bool is_octal = is_digit(at[1]) && (at[1] != '0' || is_digit(at[2]));
      token_.escaped = token_.escaped || is_octal || is_malformed_escape(at);
      ++at;
    }
  }
}

void Lexer::rescan_template() { read_template(text_ + token_.start); }

void Lexer::rescan_regexp() {
  const char* start = text_ + token_.start;
  bool in_class = false;
  bool escaped = false;
  const char* at = start + 1;
  for (; *at != '/' || in_class || escaped; ++at) {
    if (*at == '\n' || *at == '\r' || at >= end_ || is_line_separator(at)) {
      return reject(start, at, "This regular expression is never closed.");
    }
    if (!escaped && (*at == '[' || *at == ']')) in_class = *at == '[';
    escaped = !escaped && *at == '\\';
  }
  at = scan::until<scan::NotInName>(at + 1);
  if (*at == '\\') return reject(at, at + 1, "The flags of a regular expression cannot have escapes.");
  finish(Tok::RegExp, at);
}

}  // namespace silt::syntax
