# A toolchain that cross-builds the shared library with zig: -DRANSU_PLATFORM=macos-aarch64, named as in the jar.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES RANSU_PLATFORM)
if(NOT RANSU_PLATFORM MATCHES "^(linux|macos|windows)-(x86_64|aarch64)$")
  message(FATAL_ERROR "RANSU_PLATFORM must be like linux-x86_64 or macos-aarch64, not '${RANSU_PLATFORM}'")
endif()

set(CMAKE_SYSTEM_PROCESSOR ${CMAKE_MATCH_2})
if(CMAKE_MATCH_1 STREQUAL linux)
  set(CMAKE_SYSTEM_NAME Linux)
  set(target linux-gnu)
  set(link_flags -rtlib=none)
elseif(CMAKE_MATCH_1 STREQUAL macos)
  set(CMAKE_SYSTEM_NAME Darwin)
  set(target macos.11.0)
  set(link_flags -rtlib=none)
  # The default is the build folder, which would make each build differ.
  set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
  set(CMAKE_INSTALL_NAME_DIR @rpath)
else()
  set(CMAKE_SYSTEM_NAME Windows)
  set(target windows-gnu)
  # zig's run-time library stays, for the stack probe of large frames. Naming any system library would bring in a libc.
  set(link_flags -nostdlib)
  set(CMAKE_C_STANDARD_LIBRARIES "" CACHE STRING "")
  set(RANSU_WITHOUT_LIBC ON)
endif()

set(CMAKE_C_COMPILER zig cc -target ${CMAKE_SYSTEM_PROCESSOR}-${target})
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-s ${link_flags}")

# CMake's probes would otherwise link programs, and zig would build a libc for each.
set(CMAKE_C_COMPILER_ID_FLAGS_ALWAYS -c)
set(CMAKE_C_COMPILER_FORCED ON)
set(CMAKE_SIZEOF_VOID_P 8)

set(CMAKE_C_FLAGS_INIT -g0)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # zig turns off every CPU feature that is not named. Without this one, AVX-512 has no 512-bit registers.
  set(RANSU_AVX512_FLAGS -mevex512)
endif()
