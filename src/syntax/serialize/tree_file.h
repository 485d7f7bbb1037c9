#pragma once

#include <string>

namespace silt {

// Sets the checksum. Tests and the fuzzer use it to reach the checks behind it.
void seal_tree_file(std::string& file);

}  // namespace silt
