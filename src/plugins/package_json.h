#pragma once

#include <string>
#include <vector>

#include "silt/tree.h"

namespace silt::plugins {

// The text of a package.json, whose tree comes from the JSON parser, with its keys in the order that
// prettier-plugin-packagejson gives them. `first_fields` is its option `packageSortOrder`.
std::string sort_package_json(const Tree& tree, const std::vector<std::string>& first_fields);

}  // namespace silt::plugins
