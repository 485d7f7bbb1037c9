#include "platform/writing.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include "platform/path.h"
#include "platform/posix/system.h"
#include "platform/replace_file.h"

namespace silt::platform {

std::error_code make_folders(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  return error;
}

std::string temporary_folder() { return "/tmp"; }

std::error_code create_beside(std::string_view path, std::string& name, File& file) {
  name.assign(path, 0, path.size() - file_name(path).size());
  name.append(".XXXXXX").append(kTemporarySuffix);
  const int descriptor = mkostemps(name.data(), kTemporarySuffix.size(), O_CLOEXEC);
  if (descriptor < 0) return last_error();
  file = File(descriptor);
  return {};
}

std::error_code rename_over(const char* from, const char* to) {
  return error_unless_zero(std::rename(from, to));
}

std::error_code check_writable(const char* path) { return error_unless_zero(access(path, W_OK)); }

bool is_refusal(std::error_code error) {
  constexpr int kRefusals[] = {EACCES, EPERM, EROFS, EBUSY, EXDEV, EINVAL, ENOTSUP};
  return std::ranges::count(kRefusals, error.value()) != 0;
}

std::error_code seek(const File& file, size_t offset) {
  return lseek(descriptor_of(file), static_cast<off_t>(offset), SEEK_SET) < 0 ? last_error()
                                                                              : std::error_code();
}

std::error_code cut_to(const File& file, size_t size) {
  return error_unless_zero(ftruncate(descriptor_of(file), static_cast<off_t>(size)));
}

std::error_code flush_to_disk(const File& file) { return error_unless_zero(fsync(descriptor_of(file))); }

void catch_ending_signals(void (*handler)(int)) {
  for (const int number : {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM}) {
    if (std::signal(number, handler) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  // Passing the limit on file size then fails the write instead of ending the process.
  std::signal(SIGXFSZ, SIG_IGN);
}

void end_by_signal(int number) {
  std::signal(number, SIG_DFL);
  kill(getpid(), number);
}

}  // namespace silt::platform
