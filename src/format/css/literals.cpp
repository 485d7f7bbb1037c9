#include "format/css/literals.h"

#include <optional>

#include "format/css/characters.h"

namespace silt::css {

namespace {

// The units of CSS Values and Units, and of CSS Containment and Grid, as those specifications spell them.
constexpr std::string_view kUnits[] = {
    "px",    "em",    "rem",   "s",   "ms",  "deg", "fr",  "vh",  "vw",    "pt",    "ex",    "rex",   "cap",
    "rcap",  "ch",    "rch",   "ic",  "ric", "lh",  "rlh", "svw", "lvw",   "dvw",   "svh",   "lvh",   "dvh",
    "vi",    "svi",   "lvi",   "dvi", "vb",  "svb", "lvb", "dvb", "vmin",  "svmin", "lvmin", "dvmin", "vmax",
    "svmax", "lvmax", "dvmax", "cm",  "mm",  "Q",   "in",  "pc",  "grad",  "rad",   "turn",  "Hz",    "kHz",
    "dpi",   "dpcm",  "dppx",  "x",   "cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"};

// Empty if the unit is unknown.
std::string_view standard_spelling(std::string_view unit) {
  for (const std::string_view known : kUnits) {
    if (equals_in_any_case(unit, known)) return known;
  }
  return {};
}

size_t skip_while(std::string_view text, size_t at, bool (*holds)(char)) {
  while (at < text.size() && holds(text[at])) ++at;
  return at;
}

// The length of the string that starts the text, or zero if it is not closed.
size_t string_length(std::string_view text) {
  for (size_t at = 1; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text[at] == text[0]) return at + 1;
  }
  return 0;
}

// Takes a comment, a string or an escape from the front of the text, or else one character. Without a
// preference, a string keeps its quotes.
size_t take_other(std::string_view text, std::optional<bool> prefer_single, std::string& out) {
  if (text.starts_with("/*")) {
    const std::string_view comment = text.substr(0, std::min(text.find("*/", 2), text.size() - 2) + 2);
    out += comment;
    return comment.size();
  }
  if (!is_quote(text[0])) {
    const std::string_view taken = text.substr(0, text[0] == '\\' ? 2 : 1);
    out += taken;
    return taken.size();
  }
  const size_t length = string_length(text);
  if (length == 0) {
    out += text;
    return text.size();
  }
  if (prefer_single) {
    append_string(text.substr(0, length), *prefer_single, out);
  } else {
    out += text.substr(0, length);
  }
  return length;
}

// The digits of `h1`, `a1.50`, `#0e0` and `\00e0` are no numbers.
size_t take_name(std::string_view text, std::string& out) {
  size_t length = skip_while(text, 1, is_name_part);
  if (text.substr(length).starts_with('.')) length += number_length(text.substr(length));
  out += text.substr(0, length);
  return length;
}

// `1.0PX` and `2N` are respelled, but `1.0A` may be a name.
size_t take_dimension(std::string_view text, size_t digits, std::string& out) {
  const size_t length = skip_while(text, digits, is_letter);
  const std::string_view unit = text.substr(digits, length - digits);
  const std::string_view spelling = equals_in_any_case(unit, "n") ? "n" : standard_spelling(unit);
  if (spelling.size() == unit.size()) {
    append_number(text.substr(0, digits), out);
    out += spelling;
  } else {
    out += text.substr(0, length);
  }
  return length;
}

void respell(std::string_view text, std::optional<bool> prefer_single, std::string& out) {
  while (!text.empty()) {
    const bool is_coded = (text[0] == '#' || text[0] == '\\') && text.size() > 1 && is_digit(text[1]);
    if (is_name_start(text[0]) || is_coded) {
      text.remove_prefix(take_name(text, out));
    } else if (const size_t digits = number_length(text);
               digits > 0 && !text.substr(digits).starts_with('.')) {
      text.remove_prefix(take_dimension(text, digits, out));
    } else {
      text.remove_prefix(take_other(text, prefer_single, out));
    }
  }
}

}  // namespace

