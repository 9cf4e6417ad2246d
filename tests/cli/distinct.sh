# shellcheck shell=bash source=tests/harness.sh
# convert's --distinct and --against.
source "$(dirname "$0")/../harness.sh"

# Over many pages, and with more forms than the set's first table has room for.
satdoku generate --seed 1 --count 600 --keep 30 | satdoku convert --shuffle 2 |
  awk '{ print NR * 7919 % 1201, $0 }' | sort -n | cut -d' ' -f2 >mixed
satdoku convert --canonical mixed | paste - mixed >keyed
awk '!seen[$1]++ { print $2 }' keyed >firsts
equal "$(wc -l <firsts)" 600
head -200 mixed | gzip >known.gz
awk 'NR <= 200 { known[$1] } !($1 in known) { print $2 }' keyed | some puzzles >fresh
for threads in 1 7; do
  satdoku convert --threads $threads --distinct mixed | cmp - firsts
  satdoku convert --threads $threads --against known.gz mixed | cmp - fresh
done
satdoku convert --distinct --against known.gz mixed | cmp - <(grep -Fxf fresh firsts)
for shard in 1 2 3; do
  awk -v shard=$shard '!seen[$1]++ && NR % 3 == shard % 3 { print $2 }' keyed >expected
  satdoku convert --distinct --shard $shard/3 mixed | cmp - expected
done
satdoku convert --against known.gz --shard 2/2 mixed | cmp - <(sed -n '2~2p' mixed | grep -Fxf fresh)

# Nothing passes a filter unexamined.
for refused in "$examples/16x16.txt" .AntiKing "${hard:1}"; do
  run 2 satdoku convert --distinct "$refused" "$hard"
  prints "$hard"
  run 2 satdoku convert --against "$refused" "$hard"
  is_empty out
  has err "nothing was converted"
done
run 2 satdoku convert --against missing.txt "$hard"
is_empty out
run 2 satdoku convert --against firsts --output firsts mixed
equal "$(wc -l <firsts)" 600
run 2 satdoku convert --against - <mixed
run 2 satdoku convert --distinct --rules diagonal "$hard"

# A row is kept as it is, and a header is due even if none is left.
printf '%s\r\n' id,puzzle,note "a,$unique,r1c2=2" "b,$hard,\"x, y\"" "c,${unique//./0},twin" >set.csv
head -n 3 set.csv >kept.csv
run 0 satdoku convert --distinct set.csv
cmp kept.csv out
run 0 satdoku convert --against "$unique" set.csv
sed -n '1p;3p' set.csv | cmp - out
run 0 satdoku convert --against set.csv set.csv
head -n 1 set.csv | cmp - out
printf '{"id": %s, "puzzle": "%s"}\n' 1 "$unique" 2 "$unique" >set.jsonl
run 0 satdoku convert --distinct set.jsonl --output clean.jsonl
head -n 1 set.jsonl | cmp - clean.jsonl
gzip -k set.csv
for input in set.csv set.csv.gz - /dev/stdin; do
  run 0 satdoku convert --distinct $input --output clean.csv <set.csv
  cmp kept.csv clean.csv
done

# Unless a format is asked for.
run 0 satdoku convert --distinct --format line set.csv
prints "$unique" "$hard"
run 0 satdoku convert --distinct set.csv --output clean.jsonl
has clean.jsonl '{"index":2,'
run 0 satdoku convert --against set.csv --format csv set.csv
has out index,file,line,puzzle,solution,reason,rules,givens
equal "$(wc -l <out)" 1
