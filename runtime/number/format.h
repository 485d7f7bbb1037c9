// Numbers to text, as JavaScript writes them. Each silt_format_* function writes ASCII at `out` and returns
// the end of what it wrote.

// Enough for any decimal form; silt_format_radix needs SILT_RADIX_ROOM.
#define SILT_NUMBER_ROOM 128
#define SILT_RADIX_ROOM 1200

static inline int silt_digit_count(uint64_t n) {
  int count = 1;
  for (; n >= 10000; n /= 10000) count += 4;
  return count + (n >= 10) + (n >= 100) + (n >= 1000);
}

// The eight digits of a smaller number than 10 ** 8, one in each byte and with the first in the lowest. Each
// step divides all parts at once, by a multiplication and a shift.
static inline uint64_t silt_eight_digits(uint32_t n) {
  const uint64_t fours = n / 10000 | (uint64_t)(n % 10000) << 32;
  const uint64_t hundreds = fours * 5243 >> 19 & 0x7f0000007f;
  const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
  const uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000f;
  return tens | (twos - 10 * tens) << 8;
}

// It needs room for at least eight bytes. One store makes the text quick to read back.
static inline char* silt_format_unsigned(char* out, uint64_t n) {
  if (n < 100000000) {
    const uint64_t digits = silt_eight_digits((uint32_t)n);
    const int zeros = __builtin_ctzll(digits | (uint64_t)1 << 56) / 8;
    const uint64_t text = digits >> 8 * zeros | 0x3030303030303030;
    memcpy(out, &text, sizeof text);
    return out + 8 - zeros;
  }
  char* const end = out + silt_digit_count(n);
  for (char* at = end; at > out; n /= 10) *--at = (char)('0' + n % 10);
  return end;
}

static inline char* silt_format_integer(char* out, int64_t n) {
  if (n < 0) *out++ = '-';
  return silt_format_unsigned(out, n < 0 ? -(uint64_t)n : (uint64_t)n);
}

static inline char* silt_format_bytes(char* out, const char* text, size_t size) {
  return (char*)memcpy(out, text, size) + size;
}

static inline char* silt_format_zeros(char* out, int count) { return (char*)memset(out, '0', count) + count; }

// The number 0.DIGITS times ten to the power of `point`.
typedef struct {
  int count, point;
  char digits[SILT_NUMBER_ROOM];
} SiltDecimal;

static void silt_decimal_increment(SiltDecimal* d) {
  int at = d->count - 1;
  for (; at >= 0 && d->digits[at] == '9'; at--) d->digits[at] = '0';
  if (at >= 0) {
    d->digits[at]++;
  } else {
    d->digits[d->count] = '0';
    d->digits[0] = '1';
    d->point++;
  }
}

// The first `count` digits of x as the C library prints it to `printed` digits. Returns the next digit.
static char silt_decimal_from_printf(SiltDecimal* d, double x, int count, int printed) {
  char text[800];
  snprintf(text, sizeof text, "%#.*e", printed - 1, x);
  text[1] = text[0];
  memcpy(d->digits, text + 1, d->count = count);
  d->point = atoi(text + printed + 2) + 1;
  return text[count + 1];
}

// Rounds halves up, which printf does not. No double has more than 767 digits.
static void silt_decimal_rounded(SiltDecimal* d, double x, int count) {
  if (silt_decimal_from_printf(d, x, count, 770) >= '5') silt_decimal_increment(d);
}

static double silt_decimal_value(const SiltDecimal* d) {
  char text[40];
  snprintf(text, sizeof text, "0.%.*se%d", d->count, d->digits, d->point);
  return strtod(text, NULL);
}

SILT_COLD static void silt_decimal_shortest_by_trial(SiltDecimal* d, double x) {
  for (int count = x < 0x1p-1022 ? 1 : 15;; count++) {
    silt_decimal_from_printf(d, x, count, count);
    // Above a power of two the gap is wider, so the next decimal may read back though the nearest does not.
    if (silt_decimal_value(d) < x) silt_decimal_increment(d);
    if (silt_decimal_value(d) == x) break;
  }
  while (d->digits[d->count - 1] == '0') d->count--;
}

// A number in [2^-68, 2^53) in fixed point: its fraction has `shift` bits, and half the gap to the next
// double is 2.
typedef struct {
  uint64_t whole;
  SiltWide fraction;
  int shift;
} SiltFixedPoint;

