// Own properties by a key that is known only at run time. In a property key, an array index is a number and
// all else is a string.

static inline const SiltLayout* silt_info(Value object) { return silt_layout_info(silt_layout_at(object)); }
static inline Value* silt_slots(Value object) { return (Value*)object + 1; }
static inline bool silt_is_kind(Value v, int kind) {
  return silt_layout(v) >= SILT_L_FIRST && silt_info(v)->kind == kind;
}
static inline bool silt_is_class(Value v) { return silt_is_kind(v, SILT_CLASS); }
static inline bool silt_is_callable(Value v) {
  return silt_is_kind(v, SILT_FUNCTION) || silt_is_kind(v, SILT_CLASS);
}

static Value silt_slot(Value object, uint32_t slot) {
  const Value bits = silt_slots(object)[slot];
  switch (silt_info(object)->reps[slot] | 32) {
    case 'i': return silt_number((double)(int64_t)bits);
    case 'd': return bits + SILT_NUMBER_BIAS;
    case 'b': return silt_boolean(bits);
    default: return bits;
  }
}

SILT_OUTLINED static Value silt_digits_as_key(Value text) {
  const SiltString* const s = silt_as_string(text);
  if (s->length > 10 || (s->length > 1 && silt_unit(s, 0) == '0')) return text;
  int64_t index = 0;
  for (uint32_t i = 0; i < s->length; i++) {
    if (silt_unit(s, i) - '0' >= 10) return text;
    index = index * 10 + (silt_unit(s, i) - '0');
  }
  return index < UINT32_MAX ? silt_number((double)index) : text;
}

static inline Value silt_string_as_key(Value s) {
  return silt_peek(silt_as_string(s), 0) - '0' < 10 ? silt_digits_as_key(s) : s;
}

// The property key for a primitive. It may lie in `room`.
static inline Value silt_property_key(Value key, SiltSpelling* room) {
  if (silt_is_pointer(key)) return silt_string_as_key(key);
  const bool is_index = silt_is_number(key) && (uint64_t)silt_index(silt_as_number(key)) < UINT32_MAX;
  return is_index ? silt_plain_key(key) : (Value)silt_spell(key, room);
}

// The visible slot for a property key, or -1.
static inline int silt_find_slot(const SiltLayout* info, Value key) {
  for (uint32_t i = 0; i < info->count; i++) {
    if (info->reps[i] >= 'a' && silt_strict_equal(silt_string_as_key(info->keys[i]), key)) return (int)i;
  }
  return -1;
}

// A hole if there is no such property.
static Value silt_lookup(Value receiver, Value given) {
  if (silt_is_nullish(receiver)) silt_throw_access(receiver, given);
  if (!silt_is_pointer(receiver)) return SILT_HOLE;
  SiltSpelling room;
  const Value key = silt_property_key(given, &room);
  if (SILT_UNLIKELY(silt_layout_at(receiver) < SILT_L_FIRST)) {
    const uint32_t length = silt_as_typed(receiver)->length;
    if (!silt_is_number(key)) return silt_string_is(key, "length") ? silt_number(length) : SILT_HOLE;
    const int64_t i = (int64_t)silt_as_number(key);
    return i >= length                ? SILT_HOLE
           : silt_is_string(receiver) ? silt_char_at(receiver, i)
                                      : silt_list_item(receiver, i);
  }
  const SiltLayout* const info = silt_info(receiver);
  const int slot = silt_find_slot(info, key);
  if (slot >= 0) return silt_slot(receiver, (uint32_t)slot);
  const SiltEntry* const entry =
      info->open ? silt_table_find(silt_as_table(silt_slots(receiver)[info->count]), key) : NULL;
  return entry ? entry->value : SILT_HOLE;
}

static inline bool silt_has(Value receiver, Value key) { return silt_lookup(receiver, key) != SILT_HOLE; }

static inline Value silt_get(Value receiver, Value key) {
  const Value found = silt_lookup(receiver, key);
  return found == SILT_HOLE ? SILT_UNDEFINED : found;
}

SILT_COLD static void silt_set_on_list(Value list, Value key, Value v) {
  if (!silt_is_list(list)) silt_fail("TypeError: A property was set on a primitive value");
  const int64_t i = silt_is_number(key) ? (int64_t)silt_as_number(key) : -1;
  if (silt_layout_at(list) != SILT_L_ARRAY) return silt_typed_set(list, i, silt_to_number(v));
  if (i < 0 && silt_string_is(key, "length")) return silt_array_resize(list, silt_index(silt_to_number(v)));
  silt_array_set(list, i, v);
}

static void silt_set(Value receiver, Value given, Value v) {
  if (silt_is_nullish(receiver)) silt_throw_store(receiver, given);
  SiltSpelling room;
  const Value key = silt_property_key(given, &room);
  if (silt_layout(receiver) < SILT_L_FIRST) return silt_set_on_list(receiver, key, v);
  const SiltLayout* const info = silt_info(receiver);
  const int slot = silt_find_slot(info, key);
  if (slot < 0) {
    if (!info->open) silt_fail("TypeError: A property was added to an object whose shape is fixed");
    return silt_table_set(silt_slots(receiver)[info->count], key, v);
  }
  switch (info->reps[slot]) {
    case 'i': v = (Value)(int64_t)silt_as_number(v); break;
    case 'd': v -= SILT_NUMBER_BIAS; break;
    case 'b': v = v == SILT_TRUE; break;
  }
  silt_slots(receiver)[slot] = v;
}

