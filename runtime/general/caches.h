// Property access as compiled code does it. Each place in the program remembers the last shape that it met,
// and a table remembers for all places what a shape does with a key. `site` is the place, or zero in the
// library.

typedef struct {
  SiltShape* shape;  // which has the key as a data property of its own, writable if this is an assignment
  uint32_t slot;     // or where a dictionary last had it
  uint32_t misses;
  SiltShape* heir;  // which inherits the key, lacks it, or is assigned it anew
  union {
    const Value* place;
    SiltShape* next;
  };
  uint64_t epoch;
} SiltCache;

enum { SILT_FOUND_OWN, SILT_FOUND_INHERITED, SILT_FOUND_NOWHERE, SILT_FOUND_UNSURE };

typedef struct {
  SiltShape* shape;
  Value key;
  uint64_t epoch;
  const Value* place;  // of what is inherited
  SiltShape* next;     // once an assignment has added the key
  uint16_t slot, attributes, way;
} SiltLookup;

enum { SILT_LOOKUP_BITS = 11, SILT_PATIENCE = 16 };
static SiltLookup silt_lookups[1 << SILT_LOOKUP_BITS];

SILT_OUTLINED static void silt_fill_lookup(SiltLookup* lookup, SiltObject* holder, Value key) {
  static const Value nothing = SILT_UNDEFINED;
  const SiltShape* const before = holder->shape;
  SiltPlace found = silt_find_place(holder, key);
  SiltLookup result = {.shape = holder->shape, .key = key, .way = SILT_FOUND_OWN};
  if (found.place && !silt_is_dictionary(holder)) result.slot = (uint16_t)(found.place - holder->slots);
  for (Value at = before->prototype; !found.place && result.way != SILT_FOUND_UNSURE;) {
    if (at == SILT_NULL || silt_is_private(key)) {
      found = (SiltPlace){(Value*)&nothing, SILT_PLAIN};
      result.way = silt_is_secret(key) ? SILT_FOUND_NOWHERE : SILT_FOUND_INHERITED;
      break;
    }
    const bool is_exotic = silt_is_proxy(at) || (silt_has_items(at) && silt_is_word(key, &silt_word_length));
    result.way = is_exotic ? SILT_FOUND_UNSURE : SILT_FOUND_INHERITED;
    found = silt_find_place(silt_holder(at), key);
    at = silt_holder(at)->shape->prototype;
  }
  result.place = result.way == SILT_FOUND_OWN ? NULL : found.place;
  result.attributes = (uint16_t)found.attributes;
  result.epoch = silt_epoch;
  *lookup = result;
}

static inline SiltLookup* silt_lookup_for(const SiltShape* shape, Value key) {
  return &silt_lookups[((uintptr_t)shape + 31 * key) * 0x9e3779b97f4a7c15 >> (64 - SILT_LOOKUP_BITS)];
}

// For a holder that is no dictionary.
static inline SiltLookup* silt_look_up(SiltObject* holder, Value key) {
  SiltLookup* const lookup = silt_lookup_for(holder->shape, key);
  if (SILT_UNLIKELY(lookup->shape != holder->shape || lookup->key != key || lookup->epoch != silt_epoch))
    silt_fill_lookup(lookup, holder, key);
  return lookup;
}

static inline SiltEntry* silt_find_hinted(const SiltTable* table, Value key, SiltCache* cache) {
  if (cache->slot < table->used && table->entries[cache->slot].key == key)
    return &table->entries[cache->slot];
  SiltEntry* const entry = silt_find_entry(table, key);
  if (!entry) return NULL;
  // The table takes over the program's own copy of the text, which the next search finds by its address.
  entry->key = key;
  cache->shape = NULL;
  cache->slot = (uint32_t)(entry - table->entries);
  return entry;
}

static inline void silt_note_site(uint32_t site) {
  if (site) silt_site = site;
}

SILT_OUTLINED static Value silt_get_uncached(Value v, Value key, SiltCache* cache, uint32_t site) {
  SiltObject* const holder = silt_is_nullish(v) ? NULL : silt_holder(v);
  if (holder && holder->shape->kind == SILT_DICTIONARY) {
    const SiltEntry* const entry = silt_find_hinted(holder->table, key, cache);
    if (entry && entry->attributes & SILT_ACCESSOR && !silt_is_private(key))
      return silt_run_getter(entry->value, v);
    if (entry && !(entry->attributes & SILT_ACCESSOR)) {
      // A prototype has its shape to itself.
      if (holder->shape->heirs)
        *cache = (SiltCache){.heir = holder->shape, .place = &entry->value, .epoch = silt_epoch};
      return entry->value;
    }
  } else if (holder && !silt_is_dictionary(holder)) {
    const SiltLookup* const lookup = silt_look_up(holder, key);
    if (lookup->way <= SILT_FOUND_INHERITED) {
      const Value found = lookup->place ? *lookup->place : holder->slots[lookup->slot];
      if (lookup->attributes & SILT_ACCESSOR) {
        if (silt_getter(found) != SILT_UNDEFINED) return silt_run_getter(found, v);
      } else if (lookup->place) {
        cache->heir = holder->shape;
        cache->place = lookup->place;
        cache->epoch = silt_epoch;
        return found;
      } else {
        cache->shape = holder->shape;
        cache->slot = lookup->slot;
        return found;
      }
    }
  }
  silt_note_site(site);
  return silt_get_key(v, key);
}

