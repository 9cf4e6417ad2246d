# shellcheck shell=bash source=tests/harness.sh
# A seed gives the puzzles that it gave when its options were released.
source "$(dirname "$0")/../harness.sh"

# The CRC that cksum gives for the CSV column `puzzle`, so that layouts and other fields may change.
puzzles_crc() {
  awk -F, 'NR == 1 { while ($column != "puzzle") column++; next } { print $column }' column=1 "$1" |
    some puzzles | cksum | cut -d' ' -f1
}

cp "$examples"/{classic,ambiguous,killer,minimal}.txt .
while read -r crc words; do
  # shellcheck disable=SC2086
  run 0 satdoku $words --format csv
  equal "$(puzzles_crc out) $words" "$crc $words"
done <<END
2544461723 generate --seed 1 --count 40
99612445 generate --seed 2 --count 5 --symmetry
3257932939 generate --seed 3 --count 3 --grade probing --encoding efficient
2296525063 generate --seed 4 --count 5 --box 2x3
2014686387 generate --seed 5 --count 2 --box 3x4
1672499259 generate --seed 6 --count 2 --box 4x4 --keep 60
4151228127 generate --seed 7 --count 3 --clues 30
3010630734 generate --seed 8 --count 3 --difficulty easy
4047365605 generate --seed 8 --count 3 --difficulty medium
4190180023 generate --seed 8 --count 3 --difficulty hard
1646254717 generate --seed 8 --count 3 --difficulty diabolical
2940931403 generate --seed 9 --count 2 --rules diagonal
1154768853 generate --seed 9 --count 2 --box 2x3 --rules antiknight
2421642721 generate --seed 10 --from classic.txt
3584743100 generate --seed 10 --from ambiguous.txt
1226934932 generate --seed 10 --from killer.txt
3849479716 convert --seed 11 --shuffle 3 classic.txt ambiguous.txt
END

run 0 satdoku bench --seed 12 --sample 4 --engines backtrack --repeat 1 --output run.csv minimal.txt
equal "$(puzzles_crc run.csv)" 3702174034
