// Runs a pattern's code by backtracking, with a stack of its own.

// A way to go on after a failure: at `step`, from each position from `at` down to `least`. Without a step,
// the register `least` gets `at` back.
typedef struct {
  const int32_t* step;
  int32_t at, least;
} SiltChoice;

static struct {
  SiltChoice* choices;
  size_t choice_room;
  int32_t* registers;  // -1 if unset
  int32_t register_room;
  size_t depth;  // of the choices when a lookaround ended
} silt_matcher;

SILT_COLD static void silt_more_choices(void) {
  silt_matcher.choice_room = 2 * silt_matcher.choice_room + 256;
  silt_matcher.choices =
      silt_allocated(realloc(silt_matcher.choices, silt_matcher.choice_room * sizeof(SiltChoice)));
}

static inline size_t silt_push_choice(size_t depth, const int32_t* step, int32_t at, int32_t least) {
  if (SILT_UNLIKELY(depth == silt_matcher.choice_room)) silt_more_choices();
  silt_matcher.choices[depth] = (SiltChoice){step, at, least};
  return depth + 1;
}

static inline size_t silt_set_register(size_t depth, int32_t index, int32_t value) {
  const int32_t old = silt_matcher.registers[index];
  silt_matcher.registers[index] = value;
  return old == value ? depth : silt_push_choice(depth, NULL, old, index);
}

// `step` is a CHAR or a SET.
static inline bool silt_step_takes(const int32_t* step, uint32_t code) {
  if (step[0] == SILT_RE_CHAR) return code == (uint32_t)step[1];
  return code < 256 ? silt_has_unit_bit(step + 2, code)
                    : silt_set_has(step + SILT_SET_HEAD, (size_t)step[1], code);
}

// Whether a step's guard shows that the way it tries first would fail at `at`.
static inline bool silt_is_barred(const int32_t* step, const SiltString* text, int32_t at) {
  const int32_t distance = step[0] >> SILT_KIND_BITS;
  if (distance == 0 || at == (int32_t)text->length) return false;
  const uint32_t unit = silt_unit(text, (size_t)at);
  return unit < 256 && !silt_has_unit_bit(step + distance, unit);
}

static inline bool silt_splits_pair(const SiltString* text, int32_t at) {
  return at > 0 && silt_is_trail(silt_peek(text, (size_t)at)) &&
         silt_is_lead(silt_unit(text, (size_t)at - 1));
}

static inline bool silt_is_line_end(uint32_t unit) {
  return unit == '\n' || unit == '\r' || (unit | 1) == 0x2029;
}

static inline bool silt_is_word_unit(const SiltPattern* pattern, uint32_t unit) {
  if (unit > 127 && pattern->is_unicode && pattern->ignores_case) unit = silt_fold_case(unit, true);
  return silt_digit_value(unit) < 36 || unit == '_';
}

// Takes a set up to `most` times, and returns where that ends.
static int32_t silt_pass_run(const int32_t* set, const SiltString* text, int32_t at, int32_t most,
                             bool has_pairs, int32_t* count) {
  const int32_t start = at, length = (int32_t)text->length;
  if (!text->wide) {
    const int32_t end = most < length - at ? at + most : length;
    while (at < end && silt_has_unit_bit(set + 2, ((const uint8_t*)text->units)[at])) at++;
    *count = at - start;
    return at;
  }
  for (*count = 0; *count < most && at < length; ++*count) {
    const uint32_t code = has_pairs ? silt_code_point(text, (size_t)at) : silt_unit(text, (size_t)at);
    if (!silt_step_takes(set, code)) break;
    at += 1 + (code > 0xffff);
  }
  return at;
}

// Where the text of a group ends when it is matched again at `at`, or -1.
SILT_COLD static int32_t silt_pass_reference(const SiltPattern* pattern, const int32_t* step,
                                             const SiltString* text, int32_t at) {
  const int32_t* const group = silt_matcher.registers + 2 * (size_t)step[1];
  const int32_t from = group[0], to = group[1];
  const int32_t size = from < 0 || to < 0 ? 0 : to - from, start = step[2] ? at - size : at;
  if (start < 0 || start + size > (int32_t)text->length) return -1;
  for (int32_t i = 0; i < size; i++) {
    const uint32_t a = silt_unit(text, (size_t)from + (size_t)i),
                   b = silt_unit(text, (size_t)start + (size_t)i);
    if (a != b && !(pattern->ignores_case &&
                    silt_fold_case(a, pattern->is_unicode) == silt_fold_case(b, pattern->is_unicode)))
      return -1;
  }
  return step[2] ? start : start + size;
}

