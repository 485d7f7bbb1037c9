// The parts of a pattern that stand for one character: escapes and classes.

// At most `most` digits; -1, with nothing taken, if there are fewer than `least`.
SILT_RARE static int32_t silt_pattern_digits(SiltPatternReader* r, uint32_t radix, size_t least,
                                             size_t most) {
  int64_t number = 0;
  size_t count = 0;
  for (uint32_t digit;
       count < most && (digit = silt_digit_value(silt_peek(r->source, r->at + count))) < radix; count++)
    number = silt_clamp(number * radix + digit, SILT_UNBOUNDED);
  if (count < least) return -1;
  r->at += count;
  return (int32_t)number;
}

// After `\u`: Hex4 | Hex4 `\u` Hex4 | `{` Hex+ `}`. -1 if it is none of them.
SILT_RARE static int32_t silt_unicode_escape(SiltPatternReader* r) {
  if (r->is_unicode && silt_pattern_takes(r, "{")) {
    const int32_t code = silt_pattern_digits(r, 16, 1, SIZE_MAX);
    return code < SILT_CODE_POINTS && silt_pattern_takes(r, "}") ? code : -1;
  }
  const int32_t lead = silt_pattern_digits(r, 16, 4, 4);
  const size_t after = r->at;
  if (!r->is_unicode || !silt_is_lead((uint32_t)lead) || !silt_pattern_takes(r, "\\u")) return lead;
  const int32_t trail = silt_pattern_digits(r, 16, 4, 4);
  if (silt_is_trail((uint32_t)trail)) return 0x10000 + ((lead & 0x3ff) << 10 | (trail & 0x3ff));
  r->at = after;
  return lead;
}

// After a backslash. Without the flag u, what is no escape stands for itself.
SILT_RARE static int32_t silt_character_escape(SiltPatternReader* r, bool is_in_class) {
  static const char letters[] = "tnvfr";
  if (silt_pattern_ended(r)) silt_pattern_error(r, "\\ at end of pattern");
  if (!r->is_unicode && silt_pattern_peek(r) - '0' < 8)
    return silt_pattern_digits(r, 8, 1, silt_pattern_peek(r) < '4' ? 3 : 2);
  const int32_t mark = silt_pattern_next(r);
  const uint32_t next = silt_pattern_peek(r);
  if (silt_is_among((uint32_t)mark, letters)) return '\t' + (int32_t)(strchr(letters, mark) - letters);
  if (mark == 'b') return '\b';
  if (mark == '0' && next - '0' >= 10) return 0;
  if (mark == 'c') {
    const bool is_loose = is_in_class && !r->is_unicode && (next - '0' < 10 || next == '_');
    if ((next | 32) - 'a' < 26 || is_loose) return silt_pattern_next(r) % 32;
    if (r->is_unicode) silt_pattern_error(r, "Invalid unicode escape");
    r->at--;
    return '\\';
  }
  const int32_t code = mark == 'x'   ? silt_pattern_digits(r, 16, 2, 2)
                       : mark == 'u' ? silt_unicode_escape(r)
                                     : -1;
  if (code >= 0) return code;
  const char* const in_class = r->has_set_notation ? "-&!#%,:;<=>@`~" : "-";
  const bool is_syntax = silt_is_among((uint32_t)mark, "^$\\.*+?()[]{}|/") ||
                         (is_in_class && silt_is_among((uint32_t)mark, in_class));
  if (r->is_unicode ? !is_syntax : mark == 'k' && r->has_names)
    silt_pattern_error(r, mark == 'u' ? "Invalid Unicode escape" : "Invalid escape");
  return mark;
}

SILT_RARE static SiltWordList silt_with_pattern_cases(const SiltPatternReader* r, SiltWordList set) {
  return r->ignores_case ? silt_with_all_cases(r->arena, set, r->is_unicode) : set;
}

// After `\p`: `{` (Name `=`)? Value `}`
SILT_RARE static SiltWordList silt_property_escape(SiltPatternReader* r) {
  char name[64] = "";
  const bool is_open = silt_pattern_takes(r, "{");
  const char* const prefix =
      silt_pattern_takes(r, "Script=") || silt_pattern_takes(r, "sc=")               ? "sc="
      : silt_pattern_takes(r, "Script_Extensions=") || silt_pattern_takes(r, "scx=") ? "scx="
      : silt_pattern_takes(r, "General_Category=") || silt_pattern_takes(r, "gc=")   ? "gc="
                                                                                     : "";
  char* end = stpcpy(name, prefix);
  while (end < name + sizeof name - 1 &&
         (silt_digit_value(silt_pattern_peek(r)) < 36 || silt_pattern_peek(r) == '_'))
    *end++ = (char)silt_pattern_next(r);
  SiltWordList set = {0};
  if (!is_open || !silt_pattern_takes(r, "}") || !r->find_property || !r->find_property(r->arena, name, &set))
    silt_pattern_error(r, "Invalid property name");
  return set;
}

