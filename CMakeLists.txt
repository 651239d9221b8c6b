cmake_minimum_required(VERSION 3.20)
project(ransu VERSION 0.2.0 DESCRIPTION "SIMD kernels for random values and noise" LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

option(BUILD_SHARED_LIBS "Build a shared library" ON)
option(BUILD_TESTING "Build the tests" ON)
option(RANSU_WERROR "Treat warnings as errors" OFF)
option(RANSU_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(NOT CMAKE_C_COMPILER_ID MATCHES "Clang"
   AND NOT (CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 12))
  message(FATAL_ERROR "Ransu's kernels use vector extensions: build them with GCC 12 or newer, or with Clang")
endif()
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# A fused multiply-add rounds once where the definitions round twice.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wshadow $<$<BOOL:${RANSU_WERROR}>:-Werror>)
if(RANSU_SANITIZE)
  add_compile_options(-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
else()
  # The JVM promises native code a shadow zone of stack and no more: 28 KiB on Windows. This limits one frame, and
  # .ci/checks/windows.sh the sum of those in a call.
  set(frame_limit -Wframe-larger-than=24576)
endif()
if(WIN32 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
  # GCC cannot align a Windows stack beyond 16 bytes, but may spill AVX registers as if it had (its bug 54412).
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

set(isas baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  set(cpu x86_64)
  list(APPEND isas avx2 avx512)
  set(flags_avx2 -mavx2)
  set(flags_avx512 -mavx512f -mavx512dq -mavx512bw -mavx512vl ${RANSU_AVX512_FLAGS})
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  set(cpu aarch64)
else()
  message(FATAL_ERROR "Ransu has kernels for x86-64 and Arm64, not for ${CMAKE_SYSTEM_PROCESSOR}")
endif()

# Names the folder that the library gets in the jar.
string(TOLOWER ${CMAKE_SYSTEM_NAME} os)
string(REPLACE darwin macos os ${os})
file(WRITE ${PROJECT_BINARY_DIR}/platform ${os}-${cpu})

# The library imports nothing, so that one file serves every libc.
set(freestanding -ffreestanding -fno-stack-protector -fno-math-errno
    $<$<C_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS native/src/*.c)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS native/src/kernels/*.c)
list(REMOVE_ITEM sources ${kernels})

add_library(ransu ${sources})
add_library(ransu::ransu ALIAS ransu)
target_include_directories(ransu PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/native/include>
                                        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
                                 PRIVATE native/src)
target_compile_definitions(ransu PRIVATE RANSU_BUILDING)
target_compile_options(ransu PRIVATE ${freestanding})
set_target_properties(ransu PROPERTIES PREFIX lib)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND BUILD_SHARED_LIBS AND NOT RANSU_SANITIZE)
  set(RANSU_WITHOUT_LIBC ON)
  target_link_options(ransu PRIVATE -nostdlib LINKER:--no-undefined LINKER:-z,noexecstack)
endif()
if(RANSU_WITHOUT_LIBC)
  target_compile_definitions(ransu PRIVATE RANSU_WITHOUT_LIBC)
endif()

# Every kernel is compiled once for each instruction set; nothing else sees those flags.
foreach(isa IN LISTS isas)
  add_library(ransu_${isa} OBJECT ${kernels})
  target_include_directories(ransu_${isa} PRIVATE native/include native/src)
  string(TOUPPER ${isa} name)
  target_compile_definitions(ransu_${isa} PRIVATE RANSU_BUILDING RANSU_TARGET_${name})
  target_compile_options(ransu_${isa} PRIVATE ${freestanding} ${frame_limit} ${flags_${isa}})
  # Parsing the AVX intrinsics takes longer than compiling most kernels. Our own headers stay out of the precompiled one,
  # which would hide their warnings.
  if(NOT isa STREQUAL baseline AND NOT CMAKE_CROSSCOMPILING)
    target_precompile_headers(ransu_${isa} PRIVATE <immintrin.h>)
    target_compile_definitions(ransu_${isa} PRIVATE _MM_MALLOC_H_INCLUDED=) # as simd.h has it
  endif()
  target_sources(ransu PRIVATE $<TARGET_OBJECTS:ransu_${isa}>)
endforeach()

if(BUILD_TESTING)
  enable_testing()
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS native/test/*_test.c)
  foreach(source IN LISTS tests)
    cmake_path(GET source STEM test)
    add_executable(${test} ${source})
    target_include_directories(${test} PRIVATE native/src)
    target_link_libraries(${test} PRIVATE ransu m)
    add_test(NAME ${test} COMMAND ${test})
  endforeach()
endif()

install(TARGETS ransu EXPORT ransu)
install(DIRECTORY native/include/ TYPE INCLUDE)
install(EXPORT ransu NAMESPACE ransu:: FILE ransu-config.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ransu)
write_basic_package_version_file(ransu-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/ransu-config-version.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/ransu)
