# shellcheck shell=bash source=tests/harness.sh
# judge --encoder finds models that are no solutions, and solutions that are no models.
source "$(dirname "$0")/../harness.sh"
PATH=$build/tests:$PATH

# finds FAULT MESSAGE PUZZLE: leaves the number of blanks after shrinking in `blanks`.
finds() {
  run 1 satdoku judge --encoder "faulty_encoder $1" "$3"
  has err "$2"
  blanks=$(tr -cd 0 <out | wc -c)
}

passes() {
  run 0 satdoku judge --box 2x2 --count 6 --encoder "$@"
  lacks err undecided
}
passes faulty_encoder
passes "faulty_encoder harmless-helper"
passes "satdoku encode --encoding triad --amo sequential"
passes "satdoku encode --rules diagonal" --rules diagonal
run 0 satdoku judge --encoder faulty_encoder "$clash"

finds no-boxes "are the same digit in one box" "${empty::16}"
finds loses-first-given "a model is no solution: r1c1 holds" "1${empty::15}"
finds skips-last-cell "a model is no solution: r4c4 holds no digit" "${empty::16}"
equal "$blanks" 1
finds extra-clause "demands not r1c1=1 (-1) or not r4c4=2 (-62)" "${empty::16}"
equal "$blanks" 0
finds harmful-helper "a solution is excluded: no values of the helper variables" "${empty::16}"
run 1 satdoku judge --encoder faulty_encoder --rules diagonal "${empty::16}"
has err "diagonal"

# The empty 9x9 has too many solutions to list, so PicoSAT has to find the excluded one.
finds extra-clause "demands not r1c1=1 (-1) or not r9c9=2 (-722)" "$empty"

# The same encoder, numbered from 111 to 444, with 120 as its helper.
cat >decimal <<'END'
faulty_encoder "$1" | awk '$1 == "p" { $3 = 444 } $1 != "p" { for (i = 1; i < NF; i++) {
  v = ($i < 0 ? -$i : $i) - 1
  v = v == 64 ? 120 : 111 + 100 * int(v / 16) + 10 * (int(v / 4) % 4) + v % 4
  $i = $i < 0 ? -v : v } } 1'
END
passes "sh decimal harmless-helper"
run 1 satdoku judge --encoder "sh decimal extra-clause" "${empty::16}"
has err "demands not r1c1=1 (-111) or not r4c4=2 (-442)"
run 1 satdoku judge --encoder "sh decimal no-boxes" "${empty::16}"
has err "are the same digit in one box"

# What stays undecided is said, and is no failure.
run 0 satdoku judge --encoder "faulty_encoder no-boxes" --sat-budget 0 "${empty::16}"
has err "undecided for 1 puzzle: whether a model breaks a rule"
run 0 satdoku judge --encoder "faulty_encoder harmless-helper" "$empty"
has err "too many solutions to try each"

rejects() {
  run 1 satdoku judge --encoder "printf '$1'" 1234341221434321
  has err "$2"
}
rejects '1 0\n' "line 1: expected the header"
rejects 'c only\n' "it printed no formula"
rejects 'p cnf 2 1\n1 x 0\n' "line 2: expected a literal, not 'x'"
rejects 'p cnf 2 1\n3 0\n' "variable 3 is above the header's 2"
rejects 'p cnf 9999999999 1\n9999999999 0\n' "above the judge's limit"
rejects 'p cnf 2 1\n1\n2\n' "line 2: this clause does not end with 0"
rejects 'p cnf 2 2\n1 0\n' "the header counts 2 clauses, but there are 1"
rejects 'p cnf 0 1\n0\n' "the clause on line 2 is empty"

run 2 satdoku judge --encoder cat --program cat
run 2 satdoku judge --encoder cat --smallest
run 2 satdoku judge --program cat --sat-budget 1