static inline bool silt_fits_fixed_point(double x) { return x >= 0x1p-68 && x < 0x1p53; }

static inline SiltFixedPoint silt_fixed_point(double x) {
  const SiltWide scaled = ((silt_bits(x) & 0xfffffffffffff) | 1ull << 52) << 2;
  const int shift = 1077 - (int)(silt_bits(x) >> 52);
  return (SiltFixedPoint){(uint64_t)(scaled >> shift), scaled & (((SiltWide)1 << shift) - 1), shift};
}

static inline char silt_next_fraction_digit(SiltFixedPoint* n) {
  const SiltWide tenfold = n->fraction * 10;
  n->fraction = tenfold & (((SiltWide)1 << n->shift) - 1);
  return (char)('0' + (int)(tenfold >> n->shift));
}

// The fewest digits that read back as the positive number x, and of those the nearest.
static void silt_decimal_shortest(SiltDecimal* d, double x) {
  if (!silt_fits_fixed_point(x)) return silt_decimal_shortest_by_trial(d, x);
  SiltFixedPoint n = silt_fixed_point(x);
  d->count = d->point = n.whole == 0 ? 0 : (int)(silt_format_unsigned(d->digits, n.whole) - d->digits);
  const SiltWide one = (SiltWide)1 << n.shift;
  SiltWide above = 2, below = silt_bits(x) << 12 == 0 ? 1 : 2;
  while (n.fraction >= below && n.fraction + above <= one) {
    d->digits[d->count] = silt_next_fraction_digit(&n);
    above *= 10, below *= 10;
    if (d->count == 0 && d->digits[0] == '0') {
      d->point--;
    } else {
      d->count++;
    }
  }
  const bool is_odd = d->count > 0 && d->digits[d->count - 1] & 1;
  if (n.fraction + above > one && (n.fraction >= below || 2 * n.fraction + is_odd > one)) {
    silt_decimal_increment(d);
    if (d->count == 0) d->count = 1;
  }
  while (d->digits[d->count - 1] == '0') d->count--;
}

static char* silt_format_positional(char* out, const SiltDecimal* d) {
  if (d->point >= d->count)
    return silt_format_zeros(silt_format_bytes(out, d->digits, d->count), d->point - d->count);
  const int whole = d->point > 0 ? d->point : 0;
  out = whole > 0 ? silt_format_bytes(out, d->digits, whole) : silt_format_zeros(out, 1);
  *out++ = '.';
  return silt_format_bytes(silt_format_zeros(out, whole - d->point), d->digits + whole, d->count - whole);
}

static char* silt_format_scientific(char* out, const SiltDecimal* d) {
  *out++ = d->digits[0];
  if (d->count > 1) *out++ = '.';
  out = silt_format_bytes(out, d->digits + 1, d->count - 1);
  *out++ = 'e';
  if (d->point > 0) *out++ = '+';
  return silt_format_integer(out, d->point - 1);
}

static char* silt_format_non_integer(char* out, double x) {
  if (x != x) return silt_format_bytes(out, "NaN", 3);
  if (x < 0) *out++ = '-';
  if (isinf(x)) return silt_format_bytes(out, "Infinity", 8);
  SiltDecimal d;
  silt_decimal_shortest(&d, fabs(x));
  return d.point > 21 || d.point < -5 ? silt_format_scientific(out, &d) : silt_format_positional(out, &d);
}

static char* silt_format_number(char* out, double x) {
  if (fabs(x) < 0x1p53 && x == (double)(int64_t)x) return silt_format_integer(out, (int64_t)x);
  return silt_format_non_integer(out, x);
}

// `places` is 0 to 100.
static char* silt_format_fixed(char* out, double x, int places) {
  if (!(fabs(x) < 1e21)) return silt_format_number(out, x);
  if (x < 0) *out++ = '-';
  x = fabs(x);
  // Outside the range of fixed point, only a number with over 68 places can be a tie.
  if (!silt_fits_fixed_point(x)) {
    const bool is_tie = x < 1 && fmod(ldexp(x, places + 1), 2) == 1;
    return out +
           snprintf(out, SILT_NUMBER_ROOM - 1, "%.*f", places, is_tie ? silt_from_bits(silt_bits(x) + 1) : x);
  }
  SiltFixedPoint n = silt_fixed_point(x);
  SiltDecimal d;
  d.count = d.point = (int)(silt_format_unsigned(d.digits, n.whole) - d.digits);
  for (int i = 0; i < places; i++) d.digits[d.count++] = silt_next_fraction_digit(&n);
  if (n.fraction >> (n.shift - 1)) silt_decimal_increment(&d);
  d.count = d.point + places;
  return silt_format_positional(out, &d);
}

