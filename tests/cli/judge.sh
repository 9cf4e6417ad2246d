# shellcheck shell=bash source=tests/harness.sh
# judge --program finds each kind of planted fault, and shrinks its input.
source "$(dirname "$0")/../harness.sh"
PATH=$build/tests:$PATH

blanks() { tr -cd 0 <out | wc -c; }

# finds FAULT MESSAGE [OPTION]...: on 4x4. It stops there, and the printed input fails again.
finds() {
  run 1 satdoku judge --program "faulty_solver $1" --box 2x2 --count 20 "${@:3}"
  has err "$2"
  equal "$(grep -c ' failed: ' err)" 1
  cp out failing.txt
  run 1 satdoku judge --program "faulty_solver $1" "${@:3}" failing.txt
  has err "$2"
  cmp out failing.txt
}

run 0 satdoku judge --program faulty_solver --box 2x2 --count 20 --smallest
has err "passed 20 puzzles"
lacks err warning
is_empty out
run 0 satdoku judge --program "faulty_solver counts-down" --box 2x2 --count 6 --input-format rows
has err "not laid out as its input"

finds no-boxes "are the same digit in one box"
has err "Got:"
finds loses-givens "but is given as"
equal "$(blanks)" 0
finds counts-down "not the smallest solution: r" --smallest
equal "$(blanks)" 4
finds prints-all "it printed 2 grids instead of one"
finds aborts "crash: it was ended by signal 6"
equal "$(blanks)" 6
finds needs-a-blank "crash: it exited with status 1"
has err "| index out of range"
run 1 satdoku judge --program "faulty_solver hangs" --timeout 0.3 .234341221434..1
has err "timeout: it was still running"
equal "$(blanks)" 1

# A timeout where a row-major search stalls is a remark, and comes once.
cat >stalls <<'END'
read -r puzzle
solution=$(satdoku solve "$puzzle")
case "$puzzle $solution" in 0000*" 4321"*) exec sleep 60 ;; esac
echo "$solution"
END
run 0 satdoku judge --program "sh stalls" --input-format line --box 2x2 --count 6 --timeout 1
has err "it took over 1 s on a puzzle made to stall a row-major search"
has err "passed 5 puzzles"
is_empty out
aside run 1 satdoku judge --program "sh $PWD/stalls" --input-format line --box 2x2 --count 6 --timeout 1 --require-fast

# Standard output is the input, exactly as the program got it.
run 1 satdoku judge --program "tee got" --input-format line "$unique"
has err "holds no digit"
equal "$(blanks) $(wc -c <out)" "1 82"
run 1 satdoku judge --program "tee got" --input-format rows 123434122143432.
prints 1234 3412 2143 4320
run 1 satdoku judge --program "sh -c 'cat >got'" 1234341221434321
prints "1 2 3 4" "3 4 1 2" "2 1 4 3" "4 3 2 1"
cmp out got
has err "it printed nothing"
run 1 at_terminal "satdoku judge --program cat 123434122143432."
has out "Input:"
has out "4 3 2 0"

run 1 satdoku judge --program yes "$solution"
has err "it printed more than 1 MiB"
run 1 satdoku judge --program "printf 'Answer\033[2J'" "$solution"
has err "line 1 is no part of a grid: 'Answer"
lacks err $'\033'

# The puzzles depend on the seed alone.
record() { satdoku judge --program "sh -c 'tee -a $1 | faulty_solver'" --box 2x2 --count 3 "${@:2}" 2>err; }
record first
record again --seed 0
record other --seed 1
cmp first again
run 1 cmp first other

# Other sizes, and rules that the program is taken to know.
run 0 satdoku judge --program "satdoku solve --any" --box 3x4 --count 1
run 0 satdoku judge --program "satdoku solve --any --rules diagonal" --box 2x3 --rules diagonal --count 3
run 1 satdoku judge --program faulty_solver --rules diagonal "${empty::16}"
has err "diagonal"

run 0 satdoku judge --program faulty_solver "$clash" "$solution"
has err "left out, since it has no solution"

refuses() {
  run 2 satdoku judge "${@:2}"
  has err "$1"
  is_empty out
}
refuses "give " --count 1
refuses "cannot start './missing'" --program ./missing
refuses "excludes files" --program cat --count 1 "$unique"
refuses "no puzzle to judge by" --program cat "$clash"
refuses "gets only the givens" --program cat "$examples/killer.txt"
refuses "missing.txt" --program cat missing.txt
