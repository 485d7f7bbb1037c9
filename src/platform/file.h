#pragma once

// Files. Paths are UTF-8 and end at a zero byte. Errors compare equal to the values of std::errc.

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace silt::platform {

enum class FileType : uint8_t { File, Folder, Link, Other };

using FileTime = std::chrono::sys_time<std::chrono::nanoseconds>;

struct FileStatus {
  FileType type = FileType::Other;
  uint64_t size = 0;
  FileTime modified;
  // The last change to the text or to anything else about the file. Unlike `modified`, no program can set it.
  FileTime changed;
  // Tells the file from others on its volume.
  uint64_t identity = 0;
  uint64_t hard_links = 0;
  // In the system's own terms, for `replace_file`.
  struct Access {
    uint32_t mode = 0;
    uint32_t owner = 0;
    uint32_t group = 0;
  } access;
};

// Nothing if there is no such file, or it cannot be reached.
std::optional<FileStatus> status_of(const char* path);
// The same, but of a symbolic link itself.
std::optional<FileStatus> link_status_of(const char* path);

inline bool has_type(const std::string& path, FileType type) {
  const std::optional<FileStatus> status = status_of(path.c_str());
  return status && status->type == type;
}

enum class Stream : uint8_t { In, Out, Err };

// An open file, which children of this process do not inherit.
class File {
 public:
  enum class Mode : uint8_t {
    Read,
    Peek,    // as Read, but opening a pipe does not wait for a writer
    Update,  // read and write what exists
    Create,  // write, from empty
  };
  using Handle = intptr_t;

  File() = default;
  explicit File(Handle owned) : handle_(owned), is_owned_(true) {}
  // The stream stays open afterwards.
  explicit File(Stream stream);
  File(File&& other) noexcept : handle_(other.handle_), is_owned_(std::exchange(other.is_owned_, false)) {}
  File& operator=(File&& other) noexcept {
    std::swap(handle_, other.handle_);
    std::swap(is_owned_, other.is_owned_);
    return *this;
  }
  ~File() { close(); }

  std::error_code open(const char* path, Mode mode);
  // Some file systems report a failed write only here.
  std::error_code close();

  std::error_code status(FileStatus& status) const;
  // Waits for at least one byte, and narrows `room` to those read: none at the end of the file.
  std::error_code read(std::span<char>& room) const;
  std::error_code write(std::string_view bytes) const;

  Handle handle() const { return handle_; }

 private:
  Handle handle_ = -1;
  bool is_owned_ = false;
};

// The bytes of a file, readable for as long as `owner` lives. None for what is not a regular file.
struct MappedFile {
  std::string_view bytes;
  std::shared_ptr<const void> owner;
};
std::error_code map_file(const char* path, MappedFile& mapped);

// Fills as much of `room` as one read gives, and returns that part. Empty on any failure.
std::string_view peek_file(const char* path, std::span<char> room);

// Creates a file or overwrites it where it is.
std::error_code write_file(const char* path, std::string_view bytes);

// Creates or replaces a file of silt's own, and the folders above it. Readers see the old bytes or the new.
std::error_code publish_file(const std::string& path, std::string_view bytes);

std::error_code remove_file(const char* path);

// Makes a new folder that only this user can enter. Its name is `path` with some characters added to it.
std::error_code make_private_folder(std::string& path);

}  // namespace silt::platform
