# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

run 0 satdoku grade "$unique" "$hard" "$ambiguous" "$clash"
prints propagation probing search propagation
has err "no solution"
run 0 satdoku grade --format jsonl "$solution"
has out '"grade":"propagation"'

# Each encoding propagates all that the one before does, and triads more than any other.
before=0
for encoding in minimal efficient extended triad; do
  solved=$(satdoku grade --encoding $encoding "$examples/minimal.txt" | grep -c propagation || true)
  ((solved >= before))
  [[ $encoding != triad ]] || ((solved > before))
  before=$solved
done

# The simplifier is a second implementation of propagation on the extended encoding.
satdoku encode --simplify --output-dir formulas "$examples/minimal.txt"
equal "$(grep -lx 'p cnf 729 729' formulas/* | wc -l)" \
  "$(satdoku grade "$examples/minimal.txt" | grep -c propagation)"

if [[ -f $shared/puzzles/17-clue.txt && -z ${SANITIZED:-} ]]; then
  equal "$(satdoku grade "$shared/puzzles/17-clue.txt" | sort | uniq -c | xargs)" \
    "27253 probing 21905 propagation"
fi
