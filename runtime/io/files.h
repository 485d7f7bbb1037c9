// Files. A function that fails gives a negative number or undefined, and leaves its reason for
// silt_file_error.

static int silt_file_errno;
static struct stat silt_file_status;

// Records `errno` if `result` is negative, and returns `result`.
static inline int64_t silt_checked(int64_t result) {
  if (result < 0) silt_file_errno = errno;
  return result;
}

static inline int64_t silt_file_error_number(void) { return silt_file_errno; }

// The code and the description of the last failure, as Node names them.
SILT_RARE static Value silt_file_error(Arena* arena) {
  static const struct {
    int number;
    char *code, *text;
  } known[] = {{ENOENT, "ENOENT", "no such file or directory"},
               {EACCES, "EACCES", "permission denied"},
               {EPERM, "EPERM", "operation not permitted"},
               {EISDIR, "EISDIR", "illegal operation on a directory"},
               {ENOTDIR, "ENOTDIR", "not a directory"},
               {ENOTEMPTY, "ENOTEMPTY", "directory not empty"},
               {EEXIST, "EEXIST", "file already exists"},
               {EBADF, "EBADF", "bad file descriptor"},
               {ENOSPC, "ENOSPC", "no space left on device"},
               {EROFS, "EROFS", "read-only file system"},
               {EMFILE, "EMFILE", "too many open files"},
               {ELOOP, "ELOOP", "too many symbolic links encountered"},
               {ENAMETOOLONG, "ENAMETOOLONG", "name too long"},
               {EINVAL, "EINVAL", "invalid argument"},
               {EPIPE, "EPIPE", "broken pipe"},
               {EXDEV, "EXDEV", "cross-device link not permitted"},
               {EIO, "EIO", "i/o error"}};
  char* words[] = {"UNKNOWN", strerror(silt_file_errno), NULL};
  for (size_t i = 0; i < SILT_COUNT(known); i++) {
    if (known[i].number != silt_file_errno) continue;
    words[0] = known[i].code;
    words[1] = known[i].text;
  }
  return silt_from_words(arena, words);
}

// A path for the C library, valid until the next call but one. The prelude has refused zero bytes.
SILT_RARE static char* silt_path(Value file) {
  static Arena arenas[] = {{.label = "library"}, {.label = "library"}};
  static bool turn;
  turn = !turn;
  silt_rewind(&arenas[turn]);
  return silt_to_utf8(&arenas[turn], file, NULL);
}

// Undefined for null.
SILT_RARE static Value silt_checked_text(Arena* arena, const char* text) {
  return silt_checked(text ? 0 : -1) < 0 ? SILT_UNDEFINED : silt_from_utf8(arena, text, strlen(text));
}

SILT_RARE static Value silt_current_folder(Arena* arena) {
  char path[4096];
  return silt_checked_text(arena, getcwd(path, sizeof path));
}

// `flags` is one of Node's, such as "r" or "ax+".
SILT_RARE static int64_t silt_file_open(Value file, Value flags, int64_t mode) {
  const char *const path = silt_path(file), *const letters = silt_path(flags);
  // Standard input may be a socket, which cannot be opened by name.
  if (strcmp(path, "/dev/stdin") == 0) return silt_checked(dup(STDIN_FILENO));
  int bits = strchr(letters, '+') ? O_RDWR : strchr(letters, 'r') ? O_RDONLY : O_WRONLY;
  if (!strchr(letters, 'r')) bits |= O_CREAT | (strchr(letters, 'a') ? O_APPEND : O_TRUNC);
  if (strchr(letters, 'x')) bits |= O_EXCL;
  if (strchr(letters, 's')) bits |= O_SYNC;
  return silt_checked(open(path, bits | O_CLOEXEC, (mode_t)mode));
}

static int64_t silt_file_close(int64_t descriptor) { return silt_checked(close((int)descriptor)); }

// Waits for input, even on a descriptor that does not block. A negative position is the current one.
SILT_RARE static ssize_t silt_read_some(int descriptor, char* bytes, size_t size, int64_t position) {
  silt_flush();
  for (;;) {
    const ssize_t got =
        position < 0 ? read(descriptor, bytes, size) : pread(descriptor, bytes, size, position);
    if (got >= 0 || (errno != EAGAIN && errno != EINTR)) return silt_checked(got);
    poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, -1);
  }
}

SILT_RARE static bool silt_has_input(int64_t descriptor, double milliseconds) {
  silt_flush();
  return poll(&(struct pollfd){(int)descriptor, POLLIN, 0}, 1, (int)ceil(milliseconds)) > 0;
}