// `places` is 0 to 100, or negative for as many as are needed.
static char* silt_format_exponential(char* out, double x, int places) {
  if (!isfinite(x)) return silt_format_number(out, x);
  if (x < 0) *out++ = '-';
  SiltDecimal d;
  if (places < 0 && x != 0) {
    silt_decimal_shortest(&d, fabs(x));
  } else {
    silt_decimal_rounded(&d, fabs(x), places < 0 ? 1 : places + 1);
  }
  return silt_format_scientific(out, &d);
}

// `digits` is 1 to 100.
static char* silt_format_precision(char* out, double x, int digits) {
  if (!isfinite(x)) return silt_format_number(out, x);
  if (x < 0) *out++ = '-';
  SiltDecimal d;
  silt_decimal_rounded(&d, fabs(x), digits);
  return d.point > digits || d.point < -5 ? silt_format_scientific(out, &d) : silt_format_positional(out, &d);
}

// ECMAScript leaves the digits in other bases than ten to the engine. These two functions give V8's, and so
// round as V8 does: in doubles, with zeros for what is beyond a whole number's 53 bits.
static const char silt_digit_names[] = "0123456789abcdefghijklmnopqrstuvwxyz";

static char* silt_format_whole(char* out, double whole, int radix) {
  const bool is_exact = whole / radix < 0x1p53;
  const int digit = is_exact ? (int)fmod(whole, radix) : 0;
  if (whole >= radix) out = silt_format_whole(out, (whole - digit) / radix, radix);
  *out = silt_digit_names[digit];
  return out + 1;
}

// Writes digits' values until they identify a number that is known to within `error`, and returns how many.
// Their last may equal the radix.
static int silt_expand_fraction(uint8_t* digits, double rest, double error, int radix) {
  int count = 0;
  for (bool rounds_up = false; rest >= error && !rounds_up; count++) {
    double digit;
    rest = modf(rest * radix, &digit);
    error *= radix;
    const bool is_nearer_above = rest == 0.5 ? fmod(digit, 2) == 1 : rest > 0.5;
    rounds_up = is_nearer_above && rest + error > 1;
    digits[count] = (uint8_t)(digit + rounds_up);
  }
  return count;
}

// `radix` is 2 to 36.
static char* silt_format_radix(char* out, double x, int radix) {
  if (radix == 10 || !isfinite(x)) return silt_format_number(out, x);
  if (x < 0) *out++ = '-';
  x = fabs(x);
  uint8_t digits[SILT_RADIX_ROOM] = {0};  // the first takes a carry into the whole part
  const double half_gap = fmax((nextafter(x, INFINITY) - x) / 2, 0x1p-1074);
  int last = silt_expand_fraction(digits + 1, x - floor(x), half_gap, radix);
  while (digits[last] == radix) digits[--last]++;
  out = silt_format_whole(out, floor(x) + digits[0], radix);
  if (last > 0) *out++ = '.';
  for (int i = 1; i <= last; i++) *out++ = silt_digit_names[digits[i]];
  return out;
}

// As toLocaleString does in American English, with `least` to `most` (at most 20) places.
static char* silt_format_grouped(char* out, double x, int least, int most) {
  if (signbit(x)) *out++ = '-';
  SiltDecimal d = {0, 1, ""};
  if (x != 0) silt_decimal_shortest(&d, fabs(x));
  if (d.count > d.point + most) {
    const int kept = d.point + most;
    d.count = kept < 0 ? 0 : kept;
    if (kept >= 0 && d.digits[kept] >= '5') silt_decimal_increment(&d), d.count += kept == 0;
    while (d.count > 0 && d.digits[d.count - 1] == '0') d.count--;
  }
  const int places = d.count > 0 && d.count - d.point > least ? d.count - d.point : least;
  for (int power = d.point > 1 ? d.point - 1 : 0; power >= -places; power--) {
    const int at = d.point - 1 - power;
    if (power == -1) *out++ = '.';
    *out++ = at >= 0 && at < d.count ? d.digits[at] : '0';
    if (power > 0 && power % 3 == 0) *out++ = ',';
  }
  return out;
}
