# shellcheck shell=bash disable=SC2154
# Python's solve_array on a million puzzles: its time beside the search's own, and its memory.
install_packages python3-numpy
compile "$root/build" satdoku_shared
cp -r "$root/python/satdoku" "$scratch"
cp -L "$root/build/libsatdoku.so" "$scratch/satdoku"
arrays() { PYTHONPATH=$scratch /usr/bin/python3 "$root/bench/arrays.py" "$@"; }

search_seconds() {
  satdoku solve --engine backtrack --threads 1 --stats "$1" 2>&1 >/dev/null |
    awk '$2 == "backtrack:" { print $3 }'
}

for set in 17-clue top1465 easy; do
  file=$(puzzle_set $set 1000000)
  for type in uint8 int64; do
    arrays save "$file" $type "$scratch/puzzles.npy"
    versus "$set: the search, solve_array of $type" "search_seconds $file" \
      "arrays seconds $scratch/puzzles.npy"
  done
done
arrays memory "$scratch/puzzles.npy"
