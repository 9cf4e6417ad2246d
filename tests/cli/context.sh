#!/usr/bin/env bash
# What the text around a puzzle says about it.
# shellcheck source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# finds PUZZLE...: the standard input holds just these, with "error" for one that is refused.
finds() {
  satdoku solve --engine backtrack --format csv >out 2>err || true
  equal "$(awk -F, 'NR > 1 { print $5 == "error" ? $5 : $4 }' out | paste -sd' ')" "$*"
}
dots=${empty//0/.}

printf '%s\n' Hard "$dots" 'My favourite' "$dots" Next "$unique" | finds "$dots" "$dots" "$unique"
printf '%s\n' "Loading $dots done" Next "$unique" | finds "$unique"

# givens FORMAT: each given's row, column and value, with commas between the givens.
givens() {
  fold -w1 <<<"$unique" |
    awk -v format="$1\n" '$1 != "." { printf format, (NR - 1) / 9, (NR - 1) % 9, $1 }' | paste -sd,
}
for list in "$(givens '[%d, %d, %d]')" "$(givens '{"row": %d, "col": %d, "value": %d}')"; do
  finds error <<<"{\"anti_knight\": true, \"givens\": [$list]}"
  finds error <<<"{\"givens\": [$list], \"cages\": [{\"sum\": 3}]}"
  has err '"cages"'
  finds "$unique" <<<"{\"size\": 9, \"givens\": [$list], \"cages\": [], \"rules\": {\"xv\": false}}"
done

for width in 81 9; do
  pair=$(fold -w$width <<<"$unique" && echo && fold -w$width <<<"$solution")
  printf '%s\n\nNumber of Givens: 25\n' "$pair" "$pair" | finds "$unique" "$unique"
  finds "$unique" "$solution" <<<"$pair"
done
printf '%s\n' "$hard" "$solution" 'Number of Givens: 81' | finds "$hard" "$solution"

for text in 'The value lies in [ (low' 'tokens = {"root": [("a", b),' 'f({"depth": g(x)})'; do
  printf '%s\n' "$text" '' "$(fold -w9 <<<"$unique")" | finds "$unique"
done
finds error <<<'grid = [[3, 0, 0, 0, 0, 0, 0, 0, 6],'
printf '%s\n' 3x3:easy "$unique" | finds "$unique"
finds "$unique" <<<"{\"size\": 9, \"clues\": {$(givens '"%d,%d": %d')}}"

fold -w9 <<<"$unique" | sed 's/.../&|/g; y/./ /' | awk '{ print NR "|" $0 }' | finds "$unique"
fold -w9 <<<"$unique" | sed 's/\./0 /g; s/[1-9]/& /g' | sed '1s/^....../&(/' | finds "$unique"
