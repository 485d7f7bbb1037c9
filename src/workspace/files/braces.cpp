#include <algorithm>
#include <charconv>
#include <optional>

#include "workspace/files/glob.h"
#include "workspace/problem.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

constexpr size_t kMaxExpansions = 10'000;
constexpr size_t kMaxPatternSize = 8192;

[[noreturn]] void refuse_expansion() {
  throw Failure(Problem::Kind::Settings, "The pattern has too many alternatives.");
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && end == text.end() ? std::optional(number) : std::nullopt;
}

// The items of `1..10`, `01..10` or `a..e`, or none if `body` is no range.
std::vector<std::string> range_items(std::string_view body) {
  const size_t dots = body.find("..");
  if (dots == std::string_view::npos) return {};
  const std::string_view from = body.substr(0, dots);
  const std::string_view to = body.substr(dots + 2);
  const bool numeric = whole_number(from) && whole_number(to);
  if (!numeric && (from.size() != 1 || to.size() != 1)) return {};
  const int first = numeric ? *whole_number(from) : from[0];
  const int last = numeric ? *whole_number(to) : to[0];
  const size_t width = from.starts_with('0') ? from.size() : 0;

  std::vector<std::string> items;
  for (int64_t value = std::min(first, last); value <= std::max(first, last); ++value) {
    if (items.size() == kMaxExpansions) refuse_expansion();
    std::string item = numeric ? std::to_string(value) : std::string(1, static_cast<char>(value));
    if (item.size() < width) item.insert(0, width - item.size(), '0');
    items.push_back(std::move(item));
  }
  return items;
}

// The choices between the brace at `open` and its partner, where `close` is left; none for plain text.
std::vector<std::string> choices_at(std::string_view pattern, size_t open, size_t& close) {
  std::vector<std::string> choices;
  size_t start = open + 1;
  size_t depth = 0;
  for (close = start; close < pattern.size(); ++close) {
    const char c = pattern[close];
    if (c == '\\') {
      ++close;
    } else if (depth == 0 && (c == ',' || c == '}')) {
      choices.emplace_back(pattern.substr(start, close - start));
      start = close + 1;
      if (c == '}') return choices.size() > 1 ? choices : range_items(choices[0]);
    } else if (c == '{') {
      ++depth;
    } else if (c == '}') {
      --depth;
    }
  }
  return {};
}

void expand_into(std::string_view pattern, size_t from, std::vector<std::string>& out) {
  for (size_t open = from; open < pattern.size(); open += pattern[open] == '\\' ? 2 : 1) {
    if (pattern[open] != '{') continue;
    size_t close = 0;
    const std::vector<std::string> choices = choices_at(pattern, open, close);
    for (const std::string& choice : choices) {
      expand_into(concat(pattern.substr(0, open), choice, pattern.substr(close + 1)), open, out);
    }
    if (!choices.empty()) return;
  }
  if (out.size() == kMaxExpansions) refuse_expansion();
  out.emplace_back(pattern);
}

}  // namespace

std::vector<std::string> expand_braces(std::string_view pattern) {
  if (pattern.size() > kMaxPatternSize) throw Failure(Problem::Kind::Settings, "The pattern is too long.");
  std::vector<std::string> patterns;
  expand_into(pattern, 0, patterns);
  return patterns;
}

}  // namespace silt::workspace
