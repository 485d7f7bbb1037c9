#pragma once

#include <optional>
#include <string>

namespace silt::platform {

// How many cores' worth of time Linux's control groups, of either version, grant a process, rounded up.
// `membership` is the file that lists its groups, and `mount` the folder where they are mounted.
std::optional<unsigned> cpu_quota(const std::string& membership, const std::string& mount);

}  // namespace silt::platform
