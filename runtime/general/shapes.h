// Objects that got the same properties in the same order share a shape, which has their keys, their
// attributes and their prototype. Any other object is a dictionary, with a table of its own.

enum {
  SILT_SHARED,
  SILT_DORMANT,  // of a function whose `length`, `name` and `prototype` nothing has asked for yet
  SILT_DICTIONARY,
  SILT_PROXY,  // a dictionary of hidden and private names
};

typedef struct SiltShape {
  Value prototype;
  SiltTable* keys;  // the first `count` entries are its own; a child adds to the same table if it can
  uint32_t count;
  uint8_t kind;
  uint8_t room;  // of a root: how many slots its objects start with
  bool is_own;   // of one dictionary, until its keys change; a prototype keeps it, and starts a new epoch
  struct SiltShape* root;
  SiltTable* children;           // by key
  struct SiltShape* sibling;     // with the same key and other attributes
  struct SiltShape* dictionary;  // of a root: the shape of the dictionaries with its prototype
  struct SiltShape* heirs;       // of a prototype, which has a shape to itself: the root of its heirs' shapes
  Value instances;               // of a class, which also has its own: its `prototype`, which cannot change
} SiltShape;

enum { SILT_MOST_SLOTS = 96, SILT_FIRST_SLOTS = 4, SILT_MOST_ROOM = 32 };

// Changes whenever a prototype gains or loses a property, which ends all that is cached about inheritance.
static uint64_t silt_epoch = 1;
static void silt_new_epoch(void);
// Whether a hole in an array may show something of a prototype's.
static bool silt_has_inherited_index;

// A word precedes it, so that a pointer just past another allocation is never a shape's address.
static SiltShape* silt_new_shape(SiltShape contents) {
  SiltShape* const shape = (SiltShape*)((Value*)silt_new(sizeof(Value) + sizeof *shape) + 1);
  *shape = contents;
  if (!shape->root) shape->root = shape;
  return shape;
}

static inline bool silt_is_dictionary(const SiltObject* object) {
  return object->shape->kind >= SILT_DICTIONARY;
}

static inline bool silt_is_proxy(Value v) {
  return silt_has_shape(v) && silt_as_object(v)->shape->kind == SILT_PROXY;
}

SILT_HOT static SiltEntry* silt_find_entry(const SiltTable* table, Value key) {
  return silt_is_string(key) ? silt_table_find_name(table, key) : silt_table_find(table, key);
}

static void silt_add_entry(SiltTable* table, Value key, Value v, uint32_t attributes) {
  silt_table_insert(table, key, v);
  table->entries[table->used - 1].attributes = attributes;
  table->serials = 0;
}

// The slot of a key, or -1.
static inline int silt_slot_of(const SiltShape* shape, Value key) {
  const SiltEntry* const entry = shape->count ? silt_find_entry(shape->keys, key) : NULL;
  return entry && entry < shape->keys->entries + shape->count ? (int)(entry - shape->keys->entries) : -1;
}

// A new table with the shape's keys, and with the values of `slots` if there are any.
static SiltTable* silt_copy_keys(const SiltShape* shape, const Value* slots) {
  SiltTable* const table = silt_as_table(silt_table(&silt_global));
  for (uint32_t i = 0; i < shape->count; i++) {
    const SiltEntry* const entry = &shape->keys->entries[i];
    silt_add_entry(table, entry->key, slots ? slots[i] : SILT_UNDEFINED, entry->attributes);
  }
  return table;
}

