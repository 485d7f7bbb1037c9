// Reading, assigning, defining and deleting properties as the language does, and the conversions that call
// the program's code.

static inline bool silt_is_trapped(Value object, Value key) {
  return silt_is_proxy(object) && !silt_is_secret(key);
}

// Where the search for a key goes on; null at the end.
static inline Value silt_next_holder(Value v, Value key) {
  const bool ends = silt_is_private(key) || (silt_is_view(v) && silt_is_number(key));
  return ends ? SILT_NULL : silt_holder(v)->shape->prototype;
}

SILT_RARE static _Noreturn void silt_throw_missing_secret(Value receiver, Value key) {
  if (silt_is_private(key))
    silt_throw_about("Cannot access private member %s of an object whose class did not declare it", key, key);
  silt_throw_about("Method called on incompatible receiver %s", receiver, key);
}

static inline Value silt_run_getter(Value accessor, Value receiver) {
  return silt_getter(accessor) == SILT_UNDEFINED ? SILT_UNDEFINED
                                                 : silt_call(silt_getter(accessor), receiver, 0, NULL);
}

// The search starts at `from`, and a getter gets `receiver`.
SILT_OUTLINED static Value silt_get_from(Value from, Value key, Value receiver) {
  if (silt_is_nullish(from)) silt_throw_about("Cannot read properties of %s (reading '%s')", from, key);
  for (Value at = from; at != SILT_NULL; at = silt_next_holder(at, key)) {
    if (silt_is_trapped(at, key)) return silt_trap(at, "get", silt_key_value(key), receiver, SILT_UNDEFINED);
    const SiltProperty own = silt_own(at, key);
    if (own.value == SILT_HOLE) continue;
    if (!(own.attributes & SILT_ACCESSOR)) return own.value;
    if (silt_is_private(key) && silt_getter(own.value) == SILT_UNDEFINED)
      silt_throw_about("'%s' was defined without a getter", key, key);
    return silt_run_getter(own.value, receiver);
  }
  if (silt_is_secret(key)) silt_throw_missing_secret(receiver, key);
  return SILT_UNDEFINED;
}

static inline Value silt_get_key(Value v, Value key) { return silt_get_from(v, key, v); }

SILT_HOT static bool silt_has_key(Value object, Value key) {
  const SiltLookup* const lookup = silt_try_to_look_up(object, key);
  if (lookup) return lookup->finding != SILT_FOUND_ABSENT;
  for (Value at = object; at != SILT_NULL; at = silt_next_holder(at, key)) {
    if (silt_is_trapped(at, key))
      return silt_trap(at, "has", silt_key_value(key), SILT_UNDEFINED, SILT_UNDEFINED) == SILT_TRUE;
    if (silt_own(at, key).value != SILT_HOLE) return true;
  }
  return false;
}

enum { SILT_NO_HINT, SILT_NUMBER_HINT, SILT_STRING_HINT };

SILT_OUTLINED static Value silt_object_to_primitive(Value object, int hint) {
  static SiltString hints[] = {SILT_WORD("default"), SILT_WORD("number"), SILT_WORD("string")};
  static SiltString methods[] = {SILT_WORD("valueOf"), SILT_WORD("toString")};
  const Value own = silt_get_key(object, silt_known_symbol(SILT_TO_PRIMITIVE));
  if (!silt_is_nullish(own)) {
    const Value result = silt_call(own, object, 1, (Value[]){(Value)&hints[hint]});
    if (!silt_is_object(result)) return result;
  }
  for (int i = 0; i < 2 && silt_is_nullish(own); i++) {
    const Value method = silt_get_key(object, (Value)&methods[hint == SILT_STRING_HINT ? 1 - i : i]);
    const Value result = silt_is_function(method) ? silt_call(method, object, 0, NULL) : object;
    if (!silt_is_object(result)) return result;
  }
  silt_throw_type("Cannot convert object to primitive value");
}

SILT_INLINE Value silt_to_primitive(Value v, int64_t hint) {
  return silt_is_object(v) ? silt_object_to_primitive(v, (int)hint) : v;
}

SILT_OUTLINED static double silt_other_as_number(Value given) {
  const Value v = silt_to_primitive(given, SILT_NUMBER_HINT);
  if (silt_is_symbol(v)) silt_throw_type("Cannot convert a Symbol value to a number");
  if (silt_is_bigint(v)) silt_throw_type("Cannot convert a BigInt value to a number");
  return silt_to_number(v);
}

SILT_INLINE double silt_number_of(Value v) {
  return SILT_LIKELY(silt_is_number(v)) ? silt_as_number(v) : silt_other_as_number(v);
}

SILT_OUTLINED static int32_t silt_other_as_int32(Value v) { return silt_to_int32(silt_number_of(v)); }

