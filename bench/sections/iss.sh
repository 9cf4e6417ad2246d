# shellcheck shell=bash disable=SC2154
# The backtracker against Interactive Sudoku Solver, of which ISS is a checkout. It takes the files
# of VARIANTS and VARIANTS/more that have a known verdict, and for which ISS needs from 10 ms to a
# minute. Slow: about six minutes to choose them, and three for each round.
variants=${VARIANTS:-$root/../shared/variants}
if [[ -z ${ISS:-} || ! -f $variants/expected.tsv ]]; then
  echo "needs ISS=FOLDER, and a folder of variants with expected.tsv"
  return
fi
install_packages nodejs

iss_seconds() { timeout 60 node "$root/bench/iss.mjs" "$ISS" "$scratch/puzzle.iss"; }

# compare_on FILE: ISS gets its own files as they are, and the others as satdoku writes them.
compare_on() {
  local seconds
  if [[ $1 == *.iss ]]; then
    cp "$1" "$scratch/puzzle.iss"
  elif ! satdoku convert --as-read --format iss "$1" >"$scratch/puzzle.iss" 2>/dev/null; then
    echo "ISS's text cannot state $1" >&2
    return
  fi
  if ! seconds=$(iss_seconds); then
    echo "ISS does not finish $1" >&2
  elif awk -v seconds="$seconds" 'BEGIN { exit seconds <= 0.01 }'; then
    versus "${1#"$variants"/}" "engine_seconds backtrack $scratch/puzzle.iss" iss_seconds
  fi
}

for folder in "$variants" "$variants/more"; do
  known_variants "$folder" | while read -r file _; do compare_on "$folder/$file"; done |
    awk '{ print; ratio = $(NF - 2) + 0; logs += log(ratio); slower += ratio < 1 }
      NR == 1 || ratio < worst { worst = ratio }
      END { printf "%d files: %.2fx as fast by geometric mean, slower on %d, and %.2fx at worst\n",
        NR, exp(logs / NR), slower, worst }'
done
