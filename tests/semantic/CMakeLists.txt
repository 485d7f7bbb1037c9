silt_tests(semantic)

add_executable(print_bindings EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/print_bindings.cpp)
silt_compile_settings(print_bindings)
target_link_libraries(print_bindings PRIVATE silt_semantic)
