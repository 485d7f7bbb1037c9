// The hash table behind Map, Set and dictionaries. Entries lie in the order of insertion; a deleted one keeps
// its place, with a hole for a key, until the table is packed.

typedef struct {
  Value key, value;
  uint32_t hash;
  union {
    uint32_t serial;      // counts insertions; a cursor is a serial, so packing disturbs no iteration
    uint32_t attributes;  // of a general object's property
  };
} SiltEntry;

// Above SILT_SMALL_TABLE entries, four times as many slots follow them for linear probing. A slot holds an
// entry's position plus one in its low bits, and the hash in the others.
typedef struct {
  uint32_t layout, size;
  uint32_t used, capacity;
  uint32_t first;    // no live entry comes before it
  uint32_t visited;  // where the last cursor was found
  uint32_t serials;
  SiltEntry* entries;
  Arena* arena;
} SiltTable;

enum { SILT_SMALL_TABLE = 8, SILT_SLOTS_PER_ENTRY = 4 };

static inline SiltTable* silt_as_table(Value v) { return (SiltTable*)v; }
static inline uint32_t* silt_table_slots(const SiltTable* t) { return (uint32_t*)(t->entries + t->capacity); }
static inline int64_t silt_table_size(Value t) { return silt_as_table(t)->size; }

static inline size_t silt_table_bytes(size_t capacity) {
  return capacity *
         (sizeof(SiltEntry) + (capacity > SILT_SMALL_TABLE ? SILT_SLOTS_PER_ENTRY * sizeof(uint32_t) : 0));
}

static inline Value silt_table(Arena* arena) {
  SiltTable* const t = silt_alloc(arena, sizeof *t);
  *t = (SiltTable){.layout = SILT_L_TABLE, .arena = arena};
  return (Value)t;
}

// Keys that are equal and not strings get the same bits.
static inline Value silt_plain_key(Value key) {
  if (!silt_is_number(key)) return key;
  const double x = silt_as_number(key);
  return SILT_LIKELY(fabs(x) > 0) ? key : silt_number(x == 0 ? 0 : NAN);
}

static inline uint32_t silt_plain_hash(Value key) {
  return (uint32_t)silt_mix(key ^ key >> 32, 0x9e3779b97f4a7c15);
}
static inline uint32_t silt_key_hash(Value key) {
  return silt_is_string(key) ? silt_string_hash(key) : silt_plain_hash(key);
}

static inline bool silt_entry_matches(const SiltEntry* entry, Value key, uint32_t hash, bool is_string) {
  if (entry->key == key) return true;
  return is_string && entry->hash == hash && silt_is_string(entry->key) && silt_string_equal(entry->key, key);
}

__attribute__((always_inline)) static inline SiltEntry* silt_table_probe(const SiltTable* t, Value key,
                                                                         uint32_t hash, bool is_string) {
  if (t->capacity <= SILT_SMALL_TABLE) {
    for (uint32_t i = 0; i < t->used; i++) {
      if (silt_entry_matches(&t->entries[i], key, hash, is_string)) return &t->entries[i];
    }
    return NULL;
  }
  const uint32_t *slots = silt_table_slots(t), mask = SILT_SLOTS_PER_ENTRY * t->capacity - 1;
  for (uint32_t at = hash & mask; slots[at]; at = (at + 1) & mask) {
    if ((slots[at] ^ hash) > mask) continue;
    SiltEntry* const entry = &t->entries[(slots[at] & mask) - 1];
    if (silt_entry_matches(entry, key, hash, is_string)) return entry;
  }
  return NULL;
}

static SiltEntry* silt_table_find_string(const SiltTable* t, Value key) {
  return silt_table_probe(t, key, silt_string_hash(key), true);
}

static SiltEntry* silt_table_find_plain(const SiltTable* t, Value key) {
  return silt_table_probe(t, key, silt_plain_hash(key), false);
}

static inline SiltEntry* silt_table_find(const SiltTable* t, Value key) {
  return silt_is_string(key) ? silt_table_find_string(t, key) : silt_table_find_plain(t, silt_plain_key(key));
}

SILT_OUTLINED static SiltEntry* silt_table_find_moved_name(const SiltTable* t, Value name) {
  SiltEntry* const entry = silt_table_find_string(t, name);
  if (entry) silt_as_string(name)->place = (uint16_t)(entry - t->entries);
  return entry;
}

// For a string that is likely to be looked for in the same table again.
SILT_INLINE SiltEntry* silt_table_find_name(const SiltTable* t, Value name) {
  const uint32_t place = silt_as_string(name)->place;
  if (SILT_LIKELY(place < t->used && t->entries[place].key == name)) return &t->entries[place];
  return silt_table_find_moved_name(t, name);
}

static inline void silt_table_link(SiltTable* t, uint32_t position) {
  uint32_t* const slots = silt_table_slots(t);
  const uint32_t mask = SILT_SLOTS_PER_ENTRY * t->capacity - 1, hash = t->entries[position].hash;
  uint32_t at = hash & mask;
  while (slots[at]) at = (at + 1) & mask;
  slots[at] = (hash & ~mask) | (position + 1);
}

