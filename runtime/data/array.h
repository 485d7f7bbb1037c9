// Arrays. One that is made with few items holds them after its header until it outgrows that room.

typedef struct {
  uint32_t layout, length;
  Value* items;
  uint32_t capacity;
  uint32_t dropped;  // room before `items` that shift() left
  Arena* arena;      // or, plus one, a table of its other properties, which knows the arena
} SiltArray;

SILT_INLINE SiltArray* silt_as_array(Value v) { return (SiltArray*)v; }

// Zero if it has only items.
static inline Value silt_array_table(const SiltArray* array) {
  return (uintptr_t)array->arena & 1 ? (Value)array->arena - 1 : 0;
}

static inline Arena* silt_array_arena(const SiltArray* array) {
  return silt_array_table(array) ? silt_as_table(silt_array_table(array))->arena : array->arena;
}

static inline void silt_check_array_length(int64_t length) {
  if (SILT_LIKELY((uint64_t)length <= INT32_MAX)) return;
  const bool is_valid = length > 0 && length <= UINT32_MAX;
  silt_throw_range(is_valid ? "An array cannot have more than 2147483647 elements" : "Invalid array length");
}

// The items are holes if `items` is null.
static inline Value silt_array(Arena* arena, int64_t count, const Value* items) {
  silt_check_array_length(count);
  const size_t size = (size_t)count * sizeof(Value);
  const bool is_large = size >= SILT_LARGE;
  SiltArray* const array = silt_alloc(arena, sizeof *array + (is_large ? 0 : size));
  // A pointer past its end would keep the next allocation from being swept.
  const bool points_at_itself = count == 0 && silt_is_swept(arena);
  Value* const room = is_large ? silt_alloc_zeroed(arena, size) : (Value*)(array + !points_at_itself);
  *array = (SiltArray){SILT_L_ARRAY, (uint32_t)count, room, (uint32_t)count, 0, arena};
  if (items) {
    memcpy(room, items, size);
  } else if (!is_large) {
    memset(room, 0, size);
  }
  return (Value)array;
}

// Makes room for `length` items, which is more than the capacity.
SILT_OUTLINED static void silt_array_grow(SiltArray* array, int64_t length) {
  silt_check_array_length(length);
  const size_t dropped = array->dropped, old = array->capacity + dropped;
  Value* start = array->items - dropped;
  if (dropped) memmove(start, array->items, array->length * sizeof(Value));
  // A queue that has room again keeps its buffer.
  size_t capacity = (size_t)length <= old - old / 4 ? old : old < 2 ? 4 : 2 * old;
  if (capacity < (size_t)length) capacity = (size_t)length;
  if (capacity > INT32_MAX) capacity = INT32_MAX;
  if (capacity > old)
    start = silt_regrow(silt_array_arena(array), start, old * sizeof(Value), capacity * sizeof(Value));
  array->items = start, array->capacity = (uint32_t)capacity, array->dropped = 0;
}

// One test serves for holes and for the caller's test for undefined.
static inline Value silt_array_item(Value a, int64_t i) {
  const Value item = silt_as_array(a)->items[i];
  if (SILT_LIKELY(item > SILT_UNDEFINED)) return item;
  // Keeps the test from becoming a maximum, after which the caller would have to test again.
  __asm__ volatile("");
  return SILT_UNDEFINED;
}

static inline Value silt_array_get(Value a, int64_t i) {
  return SILT_LIKELY((uint64_t)i < silt_as_array(a)->length) ? silt_array_item(a, i) : SILT_UNDEFINED;
}

SILT_INLINE void silt_array_push(Value a, Value v) {
  SiltArray* const array = silt_as_array(a);
  const uint32_t length = array->length;
  if (SILT_UNLIKELY(length == array->capacity)) silt_array_grow(array, (int64_t)length + 1);
  array->items[length] = v;
  array->length = length + 1;
}

// The system maps fresh zeros only when they are touched, so the holes of a sparse array take no memory.
SILT_COLD static void silt_array_stretch(SiltArray* array, int64_t length) {
  silt_check_array_length(length);
  const size_t capacity = length < INT32_MAX ? (size_t)length + 1 : (size_t)length;
  Value* const items = silt_alloc_zeroed(silt_array_arena(array), capacity * sizeof(Value));
  memcpy(items, array->items, array->length * sizeof(Value));
  silt_recycle(silt_array_arena(array), array->items - array->dropped,
               ((size_t)array->capacity + array->dropped) * sizeof(Value));
  array->items = items;
  array->dropped = 0;
  array->capacity = (uint32_t)capacity;
  array->length = (uint32_t)length;
}

