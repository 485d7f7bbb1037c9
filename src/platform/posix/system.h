#pragma once

// What the POSIX sources share.

#include <sys/stat.h>

#include <cerrno>
#include <system_error>

#include "platform/file.h"

namespace silt::platform {

inline std::error_code last_error() { return {errno, std::generic_category()}; }

// For a call that returns zero if it succeeds.
inline std::error_code error_unless_zero(int result) {
  return result == 0 ? std::error_code() : last_error();
}

inline int descriptor_of(const File& file) { return static_cast<int>(file.handle()); }

inline FileType type_of_mode(mode_t mode) {
  if (S_ISREG(mode)) return FileType::File;
  if (S_ISDIR(mode)) return FileType::Folder;
  return S_ISLNK(mode) ? FileType::Link : FileType::Other;
}

}  // namespace silt::platform
