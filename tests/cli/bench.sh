# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# column NAME FILE: its values, with spaces between. No field before the options holds a comma.
column() {
  awk -F, -v name="$1" 'NR == 1 { while ($at != name && at++ < NF); next } { print $at }' at=1 "$2" | xargs
}
satdoku generate --keep 50 --count 12 --seed 5 >set.txt
verdicts=$(satdoku --format csv set.txt | cut -d, -f5 | tail -n +2 | xargs)
[[ $verdicts == *unique* && $verdicts == *multiple* ]]
library=$build/tests/libnative.so
bench() { satdoku bench --repeat 2 --timeout 60 "$@"; }

run 0 bench --output run.csv set.txt
has out "look for a second solution"
equal "$(column engine run.csv | cut -d' ' -f1-4)" "naive backtrack sat sat:extended"
equal "$(wc -l <run.csv)" 49
for engine in backtrack sat:triad:commander:simplify:no-probing mine:minimal native; do
  run 0 bench --engines $engine --solver "mine=cadical -q" --library "native=$library:honest" \
    --symmetries --output one.csv set.txt
  equal "$(column verdict one.csv)" "$verdicts"
done
run 0 bench --engines sat:extended --any --output one.csv "$solution"
has out "first solution"
equal "$(column verdict one.csv) $(column clauses one.csv) $(column settled one.csv)" "solved 12069 0"
run 0 bench --engines sat --output one.csv "$unique" "$unsettled"
equal "$(column settled one.csv)" "1 0"

# Wrong answers are not timed, and timeouts are not dropped.
for function in hasty careless; do
  run 4 bench --engines other --library "other=$library:$function" --output one.csv "$nearly_full"
  equal "$(column verdict one.csv)/$(column seconds one.csv)" wrong/
  has err "other gave a wrong answer"
done
run 0 satdoku bench --engines slow,backtrack --solver "slow=sh -c 'sleep 9'" --timeout 0.5 --output one.csv "$hard"
equal "$(column status one.csv)" "timeout solved"
grep -qE '^slow +0/1 +unsolved +unsolved +[0-9,]+ +(1,000,000|1,000) ' out

# Contestants that share a fault do not vouch for each other.
liar="sh -c 'echo s UNSATISFIABLE'"
for task in --any --symmetries; do
  run 4 bench --engines a,b --solver "a=$liar" --solver "b=$liar" $task --output one.csv "$hard"
  equal "$(column status one.csv)" "wrong wrong"
done
run 4 bench --engines a,b --library "a=$library:hasty" --library "b=$library:hasty" --output one.csv "$nearly_full"
equal "$(column status one.csv)" "wrong wrong"
run 0 bench --engines a:extended,b --solver "a=$liar" --solver "b=$liar" --output one.csv "$clash"
equal "$(column verdict one.csv)" "none none"
has out "a:extended is an outside solver. It gets the full formula"
has out 'b is an outside solver. It gets the formula after satdoku has simplified it, and its "search" includes starting'

# A failure is no timeout.
run 0 bench --engines quitter,sat --solver quitter=true "$hard"
has err "quitter failed"
grep -qE '^quitter +0/1 +- +- +- +- +failed( +-)?$' out
lacks out "sat is an outside"

# What a failing solver says is shown once, and as text.
grumbler="sh -c 'printf \"first\\n\\033[2Jbad flag\\n\" >&2'"
run 0 bench --engines a:extended,b:extended --solver "a=$grumbler" --solver "b=$grumbler" --threads 2 set.txt
has err "the standard error of b:extended ended with:"
equal "$(grep -cF '| \x1b[2Jbad flag' err)" 2

# cannot_start COMMAND CAUSE: even where simplification would leave the solver nothing to do.
cannot_start() {
  run 2 bench --engines sat,u --solver "u=$1" "$solution"
  has err "engine 'u': cannot start '$1': $2"
  is_empty out
}
echo '#!/no/such/shell' >script
chmod +x script
cannot_start nosuchsolver "No such file"
cannot_start "$PWD" "Is a directory"
cannot_start ./set.txt "Permission denied"
cannot_start ./script "No such file or directory (the file is there; if it is a script, check its #! line)"

