// JSON.stringify. The prelude has already applied toJSON methods and a replacer.

// An object that is being written, inside its parent.
typedef struct SiltJsonLevel {
  Value object, key;
  const struct SiltJsonLevel *parent, *child;
  int depth;
} SiltJsonLevel;

// Whether any of eight bytes is a control character, a quote or a backslash. Only such a byte borrows.
static inline bool silt_needs_json_escape(uint64_t bytes) {
  const uint64_t each = 0x0101010101010101;
  return ((bytes - each * ' ') | ((bytes ^ each * '"') - each) | ((bytes ^ each * '\\') - each)) & ~bytes &
         each << 7;
}

// The position of the next such character, or the end.
static inline int64_t silt_json_plain_end(Value text, int64_t from) {
  const SiltString* const s = silt_as_string(text);
  size_t i = (size_t)from;
  while (!s->wide && i + 8 <= s->length && !silt_needs_json_escape(silt_load((char*)s->units + i, 8))) i += 8;
  while (i < s->length && silt_unit(s, i) >= ' ' && silt_unit(s, i) != '"' && silt_unit(s, i) != '\\') i++;
  return (int64_t)i;
}

// The key from `from` up to `to`. Documents repeat their keys, so the first few hundred short ones are kept
// for good, and need no copy and no second hash.
static Value silt_json_key(Arena* arena, Value text, int64_t from, int64_t to) {
  enum { KNOWN_KEYS = 256, LONGEST = 24 };
  static struct {
    SiltString string;
    char units[LONGEST];
  } known[KNOWN_KEYS];
  const SiltString* const s = silt_as_string(text);
  if (s->wide || to - from < 2 || to - from > LONGEST) return silt_substring(arena, text, from, to);
  SiltString key = {SILT_L_STRING, (uint32_t)(to - from), (char*)s->units + from};
  const uint32_t at = silt_compute_hash(&key) % KNOWN_KEYS;
  if (known[at].string.length == 0) {
    known[at].string = key;
    known[at].string.units = memcpy(known[at].units, key.units, key.length);
  }
  const bool is_known = known[at].string.length == key.length && silt_same_units(&known[at].string, &key);
  return is_known ? (Value)&known[at].string : silt_substring(arena, text, from, to);
}

// Zero past the end.
static inline int64_t silt_json_unit(Value text, int64_t at) {
  return silt_peek(silt_as_string(text), (size_t)at);
}

// The number that starts at `from`.
static inline double silt_json_number(Value text, int64_t from) {
  return silt_read_decimal(silt_as_string(text), &(size_t){(size_t)from});
}

SILT_OUTLINED static void silt_put_json_string(SiltBuilder* b, Value text) {
  SiltSpelling room;
  const SiltString* const s = silt_text_of(text, &room);
  const size_t plain = s->wide ? 0 : (size_t)silt_json_plain_end((Value)s, 0);
  if (plain == s->length && b->length + plain + 2 <= b->capacity) {
    uint16_t* const out = b->units + b->length;
    out[0] = out[plain + 1] = '"';
    silt_widen(out + 1, s->units, plain);
    b->length += plain + 2;
    return;
  }
  silt_put_unit(b, '"');
  size_t copied = 0;
  for (size_t i = plain; i < s->length; i++) {
    const uint32_t unit = silt_unit(s, i);
    if (unit >= 32 && unit != '"' && unit != '\\' && (unit < 0xd800 || !silt_is_lone_surrogate(s, i)))
      continue;
    char escape[8] = {'\\', unit == '"' ? '"' : silt_short_escape(unit)};
    if (!escape[1]) snprintf(escape, sizeof escape, "\\u%04x", unit);
    silt_put_range(b, s, copied, i);
    silt_put(b, escape);
    copied = i + 1;
  }
  silt_put_range(b, s, copied, s->length);
  silt_put_unit(b, '"');
}

static inline bool silt_has_json(Value v) {
  return v > SILT_UNDEFINED && !silt_is_callable(v) && !silt_is_kind(v, SILT_SYMBOL);
}

