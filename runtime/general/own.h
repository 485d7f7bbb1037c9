// An object's own properties, without any check that a change is allowed. In a key, an array index is a
// number.

typedef struct {
  Value* place;  // null if there is no such property
  uint32_t attributes;
} SiltPlace;

typedef struct {
  Value value;  // a hole if there is no such property
  uint32_t attributes;
} SiltProperty;

static inline bool silt_wakes_function(Value key) {
  return silt_is_word(key, &silt_word_name) || silt_is_word(key, &silt_word_length) ||
         silt_is_word(key, &silt_word_prototype);
}

SILT_OUTLINED static SiltPlace silt_find_place(SiltObject* holder, Value key) {
  if (SILT_UNLIKELY(holder->shape->kind == SILT_DORMANT) && silt_wakes_function(key)) silt_wake(holder);
  if (silt_is_dictionary(holder)) {
    SiltEntry* const entry = silt_find_entry(holder->table, key);
    return entry ? (SiltPlace){&entry->value, entry->attributes} : (SiltPlace){NULL};
  }
  const int slot = silt_slot_of(holder->shape, key);
  if (slot < 0) return (SiltPlace){NULL};
  return (SiltPlace){&holder->slots[slot], holder->shape->keys->entries[slot].attributes};
}

// For a key that the holder lacks. `is_written` says that the key stands in the source.
SILT_OUTLINED static void silt_add_property(SiltObject* holder, Value key, Value v, uint32_t attributes,
                                            bool is_written) {
  if (SILT_UNLIKELY(holder->shape->kind == SILT_DORMANT)) silt_wake(holder);
  SiltShape* const next =
      silt_is_dictionary(holder) ? NULL : silt_next_shape(holder->shape, key, attributes, is_written);
  if (next) return silt_add_slot(holder, next, v);
  if (!silt_is_dictionary(holder)) silt_make_dictionary(holder);
  silt_add_entry(holder->table, key, v, attributes);
  silt_unsettle(holder);
  silt_has_inherited_index |= holder->shape->heirs && silt_is_number(key);
}

static void silt_put_named(SiltObject* holder, Value key, Value v, uint32_t attributes) {
  const SiltPlace found = silt_find_place(holder, key);
  if (!found.place) return silt_add_property(holder, key, v, attributes, false);
  *found.place = v;
  if (found.attributes == attributes) return;
  silt_make_dictionary(holder);
  silt_find_entry(holder->table, key)->attributes = attributes;
  silt_unsettle(holder);
}

static void silt_remove_named(SiltObject* holder, Value key) {
  if (!silt_find_place(holder, key).place) return;
  silt_make_dictionary(holder);
  silt_table_delete((Value)holder->table, key);
  silt_unsettle(holder);
}

// Its environment has the target, the receiver and an array of the first arguments.
static SiltNative silt_call_bound;

// The `length` and the `name` of a bound function whose target has kept those of its code.
static SiltCode silt_bound_code(const Value* bound) {
  static SiltString prefix = SILT_WORD("bound ");
  SiltCode code = *silt_as_function(bound[0])->code;
  code.arity -= (uint16_t)silt_clamp(silt_as_array(bound[2])->length, code.arity);
  code.name = silt_concat(&silt_global, 2, (Value[]){(Value)&prefix, code.name});
  return code;
}

static void silt_wake(SiltObject* function) {
  const SiltCode* const code = ((SiltFunction*)function)->code;
  const SiltCode shown =
      code->entry == silt_call_bound ? silt_bound_code(((SiltFunction*)function)->environment) : *code;
  function->shape = function->shape->root;
  silt_add_property(function, (Value)&silt_word_length, silt_number(shown.arity), SILT_CONFIGURABLE, true);
  silt_add_property(function, (Value)&silt_word_name, shown.name, SILT_CONFIGURABLE, true);
  if (!silt_roots.instance_prototypes[code->kind]) return;
  const Value prototype = silt_create(silt_roots.instance_prototypes[code->kind]);
  if (code->kind == SILT_ORDINARY)
    silt_add_property(silt_as_object(prototype), (Value)&silt_word_constructor, (Value)function,
                      SILT_UNLISTED, true);
  silt_add_property(function, (Value)&silt_word_prototype, prototype, SILT_WRITABLE, true);
}

static inline uint32_t silt_array_length(Value array) {
  const uint32_t length = silt_list_holder(array)->length;
  return length > silt_as_array(array)->length ? length : silt_as_array(array)->length;
}

// Bytes can spell a NaN that would pass for a pointer.
static inline Value silt_any_number(double x) { return silt_number(x == x ? x : NAN); }

