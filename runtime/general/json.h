// JSON. In writing, the library's `prepare` applies toJSON, the replacer and unwrapping to a value that needs
// it.

typedef struct {
  SiltBuilder text;
  Value gap, prepare;
  Value keys;  // to write of each object; undefined for all
  bool prepares_all;
} SiltJsonWriter;

typedef struct SiltJsonLevel {
  Value object;
  const struct SiltJsonLevel* parent;
  int depth;
} SiltJsonLevel;

SILT_INLINE Value silt_json_prepared(const SiltJsonWriter* writer, Value holder, Value key, Value v) {
  static SiltString method = SILT_WORD("toJSON");
  if (!writer->prepares_all && silt_is_primitive(v)) return v;
  Value convert = SILT_UNDEFINED;
  if (silt_is_object(v) || silt_is_bigint(v))
    convert = silt_get(v, (Value)&method, &silt_own_caches[SILT_JSON_CACHE], 0);
  const bool is_usual = convert == SILT_UNDEFINED && silt_is_object(v) && !silt_holder(v)->is_wrapper;
  if (is_usual && !writer->prepares_all) return v;
  return silt_call(writer->prepare, holder, 3, (Value[]){silt_key_value(key), v, convert});
}

static inline bool silt_has_json(Value v) {
  return v != SILT_UNDEFINED && !silt_is_function(v) && !silt_is_symbol(v);
}

static inline bool silt_is_array(Value v) {
  if (silt_is_proxy(v))
    return silt_trap(v, "isArray", SILT_UNDEFINED, SILT_UNDEFINED, SILT_UNDEFINED) == SILT_TRUE;
  return silt_has_items(v) && !silt_list_holder(v)->is_arguments;
}

static void silt_put_json(SiltJsonWriter* writer, Value v, const SiltJsonLevel* parent);

// These two tell whether they wrote anything.
static bool silt_put_json_items(SiltJsonWriter* writer, const SiltJsonLevel* level) {
  const double length =
      silt_number_of(silt_get_length(level->object, &silt_own_caches[SILT_LENGTH_CACHE], 0));
  for (int64_t i = 0; (double)i + 1 <= length; i++) {
    const Value item = silt_json_prepared(writer, level->object, silt_number((double)i),
                                          silt_get_item_here(level->object, i, 0, false));
    if (i > 0) silt_put_unit(&writer->text, ',');
    silt_put_json_break(&writer->text, writer->gap, level->depth + 1);
    silt_put_json(writer, silt_has_json(item) ? item : SILT_NULL, level);
  }
  return length >= 1;
}

static bool silt_put_json_properties(SiltJsonWriter* writer, const SiltJsonLevel* level) {
  const Value object = level->object;
  const SiltShape* const shape = silt_holder(object)->shape;
  const bool is_simple = writer->keys == SILT_UNDEFINED && silt_has_shape(object) && silt_is_simple(shape);
  const Value keys = is_simple ? 0 : writer->keys == SILT_UNDEFINED ? silt_object_keys(object) : writer->keys;
  bool has_written = false;
  for (uint32_t i = 0; i < (is_simple ? shape->count : silt_as_array(keys)->length); i++) {
    const Value key = is_simple ? shape->keys->entries[i].key : silt_as_array(keys)->items[i];
    const bool is_in_place = is_simple && silt_as_object(object)->shape == shape;
    const Value held = is_in_place ? silt_as_object(object)->slots[i] : silt_get_computed(object, key, 0);
    const Value v = silt_json_prepared(writer, object, key, held);
    if (!silt_has_json(v)) continue;
    if (has_written) silt_put_unit(&writer->text, ',');
    has_written = true;
    silt_put_json_break(&writer->text, writer->gap, level->depth + 1);
    silt_put_json_string(&writer->text, key);
    silt_put_unit(&writer->text, ':');
    if (writer->gap != SILT_EMPTY) silt_put_unit(&writer->text, ' ');
    silt_put_json(writer, v, level);
  }
  return has_written;
}

static void silt_put_json(SiltJsonWriter* writer, Value v, const SiltJsonLevel* parent) {
  SiltBuilder* const b = &writer->text;
  if (silt_is_string(v)) return silt_put_json_string(b, v);
  if (silt_is_bigint(v)) silt_throw_type("Do not know how to serialize a BigInt");
  if (!silt_is_pointer(v))
    return silt_put_primitive(b, silt_is_number(v) && !isfinite(silt_as_number(v)) ? SILT_NULL : v);
  silt_check_stack();
  for (const SiltJsonLevel* outer = parent; outer; outer = outer->parent) {
    if (outer->object == v) silt_throw_type("Converting circular structure to JSON");
  }
  const SiltJsonLevel level = {v, parent, parent ? parent->depth + 1 : 0};
  const bool is_array = silt_is_array(v);
  silt_put_unit(b, is_array ? '[' : '{');
  if (is_array ? silt_put_json_items(writer, &level) : silt_put_json_properties(writer, &level))
    silt_put_json_break(b, writer->gap, level.depth);
  silt_put_unit(b, is_array ? ']' : '}');
}

