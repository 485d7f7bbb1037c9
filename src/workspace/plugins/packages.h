#pragma once

// npm packages, found as Node.js finds them but without starting it.

#include <optional>
#include <string>
#include <string_view>

namespace silt::workspace {

struct Package {
  std::string folder;
  std::string version;  // empty if it has none
};

// Looks in `node_modules` of an absolute folder and of those above it.
std::optional<Package> find_package(std::string_view name, std::string_view folder);

// `releases` has words like "3" for every 3.x.y, and "0.7" for every 0.7.x.
bool has_release(std::string_view releases, std::string_view version);

// The nearest file with one of the names, in an absolute folder or above it.
std::optional<std::string> find_upwards(std::string_view folder,
                                        std::initializer_list<std::string_view> names);

}  // namespace silt::workspace
