cmake_minimum_required(VERSION 3.25)
project(silt VERSION 0.1.0 LANGUAGES C CXX)

option(SILT_BUILD_COMMAND "Build the executable as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(SILT_BUILD_TESTS "Build the tests" OFF)
option(SILT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(SILT_PRECOMPILE "Precompile the standard headers, which shortens a clean build" OFF)
option(SILT_PROFILE "Optimise with a profile that the build records (GCC only)" OFF)
option(SILT_STATIC "Link the executable statically, which halves its start-up time" OFF)

include(cmake/layers.cmake)

# A layer may use only layers that come before it.
set(layers base syntax semantic doc format)
if(SILT_BUILD_COMMAND)
  list(APPEND layers native project cli)
endif()
foreach(layer ${layers})
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${layer}/CMakeLists.txt)
    add_subdirectory(src/${layer})
  endif()
endforeach()

include(cmake/library.cmake)
if(SILT_BUILD_COMMAND)
  include(cmake/profile.cmake)
  include(cmake/heap_counter.cmake)
  add_subdirectory(bench/micro)
endif()

if(SILT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
