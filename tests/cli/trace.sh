# shellcheck shell=bash source=tests/harness.sh
# tests/unit/trace.c replays the events, and tests/cli/replay.sh tries the page.
source "$(dirname "$0")/../harness.sh"

events() { tail -n +2 out | cut -d, -f"$1" | xargs; }

run 0 satdoku trace --engine naive --format csv --limit 3 "$hard"
equal "$(head -n 1 out)" index,step,engine,event,depth,digits,text,removes,clause,box,symbols,unread
equal "$(events 4)" "guess guess guess cut"
run 0 satdoku trace --engine naive --format csv --limit 1 ".${solution:1}"
equal "$(events 4)" "guess solution"

# Each puzzle has its own steps, and the worst gives the status.
run 1 satdoku trace --format csv "$clash" "$solution"
equal "$(events 1,2,4)" "1,1,conflict 1,2,none 2,1,solution"
run 2 satdoku trace --format csv "${hard:1}" "$solution"
equal "$(events 4)" "error solution"
run 2 satdoku trace --engine naive "$examples/killer.txt"
has err "takes no variant rules"
run 2 satdoku trace --engine both "$hard"
run 2 satdoku trace --encoding minimal "$hard"

run 0 satdoku trace "$hard" "$examples/killer.txt"
has out "the general search"
has out "the variant search"
run 0 satdoku trace --engine sat "$easy"
has out "Solved, by simplifying alone."

# Watching changes nothing in what PicoSAT does.
for options in "" "--encoding minimal"; do
  # shellcheck disable=SC2086
  set -- --engine sat $options "$unsettled"
  decisions=$(satdoku solve --any --stats --format jsonl "$@" 2>err | grep -oP 'decisions":\K\d+')
  run 0 satdoku trace "$@"
  has out "after $decisions decisions of PicoSAT"
done

# The naive search would not finish this one, so the limit or the closed pipe has to stop it.
endless=${empty::71}9123456780
run 0 timeout 60 satdoku trace --engine naive --output cut.jsonl "$endless"
equal "$(wc -l <cut.jsonl)" 10001
{ timeout 60 satdoku trace --engine naive --limit 0 "$endless" || echo $? >status; } | head -n 60000 >out
equal "$(grep -c . out) $(<status)" "60000 141"

# An extra cell is named in the sentence, and is no digit of the grid.
run 0 satdoku trace --format csv '.Shape~4x4.Var~A.SameValues~2~VA~R1C1'
has out "VA="
equal "$(events 6 | grep -c V)" 0
