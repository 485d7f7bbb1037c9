// The process and files. A file function that fails leaves its reason for silt_file_error.

static char** silt_argument_words;
static int64_t silt_exit_status;
static int silt_file_errno;
static const char* silt_file_call;

extern char** environ;

static inline int64_t silt_exit_code(void) { return silt_exit_status; }
static inline void silt_set_exit_code(int64_t code) { silt_exit_status = code; }
static inline bool silt_is_terminal(int64_t descriptor) { return isatty((int)descriptor); }

SILT_RARE static Value silt_from_words(Arena* arena, char** words) {
  const Value array = silt_array(arena, 0, NULL);
  for (; *words; words++) silt_array_push(array, silt_from_utf8(arena, *words, strlen(*words)));
  return array;
}

static Value silt_arguments(Arena* arena) { return silt_from_words(arena, silt_argument_words); }
static Value silt_environment(Arena* arena) { return silt_from_words(arena, environ); }

SILT_RARE static Value silt_current_folder(Arena* arena) {
  char path[4096];
  if (!getcwd(path, sizeof path)) silt_fail("Error: The current folder is gone");
  return silt_from_utf8(arena, path, strlen(path));
}

// Records `errno` if `result` is negative, and returns `result`.
static inline int64_t silt_checked(int64_t result, const char* call) {
  if (result < 0) silt_file_errno = errno, silt_file_call = call;
  return result;
}

// The code, the description and the system call of the last failure, as Node names them.
SILT_RARE static Value silt_file_error(Arena* arena) {
  static const struct {
    int number;
    char *code, *text;
  } known[] = {{ENOENT, "ENOENT", "no such file or directory"},
               {EACCES, "EACCES", "permission denied"},
               {EPERM, "EPERM", "operation not permitted"},
               {EISDIR, "EISDIR", "illegal operation on a directory"},
               {ENOTDIR, "ENOTDIR", "not a directory"},
               {EEXIST, "EEXIST", "file already exists"},
               {EBADF, "EBADF", "bad file descriptor"},
               {ENOSPC, "ENOSPC", "no space left on device"},
               {EROFS, "EROFS", "read-only file system"},
               {EMFILE, "EMFILE", "too many open files"},
               {ELOOP, "ELOOP", "too many symbolic links encountered"},
               {ENAMETOOLONG, "ENAMETOOLONG", "name too long"},
               {EINVAL, "EINVAL", "invalid argument"},
               {EIO, "EIO", "i/o error"}};
  char* words[] = {"UNKNOWN", strerror(silt_file_errno), (char*)silt_file_call, NULL};
  for (size_t i = 0; i < SILT_COUNT(known); i++) {
    if (known[i].number == silt_file_errno) words[0] = known[i].code, words[1] = known[i].text;
  }
  return silt_from_words(arena, words);
}

// A path for the C library, valid until the next call. A path with a zero byte is refused, not cut short.
SILT_RARE static const char* silt_path(Value file) {
  static Arena arena = {.label = "library"};
  silt_rewind(&arena);
  if (!silt_is_string(file))
    silt_throw_with(SILT_TYPE_ERROR, "The \"path\" argument must be of type string", NULL, NULL);
  size_t size;
  const char* const path = silt_to_utf8(&arena, file, &size);
  if (strlen(path) < size)
    silt_throw_with(SILT_TYPE_ERROR, "The argument 'path' must be a string without null bytes", NULL, NULL);
  return path;
}

// `file` is a path, or a descriptor that stays open.
SILT_RARE static int silt_open_file(Value file, int flags) {
  silt_flush();
  if (silt_is_number(file)) return silt_to_int32(silt_as_number(file));
  // Standard input may be a socket, which cannot be opened by name.
  if (strcmp(silt_path(file), "/dev/stdin") == 0) return (int)silt_checked(dup(STDIN_FILENO), "open");
  return (int)silt_checked(open(silt_path(file), flags, 0666), "open");
}

// Undefined if it fails.
SILT_RARE static Value silt_read_file(Arena* arena, Value file, bool is_latin1) {
  const int descriptor = silt_open_file(file, O_RDONLY);
  if (descriptor < 0 && !silt_is_number(file)) return SILT_UNDEFINED;
  size_t size = 0, capacity = 1 << 16;
  char* bytes = silt_alloc_buffer(arena, capacity);
  ssize_t got;
  while (size <= 3 * (size_t)SILT_MAX_STRING &&
         (got = read(descriptor, bytes + size, capacity - size)) != 0) {
    if (got < 0 && errno != EAGAIN && errno != EINTR) break;
    if (got < 0) poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, -1);
    size += got > 0 ? (size_t)got : 0;
    if (size == capacity) bytes = silt_regrow(arena, bytes, capacity, 2 * capacity), capacity *= 2;
  }
  silt_checked(got, "read");
  if (!silt_is_number(file)) close(descriptor);
  const Value text =
      got < 0 ? SILT_UNDEFINED : (is_latin1 ? silt_from_latin1 : silt_from_utf8)(arena, bytes, size);
  silt_recycle(arena, bytes, capacity);
  return text;
}

// `data` is a string or a typed array.
SILT_RARE static bool silt_write_file(Value file, Value data, bool appends) {
  if (!silt_is_string(data) && !silt_is_typed_layout(silt_layout(data))) {
    silt_throw_with(SILT_TYPE_ERROR, "The \"data\" argument must be a string or a typed array", NULL, NULL);
  }
  const int descriptor = silt_open_file(file, O_WRONLY | O_CREAT | (appends ? O_APPEND : O_TRUNC));
  if (descriptor < 0 && !silt_is_number(file)) return false;
  Arena scratch;
  silt_open(&scratch, "library");
  size_t size = silt_as_typed(data)->length * silt_element_size(silt_layout_at(data));
  const char* const bytes =
      silt_is_string(data) ? silt_to_utf8(&scratch, data, &size) : silt_as_typed(data)->data;
  bool is_written = silt_checked(-(errno = silt_write_all(descriptor, bytes, size)), "write") == 0;
  silt_close(&scratch);
  if (!silt_is_number(file)) is_written &= silt_checked(close(descriptor), "close") == 0;
  return is_written;
}

static bool silt_file_exists(Value path) { return access(silt_path(path), F_OK) == 0; }
static bool silt_remove_file(Value path) { return silt_checked(unlink(silt_path(path)), "unlink") == 0; }
