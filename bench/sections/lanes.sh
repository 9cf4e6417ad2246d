# shellcheck shell=bash disable=SC2154
# The backtracker against the lane sketch that it grew out of, where that lies beside the checkout.
sketch=$root/../shared/sketches/lanes.c
if [[ ! -f $sketch ]] || ! grep -qw avx2 /proc/cpuinfo; then
  echo "needs AVX2 and ../shared/sketches/lanes.c"
  return
fi
gcc -O2 -mavx2 -mbmi -fno-strict-aliasing "$sketch" -o "$scratch/sketch"
sketch_seconds() { "$scratch/sketch" "$1" | awk '{ print $1 * $5 / 1e6 }'; }

for set in 17-clue:400000 top1465:60000 hardest:10000 multiple:200000; do
  file=$(puzzle_set "${set%:*}" "${set#*:}")
  versus "backtrack, the sketch: $set" "engine_seconds backtrack $file" "sketch_seconds $file"
done