SILT_HOT static Value silt_get_inherited(Value v, Value key, SiltCache* cache, uint32_t site) {
  if (!silt_is_nullish(v)) {
    const SiltObject* const holder = silt_holder(v);
    if (holder->shape == cache->heir && cache->epoch == silt_epoch) return *cache->place;
    if (holder->shape == cache->shape) return holder->slots[cache->slot];
    // A place that meets many shapes keeps the one that it has.
    const SiltLookup* const lookup = silt_lookup_for(holder->shape, key);
    const bool is_known = lookup->shape == holder->shape && lookup->key == key && lookup->epoch == silt_epoch;
    if (is_known && lookup->way <= SILT_FOUND_INHERITED && !(lookup->attributes & SILT_ACCESSOR)) {
      if (!lookup->place && cache->shape && ++cache->misses % SILT_PATIENCE)
        return holder->slots[lookup->slot];
      if (lookup->place && cache->epoch == silt_epoch && ++cache->misses % SILT_PATIENCE)
        return *lookup->place;
    }
  }
  return silt_get_uncached(v, key, cache, site);
}

// `key` is no index, and not "length".
static inline Value silt_get(Value v, Value key, SiltCache* cache, uint32_t site) {
  if (SILT_LIKELY(silt_is_pointer(v) && silt_as_object(v)->shape == cache->shape))
    return silt_as_object(v)->slots[cache->slot];
  return silt_get_inherited(v, key, cache, site);
}

// The same for a key that is likely to be inherited.
static inline Value silt_get_method(Value v, Value key, SiltCache* cache, uint32_t site) {
  if (SILT_LIKELY(silt_is_pointer(v) && silt_as_object(v)->shape == cache->heir &&
                  cache->epoch == silt_epoch))
    return *cache->place;
  return silt_get_inherited(v, key, cache, site);
}

SILT_HOT static Value silt_get_other_length(Value v, SiltCache* cache, uint32_t site) {
  if (silt_has_items(v)) return silt_number(silt_array_length(v));
  if (silt_is_view(v) && !silt_as_view(v)->holder) return silt_number(silt_as_typed(v)->length);
  return silt_get(v, (Value)&silt_word_length, cache, site);
}

static inline Value silt_get_length(Value v, SiltCache* cache, uint32_t site) {
  if (SILT_LIKELY(silt_is_string(v) || silt_is_plain(v))) return silt_number(silt_as_typed(v)->length);
  return silt_get_other_length(v, cache, site);
}

static inline void silt_add_cached(SiltObject* object, SiltShape* next, Value v, SiltCache* cache) {
  cache->heir = object->shape;
  cache->next = next;
  cache->epoch = silt_epoch;
  silt_add_slot(object, next, v);
}

// False if it is not that simple.
static inline bool silt_set_quickly(SiltObject* object, Value key, Value v, SiltCache* cache) {
  if (object->shape->kind == SILT_DICTIONARY) {
    SiltEntry* const entry = silt_find_hinted(object->table, key, cache);
    if (entry && entry->attributes & SILT_WRITABLE) entry->value = v;
    return entry && entry->attributes & SILT_WRITABLE;
  }
  if (object->shape->kind != SILT_SHARED) return false;
  SiltLookup* const lookup = silt_look_up(object, key);
  if (lookup->way == SILT_FOUND_UNSURE || !(lookup->attributes & SILT_WRITABLE)) return false;
  if (lookup->way == SILT_FOUND_OWN) {
    cache->shape = object->shape;
    cache->slot = lookup->slot;
    object->slots[lookup->slot] = v;
    return true;
  }
  if (!lookup->next && !silt_is_private(key))
    lookup->next = silt_next_shape(object->shape, key, SILT_PLAIN, true);
  if (lookup->next) silt_add_cached(object, lookup->next, v, cache);
  return lookup->next != NULL;
}

