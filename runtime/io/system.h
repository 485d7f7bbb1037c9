// The process.

static char** silt_argument_words;
static int64_t silt_exit_status;

extern char** environ;

static inline int64_t silt_exit_code(void) { return silt_exit_status; }
static inline void silt_set_exit_code(int64_t code) { silt_exit_status = code; }
static inline bool silt_is_terminal(int64_t descriptor) { return isatty((int)descriptor); }
static inline int64_t silt_process_id(void) { return getpid(); }

SILT_RARE static Value silt_from_words(Arena* arena, char** words) {
  const Value array = silt_array(arena, 0, NULL);
  for (; *words; words++) silt_array_push(array, silt_from_utf8(arena, *words, strlen(*words)));
  return array;
}

static Value silt_arguments(Arena* arena) { return silt_from_words(arena, silt_argument_words); }
static Value silt_environment(Arena* arena) { return silt_from_words(arena, environ); }

SILT_RARE static void silt_set_variable(Value name, Value text) {
  Arena scratch;
  silt_open(&scratch, "library");
  setenv(silt_to_utf8(&scratch, name, NULL), silt_to_utf8(&scratch, text, NULL), true);
  tzset();
  silt_last_calendar.is_known = false;
  silt_close(&scratch);
}

// Fills a typed array of bytes.
SILT_RARE static void silt_random_bytes(Value bytes) {
  enum { MOST_AT_ONCE = 256 };
  const SiltTyped* const array = silt_as_typed(bytes);
  for (size_t at = 0; at < array->length; at += MOST_AT_ONCE) {
    if (getentropy((char*)array->data + at,
                   (size_t)silt_clamp((int64_t)(array->length - at), MOST_AT_ONCE)) != 0)
      silt_fail("Error: The system gives no random bytes");
  }
}

SILT_RARE static void silt_sleep(double milliseconds) {
  silt_flush();
  nanosleep(&(struct timespec){(time_t)(milliseconds / 1e3), (long)(fmod(milliseconds, 1e3) * 1e6)}, NULL);
}
