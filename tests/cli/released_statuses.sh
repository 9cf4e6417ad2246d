# shellcheck shell=bash source=tests/harness.sh
# The table of exit statuses in docs/solving.md.
source "$(dirname "$0")/../harness.sh"

echo "${unique:1}" >short.txt
give_up=(--sat-budget 0 --backtrack-budget 1)

run 0 satdoku solve "$unique" "$ambiguous"
for command in count explain grade; do run 0 satdoku $command "$unique" "$ambiguous" "$clash"; done
run 0 satdoku certify --output-dir proofs "$unique" "$ambiguous" "$clash"

run 1 satdoku solve "$unique" "$clash"
for command in solve count; do run 1 satdoku $command --require-unique "$ambiguous"; done
run 1 satdoku check "$unique" "$(tr 12 21 <<<"$solution")"
run 1 satdoku verify proofs --puzzles "$examples/minimal.txt"
run 1 satdoku judge --program cat --box 2x2 --timeout 60
echo s UNSATISFIABLE | run 1 satdoku decode

for command in $(commands); do run 2 satdoku "$command" --no-such-option; done
for command in solve count hint check explain rate grade convert encode; do
  for input in missing.txt short.txt /dev/null; do run 2 satdoku $command $input; done
done

for command in solve count; do run 3 satdoku $command "${give_up[@]}" "$hard"; done
run 3 satdoku solve --require-confirmed --sat-budget 0 "$hard"
echo s UNKNOWN | run 3 satdoku decode

run 4 "$build/tests/lying_satdoku" solve "$ambiguous"
run 5 satdoku solve --output /dev/full "$unique"

# The highest applies, and a bad puzzle never stops the ones after it.
run 2 satdoku solve short.txt "$clash" "$unique"
prints error none "$solution"
run 3 satdoku solve "${give_up[@]}" "$hard" short.txt "$clash"
