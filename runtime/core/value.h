#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define SILT_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define SILT_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define SILT_OUTLINED __attribute__((noinline))
#define SILT_COLD __attribute__((cold, noinline))
// For long code that seldom runs: optimising it would only slow every build.
#define SILT_RARE __attribute__((noinline, optimize("O0")))
// For the few instructions that stand in place of a call, however large the program is.
#ifdef SILT_SANITIZE
#define SILT_INLINE static inline
#else
#define SILT_INLINE __attribute__((always_inline)) static inline
#endif

#define SILT_COUNT(array) (sizeof(array) / sizeof *(array))

typedef unsigned __int128 SiltWide;

// Any JavaScript value: one of the constants below, a pointer, or a double's bits plus 2^49.
typedef uint64_t Value;

// A hole is a missing array element, property or variable. Programs never see one.
#define SILT_HOLE ((Value)0)
#define SILT_UNDEFINED ((Value)2)
#define SILT_NULL ((Value)3)
#define SILT_FALSE ((Value)6)
#define SILT_TRUE ((Value)7)
#define SILT_NUMBER_BIAS ((Value)1 << 49)

SILT_INLINE uint64_t silt_bits(double x) {
  uint64_t bits;
  memcpy(&bits, &x, sizeof bits);
  return bits;
}

SILT_INLINE double silt_from_bits(uint64_t bits) {
  double x;
  memcpy(&x, &bits, sizeof x);
  return x;
}

// Programs cannot choose a NaN's bits, and the NaNs that arithmetic makes do not wrap around.
SILT_INLINE Value silt_number(double x) { return silt_bits(x) + SILT_NUMBER_BIAS; }
SILT_INLINE Value silt_boolean(bool b) { return SILT_FALSE + b; }
SILT_INLINE double silt_as_number(Value v) { return silt_from_bits(v - SILT_NUMBER_BIAS); }
SILT_INLINE bool silt_is_number(Value v) { return v >= SILT_NUMBER_BIAS; }
SILT_INLINE bool silt_is_pointer(Value v) { return v - 8 < SILT_NUMBER_BIAS - 8; }
SILT_INLINE bool silt_is_nullish(Value v) { return v <= SILT_NULL; }

// Whatever a Value points to starts with its layout. The program's own are numbered from SILT_L_FIRST.
enum {
  SILT_L_UNDEFINED,
  SILT_L_NULL,
  SILT_L_BOOLEAN,
  SILT_L_NUMBER,
  SILT_L_STRING,
  SILT_L_ARRAY,
  SILT_L_TABLE,
  SILT_L_INT8,
  SILT_L_UINT8,
  SILT_L_UINT8_CLAMPED,
  SILT_L_INT16,
  SILT_L_UINT16,
  SILT_L_INT32,
  SILT_L_UINT32,
  SILT_L_FLOAT32,
  SILT_L_FLOAT64,
  SILT_L_BUFFER,
  SILT_L_FIRST
};

SILT_INLINE uint32_t silt_layout_at(Value v) { return *(const uint32_t*)v; }

static inline uint32_t silt_layout(Value v) {
  if (silt_is_pointer(v)) return silt_layout_at(v);
  if (silt_is_number(v)) return SILT_L_NUMBER;
  return v >= SILT_FALSE ? SILT_L_BOOLEAN : v == SILT_NULL ? SILT_L_NULL : SILT_L_UNDEFINED;
}

SILT_INLINE bool silt_is_string(Value v) { return silt_is_pointer(v) && silt_layout_at(v) == SILT_L_STRING; }
SILT_INLINE bool silt_is_primitive(Value v) {
  return !silt_is_pointer(v) || silt_layout_at(v) == SILT_L_STRING;
}
SILT_INLINE bool silt_is_typed_layout(uint32_t layout) {
  return layout >= SILT_L_INT8 && layout < SILT_L_FIRST;
}

// The kinds of object that the runtime tells apart. Most are classes of the prelude.
enum {
  SILT_OBJECT,
  SILT_FUNCTION,
  SILT_CLASS,
  SILT_ERROR,
  SILT_MAP,
  SILT_SET,
  SILT_WEAK,
  SILT_DATE,
  SILT_REGEXP,
  SILT_PROMISE,
  SILT_SYMBOL,

  SILT_TAGGED,     // shown by its name alone, as a generator is
  SILT_BARE,       // it has no prototype
  SILT_PROTOTYPE,  // what a function's `prototype` starts as
  SILT_KEY_ITERATOR,
  SILT_VALUE_ITERATOR,
  SILT_ENTRY_ITERATOR,
};

// Describes objects whose eight-byte header is followed by `count` eight-byte slots.
typedef struct {
  uint8_t kind;
  bool open;      // one more slot holds a table of further properties
  bool inherits;  // the first slot holds its prototype
  uint32_t count;
  const char* name;  // of the class or function, in UTF-8
  const char* base;  // of a class's parent, or of a function's class
  const Value* keys;
  const char* reps;  // for each slot: integer, double, boolean or Value, as a capital if it is hidden
  uint32_t arity;    // of a function
} SiltLayout;

static const SiltLayout* silt_layout_info(uint32_t layout);
