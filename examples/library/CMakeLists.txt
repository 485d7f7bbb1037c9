cmake_minimum_required(VERSION 3.25)
project(silt_examples LANGUAGES CXX)

# A parent project that has called add_subdirectory(silt) already has the target.
if(NOT TARGET silt::silt)
  find_package(silt 0.1 REQUIRED)
endif()

foreach(example list_imports rename optional_chain format_lisp)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE silt::silt)
endforeach()
