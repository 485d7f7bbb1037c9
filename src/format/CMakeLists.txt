# Every folder here but these is a language, and declares its own layer.
set(shared core registry formatter)
file(GLOB languages CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM languages REPLACE /CMakeLists.txt "")
list(REMOVE_ITEM languages ${shared})
foreach(folder ${languages} ${shared})
  add_subdirectory(${folder})
endforeach()

# For tests and tools: all of the formatter.
add_library(silt_format ALIAS silt_format_formatter)