for words in "--engines both" "--engines sat,sat" "--engines naive:triad" "--engines sat:quad" \
  "--solver sat=picosat" "--solver =picosat" "--library x=$library:absent" "--library x=$library:honest --threads 2"; do
  # shellcheck disable=SC2086
  run 2 bench $words set.txt
done
run 2 bench --report set.txt set.txt

# Samples are seeded, and their shards merge.
run 0 bench --engines backtrack --sample 8 --seed 1 --threads 2 --output whole.csv set.txt
for shard in 1 2; do
  run 0 bench --engines backtrack --sample 8 --seed 1 --shard $shard/2 --output $shard.csv set.txt
done
equal "$(echo "$(column index 1.csv) $(column index 2.csv)" | xargs -n 1 | sort -n | xargs)" "$(column index whole.csv)"
run 0 satdoku report --output page.html 1.csv
has out "the rest are in other shards"
run 0 bench --engines backtrack --shard 99/99 --output none.csv set.txt
run 0 satdoku report --output page.html 1.csv 2.csv none.csv
lacks out "other shards"
has page.html "<td>8/8</td>"

# Only like is compared with like. titles TITLE...: these are the groups, in the table and the page.
titles() {
  equal "$(sed -n 's/^Group [0-9]* (\(.*\))$/\1/p' out)" "$(printf '%s\n' "$@")"
  equal "$(grep -c '^<h2>Group' groups.html)" $#
}
groups() { run 0 satdoku report --output groups.html "$@"; }
satdoku generate --count 12 --seed 6 >other.txt
run 0 bench --engines backtrack --output base.csv set.txt
run 0 bench --engines sat --output sat.csv ./set.txt
groups base.csv sat.csv
titles
equal "$(grep -cE '^(backtrack|sat) +12/12' out)" 2

# apart TITLE TITLE ARGUMENT...: a run of sat with these is no match for base.csv.
apart() {
  run 0 bench --engines sat --output unlike.csv "${@:3}"
  groups base.csv unlike.csv
  has out "These groups differ in: ${1%%:*}, engines."
  titles "$1; engines: backtrack" "$2; engines: sat"
  equal "$(grep -cE '^(backtrack|sat) +[0-9]+/.* 1.00 +[0-9.,]+$' out)" 2
  has groups.html group-2-cactus.svg
}
apart "puzzles: set.txt" "puzzles: other.txt" other.txt
apart "puzzles: set.txt" "puzzles: set.txt" --sample 5 set.txt
apart "timeout: 60 s" "timeout: 70 s" --timeout 70 set.txt
apart "threads: 1" "threads: 2" --threads 2 set.txt
apart "symmetries: none" "symmetries: seed 3" --symmetries --seed 3 set.txt
run 0 bench --engines backtrack --any --output unlike.csv set.txt
groups base.csv unlike.csv
titles "task: first" "task: uniqueness"
sed 's/AMD EPYC/<b>/' "$root/tests/stored/run-1.csv" >unlike.csv
groups "$root/tests/stored/run-1.csv" unlike.csv
titles "processor: <b>" "processor: AMD EPYC"
lacks groups.html "<b>"
run 0 bench --engines backtrack --output unlike.csv other.txt
groups base.csv unlike.csv
titles "puzzles: set.txt" "puzzles: other.txt"

# Each input file and size has its own tables, whatever a shard calls the file.
satdoku generate --box 2x3 --count 2 --seed 1 | cat other.txt - >sizes.txt
for shard in 1 2; do
  mkdir host$shard
  cp set.txt sizes.txt host$shard
  run 0 bench --engines backtrack --shard $shard/2 --output host$shard.csv host$shard/{set,sizes}.txt
