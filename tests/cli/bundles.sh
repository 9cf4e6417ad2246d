# shellcheck shell=bash source=tests/harness.sh
# A bundle holds a whole run in one text.
source "$(dirname "$0")/../harness.sh"

# It holds what a folder holds, in the order of the claims.
printf '%s\n' "$hard" "$ambiguous" "$clash" "$solution" 1234341221434... >set.txt
run 0 satdoku certify --output good set.txt
has err "3 unique, 1 none and 1 multiple certified in good"
run 0 satdoku certify --proof lrat --output-dir folder set.txt
{
  sed '1s/2/3/; 4q' folder/manifest.txt
  for index in 1 2 3 4 5; do
    grep "^$index " folder/manifest.txt
    [[ $index == 2 ]] || cat folder/$index.lrat
  done
  echo "end 5"
} | diff - good
run 0 satdoku certify --threads 3 set.txt
diff out good
run 2 satdoku certify --output set.txt set.txt
run 2 satdoku certify --output both --output-dir both set.txt
