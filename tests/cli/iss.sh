# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# Records read back with their rules, also where the side is prime.
printf '%s\n' '.Shape~5x5.Cage~3~R1C1~R1C2.~R1C1_1' '.Shape~4x4 # small' '.Thermo~R1C1~R1C2' >two
satdoku solve --format input two >first || true
equal "$(grep -c Shape first)" 2
for format in csv jsonl; do
  satdoku solve --format $format two >records || true
  satdoku solve --format input records >again || true
  has again .Cage~3~R1C1~R1C2
  satdoku solve --format jsonl records >again || true
  has again '"rules":".Shape~5x5.Cage~3~R1C1~R1C2.NoBoxes","givens":1,'
done

# A grid belongs to the rules after it, and --rules adds only what is missing.
printf '%s\n' "$unique" '' .AntiKing >sections
satdoku solve --rules antiking,antiknight --format jsonl sections >out || true
equal "$(wc -l <out)" 1
has out '"rules":".AntiKing.AntiKnight"'
printf '%s\n' "$unique" '% a note' .AntiKing >sections
satdoku solve --format jsonl sections >out || true
equal "$(wc -l <out)" 1
has out '"rules":".AntiKing"'

refuses() {
  printf '%s\n' "$1" >bad
  satdoku solve bad >out 2>err && fail "took: $1"
  has err "$2"
}
refuses $'.Shape~4x4\n.Cage~3 ~R1C1 ~R5C1' 'bad:2:16: error: R5C1 is off the 4x4 grid'
refuses '.Cage~R1C1~R1C2' 'expected a number here, as in .Cage~12~R1C1~R1C2'
refuses '.Nabner~4~R1C1~R1C2' 'the item ".Nabner"'
refuses '.Shape~4x4.Jigsaw~AAABAABBCCDDCCDD' 'this region has 5 cells'
refuses '.GreaterThan~R1C1~R1C2~R1C1' 'listed twice'

# A slip must not turn a rule into a title.
refuses $'Cage~3~R1C1~R1C2\n.Cage~7~R1C3~R1C4' 'bad:1:1: error: an item begins with a dot'
refuses $'- .Cage~3~R1C1~R1C2\n.Cage~7~R1C3~R1C4' 'bad:1:4: error: not applied: ISS text amid other text'
refuses "$unique .AntiKnight" 'bad:1:84: error: not applied: ISS text amid other text'
refuses "$unique"$'\n.Nonconsecutive' 'the item ".Nonconsecutive"'
refuses $'.AntiKing\n\n.Unheard' 'the item ".Unheard"'
refuses "{\"puzzle\": \"$unique\", \"extra\": \".Zipper~R1C1~R1C2\"}" 'ISS text under the key "extra"'
refuses "$(printf '%s\n' "$unique"{,,,,} .AntiKing)" 'stand with several grids'

rest=$(printf '^%.0s' {1..72})
refuses "><<<<<<<<$rest" 'part of a cycle'
refuses "j<<<<<<<>$rest" 'bad:1:9: error: this pointer leaves the grid'

# A row keeps its own text. Under --rules that lacks a rule, so all are ISS text, with no header.
rows=('id,puzzle,iss' '7,1...............,.Diagonal~1.Diagonal~-1' '8,1...............,')
printf '%s\n' "${rows[@]}" >rows.csv
run 0 satdoku solve --format input rows.csv
prints "${rows[@]}"
run 0 satdoku solve --format input --rules diagonal rows.csv
prints .Shape~4x4.Diagonal~1.Diagonal~-1.~R1C1_1{,}
run 0 satdoku count < <(printf '%s\n' rules,puzzle .AntiKnight,1............... ,1...............)
prints 6 72

run 1 satdoku solve < <(sed 's/R6C1~R6C2/R6C1~R5C2/' "$examples/killer.txt")
has err "warning: r5c2 is listed twice among the cages, and r6c2 is in none"
run 0 satdoku count '.Shape~4x4.Cage~3~R1C1~R1C2.Cage~5~R1C2~R1C3'
is_empty err
