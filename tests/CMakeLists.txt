find_package(GTest REQUIRED)

# Declares the test program `<layer>_tests` from the *.cpp files of the current folder.
function(silt_tests layer)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${layer}_tests ${sources})
  silt_compile_settings(${layer}_tests)
  target_link_libraries(${layer}_tests PRIVATE silt_${layer} GTest::gtest_main ${ARGN})
  target_compile_definitions(${layer}_tests PRIVATE SILT_TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  add_test(NAME ${layer} COMMAND ${layer}_tests --gtest_brief=1)
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
