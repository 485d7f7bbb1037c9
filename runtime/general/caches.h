// Access by name as compiled code does it. Each place in the program remembers the last two shapes that it
// met. `site` is the place, or zero in the library.

// The property of an object of this shape is at `offset` from the address of its slots, or, where `mask` is
// zero, from nothing. So one test serves for own and inherited properties.
typedef struct {
  SiltShape* shape;
  uintptr_t mask;
  union {
    uintptr_t offset;
    SiltShape* next;  // for an assignment that adds the key
  };
} SiltWay;

typedef struct SiltCache {
  SiltWay first;
  SiltWay second;            // of an assignment, the one that adds
  struct SiltCache* listed;  // the next of those that a new epoch empties, or itself if it is the last
  uint32_t misses;
} SiltCache;

// A place that meets many shapes takes another at each so many misses.
enum { SILT_PATIENCE = 16 };

static SiltCache* silt_listed_caches;

static void silt_new_epoch(void) {
  silt_epoch++;
  while (silt_listed_caches) {
    SiltCache* const cache = silt_listed_caches;
    silt_listed_caches = cache->listed == cache ? NULL : cache->listed;
    *cache = (SiltCache){{NULL}};
  }
}

static inline void silt_list_cache(SiltCache* cache) {
  if (cache->listed) return;
  cache->listed = silt_listed_caches ? silt_listed_caches : cache;
  silt_listed_caches = cache;
}

static inline SiltWay silt_way_of(const SiltLookup* lookup, SiltCache* cache) {
  if (!lookup->place) return (SiltWay){lookup->shape, UINTPTR_MAX, {lookup->slot * sizeof(Value)}};
  silt_list_cache(cache);
  return (SiltWay){lookup->shape, 0, {(uintptr_t)lookup->place}};
}

SILT_INLINE Value* silt_follow(const SiltWay* way, const SiltObject* holder) {
  return (Value*)(((uintptr_t)holder->slots & way->mask) + way->offset);
}

static inline bool silt_may_replace(SiltCache* cache, const SiltWay* way) {
  return !way->shape || ++cache->misses % SILT_PATIENCE == 0;
}

static inline void silt_note_site(uint32_t site) {
  if (site) silt_site = site;
}

// Finds a key of the source in a dictionary that shares its shape. One that is often read and has not changed
// gets a shape of its own.
static SiltEntry* silt_find_written(SiltObject* dictionary, Value key) {
  enum { READS_TO_SETTLE = 32 };
  if (++dictionary->reads == READS_TO_SETTLE) silt_settle(dictionary);
  SiltEntry* const entry = silt_find_entry(dictionary->table, key);
  // The table takes over the program's own copy of the text, which the next search finds by its address.
  if (entry) entry->key = key;
  return entry;
}

SILT_OUTLINED static Value silt_get_uncached(Value v, Value key, uint32_t site) {
  SiltObject* const holder = silt_is_nullish(v) ? NULL : silt_holder(v);
  if (holder && holder->shape->kind == SILT_DICTIONARY) {
    const SiltEntry* const entry = silt_find_written(holder, key);
    if (entry && !(entry->attributes & SILT_ACCESSOR)) return entry->value;
    const SiltLookup* const lookup = entry ? NULL : silt_look_up_inherited(holder, key);
    if (lookup && lookup->is_readable) return *lookup->place;
  }
  silt_note_site(site);
  return silt_get_key(v, key);
}

SILT_OUTLINED static Value silt_get_by_lookup(Value v, Value key, SiltCache* cache, uint32_t site) {
  SiltObject* const holder = silt_holder(v);
  const SiltLookup* const lookup = silt_has_lookups(holder->shape) ? silt_look_up(holder, key) : NULL;
  if (!lookup || lookup->finding > SILT_FOUND_ABSENT) return silt_get_uncached(v, key, site);
  const Value found = *silt_place_of(lookup, holder);
  if (lookup->attributes & SILT_ACCESSOR) {
    if (silt_getter(found) == SILT_UNDEFINED) return silt_get_uncached(v, key, site);
    return silt_call(silt_getter(found), v, 0, NULL);
  }
  if (silt_may_replace(cache, &cache->second)) {
    cache->second = cache->first;
    cache->first = silt_way_of(lookup, cache);
  }
  return found;
}

