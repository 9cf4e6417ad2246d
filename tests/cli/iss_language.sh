# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

regex() { echo ".Regex~$(printf %s "$1" | base64 -w0 | tr '+/' '-_' | tr -d =)"; }
repeated() { printf "%$1s" '' | sed "s/ /$2/g"; }
row='~R1C1~R1C2~R1C3~R1C4'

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

# Each order of the first row has 12 grids.
counts 72 "$(regex '1.*')$row"
counts 48 "$(regex '[1-2]{2} [^12]+')$row"
counts 24 "$(regex '(12|21)3?4?')$row"
counts 12 "$(regex '(12*)?(2|3{0})341')$row"
counts 72 ".Regex~$(printf '1.?.*' | base64)$row"
counts 72 ".Regex~1%2E*$row"
counts 36 "$(regex '1.*')~R1C1~R1C2~~R2C3~R2C4"
counts 96 '.EqualSum~R1C1~R1C2~-~R1C3~R1C4'
counts 96 ".SumLine~5$row"
counts 192 ".SumLine~5$row~LOOP"
counts 48 '.LookAndSay~1102~R1C1~R1C2~R1C3.ContainExact~3~R1C1~R1C2'
counts 288 ".ContainAtLeast~1_1_2_2_3$row~R2C1~R2C2~R2C3~R2C4"
counts 0 ".NFA~$row"

# This automaton takes a 1, a gap and a 2. Its name stays.
counts 24 '.NFA~RRQYEMSA~_my%20line~R1C1~-~R1C2'
has written '~_my%20line~R1C1~-~R1C2'

# Segments may be empty. An automaton reads each gap, and equal sums pass over them.
counts 0 '.NFA~RRQYEMSA~R1C1~-~-~R1C2'
counts 0 '.NFA~RRQYEMSA~R1C1~-~R1C2~-'
counts 96 '.EqualSum~-~R1C1~R1C2~-~-~R1C3~R1C4~-'

# Copies move with their origin, and nest.
counts 12 '.Replicate~H.Thermo~R1C1~R1C2.End'
counts 12 '.Replicate~D~R1C2.Thermo~R1C2~R1C3.End.Thermo~R1C1~R1C2'
counts 12 '.Replicate~D.Replicate~D.Thermo~R1C1~R1C2.End.End'
counts 48 '.Replicate~D.~R1C1_1_2.End'
refuses '.Shape~4x4.Replicate~I.Thermo~R1C1~R1C2.End' '1:36: error: .Replicate moves this cell off the grid'
refuses '.Shape~4x4.Replicate~AAQ.~R1C1_1.End' 'this target is off the grid'
refuses '.Replicate~B.AntiKing.End' '.AntiKing cannot stand within .Replicate'

# Made deterministic, this pattern would have 2^41 states.
snake=$(printf %s \~R{1..9}C{1..9})
run 0 satdoku solve --format line <<<"$(regex ".*${solution:40:1}.{40}")$snake"$'\n'"$unique"
prints "$solution"
run 1 satdoku solve <<<"$(regex ".*[^${solution:40:1}].{40}")$snake"$'\n'"$unique"

# Of sixteen digits, 1184 sets of six are balanced. Only an even, high digit completes this one.
balanced=".Shape~16x16.EqualityCage$row~R1C5~R1C6.~R1C1_1~R1C2_3~R1C3_5~R1C4_10~R1C5_12"
run 0 satdoku solve --any --engine sat --encoding efficient <<<"$balanced~R1C6_14"
run 1 satdoku solve --any --engine sat --encoding efficient <<<"$balanced~R1C6_2_11"

refuses "$(regex '(1')$row" 'a "(" without a ")"'
refuses "$(regex '1{3,2}')$row" 'a repeat that is not like'
refuses "$(regex 'A')$row" 'where a digit of the grid should be'
refuses ".NFA~RVX7DH4w3~_n$row" 'cut short or damaged'
refuses '.LookAndSay~1323~R1C1' 'has a count already'
refuses '.EqualityCage~R1C1~R1C2~R1C3' 'an even number of cells'
for name in ChaosConstruction Doppelganger; do
  refuses ".Shape~9x9.$name~1" "\".$name\" is a rule that satdoku cannot apply"
done
for name in ChaosArrow ChaosCount ConnectedValues FullRank FullRankTies; do
  refuses ".Shape~9x9.$name~1" "\".$name\" (a rule of ISS that satdoku lacks)"
done

# The limits.
refuses "$(regex '((.{99}){99}){99}')$row" 'more than 10000 parts'
refuses "$(regex "$(repeated 51 '(')1$(repeated 51 ')')")$row" 'more than 50 deep'
refuses "$(regex '(.?){1500}')$row" 'more than 500000 arcs'
refuses ".NFA~PgAAAAAAAA$row" 'more than 8192 states'
refuses "$(regex '(.?){300}')$snake~$snake~$snake" "a puzzle's automata may have at most"
refuses "$(repeated 3 .Replicate~_____________).End.End.End" 'at most 10000 copies'
refuses "$(repeated 17 .Replicate~B)" 'at most 16 deep'
refuses ".Replicate~_____________$(repeated 9000 .~R1C1_1).End" 'longer than 4 MB together'
