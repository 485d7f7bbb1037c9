// An arena bumps a pointer through pooled blocks. Large allocations come from malloc and are listed in it.

#ifdef SILT_SANITIZE
#include <sanitizer/asan_interface.h>
enum { SILT_RED_ZONE = 8 };
#define SILT_POISON(start, size) __asan_poison_memory_region(start, size)
#define SILT_UNPOISON(start, size) __asan_unpoison_memory_region(start, size)
#else
enum { SILT_RED_ZONE = 0 };
#define SILT_POISON(start, size) ((void)0)
#define SILT_UNPOISON(start, size) ((void)0)
#endif

// An arena starts with room of its own. Its blocks are 512 bytes, then 2 and 8 KB, then 32 KB each.
enum { SILT_OWN_ROOM = 192, SILT_FIRST_BLOCK = 512, SILT_BLOCK_CLASSES = 4 };
enum { SILT_LARGE = 1 << 13, SILT_SPARE_CLASSES = 14 };

typedef struct SiltBlock {
  struct SiltBlock* next;
  size_t size_class;
} SiltBlock;

typedef struct SiltLarge {
  struct SiltLarge *next, **link;
  size_t size;
} SiltLarge;

// A swept arena has pages instead of blocks. They are aligned to their size, and have three bits for each
// word.
enum { SILT_PAGE = 1 << 15, SILT_PAGE_WORDS = SILT_PAGE / 8 };

typedef struct SiltPage {
  struct SiltPage* next;
  uint64_t starts[SILT_PAGE_WORDS / 64];  // of allocations, each of which reaches to the next
  uint64_t marks[SILT_PAGE_WORDS / 64];   // the starts that the last sweep found alive
  uint64_t idle[SILT_PAGE_WORDS / 64];    // during a sweep: the starts of free room
} SiltPage;

// What only some arenas need. It lives in the arena.
typedef struct {
  SiltLarge* large;
  struct SiltWeak* weak_tables;
  struct Arena* children;           // freed with this one, and linked by `outer`
  void* spare[SILT_SPARE_CLASSES];  // outgrown buffers of at least 2^n bytes
} SiltArenaLists;

typedef struct Arena {
  char *top, *end;
  SiltBlock* blocks;
  SiltArenaLists* lists;
  struct Arena* outer;
  const char* label;
  size_t taken;  // bytes of blocks and large allocations; zero if there is nothing to free
  bool is_swept;
  // Only if it is swept.
  SiltPage* pages;
  char* unread;  // where the search for free room goes on; null after the last page
  size_t fresh;  // bytes that it has handed out since the last sweep
  char room[SILT_OWN_ROOM];
} Arena;

// A program that sweeps defines this, and so links sweep.h. In any other the C compiler sees that it is null.
typedef struct {
  void* (*allocate)(Arena*, size_t);
  void (*before_large)(Arena*, size_t);
  void (*release)(Arena*);
  bool sweeps_global;
  bool is_stressed;  // it sweeps at every allocation
} SiltSweeper;

static const SiltSweeper silt_sweeper;

// SILT_STRESS=0 asks for this, so that one executable can be tested both ways.
static bool silt_stress_is_off;

static inline bool silt_is_stressed(void) { return silt_sweeper.is_stressed && !silt_stress_is_off; }
static inline bool silt_is_swept(const Arena* arena) { return silt_sweeper.allocate && arena->is_swept; }
SILT_INLINE SiltPage* silt_page_of(const void* address) {
  return (SiltPage*)((uintptr_t)address & -(uintptr_t)SILT_PAGE);
}
SILT_INLINE size_t silt_word_of(const void* address) { return (uintptr_t)address % SILT_PAGE / 8; }

SILT_INLINE void silt_note_start(const void* start) {
  silt_page_of(start)->starts[silt_word_of(start) / 64] |= (uint64_t)1 << silt_word_of(start) % 64;
}

static Arena silt_global = {.label = "global"};
static Arena* silt_innermost = &silt_global;
static SiltBlock* silt_block_pool[SILT_BLOCK_CLASSES];
// The statistics and the sanitizer only see blocks.
static size_t silt_own_room = SILT_RED_ZONE ? 0 : SILT_OWN_ROOM;

typedef struct SiltArenaPeak {
  struct SiltArenaPeak* next;
  const char* label;
  size_t bytes;
} SiltArenaPeak;

