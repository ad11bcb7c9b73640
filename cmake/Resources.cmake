# Files compiled into the program.
find_program(ESBUILD esbuild REQUIRED)

# embed(LAYER NAME FILE) gives the layer `resources::NAME`, a string_view, in "resources/NAME.hpp".
function(embed layer name file)
  set(folder ${PROJECT_BINARY_DIR}/generated/${layer})
  set(stem ${folder}/resources/${name})
  add_custom_command(
    OUTPUT ${stem}.cpp
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${stem}.cpp
            -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${file} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    COMMENT "Embedding ${name}")
  file(CONFIGURE OUTPUT ${stem}.hpp CONTENT
       "#pragma once\n#include <string_view>\nnamespace tapwright::resources {\nextern const std::string_view ${name};\n}\n")
  target_sources(tapwright_${layer} PRIVATE ${stem}.cpp)
  target_include_directories(tapwright_${layer} PRIVATE ${folder})
endfunction()

# embed_script(LAYER NAME ENTRY) bundles a TypeScript program from web/ and embeds it.
function(embed_script layer name entry)
  file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/src/*.ts)
  set(bundle ${PROJECT_BINARY_DIR}/generated/${name}.js)
  add_custom_command(
    OUTPUT ${bundle}
    COMMAND ${ESBUILD} ${entry} --bundle --minify --target=es2022 --charset=utf8 --log-level=warning --outfile=${bundle}
    DEPENDS ${scripts}
    COMMENT "Bundling ${name}")
  embed(${layer} ${name} ${bundle})
endfunction()