SILT_INLINE int32_t silt_int32_of(Value v) {
  const int64_t whole = silt_truncate(silt_as_number(v));
  return SILT_LIKELY(whole != INT64_MIN) ? (int32_t)whole : silt_other_as_int32(v);
}

// A primitive that silt_concat can spell.
SILT_OUTLINED static Value silt_other_as_part(Value given, int hint) {
  static SiltString method = SILT_WORD("toString");
  const Value v = silt_to_primitive(given, hint);
  if (silt_is_symbol(v)) silt_throw_type("Cannot convert a Symbol value to a string");
  return silt_is_bigint(v) ? silt_call(silt_get_key(v, (Value)&method), v, 0, NULL) : v;
}

SILT_INLINE Value silt_part_of(Value v, int hint) {
  return SILT_LIKELY(silt_is_primitive(v)) ? v : silt_other_as_part(v, hint);
}

SILT_HOT static Value silt_other_as_string(Value given) {
  const Value v = silt_part_of(given, SILT_STRING_HINT);
  if (silt_is_string(v)) return v;
  SiltSpelling room;
  const SiltString* const text = silt_spell(v, &room);
  return silt_from_latin1(&silt_global, text->units, text->length);
}

SILT_INLINE Value silt_string_of(Value v) {
  return SILT_LIKELY(silt_is_string(v)) ? v : silt_other_as_string(v);
}

SILT_OUTLINED static Value silt_key_of(Value given) {
  if (silt_is_string(given)) return silt_string_as_key(given);
  const Value v = silt_to_primitive(given, SILT_STRING_HINT);
  if (silt_is_number(v) && (uint64_t)silt_index(silt_as_number(v)) < UINT32_MAX) return silt_plain_key(v);
  return silt_is_symbol(v) ? v : silt_string_as_key(silt_string_of(v));
}

SILT_INLINE Value silt_key_here(Value given) {
  if (silt_is_string(given)) return silt_string_as_key(given);
  return silt_is_symbol(given) ? given : silt_key_of(given);
}

// Whether an object that is no proxy can get a property that it lacks.
static bool silt_has_room_for(Value object, Value key) {
  if (silt_is_secret(key)) return true;
  const bool lengthens =
      silt_has_items(object) && silt_is_number(key) && silt_as_number(key) >= silt_array_length(object);
  return !silt_is_closed(object) && !(lengthens && silt_list_holder(object)->has_fixed_length);
}

// Changes a writable property of an object's own.
static bool silt_change_own(Value object, Value key, Value v, uint32_t attributes) {
  if (silt_has_items(object) && silt_is_word(key, &silt_word_length)) {
    const uint32_t length = (uint32_t)silt_to_int32(silt_number_of(v));
    if (length != silt_number_of(v)) silt_throw_range("Invalid array length");
    return silt_set_length(object, length);
  }
  silt_put_own(object, key, v, attributes);
  return true;
}

// The end of an assignment that met no setter.
static bool silt_assign_own(Value receiver, Value key, Value v) {
  if (!silt_is_object(receiver)) return false;
  if (silt_is_trapped(receiver, key))
    return silt_trap(receiver, "assign", silt_key_value(key), v, SILT_UNDEFINED) == SILT_TRUE;
  const SiltProperty own = silt_own(receiver, key);
  if (own.value != SILT_HOLE)
    return own.attributes & SILT_WRITABLE && silt_change_own(receiver, key, v, own.attributes);
  if (!silt_has_room_for(receiver, key)) return false;
  silt_put_own(receiver, key, v, SILT_PLAIN);
  return true;
}

// Whether a key is the text of a number that is no index. A typed array never has such a property.
SILT_RARE static bool silt_is_odd_number(Value key) {
  if (!silt_is_string(key)) return false;
  return silt_string_is(key, "-0") ||
         silt_string_equal(key, silt_string_of(silt_number(silt_string_to_number(key))));
}

// The search starts at `from`, and the property goes to `receiver`. False if that is not allowed.
SILT_OUTLINED static bool silt_assign_from(Value from, Value key, Value v, Value receiver) {
  if (silt_is_nullish(from)) silt_throw_about("Cannot set properties of %s (setting '%s')", from, key);
  if (silt_is_view(from) && from == receiver && (silt_is_number(key) || silt_is_odd_number(key))) {
    silt_typed_set(from, silt_is_number(key) ? (int64_t)silt_as_number(key) : -1, silt_number_of(v));
    return true;
  }
  for (Value at = from; at != SILT_NULL; at = silt_next_holder(at, key)) {
    if (silt_is_trapped(at, key)) return silt_trap(at, "set", silt_key_value(key), v, receiver) == SILT_TRUE;
    const SiltProperty own = silt_own(at, key);
    if (own.value == SILT_HOLE) continue;
    if (!(own.attributes & SILT_ACCESSOR))
      return own.attributes & SILT_WRITABLE && silt_assign_own(receiver, key, v);
    if (silt_setter(own.value) == SILT_UNDEFINED) return false;
    silt_call(silt_setter(own.value), receiver, 1, &v);
    return true;
  }
  if (silt_is_private(key)) silt_throw_missing_secret(receiver, key);
  return silt_assign_own(receiver, key, v);
}

