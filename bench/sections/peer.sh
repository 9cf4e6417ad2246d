# shellcheck shell=bash disable=SC2154
# The backtracker against a native solver of your own: PEER=PATH:FUNCTION. Each kernel that this
# processor runs has a turn. PEER_avx2 or PEER_sse2 may name a build of the peer for the processors
# on which that kernel is chosen.
if [[ -z ${PEER:-} ]]; then
  echo "needs PEER=PATH:FUNCTION, as for satdoku bench --library"
  return
fi

# beside_peer LABEL FILE PATH:FUNCTION
beside_peer() {
  satdoku bench --engines backtrack,peer --library "peer=$3" --repeat "$rounds" --output - "$2" |
    awk -F, -v label="$1" '
      NR > 1 { alone[$8] += $12; batch[$8] += $13; count += 0.5e-6 }
      END { printf "%-18s peer %6.2f us; batch %6.2f us, %5.2fx as fast; alone %6.2f us, %5.2fx\n", label,
        alone["peer"] / count, batch["backtrack"] / count, batch["peer"] / batch["backtrack"],
        alone["backtrack"] / count, alone["peer"] / alone["backtrack"] }'
}

for kernel in avx512 avx2 sse2 neon; do
  SATDOKU_KERNEL=$kernel satdoku count "$(puzzle_set 17-clue 1)" >/dev/null 2>&1 || continue
  own_peer=PEER_$kernel
  for set in 17-clue:5000 top1465:1465 hardest:1000 multiple:5000; do
    SATDOKU_KERNEL=$kernel beside_peer "$kernel ${set%:*}" "$(even_sample "${set%:*}" "${set#*:}")" \
      "${!own_peer:-$PEER}"
  done
done
if [[ -f $puzzles/pencilmarks.txt ]]; then # nothing can stand in for it
  beside_peer pencilmarks "$(puzzle_set pencilmarks)" "$PEER"
fi

# bench has no task of counting, so the peer is called from Python.
install_packages python3
file=$scratch/16-clue.txt
awk 'NR % 2500 == 0 { sub(/[1-9]/, "."); print }' "$(puzzle_set 17-clue)" >"$file"
peer_counting_seconds() {
  python3 -c '
import ctypes as c, sys, time
path, name = sys.argv[1].rsplit(":", 1)
solve, started = c.CDLL(path)[name], time.perf_counter()
for line in sys.stdin.buffer:
    solve(line, c.c_size_t(10**12), 0, c.create_string_buffer(99), c.byref(c.c_size_t()))
print(time.perf_counter() - started)' "$PEER" <"$file"
}
versus "counting 16-clue puzzles, the peer" "engine_seconds backtrack $file --limit 0" peer_counting_seconds
