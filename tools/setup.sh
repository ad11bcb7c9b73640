# shellcheck shell=bash
# Set-up steps for ./dev, run from the project's root. Each is quick when its work is already done.
cache=${TAPWRIGHT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tapwright}
micromamba_version=2.3.3-0

say() { echo "dev: $*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
sha256() { if has sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -d' ' -f1; }

toolchain=$cache/toolchain-$(sha256 environment.yml | cut -c1-12)

find_micromamba() {
  if has micromamba; then command -v micromamba; return; fi
  local program=$cache/micromamba-$micromamba_version platform
  if [[ ! -x $program ]]; then
    case $(uname -sm) in
      "Linux x86_64") platform=linux-64 ;;
      "Linux aarch64") platform=linux-aarch64 ;;
      "Darwin x86_64") platform=osx-64 ;;
      "Darwin arm64") platform=osx-arm64 ;;
      *) die "micromamba has no build for $(uname -sm)" ;;
    esac
    local url=https://github.com/mamba-org/micromamba-releases/releases/download/$micromamba_version/micromamba-$platform
    say "downloading micromamba"
    if has curl; then curl -fsSL -o "$program.part" "$url"; else wget -q -O "$program.part" "$url"; fi ||
      die "could not download $url; install micromamba, put it on PATH and try again"
    chmod +x "$program.part"
    mv "$program.part" "$program"
  fi
  echo "$program"
}

install_from_conda_forge() { # WHAT FOLDER PACKAGES…
  [[ ! -f $2/.complete ]] || return 0
  mkdir -p "$cache"
  local micromamba
  micromamba=$(find_micromamba) || return 1
  say "installing $1 from conda-forge into $2"
  rm -rf "$2"
  "$micromamba" create --yes --quiet --root-prefix "${MAMBA_ROOT_PREFIX:-$cache/mamba}" \
    --prefix "$2" --override-channels --channel conda-forge "${@:3}" >&2 || return 1
  touch "$2/.complete"
}

set_up_toolchain() {
  install_from_conda_forge "the toolchain" "$toolchain" --file environment.yml
  export PATH=$toolchain/bin:$PATH TAPWRIGHT_TOOLCHAIN=$toolchain
  # Relative paths let every checkout share one compiler cache.
  export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$PWD CCACHE_NOHASHDIR=1
  if [[ $(uname) == Darwin ]]; then export CXX=$toolchain/bin/clang++; else export CXX=$toolchain/bin/g++; fi
}

fetch_weights() { python tools/fetch_weights.py --manifest "$1" --cache "$cache/weights" --into "$2"; }
set_up_weights() { fetch_weights data/weights.json build/share/tapwright/weights; }

set_up_node_packages() {
  if [[ ! web/node_modules/.package-lock.json -nt web/package-lock.json ]]; then
    (cd web && npm ci --silent --no-audit --no-fund)
  fi
}