static bool silt_counts_arenas;
static SiltArenaPeak* silt_arena_peaks;

static inline size_t silt_block_size(size_t size_class) { return (size_t)SILT_FIRST_BLOCK << 2 * size_class; }
static inline size_t silt_aligned(size_t size) { return (size + 7) & ~(size_t)7; }

static inline void* silt_allocated(void* memory) {
  if (memory == NULL) silt_fail("RangeError: Out of memory");
  return memory;
}

SILT_RARE static void silt_count_arena(const Arena* arena) {
  size_t bytes = 0;
  for (const SiltBlock* block = arena->blocks; block; block = block->next) {
    bytes += silt_block_size(block->size_class) - sizeof *block;
  }
  for (const SiltPage* page = silt_is_swept(arena) ? arena->pages : NULL; page; page = page->next)
    bytes += SILT_PAGE;
  if (bytes == 0) return;
  bytes -= (size_t)(arena->end - arena->top);
  for (const SiltLarge* large = arena->lists ? arena->lists->large : NULL; large; large = large->next) {
    bytes += large->size;
  }
  SiltArenaPeak** peak = &silt_arena_peaks;
  while (*peak && strcmp((*peak)->label, arena->label) != 0) peak = &(*peak)->next;
  if (*peak == NULL) *peak = silt_allocated(calloc(1, sizeof **peak));
  (*peak)->label = arena->label;
  if (bytes > (*peak)->bytes) (*peak)->bytes = bytes;
}

SILT_RARE static void silt_report_arenas(void) {
  if (!silt_counts_arenas) return;
  for (const Arena* arena = silt_innermost; arena; arena = arena->outer) silt_count_arena(arena);
  dprintf(STDERR_FILENO, "%12s  arena\n", "peak bytes");
  for (const SiltArenaPeak* peak = silt_arena_peaks; peak; peak = peak->next) {
    dprintf(STDERR_FILENO, "%12zu  %s\n", peak->bytes, peak->label);
  }
}

static void* silt_alloc_slowly(Arena* arena, size_t size);

// The memory is aligned to eight bytes and not zeroed.
static inline void* silt_alloc(Arena* arena, size_t size) {
  char* const start = arena->top;
  const size_t room = silt_aligned(size) + SILT_RED_ZONE;
  if (SILT_UNLIKELY(room > (size_t)(arena->end - start))) return silt_alloc_slowly(arena, size);
  arena->top = start + room;
  if (silt_is_swept(arena)) silt_note_start(start);
  SILT_UNPOISON(start, size);
  return start;
}

static SiltArenaLists* silt_arena_lists(Arena* arena) {
  if (arena->lists) return arena->lists;
  arena->taken += sizeof *arena->lists;
  return arena->lists = memset(silt_alloc(arena, sizeof *arena->lists), 0, sizeof *arena->lists);
}

// Whatever may sweep must happen before a large allocation is made, while it is in no list.
static void silt_before_large(Arena* arena, size_t size) {
  silt_arena_lists(arena);
  if (silt_is_swept(arena)) silt_sweeper.before_large(arena, size);
}

// Lists `large`, which comes from malloc or one of its kin, and returns the memory after it.
static void* silt_adopt_large(Arena* arena, SiltLarge* large, size_t size) {
  SiltLarge** const first = &arena->lists->large;
  *(SiltLarge*)silt_allocated(large) = (SiltLarge){*first, first, size};
  if (*first) (*first)->link = &large->next;
  *first = large;
  arena->taken += size;
  return large + 1;
}

static SiltLarge* silt_disown_large(void* memory) {
  SiltLarge* const large = (SiltLarge*)memory - 1;
  *large->link = large->next;
  if (large->next) large->next->link = large->link;
  return large;
}

// A program that has grown large takes its blocks from huge pages, which cost far fewer faults.
static void* silt_new_block(size_t size) {
  enum { HUGE_PAGE = 2 << 20, SMALL_HEAP = 8 << 20 };
  static size_t total;
  static char *next, *end;
  if (SILT_RED_ZONE || (total += size) < SMALL_HEAP) return silt_allocated(malloc(size));
  if ((size_t)(end - next) < size) {
    next = silt_allocated(aligned_alloc(HUGE_PAGE, 8 * HUGE_PAGE));
    end = next + 8 * HUGE_PAGE;
    madvise(next, 8 * HUGE_PAGE, MADV_HUGEPAGE);
  }
  return (next += size) - size;
}

