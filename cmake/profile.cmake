# Profile-guided optimisation of the layers that formatting spends its time in. An instrumented copy of them
# formats the project's own files and cases, and each source is then compiled with its counts.
silt_layers_below(profiled_layers format/formatter)
set(training_folders bench docs examples runtime scripts tests tools)

add_executable(silt_training EXCLUDE_FROM_ALL tools/train.cpp)
silt_compile_settings(silt_training)
set_target_properties(silt_training PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
target_link_libraries(silt_training PRIVATE Threads::Threads)
if(NOT SILT_PROFILE OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  target_link_libraries(silt_training PRIVATE silt_format)
  return()
endif()

# With counts to guide it, the third level inlines what is hot and nothing else.
target_compile_options(silt_training PRIVATE -O3 -fprofile-generate)
target_link_options(silt_training PRIVATE -fprofile-generate)
target_precompile_headers(silt_training PRIVATE ${silt_standard_headers})
set(trained ${PROJECT_BINARY_DIR}/trained)
set(counts ${PROJECT_BINARY_DIR}/profile)
foreach(layer ${profiled_layers})
  silt_layer_target(target ${layer})
  get_target_property(sources ${target} SOURCES)
  target_include_directories(silt_training PRIVATE $<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>)
  target_compile_options(${target} PRIVATE -O3 -fprofile-use -fprofile-partial-training)
  add_dependencies(${target} silt_train)
  foreach(source ${sources})
    # The dump base names the file of counts, and the private functions in it.
    set(naming -dumpbase ${counts}/${layer}/${source})
    set(file ${PROJECT_SOURCE_DIR}/src/${layer}/${source})
    target_sources(silt_training PRIVATE ${file})
    set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS "${naming}")
    set_source_files_properties(${file} TARGET_DIRECTORY ${target}
                                PROPERTIES COMPILE_OPTIONS "${naming}" OBJECT_DEPENDS ${trained})
  endforeach()
endforeach()

add_custom_command(OUTPUT ${trained}
                   COMMAND ${CMAKE_COMMAND} -E rm -rf ${counts}
                   COMMAND silt_training ${training_folders}
                   COMMAND ${CMAKE_COMMAND} -E touch ${trained}
                   DEPENDS silt_training
                   WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                   COMMENT "Recording a profile" VERBATIM)
add_custom_target(silt_train DEPENDS ${trained})
