# shellcheck shell=bash disable=SC2154
# The tuned SAT path against a new PicoSAT with the full formula, and what the cross-check adds.
for set in 17-clue top1465 hardest; do
  sample=$(even_sample $set 400)
  versus "sat, full formula: $set" "engine_seconds sat $sample" \
    "engine_seconds sat $sample --encoding extended"
  # A few percent only show in many short turns.
  rounds=$((8 * rounds)) versus "both, sat alone: $set" "wall_seconds satdoku solve --threads 1 $sample" \
    "wall_seconds satdoku solve --threads 1 --engine sat $sample"
done
