#include "silt/flat_array.h"

#include <algorithm>
#include <cstdlib>
#include <new>

#include "platform/memory.h"

namespace silt::detail {

namespace {

using platform::kHugePage;

// Large blocks are mapped in huge pages, since on a large file faults in small pages would take as long as
// parsing it. This is less than a page because an array's size in bytes is rounded down to whole items.
constexpr size_t kSmallestMapping = kHugePage / 4 * 3;

size_t whole_huge_pages(size_t bytes) { return (bytes + kHugePage - 1) & ~(kHugePage - 1); }
bool is_mapped(Block block) { return block.bytes >= kSmallestMapping; }

Block grow_into_huge_pages(Block old, size_t used, size_t wanted) {
  const size_t bytes = whole_huge_pages(wanted);
  const Block block = {platform::map_pages(bytes), bytes};
  if (block.data == nullptr) throw std::bad_alloc();
  // Moving the pages saves the copy, and holding both at once.
  if (is_mapped(old) && platform::move_pages(old.data, whole_huge_pages(old.bytes), block.data, bytes)) {
    return block;
  }
  if (used != 0) std::memcpy(block.data, old.data, used);
  free_block(old);
  return block;
}

}  // namespace

Block grow_block(Block old, size_t used, size_t wanted) {
  const size_t bytes = std::max({wanted, old.bytes * 2, size_t{256}});
  if (bytes >= kSmallestMapping) return grow_into_huge_pages(old, used, bytes);
  const bool owned = old.bytes != 0;
  void* data = std::realloc(owned ? old.data : nullptr, bytes);
  if (data == nullptr) throw std::bad_alloc();
  if (!owned && used != 0) std::memcpy(data, old.data, used);
  return {data, bytes};
}

void free_block(Block block) {
  if (is_mapped(block)) {
    platform::unmap_pages(block.data, whole_huge_pages(block.bytes));
    return;
  }
  if (block.bytes != 0) std::free(block.data);
}

}  // namespace silt::detail
