# Cross-compiles with Zig's Clang, which carries each system's headers and libraries.
# SILT_PLATFORM is a system and a processor as Node.js names them, such as darwin-arm64.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SILT_PLATFORM)
if(NOT SILT_PLATFORM MATCHES "^(linux|darwin|win32)-(x64|arm64)$")
  message(FATAL_ERROR "\"${SILT_PLATFORM}\" is not a platform that silt builds for.")
endif()

set(CMAKE_SYSTEM_PROCESSOR aarch64)
if(CMAKE_MATCH_2 STREQUAL x64)
  set(CMAKE_SYSTEM_PROCESSOR x86_64)
endif()
if(CMAKE_MATCH_1 STREQUAL linux)
  set(CMAKE_SYSTEM_NAME Linux)
  set(zig_system linux-musl)
elseif(CMAKE_MATCH_1 STREQUAL darwin)
  set(CMAKE_SYSTEM_NAME Darwin)
  # The first version whose C++ library prints floating-point numbers.
  set(zig_system macos.13.3)
  set(CMAKE_INSTALL_NAME_TOOL false)
else()
  set(CMAKE_SYSTEM_NAME Windows)
  set(zig_system windows-gnu)
endif()

set(CMAKE_C_COMPILER zig cc -target ${CMAKE_SYSTEM_PROCESSOR}-${zig_system})
set(CMAKE_CXX_COMPILER zig c++ -target ${CMAKE_SYSTEM_PROCESSOR}-${zig_system})
set(CMAKE_AR ${CMAKE_CURRENT_LIST_DIR}/ar CACHE FILEPATH "")
set(CMAKE_RANLIB ${CMAKE_CURRENT_LIST_DIR}/ranlib CACHE FILEPATH "")
# Zig adds debug information and, without optimisation, UBSan, unless it is told not to.
set(CMAKE_CXX_FLAGS_INIT "-g0 -fno-sanitize=undefined")
set(CMAKE_EXE_LINKER_FLAGS_INIT -s)
