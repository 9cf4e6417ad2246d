# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"
# shellcheck source=tests/forging.sh
source "$root/tests/forging.sh"

# Two puzzles that need real proofs, then every other kind.
other=$(tr 1-9 2-91 <<<"$hard" | rev)
marks=$(fold -w 1 <<<"$solution" | awk '{ for (d = 1; d <= 9; d++) printf d == $1 || d == NR % 9 ? d : "." }')
printf '%s\n' "$hard" "$other" "$ambiguous" "$clash" "$solution" "$marks" 1234341221434... >set.txt
run 0 satdoku certify --output-dir good set.txt
run 0 satdoku verify good --puzzles set.txt
has out "1 $hard (boxes 3x3) proved unique"
has out "4 ${clash//0/.} (boxes 3x3) proved none"
has err "7 proved, 0 rejected"
run 20 picosat good/1.cnf
equal "$(tail -n 1 good/1.drup)" 0
run 2 satdoku certify --output-dir good set.txt
equal "$(head -n 1 good/manifest.txt)" "satdoku-certificates 2"
has good/manifest.txt "written-by $(satdoku --version | head -n 1), picosat"

smuggle() { awk -v clause="$1" '$1 == "p" { $4++ } { print } END { print clause }' ../good/1.cnf >1.cnf; }
answer=$(satdoku "$hard")

# rejects_forgeries FOREIGN: that is the message for a clause that does not belong in the formula.
rejects_forgeries() {
  # shellcheck disable=SC2001
  rejects "1.cnf:" sed -i "s/$hard/$(sed 's/[1-9]/./' <<<"$hard")/" manifest.txt
  rejects "contradicts a given" sed -i "s/${hard//./\\.}/$(tr 12 21 <<<"$hard")/" manifest.txt
  rejects "the solution" sed -i "s/$answer/${answer:1:1}${answer:0:1}${answer:2}/" manifest.txt
  rejects "$1" sed -i "/^1 /s/unique\(.*\) .*/none\1/" manifest.txt
  rejects "the same" sed -i -E '/^3 /s/ ([1-9]{81}) .*/ \1 \1/' manifest.txt
  for clause in 0 "1 2 0" "-1 -11 0" "-1 -721 0" "1 2 3 4 5 6 7 8 10 0" "$(tail -n 1 good/1.cnf)"; do
    rejects "$1" smuggle "$clause"
  done
  rejects "more clauses" sh -c 'echo "-1 -2 0" >>1.cnf'
  rejects "without the empty clause" sed -i "\$d" 1.drup
  rejects "without the empty clause" sed -i "\$d" 4.drup
  rejects "does not follow" cp 2.drup 1.drup
  rejects "does not follow" sh -c 'echo 0 >1.drup'
  rejects "2.drup: rejected: this file is missing" rm 2.drup
  rejects "manifest.txt: rejected: this file is missing" rm manifest.txt
  rejects "cut short" sed -i "\$d" manifest.txt
  rejects "an entry is missing" sed -i '/^2 /d' manifest.txt
  rejects "format version" sed -i '1s/[12]/4/' manifest.txt
}
rejects_forgeries "the size of the formula that the claim gives"

# Without two lines of its header, this is a folder of version 1, whose clauses are judged one by one.
cp good/manifest.txt current.txt
sed -i '1s/2/1/; 3,4d' good/manifest.txt
run 0 satdoku verify good --puzzles set.txt
rejects_forgeries "no rule of Sudoku"
rejects "twice in one clause" smuggle "1 1 1 1 1 1 1 1 1 0"
rejects "no digit of a cell" smuggle "730 0"
mv current.txt good/manifest.txt

run 2 satdoku verify good --output good/1.cnf
run 2 satdoku verify good --puzzles missing.txt
mkdir nothing
run 2 satdoku verify nothing
run 1 satdoku verify good --puzzles <(tac set.txt)
run 1 satdoku verify good --puzzles <(head -n 6 set.txt)
run 1 satdoku verify good --puzzles <(cat set.txt set.txt)

run 3 satdoku certify --sat-budget 0 --output-dir unfinished "$hard"
has err "used up its budget"
lacks err --require-confirmed # which certify does not have
run 1 satdoku verify unfinished
has err unknown
run 0 satdoku certify --shard 2/3 --output-dir shard set.txt
run 0 satdoku verify shard --puzzles set.txt --shard 2/3
equal "$(cut -d' ' -f1 out | paste -sd ' ')" "2 5"
has err "2 proved, 0 rejected; that covers 2 of 7 puzzles in set.txt; this is only shard 2/3"

# The caller demands all puzzles or a shard, whatever the manifest says.
run 1 satdoku verify shard --puzzles set.txt
has err "rejected: this is only shard 2/3 of its run, but --puzzles demands them all"
run 0 satdoku verify good --puzzles set.txt --shard 1/1
has err "covers 7 of 7 puzzles"
for other in 1/1 1/3 2/4; do
  run 1 satdoku verify shard --puzzles set.txt --shard $other
  has err "manifest.txt:2: rejected: shard 2/3 is given, but --shard demands $other"
done
run 2 satdoku verify shard --shard 2/3
cp -r good edited
sed -e '2s/.*/shard 1 1000/' -e '5a end 1' -e 5q good/manifest.txt >edited/manifest.txt
run 1 satdoku verify edited --puzzles set.txt
has err "covers 1 of 7 puzzles"
run 1 satdoku verify edited --puzzles set.txt --shard 1/1
sed -i '2s/.*/shard 1 1/' edited/manifest.txt
run 1 satdoku verify edited --puzzles set.txt --shard 1/1
has err "covers 1 of 7 puzzles"
run 0 satdoku certify --shard 8/8 --output-dir eighth set.txt
run 0 satdoku verify eighth --puzzles set.txt --shard 8/8
run 1 satdoku verify eighth --puzzles <(cat set.txt set.txt) --shard 8/8

# The summary says what was proved, since an ambiguous puzzle has a certificate too.
run 0 satdoku certify --output-dir mixed "$ambiguous" "$unique" "$clash" "$nearly_full"
run 0 satdoku verify mixed
has err "1 unique, 1 none and 2 multiple: 4 proved, 0 rejected"
