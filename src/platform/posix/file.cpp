#include "platform/file.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "platform/posix/system.h"

namespace silt::platform {
namespace {

// Whoever maps a file reads every page, and one call is cheaper than a fault for each few.
#if defined(MAP_POPULATE)
constexpr int kMapAtOnce = MAP_POPULATE;
#else
constexpr int kMapAtOnce = 0;
#endif

#if defined(__APPLE__)
constexpr auto kModified = &stat::st_mtimespec;
constexpr auto kChanged = &stat::st_ctimespec;
#else
constexpr auto kModified = &stat::st_mtim;
constexpr auto kChanged = &stat::st_ctim;
#endif

constexpr uint32_t kPermissionBits = 07777;
constexpr mode_t kNewFileMode = 0666;

FileTime to_time(const timespec& time) {
  // Counting nanoseconds reaches the year 2262. A time beyond that wraps, and still tells versions apart.
  const uint64_t count =
      static_cast<uint64_t>(time.tv_sec) * std::nano::den + static_cast<uint64_t>(time.tv_nsec);
  return FileTime(std::chrono::nanoseconds(static_cast<int64_t>(count)));
}

FileStatus to_status(const struct stat& status) {
  return {.type = type_of_mode(status.st_mode),
          .size = static_cast<uint64_t>(status.st_size),
          .modified = to_time(status.*kModified),
          .changed = to_time(status.*kChanged),
          .identity = status.st_ino,
          .hard_links = status.st_nlink,
          .access = {status.st_mode & kPermissionBits, status.st_uid, status.st_gid}};
}

int flags_for(File::Mode mode) {
  switch (mode) {
    case File::Mode::Read: return O_RDONLY;
    case File::Mode::Peek: return O_RDONLY | O_NONBLOCK;
    case File::Mode::Update: return O_RDWR;
    case File::Mode::Create: break;
  }
  return O_WRONLY | O_CREAT | O_TRUNC;
}

// Whether a failed call should be made again. Node.js hands its children pipes that do not block.
bool can_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted = {.fd = descriptor, .events = event};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

std::optional<FileStatus> status_of(const char* path) {
  struct stat status;
  return stat(path, &status) == 0 ? std::optional(to_status(status)) : std::nullopt;
}

std::optional<FileStatus> link_status_of(const char* path) {
  struct stat status;
  return lstat(path, &status) == 0 ? std::optional(to_status(status)) : std::nullopt;
}

File::File(Stream stream) : handle_(static_cast<Handle>(stream)) {}

std::error_code File::open(const char* path, Mode mode) {
  const int descriptor = ::open(path, flags_for(mode) | O_CLOEXEC, kNewFileMode);
  if (descriptor < 0) return last_error();
  *this = File(descriptor);
  return {};
}

std::error_code File::close() {
  return std::exchange(is_owned_, false) ? error_unless_zero(::close(descriptor_of(*this)))
                                         : std::error_code();
}

std::error_code File::status(FileStatus& status) const {
  struct stat raw;
  if (fstat(descriptor_of(*this), &raw) != 0) return last_error();
  status = to_status(raw);
  return {};
}

std::error_code File::read(std::span<char>& room) const {
  ssize_t count = 0;
  while ((count = ::read(descriptor_of(*this), room.data(), room.size())) < 0) {
    if (!can_retry(descriptor_of(*this), POLLIN)) return last_error();
  }
  room = room.first(static_cast<size_t>(count));
  return {};
}

std::error_code File::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_of(*this), bytes.data(), bytes.size());
    if (count < 0 && !can_retry(descriptor_of(*this), POLLOUT)) return last_error();
    bytes.remove_prefix(static_cast<size_t>(std::max<ssize_t>(count, 0)));
  }
  return {};
}

std::error_code map_file(const char* path, MappedFile& mapped) {
  File file;
  FileStatus status;
  if (const std::error_code error = file.open(path, File::Mode::Peek)) return error;
  if (const std::error_code error = file.status(status)) return error;
  mapped = {};
  if (status.type != FileType::File || status.size == 0) return {};
  const size_t size = status.size;
  void* address = mmap(nullptr, size, PROT_READ, MAP_PRIVATE | kMapAtOnce, descriptor_of(file), 0);
  if (address == MAP_FAILED) return last_error();
  mapped.bytes = {static_cast<const char*>(address), size};
  mapped.owner = std::shared_ptr<void>(address, [size](void* mapping) { munmap(mapping, size); });
  return {};
}

std::error_code remove_file(const char* path) { return error_unless_zero(unlink(path)); }

std::error_code make_private_folder(std::string& path) {
  path += "XXXXXX";
  return mkdtemp(path.data()) == nullptr ? last_error() : std::error_code();
}

}  // namespace silt::platform
