# shellcheck shell=bash source=tests/harness.sh
# Plain conversion: what a format holds reads back the same, and what it cannot hold is refused.
source "$(dirname "$0")/../harness.sh"

as_iss() { satdoku convert --format iss "$@"; }

satdoku generate --seed 1 --box 2x3 --count 2 >6x6.txt
for file in "$examples/classic.txt" "$examples/16x16.txt" 6x6.txt; do
  for format in auto grid line rows spaced csv jsonl input iss; do
    run 0 satdoku convert --format $format "$file"
    is_empty err
    equal "$(as_iss out)" "$(as_iss "$file")"
  done
done
run 0 satdoku convert --format line "$clash"
prints "${clash//0/.}"
run 0 satdoku convert --format html "$unique" "$examples/killer.txt"
equal "$(grep -c '^<svg' out)" 2

# holds FILE FORMATS OTHER_FORMATS WHAT
holds() {
  for format in $2; do
    run 0 satdoku convert --format "$format" "$1"
    equal "$(as_iss out)" "$(as_iss "$1")"
  done
  for format in $3; do
    run 2 satdoku convert --format "$format" "$1"
    prints error
    has err "cannot hold $4"
  done
}
holds "$examples/killer.txt" "auto iss csv jsonl input" "line rows spaced grid" "variant rules"
printf '12.......%s\n' "$(printf '123456789%.0s' {1..80})" >marks.txt
holds marks.txt "auto line csv jsonl input" "rows spaced grid" "pencil marks"
run 0 as_iss marks.txt
prints .Shape~9x9.~R1C1_1_2
run 0 satdoku convert --rules antiking "${empty/0/5}"
prints .Shape~9x9.AntiKing.~R1C1_5
run 0 satdoku convert 3x2:1zi
has out .NoBoxes.Jigsaw~112233
is_empty err
run 0 satdoku convert --format line 3x2:1zi
has err "read it back with --box 3x2"
run 0 satdoku convert --format line .Shape~16x16.~R1C1_10
has err "read it back with --symbols 123456789ABCDEFG"
equal "$(as_iss --symbols 123456789ABCDEFG out)" .Shape~16x16.~R1C1_10
satdoku generate --seed 1 --box 5x5 --keep 50 >25x25.txt
run 2 as_iss 25x25.txt
has err "up to 16x16"

run 0 satdoku convert --format line 3x2:{1,2,3,4,5,6}zi 3x2:a{1,2,3,4,5,6}zh
has err "12 puzzles that need --box or --symbols to be read back in all"

# --format input says when it cannot keep a puzzle's other fields.
echo "{\"set\": [{\"id\": 1, \"puzzle\": \"$unique\"}, {\"id\": 2, \"puzzle\": \"$hard\"}]}" >nested.json
run 0 satdoku convert --format input nested.json
prints "{\"id\": 1, \"puzzle\": \"$unique\"}" "{\"id\": 2, \"puzzle\": \"$hard\"}"
has err "whose other keys are left out"
run 0 satdoku convert --format input --rules diagonal "$examples/answers.csv"
has err "keeps no other columns"
run 0 satdoku convert --format input <<<"[\"$unique\", \"$hard\"]"
is_empty err

# An error keeps its place.
run 2 satdoku convert "$unique" "${unique:1}" "$hard"
prints "$unique" error "$hard"
run 2 satdoku convert --format jsonl "${unique:1}"
has out '"puzzle":null,"solution":null,"reason":"'

run 0 satdoku convert --blank 0 "$unique"
prints "${unique//./0}"
run 0 satdoku convert --blank _ --format spaced 1..4..1..1..4..1
prints "1 _ _ 4" "_ _ 1 _" "_ 1 _ _" "4 _ _ 1"
for blank in 5 '' .. ',' '"'; do
  run 2 satdoku convert --blank "$blank" "$unique"
  has err "--blank takes one ASCII character"
done
run 2 satdoku convert --blank A "$examples/16x16.txt"
has err "one of this puzzle's digits"
