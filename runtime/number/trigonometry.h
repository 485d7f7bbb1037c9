// Trigonometry, to the last bit as Node gives it. The algorithms and coefficients are those of Sun's fdlibm,
// whose notice is in exponentials.h.

#define SILT_PI 3.14159265358979311600e+00
#define SILT_HALF_PI 1.57079632679489655800e+00
#define SILT_HALF_PI_LOW 6.12323399573676603587e-17

// The bits of 2/pi, after one word of zeros for its integer part.
static const uint64_t silt_two_over_pi[] = {0,
                                            0xa2f9836e4e441529,
                                            0xfc2757d1f534ddc0,
                                            0xdb6295993c439041,
                                            0xfe5163abdebbc561,
                                            0xb7246e3a424dd2e0,
                                            0x06492eea09d1921c,
                                            0xfe1deb1cb129a73e,
                                            0xe88235f52ebb4484,
                                            0xe99c7026b45f7e41,
                                            0x3991d639835339f4,
                                            0x9c845f8bbdf9283b,
                                            0x1ff897ffde05980f,
                                            0xef2f118b5a0a6d1f,
                                            0x6d367ecf27cb09b7,
                                            0x4f463f669e5fea2d,
                                            0x7527bac7ebe5f17b,
                                            0x3d0739f78a5292ea,
                                            0x6bfb5fb11f8d5d08,
                                            0x56033046fc7b6bab};

static inline uint64_t silt_two_over_pi_at(int bit) {
  const uint64_t* word = silt_two_over_pi + bit / 64;
  return (uint64_t)(((SiltWide)word[0] << 64 | word[1]) >> (64 - bit % 64));
}

// Only the 192 bits of 2/pi that reach the units of x * 2/pi and its fraction are multiplied.
static int silt_reduce_large_angle(double x, SiltSplit* angle) {
  const uint64_t mantissa = (silt_bits(x) & 0xfffffffffffff) | 1ull << 52;
  const int first = (silt_high_word(x) >> 20) - 1075 + 62;
  const SiltWide low = (SiltWide)mantissa * silt_two_over_pi_at(first + 128);
  const SiltWide top = ((SiltWide)(mantissa * silt_two_over_pi_at(first)) << 64) +
                       (SiltWide)mantissa * silt_two_over_pi_at(first + 64) + (low >> 64);
  const SiltWide fraction = top << 2 | (uint64_t)low >> 62;
  const bool is_past_half = fraction >> 127;
  const SiltWide size = is_past_half ? -fraction : fraction;
  const double head = (double)size, tail = (double)(__int128)(size - (SiltWide)head);
  const double product = head * SILT_HALF_PI, scale = is_past_half ? -0x1p-128 : 0x1p-128;
  const double rest = fma(head, SILT_HALF_PI, -product) + (head * SILT_HALF_PI_LOW + tail * SILT_HALF_PI);
  const double sum = product + rest;
  *angle = (SiltSplit){sum * scale, (rest - (sum - product)) * scale};
  return (int)(top >> 126) + is_past_half;
}

// Subtracts pi/2 in pieces of 33 bits, and goes on to the next piece only after heavy cancellation.
static int silt_reduce_small_angle(double x, SiltSplit* angle) {
  static const double pieces[2][2] = {{6.07710050630396597660e-11, 2.02226624879595063154e-21},
                                      {2.02226624871116645580e-21, 8.47842766036889956997e-32}};
  const int32_t high = silt_high_word(x);
  const int n = high < 0x4002d97c ? 1 : (int)(x * 6.36619772367581382433e-01 + 0.5);
  double r = x - n * 1.57079632673412561417e+00, w = n * 6.07710050650619224932e-11;
  if (high == 0x3ff921fb) {
    r -= pieces[0][0], w = pieces[0][1];
  } else if (n >= 32 || high == silt_high_word(n * SILT_HALF_PI)) {
    for (int i = 0; i < 2 && (high >> 20) - (silt_magnitude_word(r - w) >> 20) > 16 + 33 * i; i++) {
      const double before = r, piece = n * pieces[i][0];
      r = before - piece;
      w = n * pieces[i][1] - ((before - r) - piece);
    }
  }
  *angle = (SiltSplit){r - w, (r - (r - w)) - w};
  return n;
}

