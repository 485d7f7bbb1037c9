// A throw jumps to the innermost handler and closes the arenas that it passes.

// GCC's own pair takes a few instructions. Sanitizers understand only the C library's.
#if defined(__x86_64__) && !defined(__clang__) && !defined(SILT_SANITIZE)
#define SILT_SETJMP(handler) __builtin_setjmp((void**)(handler).target)
#define SILT_LONGJMP(handler) __builtin_longjmp((void**)(handler).target, 1)
#else
#define SILT_SETJMP(handler) _setjmp((handler).target)
#define SILT_LONGJMP(handler) _longjmp((handler).target, 1)
#endif

typedef struct SiltHandler {
  jmp_buf target;
  struct SiltHandler* outer;
  Arena* innermost;
} SiltHandler;

static SiltHandler* silt_handler;
static Value silt_thrown;

static inline void silt_try(SiltHandler* handler) {
  handler->outer = silt_handler;
  handler->innermost = silt_innermost;
  silt_handler = handler;
}

static inline void silt_end_try(SiltHandler* handler) { silt_handler = handler->outer; }
static inline Value silt_caught(void) { return silt_thrown; }

static _Noreturn void silt_exit_uncaught(Value thrown);

SILT_COLD static _Noreturn void silt_throw(Value thrown) {
  SiltHandler* const handler = silt_handler;
  if (!handler) silt_exit_uncaught(thrown);
  silt_handler = handler->outer;
  silt_thrown = thrown;
  while (silt_innermost != handler->innermost) silt_close(silt_innermost);
  SILT_LONGJMP(*handler);
}

// The prelude's __makeError knows these numbers.
enum { SILT_TYPE_ERROR, SILT_RANGE_ERROR, SILT_REFERENCE_ERROR, SILT_SYNTAX_ERROR };

static Value silt_make_error(int64_t kind, Value message);
static Value silt_from_utf8(Arena* arena, const char* bytes, size_t size);

// The message is `format` with up to two texts in place of its `%s`.
SILT_COLD static _Noreturn void silt_throw_with(int kind, const char* format, const char* first,
                                                const char* second) {
  char message[512];
  snprintf(message, sizeof message, format, first, second);
  silt_throw(silt_make_error(kind, silt_from_utf8(&silt_global, message, strlen(message))));
}

SILT_COLD static _Noreturn void silt_throw_range(const char* message) {
  silt_throw_with(SILT_RANGE_ERROR, "%s", message, NULL);
}

SILT_COLD static _Noreturn void silt_throw_type(const char* message) {
  silt_throw_with(SILT_TYPE_ERROR, "%s", message, NULL);
}

static char *silt_stack_top, *silt_stack_limit;

// Reading the register spares the function a frame pointer.
#ifdef __x86_64__
SILT_INLINE char* silt_stack_position(void) {
  char* position;
  __asm__ volatile("mov %%rsp, %0" : "=r"(position));
  return position;
}
#else
static inline char* silt_stack_position(void) { return __builtin_frame_address(0); }
#endif

SILT_COLD static _Noreturn void silt_throw_stack_full(void) {
  silt_throw_range("Maximum call stack size exceeded");
}

// For recursive functions. Where nothing could catch the error, the guard page does instead.
SILT_INLINE void silt_check_stack(void) {
  if (SILT_UNLIKELY(silt_stack_position() < silt_stack_limit)) silt_throw_stack_full();
}

SILT_COLD static _Noreturn void silt_throw_not_callable(const char* what) {
  silt_throw_with(SILT_TYPE_ERROR, "%s is not a function", what, NULL);
}

SILT_COLD static _Noreturn void silt_throw_uninitialized(const char* name) {
  silt_throw_with(SILT_REFERENCE_ERROR, "Cannot access '%s' before initialization", name, NULL);
}
