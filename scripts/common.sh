# Sourced by the scripts beside it. Nothing here writes to standard output or reads standard input.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each argument is PROBE=PACKAGE: a command, a header or a path, and the Debian package that has it.
install_missing() {
  local wanted probe missing=() as_root=()
  for wanted in "$@"; do
    probe=${wanted%%=*}
    case $probe in
    /*) [ -e "$probe" ] ;;
    *.h | *.hpp) [ -e "/usr/include/$probe" ] ;;
    *) command -v "$probe" >/dev/null ;;
    esac || missing+=("${wanted#*=}")
  done
  [ ${#missing[@]} -ne 0 ] || return 0

  if ! command -v apt-get >/dev/null; then
    # Another system may keep them elsewhere, and CMake will name any that it cannot find.
    [ -e "$root/build" ] || echo "No apt-get here; docs/platforms.md lists what to install." >&2
    return 0
  fi
  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  # One unreachable source fails the update, and the install may still work.
  quietly "${as_root[@]}" apt-get update || true
  quietly "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install --yes \
    --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

install_build_tools() {
  install_missing g++=g++ cmake=cmake ninja=ninja-build CLI/CLI.hpp=libcli11-dev \
    fmt/format.h=libfmt-dev nlohmann/json.hpp=nlohmann-json3-dev xsimd/xsimd.hpp=libxsimd-dev \
    utf8.h=libutfcpp-dev help2man=help2man ccache=ccache node=nodejs npm=npm
}

install_clang() {
  install_missing clang++=clang
  install_missing "$(clang++ --print-resource-dir)/include/sanitizer/asan_interface.h=libclang-rt-dev"
}

# The compilers that the tests and the benchmark judge programs with.
install_learners_compilers() {
  install_missing gcc=gcc javac=default-jdk-headless python3=python3 node=nodejs
}

install_test_tools() {
  install_build_tools
  install_learners_compilers
  install_missing gtest/gtest.h=libgtest-dev rapidcheck.h=librapidcheck-dev \
    chromium=chromium script=bsdutils taskset=util-linux clang++=clang \
    /usr/include/c++/v1=libc++-dev /usr/include/c++/v1=libc++abi-dev
  install_node_modules "$root"
}

install_node_modules() {
  [ "$1/node_modules/.package-lock.json" -nt "$1/package-lock.json" ] ||
    quietly npm --prefix "$1" ci --ignore-scripts
}

# from_conda NAME PACKAGE... installs programs from conda-forge, once, and prints their folder.
from_conda() {
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/dicegrid/$1
  shift
  if [ ! -e "$folder/complete" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs $*. Install micromamba, which can then get it from conda-forge." >&2
      return 1
    fi
    echo "Installing $* in $folder" >&2
    rm -rf "$folder"
    quietly micromamba create --yes --prefix "$folder" --override-channels --channel conda-forge "$@" || return 1
    touch "$folder/complete"
  fi
  echo "$folder"
}

install_emscripten() {
  local folder
  # Older ones, Debian 12's among them, cannot compile std::ranges.
  if [[ $(emcc -dumpversion 2>/dev/null) =~ ^([4-9]|[1-9][0-9])\. ]]; then return 0; fi
  if ! folder=$(from_conda emscripten emscripten=4.0.9); then
    echo "Or put emcc 4 or later on the PATH: see https://emscripten.org/docs/getting_started/" >&2
    return 1
  fi
  # That package brings a Binaryen which is too old for it.
  EM_BINARYEN_ROOT=$(from_conda binaryen binaryen=121)
  export EM_BINARYEN_ROOT PATH=$PATH:$folder/bin
}

install_mingw() {
  install_missing x86_64-w64-mingw32-g++-posix=g++-mingw-w64-x86-64-posix
}

# Shows a command's output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) && return 0
  printf '%s\n' "$output" >&2
  return 1
}

# build PRESET TARGET [CMAKE_OPTION...] builds in build/PRESET.
build() {
  local preset=$1 target=$2 folder=$root/build/$1 one_at_a_time=()
  shift 2
  [ -e "$folder/build.ninja" ] || echo "Building in build/$preset; this takes a few minutes." >&2
  mkdir -p "$folder"
  # Both ends of a pipeline may be scripts/run.
  if command -v flock >/dev/null; then one_at_a_time=(flock "$folder"); fi
  if [ $# -ne 0 ] || [ ! -e "$folder/build.ninja" ]; then
    quietly ${one_at_a_time[@]+"${one_at_a_time[@]}"} cmake -S "$root" --preset "$preset" "$@"
  fi
  quietly ${one_at_a_time[@]+"${one_at_a_time[@]}"} cmake --build "$folder" --target "$target"
}
