// Numbers from strings, and the methods of Number that make strings.

// 0 to 35, or 36 for what is no digit.
static inline uint32_t silt_digit_value(uint32_t unit) {
  return unit - '0' < 10 ? unit - '0' : (unit | 32) - 'a' < 26 ? (unit | 32) - 'a' + 10 : 36;
}

// The unit at `at`, or zero past the end.
static inline uint32_t silt_peek(const SiltString* s, size_t at) {
  return at < s->length ? silt_unit(s, at) : 0;
}

// The C library's reading of ASCII units, after `prefix`.
SILT_COLD static double silt_read_with_strtod(const char* prefix, const SiltString* s, size_t from,
                                              size_t to) {
  char* const text = silt_allocated(malloc(to - from + 3));
  char* out = stpcpy(text, prefix);
  for (size_t i = from; i < to; i++) *out++ = (char)silt_unit(s, i);
  *out = 0;
  const double x = strtod(text, NULL);
  free(text);
  return x;
}

// Reads the longest decimal number at `*at` and moves past it. NaN if there is none.
static double silt_read_decimal(const SiltString* s, size_t* at) {
  static const double powers[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
  const size_t start = *at;
  const double sign = silt_peek(s, start) == '-' ? -1 : 1;
  size_t i = start + (sign < 0 || silt_peek(s, start) == '+'), digits = 0, places = 0;
  uint64_t whole = 0;
  for (; silt_peek(s, i) - '0' < 10; i++, digits++) whole = whole * 10 + (silt_unit(s, i) - '0');
  if (silt_peek(s, i) == '.') {
    for (i++; silt_peek(s, i) - '0' < 10; i++, places++) whole = whole * 10 + (silt_unit(s, i) - '0');
  } else if (digits == 0) {
    for (const char* rest = "Infinity"; *rest; rest++) {
      if (silt_peek(s, i++) != (uint32_t)*rest) return NAN;
    }
    *at = i;
    return sign * INFINITY;
  }
  if (digits + places == 0) return NAN;
  *at = i;
  if ((silt_peek(s, i) | 32) == 'e') {
    for (i += 1 + (silt_peek(s, i + 1) == '+' || silt_peek(s, i + 1) == '-'); silt_peek(s, i) - '0' < 10;)
      *at = ++i;
  } else if (digits + places <= 15) {
    // Both numbers are exact, so their quotient is rounded once.
    return sign * ((double)(int64_t)whole / powers[places]);
  }
  return silt_read_with_strtod("", s, start, *at);
}

// Reads the digits at `*at` and moves past them. NaN if there are none.
static double silt_read_digits(const SiltString* s, size_t* at, uint32_t radix) {
  const size_t start = *at;
  SiltWide whole = 0;
  double scale = 1;
  for (uint32_t digit; (digit = silt_digit_value(silt_peek(s, *at))) < radix; ++*at) {
    if (whole >> 120) {
      // Digits this far down only break a tie.
      whole |= digit != 0, scale *= radix;
    } else {
      whole = whole * radix + digit;
    }
  }
  if (*at == start) return NAN;
  if (whole >> 63 == 0) return (double)(int64_t)whole;
  return radix == 10 ? silt_read_with_strtod("", s, start, *at) : (double)whole * scale;
}

SILT_OUTLINED static double silt_string_to_number(Value text) {
  const SiltString* const s = silt_as_string(text);
  size_t at = (size_t)silt_trimmed_start(text);
  if (at == s->length) return 0;
  const uint32_t mark = silt_unit(s, at) == '0' ? silt_peek(s, at + 1) | 32 : 0;
  const uint32_t radix = mark == 'x' ? 16 : mark == 'o' ? 8 : mark == 'b' ? 2 : 10;
  if (radix != 10) at += 2;
  const double x = radix == 10 ? silt_read_decimal(s, &at) : silt_read_digits(s, &at, radix);
  return at == (size_t)silt_trimmed_end(text) ? x : NAN;
}

static double silt_parse_float(Value text) {
  return silt_read_decimal(silt_as_string(text), &(size_t){(size_t)silt_trimmed_start(text)});
}

static double silt_parse_int(Value text, int64_t radix) {
  const SiltString* const s = silt_as_string(text);
  size_t at = (size_t)silt_trimmed_start(text);
  const double sign = silt_peek(s, at) == '-' ? -1 : 1;
  at += sign < 0 || silt_peek(s, at) == '+';
  if ((radix == 0 || radix == 16) && silt_peek(s, at) == '0' && (silt_peek(s, at + 1) | 32) == 'x')
    radix = 16, at += 2;
  if (radix == 0) radix = 10;
  return radix < 2 || radix > 36 ? NAN : sign * silt_read_digits(s, &at, (uint32_t)radix);
}

static Value silt_number_to_radix(Arena* arena, double x, int64_t radix) {
  if (radix < 2 || radix > 36) silt_throw_range("toString() radix must be between 2 and 36");
  char text[SILT_RADIX_ROOM];
  return silt_from_latin1(arena, text, (size_t)(silt_format_radix(text, x, (int)radix) - text));
}

static Value silt_number_to_fixed(Arena* arena, double x, int64_t places) {
  if (places < 0 || places > 100) silt_throw_range("toFixed() digits argument must be between 0 and 100");
  char text[SILT_NUMBER_ROOM];
  return silt_from_latin1(arena, text, (size_t)(silt_format_fixed(text, x, (int)places) - text));
}

static Value silt_number_to_exponential(Arena* arena, double x, int64_t places, bool is_shortest) {
  if (isfinite(x) && (places < 0 || places > 100))
    silt_throw_range("toExponential() argument must be between 0 and 100");
  char text[SILT_NUMBER_ROOM];
  return silt_from_latin1(arena, text,
                          (size_t)(silt_format_exponential(text, x, is_shortest ? -1 : (int)places) - text));
}

static Value silt_number_to_precision(Arena* arena, double x, int64_t digits) {
  if (isfinite(x) && (digits < 1 || digits > 100))
    silt_throw_range("toPrecision() argument must be between 1 and 100");
  char text[SILT_NUMBER_ROOM];
  return silt_from_latin1(arena, text, (size_t)(silt_format_precision(text, x, (int)digits) - text));
}

static Value silt_number_to_grouped(Arena* arena, double x, int64_t least, int64_t most) {
  if (least < 0 || least > 20) silt_throw_range("minimumFractionDigits value is out of range.");
  if (most < least || most > 20) silt_throw_range("maximumFractionDigits value is out of range.");
  char text[SILT_RADIX_ROOM];
  const char* const end = isfinite(x) ? silt_format_grouped(text, x, (int)least, (int)most)
                                      : stpcpy(text, x != x  ? "NaN"
                                                     : x < 0 ? "-∞"
                                                             : "∞");
  return silt_from_utf8(arena, text, (size_t)(end - text));
}
