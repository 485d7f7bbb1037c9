#include "platform/folder_listing.h"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <array>
#include <memory>

#include "platform/posix/system.h"

namespace silt::platform {
namespace {

template <class Entry>
FileType type_of(int folder, const Entry& entry) {
  struct stat status;
  if (entry.d_type == DT_UNKNOWN && fstatat(folder, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
    return type_of_mode(status.st_mode);
  }
  return type_of_mode(DTTOIF(entry.d_type));
}

#if defined(__GLIBC__)

// Unlike opendir, this needs no stat and no heap buffer.
template <class Visit>
std::error_code for_each_entry(const char* path, Visit visit) {
  const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder < 0) return last_error();
  const File owner(folder);
  alignas(dirent64) std::array<char, size_t{32} << 10> buffer;
  while (const ssize_t size = getdents64(folder, buffer.data(), buffer.size())) {
    if (size < 0) return last_error();
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto& entry = *reinterpret_cast<const dirent64*>(at);
      at += entry.d_reclen;
      visit(entry.d_name, type_of(folder, entry));
    }
  }
  return {};
}

#else

template <class Visit>
std::error_code for_each_entry(const char* path, Visit visit) {
  const std::unique_ptr<DIR, int (*)(DIR*)> folder(opendir(path), closedir);
  if (!folder) return last_error();
  for (errno = 0; const dirent* entry = readdir(folder.get()); errno = 0) {
    visit(entry->d_name, type_of(dirfd(folder.get()), *entry));
  }
  return last_error();
}

#endif

}  // namespace

std::error_code FolderListing::add_entries(const char* path) {
  return for_each_entry(path, [this](std::string_view name, FileType type) { add(name, type); });
}

}  // namespace silt::platform
