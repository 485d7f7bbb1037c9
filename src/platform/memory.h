#pragma once

// Large blocks of memory, straight from the system. Sizes are multiples of kHugePage.

#include <cstddef>

namespace silt::platform {

inline constexpr size_t kHugePage = size_t{2} << 20;

// Backed by huge pages where the system has them. Null if there is no memory.
void* map_pages(size_t size);
void unmap_pages(void* block, size_t size);

// Makes a block's pages the start of a larger one and unmaps it, without copying. False, with nothing
// changed, if the system cannot.
bool move_pages(void* block, size_t size, void* target, size_t target_size);

}  // namespace silt::platform
