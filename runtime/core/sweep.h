// Frees the garbage in the arenas that the compiler marked as swept. Nothing moves, and any word that points
// into an allocation keeps it, so a sweep can happen at any allocation. The roots are the C stack, the
// program's globals and all that the other arenas hold. Allocation stays a bump, through the runs between
// survivors.

// A sweep waits for this many bytes, and for so many more for each that the last one had to read.
enum { SILT_LEAST_ALLOWANCE = 1 << 20, SILT_ALLOWANCE_FOR_EACH_BYTE = 1 };

typedef struct {
  const uintptr_t *from, *to;
} SiltWordRange;

typedef struct {
  SiltLarge* large;
  bool is_marked;
} SiltLargeMark;

static struct {
  SiltPage* spare_pages;
  SiltPage* blank_pages;    // spare ones without starts
  size_t fresh, allowance;  // bytes handed out since the last sweep, and how many start the next
  size_t sweeps;
  void (*before_marking)(void), (*after_marking)(void);  // set once there are weak tables

  // Only during a sweep.
  SiltPage** pages;  // a hash table
  size_t page_count, page_mask;
  SiltLargeMark* larges;  // by address
  size_t large_count;
  uintptr_t lowest, highest;
  SiltWordRange* pending;
  size_t pending_count, pending_room;
  size_t held, alive, read;  // bytes
} silt_heap;

static void silt_mark_globals(void);

// The first word from `word` on whose bit is set, or SILT_PAGE_WORDS.
static inline size_t silt_next_bit(const uint64_t* bits, size_t word) {
  for (; word < SILT_PAGE_WORDS; word = (word | 63) + 1) {
    const uint64_t rest = bits[word / 64] >> word % 64;
    if (rest) return word + (size_t)__builtin_ctzll(rest);
  }
  return SILT_PAGE_WORDS;
}

// The last word up to `word` whose bit is set, or zero.
static inline size_t silt_previous_bit(const uint64_t* bits, size_t word) {
  for (;; word = (word & ~(size_t)63) - 1) {
    const uint64_t rest = bits[word / 64] << (63 - word % 64);
    if (rest) return word - (size_t)__builtin_clzll(rest);
    if (word < 64) return 0;
  }
}

static inline bool silt_has_bit(const uint64_t* bits, size_t word) {
  return bits[word / 64] >> word % 64 & 1;
}

static inline void silt_reserve_pending(size_t count) {
  if (SILT_LIKELY(silt_heap.pending_count + count <= silt_heap.pending_room)) return;
  silt_heap.pending_room = 2 * silt_heap.pending_room + count;
  silt_heap.pending =
      silt_allocated(realloc(silt_heap.pending, silt_heap.pending_room * sizeof(SiltWordRange)));
}

static inline void silt_read_later(const void* from, const void* to) {
  silt_reserve_pending(1);
  silt_heap.pending[silt_heap.pending_count++] = (SiltWordRange){from, to};
}

static inline SiltPage** silt_page_slot(const SiltPage* page) {
  size_t at = (uintptr_t)page / SILT_PAGE * 0x9e3779b1 & silt_heap.page_mask;
  while (silt_heap.pages[at] && silt_heap.pages[at] != page) at = (at + 1) & silt_heap.page_mask;
  return &silt_heap.pages[at];
}

// The large allocation that `address` points into, if there is one.
static SiltLargeMark* silt_find_large(uintptr_t address) {
  size_t after = 0;
  for (size_t end = silt_heap.large_count; after < end;) {
    const size_t middle = (after + end) / 2;
    if ((uintptr_t)(silt_heap.larges[middle].large + 1) <= address) {
      after = middle + 1;
    } else {
      end = middle;
    }
  }
  if (after == 0) return NULL;
  SiltLargeMark* const found = &silt_heap.larges[after - 1];
  return address <= (uintptr_t)(found->large + 1) + found->large->size ? found : NULL;
}

SILT_OUTLINED static void silt_mark_large(uintptr_t address) {
  SiltLargeMark* const found = silt_find_large(address);
  if (!found || found->is_marked) return;
  const char* const start = (const char*)(found->large + 1);
  found->is_marked = true;
  silt_heap.alive += found->large->size;
  silt_read_later(start, start + found->large->size / 8 * 8);
}

