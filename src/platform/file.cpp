#include "platform/file.h"

#include "platform/path.h"
#include "platform/writing.h"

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

std::error_code publish_file(const std::string& path, std::string_view bytes) {
  std::string temporary;
  File file;
  std::error_code error = make_folders(std::string(parent_folder(path)));
  if (!error) error = create_beside(path, temporary, file);
  if (error) return error;
  error = file.write(bytes);
  const std::error_code late_error = file.close();
  if (!error) error = late_error;
  if (!error) error = rename_over(temporary.c_str(), path.c_str());
  if (error) remove_file(temporary.c_str());
  return error;
}

}  // namespace silt::platform
