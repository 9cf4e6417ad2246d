# shellcheck shell=bash disable=SC2154
# The backtracker against Interactive Sudoku Solver, of which ISS is a checkout. It takes the files
# of VARIANTS that have a known verdict, and for which ISS needs from 10 ms to a minute.
# Slow: about three minutes to choose them, and two for each round.
variants=${VARIANTS:-$root/../shared/variants}
if [[ -z ${ISS:-} || ! -f $variants/expected.tsv ]]; then
  echo "needs ISS=FOLDER, and a folder of variants with expected.tsv"
  return
fi
install_packages nodejs

iss_seconds() { timeout 60 node "$root/bench/iss.mjs" "$ISS" "$scratch/puzzle.iss"; }

awk -F'\t' 'NR > 1 && $3 != "unknown" { print $1 }' "$variants/expected.tsv" | while read -r file; do
  satdoku convert --as-read --format iss "$variants/$file" >"$scratch/puzzle.iss" 2>/dev/null
  if ! seconds=$(iss_seconds); then
    echo "ISS does not finish $file" >&2
  elif awk -v seconds="$seconds" 'BEGIN { exit seconds <= 0.01 }'; then
    versus "$file" "engine_seconds backtrack $scratch/puzzle.iss" iss_seconds
  fi
done | awk '{ print; ratio = $(NF - 2) + 0; logs += log(ratio); slower += ratio < 1 }
  NR == 1 || ratio < worst { worst = ratio }
  END { printf "%d files: %.2fx as fast by geometric mean, slower on %d, and %.2fx at worst\n",
    NR, exp(logs / NR), slower, worst }'
