// Strings hold Latin-1 bytes, or UTF-16 units if and only if one of them is above 255. There is one string of
// each value up to length one, so those compare by pointer.

enum {
  SILT_STATIC,
  SILT_FLAT,       // the units follow the header
  SILT_LONG,       // a SiltLongString
  SILT_GROWING,    // the units are in a SiltStringBuffer
  SILT_TWO_ENDED,  // a SiltTwoEndedString
};

typedef struct {
  uint32_t layout, length;
  void* units;
  uint32_t hash;  // zero until it is needed
  bool wide;
  uint8_t storage;
  uint16_t place;  // where a table last had it as a name
} SiltString;

// It knows the arena of its units, so that long slices can share them where that is safe.
typedef struct {
  SiltString string;
  Arena* home;
} SiltLongString;

// Strings of different lengths share the start of one buffer. Only the longest may add to it, so none of
// them ever changes.
typedef struct {
  Arena* home;
  uint32_t used;
  uint32_t capacity : 31, is_shared : 1;
} SiltStringBuffer;

static inline SiltStringBuffer* silt_buffer_of(const SiltString* s) {
  return (SiltStringBuffer*)s->units - 1;
}

enum { SILT_LONG_STRING = 64, SILT_MAX_STRING = (1 << 29) - 24 };

#define SILT_LITERAL(id, length, bytes) \
  static SiltString silt_string_##id = {SILT_L_STRING, length, (void*)bytes}
#define SILT_WIDE_LITERAL(id, length, ...) \
  static SiltString silt_string_##id = {SILT_L_STRING, length, (uint16_t[]){__VA_ARGS__}, 0, true}
#define SILT_STR(id) ((Value)&silt_string_##id)

static SiltString silt_empty_string = {SILT_L_STRING, 0, (void*)""};
#define SILT_EMPTY ((Value)&silt_empty_string)

// Each holds its own unit. Those up to 255 are filled at the start, the others on first use.
typedef struct {
  SiltString string;
  uint64_t unit;
} SiltCharacter;

static SiltCharacter silt_characters[1 << 16];
#define SILT_CHAR(unit) ((Value)&silt_characters[unit])

SILT_COLD static void silt_make_character(uint32_t unit) {
  SiltCharacter* const character = &silt_characters[unit];
  *character = (SiltCharacter){{SILT_L_STRING, 1, &character->unit, 0, unit > 255}, unit > 255 ? 0 : unit};
  if (unit > 255) *(uint16_t*)&character->unit = (uint16_t)unit;
}

static inline Value silt_char(int64_t code) {
  const uint16_t unit = (uint16_t)code;
  if (SILT_UNLIKELY(unit > 255) && !silt_characters[unit].string.layout) silt_make_character(unit);
  return SILT_CHAR(unit);
}

SILT_INLINE SiltString* silt_as_string(Value v) { return (SiltString*)v; }
SILT_INLINE int64_t silt_string_length(Value s) { return silt_as_string(s)->length; }

static inline uint32_t silt_unit(const SiltString* s, size_t i) {
  return SILT_UNLIKELY(s->wide) ? ((const uint16_t*)s->units)[i] : ((const uint8_t*)s->units)[i];
}

// `i` if it is in range, or else -1.
static inline int64_t silt_string_position(Value s, int64_t i) {
  return (uint64_t)i < silt_as_string(s)->length ? i : -1;
}

// `i` is in range.
static inline int64_t silt_unit_at(Value s, int64_t i) { return silt_unit(silt_as_string(s), (size_t)i); }

static inline Value silt_char_at(Value s, int64_t i) {
  const SiltString* const string = silt_as_string(s);
  return SILT_UNLIKELY(string->wide) ? silt_char(((uint16_t*)string->units)[i])
                                     : SILT_CHAR(((uint8_t*)string->units)[i]);
}

static inline Value silt_string_index(Value s, int64_t i) {
  return (uint64_t)i < silt_as_string(s)->length ? silt_char_at(s, i) : SILT_UNDEFINED;
}

static inline bool silt_is_lead(uint32_t unit) { return unit >> 10 == 0xd800 >> 10; }
static inline bool silt_is_trail(uint32_t unit) { return unit >> 10 == 0xdc00 >> 10; }

// A surrogate without its partner stands for itself.
static inline uint32_t silt_code_point(const SiltString* s, size_t i) {
  const uint32_t unit = silt_unit(s, i);
  if (!s->wide || !silt_is_lead(unit) || i + 1 >= s->length || !silt_is_trail(silt_unit(s, i + 1)))
    return unit;
  return 0x10000 + ((unit & 0x3ff) << 10 | (silt_unit(s, i + 1) & 0x3ff));
}

static inline int64_t silt_code_point_at(Value s, int64_t i) {
  return silt_code_point(silt_as_string(s), (size_t)i);
}

