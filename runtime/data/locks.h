// Object.preventExtensions, seal and freeze. The compiler calls the checks only where a locked value can be.

enum { SILT_UNLOCKED, SILT_NOT_EXTENSIBLE, SILT_SEALED, SILT_FROZEN };

// An object has its lock after its layout. An array has it in `dropped`, above any count of items; the checks
// keep a locked array from the code that reads that field.
static inline int64_t silt_lock_level(Value v) {
  if (silt_layout(v) == SILT_L_ARRAY)
    return silt_as_array(v)->dropped > INT32_MAX ? silt_as_array(v)->dropped - INT32_MAX : SILT_UNLOCKED;
  return silt_layout(v) >= SILT_L_FIRST && !silt_is_callable(v) ? ((const uint32_t*)v)[1] : SILT_UNLOCKED;
}

static void silt_lock(Value v, int64_t level) {
  if (level <= silt_lock_level(v)) return;
  if (level == SILT_FROZEN && silt_is_typed_layout(silt_layout(v)) && silt_as_typed(v)->length > 0)
    silt_throw_type("Cannot freeze array buffer views with elements");
  if (silt_layout(v) == SILT_L_ARRAY) {
    silt_as_array(v)->dropped = INT32_MAX + (uint32_t)level;
  } else if (silt_layout(v) >= SILT_L_FIRST && !silt_is_callable(v)) {
    ((uint32_t*)v)[1] = (uint32_t)level;
  }
}

// `format` takes the key and then the object's description.
SILT_COLD static _Noreturn void silt_throw_locked(const char* format, Value object, Value key) {
  char description[256] = "[object Array]";
  if (silt_layout_at(object) != SILT_L_ARRAY)
    snprintf(description, sizeof description, "#<%s>", silt_constructor_name(object));
  silt_throw_with(SILT_TYPE_ERROR, format,
                  silt_to_utf8(&silt_global, silt_concat(&silt_global, 1, &key), NULL), description);
}

static void silt_check_write(Value object, Value key) {
  const int64_t lock = silt_lock_level(object);
  if (SILT_LIKELY(lock == SILT_UNLOCKED)) return;
  if (!silt_has(object, key))
    silt_throw_locked("Cannot add property %s, object is not extensible", object, key);
  if (lock == SILT_FROZEN)
    silt_throw_locked("Cannot assign to read only property '%s' of object '%s'", object, key);
}

static void silt_check_delete(Value object, Value key) {
  if (silt_lock_level(object) >= SILT_SEALED && silt_has(object, key))
    silt_throw_locked("Cannot delete property '%s' of %s", object, key);
}

static void silt_check_assign(Value to, Value from) {
  if (SILT_LIKELY(silt_lock_level(to) == SILT_UNLOCKED)) return;
  const SiltArray* const keys = silt_as_array(silt_property_keys(&silt_global, from));
  for (uint32_t i = 0; i < keys->length; i++) {
    silt_check_write(to, keys->items[i]);
    silt_set(to, keys->items[i], silt_get(from, keys->items[i]));
  }
}

static void silt_check_resize(Value array, Value length) {
  if (SILT_LIKELY(silt_lock_level(array) == SILT_UNLOCKED)) return;
  if (silt_lock_level(array) == SILT_FROZEN)
    silt_throw_locked("Cannot assign to read only property '%s' of object '%s'", array,
                      silt_from_latin1(&silt_global, "length", strlen("length")));
  const double old = silt_as_array(array)->length;
  if (silt_to_number(length) < old) silt_check_delete(array, silt_number(old - 1));
  if (silt_to_number(length) > old)
    silt_throw_type("Lengthening an array that is not extensible is not supported");
}

static void silt_check_push(Value array) {
  silt_check_write(array, silt_number(silt_as_array(array)->length));
}

static void silt_check_pop(Value array) {
  silt_check_delete(array, silt_number(silt_as_array(array)->length - 1));
}

// For what moves the items of an array and keeps their number.
static void silt_check_reorder(Value array) {
  if (silt_lock_level(array) == SILT_FROZEN && silt_as_array(array)->length > 1)
    silt_check_write(array, silt_number(0));
}

// For what moves the items of an array and may change their number.
static void silt_check_splice(Value array) {
  if (silt_lock_level(array) == SILT_FROZEN)
    silt_throw_locked("Cannot assign to read only property '%s' of object '%s'", array, silt_number(0));
  if (silt_lock_level(array) != SILT_UNLOCKED)
    silt_throw_type("Cannot add or remove the items of an array that is not extensible");
}
