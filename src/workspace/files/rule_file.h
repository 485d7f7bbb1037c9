#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "workspace/files/glob.h"

namespace silt::workspace {

// The rules of one file in .gitignore syntax. Case is ignored.
class RuleFile {
 public:
  // With more rules than this, a path is tried only against those that share a few letters with it.
  static constexpr size_t kMostScanned = 64;

  explicit RuleFile(std::string_view text, size_t most_scanned = kMostScanned);

  bool empty() const { return rules_.empty(); }
  // For a path from the file's folder. The folders on the way are not considered.
  bool ignores(std::string_view path, bool is_folder) const;

 private:
  struct Rule {
    Glob glob;
    bool includes;      // it starts with `!`
    bool anchored;      // it matches the path from the ignore file's folder, not the last name
    bool folders_only;  // it ends with `/`
  };

  void add_to_index(std::string_view pattern, uint32_t rule);

  std::vector<Rule> rules_;
  // Each rule is in one of these lists, and each list is in order.
  std::vector<uint32_t> scanned_;
  // By some letters in a row that every match of the rule has.
  std::unordered_map<uint64_t, std::vector<uint32_t>> by_letters_;
};

}  // namespace silt::workspace
