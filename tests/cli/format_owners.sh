# shellcheck shell=bash source=tests/harness.sh
# Where a format leaves room, satdoku follows the program that defines it, or refuses: ISS for its
# text, and SudokuSolver for f-puzzles' keys. The counts are theirs.
source "$(dirname "$0")/../harness.sh"

# board SIDE CELLS KEYS: f-puzzles JSON whose first cells are these, and the rest empty.
board() {
  local side=$1 cells rows='' row column empty='{}'
  read -ra cells <<<"$2"
  for ((row = 0; row < side; row++)); do
    rows+=,[
    for ((column = 0; column < side; column++)); do rows+=${cells[row * side + column]-$empty},; done
    rows=${rows%,}]
  done
  echo "{'size':$side,'grid':[${rows#,}]${3:+,$3}}" | tr "'" '"'
}
given() { printf "{'value':%s,'given':true} " "$@"; }

# counts N PUZZLE: also after it was written as ISS text, which is left in the file `written`.
counts() {
  run 0 satdoku count --limit 2000 <<<"$2"
  prints "$1"
  satdoku convert --format iss <<<"$2" >written
  run 0 satdoku count --limit 2000 written
  prints "$1"
}
refuses() {
  run 2 satdoku count <<<"$2"
  has err "$1"
}

counts 48 .Shape~4x4.NoBoxes.Jigsaw~AA00AA0000000000.RegionSumLine~R1C1~R1C2~R1C3
counts 8 .Shape~4x4.NoBoxes.Jigsaw~AAABACBBDCCBDDDC.Jigsaw~AABBAABBCCDDCCDD.RegionSumLine~R1C1~R1C2~R1C3
counts 0 .Shape~12x12.PillArrow~2~R1C1~R1C2~R2C3~R2C4.~R1C1_1~R1C2_10~R2C3_8~R2C4_12
counts 72 .Shape~4x4.Binary~hQI~_~R1C1~R3C3
counts 288 .Shape~4x4.Binary~--P~_~R1C1~R3C3
counts 144 .Shape~4x4.Cage~~R1C1~R2C3
counts 108 .Shape~4x4.ContainAtLeast~1_1~R1C1~R2C3~R3C2~R4C4~R1C2
counts 288 .Shape~4x4~1-4
counts 216 .Shape~4x4.Quad~R1C2~1.Quad~R1C2~1
refuses 'another quadruple at this place' .Shape~4x4.Quad~R1C2~1.Quad~R1C2~2
refuses 'another sandwich at this place' .Shape~4x4.Sandwich~0~R1.Sandwich~2~R1
refuses 'another X-sum at this place' .Shape~4x4.XSum~R1~1~.XSum~R1~3~7
refuses 'listed twice' .Shape~4x4.Renban~R1C1~R1C2~R2C2~R1C1
refuses 'same in both orders' .Shape~4x4.PairX~--P~_~R2C3~R1C4
counts 288 .Shape~4x4~0-3
refuses 'must begin at 0 or 1' .Shape~4x4~2-5

counts 12 "$(board 4 "$(given 1 2 4)" "'entropicline':[{'lines':[['R1C1','R1C2','R1C3']]}]")"
counts 72 "$(board 4 "{'value':1,'given':true,'givenPencilMarks':[2,3]}")"
counts 288 "$(board 4 '' "'littlekillersum':[{'cell':'R0C3','direction':'DL','value':'0'}]")"
counts 288 "$(board 4 '' "'doublearrow':[{'lines':[['R1C1','R1C2']]}]")"
left="{'region':null} {'region':null} {} {}"
counts 288 "$(board 4 "$left $left $left $left" "'regionsumline':[{'lines':[['R1C2','R1C3','R2C2']]}]")"
pill="'arrow':[{'cells':['R1C1','R1C2'],'lines':[['R1C2'"
counts 0 "$(board 12 "$(given 1 10 8 12)" "$pill,'R1C3','R1C4']]}]")"
refuses 'shaft is so long' "$(board 12 '' "$pill$(printf ",'R2C%d'" {1..10})]]}]")"

# What ISS cannot load, or would read otherwise, is written in another way.
counts 288 "$(board 4 '' "'betweenline':[{'lines':[['R1C1','R1C2']]}]")"
lacks written Between
counts 8 "$(board 4 '' "'arrow':[{'cells':['R1C2','R2C1'],'lines':[['R2C1','R3C1','R3C2','R4C3','R4C4']]}]")"
lacks written Pill
counts 0 "$(board 4 '' "'arrow':[{'cells':['R1C2','R1C1','R1C2'],'lines':[['R1C2','R2C2']]}]")"
has written _-100_-1_
counts 0 "$(board 4 '' "'sandwichsum':[{'cell':'R1C0','value':'0'},{'cell':'R1C5','value':'2'}]")"
equal "$(grep -o Sandwich written)" Sandwich
quad="'cells':['R1C2','R1C3','R2C2','R2C3']"
counts 160 "$(board 4 '' "'quadruple':[{$quad,'values':[1]},{$quad,'values':[2]}]")"
has written .Quad~R1C2~1.ContainAtLeast~2~
counts 144 "$(board 4 '' "'renban':[{'lines':[['R1C1','R1C2','R2C2','R1C1']]}]")"
run 0 satdoku convert --format iss "$(board 10 '' "'sandwichsum':[{'cell':'R10C0','value':'0'}]")"
has out .Sandwich~0~R10

# A short text must not become millions of pairs.
every_cell=$(printf '~R%s' {{1..9},{a..g}}C{{1..9},{a..g}})
refuses 'at most 100000 pairs' ".Shape~16x16$(printf ".PairX~B~_$every_cell%.0s" {1..4})"

# The newer keys of f-puzzles. These counts are from a list of all 288 grids.
counts 72 "$(board 4 '' "'nabner':[{'lines':[['R1C1','R2C3']]}]")"
counts 12 "$(board 4 '' "'lockout':[{'lines':[['R1C1','R2C3','R3C2']]}]")"
counts 78 "$(board 4 '' "'boxindexer':[{'cells':['R1C2','R4C3']}]")"
