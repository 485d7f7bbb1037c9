# These see only the public library, as its users do.
add_executable(library_tests rewrite_test.cpp)
silt_compile_settings(library_tests)
target_link_libraries(library_tests PRIVATE silt::silt GTest::gtest_main)
add_test(NAME library COMMAND library_tests --gtest_brief=1)

# Only for the linters: the test below builds the examples against the installed package.
add_subdirectory(${PROJECT_SOURCE_DIR}/examples/library examples EXCLUDE_FROM_ALL)

get_directory_property(flags COMPILE_OPTIONS)
list(JOIN flags " " flags)
add_test(NAME library_package COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/package.test.mjs)
set_tests_properties(library_package PROPERTIES ENVIRONMENT
                     "SILT_BUILD=${PROJECT_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=${flags}")

add_executable(compare_clones EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/compare_clones.cpp)
silt_compile_settings(compare_clones)
target_link_libraries(compare_clones PRIVATE silt::silt)