// These two take a part of a typed array, in bytes and in range.
static int64_t silt_file_read(int64_t descriptor, Value bytes, int64_t at, int64_t size, int64_t position) {
  return silt_read_some((int)descriptor, (char*)silt_as_typed(bytes)->data + at, (size_t)size, position);
}

SILT_RARE static int64_t silt_file_write(int64_t descriptor, Value bytes, int64_t at, int64_t size,
                                         int64_t position) {
  const char* const start = (const char*)silt_as_typed(bytes)->data + at;
  silt_flush();
  if (position >= 0) return silt_checked(pwrite((int)descriptor, start, (size_t)size, position));
  errno = silt_write_all((int)descriptor, start, (size_t)size);
  return silt_checked(errno ? -1 : size);
}

// All that is left to read.
SILT_RARE static Value silt_file_text(Arena* arena, int64_t descriptor, bool is_utf8) {
  size_t size = 0, capacity = 1 << 16;
  char* bytes = silt_alloc_buffer(arena, capacity);
  ssize_t got;
  while (size <= 3 * (size_t)SILT_MAX_STRING &&
         (got = silt_read_some((int)descriptor, bytes + size, capacity - size, -1)) > 0) {
    size += (size_t)got;
    if (size < capacity) continue;
    bytes = silt_regrow(arena, bytes, capacity, 2 * capacity);
    capacity *= 2;
  }
  const Value text =
      got < 0 ? SILT_UNDEFINED : (is_utf8 ? silt_from_utf8 : silt_from_latin1)(arena, bytes, size);
  silt_recycle(arena, bytes, capacity);
  return text;
}

// `file` is a path or a descriptor. silt_status_field then tells what it found.
SILT_RARE static int64_t silt_file_stat(Value file, bool follows_links) {
  if (silt_is_number(file))
    return silt_checked(fstat(silt_to_int32(silt_as_number(file)), &silt_file_status));
  return silt_checked((follows_links ? stat : lstat)(silt_path(file), &silt_file_status));
}

static inline double silt_milliseconds(struct timespec time) {
  return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

// In the order of the fields of the prelude's __Stats.
SILT_RARE static double silt_status_field(int64_t field) {
  const struct stat* const s = &silt_file_status;
  const double fields[] = {(double)s->st_dev,
                           s->st_mode,
                           (double)s->st_nlink,
                           s->st_uid,
                           s->st_gid,
                           (double)s->st_ino,
                           (double)s->st_size,
                           silt_milliseconds(s->st_atim),
                           silt_milliseconds(s->st_mtim),
                           silt_milliseconds(s->st_ctim)};
  return fields[field];
}

// The names in a folder, with "." and "..", so that none means failure.
SILT_RARE static Value silt_folder_names(Arena* arena, Value path) {
  const Value names = silt_array(arena, 0, NULL);
  DIR* const folder = opendir(silt_path(path));
  if (silt_checked(folder ? 0 : -1) < 0) return names;
  for (const struct dirent* entry; (entry = readdir(folder));)
    silt_array_push(names, silt_from_utf8(arena, entry->d_name, strlen(entry->d_name)));
  closedir(folder);
  return names;
}

SILT_RARE static Value silt_real_path(Arena* arena, Value path) {
  char real[4096];
  return silt_checked_text(arena, realpath(silt_path(path), real));
}

static Value silt_temporary_folder(Arena* arena, Value pattern) {
  return silt_checked_text(arena, mkdtemp(silt_path(pattern)));
}
static int64_t silt_file_access(Value path, int64_t mode) {
  return silt_checked(access(silt_path(path), (int)mode));
}
static int64_t silt_file_chmod(Value path, int64_t mode) {
  return silt_checked(chmod(silt_path(path), (mode_t)mode));
}
static int64_t silt_file_remove(Value path) { return silt_checked(unlink(silt_path(path))); }
static int64_t silt_file_rename(Value from, Value to) {
  return silt_checked(rename(silt_path(from), silt_path(to)));
}
static int64_t silt_file_link(Value target, Value path) {
  return silt_checked(symlink(silt_path(target), silt_path(path)));
}
static int64_t silt_folder_make(Value path, int64_t mode) {
  return silt_checked(mkdir(silt_path(path), (mode_t)mode));
}
static int64_t silt_folder_remove(Value path) { return silt_checked(rmdir(silt_path(path))); }
static int64_t silt_folder_enter(Value path) { return silt_checked(chdir(silt_path(path))); }
