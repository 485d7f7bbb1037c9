#pragma once

// Counts the heap use of a program that links the `silt_heap_counter` target. For one thread.

#include <cstddef>

namespace silt::testing {

struct HeapUse {
  size_t allocations = 0;  // calls of new, malloc, calloc, realloc and mmap
  size_t bytes_held = 0;   // as the allocator rounds them, without its headers
};

HeapUse heap_use();

}  // namespace silt::testing
