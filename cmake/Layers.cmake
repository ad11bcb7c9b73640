# add_layer(NAME [USES layer...] [LIBRARIES library...]) builds src/NAME as the target tapwright_NAME.
#
# `src/` is never on the include path. Each layer exports a folder holding one link to its own sources, so
# `#include "other/file.hpp"` compiles only in a layer that uses `other`, and that must be declared earlier.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;LIBRARIES")
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  set(exported ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${exported})
  file(CREATE_LINK ${folder} ${exported}/${name} SYMBOLIC)

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  # A relative include would step around the include path.
  add_custom_command(
    OUTPUT ${exported}/checked
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${exported}/checked
    DEPENDS ${sources}
    COMMENT "Checking the includes of ${name}")

  add_library(tapwright_${name} STATIC ${sources} ${exported}/checked)
  precompile(tapwright_${name})
  guide_fuzzer(tapwright_${name})
  target_include_directories(tapwright_${name} PUBLIC ${exported})
  target_link_libraries(tapwright_${name} PRIVATE ${layer_LIBRARIES})
  foreach(used IN LISTS layer_USES)
    if(NOT TARGET tapwright_${used})
      message(FATAL_ERROR "The layer ${name} uses ${used}, which is not listed before it")
    endif()
    target_link_libraries(tapwright_${name} PUBLIC tapwright_${used})
  endforeach()
endfunction()
