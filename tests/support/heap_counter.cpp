#include "heap_counter.h"

#include <malloc.h>
#include <sys/mman.h>

#include <cstdlib>
#include <new>

namespace silt::testing {
namespace {

HeapUse use_so_far;

void* counted(void* block) {
  ++use_so_far.allocations;
  use_so_far.bytes_held += malloc_usable_size(block);
  return block;
}

void* released(void* block) {
  use_so_far.bytes_held -= malloc_usable_size(block);
  return block;
}

}  // namespace

HeapUse heap_use() { return use_so_far; }

// The linker's --wrap sends the program's calls here.
extern "C" {
void* __real_malloc(size_t size);
void* __real_calloc(size_t count, size_t size);
void* __real_realloc(void* block, size_t size);
void __real_free(void* block);
void* __real_mmap(void* address, size_t size, int protection, int flags, int descriptor, off_t offset);
void* __real_mremap(void* block, size_t old_size, size_t size, int flags, ...);
int __real_munmap(void* block, size_t size);

void* __wrap_malloc(size_t size) { return counted(__real_malloc(size)); }
void* __wrap_calloc(size_t count, size_t size) { return counted(__real_calloc(count, size)); }
void* __wrap_realloc(void* block, size_t size) { return counted(__real_realloc(released(block), size)); }
void __wrap_free(void* block) { __real_free(released(block)); }

void* __wrap_mmap(void* address, size_t size, int protection, int flags, int descriptor, off_t offset) {
  ++use_so_far.allocations;
  use_so_far.bytes_held += size;
  return __real_mmap(address, size, protection, flags, descriptor, offset);
}
// silt only moves pages into a mapping that it has made, and which is thus counted.
void* __wrap_mremap(void* block, size_t old_size, size_t size, int flags, void* target) {
  void* moved = __real_mremap(block, old_size, size, flags, target);
  if (moved != MAP_FAILED) use_so_far.bytes_held -= old_size;
  return moved;
}
int __wrap_munmap(void* block, size_t size) {
  use_so_far.bytes_held -= size;
  return __real_munmap(block, size);
}
}

}  // namespace silt::testing

void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return silt::testing::__wrap_malloc(size);
}
void* operator new(size_t size) {
  if (void* block = operator new(size, std::nothrow)) return block;
  throw std::bad_alloc();
}
void operator delete(void* block) noexcept { silt::testing::__wrap_free(block); }
void operator delete(void* block, size_t /*size*/) noexcept { operator delete(block); }
