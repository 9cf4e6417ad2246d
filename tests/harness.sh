# shellcheck shell=bash disable=SC2034
# For the command-line tests, which get the build folder as their argument and run in a new folder.
set -euo pipefail

build=$(cd "$1" && pwd)
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
examples=$root/examples
shared=$root/../shared
PATH=$build:$PATH
scratch=$(mktemp -d)
asides=()

# A subshell's status is easily lost, so `fail` leaves a mark that decides the test's.
finish() {
  local status=$? job
  for job in "${asides[@]}"; do wait "$job" || status=1; done
  [[ ! -e $scratch/.failed ]] || status=1
  rm -rf "$scratch"
  exit "$status"
}
trap finish EXIT
trap 'echo "${BASH_SOURCE[0]}:$LINENO: this command failed" >&2' ERR
cd "$scratch"

unique=3.......6.4..3..7...6..........81.4.2.8....5.61...5...5..9....39..743.......2...8
solution=329874516145639872876152934753281649298467351614395287567918423982743165431526798
hard=5....2..1......6..8..6...7..4.73............779...1..21..9....8.3.17.9.......4.2.
unsettled=......7...497...8....6..4.5.3......69....25.7.1...5.9..93.4....8..........7.3.2.. # by simplifying
ambiguous=.4.2.......71....41..3...9..1........8..39.2.9.5....6.....1..3....64....5...8.4.9
easy=${solution//1/.}
nearly_full=${solution::63}.................. # it has two solutions
empty=$(printf '%081d' 0)
clash=11${empty:2}

# Names the line at the test's top level, however deep the call.
fail() {
  : >"$scratch/.failed"
  echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $1" >&2
  head -c 1500 out err >&2
  exit 1
}

# run STATUS COMMAND...: leaves what it printed in the files out and err.
run() {
  local expected=$1 status=0
  shift
  "$@" >out 2>err || status=$?
  [[ $status == "$expected" ]] || fail "status $status instead of $expected: $*"
}

# aside COMMAND...: runs it in the background, in a folder of its own. For checks that mostly wait.
aside() {
  (cd "$(mktemp -d -p "$scratch")" && "$@") &
  asides+=($!)
}

# prints LINE...: exactly these lines were the output.
prints() { printf '%s\n' "$@" | cmp -s - out || fail "expected the output: $*"; }
has() { grep -qF -- "$2" "$1" || fail "$1 lacks: $2"; }
lacks() { ! grep -qF -- "$2" "$1" || fail "$1 has: $2"; }
is_empty() { [[ ! -s $1 ]] || fail "$1 is not empty"; }
equal() { [[ $1 == "$2" ]] || fail "'$1' instead of '$2'"; }

# some WHAT: passes its input on, and fails if that is blank. For whatever a test loops over.
some() { grep . || fail "found no $1"; }

commands() { satdoku --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p' | some commands; }

# at_terminal COMMAND: a shell command, with a terminal for all three streams.
at_terminal() { TERM=xterm script -qec "$1" /dev/null </dev/null; }

# Ends the test as skipped.
skip() {
  echo "skipped: $1"
  exit 77
}
