# shellcheck shell=bash source=tests/harness.sh
# Grids that are no classic square, through every command that takes variants.
source "$(dirname "$0")/../harness.sh"

counts() {
  run 0 satdoku count "$2"
  prints "$1"
}
refuses() {
  run 2 satdoku count "$2"
  has err "$1"
}

# These can be worked out by hand. A 4x4 has 288 solutions, and there are 12 Latin squares of side 3.
counts 12 .Shape~3x3
counts 81 .Shape~2x2~3~Raw
counts 60 .Shape~1x3~5
counts 72 .Shape~4x4~0-3.~R1C1_0
counts 48 .Shape~4x4~0-3.Cage~1~R1C1~R1C2
counts 48 .Shape~4x4~0-3.Sandwich~3~R1 # the crusts at the ends, with 1 and 2 between
counts 4 .Shape~1x3~4.Sandwich~2~R1 # 123, 124, and those backwards
counts 4608 .Shape~4x4.Var~X~~2
counts 288 .Shape~4x4.Arrow~VX~R1C1.Var~X
counts 1440 .Shape~4x4~5.RegionSameValues # 288 for each digit that is left out
counts 576 .Shape~4x4.RegionSize~2

refuses 'no .Var has made a cell of this name' .Thermo~VX1~R1C1
refuses 'has the cells VX1 to VX2' .Var~X~~2.Thermo~VX3~R1C1
refuses 'another .Var of this name' .Var~X.Var~X
refuses 'at most 1024 cells' .Var~X~~944
refuses 'cannot fill a line of 6 cells' .Shape~4x6~5
refuses 'from 2 to 16 digits' .Shape~9x9~0-16
refuses 'R5C1 is off the 4x6 grid' .Shape~4x6.~R5C1_1
refuses '4 is no digit from 0 to 3' .Shape~4x4~0-3.~R1C1_4

for board in .Shape~4x6.Cage~7~R1C1~R2C1 .Shape~4x4~0-3.Thermo~R1C1~R2C1 .Shape~4x4~6.AntiKing \
  .Shape~2x3~4~Raw.Renban~R1C1~R1C2 .Shape~4x4.Var~X~~2.Arrow~VX1~R1C1~R2C2.~VX2_3; do
  satdoku generate --seed 1 --from "$board" >puzzle.iss
  run 0 satdoku solve --format jsonl puzzle.iss
  has out '"verdict":"unique"'
  has out '"cross_checked":true'
  mv out solved.jsonl
  run 0 satdoku convert --format iss solved.jsonl
  cmp -s out puzzle.iss || fail "the record of $board reads back as another puzzle"
  run 0 satdoku check solved.jsonl
  for format in line rows; do
    satdoku solve --format "$format" puzzle.iss >answer
    run 0 satdoku check --answers answer puzzle.iss
  done
  tr 12 21 <answer >wrong
  run 1 satdoku check --answers wrong puzzle.iss
  satdoku encode puzzle.iss >formula.cnf
  has formula.cnf 'the i-th cell holds the d-th digit'
  run 0 satdoku explain puzzle.iss
  run 0 satdoku solve --format html puzzle.iss
  has out '<svg'
done

run 0 satdoku solve --format rows .Shape~2x3~0-2.~R1C1_0~R1C2_1~R2C1_1
prints 012 120
run 0 satdoku explain .Shape~4x4.Var~X~~2.Thermo~VX1~VX2.~VX1_4
has out 'thermometer at VX1'

# A certificate is about a square, but its digits may begin at 0.
satdoku generate --seed 1 --from .Shape~4x4~0-3.Cage~1~R1C1~R1C2 >zero.iss
run 0 satdoku certify --output-dir proofs zero.iss
run 0 satdoku verify proofs
run 2 satdoku certify --output-dir refused .Shape~4x6
has err 'unequal sides'
run 2 satdoku certify --output-dir refused-too .Var~X
has err 'extra cells'

# A samurai, with each way to write its gaps.
printf '1%0368d\n' 0 >start
satdoku solve --any start >full
sed 's/1/./g' full >line
satdoku convert --format rows line >spaces
equal "$(awk '{ print length }' spaces | uniq -c | xargs)" '9 21 3 15 9 21'
tr -d ' ' <spaces >ragged
awk '{ printf "%-21s\n", $0 }' spaces | tr ' ' 0 >canvas
sed 's/./& /g' canvas >spaced
satdoku convert --format grid line >framed
satdoku convert --format jsonl line >record
for file in line spaces ragged canvas spaced framed record; do
  run 0 satdoku solve --format line "$file"
  prints "$(<full)"
done
satdoku solve spaces >answer
run 0 satdoku check --answers answer line
run 2 satdoku convert --format iss line
for command in hint rate grade 'solve --engine naive' 'convert --shuffle 1' 'convert --canonical'; do
  for puzzle in line .Shape~4x4~0-3; do
    # shellcheck disable=SC2086
    run 2 satdoku $command "$puzzle"
  done
done
run 2 satdoku certify --output-dir samurai line
has err samurai
sed '3s/.$//' ragged >short
run 2 satdoku solve short
has err 'seems to be a samurai'