// Gives a finite x as n * pi/2 + angle with |angle| <= pi/4, and returns n modulo 4.
static inline int silt_reduce_angle(double x, SiltSplit* angle) {
  const int32_t size = silt_magnitude_word(x);
  *angle = (SiltSplit){x, 0};
  if (size <= 0x3fe921fb) return 0;
  const int n =
      size <= 0x413921fb ? silt_reduce_small_angle(fabs(x), angle) : silt_reduce_large_angle(fabs(x), angle);
  if (x < 0) *angle = (SiltSplit){-angle->high, -angle->low};
  return (x < 0 ? -n : n) & 3;
}

static double silt_small_sin(SiltSplit angle, bool was_reduced) {
  const double x = angle.high, z = x * x, v = z * x, first = -1.66666666666666324348e-01;
  if (silt_magnitude_word(x) < 0x3e400000) return x;
  const double tail = -2.50507602534068634195e-08 + z * 1.58969099521155010221e-10;
  const double r = 8.33333333332248946124e-03 +
                   z * (-1.98412698298579493134e-04 + z * (2.75573137070700676789e-06 + z * tail));
  if (!was_reduced) return x + v * (first + z * r);
  return x - ((z * (0.5 * angle.low - v * r) - angle.low) - v * first);
}

static double silt_small_cos(SiltSplit angle) {
  const double x = angle.high, z = x * x;
  const int32_t size = silt_magnitude_word(x);
  const double tail =
      -2.75573143513906633035e-07 + z * (2.08757232129817482790e-09 + z * -1.13596475577881948265e-11);
  const double r = z * (4.16666666666666019037e-02 +
                        z * (-1.38888888888741095749e-03 + z * (2.48015872894767294178e-05 + z * tail)));
  const double shift = size < 0x3fd33333   ? 0
                       : size > 0x3fe90000 ? 0.28125
                                           : silt_from_high_word(size - 0x200000);
  return (1 - shift) - ((0.5 * z - shift) - (z * r - x * angle.low));
}

// sin(x + quarters * pi/2).
static double silt_shifted_sin(double x, int quarters) {
  if (!isfinite(x)) return NAN;
  SiltSplit angle;
  const int n = silt_reduce_angle(x, &angle) + quarters;
  const double size = n & 1 ? silt_small_cos(angle) : silt_small_sin(angle, angle.high != x);
  return n & 2 ? -size : size;
}

static inline double silt_math_sin(double x) { return silt_shifted_sin(x, 0); }
static inline double silt_math_cos(double x) { return silt_shifted_sin(x, 1); }

// c[0] + x (c[1] + x (...)).
static inline double silt_polynomial(double x, const double* c, int count) {
  double sum = c[count - 1];
  for (int i = count - 2; i >= 0; i--) sum = c[i] + x * sum;
  return sum;
}

static double silt_math_tan(double argument) {
  static const double odd[] = {1.33333333333201242699e-01, 2.18694882948595424599e-02,
                               3.59207910759131235356e-03, 5.88041240820264096874e-04,
                               7.81794442939557092300e-05, -1.85586374855275456654e-05};
  static const double even[] = {5.39682539762260521377e-02, 8.86323982359930005737e-03,
                                1.45620945432529025516e-03, 2.46463134818469906812e-04,
                                7.14072491382608190305e-05, 2.59073051863633712884e-05};
  if (!isfinite(argument)) return NAN;
  SiltSplit angle;
  const bool inverts = silt_reduce_angle(argument, &angle) & 1;
  double x = angle.high, y = angle.low, r = y;
  const double sign = copysign(1, x);
  const bool is_tiny = silt_magnitude_word(x) < 0x3e300000, is_steep = silt_magnitude_word(x) >= 0x3fe59428;
  if (is_tiny && !inverts) return x;
  if (is_steep) x = (SILT_HALF_PI / 2 - sign * x) + (SILT_HALF_PI_LOW / 2 - sign * y), y = 0;
  if (!is_tiny) {
    const double z = x * x, cube = z * x;
    r = y + z * (cube * (silt_polynomial(z * z, odd, 6) + z * silt_polynomial(z * z, even, 6)) + y);
    r += 3.33333333333334091986e-01 * cube;
  }
  const double w = x + r, unit = inverts ? -1 : 1;
  if (is_steep) return sign * (unit - 2 * (x - (w * w / (w + unit) - r)));
  if (!inverts) return w;
  const SiltSplit sum = silt_split_sum(x, r);
  const double inverse = -1 / w, head = silt_without_low_word(inverse);
  return head + inverse * ((1 + head * sum.high) + head * sum.low);
}

