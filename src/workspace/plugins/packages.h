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

}  // namespace silt::workspace
