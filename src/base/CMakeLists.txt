silt_layer(base USES platform PUBLISHES arena.h flat_array.h ids.h source.h LIBRARIES emmintrin.h arm_neon.h xxhash.h)
if(SILT_SANITIZE)
  set_source_files_properties(stack.cpp PROPERTIES COMPILE_DEFINITIONS SILT_SANITIZE)
endif()
