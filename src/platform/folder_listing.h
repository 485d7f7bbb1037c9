#pragma once

#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "platform/file.h"

namespace silt::platform {

// The entries of one folder, in byte order of their names. Reuses its memory for the next folder.
class FolderListing {
 public:
  struct Entry {
    std::string_view name;
    FileType type;
  };

  std::error_code read(const char* path);
  std::span<const Entry> entries() const { return entries_; }
  // Of an ASCII name. Only the file system can tell whether an entry in another case answers to it.
  bool may_contain(std::string_view name) const;

 private:
  // Each system's own.
  std::error_code add_entries(const char* path);
  void add(std::string_view name, FileType type);

  std::string names_;
  std::vector<Entry> entries_;
};

}  // namespace silt::platform
