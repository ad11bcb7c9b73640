# Builds a project of two layers with add_layer(), once for each way in which one may include the other.
function(build_with low_includes high_includes result)
  file(REMOVE_RECURSE ${SCRATCH})
  file(COPY ${PROJECT_ROOT}/cmake DESTINATION ${SCRATCH})
  file(WRITE ${SCRATCH}/CMakeLists.txt "cmake_minimum_required(VERSION 3.28)\nproject(two CXX)\n"
       "include(cmake/Sanitizers.cmake)\ninclude(cmake/Layers.cmake)\nadd_layer(low)\nadd_layer(high USES low)\n")
  foreach(layer low high)
    file(WRITE ${SCRATCH}/${layer}/${layer}.hpp "")
    file(WRITE ${SCRATCH}/${layer}/${layer}.cpp "#include \"${${layer}_includes}\"\n")
  endforeach()
  execute_process(COMMAND ${CMAKE_COMMAND} -S ${SCRATCH} -B ${SCRATCH}/build -G Ninja -DCMAKE_CXX_COMPILER=${COMPILER}
                  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND ${CMAKE_COMMAND} --build ${SCRATCH}/build RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
  set(${result} ${status} PARENT_SCOPE)
endfunction()

build_with(low/low.hpp low/low.hpp downwards)
build_with(high/high.hpp high/high.hpp upwards)
build_with(../high/high.hpp high/high.hpp by_path)
if(NOT downwards EQUAL 0 OR upwards EQUAL 0 OR by_path EQUAL 0)
  message(FATAL_ERROR "build statuses: downwards ${downwards}, upwards ${upwards}, by path ${by_path}")
endif()