// After a backslash: one of `dDsSwW`, or a property. False for other escapes.
SILT_RARE static bool silt_class_escape(SiltPatternReader* r, SiltWordList* set) {
  static int32_t digits[] = {'0', '9' + 1};
  static int32_t word[] = {'0', '9' + 1, 'A', 'Z' + 1, '_', '_' + 1, 'a', 'z' + 1};
  static int32_t spaces[] = {0x9,    0xe,    0x20,   0x21,   0xa0,   0xa1,   0x1680, 0x1681, 0x2000, 0x200b,
                             0x2028, 0x202a, 0x202f, 0x2030, 0x205f, 0x2060, 0x3000, 0x3001, 0xfeff, 0xff00};
  const uint32_t mark = silt_pattern_peek(r);
  if (!silt_is_among(mark, r->is_unicode ? "dDsSwWpP" : "dDsSwW")) return false;
  r->at++;
  switch (mark | 32) {
    case 'd': *set = (SiltWordList){digits, SILT_COUNT(digits)}; break;
    case 's': *set = (SiltWordList){spaces, SILT_COUNT(spaces)}; break;
    case 'w': *set = silt_with_pattern_cases(r, (SiltWordList){word, SILT_COUNT(word)}); break;
    default: *set = silt_property_escape(r);
  }
  if (r->has_set_notation) *set = silt_with_pattern_cases(r, *set);
  if (mark < 'a') *set = silt_complement(r->arena, *set);
  return true;
}

static SiltWordList silt_read_class(SiltPatternReader* r);

// A character, which it returns too; or else -1 for an escape of many or a nested class.
SILT_RARE static int32_t silt_class_atom(SiltPatternReader* r, SiltWordList* set) {
  if (silt_pattern_ended(r)) silt_pattern_error(r, "Unterminated character class");
  if (r->has_set_notation) {
    if (silt_pattern_takes(r, "\\q{"))
      silt_fail("SyntaxError: Strings in a character class are not supported");
    if (silt_pattern_takes(r, "[")) {
      *set = silt_read_class(r);
      return -1;
    }
    const uint32_t mark = silt_pattern_peek(r);
    const bool is_doubled =
        silt_is_among(mark, "&!#$%*+,.:;<=>?@^`~") && silt_peek(r->source, r->at + 1) == mark;
    if (is_doubled || silt_is_among(mark, "(){}/-|]"))
      silt_pattern_error(r, "Invalid character in character class");
  }
  const bool is_escape = silt_pattern_takes(r, "\\");
  if (is_escape && silt_class_escape(r, set)) return -1;
  const int32_t code = is_escape ? silt_character_escape(r, true) : silt_pattern_next(r);
  *set = silt_with_range(r->arena, (SiltWordList){0}, code, code);
  return code;
}

// Atom | Atom `-` Atom
SILT_RARE static SiltWordList silt_class_range(SiltPatternReader* r) {
  SiltWordList set, other;
  const int32_t first = silt_class_atom(r, &set);
  const uint32_t after_dash = silt_peek(r->source, r->at + 1);
  if (after_dash == ']' || (r->has_set_notation && after_dash == '-') || !silt_pattern_takes(r, "-"))
    return set;
  const int32_t last = silt_class_atom(r, &other);
  if (first >= 0 && last >= 0) {
    if (first > last) silt_pattern_error(r, "Range out of order in character class");
    return silt_with_range(r->arena, set, first, last);
  }
  if (r->is_unicode) silt_pattern_error(r, "Invalid character class");
  return silt_with_range(r->arena, silt_combine_sets(r->arena, set, other, SILT_UNION), '-', '-');
}

// After `[`: `^`? Range* `]`, or with the flag v also ranges between which `&&` or `--` stands throughout.
SILT_RARE static SiltWordList silt_read_class(SiltPatternReader* r) {
  silt_check_stack();
  const bool is_negated = silt_pattern_takes(r, "^");
  SiltWordList set = {0};
  SiltSetOperation before = SILT_UNION;
  for (size_t count = 0; !silt_pattern_takes(r, "]"); count++) {
    SiltSetOperation operation = SILT_UNION;
    if (r->has_set_notation && count > 0)
      operation = silt_pattern_takes(r, "&&")   ? SILT_INTERSECTION
                  : silt_pattern_takes(r, "--") ? SILT_DIFFERENCE
                                                : SILT_UNION;
    if (count > 1 && operation != before) silt_pattern_error(r, "Invalid set operation in character class");
    before = operation;
    const SiltWordList part = silt_class_range(r);
    set = silt_combine_sets(r->arena, set, r->has_set_notation ? silt_with_pattern_cases(r, part) : part,
                            operation);
  }
  set = silt_with_pattern_cases(r, set);
  return is_negated ? silt_complement(r->arena, set) : set;
}
