#pragma once

// Paths as strings, changed without asking the file system. An absolute path is normal: it has no `.`,
// `..` or empty part, and ends with a slash only if it is the root.

#include <string>
#include <string_view>

namespace silt::project {

// Throws std::system_error if the current folder is gone.
std::string current_folder();

// The absolute path that `path` names when read from the absolute folder `base`.
std::string resolve(std::string_view base, std::string_view path);
// The way from one absolute path to another, which is empty if they are the same.
std::string relative(std::string_view from, std::string_view to);
// As `relative`, but uses `storage` only if `to` is not below `from`.
std::string_view relative(std::string_view from, std::string_view to, std::string& storage);

// Adds a part to a path, which may be empty.
inline void push_name(std::string& path, std::string_view name) {
  if (!path.empty() && path.back() != '/') path += '/';
  path += name;
}

inline std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// Of an absolute path. The root is its own parent.
inline std::string_view parent_folder(std::string_view path) {
  return path.substr(0, std::max<size_t>(path.rfind('/'), 1));
}

}  // namespace silt::project
