// JavaScript's operators on values of any kind.

static inline bool silt_truthy(Value v) {
  if (silt_is_number(v)) return fabs(silt_as_number(v)) > 0;
  return v > SILT_FALSE && v != SILT_EMPTY;
}

static inline bool silt_strict_equal(Value a, Value b) {
  if (silt_is_number(a)) return silt_is_number(b) && silt_as_number(a) == silt_as_number(b);
  return a == b || (silt_is_string(a) && silt_is_string(b) && silt_string_equal(a, b));
}

SILT_COLD static double silt_other_to_number(Value v) {
  if (silt_is_string(v)) return silt_string_to_number(v);
  if (silt_is_pointer(v))
    silt_fail("TypeError: Storing an object in a typed array or in a length is not supported");
  return v == SILT_TRUE ? 1 : v == SILT_FALSE || v == SILT_NULL ? 0 : NAN;
}

static inline double silt_to_number(Value v) {
  return SILT_LIKELY(silt_is_number(v)) ? silt_as_number(v)
         : v == SILT_UNDEFINED          ? NAN
                                        : silt_other_to_number(v);
}

// An object has been converted if the other is a boolean, number or string.
static bool silt_loose_equal(Value a, Value b) {
  if (silt_is_nullish(a) || silt_is_nullish(b)) return silt_is_nullish(a) && silt_is_nullish(b);
  return silt_is_pointer(a) && silt_is_pointer(b) ? silt_strict_equal(a, b)
                                                  : silt_to_number(a) == silt_to_number(b);
}

// `a + b` for primitives.
static inline Value silt_add(Arena* arena, Value a, Value b) {
  if (silt_is_pointer(a) || silt_is_pointer(b)) return silt_concat(arena, 2, (Value[]){a, b});
  return silt_number(silt_to_number(a) + silt_to_number(b));
}

// Negative, zero or positive as `<` orders the two, or NaN if it does not.
static inline double silt_compare(Value a, Value b) {
  if (silt_is_string(a) && silt_is_string(b)) return silt_string_compare(a, b);
  const double x = silt_to_number(a), y = silt_to_number(b);
  return x == y ? 0 : x - y;
}

SILT_RARE static _Noreturn void silt_throw_bad_receiver(const char* format, Value receiver, Value key) {
  const char* const name = silt_is_primitive(key) ? silt_to_utf8(&silt_global, key, NULL) : "#<Object>";
  silt_throw_with(SILT_TYPE_ERROR, format, receiver == SILT_NULL ? "null" : "undefined", name);
}

SILT_COLD static _Noreturn void silt_throw_access(Value receiver, Value key) {
  silt_throw_bad_receiver("Cannot read properties of %s (reading '%s')", receiver, key);
}

SILT_COLD static _Noreturn void silt_throw_store(Value receiver, Value key) {
  silt_throw_bad_receiver("Cannot set properties of %s (setting '%s')", receiver, key);
}

// For the prelude: stops the program where silt cannot do as Node does.
SILT_COLD static _Noreturn void silt_stop(Value message) {
  silt_fail(silt_to_utf8(&silt_global, message, NULL));
}
