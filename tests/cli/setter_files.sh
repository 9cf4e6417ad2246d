# shellcheck shell=bash source=tests/harness.sh
# f-puzzles' JSON and links in the files that hold them.
source "$(dirname "$0")/../harness.sh"

row='[{},{},{},{}]'
board="{\"size\":4,\"grid\":[$row,"$'\n'"$row,$row,$row],\"antiking\":true}"
payload=N4IgzglgXgpiBcAWANCALhNAbO8SErgAOzlQHMAnCAEwQG1bQA3AQywFdcBGMiRmQhGnIc
payload+=AvsmBiJ4kQF1kDSYulyF0tRJVStimXJDNCGANYRCpQcJgig

holds_two() {
  printf '%s\n' "$@" >two
  satdoku solve --format jsonl two >out || true
  equal "$(wc -l <out)" 2
  equal "$(grep -c '"rules":".Shape~4x4.AntiKing"' out)" 2
}
holds_two "$board" "$board"
holds_two "[$board,$board]"
holds_two "f-puzzles.com/?load=$payload" "https://sudokupad.app/fpuzzles$payload"
holds_two "[\"fpuz$payload\", \"fpuz$payload\"]"

# A short link is an error, unless it only gives credit.
run 2 satdoku solve < <(printf '%s\n' https://sudokupad.app/abc '' tinyurl.com/a)
equal "$(grep -c 'this is a short link' err)" 2
run 0 satdoku count <<<'1234341221434... tinyurl.com/a'
prints 1
run 0 satdoku count < <(printf '%s\n' sudokupad.app/abc 1234341221434... tinyurl.com/a)
prints 1

# A slip in SudokuPad's JSON does not make its drawings vanish.
run 2 satdoku solve <<<"{\"cells\":[$row,$row,$row,$row],\"lines\":[{\"wayPoints\":[]}],}"
has err "SudokuPad's JSON, but it is damaged"
