# Builds with Clang's sanitizers, for ./dev sanitize and ./dev fuzz.
set(TAPWRIGHT_SANITIZE "" CACHE STRING "What to give -fsanitize")

if(TAPWRIGHT_SANITIZE)
  add_compile_options(-fsanitize=${TAPWRIGHT_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${TAPWRIGHT_SANITIZE})
  add_compile_definitions(TAPWRIGHT_SANITIZED)
  # conda-forge's GCC knows where its libraries' headers are, and its Clang does not.
  include_directories(SYSTEM $ENV{TAPWRIGHT_TOOLCHAIN}/include)
endif()

# These builds are seldom warm. The usual one does without, since clang-tidy cannot read GCC's precompiled headers.
function(precompile target)
  if(TAPWRIGHT_SANITIZE)
    target_precompile_headers(${target} PRIVATE <algorithm> <chrono> <expected> <filesystem> <format> <functional> <map>
                              <memory> <ranges> <set> <variant> <nlohmann/json.hpp>)
  endif()
endfunction()

# Lets libFuzzer see which way the code went. Loops over pixels would crawl.
function(guide_fuzzer target)
  if(TAPWRIGHT_SANITIZE MATCHES "address" AND NOT target MATCHES "vision")
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endif()
endfunction()
