// The methods that make strings from strings.

static Value silt_split(Arena* arena, Value s, Value separator, int64_t limit) {
  const int64_t length = silt_string_length(s), step = silt_string_length(separator);
  const Value parts = silt_array(arena, step ? 0 : length < limit ? length : limit, NULL);
  SiltArray* const array = silt_as_array(parts);
  for (uint32_t i = 0; i < array->length; i++) array->items[i] = silt_char_at(s, i);
  for (int64_t from = 0; step && from <= length && array->length < limit;) {
    const int64_t found = silt_index_of(s, separator, from), to = found < 0 ? length : found;
    silt_array_push(parts, silt_substring(arena, s, from, to));
    from = to + step;
  }
  return parts;
}

SILT_OUTLINED static Value silt_join_spelled(Arena* arena, Value list, Value separator) {
  SiltBuilder b = {arena};
  for (uint32_t i = 0; i < silt_as_typed(list)->length; i++) {
    if (i > 0) silt_put_primitive(&b, separator);
    if (!silt_is_nullish(silt_list_item(list, i))) silt_put_primitive(&b, silt_list_item(list, i));
  }
  return silt_finish(&b, arena);
}

// The arrays whose objects are being joined. Their callers keep them alive.
static struct {
  Value* arrays;
  size_t count, room;
} silt_joining;

// False for an array that contains itself, which then counts as empty.
static bool silt_start_joining(Value array) {
  for (size_t i = 0; i < silt_joining.count; i++) {
    if (silt_joining.arrays[i] == array) return false;
  }
  if (silt_joining.count == silt_joining.room) {
    silt_joining.room = 2 * silt_joining.room + 8;
    silt_joining.arrays = silt_allocated(realloc(silt_joining.arrays, silt_joining.room * sizeof(Value)));
  }
  silt_joining.arrays[silt_joining.count++] = array;
  return true;
}

static inline void silt_end_joining(void) { silt_joining.count--; }

// Takes an array of primitives, or a typed array.
static Value silt_join(Arena* arena, Value list, Value separator) {
  const SiltArray* const array = silt_as_array(list);
  if (array->layout != SILT_L_ARRAY || array->length < 2) return silt_join_spelled(arena, list, separator);
  const SiltString* const between = silt_as_string(separator);
  size_t length = (size_t)between->length * (array->length - 1);
  bool wide = between->wide;
  for (uint32_t i = 0; i < array->length; i++) {
    if (!silt_is_pointer(array->items[i])) return silt_join_spelled(arena, list, separator);
    length += silt_as_string(array->items[i])->length, wide |= silt_as_string(array->items[i])->wide;
  }
  if (length < 2) return silt_join_spelled(arena, list, separator);
  SiltString* const s = silt_new_string(arena, length, wide);
  for (size_t i = 0, at = 0;; at += between->length) {
    silt_place(s->units, wide, at, silt_as_string(array->items[i]));
    at += silt_as_string(array->items[i])->length;
    if (++i == array->length) return (Value)s;
    silt_place(s->units, wide, at, between);
  }
}

// Fills `count` units from position `at` with repeats of `pattern`, which is no wider than `s`.
static void silt_fill_units(SiltString* s, size_t at, size_t count, SiltString pattern) {
  char* const start = (char*)s->units + (at << s->wide);
  if (pattern.length == 1 && !s->wide) return (void)memset(start, *(char*)pattern.units, count);
  if (pattern.length > count) pattern.length = (uint32_t)count;
  silt_place(start, s->wide, 0, &pattern);
  for (size_t done = pattern.length; done < count; done *= 2) {
    memcpy(start + (done << s->wide), start, (done < count - done ? done : count - done) << s->wide);
  }
}

