// Waiting for descriptors and signals, other processes, and more about files. Failures are as in io/files.h.

#include <sys/ioctl.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <termios.h>

// Each item is twice a descriptor, plus one for writing. Those that are not ready become -1. A negative time
// is for ever.
static void silt_poll(Value wanted, double milliseconds) {
  const SiltArray* const list = silt_as_array(wanted);
  struct pollfd entries[list->length + 1];
  for (uint32_t i = 0; i < list->length; i++) {
    const int item = silt_to_int32(silt_as_number(list->items[i]));
    entries[i] = (struct pollfd){item >> 1, item & 1 ? POLLOUT : POLLIN};
  }
  if (milliseconds != 0) silt_flush();
  poll(entries, list->length, milliseconds < 0 ? -1 : (int)ceil(fmin(milliseconds, INT32_MAX)));
  for (uint32_t i = 0; i < list->length; i++) {
    if (!entries[i].revents) list->items[i] = silt_number(-1);
  }
}

// An array of the two ends, or an empty one. The `own` end does not block.
SILT_RARE static Value silt_open_pipe(int64_t own) {
  int ends[2];
  if (silt_checked(pipe(ends)) < 0) return silt_array(&silt_global, 0, NULL);
  for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
  fcntl(ends[own], F_SETFL, O_NONBLOCK);
  return silt_array(&silt_global, 2, (Value[]){silt_number(ends[0]), silt_number(ends[1])});
}

// Writes what fits now.
SILT_RARE static int64_t silt_write_some(int64_t descriptor, Value bytes, int64_t at) {
  struct sigaction before;
  sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
  const ssize_t written = write((int)descriptor, (char*)silt_as_typed(bytes)->data + at,
                                (size_t)(silt_as_typed(bytes)->length - at));
  const int64_t result = written < 0 && errno == EAGAIN ? 0 : silt_checked(written);
  sigaction(SIGPIPE, &before, NULL);
  return result;
}

static int silt_signal_pipe;

static void silt_on_signal(int number) {
  const int before = errno;
  write(silt_signal_pipe, &(char){(char)number}, 1);
  errno = before;
}

// From now on the signal's number is written to `descriptor`. With a negative one it has its usual effect
// again.
SILT_RARE static void silt_route_signal(int64_t number, int64_t descriptor) {
  if (descriptor >= 0) silt_signal_pipe = (int)descriptor;
  sigaction(
      (int)number,
      &(struct sigaction){.sa_handler = descriptor < 0 ? SIG_DFL : silt_on_signal, .sa_flags = SA_RESTART},
      NULL);
}

SILT_RARE static int64_t silt_send_signal(int64_t process, int64_t number) {
  silt_flush();
  return silt_checked(kill((pid_t)process, (int)number));
}

SILT_RARE static char** silt_to_words(Value texts) {
  const SiltArray* const list = silt_as_array(texts);
  char** const words = silt_alloc_zeroed(&silt_global, (list->length + 1) * sizeof(char*));
  for (uint32_t i = 0; i < list->length; i++)
    words[i] = silt_to_utf8(&silt_global, silt_string_of(list->items[i]), NULL);
  return words;
}

// Starts `words[0]` with three descriptors as its standard streams, and returns its id.
SILT_RARE static int64_t silt_spawn(Value words, Value variables, Value folder, Value descriptors,
                                    bool is_detached) {
  char **const arguments = silt_to_words(words), **const environment = silt_to_words(variables);
  int report[2], streams[3], error = 0;
  silt_flush();
  if (silt_checked(pipe(report)) < 0) return -1;
  fcntl(report[1], F_SETFD, FD_CLOEXEC);
  const pid_t child = (pid_t)silt_checked(fork());
  if (child == 0) {
    close(report[0]);
    if (is_detached) setsid();
    for (int i = 0; i < 3; i++)
      streams[i] = fcntl(silt_to_int32(silt_as_number(silt_array_get(descriptors, i))), F_DUPFD_CLOEXEC, 3);
    for (int i = 0; i < 3; i++) {
      dup2(streams[i], i);
    }
    environ = environment;
    if (chdir(silt_path(folder)) == 0) execvp(arguments[0], arguments);
    write(report[1], &errno, sizeof errno);
    _exit(127);
  }
  close(report[1]);
  const bool has_failed = child > 0 && read(report[0], &error, sizeof error) > 0;
  close(report[0]);
  if (!has_failed) return child;
  waitpid(child, NULL, 0);
  errno = error;
  return silt_checked(-1);
}

