silt_layer(node USES workspace LIBRARIES node_api.h EXCLUDE addon.cpp windows_imports.cpp)
set_target_properties(silt_node PROPERTIES EXCLUDE_FROM_ALL ON)

# The host provides Node-API's functions when it loads <build>/silt.node.
set(SILT_NODE_HEADERS /usr/include/node CACHE PATH "The folder of node_api.h")
add_library(silt_addon MODULE EXCLUDE_FROM_ALL addon.cpp)
silt_compile_settings(silt_addon)
set_target_properties(silt_addon PROPERTIES OUTPUT_NAME silt PREFIX "" SUFFIX .node
                                            LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(silt_addon SYSTEM PRIVATE ${SILT_NODE_HEADERS})
target_link_libraries(silt_addon PRIVATE silt_node)
if(WIN32)
  target_sources(silt_addon PRIVATE windows_imports.cpp)
  target_compile_definitions(silt_addon PRIVATE "NAPI_EXTERN=__declspec(dllimport)")
elseif(APPLE)
  target_link_options(silt_addon PRIVATE LINKER:-undefined,dynamic_lookup)
else()
  # Worker threads unload add-ons, but the pool's threads still hold this one's thread-local variables.
  target_link_options(silt_addon PRIVATE LINKER:-z,nodelete)
  # Zig always links its C++ library in, and hides it.
  if(NOT SILT_TARGET)
    target_link_options(silt_addon PRIVATE -static-libstdc++ -static-libgcc LINKER:--exclude-libs,ALL)
  endif()
endif()