SILT_INLINE uint64_t silt_load(const void* from, size_t size) {
  uint64_t word = 0;
  memcpy(&word, from, size);
  return word;
}

// Most strings are so short that a call of memcpy would cost more than the copy.
static inline void silt_copy_bytes(char* to, const char* from, size_t size) {
  if (size > 16) {
    memcpy(to, from, size);
  } else if (size >= 8) {
    memcpy(to, from, 8), memcpy(to + size - 8, from + size - 8, 8);
  } else if (size >= 4) {
    memcpy(to, from, 4), memcpy(to + size - 4, from + size - 4, 4);
  } else if (size > 0) {
    to[0] = from[0], to[size / 2] = from[size / 2], to[size - 1] = from[size - 1];
  }
}

typedef uint8_t SiltEightBytes __attribute__((vector_size(8), aligned(1)));
typedef uint16_t SiltEightUnits __attribute__((vector_size(16), aligned(2)));

static inline void silt_widen(uint16_t* to, const uint8_t* from, size_t count) {
  size_t i = 0;
  for (; i + 8 <= count; i += 8)
    *(SiltEightUnits*)(to + i) = __builtin_convertvector(*(const SiltEightBytes*)(from + i), SiltEightUnits);
  for (; i < count; i++) to[i] = from[i];
}

static inline void silt_narrow(uint8_t* to, const uint16_t* from, size_t count) {
  size_t i = 0;
  for (; i + 8 <= count; i += 8)
    *(SiltEightBytes*)(to + i) = __builtin_convertvector(*(const SiltEightUnits*)(from + i), SiltEightBytes);
  for (; i < count; i++) to[i] = (uint8_t)from[i];
}

// Copies all of `from` to position `at`, widening it if need be.
static inline void silt_place(void* units, bool wide, size_t at, const SiltString* from) {
  if (SILT_LIKELY(wide == from->wide)) {
    silt_copy_bytes((char*)units + (at << wide), from->units, (size_t)from->length << wide);
  } else {
    silt_widen((uint16_t*)units + at, from->units, from->length);
  }
}

static inline void silt_check_string_length(size_t length) {
  if (SILT_UNLIKELY(length > SILT_MAX_STRING)) silt_throw_range("Invalid string length");
}

// The caller fills in the units, of which there are at least two.
static inline SiltString* silt_new_string(Arena* arena, size_t length, bool wide) {
  const bool is_long = length >= SILT_LONG_STRING;
  const size_t header = is_long ? sizeof(SiltLongString) : sizeof(SiltString);
  silt_check_string_length(length);
  SiltString* const s = silt_alloc(arena, header + (length << wide));
  *s = (SiltString){
      SILT_L_STRING, (uint32_t)length, (char*)s + header, 0, wide, is_long ? SILT_LONG : SILT_FLAT};
  if (is_long) ((SiltLongString*)s)->home = arena;
  return s;
}

static Value silt_from_latin1(Arena* arena, const char* bytes, size_t length) {
  if (length <= 1) return length ? SILT_CHAR((uint8_t)bytes[0]) : SILT_EMPTY;
  SiltString* const s = silt_new_string(arena, length, false);
  silt_copy_bytes(s->units, bytes, length);
  return (Value)s;
}

static inline bool silt_needs_wide(const uint16_t* units, size_t length) {
  size_t i = 0;
  for (; i + 4 <= length; i += 4) {
    if (silt_load(units + i, 8) & 0xff00ff00ff00ff00) return true;
  }
  for (; i < length; i++) {
    if (units[i] > 255) return true;
  }
  return false;
}

SILT_OUTLINED static Value silt_from_utf16(Arena* arena, const uint16_t* units, size_t length) {
  if (length <= 1) return length ? silt_char(units[0]) : SILT_EMPTY;
  SiltString* const s = silt_new_string(arena, length, silt_needs_wide(units, length));
  if (s->wide) memcpy(s->units, units, 2 * length);
  if (!s->wide) silt_narrow(s->units, units, length);
  return (Value)s;
}

// The units from `from` up to `to`, which are in range. The result lives as long as `arena`.
__attribute__((flatten)) static Value silt_substring(Arena* arena, Value s, int64_t from, int64_t to) {
  const SiltString* const source = silt_as_string(s);
  const size_t length = to > from ? (size_t)(to - from) : 0;
  void* const units = (char*)source->units + (from << source->wide);
  if (length >= SILT_LONG_STRING) {
    Arena* const home = source->storage == SILT_LONG || source->storage == SILT_TWO_ENDED
                            ? ((SiltLongString*)source)->home
                        : source->storage == SILT_GROWING ? silt_buffer_of(source)->home
                                                          : &silt_global;
    if ((home == arena || home == &silt_global) && (!source->wide || silt_needs_wide(units, length))) {
      if (source->storage == SILT_GROWING) silt_buffer_of(source)->is_shared = true;
      SiltLongString* const view = silt_alloc(arena, sizeof *view);
      *view = (SiltLongString){{SILT_L_STRING, (uint32_t)length, units, 0, source->wide, SILT_LONG}, home};
      return (Value)view;
    }
  }
  return source->wide ? silt_from_utf16(arena, units, length) : silt_from_latin1(arena, units, length);
}

