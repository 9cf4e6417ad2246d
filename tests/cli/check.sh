# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# In $unique, r1c1 is given and r1c2 and r1c3 are blank.
[[ $unique == [1-9]..* ]]
swapped=${solution:0:1}${solution:2:1}${solution:1:1}${solution:3}
unfinished=${solution:0:2}0${solution:3}
another=$(satdoku solve --all "$ambiguous" | tail -n 1)

printf '%s\n' id,solution,puzzle "1,$solution,$unique" "2,\"$swapped\",$unique" \
  "3,$unfinished,$unique" "4,$another,$ambiguous" >set.csv
run 1 satdoku check set.csv
prints correct wrong incomplete correct
has err "set.csv:3: wrong: r1c2 r1c3"
has err "set.csv:4: incomplete: r1c3"
has err "4 checked: 2 correct, 1 incomplete, 1 wrong"
run 1 satdoku check --format jsonl --shard 1/2 set.csv
has out "\"verdict\":\"incomplete\",\"answer\":\"${unfinished/0/.}\",\"cells\":[\"r1c3\"]"

# A valid grid is not enough.
run 1 satdoku check "$unique" --answers "$another"
prints wrong
has err r1c1

# Answers beside their puzzles, in other layouts.
run 0 satdoku check <<<"$unique:1:$solution"
run 0 satdoku check <<<"{\"puzzle\": \"$unique\", \"solution\": \"$solution\"}"
run 0 satdoku check < <(satdoku generate --box 4x4 --keep 60 --count 3 --format csv)
prints correct correct correct
run 2 satdoku check <<<$'quiz,solution\n'"$unique,${solution:1}"$'\n'"$unique,$solution"
prints error correct
has err ":2:162: error: found 80 cells"

# Answers in a second file, in every format that solve writes.
puzzles=$examples/minimal.txt
for format in line rows spaced grid csv jsonl; do
  run 0 satdoku check "$puzzles" --answers - < <(satdoku --format $format "$puzzles")
  has err "100 correct"
done
for format in line rows csv jsonl; do
  run 2 satdoku check "$unique" "$clash" "$hard" --answers <(satdoku --format $format "$unique" "$clash" "$hard")
  prints correct error correct
done
satdoku "$puzzles" >answers.txt
for words in "$puzzles" "$puzzles --answers $solution" "$unique --answers answers.txt" \
  "$puzzles --answers missing.txt"; do
  # shellcheck disable=SC2086
  run 2 satdoku check $words
  has err "do not pair up"
done
run 2 satdoku check "$puzzles" --answers answers.txt --output answers.txt
equal "$(wc -l <answers.txt)" 100

# Of several grids it judges none, until one is named.
printf '%s\n' puzzle,solution,prediction,mine "$unique,$solution,$swapped,$unfinished" >three.csv
printf '{"puzzle":"%s","solution":"%s","prediction":"%s","mine":"%s"}\n' \
  "$unique" "$solution" "$swapped" "$unfinished" >three.jsonl
for file in three.csv three.jsonl; do
  for words in "$file" "$unique --answers $file"; do
    read -ra inputs <<<"$words"
    run 2 satdoku check "${inputs[@]}"
    has err '"solution", "prediction", "mine"; choose one with --answer-column'
    is_empty out
    run 1 satdoku check "${inputs[@]}" --answer-column prediction
    prints wrong
    has err 'answers from '
    run 1 satdoku check "${inputs[@]}" --answer-column mine
    prints incomplete
    run 2 satdoku check "${inputs[@]}" --answer-column guess
    has err 'no answer in a column or key named "guess"'
    is_empty out
  done
done
run 2 satdoku check --answer-column guess <<<"$unique $solution"
has err 'named "guess"'
run 2 satdoku check "$unique" --answers "$solution" --answer-column guess
has err 'named "guess"'

# Answers without their puzzles, of which the first is missing.
for pattern in 'mine\n%s\n%s\n' 'id,mine\n1,%s\n2,%s\n' '{"mine":"%s"}\n{"mine":"%s"}\n'; do
  # shellcheck disable=SC2059
  run 2 satdoku check "$unique" "$unique" --answer-column mine --answers <(printf "$pattern" sorry "$solution")
  prints error correct
done

# A line that is no answer shifts nothing, wherever it stands.
for answer in "$solution" "{\"solution\":\"$solution\"}"; do
  for excuse in "I cannot solve this" "Sorry, no" "[error]" "[no answer" '{"solution": "12' 123456789 - "${solution:9}"; do
    run 2 satdoku check "$unique" "$unique" "$unique" "$unique" "$unique" "$unique" \
      --answers <(printf '%s\n' "$excuse" "$answer" "$excuse" "$excuse" "$answer" "$excuse")
    prints error correct error error correct error
    lacks err "do not pair up"
  done
