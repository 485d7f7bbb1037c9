#include "platform/memory.h"

#include <sys/mman.h>

#include <cstdint>

namespace silt::platform {

void* map_pages(size_t size) {
  void* mapping = mmap(nullptr, size + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) return nullptr;
  // Only aligned memory gets huge pages.
  const size_t lead = -reinterpret_cast<uintptr_t>(mapping) & (kHugePage - 1);
  char* start = static_cast<char*>(mapping) + lead;
  if (lead != 0) munmap(mapping, lead);
  munmap(start + size, kHugePage - lead);
#if defined(__linux__)
  madvise(start, size, MADV_HUGEPAGE);
#endif
  return start;
}

void unmap_pages(void* block, size_t size) { munmap(block, size); }

#if defined(__linux__)
bool move_pages(void* block, size_t size, void* target, size_t target_size) {
  return mremap(block, size, target_size, MREMAP_MAYMOVE | MREMAP_FIXED, target) != MAP_FAILED;
}
#else
bool move_pages(void* /*block*/, size_t /*size*/, void* /*target*/, size_t /*target_size*/) { return false; }
#endif

}  // namespace silt::platform
