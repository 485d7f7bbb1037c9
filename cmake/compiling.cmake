# How all of silt is compiled.
find_package(Threads REQUIRED)

if(SILT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

# Arm's Linux makes `char` unsigned, and output must not depend on the processor.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  add_compile_options(-fsigned-char)
endif()

# The add-on is a shared library that holds the layers, and exports nothing of them.
if(SILT_BUILD_ADDON)
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
endif()

function(silt_compile_settings target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # Designated initialisers leave out optional node fields on purpose.
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                                           $<$<BOOL:${SILT_WERROR}>:-Werror>)
endfunction()

# Declares a set of headers that `silt_use_precompiled` compiles once for all the targets that name it.
function(silt_precompiled name)
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  silt_compile_settings(${name})
  if(SILT_PRECOMPILE)
    target_precompile_headers(${name} PRIVATE ${ARGN})
  endif()
endfunction()

function(silt_use_precompiled target name)
  if(SILT_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM ${name})
  endif()
endfunction()

set(silt_standard_headers <algorithm> <array> <charconv> <cmath> <functional> <map> <memory> <optional> <span>
                          <stdexcept> <string> <string_view> <unordered_map> <vector>)
silt_precompiled(silt_standard ${silt_standard_headers})
