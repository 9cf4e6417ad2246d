# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# Unique, ambiguous, unsolvable and unreadable lines, shuffled by a fixed rule.
{
  cat "$examples/minimal.txt"
  sed 's/[1-9]/./' "$examples/minimal.txt"
  sed 's/\./5/' "$examples/minimal.txt"
  echo "${unique:3}"
} | grep -v '#' | awk '{ print (NR * 7919) % 1009, $0 }' | sort -n | cut -d' ' -f2 >set.txt

for command in solve "count --limit 50" "solve --any --engine backtrack" \
  "solve --engine backtrack --backtrack-budget 1"; do
  # shellcheck disable=SC2086
  satdoku $command --format jsonl --threads 1 set.txt >expected 2>notes || true
  equal "$(wc -l <expected)" "$(wc -l <set.txt)"
  for threads in 2 7; do
    # shellcheck disable=SC2086
    SATDOKU_KERNEL=baseline satdoku $command --format jsonl --threads $threads set.txt >out 2>err || true
    cmp expected out
    cmp notes err
  done
done

# Neither the engine nor the neighbours change what is printed.
run 2 satdoku solve set.txt
mv out expected
tac set.txt >reversed.txt
run 2 satdoku solve --engine backtrack reversed.txt
tac out | cmp expected -

# Shards add up to the whole.
run 2 satdoku solve --format jsonl set.txt
for shard in 1 2 3; do satdoku solve --format jsonl --shard $shard/3 set.txt 2>/dev/null || true; done |
  sort -t: -k2n | cmp out -

# A puzzle is answered while its pipe is still open.
coproc solver { satdoku solve --format line; }
for text in "$unique" "$(fold -w 9 <<<"$unique")"; do
  printf '%s\n' "$text" --- >&"${solver[1]}"
  read -r -t 20 answer <&"${solver[0]}"
  equal "$answer" "$solution"
done
input=${solver[1]}
exec {input}>&-
wait

# One large count is the same on any number of threads, below, at and above its limit.
sparse=$(awk '{ for (i = 0; i < 5; i++) sub(/[1-9]/, ".") } 1' <<<"$unique")
total=$(satdoku count --threads 1 --limit 0 "$sparse" 2>/dev/null)
((total > 80000))
for threads in 2 5; do
  for limit in 0:"$total" $((total + 1)):"$total" "$total:$total+" $((total - 1)):$((total - 1))+; do
    run 0 satdoku count --engine backtrack --threads $threads --limit "${limit%:*}" "$sparse"
    prints "${limit#*:}"
  done
  run 0 satdoku count --threads $threads "$empty" 123456..............................
  prints 1000000+ 39168
done

# Large counts side by side start no more threads than were asked for, and one for progress.
if [[ -z ${SANITIZED:-} ]]; then
  satdoku count --engine backtrack --threads 3 --limit 0 --timeout 0.3 "$empty"{,,,} >out 2>err &
  most=0
  while threads=$(awk '$1 == "Threads:" { print $2 }' "/proc/$!/status" 2>/dev/null); do
    most=$((threads > most ? threads : most))
  done
  ((most > 1 && most <= 4)) || fail "$most threads"
fi
