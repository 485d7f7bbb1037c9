#pragma once

#include <deque>
#include <functional>
#include <memory_resource>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "project/folder_listing.h"
#include "project/ignore_rules.h"

namespace silt::project {

// Which files a command works on, in the terms of Prettier's command line.
struct Selection {
  // Files, folders, globs and `!globs`.
  std::vector<std::string_view> patterns;
  // Leave it empty for .gitignore and .prettierignore.
  std::vector<std::string_view> ignore_paths;
  bool with_node_modules = false;
  bool error_on_unmatched = true;
  // Report ignored files too, instead of passing over them.
  bool with_ignored = false;
};

struct FoundFile {
  enum class Origin : uint8_t { Named, Glob, Folder };

  // From the current folder. It ends at a zero byte, and lasts as long as the FileFinder.
  std::string_view path;
  // Lasts for the call only.
  std::string_view absolute;
  Origin origin;
  bool ignored;
};

class FileFinder {
 public:
  struct Listener {
    // Called once for each file: in the order of the patterns, then of names within a folder.
    std::function<void(const FoundFile&)> file;
    // A pattern that matches nothing, or a folder that cannot be read.
    std::function<void(const std::string& message)> error;
    // Optional: sees each folder that is read, before its files.
    std::function<void(std::string_view absolute, const FolderListing&)> folder;
  };

  // Reads the ignore files. Throws SettingsError.
  explicit FileFinder(Selection selection);

  const std::string& current_folder() const { return current_folder_; }
  // For an absolute path that need not exist, such as the name given to standard input.
  bool ignores(std::string_view file) const;

  void find(const Listener& listener);

 private:
  struct Walk;

  void expand(std::string_view pattern);
  bool expand_glob(std::string_view pattern);
  bool walk_from(std::string folder, const Glob* glob);
  void walk_folder(Walk& walk, size_t depth, bool ignored);
  void report(std::string_view absolute, FoundFile::Origin origin, bool ignored);
  void report_unmatched(std::string_view message, std::string_view pattern);
  bool is_skipped_name(std::string_view name) const;
  bool is_in_skipped_folder(std::string_view absolute) const;
  bool is_negated(std::string_view absolute);

  Selection selection_;
  std::string current_folder_;
  IgnoreRules ignore_rules_;
  std::vector<Glob> negations_;

  const Listener* listener_ = nullptr;
  bool matched_or_failed_ = false;
  bool may_repeat_ = false;
  std::pmr::monotonic_buffer_resource paths_;
  std::pmr::unordered_set<std::string_view> reported_{&paths_};
  std::deque<FolderListing> listings_;  // one for each depth
  std::string scratch_;
};

}  // namespace silt::project