// The exit code, or 256 more than the signal that ended it; -1 while it runs.
SILT_RARE static int64_t silt_child_outcome(int64_t child, bool waits) {
  int status;
  if (waitpid((pid_t)child, &status, waits ? 0 : WNOHANG) <= 0) return -1;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 256 + WTERMSIG(status);
}

SILT_RARE static int64_t silt_terminal_size(int64_t descriptor, bool wants_rows) {
  struct winsize size = {0};
  ioctl((int)descriptor, TIOCGWINSZ, &size);
  return wants_rows ? size.ws_row : size.ws_col;
}

SILT_RARE static void silt_set_raw_mode(int64_t descriptor, bool is_raw) {
  static struct termios usual;
  static bool is_known;
  is_known = is_known || tcgetattr((int)descriptor, &usual) == 0;
  struct termios mode = usual;
  if (is_raw) cfmakeraw(&mode);
  mode.c_oflag = usual.c_oflag;
  if (is_known) tcsetattr((int)descriptor, TCSADRAIN, &mode);
}

// The system's name, the host's, the release, the version and the machine.
SILT_RARE static Value silt_system_names(Arena* arena) {
  struct utsname names;
  uname(&names);
  return silt_from_words(
      arena, (char*[]){names.sysname, names.nodename, names.release, names.version, names.machine, NULL});
}

// In the order of the library's __Fact.
SILT_RARE static double silt_system_fact(int64_t which) {
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  const double page = (double)sysconf(_SC_PAGESIZE);
  const double facts[] = {(double)sysconf(_SC_NPROCESSORS_ONLN),
                          page * (double)sysconf(_SC_PHYS_PAGES),
                          page * (double)sysconf(_SC_AVPHYS_PAGES),
                          getuid(),
                          getgid(),
                          getppid(),
                          1024.0 * (double)usage.ru_maxrss,
                          1e6 * (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec,
                          1e6 * (double)usage.ru_stime.tv_sec + (double)usage.ru_stime.tv_usec};
  return facts[which];
}

static int64_t silt_swap_file_mask(int64_t mask) { return umask((mode_t)mask); }

SILT_RARE static Value silt_link_target(Arena* arena, Value path) {
  char target[4096] = "";
  return silt_checked_text(arena, readlink(silt_path(path), target, sizeof target - 1) < 0 ? NULL : target);
}

static int64_t silt_open_with_bits(Value path, int64_t flags, int64_t mode) {
  return silt_checked(open(silt_path(path), (int)flags | O_CLOEXEC, (mode_t)mode));
}

static int64_t silt_hard_link(Value target, Value path) {
  return silt_checked(link(silt_path(target), silt_path(path)));
}
static int64_t silt_file_resize(int64_t descriptor, int64_t size) {
  return silt_checked(ftruncate((int)descriptor, size));
}
static int64_t silt_file_settle(int64_t descriptor) { return silt_checked(fsync((int)descriptor)); }

// The times are in seconds.
SILT_RARE static int64_t silt_file_touch(Value path, double accessed, double changed) {
  const struct timespec times[] = {
      {(time_t)floor(accessed), (long)round((accessed - floor(accessed)) * 1e6) % 1000000 * 1000},
      {(time_t)floor(changed), (long)round((changed - floor(changed)) * 1e6) % 1000000 * 1000}};
  return silt_checked(utimensat(AT_FDCWD, silt_path(path), times, 0));
}

// Where the bytes of one buffer first lie in another, from a position in range on; or -1.
static int64_t silt_find_bytes(Value bytes, Value part, int64_t from) {
  const char* const start = silt_as_typed(bytes)->data;
  const char* const found = memmem(start + from, (size_t)(silt_as_typed(bytes)->length - from),
                                   silt_as_typed(part)->data, silt_as_typed(part)->length);
  return found ? found - start : -1;
}
