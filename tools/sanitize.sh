# shellcheck shell=bash
# ./dev sanitize and ./dev fuzz

# Those in which the program or a layer has more than one thread.
concurrent_tests='^(TaskQueue|Plans?|Relaying|Studio|Mcp|Faults|StoppedXServer|PpOcr|Drivers)[.]|CtrlC'

build_sanitized() { # PRESET TARGET...
  build build.ninja
  export LSAN_OPTIONS=suppressions=$PWD/tests/leaks.supp:print_suppressions=0
  cmake --preset "$1" --log-level=WARNING >&2
  ln -sfn ../../../share/tapwright/weights "build/$1/share/tapwright/weights"
  cmake --build "build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}" >&2
}

sanitize() { # PRESET [ARGS]
  [[ ${1:-} == address || ${1:-} == thread ]] || { usage >&2; exit 2; }
  set_up_tests
  local reports=$PWD/build/$1/reports chosen=(-E '^(Packaging|Layers)') status=0
  [[ $1 == address ]] || chosen=(-R "$concurrent_tests")
  build_sanitized "$1" all
  rm -rf "$reports" && mkdir "$reports"
  # In files, since a test may expect the program that it starts to fail.
  ASAN_OPTIONS=log_path=$reports/asan UBSAN_OPTIONS=log_path=$reports/ubsan:print_stacktrace=1 \
    TSAN_OPTIONS=log_path=$reports/tsan:ignore_noninstrumented_modules=1 \
    ctest --test-dir "build/$1" --output-on-failure --parallel 2 --timeout 900 "${chosen[@]}" "${@:2}" || status=$?
  [[ -z $(ls "$reports") ]] || die "a sanitizer has written into $reports"
  return "$status"
}

fuzz() { # [SECONDS [PARSER...]]
  build_sanitized address fuzz
  local corpus=build/address/corpus name
  build/address/bin/fuzz "$corpus"
  (($# > 1)) || set -- "${1:-30}" "$corpus"/*/
  for name in "${@:2}"; do
    name=$(basename "$name")
    TAPWRIGHT_FUZZ=$name build/address/bin/fuzz "$corpus/$name" "-max_total_time=$1" -max_len=4096 -timeout=10 \
      -print_funcs=0 "-artifact_prefix=build/address/$name-" 2>"build/address/$name.log" || die "$name broke; see build/address/$name.log"
    say "$name: $(tail -1 "build/address/$name.log")"
  done
}