done
run 2 satdoku check "$unique" --answers - <<<"I cannot solve this"
prints error
has err "<stdin>:1:1: error: expected an answer on this line"

# Among grids of rows, text is still a title. Lines and grids may mix.
rows=$(fold -w9 <<<"$solution")
run 0 satdoku check "$unique" "$unique" --answers - <<<"First:"$'\n'"$rows"$'\nSecond:\n'"$rows"
run 0 satdoku check "$unique" "$unique" --answers - <<<$'# mine\n'"$solution"$'\n\n'"$rows"

# A name alone, such as solve's answered_by, is no grid that was passed over.
for format in csv jsonl; do
  run 0 satdoku check < <(satdoku --format $format "$unique")
  lacks err "passed over"
done

# Nor does an item of a list, however the list and its answers are written.
small=1234341221434321
cells=$(fold -w1 <<<"$solution" | paste -sd,)
for pair in "$unique \"$solution\"" "$unique [$cells]" "$unique {\"solution\":\"$solution\"}" \
  "1..4..1..1..4..1 \"$small\""; do
  read -r puzzle answer <<<"$pair"
  for excuse in '"I cannot solve this"' null '""' '[]'; do
    for gap in ' ' $'\n'; do
      run 2 satdoku check "$puzzle" "$puzzle" "$puzzle" "$puzzle" "$puzzle" \
        --answers - <<<"[$gap$excuse,$gap$answer,$gap$excuse,$gap$answer,$gap$excuse$gap]"
      prints error correct error correct error
      lacks err "do not pair up"
    done
  done
  run 2 satdoku check "$puzzle" "$puzzle" --answers - <<<"[null, $answer]"
  prints error correct
done
run 2 satdoku check "$unique" "$unique" "$unique" "$unique" \
  --answers - <<<"{\"results\": [null, \"$solution\", \"sorry\", \"$solution\"]}"
prints error correct error correct

# A list may also be one grid, or one record.
for list in "[$cells]" "[\"${rows//$'\n'/\",\"}\"]" "[\"first try\", \"$solution\"]"; do
  run 0 satdoku check "$unique" "$unique" --answers - <<<"$list"$'\n'"$list"
done
run 0 satdoku check "$unique" --answers - <<<"[\"${rows//$'\n'/\",\"}\"]"

# Nor does it choose among grids without a name, deeper in a record, or beside a missing prediction.
for input in "$unique,$solution,$swapped" "$(printf '%s\n' puzzle,solution,prediction "$unique,$solution,")"; do
  run 2 satdoku check <<<"$input"
  has err --answer-column
done
run 0 satdoku check <<<"$unique,$solution,$solution"
for other in "[\"$swapped\"]" "{\"output\":\"$swapped\"}" "[{\"tries\":[[$cells]]}]"; do
  run 2 satdoku check <<<"{\"puzzle\":\"$unique\",\"solution\":\"$solution\",\"model\":$other}"
  has err '"solution", "model"; choose'
  run 2 satdoku check "$unique" --answers - <<<"{\"model\":$other,\"solution\":\"$solution\"}"
  has err '"model", "solution"; choose'
done
run 2 satdoku check <<<"{\"puzzle\":\"$unique\",\"predictions\":[\"$solution\",\"$swapped\"]}"
has err "two different grids"
run 0 satdoku check <<<"{\"data\":{\"puzzle\":\"$unique\",\"solution\":\"$solution\"}}"
run 0 satdoku check <<<"{\"puzzle\":\"$unique\",\"response\":\"It is $solution.\"}"

# An answer may repeat its puzzle or itself, but has one grid, wherever it stands.
for pattern in '%s\n' '["%s"]\n' 'id,answer\n1,%s\n' '{"answer":"%s"}\n' \
  "puzzle,answer\n$unique,%s\n" "{\"puzzle\":\"$unique\",\"answer\":\"%s\"}\n"; do
  words=("$unique" --answers given)
  [[ $pattern != *puzzle* ]] || words=(given)
  for text in "$solution no wait $swapped" "$unique gives $swapped or $solution"; do
    # shellcheck disable=SC2059
    printf "$pattern" "$text" >given
    run 2 satdoku check "${words[@]}"
    prints error
    has err "two different grids"
  done
  for text in "$unique gives $solution" "$solution yes $solution"; do
    # shellcheck disable=SC2059
    printf "$pattern" "$text" >given
    run 0 satdoku check "${words[@]}"
  done
  # shellcheck disable=SC2059
  printf "$pattern" "$unique gives $unfinished" >given
  run 1 satdoku check "${words[@]}"
  prints incomplete
  has err "r1c3"
done
run 0 satdoku check "$unique" --answers - <<<"$solution,$unique"
