file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(silt_bench ${sources})
silt_compile_settings(silt_bench)
target_link_libraries(silt_bench PRIVATE silt_workspace silt_heap_counter)
set_target_properties(silt_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# It is compiled with the tests, so that it stays in working order.
if(NOT SILT_BUILD_TESTS)
  set_target_properties(silt_bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
