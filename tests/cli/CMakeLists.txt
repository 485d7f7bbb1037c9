# These run the executable in scratch folders.
file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.test.mjs)
foreach(suite ${suites})
  string(REPLACE ".test.mjs" "" name ${suite})
  add_test(NAME cli_${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${suite})
  set_tests_properties(cli_${name} PROPERTIES ENVIRONMENT SILT=$<TARGET_FILE:silt_exe>)
endforeach()
