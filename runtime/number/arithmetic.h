// The arithmetic in which JavaScript differs from C.

SILT_OUTLINED static int32_t silt_huge_to_int32(double x) {
  return isfinite(x) ? (int32_t)(int64_t)fmod(x, 0x1p32) : 0;
}

SILT_INLINE int32_t silt_to_int32(double x) {
  return SILT_LIKELY(fabs(x) < 0x1p63) ? (int32_t)(int64_t)x : silt_huge_to_int32(x);
}

__attribute__((const)) static inline int64_t silt_farthest_integer(double x) {
  return x != x ? 0 : x < 0 ? -(1ll << 53) : 1ll << 53;
}

// Truncates, and clamps to the integers that a double holds exactly. NaN is zero.
SILT_INLINE int64_t silt_to_integer(double x) {
  return SILT_LIKELY(fabs(x) < 0x1p53) ? (int64_t)x : silt_farthest_integer(x);
}

// INT64_MIN if x has no integer that fits.
#ifdef __x86_64__
typedef double SiltDoubles __attribute__((vector_size(16)));
SILT_INLINE int64_t silt_truncate(double x) { return __builtin_ia32_cvttsd2si64((SiltDoubles){x}); }
#else
SILT_INLINE int64_t silt_truncate(double x) { return fabs(x) < 0x1p63 ? (int64_t)x : INT64_MIN; }
#endif

static inline bool silt_is_small_integer(double x) {
  return (double)silt_truncate(x) == x && fabs(x) <= 0x1p32;
}

// Negative unless x is a whole number that is not negative.
SILT_INLINE int64_t silt_index(double x) {
  return SILT_LIKELY((double)silt_truncate(x) == x) ? silt_truncate(x) : -1;
}

// For a >= 0 and b > 0. Narrow division is much the faster.
static inline int64_t silt_natural_mod(int64_t a, int64_t b) {
  if (__builtin_constant_p(b) || (a | b) >> 32) return (int64_t)((uint64_t)a % (uint64_t)b);
  return (uint32_t)a % (uint32_t)b;
}

static inline double silt_mod(double x, double y) {
  const int64_t a = silt_truncate(x), b = silt_truncate(y);
  if (SILT_LIKELY((double)a == x && !signbit(x) && a >= 0 && (double)b == y && b > 0))
    return (double)silt_natural_mod(a, b);
  return fmod(x, y);
}

static inline double silt_floor_divide(double a, double b) { return floor(a / b); }

// A position that counts from the end if it is negative, clamped to 0..length.
static inline int64_t silt_relative(int64_t position, int64_t length) {
  return position < 0        ? (position + length < 0 ? 0 : position + length)
         : position > length ? length
                             : position;
}

static inline int64_t silt_clamp(int64_t position, int64_t length) {
  return position < 0 ? 0 : position > length ? length : position;
}

static inline double silt_math_round(double x) {
  const double below = floor(x);
  return copysign(below + (x - below >= 0.5), x);
}

// Each order of the operands gives the second of two zeros, so the two results are merged. There is no branch
// on the values, which would be hard to predict.
#ifdef __x86_64__
typedef uint64_t SiltWords __attribute__((vector_size(16)));

static inline double silt_math_max(double a, double b) {
  const SiltDoubles x = {a}, y = {b};
  if (SILT_UNLIKELY(isunordered(a, b))) return NAN;
  return ((SiltDoubles)((SiltWords)__builtin_ia32_maxsd(x, y) & (SiltWords)__builtin_ia32_maxsd(y, x)))[0];
}

static inline double silt_math_min(double a, double b) {
  const SiltDoubles x = {a}, y = {b};
  if (SILT_UNLIKELY(isunordered(a, b))) return NAN;
  return ((SiltDoubles)((SiltWords)__builtin_ia32_minsd(x, y) | (SiltWords)__builtin_ia32_minsd(y, x)))[0];
}
#else
static inline double silt_math_max(double a, double b) {
  return isunordered(a, b) ? NAN : silt_from_bits(silt_bits(a > b ? a : b) & silt_bits(b > a ? b : a));
}

static inline double silt_math_min(double a, double b) {
  return isunordered(a, b) ? NAN : silt_from_bits(silt_bits(a < b ? a : b) | silt_bits(b < a ? b : a));
}
#endif

static inline double silt_math_fround(double x) { return (float)x; }
static inline int64_t silt_math_imul(int64_t a, int64_t b) { return (int32_t)((uint32_t)a * (uint32_t)b); }
static inline int64_t silt_math_clz32(int64_t n) { return (uint32_t)n ? __builtin_clz((uint32_t)n) : 32; }
static inline bool silt_is_integer(double x) { return x - trunc(x) == 0; }

// The two halves of the full product, folded together.
static inline uint64_t silt_mix(uint64_t a, uint64_t b) {
  const SiltWide product = (SiltWide)a * b;
  return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static double silt_math_random(void) {
  static uint64_t state;
  if (SILT_UNLIKELY(state == 0)) getentropy(&state, sizeof state);
  state += 0xa0761d6478bd642f;
  return (double)(int64_t)(silt_mix(state, state ^ 0xe7037ed1a0b428db) >> 11) * 0x1p-53;
}
