#include "heap_counter.h"

#include <malloc.h>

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

void* __wrap_malloc(size_t size) { return counted(__real_malloc(size)); }
void* __wrap_calloc(size_t count, size_t size) { return counted(__real_calloc(count, size)); }
void* __wrap_realloc(void* block, size_t size) { return counted(__real_realloc(released(block), size)); }
void __wrap_free(void* block) { __real_free(released(block)); }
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