has_browser() {
  local name
  [[ -z ${TAPWRIGHT_BROWSER:-} ]] || return 0
  while read -r name; do
    if [[ $name != \#* ]] && has "$name"; then return 0; fi
  done <data/browsers.txt
  return 1
}

has_cjk_font() { [[ $(uname) == Darwin ]] || { has fc-list && [[ -n $(fc-list :lang=zh) ]]; }; }

apt_install() {
  has apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [[ $(id -u) != 0 ]]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "installing $*"
  "${as_root[@]}" apt-get update -qq >&2 && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

# Debian's font package needs no root: its files work from the user's own font folder.
unpack_debian_fonts() {
  has apt-get && has dpkg-deb || return 1
  local fonts=${XDG_DATA_HOME:-$HOME/.local/share}/fonts/tapwright scratch status=0
  scratch=$(mktemp -d)
  say "unpacking fonts-noto-cjk into $fonts"
  (cd "$scratch" && apt-get download -qq fonts-noto-cjk && dpkg-deb -x ./*.deb . &&
    mkdir -p "$fonts" && cp usr/share/fonts/opentype/noto/NotoSansCJK-* "$fonts") >&2 || status=$?
  rm -rf "$scratch"
  return "$status"
}

set_up_browser() {
  set_up_toolchain # brings fc-list
  has_browser || apt_install chromium ||
    die "no browser found. Install Chromium (Debian: sudo apt-get install chromium) or Chrome, or set TAPWRIGHT_BROWSER"
  has_cjk_font || apt_install fonts-noto-cjk || unpack_debian_fonts ||
    die "no Chinese font found. Install one (Debian: sudo apt-get install fonts-noto-cjk)"
}

# The real parts that the drivers are tested against. A test that lacks its part is skipped.
set_up_test_programs() {
  local pair missing=()
  for pair in adb:adb chromedriver:chromium-driver Xvfb:xvfb Xtigervnc:tigervnc-standalone-server; do
    has "${pair%:*}" || missing+=("${pair#*:}")
  done
  ((${#missing[@]} == 0)) || apt_install "${missing[@]}" ||
    say "some driver tests will be skipped (Debian: sudo apt-get install ${missing[*]})"
}

# Where the tests keep what OCR has read. It starts empty when OCR's code, weights or libraries change.
set_up_readings() {
  TAPWRIGHT_TEST_READINGS=$cache/readings/$(sha256 <(cat environment.yml data/weights.json src/vision/* src/base/{geometry,image,text}.*))
  export TAPWRIGHT_TEST_READINGS
  mkdir -p "$TAPWRIGHT_TEST_READINGS"
  find "$cache/readings" -type f -mtime +14 -delete
}

# The real tools that exports are tested with.
set_up_export_tools() {
  set_up_node_packages
  export TAPWRIGHT_TEST_NODE_MODULES=$PWD/web/node_modules
  local home=$cache/minium-1.6.1
  if [[ ! -f $home/.complete ]]; then
    python -m venv "$home" && "$home/bin/pip" install --quiet minium==1.6.1 >&2 || return 1
    touch "$home/.complete"
  fi
  export TAPWRIGHT_TEST_MINIUM=$home/bin/python
}

# Selenium Grid's jars, from Maven Central.
set_up_grid() {
  export TAPWRIGHT_GRID=$cache/selenium-grid-4.35.0
  [[ ! -f $TAPWRIGHT_GRID/.complete ]] || return 0
  has mvn || apt_install maven || die "the grid benchmark needs Java and Maven"
  mvn --quiet --file bench/grid.xml dependency:copy-dependencies "-DoutputDirectory=$TAPWRIGHT_GRID" >&2
  touch "$TAPWRIGHT_GRID/.complete"
}

# The monkey that the exploration benchmark compares with.
set_up_gremlins() {
  set_up_node_packages
  local home=$cache/gremlins-2.2.0
  export TAPWRIGHT_GREMLINS=$home/package/dist/gremlins.min.js
  mkdir -p "$home"
  [[ -f $TAPWRIGHT_GREMLINS ]] || (cd "$home" && tar xzf "$(npm pack --silent gremlins.js@2.2.0)")
}

# What the OCR benchmark compares with. Its OpenCV is swapped for the build that needs no display.
set_up_rapidocr() {
  [[ ! -f $cache/rapidocr/.complete ]] || return 0
  python -m venv "$cache/rapidocr"
  "$cache/rapidocr/bin/pip" install --quiet rapidocr==3.10.0 'onnxruntime==1.24.*' >&2
  "$cache/rapidocr/bin/pip" install --quiet --force-reinstall --no-deps opencv-python-headless >&2
  touch "$cache/rapidocr/.complete"
}

# A real model server, and a small model for it. The test that wants them is skipped if they cannot be had.
set_up_llama() { # MODEL
  local home=$cache/llama-9222
  export TAPWRIGHT_TEST_LLAMA=$home/bin/llama-server TAPWRIGHT_TEST_GGUF=$cache/weights/${1##*/}.gguf
  install_from_conda_forge llama.cpp "$home" 'llama.cpp=9222=cpu*' python=3.12 gguf huggingface_hub || return 1
  mkdir -p "$cache/weights"
  [[ -f $TAPWRIGHT_TEST_GGUF ]] || "$home/bin/python" tools/make_gguf.py "$1" "$TAPWRIGHT_TEST_GGUF" >&2
}

# PyTorch and the rest of what makes the weights in data/models.
set_up_training() {
  training=$cache/training-$(sha256 training/environment.yml | cut -c1-12)
  install_from_conda_forge "the training environment" "$training" --file training/environment.yml
}
