silt_layer(native USES semantic)

set(runtime ${PROJECT_SOURCE_DIR}/runtime)
file(GLOB_RECURSE runtime_files CONFIGURE_DEPENDS ${runtime}/*.h ${runtime}/*.ts)
set(texts runtime_text.inc prelude_text.inc general_runtime_text.inc general_prelude_text.inc)
add_custom_command(
  OUTPUT ${texts}
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${runtime} -P ${CMAKE_CURRENT_SOURCE_DIR}/driver/embed_runtime.cmake
  DEPENDS ${runtime_files} driver/embed_runtime.cmake)
add_custom_target(silt_generated DEPENDS ${texts})
add_dependencies(silt_native silt_generated)
target_sources(silt_native PRIVATE ${texts})
target_include_directories(silt_native PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
