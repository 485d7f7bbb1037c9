#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/folder_listing.h"

namespace silt::workspace {

class IgnoreRules;

// Which files a command works on, in the terms of Prettier's command line.
struct Selection {
  // Files, folders, globs and `!globs`.
  std::vector<std::string_view> patterns;
  bool error_on_unmatched = true;
  // Report ignored files too, instead of passing over them.
  bool with_ignored = false;
};

// Both paths end at a zero byte, and last for the call only.
struct FoundFile {
  enum class Origin : uint8_t { Named, Glob, Folder };

  // From the workspace's folder.
  std::string_view path;
  std::string_view absolute;
  Origin origin;
  bool ignored;
};

struct FileListener {
  // Called once for each file: in the order of the patterns, then of names within a folder. False ends the
  // search.
  std::function<bool(const FoundFile&)> file;
  // A pattern that matches nothing, or a folder that cannot be read.
  std::function<void(const std::string& message)> error;
};

// Sees each folder that is read, before its files.
using FolderListener = std::function<void(std::string_view absolute, const platform::FolderListing&)>;

struct Search {
  // Absolute. Patterns start from it.
  std::string_view folder;
  const IgnoreRules& ignore_rules;
  bool with_node_modules;
};

// Throws Failure for a pattern that is too large.
void find_files(const Search& search, const Selection& selection, const FileListener& listener,
                const FolderListener& folder_listener);

// Whether the way from one absolute path to another has a name that is never searched, such as `.git`.
bool is_in_skipped_folder(std::string_view from, std::string_view path, bool with_node_modules);

}  // namespace silt::workspace