SILT_OUTLINED static void silt_set_uncached(Value receiver, Value key, Value v, SiltCache* cache,
                                            uint32_t site, bool is_strict) {
  // An array's holder knows nothing of its length.
  const bool has_holder =
      silt_has_shape(receiver) || (silt_has_items(receiver) && !silt_is_word(key, &silt_word_length));
  if (has_holder &&
      silt_set_quickly(silt_has_shape(receiver) ? silt_as_object(receiver) : silt_own_holder(receiver), key,
                       v, cache))
    return;
  silt_note_site(site);
  silt_assign(receiver, key, v, receiver, is_strict);
}

SILT_HOT static void silt_set_anew(Value receiver, Value key, Value v, SiltCache* cache, uint32_t site,
                                   bool is_strict) {
  if (silt_is_pointer(receiver) && silt_as_object(receiver)->shape == cache->heir &&
      cache->epoch == silt_epoch)
    return silt_add_slot(silt_as_object(receiver), cache->next, v);
  silt_set_uncached(receiver, key, v, cache, site, is_strict);
}

// `key` is no index.
static inline void silt_set(Value receiver, Value key, Value v, SiltCache* cache, uint32_t site,
                            bool is_strict) {
  if (SILT_LIKELY(silt_is_pointer(receiver) && silt_as_object(receiver)->shape == cache->shape)) {
    silt_as_object(receiver)->slots[cache->slot] = v;
  } else {
    silt_set_anew(receiver, key, v, cache, site, is_strict);
  }
}

// A field, or a later property of a literal. `key` is no index.
SILT_HOT static void silt_define(Value receiver, Value key, Value v, SiltCache* cache) {
  SiltObject* const object = silt_as_object(receiver);
  if (SILT_LIKELY(object->shape == cache->heir)) return silt_add_slot(object, cache->next, v);
  if (silt_has_shape(receiver) && object->shape->kind == SILT_SHARED &&
      silt_slot_of(object->shape, key) < 0) {
    SiltShape* const next = silt_next_shape(object->shape, key, SILT_PLAIN, true);
    if (next) return silt_add_cached(object, next, v, cache);
  }
  silt_define_key(receiver, key, v);
}

// The first `count` properties of a literal, which has `room` in all. The keys are distinct, and no indices.
SILT_HOT static Value silt_literal(SiltCache* cache, int count, const Value* values, const Value* keys,
                                   int room) {
  if (SILT_UNLIKELY(!cache->shape)) {
    SiltShape* shape = silt_roots.plain_shape;
    for (int i = 0; i < count; i++) shape = silt_next_shape(shape, keys[i], SILT_PLAIN, true);
    cache->shape = shape;
  }
  const Value object = silt_new_object(cache->shape, (uint32_t)room);
  for (int i = 0; i < count; i++) silt_as_object(object)->slots[i] = values[i];
  return object;
}

SILT_HOT static Value silt_get_computed(Value v, Value given, uint32_t site) {
  if (silt_is_nullish(v)) {
    silt_note_site(site);
    return silt_get_key(v, given);
  }
  const Value key = silt_is_string(given) ? silt_string_as_key(given) : silt_key_of(given);
  // The table compares keys by address, so it serves those that stand in the source.
  const bool is_lasting =
      silt_is_symbol(key) || (silt_is_string(key) && silt_as_string(key)->storage == SILT_STATIC);
  if (is_lasting && silt_has_shape(v) && silt_as_object(v)->shape->kind == SILT_SHARED) {
    const SiltLookup* const lookup = silt_look_up(silt_as_object(v), key);
    if (lookup->way <= SILT_FOUND_INHERITED && !(lookup->attributes & SILT_ACCESSOR))
      return lookup->place ? *lookup->place : silt_as_object(v)->slots[lookup->slot];
  }
  if (silt_has_shape(v) && silt_as_object(v)->shape->kind != SILT_PROXY) {
    const SiltPlace own = silt_find_place(silt_as_object(v), key);
    if (own.place && !(own.attributes & SILT_ACCESSOR)) return *own.place;
  }
  return silt_get_key(v, key);
}

SILT_HOT static Value silt_get_other_item(Value v, double index, uint32_t site) {
  const uint64_t i = (uint64_t)silt_index(index);
  if (silt_is_view(v) && i < silt_as_typed(v)->length) return silt_view_item(v, (int64_t)i);
  if (silt_is_string(v) && i < silt_as_string(v)->length) return silt_char_at(v, (int64_t)i);
  if (silt_is_plain(v) && i < UINT32_MAX && !silt_has_inherited_index) return SILT_UNDEFINED;
  return silt_get_computed(v, silt_number(index), site);
}

