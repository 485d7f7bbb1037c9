#include "format/core/hash_comments.h"

#include <algorithm>

#include "base/text.h"

namespace silt::format {

bool has_hash_pragma(std::string_view text, Pragma pragma) {
  text = trim_start(text);
  if (!text.starts_with('#')) return false;
  const std::string_view comment = trim(text.substr(0, text.find('\n')).substr(1));
  return comment.starts_with('@') && std::ranges::count(words_of(pragma), comment.substr(1)) != 0;
}

std::string insert_hash_pragma(std::string_view text) { return std::string("# @format\n\n").append(text); }

bool is_ignore_comment(std::string_view comment) { return trim(comment.substr(1)) == "prettier-ignore"; }

bool follows_blank_line(std::string_view source, uint32_t offset) {
  std::string_view before = source.substr(0, offset);
  for (int breaks = 0; breaks < 2; ++breaks) {
    before = before.substr(0, before.find_last_not_of(" \t") + 1);
    if (!before.ends_with('\n')) return false;
    before.remove_suffix(1);
  }
  return true;
}

std::optional<Diagnostic> find_changed_comment(std::string_view source, std::vector<std::string_view> before,
                                               std::vector<std::string_view> after) {
  std::ranges::sort(before, {}, trim_end);
  std::ranges::sort(after, {}, trim_end);
  const auto [lost, added] = std::ranges::mismatch(before, after, {}, trim_end, trim_end);
  if (lost == before.end()) {
    if (added == after.end()) return std::nullopt;
    return Diagnostic{{}, "The formatted text has a new comment."};
  }
  const auto start = static_cast<uint32_t>(lost->data() - source.data());
  return Diagnostic{{start, start + static_cast<uint32_t>(lost->size())}, "The comments differ."};
}

}  // namespace silt::format
