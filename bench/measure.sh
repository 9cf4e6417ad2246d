# shellcheck shell=bash disable=SC2154
# How bench/sections measure. A "timer" is a shell command that prints seconds.
export LC_ALL=C
rounds=${ROUNDS:-5}
puzzles=${PUZZLES:-$root/../shared/puzzles}

median() { sort -g | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'; }

# versus LABEL OURS THEIRS: alternates two timers. The ratio is the median of each round's.
versus() {
  local round
  for ((round = 0; round < rounds; round++)); do
    echo "$(eval "$2") $(eval "$3")"
  done >"$scratch/rounds"
  printf '%-44s %10.3f ms against %10.3f ms  %6.2fx as fast\n' "$1" \
    "$(awk '{ print 1000 * $1 }' "$scratch/rounds" | median)" \
    "$(awk '{ print 1000 * $2 }' "$scratch/rounds" | median)" \
    "$(awk '{ print $2 / $1 }' "$scratch/rounds" | median)"
}

# wall_seconds COMMAND...
wall_seconds() {
  local start=$EPOCHREALTIME
  "$@" >/dev/null 2>&1 || true
  awk -v start="$start" -v end="$EPOCHREALTIME" 'BEGIN { print end - start }'
}

# cpu_seconds COMMAND...: user and system time, which other load on the machine disturbs less.
cpu_seconds() {
  local TIMEFORMAT='%3U %3S'
  { time "$@" >/dev/null 2>&1 || true; } 2>&1 | awk '{ print $1 + $2 }'
}

# engine_seconds ENGINE FILE [OPTION]...: solving and looking for a second solution, on one thread.
engine_seconds() {
  "${program:-satdoku}" count --limit 2 --threads 1 --stats --engine "$@" 2>&1 >/dev/null |
    awk -v engine="$1:" '$2 == engine { print $3 }'
}

# known_variants FOLDER: "file verdict" for each puzzle of its expected.tsv whose verdict is known.
known_variants() {
  awk -F'\t' '$3 ~ /^(unique|multiple|none)$/ { print $1, $3 }' "$1/expected.tsv"
}

peak_megabytes() {
  command time -o "$scratch/peak" -f %M "$@" >/dev/null 2>&1 || true
  awk 'END { printf "%.1f MB\n", $1 / 1024 }' "$scratch/peak"
}

# puzzle_set NAME [COUNT]: prints the path of a file with that many of the set, repeated if need be.
puzzle_set() {
  local file=$scratch/$1-${2:-all}.txt
  [[ -f $file ]] || whole_set "$1" | awk -v count="${2:-0}" '
    !/^#/ { sub(/\r/, ""); line[n++] = $0 }
    END { for (i = 0; i < (count ? count : n); i++) print line[i % n] }' >"$file"
  echo "$file"
}

# even_sample NAME COUNT: prints the path of a file with at most that many, spread over the set.
# Each set is sorted in some way, so its first puzzles would not stand for it.
even_sample() {
  local whole file=$scratch/$1-sample-$2.txt
  whole=$(puzzle_set "$1")
  awk -v step=$((($(wc -l <"$whole") + $2 - 1) / $2)) '(NR - 1) % step == 0' "$whole" >"$file"
  echo "$file"
}

# The easy set is like the popular data sets for machine learning, and is always generated. Without
# the public sets, generated ones of the same kind stand in for the others. They are easier.
whole_set() {
  if [[ $1 == easy ]]; then
    satdoku generate --seed 1 --count 10000 --clues 34 --difficulty easy
    return
  fi
  if [[ -f $puzzles/$1.txt ]]; then
    cat "$puzzles/$1.txt"
    return
  fi
  echo "(generated puzzles stand in for $1)" >&2
  case $1 in
  17-clue) satdoku generate --seed 1 --count 20000 ;;
  top1465) satdoku generate --seed 2 --count 1465 --grade probing --encoding triad ;;
  hardest) satdoku generate --seed 3 --count 3000 --grade probing --encoding triad ;;
  multiple) satdoku generate --seed 4 --count 10000 | sed 's/[1-9]/./' ;;
  16x16-tough) satdoku generate --seed 5 --count 50 --box 4x4 ;;
  25x25-minimal) satdoku generate --seed 6 --count 18 --box 5x5 --keep 45 ;;
  esac
}