// `key` is no index, and not "length".
SILT_HOT static Value silt_get(Value v, Value key, SiltCache* cache, uint32_t site) {
  if (SILT_UNLIKELY(silt_is_nullish(v))) return silt_get_uncached(v, key, site);
  const SiltObject* const holder = silt_holder(v);
  if (holder->shape == cache->first.shape) return *silt_follow(&cache->first, holder);
  if (holder->shape != cache->second.shape) {
    const SiltLookup* const lookup = silt_recall((Value)holder, key);
    if (!lookup || !cache->second.shape || (cache->misses + 1) % SILT_PATIENCE == 0)
      return silt_get_by_lookup(v, key, cache, site);
    cache->misses++;
    return *silt_place_of(lookup, holder);
  }
  const SiltWay way = cache->second;
  if (SILT_UNLIKELY(++cache->misses % SILT_PATIENCE == 0)) {
    cache->second = cache->first;
    cache->first = way;
  }
  return *silt_follow(&way, holder);
}

SILT_INLINE Value silt_get_here(Value v, Value key, SiltCache* cache, uint32_t site) {
  if (SILT_LIKELY(silt_points(v) && silt_as_object(v)->shape == cache->first.shape))
    return *silt_follow(&cache->first, silt_as_object(v));
  return silt_get(v, key, cache, site);
}

// `own` is what silt_object_or_none gives for `v`.
SILT_INLINE Value silt_get_of(SiltObject* own, Value v, Value key, SiltCache* cache, uint32_t site) {
  if (SILT_LIKELY(own->shape == cache->first.shape)) return *silt_follow(&cache->first, own);
  return silt_get(v, key, cache, site);
}

// For a name that strings or arrays have.
SILT_INLINE Value silt_get_of_list(Value v, Value key, SiltCache* cache, uint32_t site) {
  if (SILT_LIKELY(silt_points(v))) {
    const uint32_t layout = silt_layout_at(v);
    const bool is_common =
        layout == SILT_L_STRING || (layout == SILT_L_ARRAY && silt_as_array(v)->arena == &silt_global);
    const SiltObject* const holder = is_common ? &silt_roots.holders[layout]->object : silt_as_object(v);
    if (SILT_LIKELY(holder->shape == cache->first.shape)) return *silt_follow(&cache->first, holder);
  }
  return silt_get(v, key, cache, site);
}

SILT_HOT static Value silt_get_length(Value v, SiltCache* cache, uint32_t site) {
  if ((silt_is_view(v) && !silt_as_view(v)->holder) || silt_is_string(v) || silt_is_plain(v))
    return silt_number(silt_as_typed(v)->length);
  if (silt_has_items(v)) return silt_number(silt_array_length(v));
  return silt_get(v, (Value)&silt_word_length, cache, site);
}

SILT_INLINE SiltEither silt_get_length_here(Value v, SiltCache* cache, uint32_t site, bool meets_views) {
  const uint32_t layout = SILT_LIKELY(silt_points(v)) ? silt_layout_at(v) : SILT_L_UNDEFINED;
  if (SILT_LIKELY(layout == SILT_L_STRING ||
                  (layout == SILT_L_ARRAY && silt_as_array(v)->arena == &silt_global)))
    return silt_whole(silt_as_typed(v)->length);
  if (meets_views && silt_is_typed_layout(layout) && !silt_as_view(v)->holder)
    return silt_whole(silt_as_typed(v)->length);
  return silt_other(silt_get_length(v, cache, site));
}

