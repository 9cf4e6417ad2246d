# generate --technique and --pattern.
# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

make_some() { run 0 satdoku generate --seed 1 "$@"; }
techniques() { satdoku rate out | cut -d ' ' -f 3- | sort -u; }
marks() { tr -c '.\n' x | sort -u; }

for name in "last cell" "hidden single" "direct pointing" "naked single" claiming X-wing \
  "unique rectangle" "bivalue universal grave" chain "forcing chain"; do
  make_some --technique "$name" --count 2
  equal "$(techniques)" "$name"
done
make_some --technique Hidden-Pair --clues 31 --symmetry
equal "$(techniques) $(tr -d '.\n' <out | wc -c)" "hidden pair 31"
equal "$(marks <out | rev)" "$(marks <out)"
make_some --technique xy-wing --box 2x3
equal "$(techniques)" XY-wing

# The same on any number of threads, and with any kernel.
make_some --technique "naked pair" --pattern "$unique" --count 3 --threads 1
equal "$(techniques) $(marks <out)" "naked pair $(marks <<<"$unique")"
SATDOKU_KERNEL=baseline satdoku generate --seed 1 --technique "naked pair" --pattern "$unique" \
  --count 2 --threads 3 | cmp - <(head -n 2 out)

marks <<<"$unsettled" >line
fold -w 9 line | sed 's/x/X/; s/./& /g; s/$/\r/' >rows
satdoku generate --seed 1 --box 4x4 --keep 65 --format line | marks >large
make_some --pattern rows --difficulty easy
equal "$(satdoku rate out | cut -d ' ' -f 2) $(marks <out)" "easy $(cat line)"
for pattern in line large; do
  make_some --pattern - --format line <$pattern
  equal "$(marks <out)" "$(cat $pattern)"
  satdoku solve --require-unique out >solved
done
make_some --pattern x..x.x......x... --rules diagonal --format line
equal "$(marks <out)" x..x.x......x...
satdoku solve --rules diagonal --require-unique out >solved

# refuses WORDS OPTION...
refuses() {
  run 2 satdoku generate "${@:2}"
  has err "$1"
  is_empty out
}
refuses "X-wing, hidden pair" --technique wing
refuses "an easier step" --technique "direct claiming"
refuses "so small a grid" --technique jellyfish --box 2x3
refuses "too rare" --technique "trial and error"
refuses "only one of" --technique chain --difficulty hard
refuses "for classic puzzles" --technique chain --rules diagonal
refuses "exclude --from" --technique chain --from line
refuses "where the givens go" --pattern line --clues 24
refuses "too few givens" --pattern "${solution::16}${empty:16}"
refuses "two rows" --pattern "$nearly_full"
refuses "every cell" --pattern "${unique//./x}"
refuses "no room" --pattern "$easy" --technique chain
refuses "one grid" --pattern "$examples/minimal.txt"
refuses "plain grid" --pattern "$examples/killer.txt"
refuses "No such file" --pattern nothing
sed -i '4s/. //' rows
refuses "rows:4:" --pattern rows

# Under diagonals too, the two digits that these givens leave unused can swap.
run 3 satdoku generate --seed 1 --pattern x..............x --rules diagonal
has err "gave up after 100000 tries"