// Whether an object is kept so far. All outside the swept arenas is.
static bool silt_is_kept(uintptr_t address) {
  const SiltPage* const page = *silt_page_slot(silt_page_of((void*)address));
  if (page) return silt_has_bit(page->marks, silt_previous_bit(page->starts, silt_word_of((void*)address)));
  const SiltLargeMark* const large = silt_find_large(address);
  return !large || large->is_marked;
}

// Marking goes in batches, and in steps that do not branch on what they find, so that the processor can wait
// for many words at once.
enum { SILT_MARK_BATCH = 256 };

// Takes words from the pending ranges, and returns how many may point into the swept arenas. `found` has room
// for two batches.
__attribute__((no_sanitize_address)) static inline size_t silt_gather_addresses(uintptr_t* found) {
  const uintptr_t lowest = silt_heap.lowest, span = silt_heap.highest - lowest;
  size_t count = 0, pending = silt_heap.pending_count, read = 0;
  while (pending > 0 && count < SILT_MARK_BATCH) {
    SiltWordRange range = silt_heap.pending[--pending];
    if (SILT_UNLIKELY(range.to - range.from > SILT_MARK_BATCH))
      silt_heap.pending[pending++].from = range.to = range.from + SILT_MARK_BATCH;
    const size_t size = 8 * (size_t)(range.to - range.from);
    read += size;
    for (const uintptr_t* word = range.from; word < range.to; word++) {
      found[count] = *word;
      // Most allocations point into themselves, at their items.
      count += (*word - lowest <= span) & (*word - (uintptr_t)range.from >= size);
    }
  }
  silt_heap.pending_count = pending;
  silt_heap.read += read;
  return count;
}

// Marks what addresses point into, and leaves in their place the starts of the allocations that were
// unmarked.
static inline size_t silt_mark_addresses(uintptr_t* found, size_t count) {
  size_t fresh = 0;
  for (size_t i = 0; i < count; i++) {
    const SiltPage* const page = silt_page_of((void*)found[i]);
    __builtin_prefetch(&page->starts[silt_word_of((void*)found[i]) / 64]);
    __builtin_prefetch(&page->marks[silt_word_of((void*)found[i]) / 64]);
  }
  for (size_t i = 0; i < count; i++) {
    void* const address = (void*)found[i];
    SiltPage* const page = *silt_page_slot(silt_page_of(address));
    if (SILT_UNLIKELY(!page)) {
      silt_mark_large(found[i]);
      continue;
    }
    const size_t start = silt_previous_bit(page->starts, silt_word_of(address));
    const uint64_t bit = (uint64_t)(start != 0) << start % 64, marks = page->marks[start / 64];
    page->marks[start / 64] = marks | bit;
    found[fresh] = (uintptr_t)((uintptr_t*)page + start);
    fresh += (bit & ~marks) != 0;
  }
  return fresh;
}

// Keeps the allocations that addresses point into, and has them read.
static inline void silt_keep_addresses(uintptr_t* found, size_t given) {
  const size_t count = silt_mark_addresses(found, given);
  silt_reserve_pending(count);
  SiltWordRange* const added = silt_heap.pending + silt_heap.pending_count;
  size_t words = 0;
  for (size_t i = 0; i < count; i++) {
    uintptr_t* const from = (uintptr_t*)found[i];
    __builtin_prefetch(from);
    const size_t start = silt_word_of(from),
                 size = silt_next_bit(silt_page_of(from)->starts, start + 1) - start;
    __builtin_prefetch(from + size - 1);
    added[count - 1 - i] = (SiltWordRange){from, from + size};
    words += size;
  }
  silt_heap.pending_count += count;
  silt_heap.alive += 8 * words;
}

// For any word.
SILT_OUTLINED static void silt_mark(uintptr_t address) {
  if (address >= silt_heap.lowest && address <= silt_heap.highest) silt_keep_addresses(&address, 1);
}

