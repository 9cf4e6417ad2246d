# shellcheck shell=bash source=tests/harness.sh
# The recipe of docs/bench.md for many machines.
source "$(dirname "$0")/../harness.sh"
export PARALLEL_HOME=$scratch

cp "$examples/minimal.txt" puzzles.txt
run_shards() {
  parallel --joblog jobs.log --halt soon,fail=1 \
    'satdoku solve --format jsonl --threads 1 --shard {}/4 puzzles.txt > part{}.jsonl' ::: 1 2 3 4
}
run 0 run_shards
sort -m -t: -k2,2n part?.jsonl | cmp - <(satdoku solve --format jsonl puzzles.txt)

sed -i '7s/.//' puzzles.txt
run 2 run_shards
equal "$(awk 'NR > 1 && $7 != 0 { print $1 }' jobs.log)" 3
