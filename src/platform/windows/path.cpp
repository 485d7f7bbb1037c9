#include "platform/path.h"

#include "platform/windows/system.h"

namespace silt::platform {
namespace {

constexpr std::string_view kSeparators = "/\\";
constexpr size_t kDriveSize = std::string_view("C:").size();
constexpr std::string_view kLiteralPrefix = "//?/";
constexpr std::string_view kLiteralSharePrefix = "//?/UNC/";

bool has_separator_at(std::string_view path, size_t offset) {
  return offset < path.size() && kSeparators.find(path[offset]) != std::string_view::npos;
}

bool starts_with_drive(std::string_view path) {
  if (path.size() < kDriveSize || path[1] != ':') return false;
  return (path[0] >= 'a' && path[0] <= 'z') || (path[0] >= 'A' && path[0] <= 'Z');
}

size_t after_names(std::string_view path, size_t offset, int count) {
  for (; count > 0; --count) offset = std::min(path.find_first_of(kSeparators, offset), path.size() - 1) + 1;
  return offset;
}

}  // namespace

std::string_view path_separators() { return kSeparators; }

// C:\   \\server\share\   \\?\C:\   \\?\UNC\server\share\   \ for the current drive, and C: for its folder
size_t root_size(std::string_view path) {
  if (starts_with_drive(path)) return kDriveSize + (has_separator_at(path, kDriveSize) ? 1 : 0);
  if (!has_separator_at(path, 0)) return 0;
  if (!has_separator_at(path, 1)) return 1;
  const bool is_literal_share =
      with_slashes(path.substr(0, kLiteralSharePrefix.size())) == kLiteralSharePrefix;
  return after_names(path, is_literal_share ? kLiteralSharePrefix.size() : 2, 2);
}

std::string normal_root(std::string_view base, std::string_view root) {
  if (root.size() <= kDriveSize) {
    const std::string folder = base.empty() ? current_folder() : std::string(base);
    if (!starts_with_drive(root)) return folder.substr(0, root_size(folder));
    if (is_same_path(root, folder.substr(0, kDriveSize))) return folder;
  }
  std::string result = with_slashes(root);
  if (result.starts_with(kLiteralSharePrefix)) {
    result.replace(0, kLiteralSharePrefix.size(), "//");
  } else if (result.starts_with(kLiteralPrefix)) {
    result.erase(0, kLiteralPrefix.size());
  }
  if (!result.ends_with('/')) result += '/';
  // Editors and shells differ in the case of the drive's letter.
  if (result[0] >= 'a' && result[0] <= 'z') result[0] += 'A' - 'a';
  return result;
}

bool is_same_path(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  return a == b || CompareStringOrdinal(to_utf16(a).c_str(), -1, to_utf16(b).c_str(), -1, TRUE) == CSTR_EQUAL;
}

std::string current_folder() {
  const std::wstring folder =
      fetch_text([](wchar_t* out, DWORD size) { return GetCurrentDirectoryW(size, out); });
  if (folder.empty()) throw std::system_error(last_error(), "Unable to find the current folder");
  return resolve("", to_utf8(folder));
}

}  // namespace silt::platform