// An element of a typed array, which is in range.
static inline Value silt_view_item(Value view, int64_t i) {
  const void* const data = silt_as_typed(view)->data;
  const uint32_t layout = silt_layout_at(view);
  if (layout == SILT_L_UINT8 || layout == SILT_L_BUFFER) return silt_number(((const uint8_t*)data)[i]);
  if (layout == SILT_L_UINT32) return silt_number(((const uint32_t*)data)[i]);
  switch (layout) {
    case SILT_L_UINT16: return silt_number(((const uint16_t*)data)[i]);
    case SILT_L_INT32: return silt_number(((const int32_t*)data)[i]);
    case SILT_L_FLOAT32: return silt_any_number(((const float*)data)[i]);
    case SILT_L_FLOAT64: return silt_any_number(((const double*)data)[i]);
    case SILT_L_INT8: return silt_number(((const int8_t*)data)[i]);
    case SILT_L_INT16: return silt_number(((const int16_t*)data)[i]);
    default: return silt_number(((const uint8_t*)data)[i]);
  }
}

static Value silt_typed_get(Value a, int64_t i) {
  return (uint64_t)i < silt_as_typed(a)->length ? silt_view_item(a, i) : SILT_UNDEFINED;
}

// An index or the length of a string, an array or a typed array.
static SiltProperty silt_own_item(Value list, Value key) {
  const uint32_t layout = silt_layout_at(list), length = silt_as_typed(list)->length;
  if (!silt_is_number(key)) {
    if (layout > SILT_L_ARRAY || !silt_is_word(key, &silt_word_length)) return (SiltProperty){SILT_HOLE};
    if (layout == SILT_L_STRING) return (SiltProperty){silt_number(length)};
    return (SiltProperty){silt_number(silt_array_length(list)),
                          silt_list_holder(list)->has_fixed_length ? 0 : SILT_WRITABLE};
  }
  const int64_t i = (int64_t)silt_as_number(key);
  if (i >= length) return (SiltProperty){SILT_HOLE};
  if (layout == SILT_L_STRING) return (SiltProperty){silt_char_at(list, i), SILT_ENUMERABLE};
  return (SiltProperty){silt_list_item(list, i), silt_list_holder(list)->item_attributes};
}

// For any value but null and undefined. Of a proxy it finds only secret keys.
SILT_OUTLINED static SiltProperty silt_own(Value v, Value key) {
  if (silt_has_layout(v, SILT_L_STRING, SILT_L_BUFFER)) {
    const SiltProperty item = silt_own_item(v, key);
    if (item.value != SILT_HOLE) return item;
  }
  const SiltPlace found = silt_find_place(silt_holder(v), key);
  return (SiltProperty){found.place ? *found.place : SILT_HOLE, found.attributes};
}

// An array keeps in its holder the items that lie far beyond the others, or have other attributes.
enum { SILT_WIDEST_GAP = 1 << 20, SILT_MOST_HOLES = 1 << 26 };

static void silt_put_item(Value array, Value key, Value v, uint32_t attributes) {
  const int64_t i = (int64_t)silt_as_number(key), length = silt_as_array(array)->length;
  const bool is_dense =
      attributes == silt_list_holder(array)->item_attributes && i <= length + SILT_WIDEST_GAP;
  silt_has_inherited_index |= silt_holder(array)->shape->heirs != NULL;
  if (is_dense) {
    if (!silt_is_plain(array)) silt_remove_named(silt_holder(array), key);
    return silt_array_set(array, i, v);
  }
  if (i < length) silt_as_array(array)->items[i] = SILT_HOLE;
  silt_put_named(silt_own_holder(array), key, v, attributes);
  if (i >= silt_list_holder(array)->length) silt_list_holder(array)->length = (uint32_t)i + 1;
}

// Stops at an item that cannot be deleted, and then returns false.
SILT_OUTLINED static bool silt_set_length(Value array, int64_t wanted) {
  SiltArray* const dense = silt_as_array(array);
  if (silt_is_plain(array) && wanted <= SILT_MOST_HOLES) {
    silt_array_resize(array, wanted);
    return true;
  }
  SiltHolder* const holder = (SiltHolder*)silt_own_holder(array);
  SiltTable* const table = silt_is_dictionary(&holder->object) ? holder->object.table : NULL;
  int64_t length = wanted;
  for (int64_t i = length; !(holder->item_attributes & SILT_CONFIGURABLE) && i < dense->length; i++) {
    if (dense->items[i] != SILT_HOLE) length = i + 1;
  }
  for (uint32_t at = 0; table && at < table->used; at++) {
    const SiltEntry* const entry = &table->entries[at];
    if (silt_is_number(entry->key) && !(entry->attributes & SILT_CONFIGURABLE))
      length = (int64_t)fmax((double)length, silt_as_number(entry->key) + 1);
  }
  for (uint32_t at = 0; table && at < table->used; at++) {
    const Value key = table->entries[at].key;
    if (silt_is_number(key) && silt_as_number(key) >= (double)length) silt_remove_named(&holder->object, key);
  }
  if (length < dense->length) dense->length = (uint32_t)length;
  holder->length = (uint32_t)length;
  return length == wanted;
}

