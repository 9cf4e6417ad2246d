# shellcheck shell=bash source=tests/harness.sh
# Runs the examples of --help, the README and the docs. In a `console` block, the lines after a
# command are its standard output and then its standard error, because how the two interleave
# depends on timing.
source "$(dirname "$0")/../harness.sh"
[[ -z ${SANITIZED:-} ]] || skip "once is enough"

# Each command's examples start from an empty folder, as for a user who has no checkout.
for command in $(commands); do
  mkdir "$command"
  satdoku "$command" --help | sed '1,/^Examples:/d' | some examples | while read -r example; do
    status=0
    (cd "$command" && bash -c "$example") >out 2>err </dev/null || status=$?
    [[ $status == [01] || $example == *picosat ]] || fail "status $status: $example"
  done
done

# Each paragraph of Coq that a page quotes stands in formal/, but for its white space.
coq=$(cat "$root"/formal/*.v | tr -s ' \n' ' ')
# shellcheck disable=SC2016
sed -n '/^```coq$/,/^```$/{s/^```.*//;p}' "$root"/docs/*.md | awk -v RS= '{ $1 = $1; print }' |
  some "quotes of Coq" | while read -r quote; do
  [[ $coq == *"$quote"* ]] || fail "formal/ does not say: $quote"
done

mkdir scripts
ln -s "$examples" examples
ln -s "$build/satdoku" scripts/run
grep -l '``console' "$root/README.md" "$root"/docs/*.md | some "console blocks" >pages
has pages README.md
mapfile -t pages <pages
for page in "${pages[@]}"; do
  rm -rf proofs
  # shellcheck disable=SC2016
  sed -n '/^```console$/,/^```$/{/^```/!p}' "$page" >expected
  sed -n 's/^\$ //p' expected | some "commands in $page" | while read -r example; do
    echo "\$ $example"
    bash -c "$example" 2>err </dev/null || true
    cat err
  done | diff expected - || fail "$page"
done