// After a lookaround has matched, its choices go. Its captures stay if it `keeps` them, and can then be
// undone.
static size_t silt_leave_look(size_t depth, bool keeps) {
  const size_t base = depth;
  for (size_t i = base; keeps && i < silt_matcher.depth; i++) {
    if (!silt_matcher.choices[i].step) silt_matcher.choices[depth++] = silt_matcher.choices[i];
  }
  for (size_t i = silt_matcher.depth; !keeps && i-- > base;) {
    if (!silt_matcher.choices[i].step)
      silt_matcher.registers[silt_matcher.choices[i].least] = silt_matcher.choices[i].at;
  }
  return depth;
}

static int32_t silt_run_pattern(const SiltPattern* pattern, const int32_t* step, const SiltString* text,
                                int32_t at, size_t base);

SILT_INLINE int32_t silt_run_steps(const SiltPattern* pattern, const int32_t* step, const SiltString* subject,
                                   int32_t at, size_t base, bool is_wide) {
  const SiltString own = {.length = subject->length, .units = subject->units, .wide = is_wide}, *const text =
                                                                                                    &own;
  const int32_t length = (int32_t)text->length;
  const bool has_pairs = pattern->is_unicode && text->wide;
  for (size_t depth = base;;) {
    // A step that succeeds continues the loop, and one that fails leaves the switch.
    switch (silt_step_kind(step)) {
      case SILT_RE_MATCH: silt_matcher.depth = depth; return at;
      case SILT_RE_CHAR:
      case SILT_RE_SET: {
        if (at == length) break;
        const uint32_t code = has_pairs ? silt_code_point(text, (size_t)at) : silt_unit(text, (size_t)at);
        if (!silt_step_takes(step, code)) break;
        at += 1 + (code > 0xffff);
        step += step[0] == SILT_RE_CHAR ? 2 : SILT_SET_HEAD + step[1];
        continue;
      }
      case SILT_RE_BACK:
        if (at == 0) break;
        at -= 1 + (has_pairs && silt_splits_pair(text, at - 1));
        if (!silt_step_takes(step + 1,
                             has_pairs ? silt_code_point(text, (size_t)at) : silt_unit(text, (size_t)at)))
          break;
        step += 1 + silt_step_size(step + 1);
        continue;
      case SILT_RE_RUN:
      case SILT_RE_WHOLE_RUN: {
        const int32_t* const set = step + 3;
        int32_t count = 0;
        const int32_t least = step[1] > 0 ? silt_pass_run(set, text, at, step[1], has_pairs, &count) : at;
        if (count < step[1]) break;
        at = silt_pass_run(set, text, least, step[2] - step[1], has_pairs, &count);
        while (at > least && !has_pairs && silt_is_barred(step, text, at)) at--;
        const bool may_give_back = at > least && (is_wide || step[0] != SILT_RE_WHOLE_RUN);
        step = set + SILT_SET_HEAD + set[1];
        if (may_give_back) depth = silt_push_choice(depth, step, at - 1, least);
        continue;
      }
      case SILT_RE_JUMP: step += step[1]; continue;
      case SILT_RE_TRY_NEXT:
        if (silt_is_barred(step, text, at)) {
          step += step[1];
          continue;
        }
        depth = silt_push_choice(depth, step + step[1], at, at);
        step += 2;
        continue;
      case SILT_RE_TRY_JUMP:
        if (silt_is_barred(step, text, at)) {
          step += 2;
          continue;
        }
        depth = silt_push_choice(depth, step + 2, at, at);
        step += step[1];
        continue;
      case SILT_RE_SAVE:
        depth = silt_set_register(depth, step[1], at);
        step += 2;
        continue;
      case SILT_RE_CLEAR:
        for (int32_t index = step[1]; index < step[2]; index++) depth = silt_set_register(depth, index, -1);
        step += 3;
        continue;
      case SILT_RE_REPEAT: {
        const int32_t rounds = silt_matcher.registers[step[1]] + 1;
        const int32_t *const body = step + SILT_REPEAT_SIZE, *const exit = step + step[4];
        const bool may_leave = rounds >= step[2], may_enter = rounds < step[3], is_greedy = step[5];
        if (may_leave && may_enter) depth = silt_push_choice(depth, is_greedy ? exit : body, at, at);
        step = may_enter && (is_greedy || !may_leave) ? body : exit;
        continue;
      }
      case SILT_RE_AGAIN: {
        const int32_t rounds = silt_matcher.registers[step[1]] + 1;
        if (rounds >= step[2] && at == silt_matcher.registers[step[1] + 1]) break;
        depth = silt_set_register(depth, step[1], rounds);
        step += step[3];
        continue;
      }
      case SILT_RE_START:
        if (at > 0 && !(step[1] && silt_is_line_end(silt_unit(text, (size_t)at - 1)))) break;
        step += 2;
        continue;
      case SILT_RE_END:
        if (at < length && !(step[1] && silt_is_line_end(silt_unit(text, (size_t)at)))) break;
        step += 2;
        continue;
      case SILT_RE_BOUNDARY:
        if ((silt_is_word_unit(pattern, silt_peek(text, (size_t)at - 1)) !=
             silt_is_word_unit(pattern, silt_peek(text, (size_t)at))) != step[1])
          break;
        step += 2;
        continue;
      case SILT_RE_REFERENCE:
        at = silt_pass_reference(pattern, step, subject, at);
        if (at < 0) break;
        step += 3;
        continue;
      default: {
        const bool matches = silt_run_pattern(pattern, step + 3, subject, at, depth) >= 0;
        if (matches) depth = silt_leave_look(depth, step[1]);
        if (matches != step[1]) break;
        step += step[2];
        continue;
      }
    }
    for (step = NULL; !step;) {
      if (depth == base) return -1;
      SiltChoice* const choice = &silt_matcher.choices[depth - 1];
      step = choice->step;
      at = choice->at;
      if (!step) silt_matcher.registers[choice->least] = at;
      if (step && has_pairs && at > choice->least && silt_splits_pair(text, at)) at--;
      choice->at = at - 1;
      depth -= !step || at == choice->least;
    }
  }
}

