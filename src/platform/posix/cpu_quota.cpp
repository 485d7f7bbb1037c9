#include "platform/posix/cpu_quota.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "platform/file.h"
#include "platform/path.h"

namespace silt::platform {
namespace {

std::string read_small_file(const std::string& path) {
  std::array<char, 4096> room;
  return std::string(peek_file(path.c_str(), room));
}

// From the microseconds granted and the period, with space between. No limit is spelt "max" or "-1".
double cores_of(const std::string& text) {
  char* rest = nullptr;
  const long long granted = std::strtoll(text.c_str(), &rest, 10);
  const long long period = std::strtoll(rest, nullptr, 10);
  return granted > 0 && period > 0 ? static_cast<double>(granted) / static_cast<double>(period) : INFINITY;
}

// The groups above limit it too. A container sees its own at the top of the mount, whatever its name.
double least_along(const std::string& mount, std::string_view group, bool is_unified) {
  const std::string folder = mount + std::string(group);
  const double own = cores_of(is_unified ? read_small_file(folder + "/cpu.max")
                                         : read_small_file(folder + "/cpu.cfs_quota_us") +
                                               read_small_file(folder + "/cpu.cfs_period_us"));
  return is_root(group) ? own : std::min(own, least_along(mount, parent_folder(group), is_unified));
}

}  // namespace

std::optional<unsigned> cpu_quota(const std::string& membership, const std::string& mount) {
  const std::string text = read_small_file(membership);
  double cores = INFINITY;
  // Each line is "number:controller,controller:/group". The unified hierarchy names no controller.
  for (size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos; start = end + 1) {
    const size_t first = text.find(':', start);
    const size_t second = text.find(':', first + 1);
    if (first > end || second > end) continue;
    const std::string controllers = ',' + text.substr(first + 1, second - first - 1) + ',';
    const std::string group = resolve("/", text.substr(second + 1, end - second - 1));
    if (controllers == ",,") {
      cores = std::min(cores, least_along(mount, group, true));
    } else if (controllers.find(",cpu,") != std::string::npos) {
      cores = std::min(cores, least_along(mount + "/cpu", group, false));
    }
  }
  return std::isinf(cores) ? std::nullopt : std::optional(static_cast<unsigned>(std::ceil(cores)));
}

}  // namespace silt::platform
