cmake_minimum_required(VERSION 3.25)
project(silt VERSION 0.1.0 LANGUAGES C CXX)

option(SILT_BUILD_TESTS "Build the tests" OFF)
option(SILT_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(SILT_STATIC "Link the executable statically, which halves its start-up time" OFF)

include(cmake/layers.cmake)

# A layer may use only layers that come before it.
foreach(layer base syntax semantic doc format native project cli)
  if(EXISTS ${PROJECT_SOURCE_DIR}/src/${layer}/CMakeLists.txt)
    add_subdirectory(src/${layer})
  endif()
endforeach()

include(cmake/library.cmake)
include(cmake/heap_counter.cmake)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(bench/micro)
endif()

if(SILT_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