// False if it is not that simple.
static inline bool silt_set_quickly(SiltObject* object, Value key, Value v, SiltCache* cache) {
  if (!silt_has_lookups(object->shape)) {
    SiltEntry* const entry = object->shape->kind == SILT_DICTIONARY ? silt_find_written(object, key) : NULL;
    if (entry && entry->attributes & SILT_WRITABLE) entry->value = v;
    return entry && entry->attributes & SILT_WRITABLE;
  }
  SiltLookup* const lookup = silt_look_up(object, key);
  if (lookup->finding == SILT_FOUND_UNSURE || !(lookup->attributes & SILT_WRITABLE)) return false;
  if (lookup->finding == SILT_FOUND_OWN) {
    if (silt_may_replace(cache, &cache->first)) cache->first = silt_way_of(lookup, cache);
    *silt_place_of(lookup, object) = v;
    return true;
  }
  if (!lookup->next && object->shape->kind == SILT_SHARED && !silt_is_private(key))
    lookup->next = silt_next_shape(object->shape, key, SILT_PLAIN, true);
  if (!lookup->next) return false;
  if (silt_may_replace(cache, &cache->second)) {
    cache->second = (SiltWay){object->shape, .next = lookup->next};
    silt_list_cache(cache);
  }
  silt_add_slot(object, lookup->next, v);
  return true;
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
  if (!has_holder && silt_is_plain(receiver) && silt_index(silt_as_number(v)) >= 0 &&
      silt_as_number(v) <= SILT_MOST_HOLES)
    return silt_array_resize(receiver, silt_index(silt_as_number(v)));
  silt_note_site(site);
  silt_assign(receiver, key, v, receiver, is_strict);
}

// `key` is no index.
SILT_HOT static void silt_set(Value receiver, Value key, Value v, SiltCache* cache, uint32_t site,
                              bool is_strict) {
  SiltObject* const object = silt_as_object(receiver);
  if (silt_is_pointer(receiver) && object->shape == cache->second.shape) {
    silt_add_slot(object, cache->second.next, v);
  } else if (silt_is_pointer(receiver) && object->shape == cache->first.shape) {
    *silt_follow(&cache->first, object) = v;
  } else {
    const SiltLookup* const lookup = cache->second.shape ? silt_recall(receiver, key) : NULL;
    if (!lookup || !lookup->next || (cache->misses + 1) % SILT_PATIENCE == 0)
      return silt_set_uncached(receiver, key, v, cache, site, is_strict);
    cache->misses++;
    silt_add_slot(object, lookup->next, v);
  }
}

SILT_INLINE void silt_set_here(Value receiver, Value key, Value v, SiltCache* cache, uint32_t site,
                               bool is_strict) {
  if (SILT_LIKELY(silt_points(receiver) && silt_as_object(receiver)->shape == cache->first.shape)) {
    *silt_follow(&cache->first, silt_as_object(receiver)) = v;
  } else {
    silt_set(receiver, key, v, cache, site, is_strict);
  }
}

SILT_INLINE void silt_set_of(SiltObject* own, Value receiver, Value key, Value v, SiltCache* cache,
                             uint32_t site, bool is_strict) {
  if (SILT_LIKELY(own->shape == cache->first.shape)) {
    *silt_follow(&cache->first, own) = v;
  } else {
    silt_set(receiver, key, v, cache, site, is_strict);
  }
}

// False unless the object has room for the key that the way adds to objects of its shape.
SILT_INLINE bool silt_add_by(const SiltWay* way, SiltObject* object, Value v) {
  if (SILT_UNLIKELY(object->shape != way->shape || way->next->count > object->capacity)) return false;
  object->slots[way->next->count - 1] = v;
  object->shape = way->next;
  return true;
}

// An assignment that usually adds the key.
SILT_INLINE void silt_add_here(Value receiver, Value key, Value v, SiltCache* cache, uint32_t site,
                               bool is_strict) {
  if (!silt_points(receiver) || !silt_add_by(&cache->second, silt_as_object(receiver), v))
    silt_set(receiver, key, v, cache, site, is_strict);
}

