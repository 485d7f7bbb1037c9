#include "platform/path.h"

#include <algorithm>

namespace silt::platform {

std::string with_slashes(std::string_view path) {
  std::string result(path);
  for (const char separator : path_separators()) std::ranges::replace(result, separator, '/');
  return result;
}

std::string resolve(std::string_view base, std::string_view path) {
  const std::string_view separators = path_separators();
  std::string result(base);
  if (const size_t root = root_size(path)) {
    result = normal_root(base, path.substr(0, root));
    path.remove_prefix(root);
  }
  while (!path.empty()) {
    const std::string_view name = path.substr(0, path.find_first_of(separators));
    path.remove_prefix(std::min(name.size() + 1, path.size()));
    if (name == "..") {
      result.resize(parent_folder(result).size());
    } else if (!name.empty() && name != ".") {
      push_name(result, name);
    }
  }
  return result;
}

bool is_within(std::string_view folder, std::string_view path) {
  return is_same_path(path.substr(0, folder.size()), folder) &&
         (path.size() == folder.size() || path[folder.size()] == '/' || folder.ends_with('/'));
}

std::string_view relative(std::string_view from, std::string_view to, std::string& storage) {
  storage.clear();
  for (; !is_within(from, to); from = parent_folder(from)) {
    if (is_root(from)) return to;
    push_name(storage, "..");
  }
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

}  // namespace silt::platform
