silt_tests(lsp)

foreach(name server neovim)
  add_test(NAME lsp_${name} COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.mjs)
  set_tests_properties(lsp_${name} PROPERTIES ENVIRONMENT SILT=$<TARGET_FILE:silt_exe>)
endforeach()