__attribute__((no_sanitize_address, noinline, flatten)) static void silt_read_pending(void) {
  static uintptr_t found[2 * SILT_MARK_BATCH];
  while (silt_heap.pending_count > 0) silt_keep_addresses(found, silt_gather_addresses(found));
}

// Children come first, since they lie in their parent's memory.
static void silt_visit_arenas(Arena* arena, void (*visit)(Arena*)) {
  for (; arena; arena = arena->outer) {
    if (arena->lists) silt_visit_arenas(arena->lists->children, visit);
    visit(arena);
  }
}

static inline SiltLarge* silt_first_large(const Arena* arena) {
  return arena->lists ? arena->lists->large : NULL;
}

static void silt_count_memory(Arena* arena) {
  if (!arena->is_swept) return;
  if (SILT_UNLIKELY(silt_counts_arenas)) silt_count_arena(arena);
  for (const SiltPage* page = arena->pages; page; page = page->next) silt_heap.page_count++;
  for (const SiltLarge* large = silt_first_large(arena); large; large = large->next) silt_heap.large_count++;
}

static void silt_cover(const void* start, size_t size) {
  if ((uintptr_t)start < silt_heap.lowest) silt_heap.lowest = (uintptr_t)start;
  if ((uintptr_t)start + size > silt_heap.highest) silt_heap.highest = (uintptr_t)start + size;
  silt_heap.held += size;
}

// Ends the arena's last allocation, so that the unused room after it is not taken for part of it.
static inline void silt_end_run(Arena* arena) {
  if (arena->top < arena->end) silt_note_start(arena->top);
}

// Free room counts as marked while a sweep marks, so that a stale pointer into it keeps nothing. The dead
// from `first_unread` on have not been used again.
static void silt_mark_idle(SiltPage* page, size_t first_unread, const Arena* arena) {
  for (size_t i = 0; i < SILT_PAGE_WORDS / 64; i++) {
    const uint64_t unread = i < first_unread / 64   ? 0
                            : i > first_unread / 64 ? ~(uint64_t)0
                                                    : ~(uint64_t)0 << first_unread % 64;
    page->idle[i] = page->starts[i] & ~page->marks[i] & unread;
  }
  if (arena->top < arena->end && silt_page_of(arena->top) == page)
    page->idle[silt_word_of(arena->top) / 64] |= (uint64_t)1 << silt_word_of(arena->top) % 64;
  memcpy(page->marks, page->idle, sizeof page->marks);
}

// Lists a swept arena's memory as something to look pointers up in, and another's as roots.
static void silt_list_memory(Arena* arena) {
  silt_read_later(&arena->lists, &arena->lists + 1);
  for (SiltLarge* large = silt_first_large(arena); large; large = large->next) {
    if (arena->is_swept) {
      silt_heap.larges[silt_heap.large_count++] = (SiltLargeMark){large, false};
      silt_cover(large + 1, large->size);
    } else {
      silt_read_later(large + 1, (char*)(large + 1) + large->size / 8 * 8);
    }
  }
  for (SiltBlock* block = arena->blocks; block; block = block->next) {
    silt_read_later(block + 1,
                    block == arena->blocks ? arena->top : (char*)block + silt_block_size(block->size_class));
  }
  if (!arena->is_swept) return silt_read_later(arena->room, arena->room + SILT_OWN_ROOM);
  silt_end_run(arena);
  bool is_unread = false;
  for (SiltPage* page = arena->pages; page; page = page->next) {
    const bool is_first_unread = !silt_is_stressed() && page == silt_page_of(arena->unread);
    silt_mark_idle(page,
                   is_first_unread ? silt_word_of(arena->unread)
                   : is_unread     ? 0
                                   : SILT_PAGE_WORDS,
                   arena);
    is_unread |= is_first_unread;
    *silt_page_slot(page) = page;
    silt_cover(page, SILT_PAGE);
  }
  // The stack has these too, and they must keep nothing.
  if (!silt_is_stressed()) {
    arena->top = arena->end = arena->room;
    arena->unread = NULL;
  }
}

static void silt_free_page(SiltPage* page) {
  if (SILT_RED_ZONE) return free(page);
  if (silt_is_stressed()) memset(page, 0xdb, SILT_PAGE);
  page->next = silt_heap.spare_pages;
  silt_heap.spare_pages = page;
}

