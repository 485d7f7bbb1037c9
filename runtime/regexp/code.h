// The code that a pattern compiles to: 32-bit words, kept as the units of a string. Jumps count from the
// start of their instruction. One that leaves a choice may have a guard: a bit for each of the first 256
// units, set if the way that it tries first can take that unit. The guard lies after the code, at the
// distance that the instruction's first word has above its kind.

enum {
  SILT_RE_MATCH,
  SILT_RE_CHAR,       // code
  SILT_RE_SET,        // count, a bit for each of the first 256 characters, `count` bounds
  SILT_RE_RUN,        // least, most; the SET that follows is taken as often as it can be
  SILT_RE_BACK,       // the CHAR or SET that follows is matched before the position
  SILT_RE_JUMP,       // distance
  SILT_RE_TRY_NEXT,   // distance: go on, and jump if that fails
  SILT_RE_TRY_JUMP,   // distance: jump, and go on if that fails
  SILT_RE_SAVE,       // register: gets the position
  SILT_RE_CLEAR,      // first register, end
  SILT_RE_REPEAT,     // counter, least, most, distance to the exit, whether it is greedy
  SILT_RE_AGAIN,      // counter, least, distance; the register after the counter has the round's start
  SILT_RE_START,      // whether a line's will do
  SILT_RE_END,        // the same
  SILT_RE_BOUNDARY,   // whether there must be one
  SILT_RE_REFERENCE,  // group, whether it is matched backwards
  SILT_RE_LOOK,       // whether it must match, distance past its MATCH
  SILT_RE_WHOLE_RUN,  // a RUN that need not give back any of the first 256 units, since nothing could take it
};

enum { SILT_KIND_BITS = 8, SILT_UNIT_WORDS = 8 };
enum { SILT_SET_HEAD = 2 + SILT_UNIT_WORDS, SILT_REPEAT_SIZE = 6, SILT_UNBOUNDED = INT32_MAX };

// The first two registers hold the ends of the match, the next those of each group, and the rest serve loops.
typedef struct {
  int32_t wide_mark;  // a string is wide only if some unit is
  int32_t groups, registers;
  bool is_unicode, ignores_case;
  bool may_be_empty;
  uint32_t first_units[SILT_UNIT_WORDS];  // that a match can start with, of the first 256
  int32_t code[];
} SiltPattern;

static inline bool silt_has_unit_bit(const void* bits, uint32_t unit) {
  return ((const uint32_t*)bits)[unit / 32] >> unit % 32 & 1;
}

static inline uint8_t silt_step_kind(const int32_t* step) { return (uint8_t)step[0]; }

static inline size_t silt_step_size(const int32_t* step) {
  static const uint8_t sizes[] = {1, 2, SILT_SET_HEAD, 3, 1, 2, 2, 2, 2, 3, SILT_REPEAT_SIZE, 4, 2, 2, 2, 3,
                                  3, 3};
  return sizes[silt_step_kind(step)] + (step[0] == SILT_RE_SET ? (size_t)step[1] : 0);
}

// Reads a pattern and writes its code.
typedef struct {
  Arena* arena;
  const SiltString* source;
  Value flags;
  size_t at;
  SiltWordList code;
  const SiltArray* names;  // of all groups, empty for those without one
  bool has_names;
  int32_t groups, registers;
  bool is_unicode, has_set_notation, ignores_case, is_multiline, dot_takes_all;
  bool is_backward;
  bool (*find_property)(Arena*, const char*, SiltWordList*);
} SiltPatternReader;

SILT_RARE static _Noreturn void silt_pattern_error(const SiltPatternReader* r, const char* reason) {
  SiltBuilder b = {&silt_global};
  silt_put(&b, "Invalid regular expression: /");
  silt_put_primitive(&b, (Value)r->source);
  silt_put(&b, "/");
  silt_put_primitive(&b, r->flags);
  silt_put(&b, ": ");
  silt_put(&b, reason);
  silt_throw(silt_make_error(SILT_SYNTAX_ERROR, silt_finish(&b, &silt_global)));
}

static inline bool silt_pattern_ended(const SiltPatternReader* r) { return r->at >= r->source->length; }
static inline uint32_t silt_pattern_peek(const SiltPatternReader* r) { return silt_peek(r->source, r->at); }

SILT_RARE static bool silt_pattern_takes(SiltPatternReader* r, const char* marks) {
  size_t count = 0;
  for (; marks[count]; count++) {
    if (silt_peek(r->source, r->at + count) != (uint8_t)marks[count]) return false;
  }
  r->at += count;
  return true;
}

SILT_RARE static int32_t silt_pattern_next(SiltPatternReader* r) {
  const uint32_t code = r->is_unicode ? silt_code_point(r->source, r->at) : silt_unit(r->source, r->at);
  r->at += 1 + (code > 0xffff);
  return (int32_t)code;
}

static inline bool silt_is_among(uint32_t code, const char* marks) {
  return code - 1 < 127 && strchr(marks, (int)code);
}

// Puts an instruction at `at`.
SILT_RARE static void silt_put_step(SiltPatternReader* r, size_t at, const int32_t* words, size_t count) {
  memcpy(silt_insert_words(r->arena, &r->code, at, count), words, count * sizeof *words);
}

#define SILT_STEP_AT(r, at, ...) \
  silt_put_step(r, at, (int32_t[]){__VA_ARGS__}, sizeof((int32_t[]){__VA_ARGS__}) / sizeof(int32_t))
#define SILT_STEP(r, ...) SILT_STEP_AT(r, (r)->code.length, __VA_ARGS__)

SILT_RARE static void silt_put_set_step(SiltPatternReader* r, SiltWordList set) {
  int32_t head[SILT_SET_HEAD] = {SILT_RE_SET, (int32_t)set.length};
  for (size_t i = 0; i < set.length; i += 2) {
    for (int32_t code = set.words[i]; code < set.words[i + 1] && code < 256; code++)
      ((uint32_t*)head)[2 + code / 32] |= 1u << code % 32;
  }
  silt_put_step(r, r->code.length, head, SILT_SET_HEAD);
  if (set.length > 0) silt_put_step(r, r->code.length, set.words, set.length);
}
