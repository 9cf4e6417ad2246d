# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

repeated() { printf "%$1s" '' | sed "s/ /$2/g"; }

# counts N ITEMS: of the 288 grids of 4x4, also after writing the puzzle and reading it again.
counts() {
  run 0 satdoku count <<<".Shape~4x4$2"
  prints "$1"
  satdoku convert --format iss <<<".Shape~4x4$2" >written
  run 0 satdoku count written
  prints "$1"
}

refuses() {
  run 2 satdoku solve <<<"$1"
  has err "$2"
}

# Copies move with their origin, and nest.
counts 12 '.Replicate~H.Thermo~R1C1~R1C2.End'
counts 12 '.Replicate~D~R1C2.Thermo~R1C2~R1C3.End.Thermo~R1C1~R1C2'
counts 12 '.Replicate~D.Replicate~D.Thermo~R1C1~R1C2.End.End'
counts 48 '.Replicate~D.~R1C1_1_2.End'
refuses '.Shape~4x4.Replicate~I.Thermo~R1C1~R1C2.End' '1:36: error: .Replicate moves this cell off the grid'
refuses '.Shape~4x4.Replicate~AAQ.~R1C1_1.End' 'this target is off the grid'
refuses '.Replicate~B.AntiKing.End' '.AntiKing cannot stand within .Replicate'


# The limits.
refuses "$(repeated 3 .Replicate~_____________).End.End.End" 'at most 10000 copies'
refuses "$(repeated 17 .Replicate~B)" 'at most 16 deep'
refuses ".Replicate~_____________$(repeated 9000 .~R1C1_1).End" 'longer than 4 MB together'
