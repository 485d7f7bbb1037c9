#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace silt::project {

// The entries of one folder, in byte order of their names. Reuses its memory for the next folder.
class FolderListing {
 public:
  enum class Type : uint8_t { File, Folder, Other };
  struct Entry {
    std::string_view name;
    Type type;  // Other for a symbolic link
  };

  std::error_code read(const char* path);
  std::span<const Entry> entries() const { return entries_; }
  bool contains(std::string_view name) const;

 private:
  std::string names_;
  std::vector<Entry> entries_;
};

}  // namespace silt::project
