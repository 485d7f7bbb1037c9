#include "platform/path.h"

#include <unistd.h>

#include <array>
#include <climits>

#include "platform/posix/system.h"

namespace silt::platform {

std::string_view path_separators() { return "/"; }

size_t root_size(std::string_view path) { return path.starts_with('/') ? 1 : 0; }

std::string normal_root(std::string_view /*base*/, std::string_view /*root*/) { return "/"; }

bool is_same_path(std::string_view a, std::string_view b) { return a == b; }

std::string current_folder() {
  std::array<char, PATH_MAX> buffer;
  if (getcwd(buffer.data(), buffer.size()) == nullptr) {
    throw std::system_error(last_error(), "Unable to find the current folder");
  }
  return buffer.data();
}

}  // namespace silt::platform
