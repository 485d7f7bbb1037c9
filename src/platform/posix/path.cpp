#include "platform/path.h"

#include <unistd.h>

#include <array>
#include <climits>

#include "platform/posix/system.h"

namespace silt::platform {

std::string_view path_separators() { return "/"; }

size_t root_size(std::string_view path) { return path.starts_with('/') ? 1 : 0; }

std::string current_folder() {
  std::array<char, PATH_MAX> buffer;
  if (getcwd(buffer.data(), buffer.size()) == nullptr) {
    throw std::system_error(last_error(), "Unable to find the current folder");
  }
  return buffer.data();
}

}  // namespace silt::platform
