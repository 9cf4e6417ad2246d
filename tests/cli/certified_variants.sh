# shellcheck shell=bash disable=SC2016 source=tests/harness.sh
# Certificates that state rules.
source "$(dirname "$0")/../harness.sh"
# shellcheck source=tests/forging.sh
source "$root/tests/forging.sh"

killer=$examples/killer.txt

puzzles=("$clash" "$examples/variant.iss" .Shape~4x4.NoBoxes.Jigsaw~AAABACBBDCCBDDDC)
run 0 satdoku certify --output-dir mixed "${puzzles[@]}"
run 0 satdoku verify mixed
has out "(boxes 2x3, and the rules below) proved unique"
has out "  sum r1c1 r1c2 r2c1 : 1 1 1 = 9"
has out "(no boxes, and the rules below) proved multiple"
lacks out derived

run 0 satdoku certify --compact --output-dir good "$killer"
run 0 satdoku verify good --puzzles "$killer"
has good/1.rules derived
rejects "does not follow from the equations" sed -i -E '$s/ = (-?)/ = \11/' 1.rules
rejects "does not follow from the equations" sed -i -E '$s/ - line [0-9]+$//' 1.rules
rejects "breaks a stated rule" sed -i '1i pair r1c1 r1c2 : - - - - - -
/^derived/d' 1.rules
rejects "1.rules: rejected: this file is missing" rm 1.rules
rejects "1.drup:" sed -i 's/ rules$//' manifest.txt

# A dropped cage: the proof fails, or else it is of another puzzle, which --puzzles notices.
fewer=.Shape~4x4.~R1C3_3~R1C4_4~R2C1_3~R2C3_1~R3C3_4~R4C1_4~R4C2_3.Cage~3~R4C3~R4C4
cages=$fewer.Cage~4~R1C1~R2C1
rm -r good
run 0 satdoku certify --compact --output-dir good "$cages"
has good/manifest.txt unique
rejects "1.drup:" sed -i '3,$d' 1.rules
run 0 satdoku certify --output-dir fewer "$fewer"
run 0 satdoku verify fewer
run 1 satdoku verify fewer --puzzles "$cages"
has err "these are not the rules"

run 0 satdoku certify --output-dir classic "$unique"
run 1 satdoku verify classic --puzzles "$unique" --rules diagonal
has err "these are not the rules"
run 2 satdoku verify classic --rules diagonal
has err "needs --puzzles"
run 0 satdoku certify --rules diagonal --output-dir diagonal "$unique"
run 0 satdoku verify diagonal --puzzles "$unique" --rules diagonal
run 1 satdoku verify diagonal --puzzles "$unique"
