# hint --interactive. tests/cli/typing.sh has the game that follows a typed puzzle.
# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# plays LINES ARGUMENT...
plays() { run 0 satdoku hint --interactive "${@:2}" < <(printf '%b' "$1"); }
enters() { printf "%$1s" "" | tr ' ' '\n'; }

# The game keeps its candidates, so its steps are those of --all. Enter on a full grid ends it.
satdoku hint --all "$hard" >all
steps=$(wc -l <all)
run 0 satdoku hint --interactive "$hard" < <(enters 500)
head -n -1 out | cmp - all
equal "$(tail -n 1 out)" "The grid is full, and right. Enter ends the game."

# Undoing brings candidates back too.
run 0 satdoku hint --interactive "$hard" < <(enters "$steps" && enters $((steps + 1)) |
  sed 's/^/undo/' && enters "$steps")
equal "$(grep -c undone out) $(grep -c 'nothing to undo' out)" "$steps 1"
tail -n $((steps + 1)) out | head -n -1 | cmp - all

plays 'r6c3=9\n  R6 C3 = 4 \r\nr6c3 4\nr6c3=7\nUndo\r\n\r\nquit\n\n' "$unique"
prints "r6c3=9 is wrong, so it is left out." "r6c3=4 is right." "r6c3=4 is already there." \
  "r6c3=7 is wrong: that cell is already filled." "The last move is undone." \
  "In box 4, only r6c3 can hold a 4. (hidden single, 1.2)"
plays 'r6c3=4\n\n' "$unique"
lacks out "only r6c3"

plays "r0c1=1\nr1c10=1\nr1c2=0\nr1c2=22\nr1c2\n\033[A\n\0\n$empty\nhelp\nr1c2=2" "$unique"
equal "$(grep -c 'no such cell' out) $(grep -c 'no such digit' out) $(grep -c 'no command' out)" "2 2 4"
lacks out $'\033'
has out "take back the last"
has out "r1c2=2 is right."

plays '\nr1c2=5\n' --format jsonl "$unique"
has out '"places":["r6c3=4"]'
has out '"text":"r1c2=5 is wrong'

satdoku generate --box 4x4 --keep 100 --seed 1 --format line | sed 's/G/./' >large
plays "$(satdoku hint --format csv large | grep -o 'r1c[0-9]*=')g\n" large
has out "The grid is full"

# Each step fits 24 lines of 80 columns, with the prompt. A long chain is cut, and why shows it all.
monster=7....91.3...38.........4.....98.7....5.....62..35.......2...3..9.7....141.....6.8
enters 500 >keys
run 0 satdoku hint --interactive --format grid "$monster" <keys
equal "$(LC_ALL=C tr -d '\200-\277' <out | LC_ALL=C awk 'length > 80')" ""
equal "$(awk -v RS= -F '\n' 'NF > 22' out)" ""
[[ $(tr "\n" " " <out) == *"type why"* ]] || fail "no chain was cut"
run 0 satdoku hint --interactive "$monster" < <(sed 's/^/\nwhy/' keys)
equal "$(sed -n '2~2p' out | head -n 50)" "$(satdoku hint --all "$monster" | sed 's/ ([^(]*$//;50q')"

# A piped puzzle leaves the commands to the terminal, if there is one.
printf 'r1c2=2\nquit\n' | script -qec "echo $unique | satdoku hint --interactive" /dev/null >out
has out "r1c2=2 is right."
run 2 satdoku hint --interactive <<<"$unique"
has err "as a file or an argument"

run 1 satdoku hint --interactive "$ambiguous" <keys
prints multiple
run 1 satdoku hint --interactive "$clash" <keys
prints none
run 2 satdoku hint --interactive "$examples/killer.txt" <keys
run 2 satdoku hint --interactive "$unique" "$hard" <keys
run 2 satdoku hint --interactive --all "$unique" <keys
plays '\n' "$solution"
prints "The grid is full, and right."
