#pragma once

// The executables that `silt run` made last, each under the whole text of what it was made from.
// Failing to read or write the cache is never an error.

#include <filesystem>
#include <string_view>

namespace silt::native {

// Tells whether it found one.
bool copy_cached_executable(const std::filesystem::path& cache, std::string_view key,
                            const std::filesystem::path& to);

void keep_executable(const std::filesystem::path& cache, std::string_view key,
                     const std::filesystem::path& program);

}  // namespace silt::native
