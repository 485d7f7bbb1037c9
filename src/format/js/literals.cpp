#include "format/js/literals.h"

#include <algorithm>

namespace silt::js {

namespace {

void assign_lowercase(std::string_view text, std::string& out) {
  out = text;
  make_lowercase(out);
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

Doc print_string(Printer& p, std::string_view raw) {
  const std::string_view inner = unquoted(raw);
  char quote = always_uses_double_quotes(p.options) ? '"' : choose_quote(inner, p.options.single_quote);
  if (p.setting.in_attribute) quote = '\'';
  if (quote == raw[0]) return p.literal_lines(raw);

  p.scratch.assign(1, quote);
  for (size_t i = 0; i < inner.size(); ++i) {
    if (inner[i] == quote) {
      p.scratch += '\\';
    } else if (inner[i] == '\\' && inner[++i] != raw[0]) {
      p.scratch += '\\';
    }
    p.scratch += inner[i];
  }
  p.scratch += quote;
  return p.literal_lines(p.scratch);
}

// A directive's meaning is its exact text, so its quotes change only if it has none inside.
Doc print_directive(Printer& p, std::string_view raw) {
  const std::string_view inner = unquoted(raw);
  if (inner.find_first_of("'\"") != std::string_view::npos) return p.slice(raw);
  const Doc quote = p.options.single_quote ? p.concat("'") : p.concat("\"");
  return p.concat(quote, p.slice(inner), quote);
}

Doc print_number(Printer& p, std::string_view raw) {
  if (is_plain_integer(raw)) return p.slice(raw);
  normalize_number(raw, p.scratch);
  return p.text(p.scratch);
}

Doc print_lowercase(Printer& p, std::string_view raw) {
  assign_lowercase(raw, p.scratch);
  return p.text(p.scratch);
}

Doc print_regex(Printer& p, std::string_view raw) {
  p.scratch = raw;
  std::sort(p.scratch.begin() + static_cast<std::ptrdiff_t>(raw.rfind('/') + 1), p.scratch.end());
  return p.text(p.scratch);
}

}  // namespace silt::js
