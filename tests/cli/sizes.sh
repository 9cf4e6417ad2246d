# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# grid HEIGHT WIDTH [ALPHABET]: a pattern, with the diagonal left blank unless FULL is set.
grid() {
  awk -v h="$1" -v w="$2" -v alphabet="${3:-}" -v full="${FULL:-}" 'BEGIN {
    for (r = 0; r < h * w; r++) for (c = 0; c < h * w; c++) {
      d = (r % h * w + int(r / h) + c) % (h * w) + 1
      cell = r == c && !full ? "." : alphabet ? substr(alphabet, d, 1) : d
      printf "%s%s", cell, c == h * w - 1 ? "\n" : alphabet ? "" : " "
    } }'
}

for shape in "2 2" "2 3" "2 5" "3 4" "3 9" "6 6" "7 7" "4 4 123456789ABCDEFG" "4 4 0123456789ABCDEF" \
  "4 4 ABCDEFGHIJKLMNOP" "5 5 abcdefghijklmnopqrstuvwxy"; do
  read -ra words <<<"$shape"
  grid "${words[@]}" >puzzle.txt
  for engine in both naive; do
    run 0 satdoku solve --require-unique --engine $engine puzzle.txt
    prints "$(FULL=1 grid "${words[@]}")"
  done
done

grid 3 2 >tall.txt
run 1 satdoku solve tall.txt
run 0 satdoku solve --box 3x2 tall.txt
prints "$(FULL=1 grid 3 2)"
run 2 satdoku solve --box 3x3 tall.txt
run 0 satdoku solve --symbols WORDKUZLE <<<"$(grid 3 3 WORDKUZLE)"
prints "$(FULL=1 grid 3 3 WORDKUZLE)"
run 2 satdoku solve <<<"$(grid 1 7)"
has err "no box shape"
run 2 satdoku solve <<<"$(grid 8 8)"
has err 49

run 0 satdoku count ................ 123456..............................
prints 288 39168
run 0 satdoku solve --smallest --format rows <<<"$(printf '%0144d' 0)"
equal "$(head -n 2 out | paste -sd ' ')" "123456789ABC 56789ABC1234"

# Pencil marks: one missing candidate is a constraint, and the record keeps it.
marks=.23456789$(printf '123456789%.0s' {1..80})
run 0 satdoku solve --format jsonl "$marks"
has out "\"puzzle\":\"$marks\",\"verdict\":\"multiple\",\"solution\":\"213456789"
