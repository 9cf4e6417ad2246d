# shellcheck shell=bash disable=SC2154
# Proving whole sets with one thread: certify to a bundle, and the formal checker on that bundle.
# RELEASE is the path of release 0.2.0's satdoku, and CAKE_LPR that of cake_lpr.
"$root/scripts/formal" 2>"$scratch/formal.log" || die "$(cat "$scratch/formal.log")"
bundle=$scratch/bundle.txt

# seconds_each COUNT COMMAND...: the processor time of one that has to succeed, for each puzzle.
seconds_each() {
  local TIMEFORMAT='%3U %3S'
  { time "${@:2}" >/dev/null 2>&1; } 2>"$scratch/time" || die "failed: ${*:2}"
  awk -v count="$1" '{ print ($1 + $2) / count }' "$scratch/time"
}

certify_to_bundle() { satdoku certify --threads 1 --output "$bundle" "$1"; }

release_seconds() {
  rm -rf "$scratch/proofs"
  seconds_each "$(wc -l <"$1")" \
    "$RELEASE" certify --threads 1 --proof lrat --compact --output-dir "$scratch/proofs" "$1"
}

# It exits with 0 even if it rejects a proof.
cake_lpr_on_each() {
  local formula
  for formula in "$scratch"/sample/*.cnf; do
    [[ $(CML_HEAP_SIZE=256 CML_STACK_SIZE=128 "$CAKE_LPR" "$formula" "${formula%.cnf}.lrat") == \
      "s VERIFIED UNSAT" ]] || return 1
  done
}

# The others cost the same for each puzzle, however many there are, so a sample will do for them.
file=$(puzzle_set 17-clue)
count=$(wc -l <"$file")
if [[ -n ${RELEASE:-} ]]; then
  versus "17-clue, a puzzle: certify, the release" "seconds_each $count certify_to_bundle $file" \
    "release_seconds $(even_sample 17-clue 2500)"
fi
if [[ -n ${CAKE_LPR:-} ]]; then
  sample=$(even_sample 17-clue 50)
  satdoku certify --proof lrat --output-dir "$scratch/sample" "$sample" 2>/dev/null
  certify_to_bundle "$file" 2>/dev/null
  versus "17-clue, a puzzle: formal checker, cake_lpr" \
    "seconds_each $count satdoku-verify-formal $bundle" \
    "seconds_each $(wc -l <"$sample") cake_lpr_on_each"
fi

# through_pipe SET COUNT: time and memory at both ends, and the bytes that pass.
through_pipe() {
  local proved usage=(time -f '%U %S %M' -o)
  proved=$(command "${usage[@]}" "$scratch/certify" \
    satdoku certify --threads 1 "$(puzzle_set "$1" "$2")" 2>/dev/null |
    dd bs=64K 2>"$scratch/passed" |
    command "${usage[@]}" "$scratch/checker" satdoku-verify-formal - 2>/dev/null |
    grep -c 'proved unique')
  awk -v set="$1" -v proved="$proved" -v count="$2" '/bytes/ {
    printf "%s: %d of %d proved unique, %.1f KB a puzzle\n", set, proved, count, $1 / count / 1000
  }' "$scratch/passed"
  (cd "$scratch" &&
    awk '{ printf "  %-8s %8.1f s %8.1f MB\n", FILENAME, $1 + $2, $3 / 1024 }' certify checker)
}

through_pipe 17-clue "$count"
through_pipe 17-clue $((10 * count))
through_pipe hardest "$(wc -l <"$(puzzle_set hardest)")"