// The first start from `word` on that is not marked, or SILT_PAGE_WORDS.
static inline size_t silt_next_dead(const SiltPage* page, size_t word) {
  for (; word < SILT_PAGE_WORDS; word = (word | 63) + 1) {
    const uint64_t rest = (page->starts[word / 64] & ~page->marks[word / 64]) >> word % 64;
    if (rest) return word + (size_t)__builtin_ctzll(rest);
  }
  return SILT_PAGE_WORDS;
}

// Makes one allocation of all the dead ones from `start` up to the next survivor, and returns its end.
static size_t silt_join_dead(SiltPage* page, size_t start) {
  const size_t end = silt_next_bit(page->marks, start);
  for (size_t word = start + 1; word < end; word = (word | 63) + 1) {
    const uint64_t before_end = end / 64 > word / 64 ? ~(uint64_t)0 : ((uint64_t)1 << end % 64) - 1;
    page->starts[word / 64] &= ~(~(uint64_t)0 << word % 64 & before_end);
  }
  return end;
}

// Under stress nothing is used again, and what is dead is made unusable at once.
SILT_COLD static void silt_spoil_dead(SiltPage* page) {
  for (size_t start = silt_next_dead(page, 0); start < SILT_PAGE_WORDS;) {
    const size_t end = silt_join_dead(page, start);
    if (!SILT_RED_ZONE) memset((uintptr_t*)page + start, 0xdb, 8 * (end - start));
    SILT_POISON((uintptr_t*)page + start, 8 * (end - start));
    start = silt_next_dead(page, end);
  }
}

static void silt_free_dead_pages(Arena* arena) {
  if (!arena->is_swept) return;
  for (SiltPage** link = &arena->pages; *link;) {
    SiltPage* const page = *link;
    for (size_t i = 0; i < SILT_PAGE_WORDS / 64; i++) page->marks[i] &= ~page->idle[i];
    if (silt_next_bit(page->marks, 0) == SILT_PAGE_WORDS) {
      *link = page->next;
      silt_free_page(page);
    } else {
      if (silt_is_stressed() || SILT_RED_ZONE) silt_spoil_dead(page);
      link = &page->next;
    }
  }
  if (!silt_is_stressed()) arena->unread = (char*)arena->pages;
  arena->fresh = 0;
}

static int silt_compare_larges(const void* a, const void* b) {
  const uintptr_t x = (uintptr_t)((const SiltLargeMark*)a)->large,
                  y = (uintptr_t)((const SiltLargeMark*)b)->large;
  return (x > y) - (x < y);
}

// Under stress an arena goes on where it was, so the rest of its page must stay.
static void silt_keep_unused(Arena* arena) {
  if (arena->is_swept && arena->unread) {
    const size_t word = silt_word_of(arena->unread);
    silt_page_of(arena->unread)->marks[word / 64] |= (uint64_t)1 << word % 64;
  }
}

// Its caller has put all registers on the stack.
SILT_OUTLINED static void silt_sweep_below_registers(void) {
  silt_heap.page_count = silt_heap.large_count = 0;
  silt_visit_arenas(silt_innermost, silt_count_memory);
  silt_heap.page_mask = ~(size_t)0 >> __builtin_clzll(4 * silt_heap.page_count | 1);
  silt_heap.pages = silt_allocated(calloc(silt_heap.page_mask + 1, sizeof(SiltPage*)));
  silt_heap.larges = silt_allocated(malloc((silt_heap.large_count + 1) * sizeof(SiltLargeMark)));
  silt_heap.large_count = silt_heap.held = silt_heap.alive = silt_heap.read = silt_heap.highest = 0;
  silt_heap.lowest = UINTPTR_MAX;
  silt_visit_arenas(silt_innermost, silt_list_memory);
  if (silt_heap.highest == 0) silt_heap.highest = silt_heap.lowest;
  qsort(silt_heap.larges, silt_heap.large_count, sizeof(SiltLargeMark), silt_compare_larges);
  if (silt_is_stressed()) silt_visit_arenas(silt_innermost, silt_keep_unused);

  if (silt_heap.before_marking) silt_heap.before_marking();
  silt_read_later(__builtin_frame_address(0), silt_stack_top);
  silt_mark(silt_thrown);
  silt_mark_globals();
  silt_read_pending();
  if (silt_heap.after_marking) silt_heap.after_marking();

  silt_visit_arenas(silt_innermost, silt_free_dead_pages);
  for (size_t i = 0; i < silt_heap.large_count; i++) {
    if (!silt_heap.larges[i].is_marked) free(silt_disown_large(silt_heap.larges[i].large + 1));
  }
  free(silt_heap.pages);
  free(silt_heap.larges);
  const bool has_freed_little = silt_heap.alive > silt_heap.held - silt_heap.held / 4;
  silt_heap.allowance = (SILT_ALLOWANCE_FOR_EACH_BYTE + has_freed_little) * silt_heap.read;
  silt_heap.fresh = 0;
  silt_heap.sweeps++;
}

