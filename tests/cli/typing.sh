# A person at the keyboard.
# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# keys: sends each line of its input on its own, once the program has said what to type.
keys() {
  until grep -qs "Type or paste" screen; do sleep 0.02; done
  while IFS= read -r line; do
    printf '%b\n' "$line"
    sleep 0.08
  done
}

# types COMMAND: with this function's input typed at its terminal.
types() {
  rm -f screen
  keys | NO_COLOR=1 TERM=xterm timeout 30 script -qfec "$1" screen
}

rows() { fold -w "${2:-9}" <<<"$1"; }

bad_rows_are_typed_again() {
  run 0 types "satdoku solve --format line" < <(rows "$unique" |
    sed -e '1i 3......6' -e '3i ..6.....' -e '5i 2.8....5..' -e '7i .5..9..o.')
  has out "row 1 has 8 cells, not 9; type it again"
  has out "row 3 has 8 cells, not 9; type it again"
  has out "row 5 has 10 cells, not 9"
  has out "row 7 has 'o'"
  has out "$solution"
}

the_size_is_noticed() {
  run 0 types "satdoku solve --format line" < <(rows .2343.12214.4321 4)
  has out "reading a 4x4 grid"
  has out 1234341221434321
}

a_bad_puzzle_is_explained() {
  run 1 types "satdoku solve" < <(rows ".3${unique:2:79}" | sed '1s/6$/7/')
  has out "Removing any one of these"
  lacks out "give it to satdoku explain"
  run 0 types "satdoku solve" <<<"$ambiguous"
  has out "solutions, which differ in"
}

check_asks_for_the_attempt() {
  run 1 types "satdoku check" < <(rows "$unique" && echo && echo && rows "37${unique:2}")
  has out "Type or paste the attempt"
  has out "cannot be right: r1c2"
}

hint_starts_a_game() {
  run 0 types "satdoku hint" < <(rows "$unique" && printf '%s\n' "" r1c2=5 quit)
  has out "only r6c3 can hold a 4"
  has out "r1c2=5 is wrong"
  run 1 types "satdoku hint" < <(rows "5${unique:1}")
  has out "5${unique:1}"
}

aside hint_starts_a_game
aside bad_rows_are_typed_again
aside the_size_is_noticed
aside a_bad_puzzle_is_explained
aside check_asks_for_the_attempt

# A paste is the reader's alone, and a pipe gets no prompt.
run 2 types "satdoku solve" < <(rows "$unique" | sed '3s/.$//' | awk '{ printf "%s\\n", $0 } END { print "" }')
lacks out "type it again"
run 0 satdoku solve < <(rows "$unique")
is_empty err