// For an object that is no proxy. The length of an array is set with silt_set_length, and only locked here.
SILT_OUTLINED static void silt_put_own(Value object, Value key, Value v, int64_t attributes) {
  if (silt_has_items(object) && silt_is_number(key))
    return silt_put_item(object, key, v, (uint32_t)attributes);
  SiltObject* const holder = silt_own_holder(object);
  if (silt_has_items(object) && silt_is_word(key, &silt_word_length)) {
    ((SiltHolder*)holder)->has_fixed_length = !(attributes & SILT_WRITABLE);
  } else {
    silt_put_named(holder, key, v, (uint32_t)attributes);
  }
}

static inline bool silt_is_closed(Value object) { return silt_holder(object)->is_closed; }

// Makes an object that is no proxy inextensible, and leaves its properties only some of their attributes.
SILT_RARE static void silt_close_object(Value object, int64_t kept) {
  SiltObject* const holder = silt_own_holder(object);
  silt_make_dictionary(holder);
  holder->is_closed = true;
  for (uint32_t i = 0; i < holder->table->used; i++) {
    SiltEntry* const entry = &holder->table->entries[i];
    if (!silt_is_secret(entry->key)) entry->attributes &= (uint32_t)kept | SILT_ACCESSOR;
  }
  silt_unsettle(holder);
  if (!silt_has_items(object)) return;
  ((SiltHolder*)holder)->item_attributes &= (uint8_t)kept;
  ((SiltHolder*)holder)->has_fixed_length |= !(kept & SILT_WRITABLE);
}

// Indices come first and in rising order, then strings, then symbols.
static int silt_compare_keys(Value a, Value b) {
  if (silt_is_number(a) && silt_is_number(b)) return (a > b) - (a < b);
  return silt_is_symbol(a) - silt_is_number(a) - (silt_is_symbol(b) - silt_is_number(b));
}

// The keys of a value that is no proxy, but for secret ones, with all of the `required` attributes.
SILT_OUTLINED static Value silt_keys_with(Value v, uint32_t required, bool wants_symbols) {
  const Value keys = silt_array(&silt_global, 0, NULL);
  const bool is_indexed = silt_has_layout(v, SILT_L_STRING, SILT_L_BUFFER);
  for (uint32_t i = 0; is_indexed && i < silt_as_typed(v)->length; i++) {
    if (!silt_has_items(v) || silt_as_array(v)->items[i] != SILT_HOLE) silt_array_push(keys, silt_number(i));
  }
  if (is_indexed && !required && !silt_is_view(v)) silt_array_push(keys, (Value)&silt_word_length);
  SiltObject* const holder = silt_holder(v);
  if (holder->shape->kind == SILT_DORMANT && !required) silt_wake(holder);
  const SiltTable* const table = silt_is_dictionary(holder) ? holder->table : holder->shape->keys;
  const uint32_t count = silt_is_dictionary(holder) ? table->used : holder->shape->count;
  silt_array_reserve(keys, count);
  bool is_ordered = true;
  for (uint32_t i = 0; i < count; i++) {
    const Value key = table->entries[i].key;
    if (key == SILT_HOLE || (table->entries[i].attributes & required) != required) continue;
    if (silt_is_symbol(key) && (!wants_symbols || silt_is_secret(key))) continue;
    is_ordered &= silt_is_string(key);
    silt_array_push(keys, key);
  }
  if (!is_ordered)
    silt_sort_values(silt_as_array(keys)->items, silt_as_array(keys)->length, silt_compare_keys);
  return keys;
}

// A key as programs see it.
static inline Value silt_key_value(Value key) {
  return silt_is_number(key) ? silt_concat(&silt_global, 1, &key) : key;
}

static Value silt_key_values(Value keys) {
  const SiltArray* const list = silt_as_array(keys);
  for (uint32_t i = 0; i < list->length; i++) list->items[i] = silt_key_value(list->items[i]);
  return keys;
}

// The name that its constructor was written with.
SILT_RARE static Value silt_maker_name(Value object) {
  static SiltString otherwise = SILT_WORD("Object");
  const Value prototype = silt_holder(object)->shape->prototype;
  const Value maker =
      prototype == SILT_NULL ? prototype : silt_own(prototype, (Value)&silt_word_constructor).value;
  return silt_is_function(maker) ? silt_as_function(maker)->code->name : (Value)&otherwise;
}
