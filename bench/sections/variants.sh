# shellcheck shell=bash disable=SC2154
# Variant puzzles with known verdicts: VARIANTS is a folder with expected.tsv (../shared/variants).
# Its folder "more" has another, for ISS's whole language and for the other formats.
# Slow: the hardest take the default most of a minute each.
variants=${VARIANTS:-$root/../shared/variants}
if [[ ! -f $variants/expected.tsv ]]; then
  echo "needs a folder of variants, with expected.tsv"
  return
fi

# results OPTION...: for each puzzle, "expected verdict confirmed sat-seconds backtrack-seconds".
results() {
  local file verdict
  known_variants "$folder" | while read -r file verdict; do
    { satdoku solve --as-read --threads 1 --stats --format jsonl "$@" "$folder/$file" 2>/dev/null || true; } |
      sed -nE "s/.*\"verdict\":\"([a-z]*)\".*\"cross_checked\":([a-z]*).*\"sat_seconds\":([0-9.]*).*\"backtrack_seconds\":([0-9.]*).*/$verdict \1 \2 \3 \4/p"
  done
}

for folder in "$variants" "$variants/more"; do
  echo "${folder##*/}"
  echo "sat, median: $(results --engine sat --timeout 0.2 | awk '{ print 1000 * $4 }' | median) ms"
  echo "backtrack, median: $(results --engine backtrack --timeout 0.2 | awk '{ print 1000 * $5 }' | median) ms"
  results --timeout 50 | awk -v files="$(known_variants "$folder" | wc -l)" '
    { right += $1 == $2; confirmed += $3 == "true"; if ($4 + $5 > most) most = $4 + $5 }
    END { printf "the default: %d of %d right, %d confirmed, in at most %.1f s\n", right, files, confirmed, most }'
done
