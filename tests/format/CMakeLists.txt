silt_tests(format)

add_test(NAME format_cases COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/cases.test.mjs)
set_tests_properties(format_cases PROPERTIES ENVIRONMENT SILT=$<TARGET_FILE:silt_exe>)
