#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace silt::workspace {

// The names that JSX needs in scope under the tsconfig.json nearest to an absolute folder, the factory's
// first. None unless it asks for the classic runtime. Throws a Failure if it cannot be read.
std::vector<std::string> jsx_names_for(std::string_view folder);

}  // namespace silt::workspace
