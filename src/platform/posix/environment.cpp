#include "platform/environment.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "platform/path.h"
#include "platform/posix/system.h"

namespace silt::platform {

std::span<const char* const> command_line(int count, char** words) { return {words, words + count}; }

std::optional<std::string> environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr ? std::nullopt : std::optional<std::string>(value);
}

std::optional<std::string> user_cache_folder() {
  const std::string chosen = environment_variable("XDG_CACHE_HOME").value_or("");
  if (is_absolute(chosen)) return resolve("", chosen);
  const std::string home = environment_variable("HOME").value_or("");
  return is_absolute(home) ? std::optional(resolve("", home + "/.cache")) : std::nullopt;
}

std::optional<std::string> find_program(std::string_view name) {
  const std::string search_path = environment_variable("PATH").value_or("/usr/bin:/bin");
  for (size_t start = 0; start < search_path.size();) {
    const size_t end = std::min(search_path.find(':', start), search_path.size());
    const std::string_view folder = std::string_view(search_path).substr(start, end - start);
    std::string path = resolve(is_absolute(folder) ? "" : current_folder(), folder);
    push_name(path, name);
    if (access(path.c_str(), X_OK) == 0 && has_type(path, FileType::File)) return path;
    start = end + 1;
  }
  return std::nullopt;
}

bool is_terminal(Stream stream) { return isatty(descriptor_of(File(stream))) != 0; }

void reserve_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) >= 0) continue;
    // It takes the lowest free number, and is opened the wrong way round.
    if (open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0) {
      throw std::system_error(last_error(), "Unable to open /dev/null in place of a closed stream");
    }
  }
}

}  // namespace silt::platform
