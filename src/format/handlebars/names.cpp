#include "format/handlebars/names.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "base/unicode.h"

namespace silt::handlebars {
namespace {

constexpr std::array<bool, 256> kNameBytes = [] {
  std::array<bool, 256> table{};
  for (size_t byte = '!'; byte < table.size(); ++byte) table[byte] = true;
  for (const char c : std::string_view("!\"#%&'()*+,./;<=>@[\\]^`{|}~"))
    table[static_cast<uint8_t>(c)] = false;
  return table;
}();

size_t skip_digits(std::string_view text, size_t from) {
  while (from < text.size() && is_digit(text[from])) ++from;
  return from;
}

}  // namespace

std::string_view trimmed(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

bool is_name_byte(char c) { return kNameBytes[static_cast<uint8_t>(c)]; }

bool is_keyword(std::string_view name) {
  return name == "true" || name == "false" || name == "null" || name == "undefined";
}

size_t number_length(std::string_view text) {
  const size_t sign = text.starts_with('-') ? 1 : 0;
  const size_t point = skip_digits(text, sign);
  if (point == sign) return 0;
  if (point == text.size() || text[point] != '.') return point;
  const size_t end = skip_digits(text, point + 1);
  return end == point + 1 ? point : end;
}

bool is_void_element(std::string_view name) {
  static constexpr std::array<std::string_view, 16> kNames = {
      "area",  "base",   "br",   "col",  "command", "embed",  "hr",    "img",
      "input", "keygen", "link", "meta", "param",   "source", "track", "wbr"};
  return std::ranges::find(kNames, name) != kNames.end();
}

bool is_raw_text_element(std::string_view name) {
  return name == "script" || name == "style" || name == "title";
}

bool is_component(std::string_view name) {
  if (name.starts_with(':')) return false;
  return name.find('.') != name.npos || (is_ascii(name.substr(0, 1)) && !is_lower_case(name.front()));
}

bool is_class_attribute(std::string_view name) {
  return std::ranges::equal(name, std::string_view("class"), {}, to_lowercase);
}

}  // namespace silt::handlebars