// `holder` has the value under the empty key.
static Value silt_write_json(Value holder, Value gap, Value prepare, bool prepares_all, Value keys) {
  Arena scratch;
  silt_open(&scratch, "library");
  SiltJsonWriter writer = {{&scratch}, gap, prepare, keys, prepares_all};
  const Value v = silt_json_prepared(&writer, holder, SILT_EMPTY, silt_get_key(holder, SILT_EMPTY));
  if (silt_has_json(v)) silt_put_json(&writer, v, NULL);
  const Value text = silt_has_json(v) ? silt_finish(&writer.text, &silt_global) : SILT_UNDEFINED;
  silt_close(&scratch);
  return text;
}

// Each reader gives a hole for bad text, which the library then reads again to say what is wrong.
typedef struct {
  const SiltString* text;
  size_t at;
} SiltJsonReader;

static inline uint32_t silt_json_peek(SiltJsonReader* r) {
  for (;; r->at++) {
    const uint32_t unit = silt_peek(r->text, r->at);
    if (unit != ' ' && unit != '\n' && unit != '\r' && unit != '\t') return unit;
  }
}

static inline bool silt_json_takes(SiltJsonReader* r, uint32_t mark) {
  return silt_json_peek(r) == mark && ++r->at;
}

// After the opening quote.
static Value silt_read_json_string(SiltJsonReader* r) {
  static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
  for (SiltBuilder b = {&silt_global};;) {
    const size_t start = r->at, end = (size_t)silt_json_plain_end((Value)r->text, (int64_t)start);
    const uint32_t mark = silt_peek(r->text, end), letter = silt_peek(r->text, end + 1);
    r->at = end + 1;
    if (mark == '"' && b.length == 0)
      return silt_substring(&silt_global, (Value)r->text, (int64_t)start, (int64_t)end);
    silt_put_range(&b, r->text, start, end);
    if (mark != '\\') return mark == '"' ? silt_finish(&b, &silt_global) : SILT_HOLE;
    if (letter != 'u' && !silt_is_among(letter, letters)) return SILT_HOLE;
    uint32_t unit = letter == 'u' ? 0 : (uint32_t)meanings[strchr(letters, (int)letter) - letters];
    for (r->at++; letter == 'u' && r->at < end + 6; r->at++) {
      if (silt_digit_value(silt_peek(r->text, r->at)) >= 16) return SILT_HOLE;
      unit = 16 * unit + silt_digit_value(silt_peek(r->text, r->at));
    }
    silt_put_unit(&b, unit);
  }
}

static Value silt_read_json_number(SiltJsonReader* r) {
  const bool is_negative = silt_json_takes(r, '-');
  const size_t start = r->at;
  size_t whole = start;
  while (silt_peek(r->text, whole) - '0' < 10) whole++;
  if (whole == start || (silt_unit(r->text, start) == '0' && whole > start + 1)) return SILT_HOLE;
  if (silt_peek(r->text, whole) == '.' && silt_peek(r->text, whole + 1) - '0' >= 10) return SILT_HOLE;
  const double x = silt_read_decimal(r->text, &r->at);
  return silt_number(is_negative ? -x : x);
}

static Value silt_read_json(SiltJsonReader* r) {
  silt_check_stack();
  if (silt_json_takes(r, '"')) return silt_read_json_string(r);
  const uint32_t first = silt_json_peek(r);
  if (first == 't' || first == 'f' || first == 'n') {
    for (const char* letter = first == 't' ? "true" : first == 'f' ? "false" : "null"; *letter; letter++) {
      if (silt_peek(r->text, r->at++) != (uint32_t)*letter) return SILT_HOLE;
    }
    return first == 'n' ? SILT_NULL : silt_boolean(first == 't');
  }
  if (first != '[' && first != '{') return silt_read_json_number(r);
  const Value whole =
      first == '[' ? silt_array(&silt_global, 0, NULL) : silt_create(silt_roots.object_prototype);
  const uint32_t last = first == '[' ? ']' : '}';
  r->at++;
  if (silt_json_takes(r, last)) return whole;
  do {
    const Value key = first == '{' && silt_json_takes(r, '"') ? silt_read_json_string(r) : SILT_HOLE;
    const Value v = first == '[' || (key && silt_json_takes(r, ':')) ? silt_read_json(r) : SILT_HOLE;
    if (!v) return SILT_HOLE;
    key ? silt_put_named(silt_as_object(whole), silt_string_as_key(key), v, SILT_PLAIN)
        : silt_array_push(whole, v);
  } while (silt_json_takes(r, ','));
  return silt_json_takes(r, last) ? whole : SILT_HOLE;
}

// Undefined for bad text.
static Value silt_parse_json(Value text) {
  SiltJsonReader r = {silt_as_string(text)};
  const Value v = silt_read_json(&r);
  silt_json_peek(&r);
  return v && r.at == r.text->length ? v : SILT_UNDEFINED;
}
