// Joining strings. The parts are any primitives.

// Gives `s`, which is a new header or an owned one, a larger buffer of its own for `length` units.
static void silt_enlarge_string(Arena* arena, SiltString* s, size_t length, bool wide, bool may_free) {
  silt_check_string_length(length);
  const size_t size = (size_t)1 << (64 - __builtin_clzll((sizeof(SiltStringBuffer) + (length << wide)) | 31));
  SiltStringBuffer* buffer;
  if (may_free && wide == s->wide) {
    buffer = silt_buffer_of(s);
    buffer = silt_regrow(arena, buffer, sizeof *buffer + ((size_t)buffer->capacity << wide), size);
  } else {
    buffer = silt_alloc_buffer(arena, size);
    silt_place(buffer + 1, wide, 0, s);
  }
  *buffer = (SiltStringBuffer){arena, s->length, (uint32_t)((size - sizeof *buffer) >> wide), false};
  s->units = buffer + 1, s->wide = wide, s->storage = SILT_GROWING;
}

// A string of `length` units that starts as `first` does. A long string that gets a little longer is likely
// to do so again, so it gets a buffer with room, or takes over that of `first`.
SILT_OUTLINED static SiltString* silt_extend(Arena* arena, const SiltString* first, size_t length,
                                             bool wide) {
  SiltString* const s = memcpy(silt_alloc(arena, sizeof *s), first, sizeof *s);
  SiltStringBuffer* const old = s->storage == SILT_GROWING ? silt_buffer_of(s) : NULL;
  if (old && old->home == arena && old->used == s->length && length <= old->capacity && wide == s->wide) {
    old->is_shared = true;
  } else {
    silt_enlarge_string(arena, s, length, wide, false);
  }
  silt_buffer_of(s)->used = s->length = (uint32_t)length;
  s->hash = 0;
  return s;
}

// Strings share the middle of one buffer. Only the one that fills `from` to `to` may add to it.
typedef struct {
  size_t from, to, capacity;
} SiltTwoEndedBuffer;

typedef struct {
  SiltLongString whole;
  SiltTwoEndedBuffer* buffer;
} SiltTwoEndedString;

// A string of `length` units that has `middle` at position `before`, as in `text = line + text`. The second
// such string in a row gets room at both ends.
SILT_OUTLINED static SiltString* silt_surround(Arena* arena, const SiltString* middle, size_t before,
                                               size_t length, bool wide) {
  silt_check_string_length(length);
  const SiltTwoEndedString* const old = middle->storage == SILT_TWO_ENDED ? (const void*)middle : NULL;
  SiltTwoEndedBuffer* buffer = old && old->whole.home == arena && wide == middle->wide ? old->buffer : NULL;
  if (buffer && buffer->to - buffer->from == middle->length && before <= buffer->from &&
      buffer->from - before + length <= buffer->capacity) {
    buffer->from -= before;
  } else {
    const size_t room = old && old->whole.home == arena ? length / 2 : 0;
    buffer = silt_alloc(arena, sizeof *buffer + ((length + 2 * room) << wide));
    *buffer = (SiltTwoEndedBuffer){.from = room, .capacity = length + 2 * room};
    silt_place(buffer + 1, wide, room + before, middle);
  }
  buffer->to = buffer->from + length;
  SiltTwoEndedString* const s = silt_alloc(arena, sizeof *s);
  void* const units = (char*)(buffer + 1) + (buffer->from << wide);
  *s = (SiltTwoEndedString){{{SILT_L_STRING, (uint32_t)length, units, 0, wide, SILT_TWO_ENDED}, arena},
                            buffer};
  return &s->whole.string;
}