#ifdef SILT_SANITIZE
// Variables must be on the real stack, where a sweep finds them.
const char* __asan_default_options(void) { return "detect_stack_use_after_return=0"; }
#define SILT_KEEP_OPTIONS ((void)__asan_default_options)
#else
#define SILT_KEEP_OPTIONS ((void)0)
#endif

SILT_OUTLINED static void silt_sweep(void) {
  SILT_KEEP_OPTIONS;
  __builtin_unwind_init();
  silt_sweep_below_registers();
  __asm__ volatile("" ::: "memory");
}

SILT_OUTLINED static void silt_wipe_stack(void) {
  enum { WIPED_BYTES = 4096 };
  char below[WIPED_BYTES];
  memset(below, 0, sizeof below);
  __asm__ volatile("" : : "r"(below) : "memory");
}

// It ticks several times between two sweeps.
static inline size_t silt_allocation_clock(void) { return silt_heap.fresh / (SILT_LEAST_ALLOWANCE / 8); }

// For the top of a loop. Its callees' frames have words that they never write, where a pointer from an early
// iteration could stay for good, and keep all of a queue.
static inline void silt_wipe_now_and_then(size_t* last_wipe) {
  if (SILT_LIKELY(*last_wipe == silt_allocation_clock())) return;
  *last_wipe = silt_allocation_clock();
  silt_wipe_stack();
}

// Stress sweeps at each of a program's first allocations, and later as often as keeps its time linear.
static inline bool silt_sweep_is_due(void) {
  enum { STRESSED_SWEEPS = 2000, STRESSED_SHARE = 8 };
  if (silt_is_stressed())
    return silt_heap.sweeps < STRESSED_SWEEPS || silt_heap.fresh > silt_heap.read / STRESSED_SHARE;
  return silt_heap.fresh > SILT_LEAST_ALLOWANCE + silt_heap.allowance;
}

static inline void silt_note_fresh(Arena* arena, size_t size) {
  arena->fresh += size;
  silt_heap.fresh += size;
}

static void silt_before_swept_large(Arena* arena, size_t size) {
  if (silt_sweep_is_due()) silt_sweep();
  silt_note_fresh(arena, size);
}

// Memory that is used again is cleared. Stale pointers in the unused parts of allocations would keep garbage,
// whose own would keep older garbage, without end.
static SiltPage* silt_new_page(void) {
  enum { PAGES_AT_ONCE = 64 };
  static char *next, *end;
  if (SILT_RED_ZONE) return silt_allocated(aligned_alloc(SILT_PAGE, SILT_PAGE));
  SiltPage* const spare = silt_heap.spare_pages;
  if (spare) {
    silt_heap.spare_pages = spare->next;
    memset(spare + 1, 0, SILT_PAGE - sizeof *spare);
    return spare;
  }
  if (next == end) {
    // All but a small program's first pages are worth a huge page.
    const bool is_first = next == NULL;
    next = silt_allocated(aligned_alloc(PAGES_AT_ONCE * SILT_PAGE, 4 * PAGES_AT_ONCE * SILT_PAGE));
    end = next + 4 * PAGES_AT_ONCE * SILT_PAGE;
    if (!is_first) madvise(next, (size_t)(end - next), MADV_HUGEPAGE);
  }
#ifdef MADV_POPULATE_WRITE
  // One call costs less than a fault for each of the system's pages.
  if (silt_sweeper.sweeps_global) madvise(next, SILT_PAGE, MADV_POPULATE_WRITE);
#endif
  return (SiltPage*)((next += SILT_PAGE) - SILT_PAGE);
}

