# shellcheck shell=bash
# 25x25, a puzzle at a time. Slow: up to two minutes for each.
satdoku solve --engine sat --timeout 120 --threads 1 --stats --format csv \
  "$(puzzle_set 25x25-minimal)" | awk -F, 'NR > 1 { printf "%2d %-8s %6.2f s\n", $1, $5, $10 }' || true
