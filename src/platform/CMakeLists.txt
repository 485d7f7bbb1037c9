# The headers here name no system. Each system has one folder that implements them.
if(WIN32)
  silt_layer(platform EXCLUDE posix/)
  # The definitions of windows.h have to come before any precompiled header.
  set_target_properties(silt_platform PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  target_compile_definitions(silt_platform PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN)
  target_link_libraries(silt_platform PRIVATE advapi32 shell32)
else()
  silt_layer(platform EXCLUDE windows/)
endif()
target_link_libraries(silt_platform PUBLIC Threads::Threads)
