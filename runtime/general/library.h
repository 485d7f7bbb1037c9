// What only the library calls, and the start of the program.

static inline Value silt_own_value(Value v, Value key) { return silt_own(v, silt_key_of(key)).value; }
static inline Value silt_read(Value from, Value key, Value receiver) {
  return silt_get_from(from, silt_key_of(key), receiver);
}
static inline Value silt_property_key(Value v) { return silt_key_value(silt_key_of(v)); }
static inline void silt_create_property(Value object, Value key, Value v) {
  silt_define_key(object, silt_key_of(key), v);
}
static inline void silt_assign_all(Value to, Value from) { silt_copy_properties(to, from, false, 0, NULL); }
static inline void silt_mark_wrapper(Value object) { silt_holder(object)->is_wrapper = true; }
static inline Value silt_new_table(void) { return silt_table(&silt_global); }
static inline Value silt_sized_array(int64_t length) { return silt_array(&silt_global, length, NULL); }

static inline bool silt_write_property(Value from, Value key, Value v, Value receiver) {
  return silt_assign_from(from, silt_key_of(key), v, receiver);
}

static inline bool silt_can_add(Value object, Value key) {
  return silt_has_room_for(object, silt_key_of(key));
}

static inline void silt_put_property(Value object, Value key, Value v, int64_t attributes) {
  silt_put_own(object, silt_key_of(key), v, attributes);
}

// Object.defineProperty in its usual case: a literal that has only data describes a new property of an
// ordinary object. Otherwise it does nothing, and returns false.
SILT_HOT static bool silt_define_plainly(Value object, Value key, Value descriptor) {
  static SiltString names[] = {SILT_WORD("writable"), SILT_WORD("enumerable"), SILT_WORD("configurable"),
                               SILT_WORD("value"),    SILT_WORD("get"),        SILT_WORD("set")};
  enum { VALUE = 3 };
  if (!silt_has_shape(object) || silt_as_object(object)->shape->kind != SILT_SHARED ||
      !silt_is_pointer(key) || silt_is_object(key) || !silt_has_shape(descriptor) ||
      silt_as_object(descriptor)->shape->kind != SILT_SHARED)
    return false;
  uint32_t attributes = 0;
  Value v = SILT_UNDEFINED;
  for (size_t i = 0; i < SILT_COUNT(names); i++) {
    const SiltLookup* const lookup = silt_look_up(silt_as_object(descriptor), (Value)&names[i]);
    if (!lookup->is_readable || (i > VALUE && lookup->finding != SILT_FOUND_ABSENT)) return false;
    const Value given = *silt_place_of(lookup, silt_as_object(descriptor));
    if (i == VALUE) v = given;
    if (i < VALUE) attributes |= (uint32_t)silt_is_true(given) << i;
  }
  key = silt_key_here(key);
  if (silt_slot_of(silt_as_object(object)->shape, key) >= 0) return false;
  silt_add_property(silt_as_object(object), key, v, attributes, false);
  return true;
}

static inline bool silt_is_class(Value v) {
  return silt_is_function(v) &&
         (silt_function_kind(v) == SILT_BASE_CLASS || silt_function_kind(v) == SILT_DERIVED_CLASS);
}

// Function.prototype.call, in the C function of that method.
#define silt_call_receiver() \
  silt_call(receiver, silt_argument(count, arguments, 0), count - (count > 0), arguments + (count > 0))

// A part of a plain array, which is in range.
static Value silt_array_part(Value array, int64_t from, int64_t count) {
  return silt_array(&silt_global, count, silt_as_array(array)->items + from);
}

SILT_OUTLINED static int64_t silt_other_length(Value list) {
  const double length = silt_number_of(silt_get_length(list, &silt_own_caches[SILT_LENGTH_CACHE], 0));
  return silt_clamp(silt_to_integer(length), ((int64_t)1 << 53) - 1);
}

// The `length` of any object, as an index.
SILT_INLINE int64_t silt_length_of(Value list) {
  return SILT_LIKELY(silt_is_plain(list)) ? silt_as_array(list)->length : silt_other_length(list);
}

SILT_OUTLINED static Value silt_other_item(Value list, int64_t index) {
  return silt_is_in(silt_number((double)index), list) ? silt_get_item(list, index, 0) : SILT_HOLE;
}

// An item of any object, or a hole, which the library must pass on to nothing but silt_is_absent.
SILT_INLINE Value silt_item(Value list, int64_t index) {
  if (SILT_LIKELY(silt_layout_at(list) == SILT_L_ARRAY && silt_holds_item(list, index)))
    return silt_as_array(list)->items[index];
  return silt_other_item(list, index);
}

static inline bool silt_is_absent(Value item) { return item == SILT_HOLE; }