done
groups host?.csv
titles "puzzles: host1/set.txt; size: 9×9" "puzzles: host1/sizes.txt; size: "{6×6,9×9}
equal "$(grep -oE '^backtrack +[0-9]+/[0-9]+' out | xargs)" "backtrack 12/12 backtrack 2/2 backtrack 12/12"
split -l 1 -d set.txt single
run 0 bench --engines backtrack --report groups.html single0{0,1}
titles "puzzles: single0"{0,1}
run 0 bench --engines backtrack --report groups.html single* other.txt
titles "puzzles: single00 to single11" "puzzles: other.txt"

# One name for two commands or libraries is two engines.
half() { run 0 bench --repeat 1 --shard "$1/2" --output "half$1.csv" "${@:2}" set.txt; }
half 1 --engines x --solver 'x=env A=b:c cadical -q'
half 2 --engines x --solver x=picosat
groups half?.csv
has out "(engines: x (picosat))"
has out "(engines: x (env A=b:c cadical -q))"
lacks out "full formula"
half 1 --engines x --solver unused=true --solver x=picosat
groups half?.csv
titles
grep -qE '^x +12/12' out
half 1 --engines x --library "x=$library:honest"
groups half?.csv
has out "x ($library:honest)"

# Twelve shards add up to their run. With fewer, the engines meet on just those puzzles.
for shard in {1..12}; do
  run 0 bench --engines sat --repeat 1 --shard "$shard/12" --output "part$shard.csv" set.txt
done
groups base.csv part*.csv
titles
has out "12 puzzles"
groups base.csv part?.csv
titles "engines: backtrack, sat" "engines: backtrack"
equal "$(grep -oE '^(backtrack|sat) +[0-9]+/[0-9]+' out | tr -s ' ' | sort | xargs)" \
  "backtrack 3/3 backtrack 9/9 sat 9/9"
run 2 satdoku report part*.csv part1.csv
has err twice

# A native solver is not charged for puzzles that it cannot take.
satdoku generate --box 2x2 --count 2 --seed 1 >small.txt
run 0 bench --engines sat,native --library "native=$library:honest" --report groups.html small.txt "$easy"
titles "puzzles: small.txt; size: 4×4; engines: sat" "puzzles: <argument>; size: 9×9; engines: sat, native"
equal "$(grep -oE '^native +[0-9]+/[0-9]+' out | xargs)" "native 1/1"
has out "native is left out: it takes only 9×9"
lacks out "Not solved"
lacks err failed
run 0 bench --engines native --library "native=$library:honest" --report groups.html small.txt
has groups.html "native is left out"

# refuses MESSAGE: for the run on standard input.
refuses() {
  run 2 satdoku report --output page.html
  has err "$1"
  has page.html "<td>8/8</td>"
}
refuses "no column" <set.txt
head -c -9 run.csv | refuses ":49: this row is cut short"
sed 7d run.csv | refuses "rows are missing"
head -n 1 run.csv | refuses "rows are missing"
sed '3s/^1,/2,/' run.csv | refuses ":3: '2' is no format_version"
sed '4s/,solved,0/,solved,x/' run.csv | refuses "is no seconds"
run 2 satdoku report run.csv run.csv
has err twice

# Input without an end is refused at its first fault.
refuses ":1: not a run" </dev/zero
refuses ":1: not a run" < <(yes | tr -d '\n')
refuses ":2: this row is cut short" < <(head -n 1 run.csv && echo '"' && yes)
refuses "rows are missing or extra" < <(head -n 1 run.csv && yes "$(sed -n 2p run.csv)")
run 2 satdoku report .
has err "cannot read .: Is a directory"

# What bench writes, report reads, also once a spreadsheet has saved it.
for timeout in 1e-10 1e-300 1.5e-09 1e+08; do
  run 0 satdoku bench --engines 'backtrack,sat,"a"' --library "\"a\"=$library:boastful" \
    --timeout $timeout --output one.csv --report direct.html "$easy"
  sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' one.csv
  run 0 satdoku report --output page.html one.csv
  has out "Timeout: $timeout s"
  has page.html "&#34;a&#34;</th>"
done
