# "Am I still right?"
# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# In $unique, r1c2 is blank. A 7 there repeats no digit, but the solution has a 2.
good=32${unique:2} bad=37${unique:2}
run 1 satdoku check "$unique" "$bad"
prints incomplete
has err "cannot be right: r1c2"
run 1 satdoku check "$unique" "$good"
has err "no mistake so far"
run 0 satdoku check "$unique" - <<<"$solution"

run 1 at_terminal "NO_COLOR=1 satdoku check $unique $bad"
has out "[3]<7> . "
has out "incomplete: cannot be right: r1c2 (marked)"
run 1 at_terminal "satdoku check $ambiguous $ambiguous"
has out "several solutions"

# A batch in which only some answers need their puzzle solved. Two data sets stay two data sets.
printf '%s\n' puzzle,solution "$unique,$solution" "$unique,$bad" "$ambiguous,$ambiguous" \
  "$hard,${hard:1}" "$unique,$solution" "$clash,$clash" "$hard,$hard" "$unique,33${good:2}" >set.csv
run 2 satdoku check --format jsonl set.csv
equal "$(sed 's/.*"mistakes"://; s/,"box".*/}/' out | tr -d '\n')" '[]}["r1c2"]}null}null}[]}null}[]}["r1c2"]}'
printf '%s\n' puzzle,solution "$unique,$solution" "$unique,$good" >half.csv
run 1 satdoku check half.csv half.csv
prints correct incomplete correct incomplete
blanks=${unique//[1-9]/}
has err "% of cells right: $((2 * ${#blanks} + 2)) of $((4 * ${#blanks})) blanks"

# Variants and large grids are solved one at a time.
for puzzle in "$examples/killer.txt" "$examples/16x16.txt"; do
  full=$(satdoku solve --format line "$puzzle")
  run 1 satdoku check --format jsonl "$puzzle" "${full:1:1}${full:1}"
  has out '"mistakes":["r1c1"]'
done

# Pencil marks that have lost the right digit are a mistake too. r1c2 is a 2.
with_marks() { fold -w 9 <<<"$unique" | sed "s/./& /g; 1s/\./$1/; s/\./123456789/g"; }
run 1 satdoku check --format jsonl --answers <(with_marks 1578) "$unique"
has out '"mistakes":["r1c2"]'
run 1 satdoku check --format jsonl --answers <(with_marks 1278) "$unique"
has out '"mistakes":[]'