// Defines an item, whatever setters the list inherits.
SILT_HOT static void silt_create_item(Value list, int64_t index, Value v) {
  if (SILT_LIKELY(silt_is_plain(list) && index <= silt_as_array(list)->length))
    return silt_array_set(list, index, v);
  silt_create_property(list, silt_number((double)index), v);
}

// Whether a value is an array of so many strings.
static bool silt_has_only_texts(Value list, int64_t length) {
  if (!silt_has_items(list) || silt_as_array(list)->length != length) return false;
  for (int64_t i = 0; i < length; i++) {
    if (!silt_is_string(silt_as_array(list)->items[i])) return false;
  }
  return true;
}

// These two take a plain array that is not empty.
static inline Value silt_take_last(Value array) {
  return silt_array_item(array, --silt_as_array(array)->length);
}

SILT_HOT static Value silt_take_first(Value array) {
  const Value first = silt_array_item(array, 0);
  silt_as_array(array)->items[0] = SILT_HOLE;
  silt_array_drop_first(array);
  return first;
}

// Replaces `removed` items of a plain array, which are in range, by those of another.
static void silt_replace_items(Value array, int64_t at, int64_t removed, Value added) {
  silt_array_make_gap(array, at, removed, silt_as_array(added)->length);
  memcpy(silt_as_array(array)->items + at, silt_as_array(added)->items,
         silt_as_array(added)->length * sizeof(Value));
}

// Equal bigints give the same one, which is then kept for good.
SILT_COLD static Value silt_shared_bigint(Value n) {
  if (!silt_roots.bigints) silt_roots.bigints = silt_table(&silt_global);
  const Value digits = silt_from_latin1(&silt_global, (char*)silt_as_bigint(n)->limbs,
                                        silt_as_bigint(n)->length * sizeof(uint32_t));
  if (!silt_table_has(silt_roots.bigints, digits)) silt_table_set(silt_roots.bigints, digits, n);
  return silt_table_get(silt_roots.bigints, digits);
}

SILT_INLINE Value silt_map_key(Value v) {
  return SILT_UNLIKELY(silt_is_bigint(v)) ? silt_shared_bigint(v) : v;
}

static Value silt_ask_proxy(Value proxy, Value name, Value first, Value second) {
  return silt_call_hook(SILT_TRAP, 4, (Value[]){proxy, name, first, second});
}

// The argument of a C function that reads or writes a typed array.
SILT_INLINE Value silt_view_of(Value v) {
  if (!silt_is_view(v)) silt_throw_type("The argument must be a Buffer or a typed array");
  return v;
}

// It shares the memory of `whole` from the byte `offset` on, or has its own if that is undefined.
static Value silt_new_view(int64_t layout, Value whole, int64_t offset, int64_t length) {
  SiltView* const view = silt_new(sizeof *view);
  *view = (SiltView){{(uint32_t)layout, (uint32_t)length, view}, NULL, view, SILT_UNDEFINED};
  if (whole == SILT_UNDEFINED) {
    view->typed.data = silt_alloc_zeroed(&silt_global, (size_t)length * silt_element_size((uint32_t)layout));
  } else {
    view->owner = silt_as_view(whole)->owner;
    view->typed.data = (char*)view->owner->typed.data + offset;
  }
  return (Value)view;
}

static inline int64_t silt_view_layout(Value view) { return silt_layout_at(view); }
static inline int64_t silt_view_length(Value view) { return silt_as_typed(view)->length; }
static inline Value silt_view_owner(Value view) { return (Value)silt_as_view(view)->owner; }
static inline Value silt_view_buffer(Value view) { return silt_as_view(view)->owner->buffer; }
static inline void silt_set_view_buffer(Value view, Value buffer) {
  silt_as_view(view)->owner->buffer = buffer;
}

static inline int64_t silt_view_offset(Value view) {
  return (char*)silt_as_typed(view)->data - (char*)silt_as_view(view)->owner->typed.data;
}

// The positions are in range.
static void silt_fill_view(Value view, double x, int64_t from, int64_t to) {
  const size_t size = silt_element_size(silt_layout_at(view));
  if (from < to && silt_bits(x) == 0)
    return (void)memset((char*)silt_as_typed(view)->data + (size_t)from * size, 0,
                        (size_t)(to - from) * size);
  if (from < to) silt_typed_set(view, from, x);
  for (int64_t done = 1; done < to - from; done *= 2)
    silt_typed_copy(view, from + done, view, from, silt_clamp(done, to - from - done));
}

// Copies `size` bytes, which are in range.
static inline void silt_move_bytes(Value to, int64_t at, Value from, int64_t start, int64_t size) {
  memmove((char*)silt_as_typed(to)->data + at, (char*)silt_as_typed(from)->data + start, (size_t)size);
}

SILT_INLINE char* silt_bytes_at(Value bytes, int64_t at, int64_t size) {
  if (at < 0 || at + size > silt_as_typed(bytes)->length)
    silt_throw_range("Offset is outside the bounds of the DataView");
  return (char*)silt_as_typed(bytes)->data + at;
}

