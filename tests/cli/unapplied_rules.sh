# shellcheck shell=bash source=tests/harness.sh
# Where a rule cannot be applied, or only by one engine, the user is told.
source "$(dirname "$0")/../harness.sh"

# With a value in every cell, f-puzzles JSON is also a list of cells.
grid=$(printf '[{"value":%s},{"value":%s},{"value":%s},{"value":%s}],' \
  1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1)
echo "{\"size\":4,\"grid\":[${grid%,}],\"antibishop\":true}" >full.json
run 0 satdoku solve full.json
has err '"antibishop" may be a rule'
run 0 satdoku solve < <(sed s/true/false/ full.json)
is_empty err

# A rule without a drawing may be stated in prose alone.
with_prose() { echo "{\"size\":4,\"grid\":[${grid%,}],\"ruleset\":\"$1\"${2-}}" | sed 's/{"value":[234]}/{}/g; s/:1}/:1,"given":true}/; s/{"value":1}/{}/g'; }
run 0 satdoku count < <(with_prose "Equal digits are never a horse jump apart.")
prints 72
has err "not read: the rules text"
run 0 satdoku count < <(with_prose "Normal sudoku rules apply." ',"antiknight":true')
lacks err warning

echo '{"puzzle": "1...............", "anti_knight": true}' >knight.json
run 2 satdoku count --rules diagonal knight.json
has err "give --rules antiknight"
run 0 satdoku count --rules antiknight knight.json
prints 6
for key in rules iss; do
  run 2 satdoku count <<<"{\"puzzle\": \"1...............\", \"variant\": {\"$key\": \".AntiKnight\"}}"
  has err "\"$key\" sets a rule"
done

run 2 satdoku solve .Shape~25x25.AntiKing
has err "from 4x4 to 16x16"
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
