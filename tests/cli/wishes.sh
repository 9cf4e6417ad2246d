# shellcheck shell=bash source=tests/harness.sh
# generate --difficulty and --clues.
source "$(dirname "$0")/../harness.sh"

make_some() { run 0 satdoku generate --seed "${SEED:-1}" "$@"; }
clue_counts() { awk '{ print gsub(/[^.]/, "") }' out | sort -u; }
levels() { satdoku rate out | cut -d ' ' -f 2 | sort -u; }
is_symmetric() { equal "$(tr -c '.\n' x <out | rev)" "$(tr -c '.\n' x <out)"; }

for level in easy medium hard diabolical; do
  make_some --difficulty $level --count 10 --threads 1
  equal "$(levels)" $level
  SATDOKU_KERNEL=baseline satdoku generate --seed "${SEED:-1}" --difficulty $level --count 4 \
    --threads 3 | cmp - <(head -n 4 out)
  for clues in 28 41; do
    make_some --difficulty $level --clues $clues --symmetry --count 3
    equal "$(levels) $(clue_counts)" "$level $clues"
    is_symmetric
  done
done
make_some --difficulty easy --box 4x4
equal "$(levels)" easy
make_some --difficulty hard --box 2x3 --clues 12
equal "$(levels) $(clue_counts)" "hard 12"

for clues in 22 30 81; do
  make_some --clues $clues --count 5
  equal "$(clue_counts)" $clues
  satdoku solve --require-unique out >solved
done
make_some --box 2x3 --rules diagonal --format line --clues 7 --count 3
equal "$(clue_counts)" 7
satdoku solve --rules diagonal --require-unique out >solved

# A puzzle to start from keeps its solution, and loses only what it must.
echo "${solution::40}${unique:40}" >start
make_some --from start
grep -q "^$(cat out)\$" <(tr . x <start) || fail "it gained a given"
equal "$(satdoku explain --format jsonl out | grep -o '"redundant":[^]]*]')" '"redundant":[]'
make_some --from start --clues 60 --difficulty easy
equal "$(levels) $(clue_counts) $(satdoku solve out)" "easy 60 $solution"

for wish in "--clues 16" "--clues 17" "--clues 82" "--clues 70 --difficulty diabolical" \
  "--box 2x2 --difficulty diabolical" "--box 2x3 --clues 11 --symmetry" "--clues 30 --keep 50" \
  "--difficulty easy --rules diagonal" "--from start --clues 16" "--rules diagonal --clues 82"; do
  read -ra words <<<"$wish"
  run 2 satdoku generate "${words[@]}"
  is_empty out
done
for wish in "search" "probing --keep 100" "propagation --keep 10"; do
  read -ra words <<<"$wish"
  run 3 satdoku generate --grade "${words[@]}"
  lacks err drafts
done
run 2 satdoku generate --rules diagonal,antiknight --clues 7
has err "two digits unused"
make_some --box 2x2 --rules diagonal --clues 3
run 3 satdoku generate --from .Shape~4x4.Cage~3~R1C1~R1C2 --clues 1
has err "none of 100 drafts had 1 given"
