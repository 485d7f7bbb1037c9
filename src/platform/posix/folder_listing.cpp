#include "platform/folder_listing.h"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <array>

#include "platform/posix/system.h"

namespace silt::platform {
namespace {

FileType type_of(int folder, const dirent64& entry) {
  struct stat status;
  if (entry.d_type == DT_UNKNOWN && fstatat(folder, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
    return type_of_mode(status.st_mode);
  }
  return type_of_mode(DTTOIF(entry.d_type));
}

}  // namespace

std::error_code FolderListing::read(const char* path) {
  names_.clear();
  entries_.clear();
  const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return last_error();
  const File owner(folder);

  // Unlike opendir, this needs no stat and no heap buffer.
  alignas(dirent64) std::array<char, size_t{32} << 10> buffer;
  while (const ssize_t size = getdents64(folder, buffer.data(), buffer.size())) {
    if (size < 0) {
      entries_.clear();
      return last_error();
    }
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto& entry = *reinterpret_cast<const dirent64*>(at);
      at += entry.d_reclen;
      const std::string_view name = entry.d_name;
      if (name == "." || name == "..") continue;
      names_.append(name).push_back('\0');
      entries_.push_back({{}, type_of(folder, entry)});
    }
  }
  const char* name = names_.data();
  for (Entry& entry : entries_) {
    entry.name = name;
    name += entry.name.size() + 1;
  }
  std::ranges::sort(entries_, {}, &Entry::name);
  return {};
}

}  // namespace silt::platform