// A string of `length` units. If one of the texts is most of it, that is in its place, and is `*placed`.
SILT_OUTLINED static SiltString* silt_start_long_concat(Arena* arena, int count, const SiltString** texts,
                                                        size_t length, bool wide, int* placed) {
  size_t before = 0;
  for (int i = 0; i < count; before += texts[i++]->length) {
    if (length >= 2 * (size_t)texts[i]->length) continue;
    *placed = i;
    return i == 0 && texts[i]->storage != SILT_TWO_ENDED
               ? silt_extend(arena, texts[i], length, wide)
               : silt_surround(arena, texts[i], before, length, wide);
  }
  return silt_new_string(arena, length, wide);
}

// The result is never one of the parts, unless that is static.
__attribute__((noinline, flatten)) static Value silt_concat(Arena* arena, int count, const Value* parts) {
  enum { WORTH_EXTENDING = 256 };
  SiltSpelling rooms[count + 1];
  const SiltString* texts[count + 1];
  size_t length = 0;
  bool wide = false;
  for (int i = 0; i < count; i++) {
    texts[i] = silt_text_of(parts[i], &rooms[i]);
    length += texts[i]->length;
    wide |= texts[i]->wide;
  }
  if (SILT_UNLIKELY(length <= 1)) {
    while (count > 0 && texts[count - 1]->length == 0) count--;
    return count > 0 ? (Value)texts[count - 1] : SILT_EMPTY;
  }
  int placed = -1;
  SiltString* const s = length < WORTH_EXTENDING
                            ? silt_new_string(arena, length, wide)
                            : silt_start_long_concat(arena, count, texts, length, wide, &placed);
  size_t at = 0;
  for (int i = 0; i < count; at += texts[i++]->length) {
    if (i != placed) silt_place(s->units, wide, at, texts[i]);
  }
  return (Value)s;
}

SILT_OUTLINED static Value silt_append_slowly(Arena* arena, Value left, Value right, bool* owned) {
  SiltSpelling left_room, right_room;
  SiltString* s = (SiltString*)silt_text_of(left, &left_room);
  const SiltString* const part = silt_text_of(right, &right_room);
  const size_t length = (size_t)s->length + part->length;
  const bool in_place = *owned, wide = s->wide || part->wide;
  if (!in_place) {
    if (length <= 1) return (Value)(s->length ? s : part->length ? part : &silt_empty_string);
    if (s->length == 0 && part->storage == SILT_STATIC) return (Value)part;
    s = memcpy(silt_alloc(arena, sizeof *s), s, sizeof *s);
    if (s->storage == SILT_GROWING) silt_buffer_of(s)->is_shared = true;
    *owned = true;
  }
  const SiltStringBuffer* const old = s->storage == SILT_GROWING ? silt_buffer_of(s) : NULL;
  if (!old || old->used != s->length || length > old->capacity || wide != s->wide) {
    silt_enlarge_string(arena, s, length, wide, old && !old->is_shared);
  }
  silt_place(s->units, wide, s->length, part);
  silt_buffer_of(s)->used = s->length = (uint32_t)length;
  s->hash = 0;
  return (Value)s;
}

// s + part, which may share the buffer of `s`. `*owned` says that an earlier call with the same arena made
// `s` and that nothing else refers to it, so that it can be changed in place. `owned` may be null.
static inline Value silt_append(Arena* arena, Value s, Value part, bool* owned) {
  if (owned && *owned && part - SILT_CHAR(0) < 256 * sizeof(SiltCharacter)) {
    SiltString* const string = silt_as_string(s);
    SiltStringBuffer* const buffer = silt_buffer_of(string);
    if (SILT_LIKELY(buffer->used == string->length && buffer->used < buffer->capacity && !string->wide)) {
      const uint32_t at = buffer->used;
      buffer->used = string->length = at + 1;
      string->hash = 0;
      ((uint8_t*)string->units)[at] = (uint8_t)((part - SILT_CHAR(0)) / sizeof(SiltCharacter));
      return s;
    }
  }
  // A copy of the flag, so that the caller's can stay in a register.
  bool flag = owned && *owned;
  const Value result = silt_append_slowly(arena, s, part, &flag);
  if (owned) *owned = flag;
  return result;
}
