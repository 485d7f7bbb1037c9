// The arithmetic in which JavaScript differs from C.

SILT_OUTLINED static int32_t silt_huge_to_int32(double x) {
  return isfinite(x) ? (int32_t)(int64_t)fmod(x, 0x1p32) : 0;
}

static inline int32_t silt_to_int32(double x) {
  return SILT_LIKELY(fabs(x) < 0x1p63) ? (int32_t)(int64_t)x : silt_huge_to_int32(x);
}

// Truncates, and clamps to the integers that a double holds exactly. NaN is zero.
static inline int64_t silt_to_integer(double x) {
  if (SILT_LIKELY(fabs(x) < 0x1p53)) return (int64_t)x;
  return x != x ? 0 : x < 0 ? -(1ll << 53) : 1ll << 53;
}

// -1 unless x is a whole number that is not negative.
static inline int64_t silt_index(double x) {
  return x >= 0 && x < 0x1p53 && (double)(int64_t)x == x ? (int64_t)x : -1;
}

static inline double silt_mod(double x, double y) {
  if (SILT_LIKELY(x > 0 && x < 0x1p63 && y >= 1 && y < 0x1p63)) {
    const int64_t a = (int64_t)x, b = (int64_t)y;
    if (SILT_LIKELY((double)a == x && (double)b == y)) {
      return (a | b) >> 32 ? (double)(int64_t)((uint64_t)a % (uint64_t)b)
                           : (double)((uint32_t)a % (uint32_t)b);
    }
  }
  return fmod(x, y);
}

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

static inline double silt_math_max(double a, double b) {
  return a > b ? a : b > a ? b : a == b ? silt_from_bits(silt_bits(a) & silt_bits(b)) : NAN;
}

static inline double silt_math_min(double a, double b) {
  return a < b ? a : b < a ? b : a == b ? silt_from_bits(silt_bits(a) | silt_bits(b)) : NAN;
}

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
