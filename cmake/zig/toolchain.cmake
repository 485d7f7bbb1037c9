# Cross-compiles with Zig's Clang, which carries each system's headers and libraries.
# SILT_TARGET is a system and a processor as Node.js names them, and for Linux a C library: darwin-arm64, linux-x64-musl.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SILT_TARGET)
if(NOT SILT_TARGET MATCHES "^(darwin-(x64|arm64)|linux-(x64|arm64)-(glibc|musl)|win32-x64)$")
  message(FATAL_ERROR "\"${SILT_TARGET}\" is not a target that silt builds for.")
endif()

if(SILT_TARGET MATCHES x64)
  set(CMAKE_SYSTEM_PROCESSOR x86_64)
else()
  set(CMAKE_SYSTEM_PROCESSOR aarch64)
endif()
if(SILT_TARGET MATCHES musl)
  set(CMAKE_SYSTEM_NAME Linux)
  set(zig_system linux-musl)
elseif(SILT_TARGET MATCHES glibc)
  set(CMAKE_SYSTEM_NAME Linux)
  # The oldest version that Node.js runs on.
  set(zig_system linux-gnu.2.28)
elseif(SILT_TARGET MATCHES darwin)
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
# Zig adds debug information and, without optimisation, UBSan, unless it is told not to. It spends minutes on its C and
# C++ libraries for each set of such flags, so they are the same in CMake's probes as in the build.
set(CMAKE_C_FLAGS_INIT "-s -g0 -fno-sanitize=undefined")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
