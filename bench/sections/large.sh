# shellcheck shell=bash disable=SC2154
# The general search on 25x25: on two threads, and against the program that KISSAT names. Kissat gets
# the formula that `encode` prints, or the tuned one, and is started again for a second solution.
# Slow: a round against Kissat takes seven minutes or more.
file=$(puzzle_set 25x25-minimal)
seconds_on() { wall_seconds satdoku solve --engine backtrack --threads "$@"; }

sed -n 12p "$file" >"$scratch/one"
versus "one 25x25: two threads, one" "seconds_on 2 $scratch/one" "seconds_on 1 $scratch/one"

if [[ -z ${KISSAT:-} ]]; then
  echo "the rest needs KISSAT=PATH"
  return
fi
versus "all 25x25: backtrack, Kissat" "engine_seconds backtrack $file" \
  "engine_seconds sat $file --sat-solver '$KISSAT -q' --encoding extended"
versus "the same, Kissat on the tuned formula" "engine_seconds backtrack $file" \
  "engine_seconds sat $file --sat-solver '$KISSAT -q'"
