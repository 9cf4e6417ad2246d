# shellcheck shell=bash source=tests/harness.sh
# What earlier releases stored opens whole.
source "$(dirname "$0")/../harness.sh"
stored=$root/tests/stored

# Nobody has regenerated a sample. A new one adds its line here.
while read -r crc sample; do
  equal "$(find "$stored/$sample" -type f | LC_ALL=C sort | xargs -d '\n' cat | cksum | cut -d' ' -f1)" "$crc"
done <<END
1056358390 certificates-1
3354622199 certificates-2
1151785179 certificates-2-compact
2426879821 certificates-3.txt
1239460935 certificates-3-minimal
3935092321 run-1.csv
4152497152 run-2.csv
END

for sample in 1:3 2:5 2-compact:1 3.txt:6 3-minimal:6; do
  for checker in "satdoku verify" satdoku-verify; do
    # shellcheck disable=SC2086
    run 0 $checker "$stored/certificates-${sample%:*}"
    has err "${sample#*:} proved, 0 rejected"
  done
done

# A variant's rules still come down to the lines that were stored.
for folder in "$stored"/certificates-2*; do
  run 0 satdoku verify "$folder" --puzzles "$folder/puzzles.txt" --shard 1/1
done
run 0 satdoku verify "$stored/certificates-3.txt" --puzzles "$stored/certificates-3-minimal/puzzles.txt"

# Run files also merge. The samples are of different engines on the same three puzzles.
engines_in() {
  run 0 satdoku report --output page.html "$@"
  grep -cE '^[a-z:]+ +3/3' out
}
equal "$(engines_in "$stored/run-1.csv")" 4
equal "$(engines_in "$stored/run-2.csv")" 2
equal "$(engines_in "$stored"/run-{1,2}.csv)" 6
lacks out Group
