#include "plugins/collation.h"

#include <algorithm>

#include "base/text.h"
#include "base/unicode.h"
#include "plugins/unsupported.h"

namespace silt::plugins {

namespace {

using Order = std::weak_ordering;

constexpr std::string_view kDigits = "0123456789";
// Printable ASCII in the root order of the Unicode Collation Algorithm, as CLDR tailors it.
constexpr std::string_view kRootOrder =
    R"( _-,;:!?.'"()[]{}@*/\&#%`^+<=>|~$0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ)";

bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
char upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }
size_t rank(char c) { return kRootOrder.find(upper(c)); }

void require_ascii(std::string_view a, std::string_view b) {
  if (!is_ascii(a) || !is_ascii(b)) throw Unsupported("a name that is to be sorted is not ASCII");
}

std::string_view take(std::string_view& text, size_t size) {
  const std::string_view taken = text.substr(0, size);
  text.remove_prefix(taken.size());
  return taken;
}

std::string_view take_digits(std::string_view& text) { return take(text, text.find_first_not_of(kDigits)); }
std::string_view take_word(std::string_view& text) { return take(text, text.find_first_of(kDigits)); }

Order compare_numbers(std::string_view a, std::string_view b) {
  take(a, a.find_first_not_of('0'));
  take(b, b.find_first_not_of('0'));
  return a.size() != b.size() ? a.size() <=> b.size() : a <=> b;
}

template <class Key>
Order compare_each(std::string_view a, std::string_view b, Key key) {
  require_ascii(a, b);
  return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end(),
                                                [&](char x, char y) { return key(x) <=> key(y); });
}

}  // namespace

Order compare_naturally(std::string_view a, std::string_view b) {
  require_ascii(a, b);
  while (!a.empty() && !b.empty()) {
    const Order order = is_digit(a[0]) && is_digit(b[0]) ? compare_numbers(take_digits(a), take_digits(b))
                                                         : rank(take(a, 1)[0]) <=> rank(take(b, 1)[0]);
    if (std::is_neq(order)) return order;
  }
  return a.size() <=> b.size();
}

Order compare_by_locale(std::string_view a, std::string_view b) {
  const Order order = compare_each(a, b, rank);
  return std::is_neq(order) ? order : compare_each(a, b, [](char c) { return !is_lower(c); });
}

Order compare_by_words_and_numbers(std::string_view a, std::string_view b) {
  require_ascii(a, b);
  while (!a.empty() && !b.empty()) {
    if (const Order words = take_word(a) <=> take_word(b); std::is_neq(words)) return words;
    const std::string_view x = take_digits(a);
    const std::string_view y = take_digits(b);
    const Order numbers = x.empty() || y.empty() ? x.empty() <=> y.empty() : compare_numbers(x, y);
    if (std::is_neq(numbers)) return numbers;
  }
  return a.size() <=> b.size();
}

Order compare_by_runs(std::string_view a, std::string_view b) {
  require_ascii(a, b);
  while (!a.empty() && !b.empty()) {
    if (is_digit(a[0]) != is_digit(b[0])) return is_digit(b[0]) <=> is_digit(a[0]);
    const bool are_digits = is_digit(a[0]);
    const std::string_view x = are_digits ? take_digits(a) : take_word(a);
    const std::string_view y = are_digits ? take_digits(b) : take_word(b);
    const Order order = are_digits && x[0] != '0' && y[0] != '0' ? compare_numbers(x, y) : x <=> y;
    if (std::is_neq(order)) return order;
  }
  return a.size() <=> b.size();
}

Order compare_in_lower_case(std::string_view a, std::string_view b) {
  return compare_each(a, b, to_lowercase);
}

}  // namespace silt::plugins
