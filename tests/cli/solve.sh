# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

rows() { fold -w 9 <<<"$1"; }
spaced() { rows "$1" | sed 's/./& /g; s/ $//'; }

# Every engine, and every way to name the input.
for engine in both sat backtrack naive; do
  run 0 satdoku solve --engine "$engine" "$unique"
  prints "$solution"
  is_empty err
done
echo "$unique" >one.txt
run 0 satdoku one.txt
prints "$solution"
run 0 satdoku <one.txt
prints "$solution"
run 0 satdoku solve "${unique//./-}" - one.txt <<<"$unique"
prints "$solution" "$solution" "$solution"

# The answer has the shape of the question.
run 0 satdoku <<<"$(rows "${unique//./0}")"
prints "$(rows "$solution")"
run 0 satdoku <<<"$(spaced "${unique//./0}")"
prints "$(spaced "$solution")"
run 1 satdoku solve --format rows "$unique" "$clash" "$unique"
prints "$(rows "$solution")" "" none "" "$(rows "$solution")"
has err "r1c1 and r1c2"

# Records.
run 0 satdoku solve --format jsonl one.txt
prints '{"index":1,"file":"one.txt","line":1,"puzzle":"'"$unique"'","verdict":"unique","solution":"'"$solution"'","answered_by":"sat","cross_checked":true,"reason":null,"rules":null,"givens":24,"box":"3x3","symbols":null,"unread":null}'
run 0 satdoku count --format csv one.txt
prints index,file,line,puzzle,verdict,solution,answered_by,cross_checked,reason,count,complete,rules,givens,box,symbols,unread \
  "1,one.txt,1,$unique,unique,$solution,backtrack,true,,1,true,,24,3x3,,"
run 0 satdoku solve --stats --format jsonl one.txt
has out '"sat_decisions":'
has err "1 unique"

# One of several solutions never passes for the only one.
run 0 satdoku solve "$empty"
prints 123456789456789123789123456214365897365897214897214365531642978642978531978531642
has err multiple
run 1 satdoku solve --require-unique "$ambiguous"
run 0 satdoku solve --any --format jsonl "$ambiguous"
has out '"verdict":"solved"'
for _ in {1..25}; do echo "$ambiguous"; done >many.txt
run 0 satdoku many.txt
equal "$(wc -l <err)" 11
has err "25 puzzles with multiple solutions"

# Counts and lists.
run 0 satdoku count --limit 500 "$unique" "$clash" "$empty" "$ambiguous"
prints 1 0 500+ 13
run 0 satdoku count --limit 1 "$unique" "$ambiguous"
prints 1 1+
run 0 satdoku solve --all --format grid --sat-budget 0 "$ambiguous"
has err unconfirmed
run 3 satdoku solve --only unique --sat-budget 0 --backtrack-budget 0 "$empty"
has err unknown
run 0 satdoku solve --all "$ambiguous"
LC_ALL=C sort -cu out
equal "$(wc -l <out)" 13
is_empty err
run 0 satdoku solve --all --limit 20000 "$empty" "$unique"
equal "$(wc -l <out) $(tail -n 1 out)" "20001 $solution"
has err "--limit 20000"
run 0 satdoku solve --limit 2 "$unique"
prints "$solution"
has err "no effect without --all"
run 0 satdoku solve --all --limit 2 --format jsonl "$ambiguous"
has out '"cross_checked":true,"reason":null,"solution_index":2,"complete":false'

# Giving up, falling back, and disagreeing.
run 0 satdoku solve --sat-budget 0 --format jsonl one.txt
has out '"answered_by":"backtrack","cross_checked":false,"reason":"sat used up its budget"'
run 0 satdoku solve --backtrack-budget 0 "$hard"
has err unconfirmed
run 3 satdoku solve --sat-budget 1 --backtrack-budget 0 "$unsettled" "$unique"
prints unknown "$solution"
run 3 satdoku count --limit 0 --timeout 0.05 "$empty"
prints unknown
run 4 "$build/tests/lying_satdoku" solve --timeout 60 "$ambiguous" "$unique"
prints disagreement "$solution"
has err "sat found 1 solution: "
has err "backtrack found 2 solutions: "
replay=$(sed -n 's/.*to reproduce: //p' err)
run 4 bash -c "${replay/ satdoku / $build/tests/lying_satdoku }"
has err "--timeout 60"

# A bad puzzle stops nothing.
printf '%s\r\n' "# comment" "$unique 1.5" "${unique:1}" "$unique" >mixed.txt
run 2 satdoku mixed.txt missing.txt one.txt
prints "$solution" error "$solution" "$solution"
has err "mixed.txt:3:80: error: found 80 cells"
has err "missing.txt: error: no such file"

# Wrong usage.
for words in "--form line" "--format lines" "--threads 0" "--limit -1" "--timeout nan" --limit \
  "--any --all" "--any=1" "--box 1x9" "--shard 3/2" "--only unique," -x; do
  # shellcheck disable=SC2086
  run 2 satdoku solve one.txt $words
  is_empty out
done
run 2 satdoku count --any one.txt
SATDOKU_KERNEL=mmx run 2 satdoku one.txt

# A verdict outlasts a search for the smallest solution that gives up.
run 3 satdoku solve --engine backtrack --backtrack-budget 100 --format jsonl "$empty"
has out '"verdict":"multiple","solution":"'
has out "may not be the smallest"
run 3 satdoku solve --engine backtrack --backtrack-budget 100 "$empty"
has err "multiple: this solution may not be the smallest; backtrack used up its budget"
mv out answer
run 0 satdoku check "$empty" --answers answer

# Whatever counts says how far it got.
for command in count "solve --all"; do
  # shellcheck disable=SC2086
  run 3 satdoku $command --engine naive --backtrack-budget 1000 "$empty"
  prints unknown
  has err "unknown: 27 solutions so far"
done

# --stats says when simplifying left the SAT solver nothing to decide.
run 0 satdoku solve --stats --format jsonl 1234341221434... ................
equal "$(grep -o '"sat_settled":[a-z]*' out | paste -sd ' ')" '"sat_settled":true "sat_settled":false'
has err "nothing to decide on 1 puzzle, so PicoSAT was not called"
run 0 satdoku solve --stats --simplify 1234341221434...
has err "nothing to decide on 1 puzzle"
lacks err "not called"
