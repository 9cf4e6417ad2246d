# shellcheck shell=bash disable=SC2154
# Two threads on twice the work, against two processes.
in_two_processes() {
  "$@" &
  "$@"
  wait
}
file=$(puzzle_set 17-clue 1000000)
versus "two threads, two processes: a batch" \
  "wall_seconds satdoku solve --engine backtrack --threads 2 $file $file" \
  "wall_seconds in_two_processes satdoku solve --engine backtrack --threads 1 $file"

# One puzzle with millions of solutions; the processes each count all of it.
sparse=$(satdoku generate --seed 2 --keep 22)
twice() { "$@" && "$@"; }
versus "two threads, two processes: one count" \
  "wall_seconds twice satdoku count --limit 0 --threads 2 $sparse" \
  "wall_seconds in_two_processes satdoku count --limit 0 --threads 1 $sparse"
