#include "platform/memory.h"

#include "platform/windows/system.h"

namespace silt::platform {

void* map_pages(size_t size) { return VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE); }

void unmap_pages(void* block, size_t /*size*/) { VirtualFree(block, 0, MEM_RELEASE); }

bool move_pages(void* /*block*/, size_t /*size*/, void* /*target*/, size_t /*target_size*/) { return false; }

}  // namespace silt::platform
