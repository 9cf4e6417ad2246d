# shellcheck shell=bash source=tests/harness.sh
# Each folder of tests/malformed has one fault, and its file `expected` gives the place and cause.
source "$(dirname "$0")/../harness.sh"

for folder in "$root"/tests/malformed/*; do
  name=${folder##*/}
  cp -r "$folder" .
  for program in "satdoku verify" satdoku-verify; do
    # shellcheck disable=SC2086
    run 1 $program "$name"
    is_empty out
    equal "$(grep -v '^satdoku: .*: 0 proved, 1 rejected$' err)" "satdoku: $name/$(<"$folder/expected")"
  done
done

# Every cause that the checker can return has such a folder, or a case in the test of bundles.
# Only those that take hundreds of megabytes to provoke have none.
cat "$root"/tests/malformed/*/expected "$root/tests/cli/bundles.sh" >covered
grep -rhoP 'return "\K[^"]+' "$root/src/verify" | grep -vE "out of memory|256 MB" >causes
while read -r cause; do
  has covered "rejected: $cause"
done <causes
