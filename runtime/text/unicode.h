// Case, order and width beyond ASCII.

typedef struct {
  const int32_t* runs;
  size_t run_numbers;
  const uint16_t* expansions;
  size_t expansion_numbers;
} SiltCase;

static const SiltCase silt_upper = {silt_upper_runs, SILT_COUNT(silt_upper_runs), silt_upper_expansions,
                                    SILT_COUNT(silt_upper_expansions)};
static const SiltCase silt_lower = {silt_lower_runs, SILT_COUNT(silt_lower_runs), silt_lower_expansions,
                                    SILT_COUNT(silt_lower_expansions)};

static inline uint32_t silt_ascii_case(uint32_t unit, bool to_upper) {
  return unit - (to_upper ? 'a' : 'A') < 26 ? unit ^ 32 : unit;
}

SILT_COLD static uint32_t silt_simple_case(uint32_t code, bool to_upper) {
  const SiltCase* const table = to_upper ? &silt_upper : &silt_lower;
  const int32_t c = (int32_t)code;
  for (const int32_t* run = table->runs; run < table->runs + table->run_numbers && c >= run[0]; run += 4) {
    if (c <= run[1] && (c - run[0]) % run[2] == 0) return (uint32_t)(c + run[3]);
  }
  return silt_ascii_case(code, to_upper);
}

SILT_COLD static bool silt_is_within(uint32_t code, const int32_t* boundaries, size_t count) {
  size_t passed = 0;
  while (passed < count && (uint32_t)boundaries[passed] <= code) passed++;
  return passed % 2;
}

static inline bool silt_is_mark(uint32_t code) {
  return silt_is_within(code, silt_combining_marks, SILT_COUNT(silt_combining_marks));
}

// Whether the nearest letter or other character, from `at` in the direction `step`, has case.
SILT_RARE static bool silt_meets_cased_letter(const SiltString* s, size_t at, int step) {
  for (at += (size_t)step; at < s->length; at += (size_t)step) {
    const uint32_t unit = silt_unit(s, at);
    if (unit == '\'' || unit == '.' || unit == ':' || unit == 0x2019 || silt_is_mark(unit)) continue;
    return silt_simple_case(unit, true) != silt_simple_case(unit, false);
  }
  return false;
}

SILT_COLD static Value silt_change_unicode_case(Arena* arena, const SiltString* s, bool to_upper) {
  const SiltCase* const table = to_upper ? &silt_upper : &silt_lower;
  const uint16_t* const end = table->expansions + table->expansion_numbers;
  SiltBuilder b = {arena};
  for (size_t i = 0; i < s->length; i++) {
    const uint32_t code = silt_code_point(s, i);
    i += code > 0xffff;
    const uint16_t* expansion = table->expansions;
    while (expansion < end && expansion[0] < code) expansion += 4;
    if (expansion < end && expansion[0] == code) {
      for (int k = 1; k < 4 && expansion[k]; k++) silt_put_unit(&b, expansion[k]);
    } else if (code == 0x3a3 && !to_upper && silt_meets_cased_letter(s, i, -1) &&
               !silt_meets_cased_letter(s, i, 1)) {
      silt_put_unit(&b, 0x3c2);  // the sigma that ends a word
    } else {
      silt_put_code_point(&b, silt_simple_case(code, to_upper));
    }
  }
  return silt_finish(&b, arena);
}

static Value silt_change_case(Arena* arena, Value text, bool to_upper) {
  const SiltString* const s = silt_as_string(text);
  const uint8_t* const units = s->units;
  const size_t length = s->length;
  uint8_t seen = s->wide ? 0x80 : 0;
  for (size_t i = 0; i < length; i++) seen |= units[i];
  if (seen & 0x80) return silt_change_unicode_case(arena, s, to_upper);
  if (length <= 1) return length ? SILT_CHAR(silt_ascii_case(units[0], to_upper)) : SILT_EMPTY;
  SiltString* const result = silt_new_string(arena, length, false);
  uint8_t* const out = result->units;
  for (size_t i = 0; i < length; i++) out[i] = (uint8_t)silt_ascii_case(units[i], to_upper);
  return (Value)result;
}