static void silt_add_page(Arena* arena) {
  SiltPage* page = silt_heap.blank_pages;
  if (page) {
    silt_heap.blank_pages = page->next;
  } else {
    page = silt_new_page();
    memset(page->starts, 0, sizeof page->starts);
  }
  page->next = arena->pages;
  arena->pages = page;
  arena->taken += SILT_PAGE;
  arena->top = (char*)(page + 1);
  arena->end = (char*)page + SILT_PAGE;
  SILT_POISON(arena->top, SILT_PAGE - sizeof *page);
}

// Moves on to the next run of dead allocations, or else to a new page. A run is cleared too.
static void silt_next_run(Arena* arena) {
  silt_end_run(arena);
  while (arena->unread) {
    SiltPage* const page = silt_page_of(arena->unread);
    const size_t start = silt_next_dead(page, silt_word_of(arena->unread));
    const size_t end = start < SILT_PAGE_WORDS ? silt_join_dead(page, start) : start;
    arena->unread = end < SILT_PAGE_WORDS ? (char*)((uintptr_t*)page + end) : (char*)page->next;
    if (start == end) continue;
    arena->top = (char*)((uintptr_t*)page + start);
    arena->end = (char*)((uintptr_t*)page + end);
    if (!SILT_RED_ZONE) memset(arena->top, 0, 8 * (end - start));
    return;
  }
  silt_add_page(arena);
}

// The arena never has room, so that every allocation comes here. `unread` is the unused rest of its page.
SILT_COLD static void* silt_alloc_stressed(Arena* arena, size_t size, size_t room) {
  if (!arena->unread || 8 * (SILT_PAGE_WORDS - silt_word_of(arena->unread)) <= room) {
    silt_add_page(arena);
    arena->unread = arena->top;
    arena->top = arena->end = arena->room;
  }
  char* const start = arena->unread;
  arena->unread += room;
  silt_note_start(start);
  silt_note_start(arena->unread);
  silt_note_fresh(arena, room);
  SILT_UNPOISON(start, size);
  return start;
}

static void* silt_alloc_swept(Arena* arena, size_t size) {
  const size_t room = silt_aligned(size) + SILT_RED_ZONE;
  if (silt_sweep_is_due()) silt_sweep();
  if (silt_is_stressed()) return silt_alloc_stressed(arena, size, room);
  do {
    silt_next_run(arena);
    silt_note_fresh(arena, (size_t)(arena->end - arena->top));
  } while (room > (size_t)(arena->end - arena->top));
  return silt_alloc(arena, size);
}

// Many arenas use only the start of one page, and then few of its bits need clearing.
static inline void silt_keep_blank_page(Arena* arena) {
  enum { BYTES_PER_BITS = 8 * 64, FEW = 8 };
  SiltPage* const page = arena->pages;
  if (SILT_RED_ZONE || !page || arena->end != (char*)page + SILT_PAGE) return;
  if (arena->top >= (char*)page + FEW * BYTES_PER_BITS) return;
  memset(page->starts, 0, FEW * sizeof *page->starts);
  arena->pages = page->next;
  page->next = silt_heap.blank_pages;
  silt_heap.blank_pages = page;
}

// What dies with its arena does not count towards a sweep.
static void silt_release_pages(Arena* arena) {
  silt_keep_blank_page(arena);
  for (SiltPage *page = arena->pages, *next; page; page = next) {
    next = page->next;
    silt_free_page(page);
  }
  silt_heap.fresh -= arena->fresh;
  silt_make_swept(arena);
}

#define SILT_SWEEPER(sweeps_global, is_stressed) \
  { silt_alloc_swept, silt_before_swept_large, silt_release_pages, sweeps_global, is_stressed }
