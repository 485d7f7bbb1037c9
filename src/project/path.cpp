#include "project/path.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <system_error>

#include "project/text.h"

namespace silt::project {
namespace {

bool is_within(std::string_view folder, std::string_view path) {
  return path.starts_with(folder) &&
         (folder == "/" || path.size() == folder.size() || path[folder.size()] == '/');
}

}  // namespace

std::string current_folder() {
  std::array<char, PATH_MAX> buffer;
  if (getcwd(buffer.data(), buffer.size()) == nullptr) {
    throw std::system_error(errno, std::generic_category(), "Unable to find the current folder");
  }
  return buffer.data();
}

std::string resolve(std::string_view base, std::string_view path) {
  std::string result(path.starts_with('/') ? "/" : base);
  while (!path.empty()) {
    const std::string_view name = take_until(path, '/');
    if (name == "..") {
      result.resize(parent_folder(result).size());
    } else if (!name.empty() && name != ".") {
      push_name(result, name);
    }
  }
  return result;
}

std::string_view relative(std::string_view from, std::string_view to, std::string& storage) {
  storage.clear();
  for (; !is_within(from, to); from = parent_folder(from)) push_name(storage, "..");
  to.remove_prefix(from.size());
  if (to.starts_with('/')) to.remove_prefix(1);
  if (storage.empty()) return to;
  if (!to.empty()) push_name(storage, to);
  return storage;
}

std::string relative(std::string_view from, std::string_view to) {
  std::string storage;
  return std::string(relative(from, to, storage));
}

}  // namespace silt::project