SILT_OUTLINED static int32_t silt_run_on_wide(const SiltPattern* pattern, const int32_t* step,
                                              const SiltString* text, int32_t at, size_t base) {
  return silt_run_steps(pattern, step, text, at, base, true);
}

// Returns where the match ends, or -1. The choices below `base` are not its own.
__attribute__((noinline, flatten)) static int32_t silt_run_pattern(const SiltPattern* pattern,
                                                                   const int32_t* step,
                                                                   const SiltString* text, int32_t at,
                                                                   size_t base) {
  if (text->wide) return silt_run_on_wide(pattern, step, text, at, base);
  return silt_run_steps(pattern, step, text, at, base, false);
}

// The first position from `at` up to `last` where a match can start, or else the one after.
static inline int32_t silt_next_start(const SiltPattern* pattern, const SiltString* text, int32_t at,
                                      int32_t last) {
  if (pattern->may_be_empty) return at;
  const int32_t end = last < (int32_t)text->length ? last + 1 : last;
  if (text->wide) {
    for (const uint16_t* const units = text->units;
         at < end && units[at] < 256 && !silt_has_unit_bit(pattern->first_units, units[at]);)
      at++;
  } else {
    for (const uint8_t* const units = text->units;
         at < end && !silt_has_unit_bit(pattern->first_units, units[at]);)
      at++;
  }
  return at;
}

// Looks for a match from `from` on, which is in range, or with `is_sticky` only there. silt_capture then has
// it.
static bool silt_match(Value compiled, Value subject, int64_t from, bool is_sticky) {
  const SiltPattern* const pattern = silt_as_string(compiled)->units;
  const SiltString* const text = silt_as_string(subject);
  if (pattern->registers > silt_matcher.register_room) {
    silt_matcher.register_room = pattern->registers;
    silt_matcher.registers =
        silt_allocated(realloc(silt_matcher.registers, (size_t)pattern->registers * sizeof(int32_t)));
  }
  for (int32_t i = 0; i < pattern->registers; i++) silt_matcher.registers[i] = -1;
  const bool is_anchored = pattern->code[0] == SILT_RE_START && !pattern->code[1];
  const bool has_pairs = pattern->is_unicode && text->wide;
  const int32_t last = is_sticky || is_anchored ? (int32_t)from : (int32_t)text->length;
  for (int32_t at = (int32_t)from - (has_pairs && silt_splits_pair(text, (int32_t)from)); at <= last; at++) {
    at = silt_next_start(pattern, text, at, last);
    if (at > last) break;
    if (has_pairs && silt_splits_pair(text, at)) continue;
    const int32_t end = silt_run_pattern(pattern, pattern->code, text, at, 0);
    if (end < 0) continue;
    silt_matcher.registers[0] = at;
    silt_matcher.registers[1] = end;
    return true;
  }
  return false;
}

// A register of the last match: twice a group's number for its start, and one more for its end.
static inline int64_t silt_capture(int64_t index) { return silt_matcher.registers[index]; }
static inline int64_t silt_group_count(Value compiled) {
  return ((const SiltPattern*)silt_as_string(compiled)->units)->groups;
}
