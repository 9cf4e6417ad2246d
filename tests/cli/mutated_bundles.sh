# shellcheck shell=bash source=tests/harness.sh
# A bundle that is cut, reordered or edited is rejected with a line and a cause, or still proves
# only what the solver finds true.
#
# The formal checker takes part if scripts/formal has built it, as in CI. It gets no exact counts.
# MUTANTS and SEED make a longer or another run.
source "$(dirname "$0")/../harness.sh"
formal=()
[[ ! -x $build/satdoku-verify-formal ]] || formal=(satdoku-verify-formal)

# mutate BUNDLE COUNT: writes BUNDLE.1 and so on, each with one change. The kinds take turns.
mutate() {
  awk -v count="$2" -v state="${SEED:-1}" '
    function below(n) { state = state * 16807 % 2147483647; return state % n }
    function line_like(pattern, n) {
      do n = 1 + below(NR); while (line[n] !~ pattern)
      return n
    }
    function set_word(n, place, text, i) {
      word[place] = text
      line[n] = word[1]
      for (i = 2; i <= words; i++) line[n] = line[n] " " word[i]
    }
    function edit_grid(n, place, symbols, at) {
      words = split(line[n], word)
      at = 1 + below(length(word[place]))
      set_word(n, place, substr(word[place], 1, at - 1) substr(symbols, 1 + below(length(symbols)), 1) substr(word[place], at + 1))
    }
    function edit_number(n, place) {
      words = split(line[n], word)
      if (!place) place = 1 + below(words)
      set_word(n, place, below(4) ? word[place] + (below(2) ? 1 : -1) : -word[place])
    }
    function swap(a, b, kept) { kept = line[a]; line[a] = line[b]; line[b] = kept }
    function change(kind, n) {
      n = 1 + below(NR - 1)
      if (kind == 0) last = n
      if (kind == 1) swap(n, below(2) ? n + 1 : 1 + below(NR))
      if (kind == 2) lost = n
      if (kind == 3) line[n] = line[n] "\n" line[n]
      if (kind == 4) edit_grid(line_like(CLAIM), 4, "1234")
      if (kind == 5) line[n = line_like(CLAIM)] = without_a_given(line[n])
      if (kind == 6) edit_grid(line_like("^[0-9]+ (unique|multiple)"), 5, "1234")
      if (kind == 7) edit_grid(line_like("^(other|solution) "), 2, "1234")
      if (kind == 8) edit_number(line_like(" 0$"))
      if (kind == 9) { n = line_like("^end|^[0-9]+ count"); edit_number(n, n == NR ? 2 : 5) }
      if (kind == 10) { n = line_like(CLAIM); if (!sub(/multiple/, "unique", line[n])) sub(/unique/, "none", line[n]); sub(/ [0-9]+( minimal)?$/, "", line[n]) }
    }
    function without_a_given(text, at) {
      split(text, word)
      do at = index(text, word[4]) + below(length(word[4])); while (substr(text, at, 1) == ".")
      return substr(text, 1, at - 1) "." substr(text, at + 1)
    }
    { honest[NR] = $0 }
    END {
      CLAIM = "^[0-9]+ (none|unique|multiple|count)"
      for (mutant = 1; mutant <= count; mutant++) {
        for (n = 1; n <= NR; n++) line[n] = honest[n]
        last = NR
        lost = 0
        change(mutant % 11)
        file = FILENAME "." mutant
        for (n = 1; n < last; n++) if (n != lost) print line[n] >file
        printf "%s", last < NR ? substr(line[last], 1, 1 + below(length(line[last]))) : line[last] "\n" >file
        close(file)
      }
    }' "$1"
}

# survives BUNDLE CHECKER...: what each checker proves of the mutants is added to the file `proved`.
survives() {
  local count=${MUTANTS:-55} checker mutant status rejected lines
  mutate "$1" "$count"
  for checker in "${@:2}"; do
    # shellcheck disable=SC2086
    run 0 $checker "$1"
    mapfile -t honest <out
    rejected=0
    for ((mutant = 1; mutant <= count; mutant++)); do
      status=0
      $checker "$1.$mutant" >out 2>err || status=$?
      mapfile -t lines <out
      printf '%s\n' "${lines[@]}" >>proved
      if [[ $status == 1 && $(<err) =~ $1\.$mutant:[1-9][0-9]*:\ rejected:\ [a-z] ]]; then
        rejected=$((rejected + 1))
      elif [[ $status != 0 || ${#lines[@]} != "${#honest[@]}" ]]; then
        fail "$checker neither proves all of $1.$mutant nor says why not (status $status)"
      fi
    done
    ((rejected > count / 2)) || fail "$checker rejects only $rejected of $count mutants"
  done
}

solutions() { satdoku solve --all --engine backtrack --threads 1 "$1" 2>/dev/null | grep -x '[0-9]*[0-9]' || true; }

# Prints the puzzle without each of its givens in turn.
without_each_given() {
  for ((cell = 0; cell < ${#1}; cell++)); do
    [[ ${1:cell:1} == . ]] || echo "${1::cell}.${1:cell+1}"
  done
}

# is_true PUZZLE WORDS: those follow "proved" on a checker's line.
is_true() {
  local all words
  all=$(solutions "$1")
  read -ra words <<<"$2"
  case $2 in
  "none: "*) [[ -z $all ]] ;;
  "unique: "*) [[ $all == "${words[-1]}" ]] ;;
  "unique and minimal: "*)
    [[ $all == "${words[-1]}" && $(without_each_given "$1" | satdoku solve --only multiple 2>/dev/null | wc -l) == $(without_each_given "$1" | wc -l) ]]
    ;;
  "multiple: "*) [[ $(grep -cx -e "${words[-1]}" -e "${words[-2]}" <<<"$all") == 2 ]] ;;
  "count: "*) [[ $(wc -w <<<"$all") == "${words[-2]}" ]] ;;
  *) false ;;
  esac
}

small=$(satdoku generate --box 2x2 --seed 1)
marks=1234$(sed 's/1/1.../g; s/2/.2../g; s/3/..3./g; s/4/...4/g' <<<234341221434321)
puzzles=("$small" 12343412........ 12.....3..3..... "$marks" "$(satdoku generate --box 2x3 --seed 1)")
run 0 satdoku certify --minimal --output plain "${puzzles[@]}" "$unsettled"
run 0 satdoku certify --exact-count --output counted "${puzzles[@]}"
survives plain "satdoku verify" satdoku-verify "${formal[@]}"
survives counted "satdoku verify" satdoku-verify

sed -n 's/^[0-9]* \([^ ]*\) (boxes [0-9x]*) proved /\1 /p' proved | sort -u | some "proved lines" >claims
equal "$(grep -cv -e '^$' -e ' (boxes [0-9x]*) proved ' proved)" 0
while read -r puzzle words; do
  is_true "$puzzle" "$words" || fail "a checker proved what is false: $puzzle $words"
done <claims
for verdict in none: unique: minimal: multiple: count:; do has claims "$verdict"; done
