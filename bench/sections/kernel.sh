# shellcheck shell=bash disable=SC2154
# How far the AVX2 kernel is from the machine's limit.
if ! grep -qw avx2 /proc/cpuinfo; then
  echo "needs AVX2"
  return
fi
install_packages valgrind binutils
compile "$root/build" lane_probe

# vector_instructions FILE: those executed in the kernel, for each puzzle.
vector_instructions() {
  objdump -d --no-show-raw-insn "$root/build/satdoku" |
    awk '$2 ~ /^v/ { print "0x" substr($1, 1, length($1) - 1) }' >"$scratch/vector"
  valgrind -q --tool=callgrind --dump-instr=yes --dump-line=no --compress-pos=no \
    --toggle-collect=search_lanes_avx2 --callgrind-out-file="$scratch/counts" \
    satdoku count --limit 2 --engine backtrack --threads 1 "$1" >/dev/null
  awk -v puzzles="$(wc -l <"$1")" 'NR == FNR { vector[$1]; next }
    $1 in vector { total += $2 } END { printf "%.0f", total / puzzles }' "$scratch"/{vector,counts}
}

for set in 17-clue:49158 top1465:14650 hardest:2000 multiple:20000; do
  file=$(puzzle_set "${set%:*}" "${set#*:}")
  echo "${set%:*}: $(vector_instructions "$file") vector instructions; $("$root/build/lane_probe" <"$file")"
done
