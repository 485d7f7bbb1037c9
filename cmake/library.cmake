# The public library `silt::silt`: one archive of the layers behind include/silt, and its CMake package.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

add_library(silt STATIC)
add_library(silt::silt ALIAS silt)
silt_layers_below(library_layers format/formatter)
foreach(layer ${library_layers} semantic)
  silt_layer_target(target ${layer})
  target_sources(silt PRIVATE $<TARGET_OBJECTS:${target}>)
  # Only GCC's intermediate code is compiled on installing, and any other would tie users to one compiler.
  if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  endif()
endforeach()
set_target_properties(silt PROPERTIES LINKER_LANGUAGE CXX ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_compile_features(silt PUBLIC cxx_std_20)
target_include_directories(silt PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                       $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(silt PRIVATE Threads::Threads)

if(SILT_BUILD_COMMAND)
  # Building the executable alone leaves a folder that `cmake --install` accepts.
  add_dependencies(silt_exe silt)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(package ${CMAKE_INSTALL_LIBDIR}/cmake/silt)
  write_basic_package_version_file(silt-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(TARGETS silt EXPORT silt-targets COMPONENT library)
  if(CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    install(CODE "set(ARCHIVE \"${CMAKE_INSTALL_LIBDIR}/$<TARGET_FILE_NAME:silt>\")
                  cmake_path(ABSOLUTE_PATH ARCHIVE BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
                  string(PREPEND ARCHIVE \"\$ENV{DESTDIR}\")
                  set(COMPILER \"${CMAKE_CXX_COMPILER}\")
                  set(ARCHIVER \"${CMAKE_AR}\")
                  include(\"${PROJECT_SOURCE_DIR}/cmake/compile_archive.cmake\")"
            COMPONENT library)
  endif()
  install(DIRECTORY include/silt TYPE INCLUDE COMPONENT library)
  install(EXPORT silt-targets NAMESPACE silt:: DESTINATION ${package} COMPONENT library)
  install(FILES cmake/silt-config.cmake ${PROJECT_BINARY_DIR}/silt-config-version.cmake
          DESTINATION ${package} COMPONENT library)
endif()
