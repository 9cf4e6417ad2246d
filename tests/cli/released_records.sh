# shellcheck shell=bash source=tests/harness.sh
# Records begin with the fields that were released, in that order. New fields only go at the end.
source "$(dirname "$0")/../harness.sh"

# begins_with FIELDS ARGUMENT...
begins_with() {
  local released=$1 fields
  shift
  run 0 satdoku "$@" --format csv
  fields=$(head -n 1 out)
  [[ $fields, == "$released",* ]] || fail "CSV of $*: $fields"
  run 0 satdoku "$@" --format jsonl
  fields=$(head -n 1 out | grep -oE '[{,]"[a-z_]+":' | tr -d '{,":' | paste -sd,)
  [[ $fields, == "$released",* ]] || fail "JSON of $*: $fields"
}

place=index,file,line,puzzle
result=$place,verdict,solution,answered_by,cross_checked,reason
stats=sat_seconds,sat_decisions,backtrack_seconds,backtrack_guesses,sat_settled,confirming_seconds
findings=conflict,suspects,fixes,open_cells,add_clues,redundant
findings+=,rule_conflict,rule_suspects,rule_fixes,unique_under,cut_short
satdoku encode "$easy" | { picosat || true; } >model.txt

begins_with $result,rules,givens solve "$easy"
begins_with $result,$stats,rules,givens solve --stats "$easy"
begins_with $result,solution_index,complete,rules,givens solve --all "$easy"
begins_with $result,solution_index,complete,$stats,rules,givens solve --all --stats "$easy"
begins_with $result,count,complete,rules,givens count "$easy"
begins_with $result,count,complete,$stats,rules,givens count --stats "$easy"
begins_with $result,count,complete,estimate,low,high,rules,givens count --estimate "$easy"
begins_with $result,count,complete,$stats,estimate,low,high,rules,givens count --estimate --stats "$easy"
begins_with $result,count,complete,$findings,rules,givens,candidates,moves explain "$easy"
begins_with $result,rules,givens decode model.txt
begins_with index,step,technique,rating,at_least,places,removes,text,verdict hint "$easy"
begins_with $place,verdict,answer,cells,reason,rules,givens,mistakes check "$easy" "$solution"
begins_with $place,verdict,rating,at_least,difficulty,technique,reason,rules,givens rate "$easy"
begins_with $place,grade,reason,rules,givens grade "$easy"
begins_with $place,solution,reason,rules,givens convert "$easy"
begins_with index,puzzle,solution,rules,givens,iss generate --seed 1
