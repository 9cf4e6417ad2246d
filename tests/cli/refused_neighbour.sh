# shellcheck shell=bash source=tests/harness.sh
# A puzzle that is refused after it was read leaves its grid behind, between those of its neighbours.
# A batch must not take that grid for the next puzzle's.
source "$(dirname "$0")/../harness.sh"

# Enough of them that some share a page.
for _ in {1..20}; do
  echo "{\"puzzle\": \"$unique\"}"
  echo "{\"puzzle\": \"$ambiguous\", \"rules\": \"Digits along the line are prime\"}"
  printf '%s\n' "$solution" error >>expected
done >set.jsonl
for engine in both sat backtrack; do
  run 2 satdoku solve --engine $engine --format line set.jsonl
  cmp expected out
done
