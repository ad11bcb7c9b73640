# shellcheck shell=bash
# ./dev bench

bench() {
  build tapwright time_ocr
  case ${1:-} in
    all) all_benchmarks "${@:2}" ;;
    grounding) python bench/grounding.py "${@:2}" ;;
    forms) build time_forms; build/bench/time_forms "${@:2}" ;;
    ocr) set_up_rapidocr; "${cache:?}/rapidocr/bin/python" bench/ocr.py "${@:2}" ;;
    replay | changes | prompts | audit | transitions | fill | crashes | scaling) set_up_browser; python "bench/$1.py" "${@:2}" ;;
    speed | exports) set_up_browser; set_up_node_packages; python "bench/$1.py" "${@:2}" ;;
    explore) set_up_browser; set_up_gremlins; python bench/explore.py "${@:2}" ;;
    rtt) set_up_browser; set_up_test_programs; build test_phone; python bench/rtt.py "${@:2}" ;;
    judging) set_up_llama HuggingFaceTB/SmolVLM-256M-Instruct; python bench/judging.py "${@:2}" ;;
    grid) set_up_browser; set_up_test_programs; set_up_grid; python bench/grid.py "${@:2}" ;;
    *) set_up_browser; python bench/run.py "$@" ;;
  esac
}

# In the order of docs/benchmarks.md. One that fails does not keep the others from running.
all_benchmarks() { # [SCREENS [CASES]]
  local screens=${1:-} cases=${2:-} status=0
  one() { say "bench $*"; ./dev bench "$@" || status=1; }
  with() { if [[ -n $1 ]]; then one "${@:2}"; else say "left out, for want of its data or model: bench ${*:2}"; fi; }
  one
  with "$cases" --cases "$cases"
  with "$cases" --cases "$cases" --pixels
  one --cases bench/rounds/varlet
  with "$cases" replay --cases "$cases"
  one changes
  one speed
  with "$cases" exports --cases "$cases"
  one grid
  one rtt
  one rtt --dialers {alder,birch,cedar}-redesigned
  one rtt --faults
  one rtt --slow --rounds 1
  one prompts
  one audit --jobs 3
  with "$screens" transitions "$screens"
  with "$screens" judging "$screens"
  one fill
  with "$screens" forms "$screens"/*/1.png
  one explore --jobs 2
  one crashes --jobs 2
  one scaling
  with "$screens" grounding "$screens/grounding.jsonl"
  with "${cases:+${TAPWRIGHT_MODEL_URL:-}}" --with-model --cases "$cases"
  with "${screens:+${TAPWRIGHT_MODEL_URL:-}}" grounding "$screens/grounding.jsonl" --with-model
  with "$screens" ocr "$screens"
  return "$status"
}