SILT_OUTLINED static void* silt_alloc_slowly(Arena* arena, size_t size) {
  if (size >= SILT_LARGE) {
    silt_before_large(arena, size);
    const size_t whole = sizeof(SiltLarge) + size;
    return silt_adopt_large(arena, silt_is_swept(arena) ? calloc(1, whole) : malloc(whole), size);
  }
  if (silt_is_swept(arena)) return silt_sweeper.allocate(arena, size);
  const size_t room = silt_aligned(size) + SILT_RED_ZONE;
  size_t size_class = arena->blocks ? arena->blocks->size_class : 0;
  size_class += arena->blocks && size_class + 1 < SILT_BLOCK_CLASSES;
  while (room + sizeof(SiltBlock) > silt_block_size(size_class)) size_class++;
  SiltBlock* block = silt_block_pool[size_class];
  if (block) {
    silt_block_pool[size_class] = block->next;
  } else {
    block = silt_new_block(silt_block_size(size_class));
  }
  arena->taken += silt_block_size(size_class);
  *block = (SiltBlock){arena->blocks, size_class};
  arena->blocks = block;
  arena->top = (char*)(block + 1) + room;
  arena->end = (char*)block + silt_block_size(size_class);
  SILT_POISON((char*)(block + 1) + size, silt_block_size(size_class) - sizeof *block - size);
  return block + 1;
}

// Under the sanitizer no block is used twice, so that a stale pointer is reported with the place that freed
// it.
static inline void silt_pool_blocks(SiltBlock* block) {
  while (block) {
    SiltBlock* const next = block->next;
    if (SILT_RED_ZONE) {
      free(block);
    } else {
      block->next = silt_block_pool[block->size_class];
      silt_block_pool[block->size_class] = block;
    }
    block = next;
  }
}

// Frees all that a used arena holds, but for its newest block if it will be used again.
SILT_OUTLINED static void silt_empty_arena(Arena* arena, bool keeps_block) {
  if (SILT_UNLIKELY(silt_counts_arenas)) silt_count_arena(arena);
  if (arena->lists) {
    for (Arena* child = arena->lists->children; child; child = child->outer) silt_empty_arena(child, false);
    while (arena->lists->large) free(silt_disown_large(arena->lists->large + 1));
    arena->lists = NULL;
  }
  if (silt_is_swept(arena)) {
    silt_sweeper.release(arena);
  } else if (keeps_block && arena->blocks && !SILT_RED_ZONE) {
    silt_pool_blocks(arena->blocks->next);
    arena->blocks->next = NULL;
    arena->top = (char*)(arena->blocks + 1);
  } else {
    silt_pool_blocks(arena->blocks);
    arena->blocks = NULL;
    arena->top = arena->room, arena->end = arena->room + silt_own_room;
    arena->taken = 0;
  }
}

static inline void silt_init_arena(Arena* arena, Arena* outer, const char* label) {
  arena->top = arena->room, arena->end = arena->room + silt_own_room;
  arena->blocks = NULL, arena->lists = NULL, arena->taken = 0;
  arena->outer = outer, arena->label = label;
  if (silt_sweeper.allocate) arena->is_swept = false;
}

// For an arena that holds nothing.
static inline void silt_make_swept(Arena* arena) {
  arena->is_swept = true;
  arena->top = arena->end = arena->room;
  arena->pages = NULL;
  arena->unread = NULL;
  arena->fresh = arena->taken = 0;
}

// Arenas close in the reverse order of their opening. `label` names this one in SILT_ARENA_STATS.
static inline void silt_open(Arena* arena, const char* label) {
  silt_init_arena(arena, silt_innermost, label);
  silt_innermost = arena;
}

static inline void silt_open_swept(Arena* arena, const char* label) {
  silt_open(arena, label);
  silt_make_swept(arena);
}

static inline void silt_open_stressed(Arena* arena, const char* label) {
  silt_open(arena, label);
  if (silt_is_stressed()) silt_make_swept(arena);
}

static inline void silt_close(Arena* arena) {
  silt_innermost = arena->outer;
  if (arena->taken) silt_empty_arena(arena, false);
}

static inline void silt_rewind(Arena* arena) {
  SiltBlock* const block = arena->blocks;
  if (!arena->taken) {
    arena->top = arena->room;
  } else if (silt_is_swept(arena) || arena->lists || block->next || !silt_own_room) {
    silt_empty_arena(arena, true);
  } else {
    arena->top = (char*)(block + 1);
  }
}