SILT_RARE static _Noreturn void silt_throw_unassigned(Value receiver, Value key) {
  if (!silt_is_object(receiver))
    silt_throw_about("Cannot create property '%s' on primitive '%s'", key, receiver);
  if (silt_is_proxy(receiver))
    silt_throw_about("'set' on proxy: trap returned falsish for property '%s'", key, key);
  for (Value at = receiver; at != SILT_NULL; at = silt_next_holder(at, key)) {
    const SiltProperty own = silt_own(at, key);
    if (own.value == SILT_HOLE) continue;
    if (own.attributes & SILT_ACCESSOR)
      silt_throw_about("Cannot set property %s of %s which has only a getter", key, receiver);
    if (!(own.attributes & SILT_WRITABLE))
      silt_throw_about("Cannot assign to read only property '%s' of object '%s'", key, receiver);
  }
  silt_throw_about("Cannot add property %s, object is not extensible", key, key);
}

static void silt_assign(Value from, Value key, Value v, Value receiver, bool is_strict) {
  if (!silt_assign_from(from, key, v, receiver) && is_strict) silt_throw_unassigned(receiver, key);
}

// Gives an object a plain property, as a literal or a field does.
SILT_OUTLINED static void silt_define_key(Value object, Value key, Value v) {
  if (silt_is_trapped(object, key))
    return (void)silt_trap(object, "define", silt_key_value(key), v, SILT_UNDEFINED);
  const SiltProperty own = silt_own(object, key);
  if (own.value == SILT_HOLE && !silt_has_room_for(object, key))
    silt_throw_about("Cannot define property %s, object is not extensible", key, key);
  if (own.value != SILT_HOLE && silt_is_private(key))
    silt_throw_about("Cannot initialize %s twice on the same object", key, key);
  if (own.value != SILT_HOLE && !(own.attributes & SILT_CONFIGURABLE))
    silt_throw_about("Cannot redefine property: %s", key, key);
  if (silt_is_view(object) && silt_is_number(key)) return silt_assign(object, key, v, object, true);
  silt_put_own(object, key, v, SILT_PLAIN);
}

SILT_OUTLINED static bool silt_delete(Value v, Value given, bool is_strict) {
  if (silt_is_nullish(v)) silt_throw_type("Cannot convert undefined or null to object");
  const Value key = silt_key_of(given);
  const SiltProperty own = silt_own(v, key);
  bool is_gone = own.value == SILT_HOLE ||
                 (own.attributes & SILT_CONFIGURABLE && !(silt_is_view(v) && silt_is_number(key)));
  if (silt_is_proxy(v)) {
    is_gone =
        silt_trap(v, "deleteProperty", silt_key_value(key), SILT_UNDEFINED, SILT_UNDEFINED) == SILT_TRUE;
  } else if (is_gone && own.value != SILT_HOLE) {
    silt_remove_named(silt_holder(v), key);
    if (silt_has_items(v) && silt_is_number(key) && silt_as_number(key) < silt_as_array(v)->length)
      silt_array_set(v, (int64_t)silt_as_number(key), SILT_HOLE);
  }
  if (!is_gone && is_strict) silt_throw_about("Cannot delete property '%s' of %s", key, v);
  return is_gone;
}

// The attributes of an own property, or -1.
SILT_OUTLINED static int64_t silt_attributes_of(Value v, Value given) {
  const Value key = silt_key_here(given);
  const SiltLookup* const lookup = silt_try_to_look_up(v, key);
  if (lookup) return lookup->finding == SILT_FOUND_OWN ? lookup->attributes : -1;
  if (silt_is_trapped(v, key))
    return (int64_t)silt_as_number(
        silt_trap(v, "attributes", silt_key_value(key), SILT_UNDEFINED, SILT_UNDEFINED));
  const SiltProperty own = silt_own(v, key);
  return own.value == SILT_HOLE ? -1 : (int64_t)own.attributes;
}

static inline bool silt_has(Value v, Value key) {
  const SiltLookup* const lookup = silt_recall(v, key);
  if (lookup) return lookup->finding == SILT_FOUND_OWN;
  return !silt_is_nullish(v) && silt_attributes_of(v, key) >= 0;
}

static inline bool silt_is_enumerable(Value v, Value key) {
  const int64_t attributes = silt_attributes_of(v, key);
  return attributes >= 0 && attributes & SILT_ENUMERABLE;
}

