#include "workspace/files/rule_file.h"

#include <algorithm>
#include <optional>

#include "platform/path.h"
#include "workspace/text.h"

namespace silt::workspace {
namespace {

constexpr size_t kMostLetters = 6;

uint64_t with_letter(uint64_t letters, char c) {
  return letters << 8 | static_cast<unsigned char>(to_lowercase(c));
}

// The pieces of a pattern that stand in every path that it matches. What may be inside a set is left out.
std::vector<std::string_view> plain_pieces(std::string_view pattern) {
  const size_t first_set = std::min(pattern.find('['), pattern.size());
  const size_t after_sets = std::max(pattern.rfind(']') + 1, first_set);
  std::vector<std::string_view> pieces;
  for (std::string_view part : {pattern.substr(0, first_set), pattern.substr(after_sets)}) {
    while (!part.empty()) {
      const std::string_view piece = part.substr(0, part.find_first_of("*?[/\\"));
      if (!piece.empty()) pieces.push_back(piece);
      part.remove_prefix(std::min(piece.size() + 1, part.size()));
    }
  }
  return pieces;
}

}  // namespace

RuleFile::RuleFile(std::string_view text, size_t most_scanned) {
  // Among line feeds a carriage return can be part of a name, as in macOS's "Icon[\r]".
  const char line_end = text.find('\n') == std::string_view::npos ? '\r' : '\n';
  std::vector<std::string_view> patterns;
  while (!text.empty()) {
    std::string_view line = take_until(text, line_end);
    while (line.ends_with('\r') || line.ends_with('\t') || (line.ends_with(' ') && !line.ends_with("\\ "))) {
      line.remove_suffix(1);
    }
    if (line.starts_with('#')) continue;
    const bool includes = line.starts_with('!');
    if (includes) line.remove_prefix(1);
    const bool folders_only = line.ends_with('/');
    if (folders_only) line.remove_suffix(1);
    // `**/name` is the same as `name`, which is quicker to match.
    if (line.starts_with("**/") && line.rfind('/') == 2) line.remove_prefix(3);
    const bool anchored = line.find('/') != std::string_view::npos;
    if (line.starts_with('/')) line.remove_prefix(1);
    if (line.empty()) continue;
    rules_.push_back({Glob(line, Glob::Dialect::Gitignore), includes, anchored, folders_only});
    patterns.push_back(line);
  }
  for (uint32_t rule = 0; rule < rules_.size(); ++rule) {
    add_to_index(rules_.size() > most_scanned ? patterns[rule] : "", rule);
  }
}

// The letters that the fewest patterns share would be best. Those with the shortest list so far are near
// enough, and the last of equals, since patterns that are alike tend to differ at their ends.
void RuleFile::add_to_index(std::string_view pattern, uint32_t rule) {
  std::optional<uint64_t> best;
  size_t shortest = SIZE_MAX;
  for (const std::string_view piece : plain_pieces(pattern)) {
    const size_t count = std::min(piece.size(), kMostLetters);
    for (size_t at = 0; at + count <= piece.size(); ++at) {
      uint64_t letters = 0;
      for (const char c : piece.substr(at, count)) letters = with_letter(letters, c);
      const auto found = by_letters_.find(letters);
      const size_t length = found == by_letters_.end() ? 0 : found->second.size();
      if (length > shortest) continue;
      best = letters;
      shortest = length;
    }
  }
  (best ? by_letters_[*best] : scanned_).push_back(rule);
}

bool RuleFile::ignores(std::string_view path, bool is_folder) const {
  const std::string_view name = platform::file_name(path);
  if (name.empty()) return false;
  // The last rule that matches decides.
  const Rule* decider = nullptr;
  const auto try_rules = [&](const std::vector<uint32_t>& list) {
    for (size_t i = list.size(); i-- > 0 && (decider == nullptr || &rules_[list[i]] > decider);) {
      const Rule& rule = rules_[list[i]];
      if ((is_folder || !rule.folders_only) && rule.glob.matches(rule.anchored ? path : name))
        decider = &rule;
    }
  };
  try_rules(scanned_);
  for (size_t at = 0; at < path.size() && !by_letters_.empty(); ++at) {
    uint64_t letters = 0;
    for (const char c : path.substr(at, kMostLetters)) {
      if (c == '/') break;
      letters = with_letter(letters, c);
      if (const auto found = by_letters_.find(letters); found != by_letters_.end()) try_rules(found->second);
    }
  }
  return decider != nullptr && !decider->includes;
}

}  // namespace silt::workspace
