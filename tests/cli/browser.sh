# shellcheck shell=bash source=tests/harness.sh
# The report in a real browser.
source "$(dirname "$0")/../harness.sh"
# shellcheck source=tests/browser.sh
source "$root/tests/browser.sh"

name='<img src=x onerror=alert(1)>&"'
satdoku generate --count 20 --seed 1 >"$name"
satdoku generate --count 5 --seed 1 --box 2x3 >>"$name"
run 0 satdoku bench --engines 'backtrack,<b>' --solver '<b>=picosat' --repeat 1 --report page.html "$name"
run 0 render page.html
equal "$(grep -c '<svg xmlns="' out)" 6
has out '<dd>&lt;img src=x onerror=alert(1)&gt;&amp;"</dd>'
lacks out "<img"
lacks out "<b>"
lacks out "<script"

# What a "Save as SVG" link holds is a whole, well-formed file.
url=$(sed -n "s/.*download='group-1-cactus.svg' href=\"data:image\/svg+xml,\([^\"]*\)\".*/\1/p" page.html)
printf '%b' "${url//%/\\x}" >cactus.svg
run 0 render cactus.svg
has out "&lt;b&gt;</text>"
lacks out parsererror

# 10,000 puzzles, with times spread over six decades.
awk -F, -v OFS=, 'NR == 1 { print } NR == 2 { for (i = 1; i <= 10000; i++) for (e = 0; e < 4; e++) {
  $2 = i; $7 = 17 + i % 40; $8 = "engine" e; $9 = e < 2 ? "backtracking" : "sat"
  $12 = 10 ^ (-6 * rand()); $24 = 10000; print } }' "$root/tests/stored/run-1.csv" >large.csv
run 0 satdoku report --output large.html large.csv
(($(wc -c <large.html) < 400000))