// Other letters follow those of the table in the order of their code points; other signs precede digits.
static uint64_t silt_collation_key(uint32_t code) {
  if (code < SILT_COUNT(silt_collation_keys))
    return (uint64_t)silt_collation_keys[code] >> 16 << 40 | (silt_collation_keys[code] & 0xffff);
  const bool is_sign = (code >= 0x2000 && code < 0x2c00) || (code >= 0x1f000 && code < 0x20000);
  return (is_sign ? (uint64_t)(silt_collation_keys['$'] >> 16) : 0xffff) << 40 | (uint64_t)code << 16;
}

typedef struct {
  const SiltString* text;
  size_t at;
  uint32_t pending;  // the second letter of a ligature
} SiltCollationCursor;

// The next weight that is not zero at a level (letters, accents, case), or zero at the end.
static uint64_t silt_next_weight(SiltCollationCursor* cursor, int level) {
  while (cursor->pending || cursor->at < cursor->text->length) {
    uint32_t code = cursor->pending ? cursor->pending : silt_code_point(cursor->text, cursor->at++);
    cursor->at += code > 0xffff;
    const char* const pair = code == 0xdf    ? "ss"
                             : code == 0xe6  ? "ae"
                             : code == 0xc6  ? "AE"
                             : code == 0x153 ? "oe"
                             : code == 0x152 ? "OE"
                                             : NULL;
    cursor->pending = pair ? (uint32_t)pair[1] : 0;
    const uint64_t key = pair ? silt_collation_key((uint32_t)pair[0]) | 0xff00 : silt_collation_key(code);
    const uint64_t weight = level == 0 ? key >> 16
                            : key == 0 ? 0
                                       : 1 + (uint8_t)(level == 1 ? key >> 8 : key);
    if (weight) return weight;
  }
  return 0;
}

// Passes a run of digits, and returns where it starts without its leading zeros.
static size_t silt_pass_number(SiltCollationCursor* cursor) {
  while (silt_unit(cursor->text, cursor->at) == '0' && silt_peek(cursor->text, cursor->at + 1) - '0' < 10)
    cursor->at++;
  const size_t start = cursor->at;
  while (silt_peek(cursor->text, cursor->at) - '0' < 10) cursor->at++;
  return start;
}

static int silt_compare_digit_runs(SiltCollationCursor* a, SiltCollationCursor* b) {
  size_t i = silt_pass_number(a), j = silt_pass_number(b);
  if (a->at - i != b->at - j) return a->at - i < b->at - j ? -1 : 1;
  for (; i < a->at; i++, j++) {
    if (silt_unit(a->text, i) != silt_unit(b->text, j))
      return silt_unit(a->text, i) < silt_unit(b->text, j) ? -1 : 1;
  }
  return 0;
}

// localeCompare for English. Bit n of `levels` says whether level n counts.
static int64_t silt_collate(Value left, Value right, int64_t levels, bool is_numeric) {
  for (int level = 0; level < 3; level++) {
    SiltCollationCursor a = {silt_as_string(left)}, b = {silt_as_string(right)};
    for (uint64_t x = levels >> level & 1; x != 0;) {
      if (is_numeric && silt_peek(a.text, a.at) - '0' < 10 && silt_peek(b.text, b.at) - '0' < 10) {
        const int order = silt_compare_digit_runs(&a, &b);
        if (order != 0) return order;
      }
      x = silt_next_weight(&a, level);
      const uint64_t y = silt_next_weight(&b, level);
      if (x != y) return x < y ? -1 : 1;
    }
  }
  return 0;
}

// The columns that a terminal gives the text.
SILT_RARE static int64_t silt_text_width(Value text) {
  static const int32_t east_asian[] = {0x1100, 0x1160, 0x2e80, 0x303f, 0x3041,  0x4dc0, 0x4e00,
                                       0xa4c7, 0xac00, 0xd7a4, 0xf900, 0xfb00,  0xfe30, 0xfe6c,
                                       0xff01, 0xff61, 0xffe0, 0xffe7, 0x20000, 0x3fffe};
  int64_t width = 0;
  for (size_t i = 0; i < silt_as_string(text)->length; i++) {
    const uint32_t code = silt_code_point(silt_as_string(text), i);
    i += code > 0xffff;
    if (code < 0x300) {
      width += code >= 32 && (code < 127 || code >= 160);
    } else if (!silt_is_mark(code)) {
      width += 1 + (silt_is_within(code, east_asian, SILT_COUNT(east_asian)) ||
                    silt_is_within(code, silt_emoji, SILT_COUNT(silt_emoji)));
    }
  }
  return width;
}
