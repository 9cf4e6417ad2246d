# At a terminal, an answer shows before it is confirmed.
# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
export NO_COLOR=1 SAT_STALLS=1
PATH=$build/tests:$PATH
killer=$examples/killer.txt
advice="to confirm it, use --require-confirmed or --sat-solver cadical"

# Without the carriage returns, and whatever progress was shown in between.
lines_shown() { sed 's/\r$//; s/.*\r\x1b\[K//' out; }
grids_shown() { grep -c ┌ out; }

run 0 at_terminal "lying_satdoku $killer"
equal "$(lines_shown | tail -n 4)" "rules: cage (12)
unique: the only solution (by backtrack, not yet confirmed)
unique: the only solution (by backtrack, unconfirmed); sat used up its budget
$advice"
equal "$(grids_shown)" 1

run 0 at_terminal "satdoku --threads 1 --sat-solver picosat $killer $killer"
equal "$(lines_shown | grep -E '^(unique|$)' | cut -d, -f2 | paste -sd '|')" \
  " not yet confirmed)| confirmed by backtrack)|| not yet confirmed)| confirmed by backtrack)"

run 0 at_terminal "satdoku --format line --sat-solver picosat $killer"
equal "$(lines_shown | head -n 3)" "$(satdoku --format line "$killer")
$killer:1: answered by sat, not yet confirmed
$killer:1: confirmed by backtrack"

# A quick answer, a record and a file are printed once.
run 0 at_terminal "satdoku $killer"
lacks out "not yet"
run 0 at_terminal "lying_satdoku --format jsonl $killer"
equal "$(lines_shown | grep -c .)" 1
run 0 lying_satdoku --format grid "$killer"
lacks out "not yet"
has out "$advice"

# The first solution of several shows at once, and the smallest follows.
several=.Shape~6x6.AntiKing
run 0 at_terminal "lying_satdoku $several"
has out "(by backtrack, not yet confirmed); this solution may not be the smallest"
equal "$(lines_shown | grep │ | tail -n 6)" "$(satdoku --format grid "$several" | grep │)"

# An answer that the other engine refutes is taken back.
run 4 at_terminal "satdoku --sat-solver \"sh -c 'echo s UNSATISFIABLE'\" --encoding extended $killer"
equal "$(lines_shown | grep -oE '^(none|disagreement)' | xargs)" "none disagreement"

ctrl_c_once_answered() {
  until grep -qs "not yet confirmed" screen; do sleep 0.02; done
  printf '\003'
}
for puzzle in "$killer" "$several"; do
  rm -f screen
  run 130 env TERM=xterm timeout 60 script -qfec \
    "exec env --default-signal lying_satdoku --require-confirmed $puzzle" screen < <(ctrl_c_once_answered)
  has out "(by backtrack, unconfirmed)"
  equal "$(grids_shown)" 1
done

run 0 lying_satdoku "$killer"
has err "unconfirmed: answered by backtrack alone; sat used up its budget"
has err "$advice"
run 0 satdoku --sat-budget 0 "$hard"
has err "drop --sat-budget and use --require-confirmed or --sat-solver cadical"
