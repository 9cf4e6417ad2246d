# shellcheck shell=bash disable=SC2154
# The default command's peak memory on a short and a long stream, within 512 MB of address space.
file=$(puzzle_set easy 100000)

# stream_of LINES: a multiple of 100,000 easy puzzles.
stream_of() {
  local sent
  for ((sent = 0; sent < $1; sent += 100000)); do cat "$file"; done
}

for lines in 1000000 10000000; do
  answers=$(
    ulimit -v 524288
    stream_of $lines | command time -o "$scratch/peak" -f %M satdoku solve --threads 2 | wc -l
  )
  awk -v lines=$lines -v answers="$answers" \
    'END { printf "%d lines, 2 threads: %d answers, %.1f MB\n", lines, answers, $1 / 1024 }' "$scratch/peak"
done
