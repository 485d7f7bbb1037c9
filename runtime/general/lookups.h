// One table remembers, for all places in the program, what a shape does with a key. It compares keys by
// address.

enum {
  SILT_FOUND_OWN,
  SILT_FOUND_INHERITED,
  SILT_FOUND_ABSENT,   // it reads as undefined
  SILT_FOUND_NOWHERE,  // a secret key, which cannot be read
  SILT_FOUND_UNSURE,
};

typedef struct {
  SiltShape* shape;
  Value key;
  uint64_t epoch;
  Value* place;     // unless it is in one of the object's slots
  SiltShape* next;  // once an assignment has added the key
  uint16_t slot, attributes, finding;
  bool is_readable;  // its place has what a read gives
} SiltLookup;

enum { SILT_LOOKUP_BITS = 11 };
static SiltLookup silt_lookups[1 << SILT_LOOKUP_BITS];

// Whether the shape tells which keys its objects have.
static inline bool silt_has_lookups(const SiltShape* shape) {
  return shape->kind < SILT_DICTIONARY || (shape->kind == SILT_DICTIONARY && shape->is_own);
}

SILT_OUTLINED static void silt_fill_lookup(SiltLookup* lookup, SiltObject* holder, Value key) {
  static Value nothing = SILT_UNDEFINED;
  SiltPlace found = silt_find_place(holder, key);
  SiltLookup result = {.shape = holder->shape, .key = key, .finding = SILT_FOUND_OWN};
  const bool is_in_slot = found.place && !silt_is_dictionary(holder);
  if (is_in_slot) result.slot = (uint16_t)(found.place - holder->slots);
  for (Value at = holder->shape->prototype; !found.place && result.finding != SILT_FOUND_UNSURE;) {
    if (at == SILT_NULL || silt_is_private(key)) {
      found = (SiltPlace){&nothing, SILT_PLAIN};
      result.finding = silt_is_secret(key) ? SILT_FOUND_NOWHERE : SILT_FOUND_ABSENT;
      break;
    }
    const bool is_exotic = silt_is_proxy(at) || (silt_has_items(at) && silt_is_word(key, &silt_word_length));
    result.finding = is_exotic ? SILT_FOUND_UNSURE : SILT_FOUND_INHERITED;
    found = silt_find_place(silt_holder(at), key);
    at = silt_holder(at)->shape->prototype;
  }
  result.place = is_in_slot ? NULL : found.place;
  result.attributes = (uint16_t)found.attributes;
  result.is_readable = result.finding <= SILT_FOUND_ABSENT && !(found.attributes & SILT_ACCESSOR);
  result.epoch = silt_epoch;
  *lookup = result;
}

SILT_INLINE SiltLookup* silt_lookup_for(const SiltObject* holder, Value key) {
  const uint64_t hash = ((uintptr_t)holder->shape + 31 * key) * 0x9e3779b97f4a7c15;
  return &silt_lookups[hash >> (64 - SILT_LOOKUP_BITS)];
}

SILT_INLINE bool silt_is_current(const SiltLookup* lookup, const SiltObject* holder, Value key) {
  return SILT_LIKELY(lookup->shape == holder->shape && lookup->key == key && lookup->epoch == silt_epoch);
}

// For a holder whose shape has lookups.
SILT_INLINE SiltLookup* silt_look_up(SiltObject* holder, Value key) {
  SiltLookup* const lookup = silt_lookup_for(holder, key);
  if (!silt_is_current(lookup, holder, key)) silt_fill_lookup(lookup, holder, key);
  return lookup;
}

// For any two values but holes: only an object with a shape and a property key can be in the table. Null
// unless it already knows that they give a plain value.
SILT_INLINE SiltLookup* silt_recall(Value v, Value key) {
  if (!silt_points(v)) return NULL;
  SiltLookup* const lookup = silt_lookup_for(silt_as_object(v), key);
  return silt_is_current(lookup, silt_as_object(v), key) && lookup->is_readable ? lookup : NULL;
}

// For a key that a dictionary lacks.
static inline const SiltLookup* silt_look_up_inherited(const SiltObject* dictionary, Value key) {
  return silt_look_up(&(SiltObject){.shape = dictionary->shape->root}, key);
}

SILT_INLINE Value* silt_place_of(const SiltLookup* lookup, const SiltObject* holder) {
  return lookup->place ? lookup->place : &holder->slots[lookup->slot];
}

// Whether a computed key is likely to come again. The table must not keep a slice of a long text.
static inline bool silt_is_lasting(Value key) {
  if (!silt_is_string(key)) return silt_is_pointer(key);
  const SiltString* const text = silt_as_string(key);
  return text->storage == SILT_STATIC || (text->storage == SILT_FLAT && text->hash != 0);
}

// For any value and any property key. Null if the table has no sure answer.
SILT_INLINE SiltLookup* silt_try_to_look_up(Value v, Value key) {
  if (!silt_is_lasting(key) || !(silt_has_shape(v) || (silt_is_symbol(key) && !silt_is_nullish(v))))
    return NULL;
  SiltObject* const holder = silt_holder(v);
  SiltLookup* const lookup = silt_has_lookups(holder->shape) ? silt_look_up(holder, key) : NULL;
  return lookup && lookup->finding <= SILT_FOUND_ABSENT ? lookup : NULL;
}
