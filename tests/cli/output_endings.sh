# shellcheck shell=bash source=tests/harness.sh
# The ending of --output chooses the format.
source "$(dirname "$0")/../harness.sh"

# writes FORMAT FILE WORD...: the file gets what that format prints.
writes() {
  run 0 satdoku "${@:3}" --output "$2"
  is_empty err
  satdoku "${@:3}" --format "$1" | cmp - "$2"
}
for format in html csv jsonl; do
  writes $format results.$format solve "$unique"
done
for format in html csv jsonl iss; do
  writes $format puzzles.$format generate --seed 1
  writes $format puzzles.$format convert "$unique"
done
writes html SHEET.HTML generate --seed 1
writes csv ratings.csv rate "$unique"

# Not a format that the command lacks, not another part of the name, and not against --format.
writes auto ratings.html rate "$unique"
writes auto solution.iss solve "$unique"
writes auto results.csv.txt solve "$unique"
writes auto results.csv.gz solve "$unique"
for format in line auto; do
  run 0 satdoku solve --format $format --output results.csv "$unique"
  equal "$(<results.csv)" "$solution"
done
