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

// Algorithms such as Myers's diff index arrays below zero, so the keys for that are spelled once.
enum { SILT_NEGATIVE_KEYS = 4096 };

SILT_OUTLINED static Value silt_negative_key(int64_t magnitude) {
  static SiltSpelling known[SILT_NEGATIVE_KEYS];
  if (known[magnitude].string.length == 0) {
    silt_spell(silt_number((double)-magnitude), &known[magnitude]);
    known[magnitude].string.storage = SILT_STATIC;
  }
  return (Value)&known[magnitude].string;
}

// The property key for a primitive. It may lie in `room`.
static inline Value silt_property_key(Value key, SiltSpelling* room) {
  if (silt_is_pointer(key)) return silt_string_as_key(key);
  const bool is_index = silt_is_number(key) && (uint64_t)silt_index(silt_as_number(key)) < UINT32_MAX;
  if (is_index) return silt_plain_key(key);
  const uint64_t magnitude = (uint64_t)silt_index(-silt_as_number(key));
  return magnitude < SILT_NEGATIVE_KEYS ? silt_negative_key((int64_t)magnitude)
                                        : (Value)silt_spell(key, room);
}

// The visible slot for a property key, or -1.
static inline int silt_find_slot(const SiltLayout* info, Value key) {
  for (uint32_t i = 0; i < info->count; i++) {
    if (info->reps[i] >= 'a' && silt_strict_equal(silt_string_as_key(info->keys[i]), key)) return (int)i;
  }
  return -1;
}

// Zero if the object or array has none.
static inline Value silt_more_properties(Value object) {
  if (silt_layout_at(object) == SILT_L_ARRAY) return silt_array_table(silt_as_array(object));
  return silt_layout_at(object) >= SILT_L_FIRST && silt_info(object)->open
             ? silt_slots(object)[silt_info(object)->count]
             : 0;
}

static inline Value silt_lookup_more(Value object, Value key) {
  const Value table = silt_more_properties(object);
  const SiltEntry* const entry = table ? silt_table_find(silt_as_table(table), key) : NULL;
  return entry ? entry->value : SILT_HOLE;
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
                                      "Float64Array",
                                      "Buffer"};
  if (silt_layout(v) < SILT_L_FIRST) return names[silt_layout(v)];
  if (silt_is_kind(v, SILT_BARE)) return "[Object: null prototype]";
  if (silt_info(v)->inherits) {
    static SiltString key = {SILT_L_STRING, sizeof "constructor" - 1, (void*)"constructor"};
    const Value prototype = silt_slots(v)[0];
    const Value maker = silt_lookup_more(prototype, (Value)&key);
    return maker != SILT_HOLE && silt_is_callable(maker) ? silt_info(maker)->name
                                                         : silt_constructor_name(prototype);
  }
  return silt_is_callable(v) ? "Function" : *silt_info(v)->name ? silt_info(v)->name : "Object";
}

// An own property, or a hole.
static Value silt_lookup(Value receiver, Value given) {
  if (silt_is_nullish(receiver)) silt_throw_access(receiver, given);
  if (!silt_is_pointer(receiver)) return SILT_HOLE;
  SiltSpelling room;
  const Value key = silt_property_key(given, &room);
  if (SILT_UNLIKELY(silt_layout_at(receiver) < SILT_L_FIRST)) {
    const uint32_t length = silt_as_typed(receiver)->length;
    if (!silt_is_number(key))
      return silt_string_is(key, "length") ? silt_number(length) : silt_lookup_more(receiver, key);
    const int64_t i = (int64_t)silt_as_number(key);
    return i >= length                ? SILT_HOLE
           : silt_is_string(receiver) ? silt_char_at(receiver, i)
                                      : silt_list_item(receiver, i);
  }
  const SiltLayout* const info = silt_info(receiver);
  const int slot = silt_find_slot(info, key);
  return slot >= 0 ? silt_slot(receiver, (uint32_t)slot) : silt_lookup_more(receiver, key);
}

