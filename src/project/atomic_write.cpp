#include "project/atomic_write.h"

#include <fcntl.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "project/path.h"
#include "project/text.h"

namespace silt::project {
namespace {

std::atomic<int> replacements_under_way;
std::atomic<int> deferred_signal;

void end_if_signalled_and_idle() {
  if (deferred_signal == 0 || replacements_under_way != 0) return;
  std::signal(deferred_signal, SIG_DFL);
  kill(getpid(), deferred_signal);
}

void defer_signal(int number) {
  deferred_signal = number;
  end_if_signalled_and_idle();
}

struct SignalDeferral {
  SignalDeferral() { ++replacements_under_way; }
  SignalDeferral(const SignalDeferral&) = delete;
  SignalDeferral& operator=(const SignalDeferral&) = delete;
  ~SignalDeferral() {
    --replacements_under_way;
    end_if_signalled_and_idle();
  }
};

// Access control lists and security labels are among them. Those that we may not set are the system's.
void copy_extended_attributes(const char* from, int to) {
  const auto fetch = [](auto get) {
    std::string bytes(static_cast<size_t>(std::max<ssize_t>(get(nullptr, 0), 0)), '\0');
    if (!bytes.empty())
      bytes.resize(static_cast<size_t>(std::max<ssize_t>(get(bytes.data(), bytes.size()), 0)));
    return bytes;
  };
  const std::string names = fetch([&](char* out, size_t size) { return listxattr(from, out, size); });
  for (const std::string_view name : split(names, '\0')) {
    const std::string value =
        fetch([&](char* out, size_t size) { return getxattr(from, name.data(), out, size); });
    fsetxattr(to, name.data(), value.data(), value.size(), 0);
  }
}

bool is_same_version(const FileStatus& a, const FileStatus& b) {
  return a.st_ino == b.st_ino && a.st_size == b.st_size && a.st_mtim.tv_sec == b.st_mtim.tv_sec &&
         a.st_mtim.tv_nsec == b.st_mtim.tv_nsec;
}

std::optional<std::string> fill_and_rename(Descriptor& file, const char* temporary, const char* path,
                                           std::string_view text, const FileStatus& as_read) {
  if (const std::error_code error = write_all(file.get(), text)) return error.message();
  FileStatus now;
  if (fstat(file.get(), &now) != 0) return last_error().message();
  if ((now.st_uid != as_read.st_uid || now.st_gid != as_read.st_gid) &&
      fchown(file.get(), as_read.st_uid, as_read.st_gid) != 0) {
    return concat("Its owner and group cannot be kept: ", last_error().message());
  }
  copy_extended_attributes(path, file.get());
  if (now.st_mode != as_read.st_mode && fchmod(file.get(), as_read.st_mode & ALLPERMS) != 0) {
    return concat("Its mode cannot be kept: ", last_error().message());
  }
  if (const std::error_code error = file.close()) return error.message();

  if (lstat(path, &now) != 0 || !is_same_version(now, as_read))
    return "It was changed while it was being formatted";
  if (std::rename(temporary, path) != 0) return last_error().message();
  return std::nullopt;
}

}  // namespace

std::optional<std::string> replace_file(const char* path, std::string_view text, const FileStatus& as_read) {
  // A rename needs no permission on the file itself, so a read-only file has to be asked for.
  if (access(path, W_OK) != 0) return last_error().message();

  const SignalDeferral deferral;
  if (deferred_signal != 0) return "Interrupted";
  thread_local std::string temporary;
  temporary.assign(path);
  temporary.resize(temporary.size() - file_name(path).size());
  append(temporary, ".XXXXXX", kTemporarySuffix);
  Descriptor file(mkostemps(temporary.data(), kTemporarySuffix.size(), O_CLOEXEC));
  if (!file) return concat("No temporary file can be made beside it: ", last_error().message());

  std::optional<std::string> failure = fill_and_rename(file, temporary.c_str(), path, text, as_read);
  if (failure) unlink(temporary.c_str());
  return failure;
}

void defer_signals_while_replacing() {
  for (const int number : {SIGHUP, SIGINT, SIGPIPE, SIGQUIT, SIGTERM}) {
    if (std::signal(number, defer_signal) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  // Passing the limit on file size then fails the write instead of ending the process.
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace silt::project