// `v` in a form that lives as long as `arena`, if it is a string. Other values pass through.
static inline Value silt_copy_string(Arena* arena, Value v) {
  if (!silt_is_string(v) || silt_as_string(v)->storage == SILT_STATIC) return v;
  return silt_substring(arena, v, 0, silt_string_length(v));
}

static inline bool silt_same_bytes(const char* a, const char* b, size_t size) {
  if (size > 16) return memcmp(a, b, size) == 0;
  if (size >= 8)
    return silt_load(a, 8) == silt_load(b, 8) && silt_load(a + size - 8, 8) == silt_load(b + size - 8, 8);
  if (size >= 4)
    return silt_load(a, 4) == silt_load(b, 4) && silt_load(a + size - 4, 4) == silt_load(b + size - 4, 4);
  return size == 0 || (a[0] == b[0] && a[size / 2] == b[size / 2] && a[size - 1] == b[size - 1]);
}

static bool silt_same_units(const SiltString* a, const SiltString* b) {
  return a->wide == b->wide && silt_same_bytes(a->units, b->units, (size_t)a->length << a->wide);
}

static inline bool silt_string_equal(Value a, Value b) {
  const SiltString *x = silt_as_string(a), *y = silt_as_string(b);
  return a == b || (x->length == y->length && x->length > 1 && silt_same_units(x, y));
}

static int silt_compare_units(const SiltString* a, const SiltString* b) {
  const size_t shared = a->length < b->length ? a->length : b->length;
  if (shared > 8 && !a->wide && !b->wide) {
    const int order = memcmp(a->units, b->units, shared);
    if (order != 0) return order;
  } else {
    for (size_t i = 0; i < shared; i++) {
      if (silt_unit(a, i) != silt_unit(b, i)) return (int)silt_unit(a, i) - (int)silt_unit(b, i);
    }
  }
  return (int)a->length - (int)b->length;
}

// Strings of one unit lie in the order of their units.
static inline int silt_string_compare(Value a, Value b) {
  if (a - SILT_CHAR(0) < sizeof silt_characters && b - SILT_CHAR(0) < sizeof silt_characters)
    return (int)(a - b);
  return silt_compare_units(silt_as_string(a), silt_as_string(b));
}

static inline bool silt_string_is(Value s, const char* ascii) {
  const SiltString* const string = silt_as_string(s);
  return !string->wide && string->length == strlen(ascii) &&
         memcmp(string->units, ascii, string->length) == 0;
}

SILT_OUTLINED static uint32_t silt_compute_hash(SiltString* s) {
  const char* bytes = s->units;
  size_t size = (size_t)s->length << s->wide;
  uint64_t state = 0x9e3779b97f4a7c15 * (size + 1), last = 0;
  if (size >= 8) {
    for (; size > 8; bytes += 8, size -= 8) state = silt_mix(state ^ silt_load(bytes, 8), 0xa0761d6478bd642f);
    last = silt_load(bytes + size - 8, 8);
  } else if (size >= 4) {
    last = silt_load(bytes, 4) << 32 | silt_load(bytes + size - 4, 4);
  } else if (size > 0) {
    last = silt_load(bytes, 1) << 16 | silt_load(bytes + size / 2, 1) << 8 | silt_load(bytes + size - 1, 1);
  }
  const uint32_t hash = (uint32_t)silt_mix(state ^ last, 0xe7037ed1a0b428db);
  return s->hash = hash + !hash;
}

static inline uint32_t silt_string_hash(Value s) {
  return silt_as_string(s)->hash ? silt_as_string(s)->hash : silt_compute_hash(silt_as_string(s));
}

static inline bool silt_is_space(uint32_t unit) {
  if (unit < 0xa0) return unit == ' ' || (unit >= '\t' && unit <= '\r');
  return unit == 0xa0 || unit == 0x1680 || (unit >= 0x2000 && unit <= 0x200a) || unit == 0x2028 ||
         unit == 0x2029 || unit == 0x202f || unit == 0x205f || unit == 0x3000 || unit == 0xfeff;
}

// The first position that is not white space, and the position after the last such.
static inline int64_t silt_trimmed_start(Value s) {
  int64_t at = 0;
  while (at < silt_string_length(s) && silt_is_space((uint32_t)silt_unit_at(s, at))) at++;
  return at;
}

static inline int64_t silt_trimmed_end(Value s) {
  int64_t at = silt_string_length(s);
  while (at > 0 && silt_is_space((uint32_t)silt_unit_at(s, at - 1))) at--;
  return at;
}
