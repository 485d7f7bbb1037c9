// Exponentials, logarithms and powers, to the last bit as Node gives them.
//
// The C library's results differ in the last bit for several arguments in a hundred. ECMAScript recommends
// the methods of Sun's fdlibm and Node follows it, so these use fdlibm's published reductions, coefficients
// and order of operations. Regrouping an expression here changes results.
//
// fdlibm's notice:
//   Copyright (C) 1993-2004 by Sun Microsystems, Inc. All rights reserved.
//   Developed at SunSoft, a Sun Microsystems, Inc. business.
//   Permission to use, copy, modify, and distribute this software is freely granted, provided that this
//   notice is preserved.

static inline int32_t silt_high_word(double x) { return (int32_t)(silt_bits(x) >> 32); }
static inline int32_t silt_magnitude_word(double x) { return silt_high_word(x) & 0x7fffffff; }
static inline double silt_from_high_word(int32_t high) {
  return silt_from_bits((uint64_t)(uint32_t)high << 32);
}
static inline double silt_without_low_word(double x) { return silt_from_high_word(silt_high_word(x)); }

static inline double silt_with_high_word(double x, int32_t high) {
  return silt_from_bits((uint64_t)(uint32_t)high << 32 | (uint32_t)silt_bits(x));
}

#define SILT_LN2 6.93147180559945286227e-01
#define SILT_LN2_HIGH 6.93147180369123816490e-01
#define SILT_LN2_LOW 1.90821492927058770002e-10
#define SILT_LOG2_E 1.44269504088896338700e+00

// r - r^2 P(r^2), from which e^r follows by one division.
static inline double silt_exp_remainder(double r) {
  const double t = r * r;
  const double tail = -1.65339022054652515390e-06 + t * 4.13813679705723846039e-08;
  return r - t * (1.66666666666666019037e-01 +
                  t * (-2.77777777770155933842e-03 + t * (6.61375632143793436117e-05 + t * tail)));
}

// The k for which x - k ln 2 is nearest to zero.
static inline int silt_ln2_multiple(double x) {
  const int32_t size = silt_magnitude_word(x);
  if (size <= 0x3fd62e42) return 0;
  if (size < 0x3ff0a2b2) return x < 0 ? -1 : 1;
  return (int)(SILT_LOG2_E * x + (x < 0 ? -0.5 : 0.5));
}

static double silt_math_exp(double x) {
  if (!(x <= 7.09782712893383973096e+02)) return x + INFINITY;
  if (x < -7.45133219101941108420e+02) return 0;
  if (x == 1) return 2.718281828459045;
  if (silt_magnitude_word(x) < 0x3e300000) return 1 + x;
  const int k = silt_ln2_multiple(x);
  const double high = x - k * SILT_LN2_HIGH, low = k * SILT_LN2_LOW, r = high - low;
  const double c = silt_exp_remainder(r);
  if (k == 0) return 1 - ((r * c) / (c - 2) - r);
  const double y = 1 - ((low - (r * c) / (2 - c)) - high);
  return k > -1021 && k < 1024 ? y * silt_from_high_word((1023 + k) << 20) : ldexp(y, k);
}

static double silt_math_expm1(double x) {
  if (!(x <= 7.09782712893383973096e+02)) return x + INFINITY;
  if (x < 0 && silt_magnitude_word(x) >= 0x4043687a) return -1;
  if (silt_magnitude_word(x) < 0x3c900000) return x;
  const int k = silt_ln2_multiple(x);
  const double high = x - k * SILT_LN2_HIGH, low = k * SILT_LN2_LOW, r = high - low, lost = (high - r) - low;
  const double half = 0.5 * r, s = r * half;
  const double tail = 4.00821782732936239552e-06 + s * -2.01099218183624371326e-07;
  const double q = 1 + s * (-3.33333333333331316428e-02 +
                            s * (1.58730158725481460165e-03 + s * (-7.93650757867487942473e-05 + s * tail)));
  const double t = 3 - q * half;
  double e = s * ((q - t) / (6 - r * t));
  if (k == 0) return r - (r * e - s);
  e = (r * (e - lost) - lost) - s;
  if (k == -1) return 0.5 * (r - e) - 0.5;
  if (k == 1) return r < -0.25 ? -2 * (e - (r + 0.5)) : 1 + 2 * (r - e);
  if (k <= -2 || k > 56) return ldexp(1 - (e - r), k) - 1;
  return ldexp(k < 20 ? (1 - ldexp(1, -k)) - (e - r) : (r - (e + ldexp(1, -k))) + 1, k);
}

