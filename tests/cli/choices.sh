# shellcheck shell=bash source=tests/harness.sh
# .Or and .And. A 4x4 has 288 solutions: 72 with a given digit, and 24 with two in one row.
source "$(dirname "$0")/../harness.sh"

# counts COUNT TEXT: on each engine alone, and once more as it is written back.
counts() {
  printf '%s\n' ".Shape~4x4$2" >puzzle
  satdoku convert --format iss puzzle >written
  for engine in sat backtrack; do
    equal "$(satdoku count --engine $engine puzzle written | uniq)" "$1"
  done
}
counts 144 '.Or.~R1C1_1.~R1C1_2.End'
counts 96 '.Or.~R1C1_1~R1C2_2.~R1C1_3.End' # one item is one option
counts 96 $'\n.Or # either\n.And\n.~R1C1_1\n.~R1C2_2\n.End\n.And.Or\n.~R1C1_3\n.End.End\n.End'
counts 24 '.And.~R1C1_1.~R1C2_2.End'
counts 0 '.Or.End'
counts 288 '.Or.~R1C1_1.And.End.End'
counts 72 '.Or.AllDifferent~R1C1~R1C2~R1C3~R1C4~R2C1.~R4C4_1.End'
counts 84 '.Or.Skyscraper~R1~1~.Skyscraper~R1~4~.End' # two clues may share a place here
counts 0 '.Or.And.And.Skyscraper~R1~1~.End.Skyscraper~R1~4~.End.Cage~99~R1C1.End'
counts 120 '.Or.Replicate~D.~R1C1_1_2.End.~R1C1_3.End' # all copies are one option
counts 48 '.Replicate~D.Or.~R1C1_1.~R1C1_2.End.End'

refuses() {
  printf '%s\n' ".Shape~4x4$1" >bad
  run 2 satdoku solve bad
  has err "$2"
}
refuses '.Or.~R1C1_1' 'this group has no .End'
refuses '.~R1C1_1.End' 'this .End closes no group'
refuses '.Or.AntiKnight.~R1C1_1.End' '".AntiKnight" cannot stand within a group'
refuses '.StrictXV.Or.V~R1C1~R1C2.~R1C1_1.End' 'no clear meaning'
refuses ".Or$(printf '.~R1C1_1%.0s' {1..6000}).End" 'a puzzle has at most'

nested() { printf '.Or.~R1C1_1%.0s' $(seq "$1") && printf '.End%.0s' $(seq "$1"); }
counts 72 "$(nested 16)"
refuses "$(nested 17)" 'groups nest at most 16 deep'

# An option that is left out may hold, so the others bind nothing.
echo '.Shape~4x4.Or.Unheard~1.~R1C1_1.End' >unknown
equal "$(satdoku count --as-read unknown 2>err)" 288

echo '.Shape~4x4.Or.~R1C1_1.~R1C1_2.End.~R1C1_3' >broken
run 0 satdoku explain broken
has out 'choice at r1c1'
run 2 satdoku certify --output-dir proofs broken
has err 'certify cannot prove a choice between rules (.Or)'
