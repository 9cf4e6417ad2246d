# shellcheck shell=bash source=tests/harness.sh
# The revisions of bench's run file.
source "$(dirname "$0")/../harness.sh"
stored=$root/tests/stored

# The released columns keep their places and their version, for the scripts that read them.
run 0 satdoku bench --engines backtrack,sat --repeat 3 --timeout 60 --output run.csv "$hard"
equal "$(head -n 1 run.csv | cut -d, -f1-31)" "$(head -n 1 "$stored/run-1.csv")"
equal "$(head -n 1 run.csv)" "$(head -n 1 "$stored/run-2.csv")"
equal "$(awk -F, 'NR > 1 { print $1, $(NF - 4), $(NF - 3) }' run.csv | xargs)" "1 2 3 1 2 3"
equal "$(awk -F, 'NR > 1 { print (0 < $(NF - 2) && $(NF - 2) <= $12 && $12 <= $(NF - 1)) }' run.csv | xargs)" "1 1"

# A batch's time is shared among its puzzles, so it stays within one input.
printf '%s\n' "$solution" "$solution" >full.txt
printf '%s\n' "$hard" "$hard" >hard.txt
run 0 satdoku bench --engines backtrack --timeout 60 --output run.csv full.txt hard.txt "$hard" "$solution"
equal "$(tail -n +2 run.csv | cut -d, -f13 | uniq -c | awk '{ print $1 }' | xargs)" "2 2 2"
sed '2,5s/puzzles.txt/other.txt/' "$stored/run-1.csv" | run 0 satdoku report --output page.html
has out "backtrack was timed by release 0.1.0, whose batches may mix input files."

# A timeout is not repeated, and a wrong answer has no times.
run 4 satdoku bench --engines slow,liar --solver "slow=sh -c 'sleep 9'" --timeout 0.2 --output run.csv \
  --library "liar=$build/tests/libnative.so:careless" "$nearly_full"
equal "$(grep -oE '(,[^,]*){4}$' run.csv | tail -n 2 | xargs)" ",1,0.200000000,0.200000000, ,,,,"

sed -E '2s/,[0-9.]+(,[0-9.]+,)$/,9\1/' "$stored/run-2.csv" | run 2 satdoku report
has err ":2: the fastest repeat is slower"

# An editor's changes to the white space make no difference.
run 0 satdoku bench --engines backtrack,mine --program "mine=satdoku solve --any" --repeat 1 \
  --timeout 60 --output program.csv "$unique"
for file in "$stored"/run-{1,2}.csv program.csv; do
  satdoku report <"$file" >expected.html
  text=$(<"$file")
  for edited in "$text" "$text"$'\n\n' "$text"$'\n \t\n\n' "${text//$'\n'/$'\r\n\r\n'}"$'\r\n\r\n'; do
    printf %s "$edited" | run 0 satdoku report
    cmp expected.html out
  done
done
for lost in 2 11 12 13; do
  head -c -$lost program.csv | run 2 satdoku report
  has err ":3: this row is cut short"
done

# Shards of two inputs of equal length do not pass for one run. Those of one input do, by any path.
printf '%s\n' "$unique" "$hard" "$unique" "$hard" >a.txt
printf '%s\n' "$ambiguous" "$hard" "$unique" "$hard" >b.txt
tr . 0 <a.txt >copy.txt
satdoku bench --engines backtrack --shard 1/2 --output a.csv a.txt >/dev/null
for input in b copy; do
  satdoku bench --engines backtrack --shard 2/2 --output $input.csv $input.txt >/dev/null
done
run 0 satdoku report --output page.html a.csv b.csv
has out "Group 2"
run 0 satdoku report --output page.html a.csv copy.csv
has out "4 puzzles of 9×9"
