#pragma once

// Paths as UTF-8 strings, changed without asking the file system.
//
// A normal path has `/` between its names on every system, so that globs and ignore rules need one spelling.
// It has no `.`, `..` or empty name, and ends with a slash only if it is a root. A root is whatever the
// system says: `/`, or `C:/` and `//server/share/`. Any path from outside goes through `resolve` first.

#include <algorithm>
#include <string>
#include <string_view>

namespace silt::platform {

// These five are each system's own.

// The characters that may stand between names in a path from outside.
std::string_view path_separators();
// The length of the root that a path starts with, its last separator included. Zero for a relative path.
size_t root_size(std::string_view path);
// The normal spelling of a root that is met on the way from `base`, which may be empty.
std::string normal_root(std::string_view base, std::string_view root);
// Whether two normal paths spell the same names. Windows ignores their case.
bool is_same_path(std::string_view a, std::string_view b);
// Normal and absolute. Throws std::system_error if the folder is gone.
std::string current_folder();

inline bool is_absolute(std::string_view path) { return root_size(path) != 0; }

// A path or a glob from outside, with `/` for each separator.
std::string with_slashes(std::string_view path);

// The normal absolute path that `path` names when read from the normal absolute folder `base`.
std::string resolve(std::string_view base, std::string_view path);

// The rest take normal paths.

inline bool is_root(std::string_view path) { return !path.empty() && root_size(path) == path.size(); }

// Whether an absolute path is `folder` or lies below it.
bool is_within(std::string_view folder, std::string_view path);

// The way from one absolute path to another: empty if they are the same, and `to` if their roots differ.
std::string relative(std::string_view from, std::string_view to);
// The same, but uses `storage` only if `to` is not below `from`.
std::string_view relative(std::string_view from, std::string_view to, std::string& storage);

// Adds a name to a path, which may be empty.
inline void push_name(std::string& path, std::string_view name) {
  if (!path.empty() && path.back() != '/') path += '/';
  path += name;
}

inline std::string_view file_name(std::string_view path) { return path.substr(path.rfind('/') + 1); }

// Of an absolute path. A root is its own parent.
inline std::string_view parent_folder(std::string_view path) {
  return path.substr(0, std::max(path.rfind('/'), root_size(path)));
}

}  // namespace silt::platform
