// Text that is put together piece by piece, and its way to and from UTF-8.

// Room for the text of a primitive that is not a string.
typedef struct {
  SiltString string;
  char bytes[32];
} SiltSpelling;

SILT_OUTLINED static const SiltString* silt_spell(Value v, SiltSpelling* room) {
  const char* const word = v == SILT_TRUE    ? "true"
                           : v == SILT_FALSE ? "false"
                           : v == SILT_NULL  ? "null"
                                             : "undefined";
  const char* const end =
      silt_is_number(v) ? silt_format_number(room->bytes, silt_as_number(v)) : stpcpy(room->bytes, word);
  room->string = (SiltString){SILT_L_STRING, (uint32_t)(end - room->bytes), room->bytes, 0, false, SILT_FLAT};
  return room->string.length == 1 ? silt_as_string(SILT_CHAR((uint8_t)room->bytes[0])) : &room->string;
}

// The text of a primitive, which may lie in `room`.
static inline const SiltString* silt_text_of(Value v, SiltSpelling* room) {
  return silt_is_pointer(v) ? silt_as_string(v) : silt_spell(v, room);
}

// Start one as `SiltBuilder b = {arena}`.
typedef struct {
  Arena* arena;
  uint16_t* units;
  size_t length, capacity;
} SiltBuilder;

SILT_OUTLINED static void silt_builder_grow(SiltBuilder* b, size_t count) {
  silt_check_string_length(b->length + count);
  size_t capacity = b->capacity ? 2 * b->capacity : 32;
  if (capacity < b->length + count) capacity = b->length + count;
  b->units = silt_regrow(b->arena, b->units, 2 * b->capacity, 2 * capacity);
  b->capacity = capacity;
}

static inline void silt_put_unit(SiltBuilder* b, uint32_t unit) {
  if (SILT_UNLIKELY(b->length == b->capacity)) silt_builder_grow(b, 1);
  b->units[b->length++] = (uint16_t)unit;
}

static void silt_put_code_point(SiltBuilder* b, uint32_t code) {
  if (code > 0xffff) silt_put_unit(b, 0xd800 + ((code - 0x10000) >> 10));
  silt_put_unit(b, code > 0xffff ? 0xdc00 + (code & 0x3ff) : code);
}

SILT_OUTLINED static void silt_put_range(SiltBuilder* b, const SiltString* s, size_t from, size_t to) {
  if (to <= from) return;
  if (to - from > b->capacity - b->length) silt_builder_grow(b, to - from);
  const SiltString part = {SILT_L_STRING, (uint32_t)(to - from), (char*)s->units + (from << s->wide), 0,
                           s->wide};
  silt_place(b->units, true, b->length, &part);
  b->length += to - from;
}

SILT_OUTLINED static void silt_put_primitive(SiltBuilder* b, Value v) {
  SiltSpelling room;
  const SiltString* const text = silt_text_of(v, &room);
  silt_put_range(b, text, 0, text->length);
}

// The builder's text as a string that is valid until it changes, and only for reading units.
static inline SiltString silt_builder_view(const SiltBuilder* b) {
  return (SiltString){SILT_L_STRING, (uint32_t)b->length, b->units, 0, true};
}

// Ends the builder and returns its text as a string in `arena`.
SILT_OUTLINED static Value silt_finish(SiltBuilder* b, Arena* arena) {
  const Value s = silt_from_utf16(arena, b->units, b->length);
  if (b->capacity) silt_recycle(b->arena, b->units, 2 * b->capacity);
  return s;
}

// Each longest start of a sequence that goes wrong becomes U+FFFD.
SILT_COLD static void silt_put_utf8(SiltBuilder* b, const char* text, size_t size) {
  for (const uint8_t *at = (const uint8_t*)text, *end = at + size; at < end;) {
    const uint8_t first = *at++;
    int missing = first < 0xc2 || first > 0xf4 ? 0 : 1 + (first >= 0xe0) + (first >= 0xf0);
    uint32_t code = first < 0x80 ? first : missing ? first & (0x3fu >> missing) : 0xfffd;
    uint8_t least = first == 0xe0 ? 0xa0 : first == 0xf0 ? 0x90 : 0x80;
    uint8_t most = first == 0xed ? 0x9f : first == 0xf4 ? 0x8f : 0xbf;
    for (; missing && at < end && *at >= least && *at <= most; missing--, least = 0x80, most = 0xbf) {
      code = code << 6 | (*at++ & 0x3f);
    }
    silt_put_code_point(b, missing ? 0xfffd : code);
  }
}

SILT_OUTLINED static void silt_put(SiltBuilder* b, const char* utf8) { silt_put_utf8(b, utf8, strlen(utf8)); }

SILT_OUTLINED static Value silt_from_utf8(Arena* arena, const char* bytes, size_t size) {
  size_t ascii = 0;
  while (ascii < size && (uint8_t)bytes[ascii] < 0x80) ascii++;
  if (ascii == size) return silt_from_latin1(arena, bytes, size);
  SiltBuilder b = {arena};
  silt_put_utf8(&b, bytes, size);
  return silt_finish(&b, arena);
}

// Encodes from position `*at` while `room` bytes last, and returns how many it wrote.
SILT_OUTLINED static size_t silt_encode_utf8(const SiltString* s, size_t* at, char* out, size_t room) {
  size_t i = *at, size = 0;
  while (i < s->length && size + 4 <= room) {
    uint32_t code = silt_code_point(s, i++);
    if (SILT_LIKELY(code < 0x80)) {
      out[size++] = (char)code;
      continue;
    }
    if (silt_is_lead(code) || silt_is_trail(code)) code = 0xfffd;
    int more = 1 + (code >= 0x800) + (code > 0xffff);
    i += code > 0xffff;
    out[size++] = (char)(0xff80 >> more | code >> 6 * more);
    while (more-- > 0) out[size++] = (char)(0x80 | (code >> 6 * more & 0x3f));
  }
  *at = i;
  return size;
}

// A primitive as zero-terminated UTF-8. `size` may be null.
SILT_COLD static char* silt_to_utf8(Arena* arena, Value v, size_t* size) {
  SiltSpelling spelling;
  const SiltString* const s = silt_text_of(v, &spelling);
  const size_t room = (size_t)s->length * (2 + s->wide) + 4;
  char* const bytes = silt_alloc(arena, room);
  const size_t written = silt_encode_utf8(s, &(size_t){0}, bytes, room);
  bytes[written] = 0;
  if (size) *size = written;
  return bytes;
}

SILT_OUTLINED static void silt_output_text(const SiltString* s) {
  for (size_t at = 0; at < s->length;) {
    if (silt_output.used + 4 > sizeof silt_output.bytes) silt_flush();
    char* const free_part = silt_output.bytes + silt_output.used;
    silt_output.used += silt_encode_utf8(s, &at, free_part, sizeof silt_output.bytes - silt_output.used);
  }
}
