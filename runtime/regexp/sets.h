// Sets of characters. A set is an array of rising numbers: where membership starts, ends, starts again and so
// on.

enum { SILT_CODE_POINTS = 0x110000 };

typedef struct {
  int32_t* words;
  size_t length, capacity;
} SiltWordList;

// Makes a gap of `count` words at `at`, and returns it.
SILT_OUTLINED static int32_t* silt_insert_words(Arena* arena, SiltWordList* list, size_t at, size_t count) {
  if (list->length + count > list->capacity) {
    const size_t capacity = 2 * (list->length + count);
    list->words =
        silt_regrow(arena, list->words, list->capacity * sizeof(int32_t), capacity * sizeof(int32_t));
    list->capacity = capacity;
  }
  memmove(list->words + at + count, list->words + at, (list->length - at) * sizeof(int32_t));
  list->length += count;
  return list->words + at;
}

static inline void silt_add_word(Arena* arena, SiltWordList* list, int32_t word) {
  *silt_insert_words(arena, list, list->length, 1) = word;
}

static inline bool silt_set_has(const int32_t* bounds, size_t count, uint32_t code) {
  size_t passed = 0;
  while (passed < count) {
    const size_t middle = (passed + count) / 2;
    if ((uint32_t)bounds[middle] <= code) {
      passed = middle + 1;
    } else {
      count = middle;
    }
  }
  return passed % 2;
}

// Bit `2 * in_a + in_b` says whether such a character is in the result.
typedef enum { SILT_UNION = 0xe, SILT_INTERSECTION = 0x8, SILT_DIFFERENCE = 0x4 } SiltSetOperation;

SILT_RARE static SiltWordList silt_combine_sets(Arena* arena, SiltWordList a, SiltWordList b,
                                                SiltSetOperation operation) {
  SiltWordList result = {0};
  for (size_t i = 0, k = 0; i < a.length || k < b.length;) {
    const int32_t bound =
        k == b.length || (i < a.length && a.words[i] < b.words[k]) ? a.words[i] : b.words[k];
    i += i < a.length && a.words[i] == bound;
    k += k < b.length && b.words[k] == bound;
    if ((operation >> (2 * (i % 2) + k % 2) & 1) != result.length % 2) silt_add_word(arena, &result, bound);
  }
  return result;
}

SILT_RARE static SiltWordList silt_with_range(Arena* arena, SiltWordList set, int32_t first, int32_t last) {
  return silt_combine_sets(arena, set, (SiltWordList){(int32_t[]){first, last + 1}, 2}, SILT_UNION);
}

SILT_RARE static SiltWordList silt_complement(Arena* arena, SiltWordList set) {
  return silt_combine_sets(arena, (SiltWordList){(int32_t[]){0, SILT_CODE_POINTS}, 2}, set, SILT_DIFFERENCE);
}

// The character that stands for all that equal `code` when case is ignored.
SILT_RARE static uint32_t silt_fold_case(uint32_t code, bool is_unicode) {
  enum { DOTTED_I = 0x130, DOTLESS_I = 0x131 };
  if (code < 128) return silt_ascii_case(code, !is_unicode);
  if (code == DOTTED_I || code == DOTLESS_I) return code;
  const uint32_t upper = silt_simple_case(code, true);
  return is_unicode ? silt_simple_case(upper, false) : upper < 128 ? code : upper;
}

// Adds to a set the other cases of its characters among some runs, in the form of silt_upper_runs.
SILT_RARE static SiltWordList silt_with_cases_of(Arena* arena, SiltWordList set, const int32_t* runs,
                                                 size_t count, bool is_unicode) {
  for (const int32_t* run = runs; run < runs + count; run += 4) {
    for (int32_t code = run[0]; code <= run[1]; code += run[2]) {
      const int32_t other = code + run[3];
      const bool has_code = silt_set_has(set.words, set.length, (uint32_t)code);
      if (has_code == silt_set_has(set.words, set.length, (uint32_t)other)) continue;
      if (silt_fold_case((uint32_t)code, is_unicode) != silt_fold_case((uint32_t)other, is_unicode)) continue;
      set = silt_with_range(arena, set, has_code ? other : code, has_code ? other : code);
    }
  }
  return set;
}

// Some letters have three or four forms, which take a second round.
SILT_RARE static SiltWordList silt_with_all_cases(Arena* arena, SiltWordList set, bool is_unicode) {
  static const int32_t ascii[] = {'a', 'z', 1, 'A' - 'a'};
  const bool is_simple = !is_unicode && (set.length == 0 || set.words[set.length - 1] <= 128);
  for (int round = 0; round < (is_simple ? 1 : 2); round++) {
    set = silt_with_cases_of(arena, set, ascii, SILT_COUNT(ascii), is_unicode);
    if (!is_simple)
      set = silt_with_cases_of(arena, set, silt_upper_runs, SILT_COUNT(silt_upper_runs), is_unicode);
    if (is_unicode)
      set = silt_with_cases_of(arena, set, silt_lower_runs, SILT_COUNT(silt_lower_runs), is_unicode);
  }
  return set;
}

// `name` is as in `\p{name}`, with the long forms of "gc=", "sc=" and "scx=" shortened. False if it is
// unknown.
SILT_RARE static bool silt_property_set(Arena* arena, const char* name, SiltWordList* set) {
  enum { DIGIT_BITS = 5, MORE = 1 << DIGIT_BITS, ZERO = '0' };
  char wanted[80];
  snprintf(wanted, sizeof wanted, ",%s,", name);
  for (size_t i = 0; i < SILT_COUNT(silt_properties); i++) {
    if (!strstr(silt_properties[i].names, wanted)) continue;
    int32_t bound = 0;
    for (const char* digit = silt_properties[i].steps; *digit; silt_add_word(arena, set, bound)) {
      int32_t step = 0;
      do step = step << DIGIT_BITS | (*digit - ZERO) % MORE;
      while (*digit++ - ZERO >= MORE);
      bound += step;
    }
    return true;
  }
  return false;
}
