# Has the layers that read and format text count their work, for tests/growth; see src/base/work.h.
get_property(layers GLOBAL PROPERTY SILT_LAYERS)
list(FILTER layers INCLUDE REGEX "^(base|syntax|semantic|doc|format)")
foreach(layer ${layers})
  silt_layer_target(target ${layer})
  target_compile_options(${target} PRIVATE -fsanitize-coverage=trace-pc)
endforeach()
set_source_files_properties(src/base/work.cpp TARGET_DIRECTORY silt_base PROPERTIES
                            COMPILE_DEFINITIONS SILT_COUNT_WORK
                            COMPILE_OPTIONS "-O2;-fno-sanitize=all;-fno-sanitize-coverage=trace-pc"
                            SKIP_PRECOMPILE_HEADERS ON)