// (asin(x) - x) / x, given t = x^2, as a quotient.
static inline double silt_asin_ratio(double t) {
  static const double above[] = {1.66666666666666657415e-01, -3.25565818622400915405e-01,
                                 2.01212532134862925881e-01, -4.00555345006794114027e-02,
                                 7.91534994289814532176e-04, 3.47933107596021167570e-05};
  static const double below[] = {1, -2.40339491173441421878e+00, 2.02094576023350569471e+00,
                                 -6.88283971605453293030e-01, 7.70381505559019352791e-02};
  return t * silt_polynomial(t, above, 6) / silt_polynomial(t, below, 5);
}

static double silt_math_asin(double x) {
  const double size = fabs(x);
  if (!(size < 1)) return size == 1 ? x * SILT_HALF_PI : NAN;
  if (size < 0.5) return size < 0x1p-27 ? x : x + x * silt_asin_ratio(x * x);
  const double t = (1 - size) * 0.5, s = sqrt(t), r = silt_asin_ratio(t);
  if (silt_high_word(size) >= 0x3fef3333)
    return copysign(SILT_HALF_PI - (2 * (s + s * r) - SILT_HALF_PI_LOW), x);
  const double head = silt_without_low_word(s), rest = (t - head * head) / (s + head);
  return copysign(
      SILT_HALF_PI / 2 - ((2 * s * r - (SILT_HALF_PI_LOW - 2 * rest)) - (SILT_HALF_PI / 2 - 2 * head)), x);
}

static double silt_math_acos(double x) {
  const double size = fabs(x);
  if (!(size < 1)) return x == 1 ? 0 : x == -1 ? SILT_PI : NAN;
  if (size < 0.5) return SILT_HALF_PI - (x - (SILT_HALF_PI_LOW - x * silt_asin_ratio(x * x)));
  const double t = (1 - size) * 0.5, s = sqrt(t), r = silt_asin_ratio(t), head = silt_without_low_word(s);
  if (x < 0) return SILT_PI - 2 * (s + (r * s - SILT_HALF_PI_LOW));
  return 2 * (head + (r * s + (t - head * head) / (s + head)));
}

static double silt_math_atan(double x) {
  static const double odd[] = {3.33333333333329318027e-01, 1.42857142725034663711e-01,
                               9.09088713343650656196e-02, 6.66107313738753120669e-02,
                               4.97687799461593236017e-02, 1.62858201153657823623e-02};
  static const double even[] = {-1.99999999998764832476e-01, -1.11111104054623557880e-01,
                                -7.69187620504482999495e-02, -5.83357013379057348645e-02,
                                -3.65315727442169155270e-02};
  // The arc tangents of 0, 1/2, 1, 3/2 and infinity.
  static const SiltSplit anchors[] = {{0, 0},
                                      {4.63647609000806093515e-01, 2.26987774529616870924e-17},
                                      {SILT_HALF_PI / 2, SILT_HALF_PI_LOW / 2},
                                      {9.82793723247329054082e-01, 1.39033110312309984516e-17},
                                      {SILT_HALF_PI, SILT_HALF_PI_LOW}};
  const double size = fabs(x);
  if (!(size >= 0x1p-27)) return x;
  const int nearest = (size >= 0.4375) + (size >= 0.6875) + (size >= 1.1875) + (size >= 2.4375);
  const double t = nearest == 4 ? -1 / size : (size - 0.5 * nearest) / (1 + 0.5 * nearest * size);
  const double z = t * t, w = z * z,
               series = z * silt_polynomial(w, odd, 6) + w * silt_polynomial(w, even, 5);
  return copysign(anchors[nearest].high - ((t * series - anchors[nearest].low) - t), x);
}

static double silt_math_atan2(double y, double x) {
  // The C library agrees with JavaScript on the exact cases.
  if (!silt_is_positive_finite(fabs(x)) || !silt_is_positive_finite(fabs(y))) return atan2(y, x);
  const int scale = (silt_magnitude_word(y) - silt_magnitude_word(x)) >> 20;
  if (scale > 60) return copysign(SILT_HALF_PI, y);
  const double angle = silt_math_atan(fabs(y / x));
  return copysign(x > 0 ? angle : SILT_PI - (angle - 2 * SILT_HALF_PI_LOW), y);
}
