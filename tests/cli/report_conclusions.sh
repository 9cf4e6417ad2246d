# shellcheck shell=bash source=tests/harness.sh
# The sentences that open a report, on runs whose conclusions were worked out by hand.
source "$(dirname "$0")/../harness.sh"
# shellcheck source=tests/made_run.sh
source "$root/tests/made_run.sh"

# opens_with LINE...: these are the report's first paragraph, as text and on the page.
opens_with() {
  run 0 satdoku report --output page.html "${files[@]}"
  equal "$(sed '/^$/,$d' out)" "$(printf '%s\n' "$@")"
  equal "$(sed -n '/<\/ul>/q; s/^<li>\(.*\)<\/li>$/\1/p' page.html)" "$(printf '%s\n' "$@")"
}

# timed PUZZLES: as made_run, from "index givens engine status seconds [fastest slowest]".
timed() {
  awk '{ print $1, $2, $3, "sat", $4, $5, (NF > 5 ? "repeats=3 fastest_seconds=" $6 " slowest_seconds=" $7 : "") }' |
    made_run "$1"
}

files=(run.csv)
no_repeats="The run has no repeated times, so a small gap may be noise."

# A clear winner, which loses on two puzzles. On the last, the repeats overlap.
timed 4 >run.csv <<'END'
1 30 a solved 0.001 0.001 0.0011
2 22 a solved 0.004 0.004 0.0044
3 17 a solved 0.002 0.002 0.0022
4 40 a solved 0.001 0.0009 0.001
1 30 b solved 0.02105 0.02105 0.02105
2 22 b solved 0.001 0.001 0.001
3 17 b solved 0.001 0.001 0.001
4 40 b solved 0.00095 0.00095 0.00095
1 30 c solved 0.2 0.2 0.2
2 22 c solved 0.2 0.2 0.2
3 17 c solved 0.2 0.2 0.2
4 40 c timeout 1
END
opens_with "The fastest was a, with 2.00 ms a puzzle on average." \
  "Compared with a, b took 3.00 times as long, c at least 200 times." \
  "The order changes on 2 of the 4 puzzles, with 17 to 22 givens: there b was faster than a, which spent 75.0% of its time there." \
  "Every gap is larger than the noise: repeats of a puzzle typically differ by 10.0% or less." \
  "Out of time: c on 1 of 4."

timed 1 >run.csv <<'END'
1 20 a solved 0.1 0.1 0.11
1 20 b solved 0.105 0.105 0.105
1 20 c solved 0.5
END
opens_with "It is too close to call between a, with 100 ms a puzzle, and b, with 105 ms a puzzle." \
  "Compared with a, c took 5.00 times as long." \
  "The gap of 5.00% between a and b is within the noise: repeats of a puzzle typically differ by 10.0%."

# Without repeats, only equal times are a tie.
printf '1 20 %s solved 0.5\n' a b | timed 1 >run.csv
opens_with "It is too close to call between a, with 500 ms a puzzle, and b, with 500 ms a puzzle." "$no_repeats"

# A wrong answer wins nothing, however fast the others are.
timed 2 >run.csv <<'END'
1 20 a solved 0.5
2 20 a timeout 1
1 20 liar solved 0.001
2 20 liar wrong 0
1 20 broken failed 0
2 20 broken failed 0
END
opens_with "The only ranked engine was a, with at least 750 ms a puzzle on average." "Out of time: a on 1 of 2." \
  "Wrong, and so not ranked: liar on 1 of 2." "Failed, and so not ranked: broken on 2 of 2."
echo "1 20 liar wrong 0" | timed 1 >run.csv
opens_with "No engine has a time to compare." "Wrong, and so not ranked: liar on 1 of 1."
printf '1 20 %s timeout 1\n' a b | timed 1 >run.csv
opens_with "Every ranked engine ran out of time on every puzzle." "Out of time: a on 1 of 1, b on 1 of 1."

# a leads by PAR-2, but b might have needed only 1.2 s in all.
timed 2 >run.csv <<'END'
1 20 a solved 0.9
2 30 a solved 0.9
1 20 b timeout 1
2 30 b solved 0.1
END
opens_with "The timeouts leave open who was fastest. If each counts as twice the limit, nobody is ahead of a." \
  "The order changes on 1 of the 2 puzzles, with 30 givens: there b was faster than a, which spent 50.0% of its time there." \
  "$no_repeats" "Out of time: b on 1 of 2."

made_run 2 >run.csv <<'END'
1 20 a backtracking solved 0.004 batch_seconds=0.0005
2 20 a backtracking solved 0.004 batch_seconds=0.0005
1 20 b native solved 0.002
2 20 b native solved 0.002
END
opens_with "The fastest was b, with 2.00 ms a puzzle on average." "Compared with b, a took 2.00 times as long." \
  "The order changes in batches: there b took 4.00 times as long as a." "$no_repeats"

# Between groups, a and b change places. b and c do so only within the noise.
{
  printf '1 20 %s\n' "a solved 0.001" "b solved 0.002" "c solved 0.004" | FILE=easy.txt timed 2
  printf '2 20 %s\n' "a solved 0.5" "b solved 0.21 0.2 0.24" "c solved 0.2" | FILE=hard.txt timed 2 | tail -n +2
} >run.csv
opens_with "Group 1 (puzzles: easy.txt): The fastest was a, with 1.00 ms a puzzle on average." \
  "Group 2 (puzzles: hard.txt): It is too close to call between c, with 200 ms a puzzle, and b, with 210 ms a puzzle." \
  "The order changes: a was faster than b in group 1, and slower in group 2." \
  "The order changes: a was faster than c in group 1, and slower in group 2."
has out "Compared with c, a took 2.50 times as long."
echo "1 20 a solved 0.001" | timed 1 >run.csv
echo "2 20 b solved 0.002" | FILE=other.txt timed 1 >other.csv
run 0 satdoku report --output page.html run.csv other.csv
has out "No two engines clearly change places between the groups."

# Revision 1 has no repeats.
files=("$root/tests/stored/run-1.csv")
opens_with "The fastest was backtrack, with 2.90 µs a puzzle on average." \
  "Compared with backtrack, sat took 28.3 times as long, sat:extended 553 times, naive 1,666 times." "$no_repeats"
run 0 satdoku report --output page.html "$root"/tests/stored/run-{1,2}.csv
has out "The gap of 5.09% between sat:minimal and sat:triad is within the noise"
has out "Part of the run has no repeated times"

# A name stays text.
printf '1 20 <b>\033[2J solved 0.5\n' | timed 1 >run.csv
run 0 satdoku report --output page.html run.csv
lacks page.html "<b>"
lacks out $'\033'
