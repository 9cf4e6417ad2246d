# shellcheck shell=bash disable=SC2154
# Whole processes: start-up, and what reading and printing add to the search.
file=$(puzzle_set top1465 1)
rounds=$((60 * rounds)) versus "one puzzle, qqwing --solve" "wall_seconds satdoku <$file" \
  "wall_seconds qqwing --solve <$file"

file=$(puzzle_set 17-clue 1000000)
for ((round = 0; round < rounds; round++)); do
  satdoku solve --engine backtrack --threads 1 --stats "$file" 2>&1 >/dev/null |
    awk '$3 == "puzzles" { whole = $5 } $2 == "backtrack:" { print whole / $3 }'
done | median | xargs printf 'a million lines, whole run over search time: %.2f\n'