#define SILT_LOG_1 6.666666666666735130e-01
#define SILT_LOG_2 3.999999999940941908e-01
#define SILT_LOG_3 2.857142874366239149e-01
#define SILT_LOG_4 2.222219843214978396e-01
#define SILT_LOG_5 1.818357216161805012e-01
#define SILT_LOG_6 1.531383769920937332e-01
#define SILT_LOG_7 1.479819860511658591e-01

// (log((1 + s) / (1 - s)) - 2s) / s.
static inline double silt_log_series(double s) {
  const double z = s * s, w = z * z;
  return z * (SILT_LOG_1 + w * (SILT_LOG_3 + w * (SILT_LOG_5 + w * SILT_LOG_7))) +
         w * (SILT_LOG_2 + w * (SILT_LOG_4 + w * SILT_LOG_6));
}

// Scales a positive finite `*x` into [1, 2) and returns the power of two that it took out.
static inline int silt_take_exponent(double* x) {
  int k = -1023;
  if (silt_high_word(*x) < 0x00100000) *x *= 0x1p54, k -= 54;
  const int32_t high = silt_high_word(*x);
  *x = silt_with_high_word(*x, (high & 0xfffff) | 0x3ff00000);
  return k + (high >> 20);
}

// The same, into about [sqrt(1/2), sqrt(2)).
static inline int silt_center_on_one(double* x) {
  const int k = silt_take_exponent(x);
  if ((silt_high_word(*x) & 0xfffff) < 0x6a09c) return k;
  *x *= 0.5;
  return k + 1;
}

static inline bool silt_is_positive_finite(double x) { return x > 0 && x < INFINITY; }
static inline double silt_log_at_edge(double x) { return x == 0 ? -INFINITY : x < 0 ? NAN : x; }

static double silt_math_log(double x) {
  if (!silt_is_positive_finite(x)) return silt_log_at_edge(x);
  const double k = silt_center_on_one(&x), f = x - 1;
  const int32_t fraction = silt_high_word(x) & 0xfffff;
  if (((fraction + 2) & 0xfffff) < 3) {
    const double r = f * f * (0.5 - 0.33333333333333333 * f);
    return k == 0 ? f - r : k * SILT_LN2_HIGH - ((r - k * SILT_LN2_LOW) - f);
  }
  const double s = f / (2 + f), r = silt_log_series(s), half_square = 0.5 * f * f;
  if (fraction >= 0x6147a && fraction <= 0x6b851) {
    return k * SILT_LN2_HIGH - ((half_square - (s * (half_square + r) + k * SILT_LN2_LOW)) - f);
  }
  return k * SILT_LN2_HIGH - ((s * (f - r) - k * SILT_LN2_LOW) - f);
}

static double silt_math_log2(double x) {
  if (!silt_is_positive_finite(x)) return silt_log_at_edge(x);
  const double k = silt_center_on_one(&x), f = x - 1, half_square = 0.5 * f * f, s = f / (2 + f);
  const double high = silt_without_low_word(f - half_square);
  const double low = (f - high) - half_square + s * (half_square + silt_log_series(s));
  const double scaled = high * 1.44269504072144627571e+00, sum = k + scaled;
  const double rest = (low + high) * 1.67517131648865118353e-10 + low * 1.44269504072144627571e+00;
  return (rest + ((k - sum) + scaled)) + sum;
}

static double silt_math_log10(double x) {
  if (!silt_is_positive_finite(x)) return silt_log_at_edge(x);
  int k = silt_take_exponent(&x);
  if (k < 0) k++, x *= 0.5;
  return (k * 3.69423907715893078616e-13 + 4.34294481903251816668e-01 * silt_math_log(x)) +
         k * 3.01029995663611771306e-01;
}

