#include "project/file_io.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>

#include "project/text.h"

namespace silt::project {
namespace {

class SizeLimitCategory : public std::error_category {
 public:
  const char* name() const noexcept override { return "silt"; }
  std::string message(int /*code*/) const override {
    return concat("The text is larger than the limit of ", std::to_string(SourceText::kMaxSize >> 20),
                  " MiB");
  }
};

std::error_code too_large() {
  static const SizeLimitCategory kCategory;
  return {1, kCategory};
}

// Whether a failed call should be made again. Node.js hands its children pipes that do not block.
bool can_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted = {.fd = descriptor, .events = event};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

std::error_code read_all(int descriptor, SourceText& text, FileStatus& status) {
  constexpr size_t kStreamChunk = size_t{64} << 10;
  if (fstat(descriptor, &status) != 0) return last_error();
  const size_t expected = S_ISREG(status.st_mode) ? static_cast<size_t>(status.st_size) : 0;
  if (expected > SourceText::kMaxSize) return too_large();

  // Asking for one byte more than a file holds finds its end in the same call.
  size_t room = expected > 0 ? expected + 1 : kStreamChunk;
  size_t size = 0;
  text.resize(0);
  do {
    if (size == room) room = std::min(room * 2, SourceText::kMaxSize + 1);
    const ssize_t count = read(descriptor, text.resize(room) + size, room - size);
    if (count == 0) break;
    if (count < 0 && !can_retry(descriptor, POLLIN)) return last_error();
    size += static_cast<size_t>(std::max<ssize_t>(count, 0));
    if (size > SourceText::kMaxSize) return too_large();
  } while (size != expected || size == 0);
  text.resize(size);
  return {};
}

}  // namespace

std::error_code Descriptor::close() {
  return *this && ::close(std::exchange(number_, -1)) != 0 ? last_error() : std::error_code();
}

std::error_code read_file(const char* path, SourceText& text, FileStatus* status) {
  const Descriptor file(open(path, O_RDONLY | O_CLOEXEC));
  if (!file) return last_error();
  FileStatus unused;
  return read_all(file.get(), text, status != nullptr ? *status : unused);
}

std::error_code read_stream(int descriptor, SourceText& text) {
  FileStatus unused;
  return read_all(descriptor, text, unused);
}

std::error_code write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && !can_retry(descriptor, POLLOUT)) return last_error();
    bytes.remove_prefix(static_cast<size_t>(std::max<ssize_t>(count, 0)));
  }
  return {};
}

}  // namespace silt::project
