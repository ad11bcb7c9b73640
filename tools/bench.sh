# shellcheck shell=bash
# ./dev bench

bench() {
  build tapwright time_ocr
  if [[ " $* " == *" --with-model "* ]]; then set_up_model_server SmolLM2-360M-Instruct; fi
  case ${1:-} in
    all) all_benchmarks "${@:2}" ;;
    grounding) python bench/grounding.py "${@:2}" ;;
    forms) build time_forms; build/bench/time_forms "${@:2}" ;;
    ocr) set_up_rapidocr; "${cache:?}/rapidocr/bin/python" bench/ocr.py "${@:2}" ;;
    ocr-v4)
      local weights=$PWD/build/bench/pp-ocrv4
      fetch_weights bench/pp-ocrv4.json "$weights"
      cp bench/pp-ocrv4.json "$weights/weights.json"
      TAPWRIGHT_WEIGHTS=$weights bench ocr "${@:2}"
      ;;
    archive) python bench/archive.py "$(python tools/package.py)" ;;
    replay | changes | prompts | audit | transitions | fill | crashes | endurance | scaling) set_up_browser; python "bench/$1.py" "${@:2}" ;;
    speed | exports) set_up_browser; set_up_node_packages; python "bench/$1.py" "${@:2}" ;;
    explore) set_up_browser; set_up_gremlins; python bench/explore.py "${@:2}" ;;
    rtt) set_up_browser; set_up_test_programs; build test_phone; python bench/rtt.py "${@:2}" ;;
    judging) set_up_model_server SmolVLM-256M-Instruct; python bench/judging.py "${@:2}" ;;
    grid) set_up_browser; set_up_test_programs; set_up_grid; python bench/grid.py "${@:2}" ;;
    form-model | form-labels | step-model | icon-model | text-model) model_benchmark "$@" ;;
    *) set_up_browser; python bench/run.py "$@" ;;
  esac
}

set_up_model_server() { [[ -n ${TAPWRIGHT_MODEL_URL:-} ]] || set_up_llama "HuggingFaceTB/$1"; }

# A model is scored as it is made. What is made goes to build/models, and leaves data/models as it is.
model_benchmark() { # NAME [ARGS]
  set_up_browser
  set_up_training
  build form_features step_features
  local python=${training:?}/bin/python out=build/models
  mkdir -p "$out"
  case $1 in
    form-model) "$python" training/train_forms.py --cache "$cache" --out "$out/forms.onnx" "${@:2}" ;;
    form-labels) "$python" training/score_forms.py "${@:2}" ;;
    step-model) "$python" training/train_steps.py --out "$out/steps.onnx" "${@:2}" ;;
    text-model) "$python" training/shrink_text_model.py --out "$out" "${@:2}" ;;
    icon-model)
      "$python" training/train_icons.py --cache "$cache/icon-sets" --out "$out" \
        --font "$(fc-match --format '%{file}' 'Noto Sans CJK SC:lang=zh-cn')" "${@:2}"
      ;;
  esac
}

# In the order of docs/benchmarks.md. What follows a + is added under --sample.
each_benchmark() { # SCREENS CASES
  local screens=$1 cases=$2
  one + --only edit-title
  with "$cases" --cases "$cases" + --only todomvc/delete
  with "$cases" --cases "$cases" --pixels + --only todomvc/delete
  one --cases bench/rounds/varlet + --only read-notice
  with "$cases" replay --cases "$cases" + --only todomvc/delete --times 2
  one changes + --only phone-before-name search-opens-trips
  one speed + --rounds 1
  with "$cases" exports --cases "$cases" + --only todomvc/add
  one grid
  one rtt + --dialers alder --rounds 1
  one rtt --dialers {alder,birch,cedar}-redesigned + --dialers birch-redesigned --rounds 1
  one rtt --faults --dialers alder birch --rounds 2 + --dialers alder
  one rtt --slow --rounds 1 + --dialers cedar
  one prompts + --every 20
  one audit --jobs 3 + --apps todomvc
  with "$screens" transitions "$screens" + --only real
  with "$screens" judging "$screens" + --taps 1
  one form-model + --pages 30 --epochs 3
  with "$screens" form-labels --screens "$screens" + --every 20
  one fill + --names parsley-simple
  with "$screens" forms "$screens"/*/1.png
  one explore --jobs 2 + --apps todomvc --seeds 1 --seconds 5
  one crashes --jobs 2 + --apps ledger --for 20s
  one endurance + --minutes 1
  one scaling + --share 0.02
  with "$screens" grounding "$screens/grounding.jsonl"
  with "$cases" --with-model --cases "$cases" --level hard + --only todomvc
  with "$screens" grounding "$screens/grounding.jsonl" --with-model + --every 20
  with "$screens" ocr "$screens"
  with "$screens" ocr-v4 "$screens"
  one icon-model + --steps 50
  one text-model
  one step-model + --epochs 1 --variations 0
  one archive
}

# One that fails does not keep the others from running.
all_benchmarks() { # [--sample] [SCREENS [CASES]]
  local sample='' summary=() status=0
  if [[ ${1:-} == --sample ]]; then sample=1; shift; fi
  one() {
    local word words=() start=$SECONDS ending=ran
    for word; do
      if [[ $word != + ]]; then words+=("$word"); elif [[ -z $sample ]]; then break; fi
    done
    say "bench ${words[*]}"
    ./dev bench "${words[@]}" || { ending="ended with $?"; status=1; }
    summary+=("$ending, $((SECONDS - start)) s: bench ${words[*]:0:8}")
  }
  with() {
    local line=${*:2}
    if [[ -n $1 ]]; then one "${@:2}"; else summary+=("left out, for want of its data: bench ${line% + *}"); fi
  }
  each_benchmark "${1:-}" "${2:-}"
  printf '%s\n' "${summary[@]}"
  return "$status"
}
