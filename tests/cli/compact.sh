# shellcheck shell=bash source=tests/harness.sh
# Certificates without formulas.
source "$(dirname "$0")/../harness.sh"
# shellcheck source=tests/forging.sh
source "$root/tests/forging.sh"

printf '%s\n' "$hard" "$ambiguous" "$clash" >set.txt
run 0 satdoku certify --output-dir plain set.txt
satdoku verify plain >expected 2>err

run 0 satdoku certify --compact --output-dir good set.txt
equal "$(echo good/*)" "good/1.drup good/3.drup good/manifest.txt"
run 0 satdoku verify good --puzzles set.txt
cmp expected out

rejects "does not follow" sed -i "s/ $hard/ .${hard:1}/" manifest.txt
rejects "does not follow" sh -c "sed -i '6s/multiple\\(.*\\) .*/unique\\1/' manifest.txt && cp 1.drup 2.drup"
rejects "1.cnf: rejected: this file is missing" sed -i 's/ compact//' manifest.txt

# Another checker would take a formula that stands beside the proof for the puzzle's.
rejects "1.cnf:1: rejected" sh -c "printf 'p cnf 1 2\\n1 0\\n-1 0\\n' >1.cnf"
cp plain/1.cnf good
run 0 satdoku verify good
