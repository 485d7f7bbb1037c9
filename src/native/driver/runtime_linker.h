#pragma once

#include <string>
#include <string_view>

namespace silt::native {

// The top-level declarations of `library` that `program` names, directly or through one another, in their
// order and with their comments. Both are C. `main`, includes and conditionals are always kept.
std::string declarations_used_by(std::string_view program, std::string_view library,
                                 std::string_view overlay = {});

// A self-contained C file: the part of the embedded runtime that `program` uses, and then `program`.
std::string link_runtime(std::string_view program, bool is_general = false);

}  // namespace silt::native
