# shellcheck shell=bash source=tests/harness.sh
# --format sudokupad, and a line of ISS text beside such a link.
source "$(dirname "$0")/../harness.sh"

satdoku convert --format sudokupad "$examples/variant.iss" >address
grep -qx 'https://sudokupad.app/fpuzzlesN4I[A-Za-z0-9+/%]*' address || fail "this is no link"
run 0 satdoku solve --format line address
prints "$(satdoku solve --format line "$examples/variant.iss")"
is_empty err

satdoku generate --seed 1 --count 2 --box 2x3 --rules antiking --format sudokupad >links
run 0 satdoku convert --format iss links
prints "$(satdoku generate --seed 1 --count 2 --box 2x3 --rules antiking --format iss)"

run 2 satdoku convert --format sudokupad <<<'.Shape~4x4.Sum~3_=_2_-1~R1C1~R4C4'
has err 'cannot carry'
prints error

# The setter's rules text goes into the link, and stays a doubt until the rule is added.
row='[{},{},{},{}]'
given='{"given":true,"value"'
echo "{\"size\":4,\"ruleset\":\"The last cell is low.\",\"grid\":[[$given:1},$given:2},$given:3},{}],
  [$given:3},{},$given:1},{}],[$given:2},{},{},{}],$row]}" >told.json
satdoku convert --format sudokupad told.json >address
run 2 satdoku solve address
has err 'the rules text'
has err 'as a line of ISS text, such as .Renban~'
run 0 satdoku solve --format line < <(cat address - <<<'.GreaterThan~R4C3~R4C4.~R4C2_3')
prints 1234341221434321

# No link has the drawings of another.
sed -i 's/"size":4/&,"circle":[{"cells":["R1C1"]}]/' told.json
run 2 satdoku convert --format sudokupad told.json
has err 'would lose what was not read'