static inline bool silt_has(Value receiver, Value key) { return silt_lookup(receiver, key) != SILT_HOLE; }

// An own or inherited property, or `otherwise`.
static Value silt_get_or(Value receiver, Value key, Value otherwise) {
  for (;; receiver = silt_slots(receiver)[0]) {
    const Value found = silt_lookup(receiver, key);
    if (found != SILT_HOLE) return found;
    if (silt_layout(receiver) < SILT_L_FIRST || !silt_info(receiver)->inherits) return otherwise;
  }
}

static inline Value silt_get(Value receiver, Value key) { return silt_get_or(receiver, key, SILT_UNDEFINED); }
static inline bool silt_has_or_inherits(Value receiver, Value key) {
  return silt_get_or(receiver, key, SILT_HOLE) != SILT_HOLE;
}

// The text of a small negative number, or a hole for any other value.
static inline Value silt_as_negative_key(Value key) {
  const int64_t magnitude = silt_index(-silt_as_number(key));
  return magnitude > 0 && magnitude < SILT_NEGATIVE_KEYS ? silt_negative_key(magnitude) : SILT_HOLE;
}

// Pure, so that a loop which may call it can keep what it has loaded.
__attribute__((pure)) SILT_OUTLINED static Value silt_get_odd_key(Value array, Value key) {
  const Value table = silt_array_table(silt_as_array(array)), negative = silt_as_negative_key(key);
  return !table ? SILT_UNDEFINED : negative ? silt_table_get_name(table, negative) : silt_get(array, key);
}

SILT_RARE static _Noreturn void silt_throw_unwritable(Value receiver, Value key) {
  const char* const name = silt_to_utf8(&silt_global, key, NULL);
  if (!silt_is_primitive(receiver))
    silt_throw_with(SILT_TYPE_ERROR, "Setting the property '%s' of this %s is not supported", name,
                    silt_constructor_name(receiver));
  char description[256];
  snprintf(description, sizeof description, "%s '%s'",
           silt_is_string(receiver)   ? "string"
           : silt_is_number(receiver) ? "number"
                                      : "boolean",
           silt_to_utf8(&silt_global, receiver, NULL));
  const bool exists = silt_has(receiver, key);
  silt_throw_with(
      SILT_TYPE_ERROR,
      exists ? "Cannot assign to read only property '%s' of %s" : "Cannot create property '%s' on %s", name,
      description);
}

SILT_RARE static _Noreturn void silt_throw_getter_only(Value receiver, Value key) {
  silt_throw_with(SILT_TYPE_ERROR, "Cannot set property %s of #<%s> which has only a getter",
                  silt_to_utf8(&silt_global, key, NULL), silt_constructor_name(receiver));
}

SILT_COLD static void silt_set_on_list(Value list, Value key, Value v) {
  if (!silt_is_list(list)) silt_throw_unwritable(list, key);
  const int64_t i = silt_is_number(key) ? (int64_t)silt_as_number(key) : -1;
  if (silt_layout_at(list) != SILT_L_ARRAY) return silt_typed_set(list, i, silt_to_number(v));
  if (i >= 0) return silt_array_set(list, i, v);
  if (silt_string_is(key, "length")) return silt_array_resize(list, silt_index(silt_to_number(v)));
  SiltArray* const array = silt_as_array(list);
  if (!silt_array_table(array)) array->arena = (Arena*)(silt_table(array->arena) + 1);
  silt_table_set(silt_array_table(array), key, v);
}

