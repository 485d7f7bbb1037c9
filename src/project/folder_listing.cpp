#include "project/folder_listing.h"

#include <dirent.h>
#include <fcntl.h>

#include <algorithm>
#include <array>

#include "project/file_io.h"
#include "project/text.h"

namespace silt::project {
namespace {

FolderListing::Type type_of(int folder, const dirent64& entry) {
  int type = entry.d_type;
  if (FileStatus status;
      type == DT_UNKNOWN && fstatat(folder, entry.d_name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
    type = IFTODT(status.st_mode);
  }
  using Type = FolderListing::Type;
  return type == DT_REG ? Type::File : type == DT_DIR ? Type::Folder : Type::Other;
}

}  // namespace

std::error_code FolderListing::read(const char* path) {
  names_.clear();
  entries_.clear();
  const Descriptor folder(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) return last_error();

  // Unlike opendir, this needs no stat and no heap buffer.
  alignas(dirent64) std::array<char, size_t{32} << 10> buffer;
  while (const ssize_t size = getdents64(folder.get(), buffer.data(), buffer.size())) {
    if (size < 0) {
      entries_.clear();
      return last_error();
    }
    for (const char* at = buffer.data(); at < buffer.data() + size;) {
      const auto& entry = *reinterpret_cast<const dirent64*>(at);
      at += entry.d_reclen;
      const std::string_view name = entry.d_name;
      if (name == "." || name == "..") continue;
      append(names_, name, '\0');
      entries_.push_back({{}, type_of(folder.get(), entry)});
    }
  }
  std::string_view names = names_;
  for (Entry& entry : entries_) entry.name = take_until(names, '\0');
  std::ranges::sort(entries_, {}, &Entry::name);
  return {};
}

bool FolderListing::contains(std::string_view name) const {
  return std::ranges::binary_search(entries_, name, {}, &Entry::name);
}

}  // namespace silt::project
