// Typed arrays, and the operations that work on the memory of either kind of array.

typedef struct {
  uint32_t layout, length;
  void* data;
} SiltTyped;

SILT_INLINE SiltTyped* silt_as_typed(Value v) { return (SiltTyped*)v; }

SILT_INLINE size_t silt_element_size(uint32_t layout) {
  if (layout == SILT_L_ARRAY || layout == SILT_L_FLOAT64) return 8;
  if (layout == SILT_L_BUFFER) return 1;
  return layout >= SILT_L_INT32 ? 4 : layout >= SILT_L_INT16 ? 2 : 1;
}

static inline int64_t silt_bytes_per_element(Value a) {
  return (int64_t)silt_element_size(silt_layout_at(a));
}

static Value silt_typed(Arena* arena, uint32_t layout, int64_t length) {
  if (length < 0 || length > INT32_MAX) {
    const char* const given = silt_to_utf8(&silt_global, silt_number((double)length), NULL);
    silt_throw_with(SILT_RANGE_ERROR, "Invalid typed array length: %s", given, NULL);
  }
  SiltTyped* const array = silt_alloc(arena, sizeof *array);
  *array = (SiltTyped){layout, (uint32_t)length,
                       silt_alloc_zeroed(arena, (size_t)length * silt_element_size(layout))};
  return (Value)array;
}

// Shares the elements from `from` up to `to`, which are in range.
static Value silt_typed_view(Arena* arena, Value a, int64_t from, int64_t to) {
  const SiltTyped* const whole = silt_as_typed(a);
  SiltTyped* const view = silt_alloc(arena, sizeof *view);
  *view = (SiltTyped){whole->layout, (uint32_t)(to > from ? to - from : 0),
                      (char*)whole->data + (size_t)from * silt_element_size(whole->layout)};
  return (Value)view;
}

static inline uint8_t silt_to_clamped(double x) { return x >= 255 ? 255 : x > 0 ? (uint8_t)nearbyint(x) : 0; }

static Value silt_typed_get(Value a, int64_t i) {
  const void* const data = silt_as_typed(a)->data;
  if ((uint64_t)i >= silt_as_typed(a)->length) return SILT_UNDEFINED;
  switch (silt_layout_at(a)) {
    case SILT_L_INT8: return silt_number(((const int8_t*)data)[i]);
    case SILT_L_INT16: return silt_number(((const int16_t*)data)[i]);
    case SILT_L_UINT16: return silt_number(((const uint16_t*)data)[i]);
    case SILT_L_INT32: return silt_number(((const int32_t*)data)[i]);
    case SILT_L_UINT32: return silt_number(((const uint32_t*)data)[i]);
    case SILT_L_FLOAT32: return silt_number(((const float*)data)[i]);
    case SILT_L_FLOAT64: return silt_number(((const double*)data)[i]);
    default: return silt_number(((const uint8_t*)data)[i]);
  }
}

static void silt_typed_set(Value a, int64_t i, double x) {
  void* const data = silt_as_typed(a)->data;
  if ((uint64_t)i >= silt_as_typed(a)->length) return;
  switch (silt_layout_at(a)) {
    case SILT_L_INT8:
    case SILT_L_BUFFER:
    case SILT_L_UINT8: ((uint8_t*)data)[i] = (uint8_t)silt_to_int32(x); break;
    case SILT_L_UINT8_CLAMPED: ((uint8_t*)data)[i] = silt_to_clamped(x); break;
    case SILT_L_INT16:
    case SILT_L_UINT16: ((uint16_t*)data)[i] = (uint16_t)silt_to_int32(x); break;
    case SILT_L_FLOAT32: ((float*)data)[i] = (float)x; break;
    case SILT_L_FLOAT64: ((double*)data)[i] = x; break;
    default: ((int32_t*)data)[i] = silt_to_int32(x);
  }
}

// Copies a typed array that fits, even if the two overlap. False if their kinds differ.
static bool silt_typed_copy(Value to, int64_t at, Value from, int64_t start, int64_t count) {
  if (silt_layout_at(to) != silt_layout_at(from)) return false;
  const size_t size = silt_element_size(silt_layout_at(to));
  memmove((char*)silt_as_typed(to)->data + (size_t)at * size,
          (char*)silt_as_typed(from)->data + (size_t)start * size, (size_t)count * size);
  return true;
}

// The text of some bytes, which are in range.
static Value silt_decode(Arena* arena, Value bytes, int64_t from, int64_t to, bool is_utf8) {
  const char* const start = (const char*)silt_as_typed(bytes)->data + from;
  return (is_utf8 ? silt_from_utf8 : silt_from_latin1)(arena, start, to > from ? (size_t)(to - from) : 0);
}

// Writes the low byte of each unit of `text`, as far as they fit, and returns how many.
static int64_t silt_write_units(Value bytes, int64_t at, Value text) {
  const int64_t count = silt_clamp(silt_as_typed(bytes)->length - at, silt_string_length(text));
  for (int64_t i = 0; i < count; i++)
    ((uint8_t*)silt_as_typed(bytes)->data)[at + i] = (uint8_t)silt_unit_at(text, i);
  return count;
}

// NaN comes last, and -0 before 0.
static int silt_compare_as_numbers(Value a, Value b) {
  const double x = silt_as_number(a), y = silt_as_number(b);
  return x < y ? -1 : x > y ? 1 : x == y ? !signbit(x) - !signbit(y) : (x != x) - (y != y);
}

static void silt_typed_sort(Value a) {
  const uint32_t length = silt_as_typed(a)->length;
  Value* const items = silt_allocated(malloc((length + (size_t)1) * sizeof(Value)));
  for (uint32_t i = 0; i < length; i++) items[i] = silt_typed_get(a, i);
  silt_sort_values(items, length, silt_compare_as_numbers);
  for (uint32_t i = 0; i < length; i++) silt_typed_set(a, i, silt_as_number(items[i]));
  free(items);
}

// The functions below take an array of either kind: both start with the fields of a SiltTyped.
static inline bool silt_is_list(Value v) {
  return silt_layout(v) == SILT_L_ARRAY || silt_is_typed_layout(silt_layout(v));
}

// An element in range, or a hole.
static inline Value silt_list_item(Value a, int64_t i) {
  return silt_layout_at(a) == SILT_L_ARRAY ? silt_as_array(a)->items[i] : silt_typed_get(a, i);
}

static void silt_list_copy_within(Value a, int64_t to, int64_t from, int64_t end) {
  const int64_t length = silt_as_typed(a)->length;
  to = silt_relative(to, length), from = silt_relative(from, length);
  silt_typed_copy(a, to, a, from, silt_clamp(silt_relative(end, length) - from, length - to));
}

static inline void silt_reverse_elements(char* first, char* last, size_t size) {
  for (; first < last; first += size, last -= size) {
    const uint64_t held = silt_load(first, size);
    memcpy(first, last, size);
    memcpy(last, &held, size);
  }
}

static void silt_list_reverse(Value a) {
  const SiltTyped* const list = silt_as_typed(a);
  const size_t size = silt_element_size(list->layout);
  if (list->length < 2) return;
  char* const last = (char*)list->data + (list->length - 1) * size;
  // The usual size gets a loop of its own.
  size == 8 ? silt_reverse_elements(list->data, last, 8) : silt_reverse_elements(list->data, last, size);
}
