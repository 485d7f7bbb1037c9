silt_layer(workspace USES format/formatter plugins LIBRARIES toml++/ xxhash.h)

target_compile_definitions(silt_workspace PUBLIC SILT_VERSION="${PROJECT_VERSION}")

# Each NAME.cjs, a script for Node.js, becomes a string literal in NAME_script.inc.
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS *.cjs)
foreach(script ${scripts})
  cmake_path(GET script STEM name)
  file(READ ${script} text)
  file(CONFIGURE OUTPUT scripts/${name}_script.inc CONTENT "R\"script(@text@)script\"\n" @ONLY)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
target_include_directories(silt_workspace PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/scripts)
