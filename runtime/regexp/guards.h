// Finds the units with which a part of a pattern can go on, so that the matcher need not try the others.

typedef struct {
  const int32_t* code;
  int32_t* visits;  // for each step, the search that last got there
  int32_t* pending;
  int32_t search, count;
} SiltStepSearch;

static inline void silt_reach_step(SiltStepSearch* s, int32_t at) {
  if (s->visits[at] != s->search) s->pending[s->count++] = at;
  s->visits[at] = s->search;
}

// Adds to `units` those of the first 256 that the code from `start` on can take first. False if it may match
// before any unit, other than at the end of the text, or if finding out takes more than `budget` steps.
SILT_COLD static bool silt_find_first_units(SiltStepSearch* s, int32_t start, size_t budget,
                                            uint32_t* units) {
  s->search++, s->count = 0;
  for (silt_reach_step(s, start); s->count > 0; budget--) {
    const int32_t at = s->pending[--s->count], *const step = s->code + at;
    const int32_t next = at + (int32_t)silt_step_size(step);
    switch (budget > 0 ? silt_step_kind(step) : SILT_RE_MATCH) {
      case SILT_RE_MATCH:
      case SILT_RE_BACK:
      case SILT_RE_REFERENCE: return false;
      case SILT_RE_CHAR:
        if (step[1] < 256) units[step[1] / 32] |= 1u << step[1] % 32;
        continue;
      case SILT_RE_SET:
        for (int i = 0; i < SILT_UNIT_WORDS; i++) units[i] |= (uint32_t)step[2 + i];
        continue;
      case SILT_RE_END:
        if (!step[1]) continue;
        break;
      case SILT_RE_JUMP: silt_reach_step(s, at + step[1]); continue;
      case SILT_RE_AGAIN: silt_reach_step(s, at + step[3]); continue;
      case SILT_RE_LOOK: silt_reach_step(s, at + step[2]); continue;
      case SILT_RE_TRY_NEXT:
      case SILT_RE_TRY_JUMP: silt_reach_step(s, at + step[1]); break;
      case SILT_RE_REPEAT: silt_reach_step(s, at + step[4]); break;
      case SILT_RE_RUN:
      case SILT_RE_WHOLE_RUN:
        if (step[1] == 0) silt_reach_step(s, next + (int32_t)silt_step_size(s->code + next));
        break;
    }
    silt_reach_step(s, next);
  }
  return true;
}

// Where the step goes on first, if it leaves a choice; otherwise -1.
static inline int32_t silt_preferred_step(const int32_t* code, int32_t at) {
  const int32_t next = at + (int32_t)silt_step_size(code + at);
  if (code[at] == SILT_RE_RUN) return next + (int32_t)silt_step_size(code + next);
  return code[at] == SILT_RE_TRY_NEXT ? next : code[at] == SILT_RE_TRY_JUMP ? at + code[at + 1] : -1;
}

// Appends the guards to the finished code, and gives the pattern its first units.
SILT_COLD static void silt_add_guards(SiltPatternReader* r, SiltPattern* pattern) {
  enum { BUDGET = 48, LONGEST = 1 << 22 };
  const size_t length = r->code.length;
  SiltStepSearch search = {r->code.words, silt_alloc_zeroed(r->arena, length * sizeof(int32_t)),
                           silt_alloc(r->arena, length * sizeof(int32_t))};
  pattern->may_be_empty = !silt_find_first_units(&search, 0, length, pattern->first_units);
  for (size_t at = 0; at < length && r->code.length < LONGEST; at += silt_step_size(r->code.words + at)) {
    int32_t* const step = r->code.words + at;
    const int32_t preferred = silt_preferred_step(search.code = r->code.words, (int32_t)at);
    uint32_t units[SILT_UNIT_WORDS] = {0};
    if (preferred < 0 || !silt_find_first_units(&search, preferred, BUDGET, units)) continue;
    uint32_t shared = 0;
    for (int i = 0; step[0] == SILT_RE_RUN && i < SILT_UNIT_WORDS; i++)
      shared |= units[i] & (uint32_t)step[5 + i];
    if (step[0] == SILT_RE_RUN && !shared) {
      step[0] = SILT_RE_WHOLE_RUN;
    } else {
      step[0] |= (int32_t)(r->code.length - at) << SILT_KIND_BITS;
      silt_put_step(r, r->code.length, (const int32_t*)units, SILT_UNIT_WORDS);
    }
  }
}