// Defines an own property, or changes it.
static void silt_set(Value receiver, Value given, Value v) {
  if (silt_is_nullish(receiver)) silt_throw_store(receiver, given);
  SiltSpelling room;
  const Value key = silt_property_key(given, &room);
  if (silt_layout(receiver) < SILT_L_FIRST) return silt_set_on_list(receiver, key, v);
  const SiltLayout* const info = silt_info(receiver);
  const int slot = silt_find_slot(info, key);
  if (slot < 0) {
    if (!info->open) silt_throw_unwritable(receiver, key);
    return silt_table_set(silt_slots(receiver)[info->count], key, v);
  }
  switch (info->reps[slot]) {
    case 'i': v = (Value)(int64_t)silt_as_number(v); break;
    case 'd': v -= SILT_NUMBER_BIAS; break;
    case 'b': v = v == SILT_TRUE; break;
  }
  silt_slots(receiver)[slot] = v;
}

SILT_OUTLINED static void silt_set_odd_key(Value array, Value key, Value v) {
  const Value table = silt_array_table(silt_as_array(array)), negative = silt_as_negative_key(key);
  if (!table || !negative) return silt_set(array, key, v);
  SiltEntry* const known = silt_table_find_name(silt_as_table(table), negative);
  if (!known) return silt_table_insert(silt_as_table(table), negative, v);
  known->value = v;
}

// An assignment, for which `__proto__` is a setter that ignores primitives.
static inline void silt_store(Value receiver, Value key, Value v) {
  const bool names_prototype = silt_is_string(key) && silt_string_is(key, "__proto__");
  if (SILT_LIKELY(!names_prototype) || silt_has(receiver, key) || silt_is_kind(receiver, SILT_BARE))
    return silt_set(receiver, key, v);
  if (!silt_is_primitive(v) || v == SILT_NULL)
    silt_throw_type("Changing an object's prototype is not supported");
}

static bool silt_delete(Value receiver, Value given) {
  if (!silt_has(receiver, given)) return true;
  SiltSpelling room;
  const Value key = silt_property_key(given, &room);
  if (silt_layout_at(receiver) == SILT_L_ARRAY && silt_is_number(key)) {
    silt_array_set(receiver, (int64_t)silt_as_number(key), SILT_HOLE);
  } else if (!silt_more_properties(receiver) || !silt_table_delete(silt_more_properties(receiver), key)) {
    silt_throw_with(SILT_TYPE_ERROR, "Cannot delete property '%s' of [object %s]",
                    silt_to_utf8(&silt_global, key, NULL), silt_constructor_name(receiver));
  }
  return true;
}

// The prelude's Error starts with these fields.
enum { SILT_ERROR_MESSAGE, SILT_ERROR_HAS_CAUSE };

// Whether an own property is one that is not enumerable.
static bool silt_is_unlisted(Value object, Value key) {
  if (silt_layout_at(object) < SILT_L_FIRST || !silt_is_string(key)) return false;
  switch (silt_info(object)->kind) {
    case SILT_ERROR:
      return silt_string_is(key, "message") ||
             (silt_string_is(key, "cause") && silt_slot(object, SILT_ERROR_HAS_CAUSE) == SILT_TRUE);
    case SILT_FUNCTION: return silt_string_is(key, "prototype");
    case SILT_PROTOTYPE: return silt_string_is(key, "constructor");
    case SILT_REGEXP: return silt_string_is(key, "lastIndex");
    default: return false;
  }
}

static int silt_compare_property_keys(Value a, Value b) {
  if (!silt_is_number(a) || !silt_is_number(b)) return silt_is_number(b) - silt_is_number(a);
  return (a > b) - (a < b);
}

static inline bool silt_is_symbol_key(Value key) {
  return silt_is_string(key) && silt_peek(silt_as_string(key), 0) == 0xffff;
}

static inline bool silt_is_listed(Value object, Value key, Value held, bool wants_symbols) {
  if (held == SILT_HOLE || silt_is_symbol_key(key) != wants_symbols) return false;

  return !silt_is_unlisted(object, key);
}