static void silt_array_resize(Value a, int64_t length) {
  enum { SPARSE_GAP = 1 << 20 };
  SiltArray* const array = silt_as_array(a);
  if (length > 2 * (int64_t)array->capacity + SPARSE_GAP) return silt_array_stretch(array, length);
  if ((uint64_t)length > array->capacity) silt_array_grow(array, length);
  if (length > array->length)
    memset(array->items + array->length, 0, (size_t)(length - array->length) * sizeof(Value));
  array->length = (uint32_t)length;
}

SILT_OUTLINED static void silt_array_set_past_end(Value a, int64_t i, Value v) {
  if (i > silt_as_array(a)->length) silt_array_resize(a, i);
  silt_array_push(a, v);
}

// `i` is not negative.
static inline void silt_array_set(Value a, int64_t i, Value v) {
  if (SILT_UNLIKELY((uint64_t)i >= silt_as_array(a)->length)) return silt_array_set_past_end(a, i, v);
  silt_as_array(a)->items[i] = v;
}

// These two take an array that is not empty.
static inline void silt_array_drop_last(Value a) { silt_as_array(a)->length--; }

static inline void silt_array_drop_first(Value a) {
  SiltArray* const array = silt_as_array(a);
  // The last stays in its place, since only a pointer into a buffer keeps that from being swept.
  if (--array->length == 0) return;
  array->items++;
  array->dropped++;
  array->capacity--;
}

// Makes room for `count` more items, and a few after them.
static void silt_array_reserve(Value a, int64_t count) {
  enum { SPARE = 4 };
  SiltArray* const array = silt_as_array(a);
  if (array->length + count > array->capacity) silt_array_grow(array, array->length + count + SPARE);
}

// Appends all but the first item of `from`, for which there is room.
static void silt_array_append_rest(Value to, Value from) {
  SiltArray *const array = silt_as_array(to), *const source = silt_as_array(from);
  memcpy(array->items + array->length, source->items + 1, (source->length - 1) * sizeof(Value));
  array->length += source->length - 1;
}

// Replaces `removed` items at `at` by `added` places, which the caller fills.
static void silt_array_make_gap(Value a, int64_t at, int64_t removed, int64_t added) {
  SiltArray* const array = silt_as_array(a);
  const int64_t change = added - removed, after = array->length - at - removed;
  if (at < after && change <= array->dropped) {
    memmove(array->items - change, array->items, (size_t)at * sizeof(Value));
    array->items -= change, array->dropped -= (uint32_t)change, array->capacity += (uint32_t)change;
  } else {
    if (array->length + change > array->capacity) silt_array_grow(array, array->length + change);
    memmove(array->items + at + added, array->items + at + removed, (size_t)after * sizeof(Value));
  }
  array->length += (uint32_t)change;
}

// Moves undefined after all other values and holes after that, and returns how many values come before.
static int64_t silt_array_gather_defined(Value a) {
  const SiltArray* const array = silt_as_array(a);
  uint32_t defined = 0, undefined = 0;
  for (uint32_t i = 0; i < array->length; i++) {
    const Value v = array->items[i];
    undefined += v == SILT_UNDEFINED;
    if (v > SILT_UNDEFINED) array->items[defined++] = v;
  }
  for (uint32_t i = defined; i < array->length; i++)
    array->items[i] = i < defined + undefined ? SILT_UNDEFINED : SILT_HOLE;
  return defined;
}

static int silt_compare_as_text(Value a, Value b) {
  SiltSpelling a_room, b_room;
  return silt_compare_units(silt_text_of(a, &a_room), silt_text_of(b, &b_room));
}

// A stable sort. `spare` has room for half of the items.
static void silt_merge_sort(Value* items, size_t count, Value* spare, int (*compare)(Value, Value)) {
  if (count < 2) return;
  const size_t half = count / 2;
  silt_merge_sort(items, half, spare, compare);
  silt_merge_sort(items + half, count - half, spare, compare);
  if (compare(items[half], items[half - 1]) >= 0) return;
  memcpy(spare, items, half * sizeof(Value));
  for (size_t left = 0, right = half, out = 0; left < half; out++) {
    items[out] = right < count && compare(items[right], spare[left]) < 0 ? items[right++] : spare[left++];
  }
}

static void silt_sort_values(Value* items, size_t count, int (*compare)(Value, Value)) {
  Value* const spare = silt_allocated(malloc((count / 2 + 1) * sizeof(Value)));
  silt_merge_sort(items, count, spare, compare);
  free(spare);
}

// The default order, for an array of primitives.
static void silt_array_sort_as_text(Value a) {
  silt_sort_values(silt_as_array(a)->items, (size_t)silt_array_gather_defined(a), silt_compare_as_text);
}
