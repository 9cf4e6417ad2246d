# shellcheck shell=bash source=tests/harness.sh
# check's share of right cells: giving up never raises it.
source "$(dirname "$0")/../harness.sh"

dots=${unique//[1-9]/}
blanks=${#dots}
two_of_three="66.66% of cells right: $((2 * blanks)) of $((3 * blanks)) blanks"

scores_two_of_three() {
  run 2 satdoku check "$@"
  has err "$two_of_three, with 1 unreadable or missing answer as wrong"
  equal "$(grep -c correct out) $(grep -c error out)" "2 1"
}
for excuse in "" null "I give up" "${solution:1}" 1234341221434321; do
  printf '%s\n' puzzle,answer "$unique,$solution" "$unique,$excuse" "$unique,$solution" >set.csv
  scores_two_of_three set.csv
  scores_two_of_three "$unique" "$unique" "$unique" --answers - <<<"[\"$solution\", \"$excuse\", \"$solution\"]"
done
has err "the answer has 16 cells, but its puzzle has 81"

record="{\"puzzle\":\"$unique\",\"answer\":\"$solution\"}"
printf '%s\n' "$record" "{\"puzzle\":\"$unique\"}" "$record" >set.jsonl
scores_two_of_three set.jsonl
scores_two_of_three set.jsonl --answer-column answer
has err "set.jsonl:2: error: this puzzle has no answer"

printf '%s\n' "$solution" "$solution" >two.txt
scores_two_of_three "$unique" "$unique" "$unique" --answers two.txt
has err "the answers end before this puzzle"

# With answers left over, nobody knows which belongs to which puzzle.
run 2 satdoku check "$unique" "$unique" --answers <(cat two.txt two.txt)
lacks err "% of cells"

# Nor if one is missing, and may have been on an empty line.
for answers in "$solution\n\n$solution" "\n$solution\n$solution" "solution\n\n$solution\n$solution"; do
  run 2 satdoku check "$unique" "$hard" "$unique" --answers <(printf '%b\n' "$answers")
  has err "if an empty line stands for a missing answer"
  lacks err "% of cells"
done

printf '%s\n' puzzle,answer "$unique,$solution" "${unique:1},$solution" "$ambiguous,$ambiguous" >set.csv
run 2 satdoku check set.csv
has err "100.00% of cells right: $blanks of $blanks blanks"
has err "leaves out 1 unreadable puzzle"
has err "leaves out 1 wrong or incomplete answer"

# A file of predictions after a data set is scored, and not the data set's own solutions.
printf '%s\n' puzzle,solution "$unique,$solution" "$unique,$solution" >set.csv
printf '%s\n' "$solution" "$unique" >predictions.txt
for puzzles in set.csv -; do
  run 1 satdoku check $puzzles predictions.txt <set.csv
  prints correct incomplete
  has err "50.00% of cells right"
done
run 2 satdoku check set.csv - <predictions.txt
has err "--answers FILE"
lacks err "% of cells"

# An answer that is itself a table of several grids is not judged by the one that happens to be right.
table="puzzle,solution,prediction\\n$unique,$solution,${solution//1/2}\\n"
run 2 satdoku check "$unique" --answers <(printf '{"solution": "%s"}\n' "$table")
lacks out correct
