// Attributes whose values are lists: `class`, `srcset` and `allow`.

#include <charconv>
#include <vector>

#include "base/unicode.h"
#include "format/html/characters.h"
#include "format/html/printer.h"

namespace silt::format::html {

namespace {

// With one space between them.
Doc build_words(doc::Builder& b, std::string_view words) {
  words = strip(words);
  const auto is_irregular = [](char c, char next) { return is_space(c) && (c != ' ' || is_space(next)); };
  if (std::ranges::adjacent_find(words, is_irregular) == words.end()) return b.text(words);
  std::string joined(take_word(words));
  while (!words.empty()) joined.append(" ").append(take_word(words));
  return b.text(joined);
}

// One image of a `srcset`.
struct Candidate {
  std::string_view url;
  // Such as `1.5x`, or nothing.
  std::string size;

  size_t whole_digits() const { return size.empty() ? 0 : std::min(size.find('.'), size.size() - 1); }
};

// A width, a height or a density, with its number in the shortest form. Nothing if it is none of those.
std::optional<std::string> normalize_size(std::string_view size) {
  constexpr double kSmallest = 1e-6;
  constexpr double kLargest = 1e15;
  const char unit = size.back();
  const std::string_view digits = size.substr(0, size.size() - 1);
  if (unit != 'x' && !((unit == 'w' || unit == 'h') && std::ranges::all_of(digits, is_digit)))
    return std::nullopt;
  double number = 0;
  const char* const end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, number).ptr != end || digits.ends_with('.')) return std::nullopt;
  if (!(number >= kSmallest && number <= kLargest)) return std::nullopt;
  std::array<char, 32> text;
  char* const stop =
      std::to_chars(text.data(), text.data() + text.size(), number, std::chars_format::fixed).ptr;
  return std::string(text.data(), stop) + unit;
}

// source-set := (url size? ",")*, where a URL may hold commas but does not end with one
// Empty unless all sizes are valid and have the same unit.
std::vector<Candidate> parse_source_set(std::string_view text) {
  std::vector<Candidate> candidates;
  char unit = '\0';
  for (;;) {
    while (!text.empty() && (is_space(text.front()) || text.front() == ',')) text.remove_prefix(1);
    if (text.empty()) return candidates;
    const std::string_view word = take_word(text);
    candidates.push_back({word.substr(0, word.find_last_not_of(',') + 1)});
    const std::string_view written = word.ends_with(',') ? "" : strip(take_until(text, ','));
    if (written.empty()) continue;
    std::optional<std::string> size = normalize_size(written);
    if (!size || (unit != '\0' && unit != size->back())) return {};
    unit = size->back();
    candidates.back().size = *std::move(size);
  }
}

}  // namespace

std::optional<Doc> build_classes(Context& context, std::string_view value) {
  const Doc classes = build_words(context.builder, value);
  return classes ? std::optional(classes) : std::nullopt;
}

// On several lines, the sizes are aligned by their decimal points.
std::optional<Doc> build_source_set(Context& context, std::string_view value) {
  doc::Builder& b = context.builder;
  const std::vector<Candidate> candidates = parse_source_set(value);
  if (candidates.empty()) return std::nullopt;
  size_t longest_url = 0;
  size_t most_digits = 0;
  for (const Candidate& candidate : candidates) {
    longest_url = std::max(longest_url, utf16_length(candidate.url));
    most_digits = std::max(most_digits, candidate.whole_digits());
  }
  doc::Parts parts(b);
  for (const Candidate& candidate : candidates) {
    if (!parts.empty()) parts.add(",", doc::kLine);
    parts.add(b.text(candidate.url));
    if (candidate.size.empty()) continue;
    const size_t padding =
        longest_url - utf16_length(candidate.url) + 1 + most_digits - candidate.whole_digits();
    parts.add(b.if_break(b.text(std::string(padding, ' ')), " "), b.text(candidate.size));
  }
  return expandable(context, parts.concat());
}

// allow="camera 'self'; microphone"
Doc build_permissions(Context& context, std::string_view value) {
  doc::Builder& b = context.builder;
  doc::Parts parts(b);
  while (!value.empty()) {
    const Doc directive = build_words(b, take_until(value, ';'));
    if (!directive) continue;
    if (!parts.empty()) parts.add(";", doc::kLine);
    parts.add(directive);
  }
  if (parts.empty()) return doc::kEmpty;
  parts.add(b.if_break(";"));
  return expandable(context, parts.concat());
}

}  // namespace silt::format::html