static double silt_math_log1p(double x) {
  if (!silt_is_positive_finite(1 + x)) return silt_log_at_edge(1 + x);
  const int32_t size = silt_magnitude_word(x);
  if (size < 0x3e200000) return size < 0x3c900000 ? x : x - x * x * 0.5;
  double k = 0, f = x, lost = 0;
  bool is_near_one = false;
  if (size >= (x > 0 ? 0x3fda827a : 0x3fd2bec4)) {
    double u = size < 0x43400000 ? 1 + x : x;
    if (size < 0x43400000) lost = (u >= 2 ? 1 - (u - x) : x - (u - 1)) / u;
    k = silt_take_exponent(&u);
    const int32_t fraction = silt_high_word(u) & 0xfffff;
    if (fraction >= 0x6a09e) k++, u *= 0.5;
    is_near_one = fraction == 0 || fraction > 0xffffc;
    f = u - 1;
  }
  const double half_square = 0.5 * f * f, correction = k == 0 ? 0 : k * SILT_LN2_LOW + lost;
  if (is_near_one)
    return k * SILT_LN2_HIGH - ((half_square * (1 - 0.66666666666666666 * f) - correction) - f);
  const double s = f / (2 + f), z = s * s, tail = SILT_LOG_5 + z * (SILT_LOG_6 + z * SILT_LOG_7);
  const double r = z * (SILT_LOG_1 + z * (SILT_LOG_2 + z * (SILT_LOG_3 + z * (SILT_LOG_4 + z * tail))));
  return k * SILT_LN2_HIGH - ((half_square - (s * (half_square + r) + correction)) - f);
}

// An unevaluated sum whose `high` part has few enough bits to be multiplied exactly.
typedef struct {
  double high, low;
} SiltSplit;

static inline SiltSplit silt_split_sum(double large, double small) {
  const double high = silt_without_low_word(large + small);
  return (SiltSplit){high, small - (high - large)};
}

// log2(x) to about 70 bits.
static SiltSplit silt_precise_log2(double x) {
  int n = silt_take_exponent(&x);
  const int32_t fraction = silt_high_word(x) & 0xfffff;
  const bool is_middle = fraction > 0x3988e && fraction < 0xbb67a;
  if (fraction >= 0xbb67a) n++, x *= 0.5;
  const double base = is_middle ? 1.5 : 1, base_high = is_middle ? 5.84962487220764160156e-01 : 0;
  const double above = x - base, inverse = 1 / (x + base), s = above * inverse;
  const double s_high = silt_without_low_word(s);
  const double sum_high =
      silt_from_high_word(((silt_high_word(x) >> 1) | 0x20000000) + 0x80000 + (is_middle << 18));
  const double s_low = inverse * ((above - s_high * sum_high) - s_high * (x - (sum_high - base)));
  const double z = s * s, square = s_high * s_high;
  const double tail =
      2.72728123808534006489e-01 + z * (2.30660745775561754067e-01 + z * 2.06975017800338417784e-01);
  const double r = z * z *
                       (5.99999999999994648725e-01 +
                        z * (4.28571428578550184252e-01 + z * (3.33333329818377432918e-01 + z * tail))) +
                   s_low * (s_high + s);
  const double t_high = silt_without_low_word(3 + square + r), t_low = r - ((t_high - 3) - square);
  const SiltSplit p = silt_split_sum(s_high * t_high, s_low * t_high + t_low * s);
  const double z_high = 9.61796700954437255859e-01 * p.high;
  const double z_low = -7.02846165095275826516e-09 * p.high + p.low * 9.61796693925975554329e-01 +
                       (is_middle ? 1.35003920212974897128e-08 : 0);
  const double high = silt_without_low_word(((z_high + z_low) + base_high) + n);
  return (SiltSplit){high, z_low - (((high - n) - base_high) - z_high)};
}

static SiltSplit silt_precise_log2_near_one(double x) {
  const double t = x - 1, w = (t * t) * (0.5 - t * (0.3333333333333333333333 - t * 0.25));
  return silt_split_sum(1.44269502162933349609e+00 * t, t * 1.92596299112661746887e-08 - w * SILT_LOG2_E);
}

// 2 to the power of high + low.
static double silt_precise_exp2(double high, double low) {
  const double whole = high + low;
  if (whole > 1024 || (whole == 1024 && low + 8.0085662595372944372e-17 > whole - high)) return INFINITY;
  if (whole < -1075 || (whole == -1075 && low <= whole - high)) return 0;
  const int n = silt_magnitude_word(whole) > 0x3fe00000 ? (int)round(silt_without_low_word(whole)) : 0;
  const SiltSplit t = silt_split_sum(high - n, low);
  const double u = t.high * 6.93147182464599609375e-01,
               v = t.low * SILT_LN2 + t.high * -1.90465429995776804525e-09;
  const double z = u + v, w = v - (z - u), c = silt_exp_remainder(z);
  return ldexp(1 - ((z * c) / ((c - 2) - (w + z * w)) - z), n);
}