bool is_keyword_of_all_properties(std::string_view word) {
  return is_one_of_in_any_case(word, {"initial", "inherit", "unset", "revert"});
}

// number: (digits "."? digits? | "." digits) (("e" | "E") ("+" | "-")? digits)?
size_t number_length(std::string_view text) {
  const size_t whole = skip_while(text, 0, is_digit);
  size_t end = whole;
  if (text.substr(end).starts_with('.')) end = skip_while(text, end + 1, is_digit);
  if (whole == 0 && end <= 1) return 0;
  if (end + 1 >= text.size() || to_lowercase(text[end]) != 'e') return end;
  const size_t exponent = end + (text[end + 1] == '+' || text[end + 1] == '-' ? 2 : 1);
  const size_t exponent_end = skip_while(text, exponent, is_digit);
  return exponent_end > exponent ? exponent_end : end;
}

void append_number(std::string_view number, std::string& out) {
  std::string_view mantissa = number.substr(0, number.find_first_of("eE"));
  const std::string_view exponent = number.substr(mantissa.size());
  if (mantissa.starts_with('.')) out += '0';
  if (contains(mantissa, '.')) {
    while (mantissa.ends_with('0')) mantissa.remove_suffix(1);
    if (mantissa.ends_with('.')) mantissa.remove_suffix(1);
  }
  out += mantissa;

  const size_t digits = exponent.find_first_of("123456789");
  if (digits == std::string_view::npos) return;
  out += exponent[1] == '-' ? "e-" : "e";
  out += exponent.substr(digits);
}

void append_dimension(std::string_view text, std::string& out) {
  if (text.starts_with('+') || text.starts_with('-')) {
    out += text[0];
    text.remove_prefix(1);
  }
  // The dots of `1...` spread a list.
  const size_t digits = number_length(text.ends_with("...") ? text.substr(0, text.size() - 3) : text);
  append_number(text.substr(0, digits), out);
  const std::string_view unit = text.substr(digits);
  const std::string_view spelling = standard_spelling(unit);
  out += spelling.empty() ? unit : spelling;
}

void append_string(std::string_view string, bool prefer_single, std::string& out) {
  const std::string_view inner = string.substr(1, string.size() - 2);
  const char preferred = prefer_single ? '\'' : '"';
  const char other = prefer_single ? '"' : '\'';
  const bool is_crowded =
      contains(inner, preferred) && std::ranges::count(inner, preferred) > std::ranges::count(inner, other);
  const char quote = is_crowded ? other : preferred;
  if (quote == string[0]) {
    out += string;
    return;
  }
  out += quote;
  for (size_t at = 0; at < inner.size(); ++at) {
    if (inner[at] == '\\') {
      ++at;
      if (inner[at] != string[0]) out += '\\';
    } else if (inner[at] == quote) {
      out += '\\';
    }
    out += inner[at];
  }
  out += quote;
}

void append_lowercase(std::string_view text, std::string& out) {
  for (const char c : text) out += to_lowercase(c);
}

void append_name(std::string_view name, std::string& out) {
  const bool keeps_case = std::ranges::none_of(name, is_upper) || name.starts_with('%') ||
                          name.find_first_of("$@#") != std::string_view::npos || name.starts_with("--") ||
                          contains(name, "var(") || (contains(name, '(') && contains(name, ')'));
  if (keeps_case) {
    out += name;
  } else {
    append_lowercase(name, out);
  }
}

void append_with_strings(std::string_view text, bool prefer_single, std::string& out) {
  while (!text.empty()) text.remove_prefix(take_other(text, prefer_single, out));
}

void append_with_numbers(std::string_view text, std::string& out) { respell(text, std::nullopt, out); }

void append_with_literals(std::string_view text, bool prefer_single, std::string& out) {
  respell(text, prefer_single, out);
}

}  // namespace silt::css
