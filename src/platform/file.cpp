#include "platform/file.h"

namespace silt::platform {

std::string_view peek_file(const char* path, std::span<char> room) {
  File file;
  FileStatus status;
  if (file.open(path, File::Mode::Peek) || file.status(status) || status.type != FileType::File) return {};
  if (file.read(room)) return {};
  return {room.data(), room.size()};
}

std::error_code write_file(const char* path, std::string_view bytes) {
  File file;
  if (const std::error_code error = file.open(path, File::Mode::Create)) return error;
  if (const std::error_code error = file.write(bytes)) return error;
  return file.close();
}

}  // namespace silt::platform
