# shellcheck shell=bash source=tests/harness.sh
# Where a rule cannot be applied, or only by one engine, the user is told.
source "$(dirname "$0")/../harness.sh"

echo '{"puzzle": "1...............", "anti_knight": true}' >knight.json
run 2 satdoku count --rules diagonal knight.json
has err "give --rules antiknight"
run 0 satdoku count --rules antiknight knight.json
prints 6
run 0 satdoku count --as-read knight.json
prints 72

run 2 satdoku solve .Shape~25x25.AntiKing
has err "up to 16x16"
printf '0 %.0s' {1..625} >large
run 2 satdoku solve --rules diagonal large
has err "cannot take --rules diagonal"

# No formula can hold this sum, so the backtracker answers alone.
sum=0 factors='' cells=''
for ((i = 0; i < 81; i++)); do
  sum=$((sum + (20 + i) * ${solution:i:1}))
  factors+=_$((20 + i))
  cells+=~R$((i / 9 + 1))C$((i % 9 + 1))
done
printf '%s\n' "$unique" ".Sum~${sum}_=$factors$cells" >heavy
run 2 satdoku encode heavy
run 0 satdoku solve --encoding extended --format jsonl heavy
has out "\"solution\":\"$solution\",\"answered_by\":\"backtrack\",\"cross_checked\":false"
has err "too large a formula"
