# shellcheck shell=bash source=tests/harness.sh
source "$(dirname "$0")/../harness.sh"

# The grid that PicoSAT's own program finds for the formula on standard input.
grid_by_picosat() {
  { picosat || true; } |
    awk '/^v/ { for (i = 2; i <= NF; i++) if ($i > 0 && $i <= 729) printf "%d", ($i - 1) % 9 + 1 }'
}

run 0 satdoku encode "$unique"
givens=${unique//./}
has out "p cnf 729 $((11988 + ${#givens}))"
has out "c puzzle: $unique"
for encoding in minimal efficient extended triad; do
  for amo in pairwise sequential commander; do
    for simplify in "" --simplify; do
      equal "$(satdoku encode --encoding $encoding --amo $amo $simplify "$hard" | grid_by_picosat)" \
        "$(satdoku "$hard")"
    done
  done
done

# --explain adds only comments, after which solvers still find the solution.
explains() {
  satdoku encode "$@" | grep -v ^c >plain
  run 0 satdoku encode --explain "$@"
  grep -v ^c out | cmp - plain
  equal "$(awk '/^c/ && !/^c puzzle/ && length > 100' out)" ""
}
# The clauses under a comment, on one line.
under() { awk -v c="c $1" '/^c/ { on = $0 == c; next } on' out | xargs; }
for encoding in minimal efficient extended triad; do
  explains --encoding $encoding --amo sequential --simplify "$hard"
  explains --encoding $encoding --amo commander "$examples/variant.iss"
done
explains "$hard"
equal "$(grid_by_picosat <out)" "$(satdoku "$hard")"
explains --box 3x2 "2$(printf %035d 0)"
equal "$(under "r2c3 holds at least one digit")" "49 50 51 52 53 54 0"
equal "$(under "column 2 holds digit 3 at least once")" "9 45 81 117 153 189 0"
equal "$(under "box 2 holds digit 1 at least once")" "13 19 49 55 85 91 0"
equal "$(under "r1c1=2 is given")" "2 0"
explains --encoding triad 0000000000000000
equal "$(under "r1c3 to r1c4 hold digit 1 at most once")" "-9 -13 0"
equal "$(under "helper 66 says that r1c3 to r1c4 hold digit 1")" "-9 66 0 -13 66 0 -66 9 13 0"
equal "$(under "box 2 holds digit 1 in exactly one of its triads" | cut -d ' ' -f 1-3)" "66 68 0"
explains '.Shape~4x4.Thermo~R1C1~R1C2.AllDifferent~R1C1~R4C4'
equal "$(under "extra region at r1c1: r1c1 and r4c4 hold different digits")" "-1 -61 0 -2 -62 0 -3 -63 0 -4 -64 0"

satdoku encode --simplify "$clash" >clash.cnf
run 20 picosat clash.cnf

printf '%s\n' "$unique" "$hard" >two.txt
run 2 satdoku encode two.txt
is_empty out
has err --output-dir
run 0 satdoku encode --output-dir deep/folder two.txt
satdoku encode "$hard" | cmp - deep/folder/2.cnf

# An earlier run's formulas are pointed out, unless they were all replaced or are another shard's.
run 0 satdoku encode --output-dir deep/folder two.txt
is_empty err
run 0 satdoku encode --output-dir deep/folder "$hard"
has err "warning: deep/folder still holds 1 formula of an earlier run"
run 2 satdoku encode --output-dir deep/folder "${hard:1}" "$hard"
has err "still holds 1 formula"
for shard in 1/2 2/2; do
  run 0 satdoku encode --shard $shard --output-dir shards two.txt two.txt
  is_empty err
done
run 0 satdoku encode --shard 2/2 --output-dir shards two.txt
has err "still holds 1 formula"

# A variant's cells keep their numbers, and its rules are in the clauses.
echo '.Cage~3~R1C1~R1C2.Thermo~R1C2~R1C1' >cage.iss
run 0 satdoku encode cage.iss
has out "c rules: a variant with 2 rules"
equal "$(grid_by_picosat <out | cut -c 1-2)" 21

coefficients=$(for cell in {0..80}; do printf _%d $((20 + cell)); done)
printf '.Sum~24000_=%s%s\n' "$coefficients" "$(printf '~%s' R{1..9}C{1..9})" >huge.iss
run 2 satdoku encode huge.iss
has err "pass the limit of 10000000 literals"
run 3 satdoku solve --engine sat huge.iss
has err "the rules make too large a formula"
lacks err ipasir
