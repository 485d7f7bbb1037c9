silt_tests(format)

foreach(name cases samples)
  add_test(NAME format_${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.mjs)
  set_tests_properties(format_${name} PROPERTIES ENVIRONMENT SILT=$<TARGET_FILE:silt_exe>)
endforeach()