// The shape with one more key. Null if the object should become a dictionary: keys that come from data must
// not make shapes without end.
SILT_OUTLINED static SiltShape* silt_next_shape(SiltShape* shape, Value key, uint32_t attributes,
                                                bool is_written) {
  static int spare_for_data = 4096;
  SiltEntry* const known = shape->children ? silt_find_entry(shape->children, key) : NULL;
  for (SiltShape* child = known ? (SiltShape*)known->value : NULL; child; child = child->sibling) {
    if (child->keys->entries[shape->count].attributes == attributes) return child;
  }
  if (shape->count == SILT_MOST_SLOTS || silt_is_number(key)) return NULL;
  const bool is_data = !is_written && !(silt_is_string(key) && silt_as_string(key)->storage == SILT_STATIC &&
                                        silt_as_string(key)->length > 1);
  if ((!is_written && shape->count >= SILT_MOST_ROOM) || (is_data && spare_for_data == 0)) return NULL;
  spare_for_data -= is_data;
  SiltTable* const keys =
      shape->keys && shape->keys->used == shape->count ? shape->keys : silt_copy_keys(shape, NULL);
  silt_add_entry(keys, key, SILT_UNDEFINED, attributes);
  SiltShape* const child = silt_new_shape((SiltShape){.prototype = shape->prototype,
                                                      .keys = keys,
                                                      .count = shape->count + 1,
                                                      .root = shape->root,
                                                      .sibling = known ? (SiltShape*)known->value : NULL});
  if (!shape->children) shape->children = silt_as_table(silt_table(&silt_global));
  silt_table_set((Value)shape->children, key, (Value)child);
  if (child->count > shape->root->room && child->count <= SILT_MOST_ROOM)
    shape->root->room = (uint8_t)child->count;
  return child;
}

SILT_INLINE SiltObject* silt_start_object(SiltObject* object, SiltShape* shape, uint32_t capacity) {
  *object = (SiltObject){
      .layout = SILT_L_OBJECT, .capacity = (uint8_t)capacity, .shape = shape, .slots = (Value*)(object + 1)};
  return object;
}

static inline Value silt_new_object(SiltShape* shape, uint32_t capacity) {
  return (Value)silt_start_object(silt_new(sizeof(SiltObject) + capacity * sizeof(Value)), shape, capacity);
}

SILT_OUTLINED static void silt_grow_slots(SiltObject* object) {
  const uint32_t capacity = object->capacity < SILT_FIRST_SLOTS ? SILT_FIRST_SLOTS : 2u * object->capacity;
  Value* const slots = silt_new(capacity * sizeof(Value));
  for (uint32_t i = 0; i < object->capacity; i++) slots[i] = object->slots[i];
  object->slots = slots;
  object->capacity = (uint8_t)capacity;
}

// `next` is a child of the object's shape.
static inline void silt_add_slot(SiltObject* object, SiltShape* next, Value v) {
  if (SILT_UNLIKELY(next->count > object->capacity)) silt_grow_slots(object);
  object->slots[next->count - 1] = v;
  object->shape = next;
}

static SiltShape* silt_dictionary_shape(SiltShape* root) {
  if (!root->dictionary)
    root->dictionary =
        silt_new_shape((SiltShape){.prototype = root->prototype, .kind = SILT_DICTIONARY, .root = root});
  return root->dictionary;
}

// Lets places remember where a dictionary has its properties.
SILT_OUTLINED static void silt_settle(SiltObject* dictionary) {
  SiltShape own = *dictionary->shape;
  own.is_own = true;
  if (!dictionary->shape->is_own) dictionary->shape = silt_new_shape(own);
}

// To be called when a dictionary's keys or their attributes change.
static inline void silt_unsettle(SiltObject* dictionary) {
  dictionary->reads = 0;
  if (dictionary->shape->heirs) {
    silt_new_epoch();
  } else if (dictionary->shape->is_own) {
    dictionary->shape = silt_dictionary_shape(dictionary->shape->root);
  }
}

static void silt_wake(SiltObject* function);

SILT_OUTLINED static void silt_make_dictionary(SiltObject* object) {
  if (object->shape->kind == SILT_DORMANT) silt_wake(object);
  if (silt_is_dictionary(object)) return;
  SiltShape* const shape = silt_dictionary_shape(object->shape->root);
  object->table = silt_copy_keys(object->shape, object->slots);
  object->shape = shape;
}

// What has the named properties of a value other than null and undefined. It may be shared.
SILT_INLINE SiltObject* silt_holder(Value v) {
  if (SILT_LIKELY(silt_has_shape(v))) return silt_as_object(v);
  const uint32_t layout = silt_layout(v);
  if (layout == SILT_L_ARRAY && silt_as_array(v)->arena != &silt_global)
    return (SiltObject*)silt_as_array(v)->arena;
  if (silt_is_typed_layout(layout) && silt_as_view(v)->holder) return &silt_as_view(v)->holder->object;
  return (SiltObject*)silt_roots.holders[layout];
}

