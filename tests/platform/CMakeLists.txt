silt_tests(platform)
target_include_directories(platform_tests PRIVATE ../support)

add_test(NAME platform_system COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/system.test.mjs)
set_tests_properties(platform_system PROPERTIES ENVIRONMENT SILT=$<TARGET_FILE:silt_exe>)
