#include <sys/xattr.h>
#include <unistd.h>

#if defined(__APPLE__)
#include <copyfile.h>
#endif

#include <algorithm>
#include <cstring>

#include "platform/posix/system.h"
#include "platform/writing.h"

namespace silt::platform {
namespace {

#if defined(__APPLE__)

std::error_code copy_attributes(const char* from, int to) {
  File original;
  if (const std::error_code error = original.open(from, File::Mode::Peek)) return error;
  return error_unless_zero(fcopyfile(descriptor_of(original), to, nullptr, COPYFILE_ACL | COPYFILE_XATTR));
}

#else

constexpr const char* kAccessList = "system.posix_acl_access";

// For the calls that tell the size of their result when they are given no room for it.
template <class Get>
std::error_code fetch(std::string& bytes, Get get) {
  ssize_t size = get(nullptr, 0);
  bytes.resize(static_cast<size_t>(std::max<ssize_t>(size, 0)));
  if (size > 0) size = get(bytes.data(), bytes.size());
  if (size < 0) return last_error();
  bytes.resize(static_cast<size_t>(size));
  return {};
}

std::error_code copy_attribute(const char* from, const char* name, int to) {
  std::string value;
  const auto get = [&](char* out, size_t size) { return getxattr(from, name, out, size); };
  if (const std::error_code error = fetch(value, get)) return error;
  return error_unless_zero(fsetxattr(to, name, value.data(), value.size(), 0));
}

std::error_code copy_attributes(const char* from, int to) {
  std::string names;
  const auto list = [&](char* out, size_t size) { return listxattr(from, out, size); };
  if (const std::error_code error = fetch(names, list)) {
    return error.value() == ENOTSUP ? std::error_code() : error;
  }
  // A new file takes its folder's default list.
  if (fremovexattr(to, kAccessList) != 0 && errno != ENODATA && errno != ENOTSUP) return last_error();
  for (const char* name = names.data(); name < names.data() + names.size(); name += std::strlen(name) + 1) {
    // Access control lists are the "system." ones. Of the others, those that we may not set are the system's.
    const std::error_code error = copy_attribute(from, name, to);
    if (error && std::string_view(name).starts_with("system.")) return error;
  }
  return {};
}

#endif

}  // namespace

std::error_code copy_access(const char* from, const FileStatus::Access& access, const File& to) {
  const int descriptor = descriptor_of(to);
  FileStatus now;
  if (const std::error_code error = to.status(now)) return error;
  const bool has_other_owner = now.access.owner != access.owner || now.access.group != access.group;
  if (has_other_owner && fchown(descriptor, access.owner, access.group) != 0) return last_error();
  if (const std::error_code error = copy_attributes(from, descriptor)) return error;
  return error_unless_zero(fchmod(descriptor, access.mode));
}

}  // namespace silt::platform
