#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace silt::native {

// A fault outside the program's source, with a message for the user.
struct ToolError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Compiles one C file with `$CC`, or else `cc`. `output` is replaced only if that succeeds. Throws ToolError.
void build_executable(std::string_view c_source, const std::filesystem::path& output, bool sanitize);

// Compiles one C file and replaces this process with the result. `arguments` starts with the program's name.
// The last few executables are kept in the folder `cache`, if there is one, and used again while the C and
// the compiler are the same. Throws ToolError.
[[noreturn]] void run_executable(std::string_view c_source, std::span<const std::string_view> arguments,
                                 bool sanitize, const std::optional<std::string>& cache);

}  // namespace silt::native
