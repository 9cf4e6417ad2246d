# shellcheck shell=bash source=tests/harness.sh
# Under a doubt only a unique verdict stands, on every command and in the library.
source "$(dirname "$0")/../harness.sh"

record() { echo "{\"puzzle\": \"$1\", \"rules\": \"Shaded cells hold primes.\"${2-}}"; }
record "$easy" >one.json
record "$nearly_full" >two.json
doubt='the text under the key "rules"'

run 0 satdoku solve --format jsonl one.json
has out "\"solution\":\"$solution\""
has out '"unread":"the text under the key \"rules\""'
run 2 satdoku solve two.json
prints error
has err "$doubt. Without it the verdict is multiple"
has err --as-read
run 2 satdoku solve < <(record "$clash")
has err "the verdict is none"
run 2 satdoku solve < <(record "$easy" ", \"solution\": \"$(tr 12 21 <<<"$solution")\"")
has err "another solution than the file stores"
run 0 satdoku count --as-read --format csv two.json
has out ",2,true,"
has out "the text under"
is_empty err

satdoku encode "$easy" | { picosat || true; } >model
satdoku certify --output-dir one.json.proofs "$easy" 2>err
satdoku certify --output-dir two.json.proofs "$nearly_full" 2>err
while read -r -a words; do
  run 0 satdoku "${words[@]//FILE/one.json}" </dev/null
  has err "warning: this may be a rule, and was not read: $doubt"
  satdoku "${words[@]//FILE/two.json}" </dev/null >out 2>err && fail "took two.json: ${words[*]}"
  has err "Without it the verdict is multiple"
done <<END
solve --any FILE
solve --all FILE
count --estimate FILE
check FILE --answers $solution
explain FILE
hint FILE
rate FILE
grade FILE
trace FILE
generate --seed 1 --from FILE
encode FILE
decode --puzzle FILE model
certify --output-dir FILE.new FILE
verify FILE.proofs --puzzles FILE
bench --engines backtrack --repeat 1 FILE
judge --program satdoku FILE
convert --canonical --format csv FILE
END

# convert keeps the doubt with the puzzle, or refuses.
for format in csv jsonl input; do
  run 2 satdoku solve < <(satdoku convert --format $format two.json 2>/dev/null)
  has err "$doubt"
done
for format in auto line rows iss; do
  run 2 satdoku convert --format $format one.json
  prints error
done
run 2 satdoku convert --format input <<<"Killer 7"$'\n'"$easy"
run 0 satdoku convert --as-read --format line two.json
prints "$nearly_full"

"$build/tests/run_in_library" solve "$(<two.json)" >out 2>err || true
has out '"verdict":"error"'
run 0 "$build/tests/run_in_library" solve "$(<two.json)" as-read true
has out '"verdict":"multiple"'

run 0 satdoku judge --program satdoku one.json{,,,,,,,,,,,,}
equal "$(grep -c "$doubt" err)" 11
has err "further warnings are not shown"

# A setting's value is examined once, however much it looks like a further setting.
run 0 satdoku solve <<<"$(printf 'type: %.0s' {1..60})x"$'\n'"$easy"
prints "$solution"
run 2 satdoku solve <<<"type: killer"$'\n'"$nearly_full"
has err killer
