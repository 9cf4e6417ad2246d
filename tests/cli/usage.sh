# shellcheck shell=bash source=tests/harness.sh
# A word of the command line that cannot do what it seems to is pointed out.
source "$(dirname "$0")/../harness.sh"

echo "$unique" >one.txt
for pair in slove:solve cuont:count Verify:verify gnerate:generate dcode:decode hlep:help \
  version:--version generate-some-puzzles:generate; do
  typo=${pair%:*}
  for words in "$typo one.txt" "help $typo" "--threads 1 $typo one.txt"; do
    # shellcheck disable=SC2086
    run 2 satdoku $words
    is_empty out
    has err "$typo: no such file, command or puzzle; the nearest command is '${pair#*:}'"
  done
done
run 2 satdoku gnerate --count 3
has err "'generate'"
run 2 satdoku --threads 1 count one.txt
has err "must come before its options"

# A file or a puzzle still means solve.
cp one.txt slove
run 0 satdoku slove
prints "$solution"
run 0 satdoku WXYZYZWXXWZYZ... --symbols WXYZ
prints WXYZYZWXXWZYZYXW
run 2 satdoku one.txt missing.txt
prints "$solution"

# A command's help lists its formats, each of which changes what it prints, unless it is the usual
# one. Any other format is refused.
satdoku encode one.txt | { picosat || true; } >model.txt
echo "$solution" >answer.txt
while read -r usual command words; do
  listed=$(satdoku "$command" --help | sed -n '/^  --format/,/^  --[a-eg-z]/p' | xargs -d '\n' |
    grep -oP 'Choices: +auto(, +[a-z]+)+' | tr -d , | some formats)
  # shellcheck disable=SC2086
  satdoku "$command" $words >usual.txt 2>err
  for format in grid line rows spaced csv jsonl input html iss; do
    if [[ "$listed " == *" $format "* ]]; then
      # shellcheck disable=SC2086
      run 0 satdoku "$command" $words --format "$format"
      [[ $format == "$usual" ]] || ! cmp -s out usual.txt || fail "$command ignores --format $format"
    else
      # shellcheck disable=SC2086
      run 2 satdoku "$command" $words --format "$format"
      is_empty out
    fi
  done
done <<END
line solve one.txt
auto count one.txt
auto check one.txt --answers answer.txt
line hint one.txt
auto rate one.txt
auto grade one.txt
grid explain one.txt
line generate --seed 1
line decode model.txt
END
run 2 satdoku count --format grid one.txt
has err "--format takes one of auto, csv, jsonl, input, not 'grid'"
