# shellcheck shell=bash disable=SC2016 source=tests/harness.sh
# Proofs whose lemmas come with hints.
source "$(dirname "$0")/../harness.sh"
# shellcheck source=tests/forging.sh
source "$root/tests/forging.sh"

run 0 satdoku certify --proof lrat --output-dir good "$hard"
equal "$(echo good/*)" "good/1.cnf good/1.lrat good/manifest.txt"
run 0 satdoku verify good --puzzles "$hard"
has out "proved unique"

# Trimmed: each lemma but the last is a hint for a later one.
equal "$(awk '{ for (i = 2; $i; i++); for (i++; $i; i++) delete idle[$i]; idle[$1] }
  END { for (lemma in idle) count++; print count }' good/1.lrat)" 1

# So is DRUP: it has the same lemmas, but for those that only shorten a clause of the formula.
run 0 satdoku certify --output-dir unhinted "$hard"
cut -d' ' -f2- good/1.lrat | sed -E 's/(^| )0 .*/\10/' | sort >needed
equal "$(sort unhinted/1.drup | comm -23 - needed)" ""

# What singles solve takes one line.
run 0 satdoku certify --proof lrat --output-dir chain ".........${solution:9}"
equal "$(wc -l <chain/1.lrat)" 1

rejects "neither a unit nor a conflict" sed -i -E '$s/ 0 [0-9]+/ 0 1/' 1.lrat
rejects "without a conflict" sed -i -E '$s/ [0-9]+ 0$/ 0/' 1.lrat
rejects "names no clause" sed -i 1d 1.lrat
rejects "not the clause" sed -i 's/^-1 -2 0$/-1 0/' 1.cnf

# When the direct search runs out of guesses, PicoSAT has a try. Its proofs are those that differ.
minimal=$root/examples/minimal.txt
run 0 satdoku certify --proof lrat --compact --output-dir ample "$minimal"
run 3 satdoku certify --proof lrat --compact --sat-budget 2 --output-dir tight "$minimal"
run 1 diff -q ample tight
has out ".lrat differ"
run 1 satdoku verify tight
equal "$(grep -c 'proved unique' out)" "$(find tight -name '*.lrat' | wc -l)"
