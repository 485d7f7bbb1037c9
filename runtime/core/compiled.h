// Small operations that only compiled code uses.

// A class, or a function that captures nothing.
typedef struct {
  _Alignas(8) uint32_t layout;
} SiltHeader;

SILT_COLD static _Noreturn void silt_unreachable(void) {
  silt_throw_with(SILT_REFERENCE_ERROR, "Cannot access a variable before initialization", NULL, NULL);
}

static inline Value silt_initialized(Value v, const char* name) {
  if (SILT_UNLIKELY(v == SILT_HOLE)) silt_throw_uninitialized(name);
  return v;
}

SILT_INLINE Value silt_or_undefined(Value v) { return v == SILT_HOLE ? SILT_UNDEFINED : v; }
static inline bool silt_as_boolean(Value v) { return v == SILT_TRUE; }
static inline int64_t silt_as_integer(Value v) { return (int64_t)silt_as_number(v); }
static inline bool silt_number_truthy(double x) { return fabs(x) > 0; }

static inline double silt_number_or_nan(Value v) {
  return SILT_LIKELY(v != SILT_UNDEFINED) ? silt_as_number(v) : NAN;
}

// Undefined among integers. Like undefined it is no index, and 0 to the bitwise operators.
#define SILT_NO_INTEGER INT64_MIN

static inline int64_t silt_as_maybe_integer(Value v) {
  return SILT_LIKELY(v != SILT_UNDEFINED) ? silt_as_integer(v) : SILT_NO_INTEGER;
}

static inline Value silt_maybe_integer(int64_t i) {
  return SILT_LIKELY(i != SILT_NO_INTEGER) ? silt_number((double)i) : SILT_UNDEFINED;
}

static inline double silt_maybe_to_number(int64_t i) {
  return SILT_LIKELY(i != SILT_NO_INTEGER) ? (double)i : NAN;
}

static inline bool silt_maybe_truthy(int64_t i) { return i != 0 && i != SILT_NO_INTEGER; }

static inline int64_t silt_value_index(Value v) {
  return SILT_LIKELY(silt_is_number(v)) ? silt_index(silt_as_number(v)) : -1;
}

static inline int64_t silt_integer_min(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t silt_integer_max(int64_t a, int64_t b) { return a > b ? a : b; }

// Rounds down, for b > 0.
static inline int64_t silt_integer_divide(int64_t a, int64_t b) {
  return SILT_LIKELY(a >= 0) ? (int64_t)((uint64_t)a / (uint64_t)b) : (a - b + 1) / b;
}

static inline double silt_integer_mod(int64_t a, int64_t b) {
  return SILT_LIKELY(a >= 0 && b > 0) ? (double)silt_natural_mod(a, b) : silt_mod((double)a, (double)b);
}

static inline Value silt_append_to_any(Arena* arena, Value a, Value b, bool* owned) {
  return silt_is_string(a) ? silt_append(arena, a, b, owned) : silt_concat(arena, 2, (Value[]){a, b});
}

// Of an array or a typed array.
static inline int64_t silt_list_length(Value list) { return silt_as_array(list)->length; }
static inline bool silt_in_bounds(Value list, int64_t i) {
  return SILT_LIKELY((uint64_t)i < silt_as_array(list)->length);
}

// These two take an index that is not negative.
static inline bool silt_below_length(Value list, int64_t i) {
  return SILT_LIKELY(i < silt_list_length(list));
}

static inline Value silt_array_read(Value a, int64_t i) {
  return silt_below_length(a, i) ? silt_array_item(a, i) : SILT_UNDEFINED;
}

// These two take any key, and `i` for it if it is an index.
static inline Value silt_array_get_key(Value a, int64_t i, Value key) {
  return silt_in_bounds(a, i) ? silt_array_item(a, i) : silt_get_odd_key(a, key);
}

static inline void silt_array_set_key(Value a, int64_t i, Value key, Value v) {
  if (silt_in_bounds(a, i)) {
    silt_as_array(a)->items[i] = v;
  } else if (i == silt_list_length(a)) {
    silt_array_push(a, v);
  } else {
    silt_set_odd_key(a, key, v);
  }
}

static inline bool silt_is_hole(Value list, int64_t i) {
  return silt_layout_at(list) == SILT_L_ARRAY && silt_as_array(list)->items[i] == SILT_HOLE;
}

static inline Value silt_array_at(Value a, int64_t i) { return silt_as_array(a)->items[i]; }

static inline void silt_array_put(Value a, int64_t i, Value v) { silt_as_array(a)->items[i] = v; }

#define SILT_TYPED(type, array) ((type*)((SiltTyped*)(array))->data)

// An array's items from `first` on, as rest arguments.
#define SILT_ITEMS_FROM(array, first) \
  silt_list_length(array) > first ? silt_list_length(array) - first : 0, silt_as_array(array)->items + first