// Adds the enumerable keys of an object or array that are symbols, or else the others but for the array's
// indices.
static void silt_add_named_keys(Value keys, Value v, bool wants_symbols) {
  const SiltLayout* const info = silt_layout_at(v) >= SILT_L_FIRST ? silt_info(v) : NULL;
  for (uint32_t i = 0; info && i < info->count; i++) {
    if (info->reps[i] >= 'a' && silt_is_listed(v, info->keys[i], silt_slot(v, i), wants_symbols))
      silt_array_push(keys, silt_string_as_key(info->keys[i]));
  }
  const SiltTable* const table = silt_as_table(silt_more_properties(v));
  for (uint32_t i = 0; table && i < table->used; i++) {
    const Value key = table->entries[i].key;
    if (silt_is_listed(v, key, table->entries[i].value, wants_symbols)) silt_array_push(keys, key);
  }
}

// An array of the enumerable property keys of any value: indices in rising order, then the others as they
// were added. Its strings belong to the value.
SILT_OUTLINED static Value silt_property_keys(Arena* arena, Value v) {
  const Value keys = silt_array(arena, 0, NULL);
  if (!silt_is_pointer(v)) return keys;
  const bool is_indexed = silt_layout_at(v) < SILT_L_FIRST;
  for (uint32_t i = 0; is_indexed && i < silt_as_typed(v)->length; i++) {
    if (silt_layout_at(v) != SILT_L_ARRAY || silt_as_array(v)->items[i])
      silt_array_push(keys, silt_number(i));
  }
  silt_add_named_keys(keys, v, false);
  const SiltArray* const list = silt_as_array(keys);
  for (uint32_t i = 0; !is_indexed && i < list->length; i++) {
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

static Value silt_symbol_keys(Arena* arena, Value v) {
  const SiltArray* const keys = silt_as_array(silt_array(arena, 0, NULL));
  if (silt_is_pointer(v)) silt_add_named_keys((Value)keys, v, true);
  for (uint32_t i = 0; i < keys->length; i++) keys->items[i] = silt_copy_string(arena, keys->items[i]);
  return (Value)keys;
}

// Copies an ordinary object into a table that has none of its keys.
static void silt_copy_properties(SiltTable* to, Value from) {
  const SiltLayout* const info = silt_info(from);
  for (uint32_t i = 0; i < info->count; i++) {
    if (info->reps[i] >= 'a' && silt_slot(from, i) != SILT_HOLE)
      silt_table_insert(to, silt_string_as_key(info->keys[i]), silt_slot(from, i));
  }
  const SiltTable* const more = silt_as_table(silt_more_properties(from));
  for (uint32_t i = 0; more && i < more->used; i++) {
    if (more->entries[i].key != SILT_HOLE)
      silt_table_insert(to, more->entries[i].key, more->entries[i].value);
  }
}

static void silt_assign(Value to, Value from) {
  if (silt_is_kind(to, SILT_OBJECT) && silt_is_kind(from, SILT_OBJECT) && silt_info(to)->count == 0) {
    SiltTable* const table = silt_as_table(silt_more_properties(to));
    if (table && table->size == 0) return silt_copy_properties(table, from);
  }
  Arena scratch;
  silt_open(&scratch, "library");
  const SiltArray* const keys = silt_as_array(silt_property_keys(&scratch, from));
  if (silt_is_pointer(from)) silt_add_named_keys((Value)keys, from, true);
  for (uint32_t i = 0; i < keys->length; i++) silt_set(to, keys->items[i], silt_get(from, keys->items[i]));
  silt_close(&scratch);
}

static Value silt_class_name(Arena* arena, Value v) {
  return silt_from_utf8(arena, silt_constructor_name(v), strlen(silt_constructor_name(v)));
}

static Value silt_function_name(Arena* arena, Value function) {
  return silt_from_utf8(arena, silt_info(function)->name, strlen(silt_info(function)->name));
}

static inline int64_t silt_function_length(Value function) { return silt_info(function)->arity; }
