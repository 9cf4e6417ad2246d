#include "read/blocks/run.h"

#include "read/cells/likeness.h"

bool is_padding_row(const Run *run, size_t row) {
  const Row *cells = &run->rows[row].cells;
  char blank = token_at(run, row, 0)->text[0];
  return cells->hollow && !cells->by_position && (!blank || is_one_of(blank, "-_*+"));
}

/* Where ruled lines part the bands, a wider gap parts the grids. */
static size_t up_to_wide_gap(const Run *run, size_t first, size_t count) {
  size_t seen[GAP_WIDE + 1] = {0}, wide = 0;
  for (size_t i = count - 1; i; i--) {
    seen[run->rows[first + i].gap]++;
    wide = run->rows[first + i].gap == GAP_WIDE ? i : wide;
  }
  return seen[GAP_NONE] && seen[GAP_RULED] && wide && first + count < run->count ? wide : count;
}

/* The grid ends at the first gap after `side` rows. If that is more than a row too late, it ends at
 * the gap before. It also ends one row early if that is where its last band does. */
size_t grid_height(const Run *run, size_t first, size_t side) {
  Shape shape = {0};
  size_t at_last_gap = 0, count = 1, bands = 0;
  if (first >= run->count)
    return 0;
  shape_for_side((unsigned)side, &shape);
  for (; first + count < run->count; count++) {
    size_t row = first + count;
    bool changes_width = width_at(run, row) != width_at(run, row - 1);
    if (count >= side && (run->rows[row].gap || (count % side == 0 && changes_width)))
      break;
    if (!run->rows[row].gap)
      continue;
    at_last_gap = count;
    bands++;
    if (bands == shape.box_width && count + 1 == side)
      break;
  }
  return up_to_wide_gap(run, first, count > side + 1 && at_last_gap ? at_last_gap : count);
}

bool is_plausible_grid(const Run *run, size_t first, size_t side, size_t first_column) {
  Shape shape;
  if (first + side > run->count || !shape_for_side((unsigned)side, &shape))
    return false;
  run->scratch->size = 0;
  for (size_t row = first; row < first + side; row++) {
    if (width_at(run, row) != width_at(run, first) || width_at(run, row) < first_column + side)
      return false;
    push_tokens(run->scratch, tokens_slice(row_tokens(run, row), first_column, side));
  }
  return !run->scratch->failed && !has_clash(tokens_of(run->scratch), shape);
}

size_t band_height(const Run *run, size_t count) {
  size_t height = 1;
  while (height < count && !run->rows[height].gap)
    height++;
  for (size_t row = 1; row < count; row++)
    if (run->rows[row].gap != (row % height ? GAP_NONE : run->rows[height].gap))
      return 0;
  return count % height ? 0 : height;
}

bool rows_are_small_puzzles(const Run *run, size_t count) {
  SmallPuzzles small = {0};
  for (size_t row = 0; row < count; row++)
    count_small_puzzle(&small, row_tokens(run, row));
  return are_small_puzzles(small);
}