SILT_RARE static void silt_put_json_step(SiltBuilder* b, const SiltJsonLevel* level) {
  const bool is_index = silt_layout(level->object) == SILT_L_ARRAY;
  silt_put(b, is_index ? "index " : "property '");
  silt_put_primitive(b, level->key);
  silt_put(b, is_index ? "" : "'");
}

// The message traces the cycle from `first` to `last`, leaving out the middle of a long one.
SILT_RARE static _Noreturn void silt_throw_json_cycle(const SiltJsonLevel* first, const SiltJsonLevel* last) {
  SiltBuilder b = {&silt_global};
  silt_put(&b, "Converting circular structure to JSON\n    --> starting at object with constructor '");
  silt_put(&b, silt_constructor_name(first->object));
  silt_put(&b, "'");
  for (const SiltJsonLevel* level = first; level != last; level = level->child) {
    if (level != first && level->child != last) {
      silt_put(&b, level->parent == first ? "\n    |     ..." : "");
      continue;
    }
    silt_put(&b, "\n    |     ");
    silt_put_json_step(&b, level);
    silt_put(&b, " -> object with constructor '");
    silt_put(&b, silt_constructor_name(level->child->object));
    silt_put(&b, "'");
  }
  silt_put(&b, "\n    --- ");
  silt_put_json_step(&b, last);
  silt_put(&b, " closes the circle");
  silt_throw(silt_make_error(SILT_TYPE_ERROR, silt_finish(&b, &silt_global)));
}

static void silt_put_json_break(SiltBuilder* b, Value gap, int depth) {
  if (gap == SILT_EMPTY) return;
  silt_put_unit(b, '\n');
  while (depth-- > 0) silt_put_primitive(b, gap);
}

static void silt_put_json(SiltBuilder* b, Value v, Value gap, SiltJsonLevel* parent) {
  if (silt_is_kind(v, SILT_DATE))
    v = isnan(silt_time_of(v)) ? SILT_NULL : silt_date_to_iso(b->arena, silt_time_of(v));
  if (silt_is_string(v)) return silt_put_json_string(b, v);
  if (!silt_has_json(v) || (silt_is_number(v) && !isfinite(silt_as_number(v)))) v = SILT_NULL;
  if (!silt_is_pointer(v)) return silt_put_primitive(b, v);
  silt_check_stack();
  for (const SiltJsonLevel* outer = parent; outer; outer = outer->parent) {
    if (outer->object == v) silt_throw_json_cycle(outer, parent);
  }
  SiltJsonLevel level = {v, SILT_HOLE, parent, NULL, parent ? parent->depth + 1 : 0};
  if (parent) parent->child = &level;
  const bool is_array = silt_layout_at(v) == SILT_L_ARRAY;
  Arena scratch;
  silt_open(&scratch, "library");
  const SiltArray* const list = silt_as_array(is_array ? v : silt_property_keys(&scratch, v));
  silt_put_unit(b, is_array ? '[' : '{');
  for (uint32_t i = 0; i < list->length; i++) {
    const Value item = is_array ? list->items[i] : silt_get(v, list->items[i]);
    if (!is_array && !silt_has_json(item)) continue;
    if (level.key != SILT_HOLE) silt_put_unit(b, ',');
    level.key = is_array ? silt_number(i) : list->items[i];
    silt_put_json_break(b, gap, level.depth + 1);
    if (!is_array) {
      silt_put_json_string(b, level.key);
      silt_put_unit(b, ':');
      if (gap != SILT_EMPTY) silt_put_unit(b, ' ');
    }
    silt_put_json(b, item, gap, &level);
  }
  if (level.key != SILT_HOLE) silt_put_json_break(b, gap, level.depth);
  silt_put_unit(b, is_array ? ']' : '}');
  silt_close(&scratch);
}

// `v` is neither undefined nor a function. `gap` is one level of indentation.
SILT_OUTLINED static Value silt_json_stringify(Arena* arena, Value v, Value gap) {
  enum { FIRST_ROOM = 512 };
  Arena scratch;
  silt_open(&scratch, "library");
  SiltBuilder b = {&scratch};
  silt_builder_grow(&b, FIRST_ROOM);
  silt_put_json(&b, v, gap, NULL);
  const Value text = silt_finish(&b, arena);
  silt_close(&scratch);
  return text;
}
