# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

[[ -f $shared/variants/counts.tsv ]] || skip "no public counts"

# Each engine alone gets ISS's counts, and so do the puzzles as satdoku writes them. With digits
# from 0, ISS misses some fillings of a sandwich. Those two rows get the counts that it finds when
# the sandwich is stated as a pattern.
tail -n +2 "$shared/variants/counts.tsv" |
  sed -E '/^0-based Sandwich/{s/\t425$/\t545/; s/\t10$/\t20/}' | some counts >rows
cut -f2 rows >puzzles
mapfile -t counts < <(cut -f3 rows)
for engine in backtrack sat; do
  run 0 satdoku count --engine $engine --limit 10000 puzzles
  prints "${counts[@]}"
done
satdoku convert --format iss puzzles >written
run 0 satdoku count --engine backtrack --limit 10000 written
prints "${counts[@]}"
