#include "silt/flat_array.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <new>

namespace silt::detail {

namespace {

#if defined(__linux__)
constexpr size_t kHugePage = size_t{2} << 20;
// Large blocks are mapped in huge pages, since on a large file faults in small pages would take as long as
// parsing it. This is less than a page because an array's size in bytes is rounded down to whole items.
constexpr size_t kSmallestMapping = kHugePage / 4 * 3;

size_t whole_huge_pages(size_t bytes) { return (bytes + kHugePage - 1) & ~(kHugePage - 1); }
bool is_mapped(Block block) { return block.bytes >= kSmallestMapping; }

Block map_huge_pages(size_t wanted) {
  const size_t bytes = whole_huge_pages(wanted);
  void* mapping =
      mmap(nullptr, bytes + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  const size_t lead = -reinterpret_cast<uintptr_t>(mapping) & (kHugePage - 1);
  char* start = static_cast<char*>(mapping) + lead;
  if (lead != 0) munmap(mapping, lead);
  munmap(start + bytes, kHugePage - lead);
  madvise(start, bytes, MADV_HUGEPAGE);
  return {start, bytes};
}

Block grow_into_huge_pages(Block old, size_t used, size_t wanted) {
  const Block block = map_huge_pages(wanted);
  // Moving the pages saves the copy, and holding both at once.
  if (is_mapped(old) && mremap(old.data, whole_huge_pages(old.bytes), block.bytes,
                               MREMAP_MAYMOVE | MREMAP_FIXED, block.data) != MAP_FAILED)
    return block;
  if (used != 0) std::memcpy(block.data, old.data, used);
  free_block(old);
  return block;
}
#endif

}  // namespace

Block grow_block(Block old, size_t used, size_t wanted) {
  const size_t bytes = std::max({wanted, old.bytes * 2, size_t{256}});
#if defined(__linux__)
  if (bytes >= kSmallestMapping) return grow_into_huge_pages(old, used, bytes);
#endif
  const bool owned = old.bytes != 0;
  void* data = std::realloc(owned ? old.data : nullptr, bytes);
  if (data == nullptr) throw std::bad_alloc();
  if (!owned && used != 0) std::memcpy(data, old.data, used);
  return {data, bytes};
}

void free_block(Block block) {
#if defined(__linux__)
  if (is_mapped(block)) {
    munmap(block.data, whole_huge_pages(block.bytes));
    return;
  }
#endif
  if (block.bytes != 0) std::free(block.data);
}

}  // namespace silt::detail
