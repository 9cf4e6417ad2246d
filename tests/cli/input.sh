# shellcheck shell=bash source=tests/harness.sh
# Reading as the program does it: encodings, pipes, filtering and limits.
source "$(dirname "$0")/../harness.sh"

fold -w9 <<<"$unique" >rows.txt

# Encodings, line ends and gzip, through a pipe.
for encoding in UTF-8 UTF-16 UTF-32; do
  run 0 satdoku --format line < <(tr '\n' '\r' <rows.txt | iconv -f UTF-8 -t $encoding | gzip)
  prints "$solution"
done

# Bytes that are no text get one message, and so does UTF-16 without its byte order mark.
iconv -f UTF-8 -t UTF-16BE rows.txt >unmarked.txt
for bytes in "$(command -v satdoku)" unmarked.txt; do
  run 2 satdoku "$bytes"
  equal "$(grep -c error err)" 1
  has err "not text in UTF-8"
done

# A gzip file that is cut short gives the answers before the cut.
gzip <"$examples/minimal.txt" >whole.gz
head -c 1500 whole.gz >cut.gz
run 2 satdoku cut.gz
has err "cut short"
[[ -s out ]]
satdoku whole.gz >all
head -n "$(wc -l <out)" all | cmp - out

# Filtering keeps the header and the rows as they were.
printf 'id;"Puzzle";note\r\n1;%s;"a; b"\r\n2;%s;c\r\n3;"%s";\r\n' \
  "$unique" "$ambiguous" "$hard" >set.csv
run 0 satdoku solve --only unique --format input set.csv
sed 3d set.csv | cmp - out

# The program's own records are input.
for format in csv jsonl; do
  run 0 satdoku --format line < <(satdoku --format $format rows.txt)
  prints "$solution"
done

# --symbols settles an alphabet that cannot be guessed.
run 0 satdoku --symbols a-i "$(tr 1-9 a-i <<<"$unique")"
prints "$(tr 1-9 a-i <<<"$solution")"

# A puzzle is answered while its pipe stays open, once it cannot go on. Its sender is told of that.
mkfifo questions answers
satdoku --format line <questions >answers 2>said &
exec 3>questions 4<answers
echo "$unique" >&3
until grep -q -- '"---"' said; do sleep 0.1; done
for question in --- "$(<rows.txt)"$'\n---' "{\"puzzle\":\"$unique\"}"; do
  echo "$question" >&3
  read -r -t 60 answer <&4
  equal "$answer" "$solution"
done
exec 3>&- 4<&-
wait $!
equal "$(wc -l <said)" 1

# An error shows its line, with control characters escaped.
run 2 satdoku < <(printf '%s\n%s\a%s\n' "$unique" "${unique:0:40}" "${unique:41}")
has err "<stdin>:2:41: error: "
lacks err $'\a'

# Past a limit comes a refusal.
run 2 satdoku < <(head -c $((65 << 20)) /dev/zero | tr '\0' 1)
has err "limit of 64 MiB"
run 2 satdoku < <(printf '{"a":"' && head -c $((17 << 20)) /dev/zero | tr '\0' 1 && echo '"}')
has err "limit of 16 MiB"
run 2 satdoku < <(printf '{"a":[' && head -c 15000000 < <(yes 0, | tr -d '\n') && echo '0]}')
has err "limit of 5 million values"
