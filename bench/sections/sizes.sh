# shellcheck shell=bash disable=SC2154
# Other sizes and pencil marks.
verdicts() { satdoku solve --format csv "$@" | cut -d, -f5,8 | tail -n +2 | sort | uniq -c | xargs; }

file=$(puzzle_set 16x16-tough)
echo "16x16, verdict and cross-check: $(verdicts "$file")"
satdoku encode --output-dir "$scratch/16" "$file"
picosat_on_all() { for formula in "$scratch"/16/*.cnf; do picosat -n "$formula" || true; done; }
for engine in sat backtrack; do
  versus "16x16 $engine, the picosat program" \
    "wall_seconds satdoku solve --threads 1 --engine $engine $file" "wall_seconds picosat_on_all"
done

if [[ -f $puzzles/pencilmarks.txt ]]; then
  echo "pencil marks, verdict and cross-check: $(verdicts "$puzzles/pencilmarks.txt")"
fi
satdoku generate --box 7x7 --keep 75 --seed 1 >"$scratch/49.txt"
echo "49x49, 75% given: $(verdicts "$scratch/49.txt"), $(peak_megabytes satdoku "$scratch/49.txt")"
echo "empty 4x4, and 6x6 with its first row:" \
  "$(satdoku count ................ 123456.............................. 2>/dev/null | xargs)"
