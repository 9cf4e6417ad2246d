# shellcheck shell=bash disable=SC2154
# The default command, from start to exit on one thread. RELEASE is the path of an older release's
# satdoku, to compare with.
solving_seconds() { cpu_seconds "$1" solve --threads 1 "$2"; }

# measure_default NAME FILE
measure_default() {
  satdoku solve --threads 1 --stats "$2" 2>&1 >/dev/null | awk -v set="$1" '
    $4 == "in" { puzzles = $2; seconds = $5 }
    match($0, /decide on [0-9]+/) { settled = substr($0, RSTART + 10, RLENGTH - 10) }
    END { printf "%s: %d puzzles, %.2f us each, %.1f%% settled by simplifying\n", set, puzzles,
      1e6 * seconds / puzzles, 100 * settled / puzzles }'
  [[ -z ${RELEASE:-} ]] ||
    versus "  solve, the release" "solving_seconds satdoku $2" "solving_seconds \"\$RELEASE\" $2"
}

measure_default easy "$(puzzle_set easy 100000)"
measure_default 17-clue "$(puzzle_set 17-clue)"
measure_default top1465 "$(puzzle_set top1465)"
# A few percent only show in many short turns.
rounds=$((4 * rounds)) measure_default hardest "$(even_sample hardest 400)"
