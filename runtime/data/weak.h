// Tables whose entries last only as long as something else keeps their keys, which are objects. Each is
// listed in its arena. In an arena that is not swept they are ordinary tables.

typedef struct SiltWeak {
  struct SiltWeak* next;
  uintptr_t inverted_table;  // so that the list does not keep it
} SiltWeak;

static inline SiltTable* silt_weak_table(const SiltWeak* weak) { return (SiltTable*)~weak->inverted_table; }

static inline SiltWeak* silt_first_weak(const Arena* arena) {
  return arena->lists ? arena->lists->weak_tables : NULL;
}

// Entries that are marked beforehand are never read.
static void silt_hide_weak_entries(Arena* arena) {
  const size_t pending = silt_heap.pending_count;
  for (const SiltWeak* weak = silt_first_weak(arena); weak; weak = weak->next)
    silt_mark((uintptr_t)silt_weak_table(weak)->entries);
  silt_heap.pending_count = pending;
}

static void silt_mark_weak_values(Arena* arena) {
  for (const SiltWeak* weak = silt_first_weak(arena); weak; weak = weak->next) {
    const SiltTable* const table = silt_weak_table(weak);
    if (!silt_is_kept((uintptr_t)table)) continue;
    for (const SiltEntry* entry = table->entries; entry != NULL && entry < table->entries + table->used;
         entry++) {
      if (entry->key == SILT_HOLE || !silt_is_kept(entry->key)) continue;
      silt_mark(entry->value);
      silt_read_pending();
    }
  }
}

static void silt_drop_weak_entries(Arena* arena) {
  if (!arena->lists) return;
  for (SiltWeak** link = &arena->lists->weak_tables; *link;) {
    SiltTable* const table = silt_weak_table(*link);
    if (!silt_is_kept((uintptr_t)table)) {
      *link = (*link)->next;
      continue;
    }
    for (uint32_t i = 0; i < table->used; i++) {
      SiltEntry* const entry = &table->entries[i];
      if (entry->key == SILT_HOLE || silt_is_kept(entry->key)) continue;
      entry->key = entry->value = SILT_HOLE;
      table->size--;
    }
    link = &(*link)->next;
  }
}

static void silt_before_weak_marking(void) { silt_visit_arenas(silt_innermost, silt_hide_weak_entries); }

// A value may keep the key of another entry.
static void silt_after_weak_marking(void) {
  for (size_t alive = SIZE_MAX; alive != silt_heap.alive;) {
    alive = silt_heap.alive;
    silt_visit_arenas(silt_innermost, silt_mark_weak_values);
  }
  silt_visit_arenas(silt_innermost, silt_drop_weak_entries);
}

static void silt_table_make_weak(Value table) {
  Arena* const arena = silt_as_table(table)->arena;
  if (!silt_is_swept(arena)) return;
  SiltArenaLists* const lists = silt_arena_lists(arena);
  SiltWeak* const weak = silt_alloc(arena, sizeof *weak);
  *weak = (SiltWeak){lists->weak_tables, ~table};
  lists->weak_tables = weak;
  // Keeps the plain pointer where a sweep during the allocations finds it.
  __asm__ volatile("" : : "r"(table) : "memory");
  silt_heap.before_marking = silt_before_weak_marking;
  silt_heap.after_marking = silt_after_weak_marking;
}