static bool silt_delete(Value receiver, Value given) {
  if (!silt_has(receiver, given)) return true;
  SiltSpelling room;
  const Value key = silt_property_key(given, &room);
  if (silt_layout_at(receiver) == SILT_L_ARRAY && silt_is_number(key)) {
    silt_array_set(receiver, (int64_t)silt_as_number(key), SILT_HOLE);
  } else if (silt_layout_at(receiver) >= SILT_L_FIRST && silt_find_slot(silt_info(receiver), key) < 0) {
    silt_table_delete(silt_slots(receiver)[silt_info(receiver)->count], key);
  } else {
    silt_fail("TypeError: This property cannot be deleted");
  }
  return true;
}

// The prelude's Error starts with these fields. Only a name that the program chose is enumerable.
enum { SILT_ERROR_NAME, SILT_ERROR_MESSAGE, SILT_ERROR_CAUSE, SILT_ERROR_SLOTS };

SILT_RARE static bool silt_has_own_error_name(Value error) {
  static const char* const given[] = {"Error",          "TypeError", "RangeError", "SyntaxError",
                                      "ReferenceError", "EvalError", "URIError"};
  const Value name = silt_slot(error, SILT_ERROR_NAME);
  for (size_t i = 0; i < sizeof given / sizeof *given; i++) {
    if (silt_is_string(name) && silt_string_is(name, given[i])) return false;
  }
  return true;
}

static int silt_compare_property_keys(Value a, Value b) {
  if (!silt_is_number(a) || !silt_is_number(b)) return silt_is_number(b) - silt_is_number(a);
  return (a > b) - (a < b);
}

// An array of the enumerable property keys of any value: indices in rising order, then the others as they
// were added. Its strings belong to the value.
SILT_OUTLINED static Value silt_property_keys(Arena* arena, Value v) {
  const Value keys = silt_array(arena, 0, NULL);
  if (!silt_is_pointer(v)) return keys;
  if (silt_layout_at(v) < SILT_L_FIRST) {
    for (uint32_t i = 0; i < silt_as_typed(v)->length; i++) {
      if (silt_layout_at(v) != SILT_L_ARRAY || silt_as_array(v)->items[i])
        silt_array_push(keys, silt_number(i));
    }
    return keys;
  }
  const SiltLayout* const info = silt_info(v);
  for (uint32_t i = info->kind == SILT_ERROR ? SILT_ERROR_SLOTS : 0; i < info->count; i++) {
    const bool is_absent = info->reps[i] == 'v' && silt_slots(v)[i] == SILT_HOLE;
    if (info->reps[i] >= 'a' && !is_absent) silt_array_push(keys, silt_string_as_key(info->keys[i]));
  }
  if (info->kind == SILT_ERROR && silt_has_own_error_name(v))
    silt_array_push(keys, info->keys[SILT_ERROR_NAME]);
  const SiltTable* const table = info->open ? silt_as_table(silt_slots(v)[info->count]) : NULL;
  for (uint32_t i = 0; table && i < table->used; i++) {
    if (table->entries[i].key != SILT_HOLE) silt_array_push(keys, table->entries[i].key);
  }
  const SiltArray* const list = silt_as_array(keys);
  for (uint32_t i = 0; i < list->length; i++) {
    if (!silt_is_number(list->items[i])) continue;
    silt_sort_values(list->items, list->length, silt_compare_property_keys);
    break;
  }
  return keys;
}

static Value silt_object_keys(Arena* arena, Value v) {
  const SiltArray* const keys = silt_as_array(silt_property_keys(arena, v));
  for (Value* key = keys->items; key < keys->items + keys->length; key++) {
    *key = silt_is_number(*key) ? silt_concat(arena, 1, key) : silt_copy_string(arena, *key);
  }
  return (Value)keys;
}

static void silt_assign(Value to, Value from) {
  Arena scratch;
  silt_open(&scratch, "library");
  const SiltArray* const keys = silt_as_array(silt_property_keys(&scratch, from));
  for (uint32_t i = 0; i < keys->length; i++) silt_set(to, keys->items[i], silt_get(from, keys->items[i]));
  silt_close(&scratch);
}

SILT_RARE static const char* silt_constructor_name(Value v) {
  static const char* const names[] = {"",
                                      "",
                                      "Boolean",
                                      "Number",
                                      "String",
                                      "Array",
                                      "",
                                      "Int8Array",
                                      "Uint8Array",
                                      "Uint8ClampedArray",
                                      "Int16Array",
                                      "Uint16Array",
                                      "Int32Array",
                                      "Uint32Array",
                                      "Float32Array",
                                      "Float64Array"};
  if (silt_layout(v) < SILT_L_FIRST) return names[silt_layout(v)];
  if (strcmp(silt_info(v)->name, "__Bare") == 0) return "[Object: null prototype]";
  return silt_is_callable(v) ? "Function" : *silt_info(v)->name ? silt_info(v)->name : "Object";
}

static Value silt_class_name(Arena* arena, Value v) {
  return silt_from_utf8(arena, silt_constructor_name(v), strlen(silt_constructor_name(v)));
}

static Value silt_function_name(Arena* arena, Value function) {
  return silt_from_utf8(arena, silt_info(function)->name, strlen(silt_info(function)->name));
}

static inline int64_t silt_function_length(Value function) { return silt_info(function)->arity; }

// Plain objects inherit these from a prototype that silt does not have.
SILT_OUTLINED static void silt_refuse_inherited(Value key) {
  static const char* const names[] = {
      "constructor",    "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable",
      "toLocaleString", "toString",       "valueOf",       "__proto__"};
#pragma GCC unroll 8
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    if (silt_string_is(key, names[i]))
      silt_fail(
          "TypeError: A computed key names a member of Object.prototype; use a Map or Object.create(null)");
  }
}
