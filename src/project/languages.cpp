#include "project/languages.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "project/file_io.h"
#include "project/path.h"

namespace silt::project {

const ParserInfo* parser_for_file(const char* path) {
  const std::string_view name = file_name(path);
  const ParserInfo* info = parser_for_file_name(name);
  if (info != nullptr || name.find('.') != std::string_view::npos) return info;
  const Descriptor file(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  std::array<char, 128> start;
  const ssize_t size = file ? read(file.get(), start.data(), start.size()) : 0;
  return format::parser_for_hashbang({start.data(), static_cast<size_t>(std::max<ssize_t>(size, 0))});
}

}  // namespace silt::project
