#pragma once

#include <map>
#include <mutex>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "workspace/files/rule_file.h"

namespace silt::workspace {

// A workspace's ignore files. Each is judged alone. Paths are absolute. Thread-safe, and throws Failure for a
// file that cannot be read.
class IgnoreRules {
 public:
  // The files are at `paths` from `folder`. If `is_nested`, they are instead at those paths from each folder
  // above a file, up to the top of its repository.
  IgnoreRules(std::string_view folder, std::span<const std::string> paths, bool is_nested);

  // Whether a path is ignored, by itself or through a folder above it.
  bool ignores(std::string_view path, bool is_folder) const;
  // The same for a path whose folder is known not to be ignored.
  bool ignores_entry(std::string_view path, bool is_folder) const;

 private:
  struct Source {
    std::string folder;
    RuleFile rules;
  };
  struct Level {
    std::vector<Source> sources;
    const Level* above = nullptr;
  };

  Level read_from(std::string_view folder) const;
  const Level& level_at(std::string_view folder) const;
  template <class Test>
  bool any_source(std::string_view path, Test test) const;

  std::span<const std::string> paths_;
  bool is_nested_;
  Level fixed_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Level, std::less<>> nested_;
};

}  // namespace silt::workspace