// The strings and symbols that are a value's own keys.
static Value silt_own_keys(Value v) {
  if (silt_is_proxy(v)) return silt_trap(v, "ownKeys", SILT_UNDEFINED, SILT_UNDEFINED, SILT_UNDEFINED);
  return silt_key_values(silt_keys_with(v, 0, true));
}

// The enumerable strings among them.
SILT_OUTLINED static Value silt_object_keys(Value v) {
  if (silt_is_nullish(v)) return silt_array(&silt_global, 0, NULL);
  if (!silt_is_proxy(v)) return silt_key_values(silt_keys_with(v, SILT_ENUMERABLE, false));
  const SiltArray* const all = silt_as_array(silt_own_keys(v));
  const Value keys = silt_array(&silt_global, 0, NULL);
  for (uint32_t i = 0; i < all->length; i++) {
    if (silt_is_string(all->items[i]) && silt_is_enumerable(v, all->items[i]))
      silt_array_push(keys, all->items[i]);
  }
  return keys;
}

// The keys of a `for in` loop. A key counts where it is first met, enumerable or not.
SILT_OUTLINED static Value silt_keys_in(Value v) {
  const Value keys = silt_object_keys(v);
  if (silt_is_nullish(v)) return keys;
  for (Value at = silt_prototype_of(v); at != SILT_NULL; at = silt_prototype_of(at)) {
    const SiltArray* const inherited = silt_as_array(silt_object_keys(at));
    for (uint32_t i = 0; i < inherited->length; i++) {
      Value nearer = v;
      while (nearer != at && nearer != SILT_NULL && !silt_has(nearer, inherited->items[i]))
        nearer = silt_prototype_of(nearer);
      if (nearer == at) silt_array_push(keys, inherited->items[i]);
    }
  }
  return keys;
}

// The next of those keys that is still there, or a hole.
SILT_OUTLINED static Value silt_next_key(Value v, Value keys) {
  while (silt_as_array(keys)->length > 0) {
    const Value key = silt_as_array(keys)->items[0];
    silt_array_drop_first(keys);
    if (silt_is_proxy(v) || silt_has_key(v, silt_key_of(key))) return key;
  }
  return SILT_HOLE;
}

// Whether a shape's properties are all plain and have strings for keys.
static bool silt_is_simple(const SiltShape* shape) {
  for (uint32_t i = 0; i < shape->count; i++) {
    if (shape->keys->entries[i].attributes != SILT_PLAIN || !silt_is_string(shape->keys->entries[i].key))
      return false;
  }
  return shape->kind == SILT_SHARED;
}

static void silt_set_computed(Value receiver, Value given, Value v, uint32_t site, bool is_strict);

static inline void silt_copy_property(Value to, Value key, Value v, bool defines) {
  defines ? silt_define_key(to, key, v) : silt_set_computed(to, key, v, 0, true);
}

// Copies the enumerable properties of `from`, but for the `count` keys that are `left_out`. They are defined,
// as by a spread, or else assigned.
SILT_OUTLINED static void silt_copy_properties(Value to, Value from, bool defines, int count,
                                               const Value* left_out) {
  if (silt_is_nullish(from)) return;
  SiltShape* const shape = silt_holder(from)->shape;
  const bool is_simple = count == 0 && silt_has_shape(from) && silt_is_simple(shape);
  if (is_simple && defines && silt_as_object(to)->shape == silt_roots.plain_shape &&
      shape->root == silt_roots.plain_shape) {
    while (silt_as_object(to)->capacity < shape->count) silt_grow_slots(silt_as_object(to));
    for (uint32_t i = 0; i < shape->count; i++) silt_as_object(to)->slots[i] = silt_as_object(from)->slots[i];
    silt_as_object(to)->shape = shape;
    return;
  }
  // A setter of `to` may change `from`.
  for (uint32_t i = 0; is_simple && i < shape->count; i++) {
    const Value key = shape->keys->entries[i].key;
    if (silt_as_object(from)->shape == shape) {
      silt_copy_property(to, key, silt_as_object(from)->slots[i], defines);
    } else if (silt_is_enumerable(from, key)) {
      silt_copy_property(to, key, silt_get_key(from, key), defines);
    }
  }
  if (is_simple) return;
  const SiltArray* const keys =
      silt_as_array(silt_is_proxy(from) ? silt_own_keys(from) : silt_keys_with(from, 0, true));
  for (uint32_t i = 0; i < keys->length; i++) {
    const Value key = silt_key_of(keys->items[i]);
    bool is_wanted = true;
    for (int k = 0; k < count; k++) is_wanted &= !silt_strict_equal(key, left_out[k]);
    if (is_wanted && silt_is_enumerable(from, key))
      silt_copy_property(to, key, silt_get_key(from, key), defines);
  }
}
