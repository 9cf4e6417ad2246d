# shellcheck shell=bash source=tests/harness.sh
# Commands honour a puzzle's rules, or refuse it.
source "$(dirname "$0")/../harness.sh"

killer=$examples/killer.txt

# Refusals leave the classic puzzles around them alone.
for command in grade "solve --engine naive"; do
  # shellcheck disable=SC2086
  run 2 satdoku $command "$unique" "$killer" "$hard"
  has err "killer.txt:1: error:"
  has err "variant rules"
done
run 2 satdoku generate --rules diagonal --grade probing

# check
satdoku solve --format line "$killer" >answer
run 0 satdoku check "$killer" --answers answer
sed 's/Cage~5~/Cage~6~/' "$killer" >mistyped
run 1 satdoku check mistyped --answers answer
has err "wrong: r5c3 r6c3; breaks the cage 6 at r5c3 (r5c3 r6c3)"
echo "${empty::26}6${empty::9}" >unfinished
run 1 satdoku check "$killer" --answers unfinished
has err "breaks the cage 5 at r5c3"
echo "${empty::26}1${empty::9}" >unfinished
run 1 satdoku check "$killer" --answers unfinished
prints incomplete

echo ".Shape~5x5.NoBoxes.Jigsaw~0000011111222223333344444" >prime
for format in line rows spaced csv jsonl; do
  satdoku solve --format $format prime >answer
  run 0 satdoku check prime --answers answer
done
echo 1234523451345124512351234 >answer
run 2 satdoku check "$unique" --answers answer
prints error

# explain
run 0 satdoku explain --format jsonl mistyped
has out '"rule_fixes":"cage 6 at r5c3 to 5'
run 0 satdoku explain ".Thermo~R1C1~R1C2.Thermo~R1C2~R1C1.Cage~9~R5C5~R5C6"
has out "2 rules cannot stand together: thermometer at r1c1, thermometer at r1c2."
run 1 satdoku solve ".Cage~18~R1C1~R1C2"
has err "the cage 18 at r1c1 is impossible with 2 cells"

run 0 satdoku explain --format jsonl ".Shape~4x4.~R1C1_1~R2C3_1.Cage~3~R1C1~R1C2.Thermo~R1C1~R1C2~R1C3~R1C4.Thermo~R2C3~R2C4~R2C1~R2C2.Thermo~R3C2~R3C1~R3C4~R3C3"
has out '"redundant_rules":"cage 3 at r1c1'
run 0 satdoku explain "$examples/killer.txt"
has out "not minimal, although no given can go"
has out "Any one of these rules is redundant: cage"

# generate, and what explain makes of its puzzles
for rule in diagonal antiknight nonconsecutive; do
  satdoku generate --box 2x3 --rules $rule --seed 1 --count 3 --format line >made
  run 0 satdoku explain --rules $rule made
  equal "$(grep -c "unique, and minimal" out)" 3
  run 0 satdoku explain --format jsonl made
  equal "$(grep -c "\"unique_under\":.*\"$rule\"" out)" 3
done
run 0 satdoku generate --box 2x3 --rules diagonal --seed 1 --format line
prints .................1...5.....346......
run 2 satdoku generate --box 2x2 --rules antiking
has err "no 4x4 grid"

run 0 satdoku generate --seed 1 --from "$examples/thermo.txt"
mv out made
equal "$(grep -o Thermo made | wc -l)" 8
run 0 satdoku explain made
has out "no given can go"
has out "redundant: thermometer at r7c7."
run 0 satdoku generate --seed 1 --from "$solution"
run 0 satdoku solve --require-unique "$(<out)"
prints "$solution"
run 1 satdoku generate --from mistyped
has err "no solution"

# bench
run 0 satdoku bench --repeat 1 --symmetries --engines naive,backtrack --output run.csv \
  "$killer" mistyped "$unique"
has out "naive is left out: it takes only classic puzzles"
has run.csv "Cage~5~R5C3"
has run.csv "Cage~6~R5C3"
equal "$(grep -c ',backtrack,backtracking,unique,' run.csv)" 2
run 0 satdoku report run.csv
has out "rules: variant"

# A generated variant's record holds the text that the line format prints.
run 0 satdoku generate --from "$examples/thermo.txt" --seed 1 --format jsonl
has out "\"iss\":\"$(satdoku generate --from "$examples/thermo.txt" --seed 1)\","

# The records read back as the puzzles that were made.
for start in "$(cat "$examples/thermo.txt")" .Shape~6x6.AntiKing .Shape~5x5.Diagonal~1; do
  made=$(satdoku generate --from - --seed 1 <<<"$start")
  for format in jsonl csv; do
    satdoku generate --from - --seed 1 --format $format <<<"$start" >record
    equal "$(satdoku convert --format iss record)" "$made"
    equal "$(sed s/rules/reason/ record | satdoku convert --format iss)" "$made"
  done
done
awk -F , -v OFS=, '{ print $6, $4, $2 }' record >reordered
equal "$(satdoku convert --format iss reordered)" "$made"

# Low diagonals that are only too low together. Sum by sum, it takes millions of guesses to see.
rising=.LittleKiller~41~R1C9.LittleKiller~31~R1C8.LittleKiller~31~R9C2.LittleKiller~21~R9C3
falling=.LittleKiller~41~R1C1.LittleKiller~31~R2C1.LittleKiller~21~R3C1.LittleKiller~21~R7C9
echo "$rising" >some
echo "$rising$falling" >all
run 1 satdoku solve --engine backtrack --backtrack-budget 20000 --format csv some all
has out ",multiple,"
has out ",none,"
