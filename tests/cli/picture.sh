# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# One page, whatever the threads, with a figure for each puzzle.
run 0 satdoku generate --count 600 --seed 1 --box 2x2 --threads 2 --format html
equal "$(grep -c '<svg ' out) $(grep -c DOCTYPE out) $(tail -1 out)" "1200 1 </html>"
# The solutions come after all puzzles, in the same order.
grep -o '<h[12]>[^<]*' out | cut -c 5- |
  cmp - <(seq -f 'Puzzle %g' 600 && echo Solutions && seq -f 'Puzzle %g' 600)

run 0 satdoku solve --format html "$unique"
givens=${unique//./}
equal "$(grep -c 'font-weight="bold"' out)" ${#givens}
equal "$(sed -n 's/.*>\(.\)<\/text>/\1/p' out | tr -d '\n')" "$solution"
has out "unique: the only solution"

row='[{},{},{},{}]'
cat >jigsaw.json <<END
{"size":4,"title":"<script>&","author":"<b>","ruleset":"Horses.\n<i>","antiknight":false,
 "circle":[{"cells":["R1C1"]}],
 "grid":[[{},{"region":1},{},{}],[{},{},{"region":0},{}],$row,$row],
 "killercage":[{"cells":["R4C1","R4C2"],"value":"3"}]}
END
run 0 satdoku solve --as-read --format html jigsaw.json
has out "<h2>&#60;script&#62;&#38;</h2>"
has out "stroke-dasharray"
has out "<b>cage</b>"
has out "<p>by &#60;b&#62;</p>"
has out '<p class="told">Horses.</p>'
has out '<p class="told">&#60;i&#62;</p>'
has out "was not read: the rules text; the drawings"

run 0 satdoku solve --as-read --format grid jigsaw.json
has out "rules: no boxes, jigsaw region (4), cage"
equal "$(sed -n '1p;3p;5p' out)" "┌───┬───────────┐
│   └───────┐   │
├───────┬───┴───┤"

# Custom lines stand under their own names, each in its own colour.
run 0 satdoku convert --format html \
  <<<'.Shape~4x4.Pair~hQI~_twins~R1C1~R3C3~~R1C2~R3C4~_%3Cb%3E~R2C1~R4C3'
equal "$(grep -o '<b>[^<]*' out | paste -sd' ')" '<b>twins <b>&#60;b&#62;'
equal "$(grep -o 'background:#[0-9a-f]*"' out | sort -u | wc -l)" 2

# Each example in the manual is a puzzle that can be solved, and its rule is explained.
# shellcheck disable=SC2016
sed -n 's/^|.*`\(\.[^`]*\)` |$/\1/p' "$root/docs/variants.md" | some examples >listed
while read -r example; do
  run 0 satdoku solve --any --engine backtrack --format html <<<"$example"
  has out "<li>"
done <listed
