# shellcheck shell=bash
# Whole processes: start-up, and memory on a long stream.
file=$(puzzle_set top1465 1)
two_hundred_times() { for _ in {1..200}; do "$@" <"$file"; done; }
versus "one puzzle 200 times, qqwing --solve" "wall_seconds two_hundred_times satdoku" \
  "wall_seconds two_hundred_times qqwing --solve"

file=$(puzzle_set 17-clue 5000000)
echo "peak memory, 5 million puzzles, 2 threads:" \
  "$(peak_megabytes satdoku solve --engine backtrack --threads 2 "$file")"
