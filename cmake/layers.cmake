# Layers: each folder of src is a library that may include only the layers that it says it uses.

# Declares the library `silt_<name>` from the sources below the current folder, which is src/<name>. A `/` in
# the name becomes `_` in the target's.
#   USES       the layers whose headers it may include, and so the layers that those use
#   PUBLISHES  the headers of include/silt that belong to it
#   LIBRARIES  the headers of other projects that it may include
#   EXCLUDE    sources that are not part of it, as regular expressions
function(silt_layer name)
  cmake_parse_arguments(arg "" "" "USES;PUBLISHES;LIBRARIES;EXCLUDE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  foreach(pattern ${arg_EXCLUDE})
    list(FILTER sources EXCLUDE REGEX "^${pattern}")
  endforeach()
  silt_layer_target(target ${name})
  add_library(${target} STATIC ${sources})
  silt_compile_settings(${target})
  silt_use_precompiled(${target} silt_standard)
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
                                              $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  foreach(used ${arg_USES})
    silt_layer_target(used_target ${used})
    target_link_libraries(${target} PUBLIC ${used_target})
  endforeach()
  list(TRANSFORM arg_PUBLISHES PREPEND silt/)
  set_target_properties(${target} PROPERTIES SILT_USES "${arg_USES}" SILT_PUBLISHES "${arg_PUBLISHES}"
                                             SILT_LIBRARIES "${arg_LIBRARIES}")
  set_property(GLOBAL APPEND PROPERTY SILT_LAYERS ${name})
endfunction()

function(silt_layer_target result name)
  string(REPLACE / _ target silt_${name})
  set(${result} ${target} PARENT_SCOPE)
endfunction()

# The layer and all that it uses, directly or not.
function(silt_layers_below result name)
  set(found)
  set(waiting ${name})
  while(waiting)
    list(POP_FRONT waiting layer)
    if(NOT layer IN_LIST found)
      list(APPEND found ${layer})
      silt_layer_target(target ${layer})
      get_target_property(uses ${target} SILT_USES)
      if(name IN_LIST uses)
        message(FATAL_ERROR "The layers ${name} and ${layer} use each other.")
      endif()
      list(APPEND waiting ${uses})
    endif()
  endwhile()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

# Makes the build check each layer's includes whenever one of its files changes.
function(silt_check_layers)
  get_property(layers GLOBAL PROPERTY SILT_LAYERS)
  set(script ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  foreach(layer ${layers})
    silt_layer_target(target ${layer})
    silt_layers_below(below ${layer})
    get_target_property(allowed ${target} SILT_LIBRARIES)
    foreach(used ${below})
      silt_layer_target(used_target ${used})
      get_target_property(published ${used_target} SILT_PUBLISHES)
      list(APPEND allowed ${used}/ ${published})
    endforeach()

    set(folder ${PROJECT_SOURCE_DIR}/src/${layer})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    get_target_property(published ${target} SILT_PUBLISHES)
    list(TRANSFORM published PREPEND ${PROJECT_SOURCE_DIR}/include/)
    list(APPEND files ${published})
    set(may_use_system OFF)
    if(layer STREQUAL platform)
      set(may_use_system ON)
    endif()

    set(stamp ${PROJECT_BINARY_DIR}/layers/${target}.checked)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/layers)
    add_custom_command(OUTPUT ${stamp}
                       COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" "-DALLOWED=${allowed}"
                               -DMAY_USE_SYSTEM=${may_use_system} -P ${script}
                       COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
                       DEPENDS ${files} ${script}
                       COMMENT "Checking the includes of ${layer}" VERBATIM)
    add_custom_target(${target}_includes DEPENDS ${stamp})
    add_dependencies(${target} ${target}_includes)
  endforeach()
endfunction()
