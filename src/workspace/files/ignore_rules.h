#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workspace/files/glob.h"

namespace silt::workspace {

// The rules of files in .gitignore syntax. Each file is judged alone, and case is ignored.
class IgnoreRules {
 public:
  // Takes the text of an ignore file whose patterns start from the absolute `folder`.
  void add(std::string_view folder, std::string_view text);

  // Whether an absolute path is ignored, by itself or through a folder above it.
  bool ignores(std::string_view path, bool is_folder) const;
  // The same for a path whose folder is known not to be ignored.
  bool ignores_entry(std::string_view path, bool is_folder) const;

 private:
  struct Rule {
    Glob glob;
    bool includes;      // it starts with `!`
    bool anchored;      // it matches the path from the ignore file's folder, not the last name
    bool folders_only;  // it ends with `/`
  };
  struct RuleFile {
    std::string folder;
    std::vector<Rule> rules;

    bool ignores(std::string_view relative_path, bool is_folder) const;
  };

  std::vector<RuleFile> files_;
};

}  // namespace silt::workspace