static inline SiltHolder* silt_list_holder(Value list) { return (SiltHolder*)silt_holder(list); }

static SiltHolder* silt_new_holder(SiltShape* shape) {
  SiltHolder* const holder = silt_new(sizeof *holder);
  *holder = (SiltHolder){.object = {.layout = SILT_L_OBJECT, .shape = shape}, .item_attributes = SILT_PLAIN};
  return holder;
}

// The holder of an object that is about to change.
SILT_OUTLINED static SiltObject* silt_own_holder(Value object) {
  SiltObject* const holder = silt_holder(object);
  if (silt_has_shape(object) || holder != (SiltObject*)silt_roots.holders[silt_layout_at(object)])
    return holder;
  SiltHolder* const own = silt_new_holder(holder->shape);
  if (silt_has_items(object)) {
    silt_as_array(object)->arena = (Arena*)own;
  } else {
    silt_as_view(object)->holder = own;
  }
  return &own->object;
}

SILT_OUTLINED static SiltShape* silt_become_prototype(Value prototype) {
  SiltObject* const holder = silt_own_holder(prototype);
  silt_make_dictionary(holder);
  SiltShape own = *holder->shape;
  own.is_own = true;
  own.heirs = silt_new_shape((SiltShape){.prototype = prototype});
  holder->shape = silt_new_shape(own);
  silt_has_inherited_index |=
      own.kind == SILT_PROXY || (silt_is_list(prototype) && silt_as_typed(prototype)->length > 0);
  for (uint32_t i = 0; i < holder->table->used; i++)
    silt_has_inherited_index |= silt_is_number(holder->table->entries[i].key);
  return own.heirs;
}

// The shape of an empty object with this prototype, which may be null.
static inline SiltShape* silt_root_shape(Value prototype) {
  if (prototype == SILT_NULL) return silt_roots.bare_shape;
  SiltShape* const known = silt_holder(prototype)->shape->heirs;
  return SILT_LIKELY(known) ? known : silt_become_prototype(prototype);
}

static inline Value silt_new_of_root(SiltShape* root) {
  return silt_new_object(root, root == silt_roots.plain_shape || !root->room ? SILT_FIRST_SLOTS : root->room);
}

static inline Value silt_new_heir(Value prototype) { return silt_new_of_root(silt_root_shape(prototype)); }

SILT_HOT static Value silt_create(Value prototype) { return silt_new_heir(prototype); }

// Makes this the prototype of all values of a layout that have no holder of their own.
static void silt_set_common_prototype(int64_t layout, Value prototype) {
  if (!silt_roots.holders[layout]) silt_roots.holders[layout] = silt_new_holder(silt_root_shape(prototype));
}

static inline Value silt_prototype_of(Value v) {
  if (silt_is_proxy(v)) return silt_trap(v, "getPrototypeOf", SILT_UNDEFINED, SILT_UNDEFINED, SILT_UNDEFINED);
  return silt_holder(v)->shape->prototype;
}

// Checks nothing.
SILT_OUTLINED static void silt_set_prototype(Value object, Value prototype) {
  SiltShape* const root = silt_root_shape(prototype);
  SiltObject* const holder = silt_own_holder(object);
  if (holder->shape->kind == SILT_SHARED && holder->shape->count == 0) {
    holder->shape = root;
    return;
  }
  silt_make_dictionary(holder);
  if (!holder->shape->heirs) {
    holder->shape = silt_dictionary_shape(root);
    return;
  }
  holder->shape->prototype = prototype;
  holder->shape->root = root;
  silt_new_epoch();
}

// A new object with the same properties, for one with a shared shape.
SILT_HOT static Value silt_clone(Value original) {
  SiltShape* const shape = silt_as_object(original)->shape;
  const Value copy = silt_new_object(shape, shape->count);
  silt_copy_few_values(silt_as_object(copy)->slots, silt_as_object(original)->slots, shape->count);
  return copy;
}

static inline bool silt_has_shape_of(Value v, Value sample) {
  return silt_is_pointer(v) && silt_as_object(v)->shape == silt_as_object(sample)->shape;
}
