# shellcheck shell=bash disable=SC2016 source=tests/harness.sh
# The checker that is extracted from formal/. Coq proves that it accepts nothing false. This tests
# the rest: that it accepts what is true, and that its driver reads and prints rightly.
source "$(dirname "$0")/../harness.sh"
[[ -x $build/satdoku-verify-formal ]] || skip "scripts/formal has not built its checker here"

# Pencil marks: each blank of a puzzle lacks the 5, unless that is its solution.
marks=
for ((cell = 0; cell < 81; cell++)); do
  digit=${solution:cell:1} allowed=12346789
  [[ ${unique:cell:1} == . ]] || allowed=
  marks+=$(tr -c "$allowed$digit\n" . <<<123456789)
done
no_boxes=.Shape~4x4.NoBoxes.~R1C1_1~R1C2_2~R2C1_2~R3C3_1~R4C1_1~R4C4_3

# Its formula is that of encode, and that of the C checker.
ocamlopt -I "$build/formal" -c "$root/tests/print_formula.ml" -o print_formula.cmx
ocamlopt "$build"/formal/{extracted,lines,show,read}.cmx print_formula.cmx -o print_formula
clauses() { grep -v '^[cp]' | some clauses; }
for box in 2x2 2x3 3x2 3x3; do
  puzzle=$(satdoku generate --seed 1 --box "$box" --format line)
  run 0 ./print_formula none "$box" "$puzzle"
  satdoku encode --encoding extended --box "$box" "$puzzle" | clauses | cmp - out
done
for puzzle in "$unique" "$marks" "$no_boxes"; do
  rm -rf folder
  run 0 satdoku certify --output-dir folder "$puzzle"
  read -ra claim < <(sed -n 's/ rules$//; s/^1 //p' folder/manifest.txt)
  run 0 ./print_formula "${claim[@]}"
  clauses <folder/1.cnf | cmp - out
done

# accepted BUNDLE: with the same lines as from the C checker.
accepted() {
  run 0 satdoku-verify "$1"
  cat out err >expected
  run 0 satdoku-verify-formal "$1"
  cat out err | diff expected - || fail "the checkers differ on $1"
}
certified() {
  run 0 satdoku certify --output bundle "$@"
  accepted bundle
}
ulimit -S -s 512 # to a 16x16, this stack is as tight as the usual one is to a 36x36
certified "$hard" "$marks" "$examples/16x16.txt" "$clash" "$ambiguous" "$solution" "$empty"
has out "2 $marks (boxes 3x3) proved unique"
certified --box 3x2 "$(satdoku generate --seed 1 --box 3x2 --format line)"
certified --shard 2/3 "$hard" "$unique" "$hard" "$hard" "$clash"
certified --minimal "$(satdoku generate --seed 1)" "$easy"
has err "2 proved, 0 rejected; 1 minimal"
satdoku certify "$no_boxes" 2>err | sed 's/ rules$//' >latin
accepted latin
has out "(no boxes) proved"

run 0 satdoku certify --output good "$hard" "$clash" "$ambiguous"
sed 's/$/\r/' good >crlf
accepted crlf

# It prints the value, in one spelling.
spelled_out=$(fold -w1 <<<"$hard" | sed 's/\./123456789/; t; s/.*/x&/' |
  while read -r cell; do tr -c "$cell\n" . <<<123456789; done | tr -d '\n')
run 0 satdoku-verify-formal <(sed "5s/.*/1 unique 03x3 $spelled_out $(awk 'NR == 5 { print $5 }' good)/" good)
has out "1 $hard (boxes 3x3) proved unique"

# rejected LINE CAUSE SED-SCRIPT [BUNDLE]
rejected() {
  sed -E "$3" "${4:-good}" >bad
  run 1 satdoku-verify-formal - <bad
  has err "satdoku: <stdin>:$1: rejected: $2"
}
second=$(grep -n '^2 none' good | cut -d: -f1) last=$(wc -l <good)
conflict=$((second - 1)) third=$((last - 1))

rejected 5 "the solution contradicts a given" '5s/ 5\.\./ 4../'
rejected 5 "the solution repeats a digit" '5s/ 5(.)(.)([1-9]{78})$/ 5\2\1\3/'
rejected 5 "the puzzle has a symbol" '5s/ 5\.\./ A../'
rejected 5 "a solution is missing" '5s/.$//'
rejected 5 "expected a box shape" '5s/3x3/8x8/'
rejected "$third" "the two solutions are the same" "${third}s/ ([1-9]+) [1-9]+$/ \1 \1/"
rejected "$third" "the proof ends without the empty clause" "${third}s/multiple(.*) [1-9]+$/unique\1/"
rejected "$conflict" "a hint that is neither" "${conflict}s/ 0 [0-9]+/ 0 1/"
rejected "$conflict" "the hints end without a conflict" "${conflict}s/ 0 .*/ 0 0/"
rejected "$conflict" "a hint that names no clause" "${conflict}s/ 0 / 0 999999 /"
rejected "$second" "a hint that names no clause, or a deleted" "${conflict}s/^[0-9]+ 0 ([0-9]+)/1 d \1 0\n&/"
rejected "$conflict" "a negative hint" "${conflict}s/ 0 / 0 -/"
rejected "$conflict" "expected a number" "${conflict}s/ 0 / 0 12345678901234567890 /"
rejected 6 "a lemma's number must be above" '6s/^[0-9]+/7/'
rejected "$second" "this line is no part of the claim" "${conflict}p"
has err "3 proved, 1 rejected"
rejected "$second" "an entry is missing" "${second}s/^2/3/"
rejected "$last" "an entry is missing" '$s/3/2/'
rejected "$last" "the certificates are cut short" '$d'
rejected $((last + 1)) "the text goes on after this end" '$p'

# A true proof does not carry over to a false claim: with one given less, there are other solutions.
run 1 satdoku-verify-formal <(sed '5s/ 5\.\./ .../' good)
lacks out "proved unique"
has err "2 proved, 1 rejected"

satdoku generate --seed 1 --box 2x2 | satdoku certify --minimal >minimal 2>err
rejected 5 "a clue lacks its other solution" '/^other/d' minimal
rejected 6 "the two solutions are the same" "6s/ .*/ $(awk 'NR == 5 { print $5 }' minimal)/" minimal

# What it does not cover is refused by name.
satdoku certify "$examples/killer.txt" >variant 2>err
rejected 5 "a variant" '' variant
satdoku certify --exact-count "$nearly_full" >counted 2>err
rejected 5 "a count" '' counted
satdoku certify --proof drup "$unique" >unhinted 2>err
rejected 4 "DRUP proofs" '' unhinted
rejected 5 "the run left this puzzle unknown" '5s/ .*/ error/'
run 2 satdoku-verify-formal folder
has err "is a folder"
run 2 satdoku-verify-formal $'no\033where'
has err 'no\x1bwhere does not exist'
run 2 satdoku-verify-formal
run 5 bash -c 'satdoku-verify-formal good >/dev/full'