// Packs a full table, and doubles it unless that frees half of it.
SILT_OUTLINED static void silt_table_make_room(SiltTable* t) {
  if (t->size >= 1 << 24) silt_throw_range("Map maximum size exceeded");
  uint32_t used = t->size == t->used ? t->used : 0;
  for (uint32_t i = used; i < t->used; i++) {
    if (t->entries[i].key != SILT_HOLE) t->entries[used++] = t->entries[i];
  }
  t->used = used, t->first = t->visited = 0;
  if (t->serials > INT32_MAX - (1 << 26)) {
    for (t->serials = 0; t->serials < used; t->serials++) t->entries[t->serials].serial = t->serials;
  }
  if (2 * used >= t->capacity) {
    const uint32_t capacity = t->capacity ? 2 * t->capacity : 4;
    t->entries = silt_regrow(t->arena, t->entries, silt_table_bytes(t->capacity), silt_table_bytes(capacity));
    t->capacity = capacity;
  }
  if (t->capacity <= SILT_SMALL_TABLE) return;
  memset(silt_table_slots(t), 0, SILT_SLOTS_PER_ENTRY * sizeof(uint32_t) * t->capacity);
  for (uint32_t i = 0; i < used; i++) silt_table_link(t, i);
}

// A string key is copied, so that it need not live as long as the table.
SILT_OUTLINED static void silt_table_insert(SiltTable* t, Value key, Value value) {
  if (t->used == t->capacity) silt_table_make_room(t);
  key = silt_plain_key(key);
  const Value kept = silt_copy_string(t->arena, key);
  t->entries[t->used] = (SiltEntry){kept, value, silt_key_hash(key), {t->serials++}};
  if (t->capacity > SILT_SMALL_TABLE) silt_table_link(t, t->used);
  t->used++, t->size++;
}

static inline bool silt_table_has(Value t, Value key) {
  return silt_table_find(silt_as_table(t), key) != NULL;
}

static inline Value silt_table_get(Value t, Value key) {
  const SiltEntry* const entry = silt_table_find(silt_as_table(t), key);
  return entry ? entry->value : SILT_UNDEFINED;
}

SILT_INLINE Value silt_table_get_name(Value t, Value name) {
  const SiltEntry* const entry = silt_table_find_name(silt_as_table(t), name);
  return SILT_LIKELY(entry) ? entry->value : SILT_UNDEFINED;
}

static inline void silt_table_set(Value t, Value key, Value value) {
  SiltEntry* const entry = silt_table_find(silt_as_table(t), key);
  if (!entry) return silt_table_insert(silt_as_table(t), key, value);
  entry->value = value;
}

static bool silt_table_delete(Value table, Value key) {
  SiltTable* const t = silt_as_table(table);
  SiltEntry* const entry = silt_table_find(t, key);
  if (!entry) return false;
  entry->key = entry->value = SILT_HOLE;
  t->size--;
  while (t->first < t->used && t->entries[t->first].key == SILT_HOLE) t->first++;
  return true;
}

static void silt_table_clear(Value table) {
  SiltTable* const t = silt_as_table(table);
  if (t->capacity) silt_recycle(t->arena, t->entries, silt_table_bytes(t->capacity));
  *t = (SiltTable){.layout = SILT_L_TABLE, .serials = t->serials, .arena = t->arena};
}

// The first position whose serial is at least `cursor`.
SILT_OUTLINED static uint32_t silt_table_search(const SiltTable* t, int64_t cursor) {
  uint32_t low = t->first, high = t->used;
  while (low < high && t->entries[low].serial < cursor) {
    low++;
    const uint32_t middle = low + (high - low) / 2;
    if (middle < high && t->entries[middle].serial < cursor) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return low;
}

static inline bool silt_table_is_at(const SiltTable* t, int64_t cursor) {
  return t->visited < t->used && t->entries[t->visited].serial == cursor;
}

// The cursor of the first live entry after `cursor`, which starts at -1; or -1 at the end.
static inline int64_t silt_table_next(Value table, int64_t cursor) {
  SiltTable* const t = silt_as_table(table);
  uint32_t at = silt_table_is_at(t, cursor) ? t->visited + 1 : silt_table_search(t, cursor + 1);
  while (at < t->used && t->entries[at].key == SILT_HOLE) at++;
  if (at == t->used) return -1;
  t->visited = at;
  return t->entries[at].serial;
}

static inline const SiltEntry* silt_table_entry(Value table, int64_t cursor) {
  const SiltTable* const t = silt_as_table(table);
  return &t->entries[SILT_LIKELY(silt_table_is_at(t, cursor)) ? t->visited : silt_table_search(t, cursor)];
}

static inline Value silt_table_key(Value t, int64_t cursor) { return silt_table_entry(t, cursor)->key; }
static inline Value silt_table_value(Value t, int64_t cursor) { return silt_table_entry(t, cursor)->value; }
