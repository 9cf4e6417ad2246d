# shellcheck shell=bash disable=SC2154
# The backtracker on batches, beside an older release: RELEASE is the path of its satdoku.
if [[ -z ${RELEASE:-} ]]; then
  echo "needs RELEASE, the path of an older release's satdoku"
  return
fi
for set in 17-clue:200000 top1465:58600 hardest:10000 multiple:200000; do
  file=$(puzzle_set "${set%:*}" "${set#*:}")
  rounds=$((3 * rounds)) versus "backtrack, the release: ${set%:*}" "engine_seconds backtrack $file" \
    "program=\$RELEASE engine_seconds backtrack $file"
done
