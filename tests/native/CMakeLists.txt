# These compile programs with the executable and run them. Each keeps all cores busy.
set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME native_programs COMMAND node ${here}/programs/run.mjs $<TARGET_FILE:silt_exe> --together 16)
add_test(NAME native_generated COMMAND node ${here}/generator/run.mjs $<TARGET_FILE:silt_exe>)
add_test(NAME native_example COMMAND node ${here}/example.mjs $<TARGET_FILE:silt_exe>)

file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${here} *.test.mjs)
foreach(suite ${suites})
  string(REPLACE ".test.mjs" "" name ${suite})
  add_test(NAME native_${name} COMMAND node ${here}/${suite})
  set_tests_properties(native_${name} PROPERTIES ENVIRONMENT SILT=$<TARGET_FILE:silt_exe>)
endforeach()
