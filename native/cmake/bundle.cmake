# Builds the host's library in BUILD, and copies it to where the jar's loader looks: RESOURCES/<os>-<cpu>/.
# A host that cannot build it gets a pure-Java jar, but a kernel that does not compile fails the build.
if(CMAKE_VERSION VERSION_LESS 3.20)
  message("ransu: the native backend is left out, as it needs CMake 3.20 or newer, not ${CMAKE_VERSION}")
  return()
endif()
cmake_minimum_required(VERSION 3.20)

if(NOT EXISTS ${BUILD}/configured)
  file(REMOVE_RECURSE ${BUILD})
  execute_process(
    COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/../.. -B ${BUILD}
    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE reason)
  if(failed)
    string(REGEX MATCH "\n  [^\n]+" reason "${reason}")
    string(STRIP "${reason}" reason)
    message(NOTICE "ransu: the native backend is left out, as it needs GCC 12+ or Clang, and make "
                   "(apt install build-essential, or xcode-select --install): ${reason}")
    return()
  endif()
  file(TOUCH ${BUILD}/configured)
endif()

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
execute_process(
  COMMAND ${CMAKE_COMMAND} --build ${BUILD} --target ransu --parallel ${cores}
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

file(READ ${BUILD}/platform platform)
file(GLOB library ${BUILD}/*ransu.so ${BUILD}/*ransu.dylib ${BUILD}/*ransu.dll)
file(COPY ${library} DESTINATION ${RESOURCES}/${platform})
