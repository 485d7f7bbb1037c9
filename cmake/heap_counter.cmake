# For the benchmark and the test of allocations.
add_library(silt_heap_counter OBJECT EXCLUDE_FROM_ALL tests/support/heap_counter.cpp)
silt_compile_settings(silt_heap_counter)
set_target_properties(silt_heap_counter PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
target_include_directories(silt_heap_counter PUBLIC tests/support)
target_link_options(silt_heap_counter PUBLIC LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
                                             LINKER:--wrap=mmap,--wrap=mremap,--wrap=munmap)
