silt_layer(base PUBLISHES arena.h flat_array.h ids.h source.h LIBRARIES emmintrin.h arm_neon.h xxhash.h)
target_link_libraries(silt_base PUBLIC Threads::Threads)
