if(SILT_BUILD_NATIVE)
  set(native USES native EXCLUDE without_native.cpp)
else()
  # The check of includes reads the sources that are left out too.
  set(native LIBRARIES native/ EXCLUDE build_command.cpp run_command.cpp native_program.cpp)
endif()
silt_layer(cli USES lsp EXCLUDE main.cpp ${native})

# Each <name>_command.cpp is a subcommand.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_command.cpp)
list(TRANSFORM commands REPLACE "(.*)_command\\.cpp" "SILT_COMMAND(\\1)\n")
string(JOIN "" commands ${commands})
file(CONFIGURE OUTPUT commands.inc CONTENT "${commands}")

# The name `silt` is the library's; this target's file is <build>/silt.
add_executable(silt_exe main.cpp)
silt_compile_settings(silt_exe)
set_target_properties(silt_exe PROPERTIES OUTPUT_NAME silt RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(silt_exe PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(silt_exe PRIVATE SILT_PRETTIER_VERSION="3.10.3")
target_link_libraries(silt_exe PRIVATE silt_cli)
# macOS has no static executables.
if(SILT_STATIC AND NOT APPLE)
  target_link_options(silt_exe PRIVATE -static -Wl,--gc-sections)
endif()
install(TARGETS silt_exe COMPONENT command)
