#include "format/js/literals.h"

#include <algorithm>

#include "format/js/printer.h"

namespace silt::js {

namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

void assign_lowercase(std::string_view text, std::string& out) {
  out = text;
  for (char& c : out) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

}  // namespace

void normalize_number(std::string_view raw, std::string& out) {
  assign_lowercase(raw, out);
  if (out.size() > 1 && (out[1] == 'x' || out[1] == 'o' || out[1] == 'b')) return;

  size_t mantissa_end = std::min(out.find('e'), out.size());
  if (mantissa_end < out.size() && out.find('_') > mantissa_end) {
    if (out[mantissa_end + 1] == '+') out.erase(mantissa_end + 1, 1);
    const size_t digits = mantissa_end + (out[mantissa_end + 1] == '-' ? 2 : 1);
    size_t zeros = 0;
    while (out[digits + zeros] == '0' && is_digit(out[digits + zeros + 1])) ++zeros;
    out.erase(digits, zeros);
    if (std::string_view(out).substr(digits) == "0") out.resize(mantissa_end);
  }
  const size_t point = out.find('.');
  if (point == std::string::npos) return;
  size_t kept = mantissa_end;
  if (point + 1 == mantissa_end) {
    kept = point;
  } else if (is_plain_integer(std::string_view(out).substr(point + 1, mantissa_end - point - 1))) {
    while (kept > point + 2 && out[kept - 1] == '0') --kept;
  }
  out.erase(kept, mantissa_end - kept);
  if (point == 0) out.insert(0, 1, '0');
}

char choose_quote(std::string_view text, bool prefer_single) {
  const char preferred = prefer_single ? '\'' : '"';
  const char other = prefer_single ? '"' : '\'';
  if (text.find(preferred) == std::string_view::npos) return preferred;
  return std::ranges::count(text, preferred) > std::ranges::count(text, other) ? other : preferred;
}

Doc Printer::print_string(std::string_view raw) {
  const std::string_view inner = raw.substr(1, raw.size() - 2);
  const char quote = always_uses_double_quotes(*options_) ? '"' : choose_quote(inner, options_->single_quote);
  if (quote == raw[0]) return literal_lines(raw);

  scratch_.assign(1, quote);
  for (size_t i = 0; i < inner.size(); ++i) {
    if (inner[i] == quote) {
      scratch_ += '\\';
    } else if (inner[i] == '\\' && inner[++i] != raw[0]) {
      scratch_ += '\\';
    }
    scratch_ += inner[i];
  }
  scratch_ += quote;
  return literal_lines(scratch_);
}

// A directive's meaning is its exact text, so its quotes change only if it has none inside.
Doc Printer::print_directive(std::string_view raw) {
  const std::string_view inner = raw.substr(1, raw.size() - 2);
  if (inner.find_first_of("'\"") != std::string_view::npos) return slice(raw);
  const Doc quote = options_->single_quote ? concat("'") : concat("\"");
  return concat(quote, slice(inner), quote);
}

Doc Printer::print_number(std::string_view raw) {
  if (is_plain_integer(raw)) return slice(raw);
  normalize_number(raw, scratch_);
  return text(scratch_);
}

Doc Printer::print_lowercase(std::string_view raw) {
  assign_lowercase(raw, scratch_);
  return text(scratch_);
}

Doc Printer::print_regex(std::string_view raw) {
  scratch_ = raw;
  std::sort(scratch_.begin() + static_cast<std::ptrdiff_t>(raw.rfind('/') + 1), scratch_.end());
  return text(scratch_);
}

}  // namespace silt::js
