silt_layer(base USES platform PUBLISHES arena.h flat_array.h ids.h source.h LIBRARIES emmintrin.h arm_neon.h xxhash.h)
