#include "plugins/tailwind/class_lists.h"

#include <algorithm>

namespace silt::plugins {

namespace {

using Edge = ClassList::Edge;

constexpr std::string_view kSpaces = " \t\n\r\f";
constexpr size_t kNowhere = std::string_view::npos;
constexpr uint32_t kLast = UINT32_MAX;

struct Word {
  std::string_view space_before;
  std::string_view name;
};

// A list taken apart. What is joined to the text outside stays where it is.
struct Split {
  std::string_view head;
  std::vector<Word> words;
  std::string_view last_space;
  std::string_view tail;
};

std::string_view take(std::string_view& text, size_t size) {
  const std::string_view taken = text.substr(0, size);
  text.remove_prefix(taken.size());
  return taken;
}

Split split(const ClassList& list) {
  Split parts;
  std::string_view rest = list.text;
  if (list.start == Edge::Joined) parts.head = take(rest, rest.find_first_of(kSpaces));
  if (list.end == Edge::Joined) {
    parts.tail = rest.substr(rest.find_last_of(kSpaces) + 1);
    rest.remove_suffix(parts.tail.size());
  }
  for (size_t start = rest.find_first_not_of(kSpaces); start != kNowhere;
       start = rest.find_first_not_of(kSpaces)) {
    const std::string_view space = take(rest, start);
    parts.words.push_back({space, take(rest, rest.find_first_of(kSpaces))});
  }
  parts.last_space = rest;
  return parts;
}

// Unknown classes come first, as they were, and an ellipsis last.
std::vector<std::string_view> sorted_names(const Split& parts, std::span<const uint32_t> ranks,
                                           bool keeps_duplicates) {
  std::vector<std::pair<uint32_t, std::string_view>> ranked;
  for (size_t i = 0; i < parts.words.size(); ++i) {
    const std::string_view name = parts.words[i].name;
    ranked.emplace_back(name == "..." || name == "…" ? kLast : ranks[i], name);
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  std::vector<std::string_view> names;
  for (size_t i = 0; i < ranked.size(); ++i) {
    const uint32_t rank = ranked[i].first;
    const bool is_repeated =
        i > 0 && ranked[i - 1] == ranked[i] && rank != ClassOrder::kUnknown && rank != kLast;
    // An empty name stands for one that is dropped, with the space before it.
    names.push_back(is_repeated && !keeps_duplicates ? "" : ranked[i].second);
  }
  return names;
}

std::string join(const ClassList& list, const Split& parts, const std::vector<std::string_view>& names,
                 bool keeps_space) {
  const auto space = [&](std::string_view written, bool is_needed) -> std::string_view {
    if (keeps_space) return written;
    return is_needed && !written.empty() ? " " : "";
  };
  std::string out(parts.head);
  for (size_t i = 0; i < names.size(); ++i) {
    if (names[i].empty()) continue;
    out.append(space(parts.words[i].space_before, i > 0 || list.start != Edge::Free)).append(names[i]);
  }
  return out.append(space(parts.last_space, list.end != Edge::Free || names.empty())).append(parts.tail);
}

}  // namespace

NameSet::NameSet(const std::vector<std::string>& entries) {
  for (const std::string& entry : entries) {
    if (entry.size() > 2 && entry.starts_with('/') && entry.ends_with('/')) {
      patterns_.emplace_back(entry.substr(1, entry.size() - 2));
    } else {
      names_.push_back(entry);
    }
  }
}

bool NameSet::contains(std::string_view name) const {
  return std::ranges::find(names_, name) != names_.end() ||
         std::ranges::any_of(patterns_, [&](const Pattern& pattern) { return pattern.occurs_in(name); });
}

std::vector<std::string> sort_lists(std::span<const ClassList> lists, const TailwindOptions& options,
                                    ClassOrder& order) {
  std::vector<Split> splits;
  std::vector<std::string_view> classes;
  for (const ClassList& list : lists) {
    // A list with an interpolation of another template language stays whole.
    const bool is_foreign = list.text.find("{{") != kNowhere;
    splits.push_back(is_foreign ? Split{.head = list.text} : split(list));
    if (splits.back().words.size() < 2) continue;
    for (const Word& word : splits.back().words) classes.push_back(word.name);
  }
  const std::vector<uint32_t> all_ranks = classes.empty() ? std::vector<uint32_t>() : order.rank(classes);
  std::span<const uint32_t> ranks = all_ranks;
  std::vector<std::string> sorted;
  for (size_t i = 0; i < lists.size(); ++i) {
    const std::vector<Word>& words = splits[i].words;
    std::vector<std::string_view> names;
    if (words.size() == 1) names.push_back(words[0].name);
    if (words.size() > 1) {
      names = sorted_names(splits[i], ranks, options.preserves_duplicates);
      ranks = ranks.subspan(words.size());
    }
    sorted.push_back(join(lists[i], splits[i], names, options.preserves_whitespace));
  }
  return sorted;
}

}  // namespace silt::plugins
