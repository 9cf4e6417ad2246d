# shellcheck shell=bash source=tests/harness.sh
# What a command writes by default, or as a record, reads back as the same puzzle with no option.
source "$(dirname "$0")/../harness.sh"

# The formula states a puzzle, whatever its layout and alphabet were.
formula() { satdoku encode --encoding minimal "$@" | grep -v '^c' | sort | cksum; }

while read -ra options; do
  satdoku generate --seed 3 --keep 40 --format line "${options[@]}" >bare
  lacks bare .Shape
  lacks bare :
  wanted=$(formula "${options[@]}" bare)
  satdoku generate --seed 3 --keep 40 "${options[@]}" >written
  equal "$(formula written)" "$wanted"
  satdoku convert "${options[@]}" bare >written
  equal "$(formula written)" "$wanted"
  for format in csv jsonl; do
    satdoku generate --seed 3 --keep 40 --format $format "${options[@]}" >written
    equal "$(formula written)" "$wanted"
    for command in convert solve; do
      satdoku $command --format $format "${options[@]}" bare >written 2>err || true
      equal "$(formula written)" "$wanted"
    done
  done
done <<'END'
--box 2x3
--box 3x2
--box 2x2 --symbols WORD
--box 3x2 --rules diagonal
--box 2x4 --rules antiking --symbols 0-7
--box 4x3 --symbols A-L
--box 6x3
END

# Bare cells stay where they say it all.
run 0 satdoku generate --seed 3 --box 2x3
lacks out .Shape
run 0 satdoku generate --seed 3 --box 3x2 --symbols a-f --format jsonl
has out '"box":"3x2","symbols":"a-f"'
run 0 satdoku count --limit 1 --format jsonl .Shape~5x5.
has out '"box":null,"symbols":null'