static Value silt_repeat(Arena* arena, Value s, double times) {
  if (times <= -1 || times == INFINITY) {
    silt_throw_with(SILT_RANGE_ERROR, "Invalid count value: %s",
                    silt_to_utf8(&silt_global, silt_number(times), NULL), NULL);
  }
  const size_t length = (size_t)silt_string_length(s) * (size_t)silt_clamp(silt_to_integer(times), INT32_MAX);
  if (length <= 1) return length ? s : SILT_EMPTY;
  SiltString* const result = silt_new_string(arena, length, silt_as_string(s)->wide);
  silt_fill_units(result, 0, length, *silt_as_string(s));
  return (Value)result;
}

static Value silt_pad(Arena* arena, Value text, int64_t length, Value filler, bool at_start) {
  const SiltString* const s = silt_as_string(text);
  if (length <= s->length || filler == SILT_EMPTY) return silt_copy_string(arena, text);
  const int64_t missing = length - s->length;
  if (silt_string_length(filler) > missing) filler = silt_substring(arena, filler, 0, missing);
  if (length == 1) return filler;
  SiltString* const result = silt_new_string(arena, (size_t)length, s->wide || silt_as_string(filler)->wide);
  silt_place(result->units, result->wide, at_start ? (size_t)missing : 0, s);
  silt_fill_units(result, at_start ? 0 : s->length, (size_t)missing, *silt_as_string(filler));
  return (Value)result;
}

// Expands $$, $&, $` and $' for a match from `from` up to `to`.
static void silt_put_replacement(SiltBuilder* b, const SiltString* pattern, const SiltString* s, size_t from,
                                 size_t to) {
  for (size_t i = 0; i < pattern->length; i++) {
    switch (silt_unit(pattern, i) == '$' ? silt_peek(pattern, i + 1) : 0) {
      case '$': silt_put_unit(b, '$'); break;
      case '&': silt_put_range(b, s, from, to); break;
      case '`': silt_put_range(b, s, 0, from); break;
      case '\'': silt_put_range(b, s, to, s->length); break;
      default: silt_put_unit(b, silt_unit(pattern, i)); continue;
    }
    i++;
  }
}

static Value silt_replace(Arena* arena, Value text, Value wanted, Value replacement, bool replaces_all) {
  const SiltString *s = silt_as_string(text), *part = silt_as_string(wanted);
  SiltBuilder b = {arena};
  size_t copied = 0;
  int64_t found = silt_search(s, part, 0);
  if (found < 0) return silt_copy_string(arena, text);
  while (found >= 0) {
    silt_put_range(&b, s, copied, (size_t)found);
    copied = (size_t)found + part->length;
    silt_put_replacement(&b, silt_as_string(replacement), s, (size_t)found, copied);
    const size_t next = copied + !part->length;
    found = replaces_all && next <= s->length ? silt_search(s, part, next) : -1;
  }
  silt_put_range(&b, s, copied, s->length);
  return silt_finish(&b, arena);
}

// Takes an array of numbers, which are code points or else UTF-16 units.
static Value silt_from_codes(Arena* arena, Value codes, bool are_points) {
  SiltBuilder b = {arena};
  for (uint32_t i = 0; i < silt_as_array(codes)->length; i++) {
    const Value item = silt_array_get(codes, i);
    const double code = silt_to_number(item);
    if (are_points && (uint64_t)silt_index(code) > 0x10ffff) {
      silt_throw_with(SILT_RANGE_ERROR, "Invalid code point %s", silt_to_utf8(&silt_global, item, NULL),
                      NULL);
    }
    silt_put_code_point(&b, are_points ? (uint32_t)code : (uint16_t)silt_to_int32(code));
  }
  return silt_finish(&b, arena);
}

// These two hold bytes in a string, one to a unit.
SILT_RARE static Value silt_utf8_of(Arena* arena, Value text) {
  size_t size;
  const char* const bytes = silt_to_utf8(arena, text, &size);
  return silt_from_latin1(arena, bytes, size);
}

SILT_RARE static Value silt_text_of_utf8(Arena* arena, Value bytes) {
  return silt_from_utf8(arena, silt_as_string(bytes)->units, silt_as_string(bytes)->length);
}
