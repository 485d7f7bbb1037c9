// Output is buffered. One buffer serves both streams, so that their order is kept.

static struct {
  int descriptor;
  size_t used;
  char bytes[1 << 15];
} silt_output;

// Returns zero or an error number.
SILT_COLD static int silt_write_all(int descriptor, const char* bytes, size_t size) {
  while (size > 0) {
    const ssize_t written = write(descriptor, bytes, size);
    if (written >= 0) {
      bytes += written, size -= (size_t)written;
    } else if (errno == EAGAIN) {
      poll(&(struct pollfd){descriptor, POLLOUT, 0}, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

SILT_COLD static void silt_write_error(const char* text) {
  silt_write_all(STDERR_FILENO, text, strlen(text));
}

SILT_COLD static void silt_flush(void) {
  const int error = silt_write_all(silt_output.descriptor, silt_output.bytes, silt_output.used);
  silt_output.used = 0;
  if (error == 0) return;
  dprintf(STDERR_FILENO, "Error: cannot write the output: %s\n", strerror(error));
  _exit(1);
}

static void silt_report_arenas(void);

SILT_OUTLINED static _Noreturn void silt_exit(int64_t code) {
  silt_flush();
  silt_report_arenas();
  _exit((int)code);
}

// Stops the program with an error that it cannot catch.
SILT_COLD static _Noreturn void silt_fail(const char* message) {
  silt_flush();
  silt_write_error(message);
  silt_write_error("\n");
  silt_exit(1);
}

static inline void silt_begin_output(int descriptor) {
  if (descriptor != silt_output.descriptor) silt_flush();
  silt_output.descriptor = descriptor;
}

// A terminal and standard error get each write at once. A pipe or file gets at most one for each tick of the
// coarse clock, so that a slow program's progress shows and a fast one's output is batched.
static void silt_end_output(void) {
  static int is_terminal = -1;
  static long flushed_at;
  if (is_terminal < 0) is_terminal = isatty(STDOUT_FILENO);
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  if (is_terminal || silt_output.descriptor != STDOUT_FILENO || now.tv_nsec != flushed_at) silt_flush();
  flushed_at = now.tv_nsec;
}
