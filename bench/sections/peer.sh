# shellcheck shell=bash disable=SC2154
# The backtracker against a native solver of your own: PEER=PATH:FUNCTION.
if [[ -z ${PEER:-} ]]; then
  echo "needs PEER=PATH:FUNCTION, as for satdoku bench --library"
  return
fi
for set in 17-clue top1465 hardest multiple; do
  satdoku bench --engines backtrack,peer --library "peer=$PEER" --repeat "$rounds" --output - \
    "$(puzzle_set $set)" | awk -F, -v set=$set '
      NR > 1 { alone[$8] += $12; batch[$8] += $13; count += 0.5e-6 }
      END { printf "%-10s peer %6.2f us; batch %6.2f us, %5.2fx as fast; alone %6.2f us, %5.2fx\n", set,
        alone["peer"] / count, batch["backtrack"] / count, batch["peer"] / batch["backtrack"],
        alone["backtrack"] / count, alone["peer"] / alone["backtrack"] }'
done
