# shellcheck shell=bash source=tests/harness.sh
# Every command, option and choice of a release still works, and is still in the help.
# A release adds its own here. Taking one out needs an upgrade step in CHANGELOG.md.
source "$(dirname "$0")/../harness.sh"

# takes "COMMAND WORD..." "OPTION [VALUE]..."...: each option in turn is added to that command line.
takes() {
  local line=$1 option
  shift
  satdoku "${line%% *}" --help >help.txt
  for option; do
    rm -rf made
    # shellcheck disable=SC2086
    run 0 satdoku $line $option
    grep -qE -- "^  ${option%% *}( |$)" help.txt || fail "the help of ${line%% *} lacks $option"
  done
}

echo 1234341221434... >small.txt
echo "$easy" >easy.txt
echo "$solution" >answer.txt
printf '%s\n' puzzle,guess "$easy,$solution" >set.csv
satdoku encode easy.txt | { picosat || true; } >model.txt
satdoku certify --output-dir proofs easy.txt 2>err
cp "$root/tests/stored/run-1.csv" run.csv
ln -s "$build/tests/libnative.so" native.so
printf '#!/bin/sh\nexec satdoku solve\n' >solver
printf '#!/bin/sh\nexec satdoku encode\n' >encoder
chmod +x solver encoder

shape=("--box 3x3" "--symbols 1-9")
reading=("${shape[@]}" "--threads 2" "--shard 1/1")
printing=("--output made" "--format "{auto,csv,jsonl})
grids=("--format "{grid,line,rows,spaced})
budgets=("--timeout 60" "--sat-budget 1000" "--backtrack-budget 1000")
formulas=("--encoding "{minimal,efficient,extended,triad} "--amo "{pairwise,sequential,commander})
solving=("${reading[@]}" "${printing[@]}" "${budgets[@]}" "${formulas[@]}" --simplify --smallest --stats
  "--engine "{both,sat,backtrack,naive} "--limit 5" --require-confirmed --require-unique
  "--sat-solver picosat" "--only unique,multiple,none,solved,unknown,error,disagreement" "--format input")

takes "solve easy.txt" "${solving[@]}" "${grids[@]}" --any --all "--format html"
takes "count easy.txt" "${solving[@]}" --estimate "--seed 1 --estimate"
takes "hint easy.txt" "${reading[@]}" "${printing[@]}" "--format "{line,grid} "--timeout 60" --all
takes "check set.csv" "${reading[@]}" "${printing[@]}" "--format input" "--answers answer.txt" \
  "--answer-column guess" "--only correct,incomplete,wrong,error"
takes "explain easy.txt" "${reading[@]}" "${printing[@]}" "--format grid" "--limit 5" "--timeout 60"
takes "generate --seed 1" "${shape[@]}" "${printing[@]}" "${grids[@]}" "--format "{html,iss} "--seed 2" \
  "--threads 2" "--count 2" --symmetry "--difficulty "{easy,medium,hard,diabolical} "--clues 30" \
  "--grade "{propagation,probing,"search --encoding minimal"} "--keep 50" "--blank 0" "--from easy.txt" \
  "--encoding "{minimal,efficient,extended,triad}" --grade probing"
takes "rate easy.txt" "${reading[@]}" "${printing[@]}" "--format input" "--timeout 60" \
  "--only easy,medium,hard,diabolical"
takes "grade easy.txt" "${reading[@]}" "${printing[@]}" "${formulas[@]}" "--format input" \
  "--only propagation,probing,search"
takes "convert easy.txt" "${reading[@]}" "${printing[@]}" "${grids[@]}" "--format "{input,html,iss} \
  --canonical --distinct "--against answer.txt" "--shuffle 2" "--seed 1 --shuffle 2" "--blank 0"
takes "encode easy.txt" "${reading[@]}" "${formulas[@]}" --simplify "--output made" "--output-dir made"
takes "decode model.txt" "${shape[@]}" "${printing[@]}" "${grids[@]}" "--puzzle easy.txt"
takes "certify easy.txt --output-dir made" "${reading[@]}" "${budgets[@]}" "--output-dir made" \
  "--proof "{drup,lrat} --compact --exact-count "--limit 5 --exact-count"
run 0 satdoku certify easy.txt --output-dir outside --sat-solver 'cadical {cnf} {proof}'
takes "verify proofs --puzzles easy.txt" "${shape[@]}" "--puzzles easy.txt" "--shard 1/1" "--output made"
takes "judge --program ./solver --timeout 60 --count 1" "${shape[@]}" "--program ./solver" --smallest \
  "--timeout 60" "--seed 1" "--count 2" "--input-format "{spaced,rows,line}
takes "judge --timeout 60 small.txt" "--encoder ./encoder" "--sat-budget 100000 --encoder ./encoder"
takes "bench --repeat 1 --timeout 60 --engines backtrack easy.txt" "${reading[@]}" --any --symmetries \
  "--timeout 60" "--seed 1" "--repeat 2" "--sample 1" "--engines naive,backtrack,sat" \
  "--solver mine=picosat --engines mine" "--library mine=./native.so:honest --engines mine" \
  "--program mine=./solver --engines mine" "--output made" "--report made" \
  "--input-format "{spaced,rows,line}" --program mine=./solver --engines mine"
takes "report run.csv" "--output made" "--figures made" "--scatter backtrack,sat"

takes "encode easy.txt" "--rules "{diagonal,antiknight,antiking,nonconsecutive,disjoint,windoku}
run 0 satdoku --version

# Only the help is asked about --rules, which would take the puzzle's solution away, and about --ipasir,
# which needs a build with a second solver.
for command in solve count hint check explain generate rate grade convert decode certify verify judge bench; do
  satdoku $command --help >help.txt
  has help.txt "  --rules "
  [[ $command != solve && $command != count ]] || has help.txt "  --ipasir "
done