static double silt_general_power(double x, double y) {
  const double size = fabs(x);
  if (y != y || (size == 1 && isinf(y))) return NAN;
  if (y == 1) return x;
  if (y == -1) return 1 / x;
  if (y == 0.5 && x > 0) return sqrt(x);
  // The C library agrees with JavaScript on the other exact cases.
  if (y == 0 || isinf(y) || size == 1 || !silt_is_positive_finite(size)) return pow(x, y);
  if (x < 0 && y != trunc(y)) return NAN;
  const double sign = x < 0 && fmod(y, 2) != 0 ? -1 : 1;
  const bool is_huge = silt_magnitude_word(y) > 0x41e00000;
  if (is_huge &&
      (silt_high_word(size) < 0x3fefffff || silt_high_word(size) > 0x3ff00000 || fabs(y) > 0x1p64)) {
    return sign * ((size < 1) == (y < 0) ? INFINITY : 0);
  }
  const SiltSplit log = is_huge ? silt_precise_log2_near_one(size) : silt_precise_log2(size);
  const double y_high = silt_without_low_word(y);
  return sign * silt_precise_exp2(y_high * log.high, (y - y_high) * log.high + y * log.low);
}

static inline double silt_pow(double x, double y) {
  if (y == 2) return x * x;
  if (x == 2 && y >= 0 && y < 1024 && y == (int)y) return silt_from_high_word((1023 + (int)y) << 20);
  return silt_general_power(x, y);
}

static double silt_math_cbrt(double x) {
  if (x == 0 || !isfinite(x)) return x;
  const bool is_tiny = silt_magnitude_word(x) < 0x00100000;
  const int32_t guess =
      is_tiny ? silt_magnitude_word(x * 0x1p54) / 3 + 696219795 : silt_magnitude_word(x) / 3 + 715094163;
  double t = copysign(silt_from_high_word(guess), x);
  double r = (t * t) * (t / x);
  t *= (1.87595182427177009643 + r * (-1.88497979543377169875 + r * 1.621429720105354466140)) +
       ((r * r) * r) * (-0.758397934778766047437 + r * 0.145996192886612446982);
  t = silt_from_bits((silt_bits(t) + 0x80000000) & 0xffffffffc0000000);
  r = x / (t * t);
  return t + t * ((r - t) / ((t + t) + r));
}

// e^x / 2 where e^x alone would overflow.
static double silt_half_exp(double x) {
  if (x <= 709.7822265625) return 0.5 * silt_math_exp(x);
  const double root = silt_math_exp(0.5 * x);
  return (0.5 * root) * root;
}

static double silt_math_sinh(double x) {
  const double size = fabs(x);
  if (size < 0x1p-28) return x;
  if (!(size < 22)) return copysign(silt_half_exp(size), x);
  const double t = silt_math_expm1(size);
  return copysign(0.5, x) * (size < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
}

static double silt_math_cosh(double x) {
  const double size = fabs(x);
  if (!(size < 22)) return silt_half_exp(size);
  if (silt_high_word(size) >= 0x3fd62e43) return 0.5 * silt_math_exp(size) + 0.5 / silt_math_exp(size);
  const double t = silt_math_expm1(size), w = 1 + t;
  return 1 + (t * t) / (w + w);
}

static double silt_math_tanh(double x) {
  const double size = fabs(x);
  if (!(size >= 0x1p-28)) return x;
  if (size >= 22) return copysign(1, x);
  const double t = silt_math_expm1(size >= 1 ? 2 * size : -2 * size);
  return copysign(size >= 1 ? 1 - 2 / (t + 2) : -t / (t + 2), x);
}

static double silt_math_asinh(double x) {
  const double size = fabs(x), square = x * x;
  if (!(size >= 0x1p-28)) return x;
  if (silt_high_word(size) > 0x41b00000) return copysign(silt_math_log(size) + SILT_LN2, x);
  if (silt_high_word(size) > 0x40000000)
    return copysign(silt_math_log(2 * size + 1 / (sqrt(square + 1) + size)), x);
  return copysign(silt_math_log1p(size + square / (1 + sqrt(1 + square))), x);
}

static double silt_math_acosh(double x) {
  if (!(x >= 1)) return NAN;
  if (x >= 0x1p28) return silt_math_log(x) + SILT_LN2;
  if (silt_high_word(x) > 0x40000000) return silt_math_log(2 * x - 1 / (x + sqrt(x * x - 1)));
  const double t = x - 1;
  return silt_math_log1p(t + sqrt(2 * t + t * t));
}

static double silt_math_atanh(double x) {
  const double size = fabs(x), twice = size + size;
  if (size < 0x1p-28) return x;
  if (!(size <= 1)) return NAN;
  return copysign(0.5 * silt_math_log1p(size < 0.5 ? twice + twice * size / (1 - size) : twice / (1 - size)),
                  x);
}
