# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

awk -v line="$unique" 'BEGIN { for (i = 0; i < 20000; i++) print line }' >many.txt
echo "$unique" >one.txt

# Failed writes.
run 5 satdoku solve --output /dev/full one.txt
has err "No space left"
run 5 bash -c "satdoku --help >/dev/full"
run 5 bash -c "ulimit -f 8; satdoku solve --engine backtrack --output big.txt many.txt"
run 5 satdoku solve --output no/such/folder one.txt
run 141 bash -c "set -o pipefail; env --default-signal satdoku --engine backtrack many.txt | head -n 1"
is_empty err
run 141 bash -c "set -o pipefail; env --default-signal satdoku --all --limit 0 $empty | head -n 1"

# --output harms neither an input nor an earlier result.
ln one.txt alias.txt
run 2 satdoku solve --output alias.txt one.txt
run 2 satdoku solve --output one.txt <alias.txt
run 2 bash -c "satdoku one.txt >>one.txt"
equal "$(cat one.txt)" "$unique"
echo precious >old.txt
printf '\x89PNG\r\n' >picture.txt
for words in "one.txt missing.txt" picture.txt /dev/null "--format nonsense one.txt"; do
  # shellcheck disable=SC2086
  run 2 satdoku solve --output old.txt $words
  equal "$(cat old.txt)" precious
done
run 2 satdoku solve --output new.txt picture.txt
[[ ! -e new.txt ]]
run 0 satdoku solve --only none --output old.txt one.txt
is_empty old.txt

# A text that does not fit leaves the old file, whether that is shorter or longer, or no file.
run 0 satdoku bench --engines backtrack --output run.csv one.txt
head -n 100 many.txt >hundred.txt
for words in "report run.csv --output" "encode one.txt --output" \
  "bench --engines backtrack hundred.txt --output" "bench --engines backtrack one.txt --report"; do
  for good in one.txt many.txt; do
    cp $good kept
    run 5 bash -c "ulimit -f 2; satdoku $words kept"
    has err "File too large"
    cmp $good kept
  done
  run 5 bash -c "ulimit -f 2; satdoku $words new.txt"
  [[ ! -e new.txt ]]
done

# A file that is replaced keeps its links and permissions.
satdoku report run.csv >page.html
chmod 640 kept
ln kept hard
ln -s kept soft
for good in one.txt many.txt; do
  cat $good >kept
  run 0 satdoku report run.csv --output soft
  cmp page.html hard
  equal "$(stat -c %a kept) $(readlink soft)" "640 kept"
done

# While one run writes a file, another is refused. A device may be shared.
mkfifo slow
for target in /dev/null both.txt; do
  satdoku solve --output $target slow &
  exec 3>slow # returns when the run reads, which is after it has opened its output
  if [[ $target == /dev/null ]]; then
    run 0 satdoku solve --output $target hundred.txt
  else
    run 5 satdoku solve --output $target hundred.txt
    has err "another run is writing it"
  fi
  echo "$unique" >&3
  exec 3>&-
  wait $!
done
echo "$solution" | cmp - both.txt

# No file takes the place of a closed standard stream.
for closed in '2>&-' '>&- 2>&-' '<&- >&-' '<&- >&- 2>&-'; do
  run 1 bash -c "satdoku solve --output closed.txt one.txt $clash $closed"
  equal "$(xargs <closed.txt)" "$solution none"
  run 0 bash -c "satdoku certify --output-dir proofs one.txt $closed"
  run 0 satdoku verify proofs --puzzles one.txt
  rm -r proofs
done
run 5 bash -c "satdoku solve one.txt >&-"
has err "cannot write standard output"
run 5 bash -c "satdoku solve --output /dev/stdout one.txt >&-"
run 2 bash -c "satdoku solve --output closed.txt <&-"
has err "Bad file descriptor"
has closed.txt "$solution"

# Ctrl-C.
interrupt() { timeout --preserve-status -s INT -k 20 1 env --default-signal "$@"; }
in_a_count() {
  run 130 interrupt satdoku count --limit 0 "$unique" "$empty" "$unique"
  grep -qzE '^1.[0-9]+\+.$' out
  has err "interrupted after 1 puzzle"
}
in_a_long_file() {
  run 130 interrupt satdoku solve --encoding extended "$scratch/many.txt"
  equal "$(grep -cvx "$solution" out)" 0
  has err "interrupted after $(wc -l <out) puzzle"
}
while_reading() {
  run 130 interrupt satdoku solve < <(printf '%s\n' "$unique" --- && exec sleep 3 2>/dev/null)
  prints "$solution"
}
aside in_a_count
aside while_reading
in_a_long_file

# Filtering keeps the header and the rows as they were.
printf '%s\r\n' id,puzzle,rating "a,$ambiguous,1" "b,\"$unique\",2.50" "c,$clash,3" >set.csv
run 1 satdoku solve --only unique --format input set.csv
sed -n '1p;3p' set.csv | cmp - out
run 1 satdoku solve --only unknown --format input set.csv
head -n 1 set.csv | cmp - out

# Names stay text.
name=$'=1+1,"\e[31m\xff.txt'
cp one.txt "$name"
run 0 satdoku solve --format csv -- "$name"
has out "\"'=1+1,\"\"\\x1b[31m\\xff.txt\""
run 0 satdoku solve --format jsonl -- "$name"
has out '"=1+1,\"\u001b[31m'$'\xef\xbf\xbd''.txt"'
run 2 satdoku solve -- "x$name"
lacks err $'\e'

# Many threads in little memory, and a formula that does not fit.
[[ -z ${SANITIZED:-} ]] || exit 0 # the sanitizers reserve terabytes
for limit in "-v 524288" "-v 32768" "-d 32768"; do
  run 0 bash -c "ulimit $limit; satdoku solve --threads 200 many.txt"
  equal "$(wc -l <out)" 20000
  is_empty err
done
awk 'BEGIN { for (i = 0; i < 49 * 49; i++) printf "0%s", i % 49 == 48 ? "\n" : " " }' >large.txt
run 5 bash -c "ulimit -v 60000; satdoku solve --threads 1 --engine sat --encoding extended large.txt"
prints unknown
has err "sat ran out of memory"
