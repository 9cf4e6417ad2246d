# shellcheck shell=bash source=tests/harness.sh
# The report's tables, on runs whose figures were worked out by hand.
source "$(dirname "$0")/../harness.sh"
# shellcheck source=tests/made_run.sh
source "$root/tests/made_run.sh"

# table TITLE: its lines in `out`.
table() { sed -n "/^$1/,/^$/p" out | sed '1d; /^$/d; /\.$/d'; }

made_run 3 >run.csv <<'END'
1 20 naive backtracking solved 0.002 guesses=1000 repeats=3 fastest_seconds=0.002 slowest_seconds=0.003
2 20 naive backtracking solved 0.5 guesses=2000000 repeats=1 fastest_seconds=0.5 slowest_seconds=0.5
3 20 naive backtracking timeout 1
1 20 liar native wrong 0
2 20 liar native solved 0.000001
3 20 liar native solved 0.000001
1 20 sat sat solved 0.00001 decisions=0 repeats=3 fastest_seconds=0.000009 slowest_seconds=0.000012
2 20 sat sat solved 0.00002 decisions=1 repeats=3 fastest_seconds=0.000019 slowest_seconds=0.000021
3 20 sat sat solved 0.00009 decisions=4 repeats=3 fastest_seconds=0.000081 slowest_seconds=0.000099
END
run 0 satdoku report --output page.html run.csv
has out "3 puzzles of 9×9 from set.txt."
has page.html "Timeout: 1 s."
equal "$(table Time)" "$(
  cat <<'END'
engine  solved      median       p99      total      PAR-2      ratio  spread
                        µs        µs         ms         µs    to best       %
sat        3/3       20.0       90.0      0.120       40.0       1.00    20.0
naive      2/3  500,000     unsolved  1,502      834,000    20,850       50.0
liar       2/3        1.00         -          -          -      wrong       -
END
)"
equal "$(table Effort | xargs)" "engine guesses decisions sat - 1.67 naive 1,000,500 -"
equal "$(table Not | xargs)" "engine timeout wrong failed sat 0 0 0 naive 1 0 0 liar 0 1 0"
has page.html "<th scope='row'>naive</th><td>2/3</td><td data-room='.00'>500,000</td>"

# Probing is work that no decision stands for.
made_run 1 >run.csv <<'END'
1 20 sat:extended sat solved 0.001 decisions=0
1 20 sat:no-probing:extended sat solved 0.002 decisions=7
1 20 sat:probing sat solved 0.003 decisions=2
END
run 0 satdoku report --output page.html run.csv
equal "$(table Effort | xargs)" \
  "engine decisions sat:extended probing+0 sat:no-probing:extended 7.00 sat:probing probing+2.00"
has page.html "probing+0"

# Throughput is shown only where batches change it, in its own order.
lacks out Throughput
made_run 2 >run.csv <<'END'
1 20 backtrack backtracking solved 0.004 batch_seconds=0.001
2 20 backtrack backtracking solved 0.004 batch_seconds=0.001
1 20 other native solved 0.002
2 20 other native solved 0.002
END
run 0 satdoku report --output page.html run.csv
equal "$(table Time | cut -d' ' -f1 | xargs)" "engine other backtrack"
equal "$(table Throughput | tail -n 2 | xargs)" "backtrack 1,000 1.00 other 500 2.00"
has out "The ratio is from PAR-2"

# What a run does not have takes no room.
for absent in spread Effort "Not solved" "SAT's time"; do lacks out "$absent"; done

# The page says what each engine is.
OPTIONS="--solver 'mine=cadical -q' --library lib=a.so:f" made_run 1 >run.csv <<'END'
1 20 naive backtracking solved 1
1 20 sat:triad:commander sat solved 1
1 20 mine:simplify sat solved 1
1 20 lib native solved 1
END
run 0 satdoku report run.csv
has out "<dd>Textbook backtracking"
has out "PicoSAT 965. It gets the full triad encoding, with commander at-most-one clauses."
has out "solver (cadical -q), started for each call. It gets the simplified extended encoding"
has out "shared library (a.so:f)"
