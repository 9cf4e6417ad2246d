# shellcheck shell=bash source=tests/harness.sh
# convert on rows with other columns: a solution follows its puzzle, and the rest stays.
source "$(dirname "$0")/../harness.sh"

zeros=${unique//./0}
commas() { sed 's/./&,/g; s/,$//' <<<"$1"; }
escaped_rows() { sed -E 's/.{9}/&\\n/g' <<<"$1"; }

# Each takes a puzzle with zeros, and its solution.
kaggle() { printf 'id,puzzle,solution,clues,difficulty\r\n7,%s,%s,24,2.2\r\n' "$1" "$2"; }
quoted() { printf 'solution;note;quiz\n"%s";"a; b";"%s"\n' "$2" "${1//0/-}"; }
attempts() { printf 'puzzle,start,solution\n%s,%s,%s\n' "${1//0/.}" "$1" "$2"; }
json() { printf '{"id":3,"puzzle":"%s","solution":"%s","tags":[1,2]}\n' "$1" "$(escaped_rows "$2")"; }
arrays() { printf '{"solution":[%s],"id":3,"puzzle":[%s]}\n' "$(commas "$2")" "$(commas "$1")"; }
columns() { printf 'id,%s\n3,%s,%s,1\n' "$(echo {p,s}{1..81} rating | tr ' ' ,)" "$(commas "$1")" "$(commas "$2")"; }

for change in --canonical "--shuffle=1"; do
  moved=$(satdoku convert $change --blank 0 "$unique")
  [[ $moved != "$zeros" ]] || fail "$change changes nothing"
  solved=$(satdoku solve "$moved")
  for layout in kaggle quoted attempts json arrays columns; do
    $layout "$zeros" "$solution" | gzip >set.gz
    run 0 satdoku convert $change --format input set.gz
    $layout "$moved" "$solved" | cmp - out || fail "$change on $layout"
  done
  kaggle "$zeros" "$solution" >set.csv
  run 0 satdoku convert $change --format csv --blank 0 set.csv
  prints index,file,line,puzzle,solution,reason,rules,givens,box,symbols,unread \
    "1,set.csv,2,$moved,$solved,,,24,3x3,,"
done

run 0 satdoku convert --blank . --format input set.csv
kaggle "$unique" "$solution" | cmp - out
arrays "$zeros" "$solution" >arrays.jsonl
run 2 satdoku convert --blank . --format input arrays.jsonl
has err "blanks must stay 0"

# Answers stay as right or as wrong as they were.
verdicts() { satdoku check --format csv "$1" 2>err | cut -d, -f5 || true; }
printf '%s\n' puzzle,answer "$unique,$solution" "$unique,${solution/2/.}" "$hard,$solution" >answers.csv
satdoku convert --shuffle 1 --format input answers.csv >moved.csv
equal "$(verdicts moved.csv | sort -u | wc -l)" 4
equal "$(verdicts moved.csv)" "$(verdicts answers.csv)"
run 0 satdoku convert --format csv answers.csv
equal "$(cut -d, -f5 out | xargs)" "solution $solution"
has err "answers.csv:4: warning: the solution beside this puzzle does not solve it"

# A damaged solution is neither dropped in silence nor left beside a puzzle that has moved.
for damaged in "${solution::40}" "${solution::16}" "${solution/5/S}" "${solution/5/ }" 3.29875E+80; do
  for layout in kaggle json arrays; do
    [[ $layout != arrays || $damaged != *[!0-9]* ]] || continue
    $layout "$zeros" "$damaged" >row
    run 0 satdoku convert --format csv row
    has err "the solution beside this puzzle does not solve it"
    run 2 satdoku convert --canonical --format input row
    lacks out "${damaged::7}"
  done
done
{
  for missing in null '""' '"none"' '[]' -1; do echo "{\"puzzle\":\"$unique\",\"solution\":$missing}"; done
  printf '%s\n' puzzle,solution "$unique,"{,NA,-1}
} >missing
for format in csv input; do
  run 0 satdoku convert --canonical --format $format missing
  is_empty err
done

# What would no longer fit is refused, and the other rows go on.
mask=${zeros//[1-9]/1}
for other in "$mask" "\"[$(commas "$mask")]\"" "${solution:1}" r1c2=2; do
  printf '%s\n' puzzle,other "$unique,$other" "$hard,fine" >set.csv
  run 2 satdoku convert --canonical --format input set.csv
  prints puzzle,other "$(satdoku convert --canonical "$hard"),fine"
  has err "set.csv:2: error: beside this puzzle is something about its cells"
done
run 2 satdoku convert --canonical --format input "[$(commas "$unique" | sed 's/\./null/g')]"
is_empty out
has err "cannot be changed within its text"
