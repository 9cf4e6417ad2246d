# shellcheck shell=bash source=tests/harness.sh
# A 4x4 with six digits, whose own cells take only four of them. It has 288 solutions, and 24 with
# two given digits in a row.
source "$(dirname "$0")/../harness.sh"

counts() {
  printf '%s\n' ".Shape~4x4~6.Replicate~__P.~R1C1_2_3_5_6.End$2" >puzzle
  for engine in sat backtrack; do
    equal "$(satdoku count --engine $engine puzzle)" "$1"
  done
}
counts 288 ''
counts 48 '.Cage~5~R1C1~R1C2'
counts 96 '.Cage~8~R1C1~R1C2'
counts 72 '.Cage~10~R1C1~R1C2~R1C3' # the row adds up to 16
counts 144 '.Var~X~X~1.Arrow~VX~R1C1.~VX_1_2_3_4'
counts 864 '.Var~X~X~1.AllDifferent~VX~R1C1~R1C2~R1C3' # four cells, but no house
counts 288 '.Var~X~X~1.ContainExact~1~VX~R1C1~R1C2'
