# shellcheck shell=bash
# What the scripts share. All of it speaks on standard error: standard output is for results.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_packages=(gcc libc6-dev make ninja-build cmake picosat libjansson-dev zlib1g-dev)

# shellcheck disable=SC2034
test_packages=(libcmocka-dev bsdutils cadical minisat qqwing parallel)
# shellcheck disable=SC2034
lint_packages=(libcmocka-dev git clang clang-format clang-tidy shellcheck)

die() {
  echo "${0##*/}: $1" >&2
  exit 1
}

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

# install_packages PACKAGE...: on Debian and Ubuntu, those that are missing.
install_packages() {
  local package missing=() as_root=()
  command -v apt-get >/dev/null || return 0
  for package; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing packages with apt-get: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  if ! { "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
      apt-get install -qq -y --no-install-recommends "${missing[@]}"; } >&2 </dev/null; then
    echo "That failed. As root, run: apt-get install ${missing[*]}" >&2
    return 1
  fi
}

# quietly COMMAND...: shows its output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) && return
  echo "$log" >&2
  return 1
}

# configure FOLDER [CMAKE OPTION]...: a new folder gets Ninja, which keeps every core busy.
configure() {
  local generator=
  ! command -v ninja >/dev/null || generator=Ninja
  CMAKE_GENERATOR=${CMAKE_GENERATOR:-$generator} quietly cmake -S "$root" -B "$@" && return
  echo "satdoku needs a C compiler, CMake, PicoSAT, jansson and zlib with their headers," \
    "and cmocka for the tests. Install what is missing, and try again." >&2
  return 1
}

# compile FOLDER [TARGET]...
compile() { quietly cmake --build "$1" --parallel "$(nproc)" ${2:+--target} "${@:2}"; }

# Leaves an up-to-date program at build/satdoku. The lock is for two scripts in one pipe.
build_program() {
  local lock
  exec {lock}<"$root/CMakeLists.txt"
  flock "$lock"
  if [[ ! -x $root/build/satdoku ]]; then
    install_packages "${build_packages[@]}"
    echo "Building satdoku in $root/build" >&2
    configure "$root/build"
  fi
  compile "$root/build" satdoku
  exec {lock}<&-
}

# The same without the assertions that scripts/test turns on.
build_for_timing() {
  build_program
  configure "$root/build" -DSATDOKU_ASSERTIONS=OFF
  compile "$root/build" satdoku
}
