# shellcheck shell=bash source=tests/harness.sh
# Other people's files, where they lie beside the checkout.
source "$(dirname "$0")/../harness.sh"
[[ -d $shared/inputs ]] || skip "no ../shared folder"

for problem in 2580 2239; do
  satdoku <"$shared/inputs/public/baekjoon-$problem.in" |
    cmp - "$shared/inputs/public/baekjoon-$problem.out"
done

tail -n +2 "$shared/inputs/expected.tsv" >expected
for file in $(cut -f1 expected | uniq | some files); do
  engine=both
  [[ $file != */16x16-numbers.txt ]] || engine=backtrack # SAT takes seconds on these
  { satdoku solve --engine $engine --format csv "$shared/inputs/$file" || true; } |
    awk -F, -v OFS='\t' -v file="$file" 'NR > 1 { print file, $4, $5, $6 == "" ? "-" : $6 }'
done | diff expected -

# Each row lists a file's puzzles, with "error" for one that must be refused. A formula may give
# either its puzzle or an error, and gives the error. Digits from 0 are listed as digits from 1.
awk -F'\t' -v OFS='\t' 'NR > 1 { print $1, $1 == "dimacs.cnf" ? "error" : $2 }' \
  "$shared/inputs/reported/expected.tsv" >expected
cut -f1 expected | while read -r file; do
  { satdoku solve --format csv "$shared/inputs/reported/$file" 2>err || true; } |
    awk -F, -v file="$file" '
      file == "zero-based.json" { for (digit = 8; digit >= 0; digit--) gsub(digit, digit + 1, $4) }
      NR > 1 { found = found (NR > 2 ? " " : "") ($5 == "error" ? "error" : $4) }
      END { print file "\t" found }'
done >found
diff expected found

for file in "$shared"/inputs/refused/*; do
  run 2 satdoku "$file"
  grep -q "^$file:[0-9].*error: " err
done

# A file gives its records, or where that is allowed one error.
tail -n +2 "$shared/inputs/misread/expected.tsv" | some "misread files" |
  while IFS=$'\t' read -r file records may_be_refused _; do
    { satdoku solve --format csv "$shared/inputs/misread/$file" 2>err || true; } |
      awk -F, 'NR > 1 { print $5 == "unique" ? $6 : $5 }' | paste -sd' ' >out
    pattern=$(sed -E 's/[^ ]+/(&)/g' <<<"$records")
    [[ $may_be_refused == no || $(grep -c 'error: ' err) != 1 ]] || pattern+='|error|'
    grep -qxE "$pattern" out || fail "$file"
  done