static inline Value silt_get_item(Value v, double index, uint32_t site) {
  const uint64_t i = (uint64_t)silt_index(index);
  if (SILT_LIKELY(silt_has_items(v) && i < silt_as_array(v)->length &&
                  silt_as_array(v)->items[i] != SILT_HOLE))
    return silt_as_array(v)->items[i];
  return silt_get_other_item(v, index, site);
}

static inline Value silt_get_any(Value v, Value key, uint32_t site) {
  return silt_is_number(key) ? silt_get_item(v, silt_as_number(key), site) : silt_get_computed(v, key, site);
}

SILT_OUTLINED static void silt_set_computed(Value receiver, Value given, Value v, uint32_t site,
                                            bool is_strict) {
  silt_note_site(site);
  const Value key = silt_is_nullish(receiver) ? given : silt_key_of(given);
  if (silt_has_shape(receiver) && silt_as_object(receiver)->shape->kind != SILT_PROXY) {
    const SiltPlace own = silt_find_place(silt_as_object(receiver), key);
    if (own.place && own.attributes & SILT_WRITABLE) {
      *own.place = v;
      return;
    }
    if (!own.place && !silt_as_object(receiver)->is_closed && !silt_is_secret(key) &&
        !silt_has_key(silt_as_object(receiver)->shape->prototype, key) && !silt_has_inherited_index)
      return silt_add_property(silt_as_object(receiver), key, v, SILT_PLAIN, false);
  }
  silt_assign(receiver, key, v, receiver, is_strict);
}

SILT_HOT static void silt_set_other_item(Value receiver, double index, Value v, uint32_t site,
                                         bool is_strict) {
  const int64_t i = silt_index(index);
  if (silt_is_view(receiver) && silt_is_number(v)) return silt_typed_set(receiver, i, silt_as_number(v));
  if (silt_is_plain(receiver) && !silt_has_inherited_index && i >= 0 &&
      i <= (int64_t)silt_as_array(receiver)->length + SILT_WIDEST_GAP)
    return silt_array_set(receiver, i, v);
  silt_set_computed(receiver, silt_number(index), v, site, is_strict);
}

static inline void silt_set_item(Value receiver, double index, Value v, uint32_t site, bool is_strict) {
  const uint64_t i = (uint64_t)silt_index(index);
  if (SILT_LIKELY(silt_is_plain(receiver) && i < silt_as_array(receiver)->length &&
                  silt_as_array(receiver)->items[i] != SILT_HOLE)) {
    silt_as_array(receiver)->items[i] = v;
  } else {
    silt_set_other_item(receiver, index, v, site, is_strict);
  }
}

static inline void silt_set_any(Value receiver, Value key, Value v, uint32_t site, bool is_strict) {
  if (silt_is_number(key)) return silt_set_item(receiver, silt_as_number(key), v, site, is_strict);
  silt_set_computed(receiver, key, v, site, is_strict);
}

SILT_OUTLINED static bool silt_is_in(Value key, Value object) {
  if (silt_has_items(object) && silt_is_number(key)) {
    const uint64_t i = (uint64_t)silt_index(silt_as_number(key));
    if (i < silt_as_array(object)->length && silt_as_array(object)->items[i] != SILT_HOLE) return true;
  }
  if (!silt_is_object(object))
    silt_throw_about("Cannot use 'in' operator to search for '%s' in %s", key, object);
  return silt_has_key(object, silt_key_of(key));
}

SILT_OUTLINED static bool silt_find_secret(Value v, Value key, SiltCache* cache) {
  SiltObject* const holder = silt_holder(v);
  const bool has_it = silt_find_place(holder, key).place != NULL;
  if (silt_has_shape(v) && holder->shape->kind == SILT_SHARED)
    *(has_it ? &cache->shape : &cache->heir) = holder->shape;
  return has_it;
}

// Whether any value is an object with this hidden name of its own.
static inline bool silt_has_secret(Value v, Value key, SiltCache* cache) {
  if (!silt_is_object(v) || silt_as_object(v)->shape == cache->heir) return false;
  return silt_as_object(v)->shape == cache->shape || silt_find_secret(v, key, cache);
}

// Those of the runtime's own places.
enum {
  SILT_PROTOTYPE_CACHE,
  SILT_INSTANCE_CACHE,
  SILT_ITERATOR_CACHE,
  SILT_ARRAY_NEXT_CACHE,
  SILT_NEXT_CACHE,
  SILT_DONE_CACHE,
  SILT_VALUE_CACHE,
  SILT_JSON_CACHE,
  SILT_LENGTH_CACHE,
  SILT_MATCH_CACHE,
  SILT_OWN_CACHES,
};
static SiltCache silt_own_caches[SILT_OWN_CACHES];
