# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

satdoku encode --encoding triad --amo sequential "$unique" >puzzle.cnf
picosat puzzle.cnf >picosat.txt || true
minisat puzzle.cnf minisat.txt >chatter.txt || true
cadical puzzle.cnf | sed 's/$/\r/' >cadical.txt || true
sed 's/ 0$//' picosat.txt | grep -vx v >z3.txt
tail -n +2 minisat.txt >glucose.txt
tr ' ' '\n' <glucose.txt | grep '^[1-9]' >positives.txt
{ echo 42 && echo c UNKNOWN && cat picosat.txt; } >noisy.txt
for answer in picosat minisat cadical z3 glucose positives noisy; do
  run 0 satdoku decode $answer.txt
  prints "$solution"
done
run 0 satdoku decode --format jsonl <picosat.txt
has out "\"verdict\":\"solved\",\"solution\":\"$solution\""
run 0 satdoku decode --box 2x2 --format spaced < <(satdoku encode 1234341221434... | picosat)
prints "1 2 3 4" "3 4 1 2" "2 1 4 3" "4 3 2 1"

run 1 satdoku decode <<<"s UNSATISFIABLE"
prints none
run 1 satdoku decode <<<UNSAT
run 3 satdoku decode <<<"s UNKNOWN"
prints unknown
run 3 satdoku decode <<<$'c limit reached\nc UNKNOWN'
prints unknown

# rejects MESSAGE: for the model on standard input.
rejects() {
  run 2 satdoku decode
  has err "$1"
  is_empty out
}
model_of() { fold -w 1 <<<"$1" | awk 'BEGIN { print "s SATISFIABLE" } { print "v", 9 * NR - 9 + $1 } END { print "v 0" }'; }
head -n 5 picosat.txt | rejects "cut short"
rejects "the model is missing" <chatter.txt
rejects "no answer" </dev/null
rejects "no answer" <puzzle.cnf
cut -d " " -f 1-700 glucose.txt | rejects "cut short"
model_of "${solution:0:80}" | rejects "r9c9 holds no digit"
model_of "${solution:1:1}${solution:1}" | rejects ":3:3: error: r1c1 and r1c2 are the same digit"
model_of "$solution" | sed '2s/.*/v 1 2/' | rejects "r1c1 holds several digits"
model_of "$solution" | sed '2s/.*/v 1 -1/' | rejects ":2:5: error: this variable is both"
model_of "$solution" | sed '4s/$/x/' | rejects ":4:3: error: expected a literal"

# Numbered 111 to 999, where a solver gives the unused variables any value.
decimal_model_of() {
  awk -v grid="$1" -v unused="$2" 'BEGIN {
    side = sqrt(length(grid))
    print "s SATISFIABLE"
    for (v = 1; v <= 111 * side; v++) {
      r = int(v / 100); c = int(v / 10) % 10; d = v % 10
      if (r && c && d && c <= side && d <= side) print "v", substr(grid, side * (r - 1) + c, 1) == d ? v : -v
      else if (unused) print "v", unused * v
    }
    print "v 0" }'
}
for unused in -1 0 1; do
  decimal_model_of "$solution" $unused | run 0 satdoku decode --puzzle "$unique"
  prints "$solution"
  decimal_model_of 1234341221434321 $unused | run 0 satdoku decode --box 2x2
  prints 1234341221434321
  decimal_model_of "${solution::80}0" $unused | rejects "r9c9 holds no digit (variables 991 to 999)"
done
decimal_model_of "${solution:1:1}${solution:1}" -1 | rejects "r1c1 and r1c2 are the same digit"

run 2 satdoku decode --rules diagonal picosat.txt
has err "the grid breaks the rising diagonal"
satdoku encode --rules diagonal 1234............ >diagonal.cnf
run 0 satdoku decode --box 2x2 --rules diagonal < <(picosat diagonal.cnf)

# Given the puzzle, it holds the model to the givens, and takes the size and the rules from there.
run 0 satdoku decode --puzzle "$unique" --format jsonl picosat.txt
has out "\"puzzle\":\"$unique\",\"verdict\":\"solved\",\"solution\":\"$solution\""
model_of "$(tr 13 31 <<<"$solution")" >lost.txt
run 0 satdoku decode lost.txt
run 2 satdoku decode --puzzle "$unique" lost.txt
has err "lost.txt:2:3: error: r1c1 holds 1, but is given as 3"
is_empty out

echo ".Shape~5x5.NoBoxes.Jigsaw~0000011111222223333344444" >jigsaw.txt
run 0 satdoku decode --puzzle jigsaw.txt < <(satdoku encode jigsaw.txt | picosat)
sed 's/Cage~5~/Cage~6~/' "$examples/killer.txt" >mistyped.txt
run 2 satdoku decode --puzzle mistyped.txt < <(satdoku encode "$examples/killer.txt" | picosat)
has err "the grid breaks the cage 6"

run 2 satdoku decode --puzzle "$examples/minimal.txt" picosat.txt
has err "several puzzles"
run 2 satdoku decode --puzzle missing.txt picosat.txt
has err missing.txt
run 2 satdoku decode --puzzle - <picosat.txt
has err "cannot both"
echo "$unique" >puzzle.txt
run 2 satdoku decode --puzzle puzzle.txt --output puzzle.txt picosat.txt
equal "$(<puzzle.txt)" "$unique"