// The arenas of a loop that replaces its state. It builds in `home` until that has grown by a few kilobytes,
// and from then on in the one of two children that does not hold the state.
typedef struct {
  Arena* home;
  const char* label;
  size_t taken;
  Arena* volatile pair, * volatile state;
  bool is_swept;
} SiltSwap;

static inline SiltSwap silt_swap(Arena* home, const char* label) {
  return (SiltSwap){home, label, home->taken};
}

SILT_OUTLINED static void silt_start_swapping(SiltSwap* swap) {
  SiltArenaLists* const lists = silt_arena_lists(swap->home);
  Arena* const pair = silt_alloc(swap->home, 2 * sizeof(Arena));
  silt_init_arena(pair, lists->children, swap->label);
  silt_init_arena(pair + 1, pair, swap->label);
  for (int i = 0; i < 2 && (swap->is_swept || silt_is_stressed()); i++) silt_make_swept(pair + i);
  lists->children = pair + 1;
  swap->pair = pair;
}

static inline Arena* silt_swap_next(SiltSwap* swap) {
  if (!swap->pair) {
    if (!SILT_RED_ZONE && swap->home->taken - swap->taken < 4096) return swap->home;
    silt_start_swapping(swap);
  }
  Arena* const next = swap->pair + (swap->state == swap->pair);
  silt_rewind(next);
  return next;
}

// A buffer is memory that can be given back before its arena ends. `size` is not zero.
static void* silt_alloc_buffer(Arena* arena, size_t size) {
  if (size >= SILT_LARGE) return silt_alloc_slowly(arena, size);
  void** const spare = arena->lists ? &arena->lists->spare[64 - __builtin_clzll((size - 1) | 1)] : NULL;
  if (!spare || !*spare) return silt_alloc(arena, size);
  void* const buffer = *spare;
  SILT_UNPOISON(buffer, size);
  *spare = *(void**)buffer;
  return buffer;
}

static void* silt_alloc_zeroed(Arena* arena, size_t size) {
  if (size < SILT_LARGE) return memset(silt_alloc(arena, size + !size), 0, size);
  silt_before_large(arena, size);
  return silt_adopt_large(arena, calloc(1, sizeof(SiltLarge) + size), size);
}

// Takes back a buffer, or any other memory of the arena below SILT_LARGE bytes.
static void silt_recycle(Arena* arena, void* buffer, size_t size) {
  if (size >= SILT_LARGE) {
    if (SILT_UNLIKELY(silt_counts_arenas)) silt_count_arena(arena);
    return free(silt_disown_large(buffer));
  }
  // An arena that is still in its first block gains nothing from lists.
  if (size >= 16 && !silt_is_swept(arena) && (arena->lists || (arena->blocks && arena->blocks->next))) {
    void** const spare = &silt_arena_lists(arena)->spare[63 - __builtin_clzll(size)];
    *(void**)buffer = *spare;
    *spare = buffer;
  }
  SILT_POISON(buffer, size);
}

// Enlarges a buffer, in place if it is the arena's newest allocation.
SILT_OUTLINED static void* silt_regrow(Arena* arena, void* buffer, size_t size, size_t new_size) {
  // A sweep would take stale words for pointers, but clearing much room would make it resident.
  enum { LARGEST_CLEARED = 1 << 20 };
  if (size >= SILT_LARGE) {
    silt_before_large(arena, new_size - size);
    char* const grown =
        silt_adopt_large(arena, realloc(silt_disown_large(buffer), sizeof(SiltLarge) + new_size), new_size);
    if (silt_is_swept(arena) && new_size <= LARGEST_CLEARED) memset(grown + size, 0, new_size - size);
    return grown;
  }
  const bool is_newest = buffer && (char*)buffer + silt_aligned(size) + SILT_RED_ZONE == arena->top;
  const size_t added = silt_aligned(new_size) - silt_aligned(size);
  if (is_newest && new_size < SILT_LARGE && added <= (size_t)(arena->end - arena->top)) {
    arena->top += added;
    SILT_UNPOISON(buffer, new_size);
    return buffer;
  }
  void* const larger = silt_alloc_buffer(arena, new_size);
  if (size == 0) return larger;
  memcpy(larger, buffer, size);
  silt_recycle(arena, buffer, size);
  return larger;
}
