# shellcheck shell=bash source=tests/harness.sh
# satdoku_run gives the records that the command line prints.
source "$(dirname "$0")/../harness.sh"
library() { "$build/tests/run_in_library" "$@"; }

# alike STATUS COMMAND FILE [OPTION VALUE]...: the status is the library's. A value that names a
# file gives the library that file's text.
alike() {
  local status=$1 command=$2 file=$3 flags=() options=()
  shift 3
  for ((; $#; )); do
    flags+=("--$1")
    [[ $2 == true ]] || flags+=("$2")
    if [[ -f $2 ]]; then options+=("$1" "$(<"$2")"); else options+=("$1" "$2"); fi
    shift 2
  done
  { satdoku "$command" --format jsonl "${flags[@]}" <"$file" 2>/dev/null || true; } |
    sed 's/"<stdin>"/"<text>"/' | some records >expected
  run "$status" library "$command" "$(<"$file")" "${options[@]}" threads 2
  diff expected out || fail "$command ${flags[*]}"
}

printf '%s\n' 1..4.4..2..3.3.. 12343412........ 11.............. "$solution" >good
printf '%s\n' 1..4.4..2..3.3.. "${hard:1}" "$solution" "${hard:2}" >bad
echo .Shape~4x4.Cage~3~R1C1~R1C2 >variant

for command in solve count explain hint rate grade trace; do
  alike 0 "$command" good
  alike 1 "$command" bad
  has err "line 2 of <text>: found 80 cells"
done
for command in solve count explain trace; do alike 0 "$command" variant; done
for command in hint rate grade; do
  alike 1 "$command" variant
  has err "are for classic puzzles"
done
alike 0 solve good all true limit 3
alike 0 solve good only unique,none shard 1/2 rules diagonal
alike 0 solve good engine sat sat-budget 0
alike 0 count good estimate true
alike 0 hint good all true
alike 0 rate good only easy

alike 0 check "$examples/answers.csv"
alike 0 check "$examples/answers.csv" only wrong answer-column solution
alike 0 check "$examples/classic.txt" answers "$examples/attempt.txt"
cat "$examples/classic.txt" good >longer
alike 1 check longer answers "$examples/attempt.txt"
has err "the answers end before this puzzle"

alike 0 generate /dev/null seed 1 count 2 symmetry true
alike 0 generate /dev/null seed 1 box 2x3 rules diagonal blank 0
alike 0 generate /dev/null seed 1 from good
run 1 library generate "" clues 3
run 1 library generate "$unique"
has err "generate takes no text"

{ satdoku convert --shuffle 2 "$unique" "$hard" && echo "$ambiguous"; } >twins
alike 0 convert good blank 0
alike 0 convert twins canonical true
alike 0 convert twins distinct true shard 1/2
alike 0 convert twins against "$examples/classic.txt" shard 2/2
alike 0 convert "$examples/answers.csv" shuffle 2 seed 3
has err "line 3 of <text>: the solution beside this puzzle does not solve it"
alike 1 convert good canonical true
alike 1 convert good distinct true
has err "line 1 of <text>: canonical forms are for classic 9x9"
run 0 library convert "$(<twins)" against "$unique"
equal "$(wc -l <out)" 3
run 1 library convert "$(<twins)" against "$(<bad)"
is_empty out
has err "of <against>"

# The two write the same folder, even around a bad puzzle.
run 2 satdoku certify --output-dir theirs bad
run 1 library certify "$(<bad)" output-dir ours threads 2
diff -r theirs ours
run 0 library certify "$(<good)" output-dir proofs
run 1 library certify "$(<good)" output-dir proofs
run 0 satdoku verify proofs --puzzles good
run 0 library verify proofs puzzles "$(<good)" shard 1/1
equal "$(grep -o '"verdict":"[a-z]*' out | cut -d '"' -f 4 | xargs)" "multiple multiple none unique"
run 4 library verify proofs puzzles "$unique"
has out '"verdict":"rejected"'
run 1 library verify nowhere
run 1 library verify proofs shard 1/2
run 1 library verify proofs rules diagonal
run 0 library certify "$(<good)" output-dir half shard 2/2
run 0 library verify half
has err "only shard 2/2"
run 4 library verify half puzzles "$(<good)"
run 0 library verify half puzzles "$(<good)" shard 2/2
run 0 satdoku certify --output-dir their-count --proof lrat --compact --exact-count variant
run 0 library certify "$(<variant)" output-dir count proof lrat compact true exact-count true
has out '"count":48,"complete":true'
diff -r their-count count
run 0 library verify count puzzles "$(<variant)"
has out '"verdict":"multiple","count":48'
run 1 library certify "" output-dir nothing
run 1 library verify nothing

# Text is never taken for a file's name.
run 1 library solve good
run 1 library solve "$unique" any true all true
has err "excludes"