// These two take a number of a typed array's layout at any byte. The machine is little-endian.
SILT_INLINE Value silt_read_number(Value bytes, int64_t layout, int64_t at, bool is_little) {
  const size_t size = silt_element_size((uint32_t)layout);
  uint64_t cell = silt_load(silt_bytes_at(bytes, at, (int64_t)size), size);
  if (!is_little) cell = __builtin_bswap64(cell) >> 8 * (sizeof cell - size);
  if (layout == SILT_L_UINT8 || layout == SILT_L_UINT16 || layout == SILT_L_UINT32)
    return silt_number((uint32_t)cell);
  return silt_view_item((Value) & (SiltTyped){(uint32_t)layout, 1, &cell}, 0);
}

SILT_INLINE void silt_write_number(Value bytes, int64_t layout, int64_t at, double x, bool is_little) {
  const size_t size = silt_element_size((uint32_t)layout);
  uint64_t cell = (uint32_t)silt_to_int32(x);
  if (layout >= SILT_L_FLOAT32) silt_typed_set((Value) & (SiltTyped){(uint32_t)layout, 1, &cell}, 0, x);
  if (!is_little) cell = __builtin_bswap64(cell) >> 8 * (sizeof cell - size);
  memcpy(silt_bytes_at(bytes, at, (int64_t)size), &cell, size);
}

// These three lay out what console.log shows.
SILT_RARE static Value silt_quoted(Arena* arena, Value text, int64_t indent, int64_t width) {
  SiltBuilder b = {arena};
  silt_put_string_literal(&b, silt_as_string(text), (int)indent, width);
  return silt_finish(&b, arena);
}

static inline Value silt_rows(Value entries, bool has_tail, int64_t room, bool aligns_right) {
  return (Value)silt_arrange_in_rows(silt_as_array(entries), has_tail, (int)silt_clamp(room, INT32_MAX),
                                     aligns_right);
}

static inline bool silt_fits(Value entries, int64_t taken, int64_t width) {
  return silt_fits_on_line(silt_as_array(entries), taken, width);
}

// The program defines this list, which ends with a row without a path.
typedef struct {
  const char* path;
  uint32_t first_line;
} SiltFile;

static const SiltFile* silt_files(void);

// "path:line:column" of the program's latest call.
SILT_RARE static Value silt_site_text(Arena* arena) {
  const uint32_t line = silt_site >> SILT_COLUMN_BITS;
  const SiltFile* file = silt_files();
  while (file[1].path && file[1].first_line < line) file++;
  const Value parts[] = {silt_from_utf8(arena, file->path, strlen(file->path)), SILT_CHAR(':'),
                         silt_number(line - file->first_line), SILT_CHAR(':'),
                         silt_number(silt_site & ((1 << SILT_COLUMN_BITS) - 1))};
  return silt_concat(arena, SILT_COUNT(parts), parts);
}

// The library catches all that the program throws, so this is for an error in reporting one.
static _Noreturn void silt_exit_uncaught(Value thrown) {
  silt_fail("Uncaught exception that cannot be shown");
}

static void silt_mark_runtime(void) {
  silt_read_later(&silt_roots, &silt_roots + 1);
  silt_read_later(silt_own_caches, silt_own_caches + SILT_OWN_CACHES);
  silt_read_later(silt_lookups, silt_lookups + SILT_COUNT(silt_lookups));
}

static Value silt_do_nothing(Value self, Value receiver, int count, const Value* arguments, Value target) {
  return SILT_UNDEFINED;
}

// Makes the prototypes of objects, functions and arrays, which the library's classes then fill.
SILT_RARE static void silt_start_objects(void) {
  static const SiltCode nothing = {silt_do_nothing, SILT_EMPTY};
  for (int i = 0; i < SILT_KNOWN_SYMBOLS; i++)
    silt_symbols[i] = (SiltSymbol){SILT_L_SYMBOL, SILT_PUBLIC, (Value)&silt_symbol_names[i]};
  silt_roots.bare_shape = silt_new_shape((SiltShape){.prototype = SILT_NULL});
  const Value object = silt_roots.object_prototype = silt_create(SILT_NULL);
  silt_roots.plain_shape = silt_root_shape(object);
  silt_set_function_kind(SILT_METHOD, object, SILT_UNDEFINED);
  const Value function = silt_roots.function_prototype = silt_closure(&nothing, NULL);
  for (int kind = 0; kind < SILT_FUNCTION_KINDS; kind++)
    silt_set_function_kind(kind, function, kind == SILT_ORDINARY ? object : SILT_UNDEFINED);
  const Value array = silt_roots.array_prototype = silt_array(&silt_global, 0, NULL);
  silt_as_array(array)->arena = (Arena*)silt_new_holder(silt_roots.plain_shape);
  silt_set_common_prototype(SILT_L_ARRAY, array);
}