// A field, or a later property of a literal. `key` is no index.
SILT_HOT static void silt_define(Value receiver, Value key, Value v, SiltCache* cache) {
  SiltObject* const object = silt_as_object(receiver);
  if (SILT_LIKELY(object->shape == cache->first.shape)) return silt_add_slot(object, cache->first.next, v);
  if (object->shape == cache->second.shape) return silt_add_slot(object, cache->second.next, v);
  if (silt_has_shape(receiver) && object->shape->kind == SILT_SHARED &&
      silt_slot_of(object->shape, key) < 0) {
    SiltShape* const next = silt_next_shape(object->shape, key, SILT_PLAIN, true);
    if (next) {
      cache->second = cache->first;
      cache->first = (SiltWay){object->shape, .next = next};
      return silt_add_slot(object, next, v);
    }
  }
  silt_define_key(receiver, key, v);
}

SILT_INLINE void silt_define_here(Value receiver, Value key, Value v, SiltCache* cache) {
  if (!silt_add_by(&cache->first, silt_as_object(receiver), v)) silt_define(receiver, key, v, cache);
}

SILT_OUTLINED static SiltShape* silt_shape_with(int count, const Value* keys) {
  SiltShape* shape = silt_roots.plain_shape;
  for (int i = 0; i < count; i++) shape = silt_next_shape(shape, keys[i], SILT_PLAIN, true);
  return shape;
}

// The first `count` properties of a literal, which has `room` in all. The keys are distinct, and no indices.
SILT_HOT static Value silt_literal(SiltCache* cache, int count, const Value* values, const Value* keys,
                                   int room) {
  if (SILT_UNLIKELY(!cache->first.shape)) cache->first.shape = silt_shape_with(count, keys);
  const Value object = silt_new_object(cache->first.shape, (uint32_t)room);
  silt_copy_values(silt_as_object(object)->slots, values, count);
  return object;
}

SILT_INLINE Value silt_literal_here(SiltCache* cache, int count, const Value* values, const Value* keys,
                                    int room) {
  const size_t size = sizeof(SiltObject) + (size_t)room * sizeof(Value);
  if (SILT_UNLIKELY(!cache->first.shape || !silt_has_room(size)))
    return silt_literal(cache, count, values, keys, room);
  SiltObject* const object = silt_start_object(silt_take_room(size), cache->first.shape, (uint32_t)room);
  silt_copy_few_values(object->slots, values, count);
  return (Value)object;
}

static bool silt_is_in(Value key, Value object);

// `"key" in object`, for a key that is no index. The first way is of a shape that has it, and the second of
// one that lacks it.
SILT_HOT static bool silt_has_name(Value object, Value key, SiltCache* cache) {
  if (!silt_has_shape(object)) return silt_is_in(key, object);
  SiltShape* const shape = silt_as_object(object)->shape;
  if (shape == cache->first.shape || shape == cache->second.shape) return shape == cache->first.shape;
  const SiltLookup* const lookup = silt_try_to_look_up(object, key);
  if (!lookup) return silt_is_in(key, object);
  silt_list_cache(cache);
  (lookup->finding == SILT_FOUND_ABSENT ? &cache->second : &cache->first)->shape = lookup->shape;
  return lookup->finding != SILT_FOUND_ABSENT;
}

SILT_OUTLINED static bool silt_find_secret(Value v, Value key, SiltCache* cache) {
  SiltObject* const holder = silt_holder(v);
  const bool has_it = silt_find_place(holder, key).place != NULL;
  if (silt_has_shape(v) && holder->shape->kind == SILT_SHARED)
    (has_it ? &cache->first : &cache->second)->shape = holder->shape;
  return has_it;
}

// Whether any value is an object with this hidden name of its own.
SILT_INLINE bool silt_has_secret(Value v, Value key, SiltCache* cache) {
  if (!silt_is_object(v) || silt_as_object(v)->shape == cache->second.shape) return false;
  return silt_as_object(v)->shape == cache->first.shape || silt_find_secret(v, key, cache);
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
