#include "read/layouts/grids/block.h"

/* Where ruled lines part the bands, a wider gap parts the grids. */
static size_t up_to_wide_gap(const Block *block, size_t first, size_t count) {
  size_t seen[GAP_WIDE + 1] = {0}, wide = 0;
  for (size_t i = count - 1; i; i--) {
    seen[block->rows[first + i].gap]++;
    wide = block->rows[first + i].gap == GAP_WIDE ? i : wide;
  }
  return seen[GAP_NONE] && seen[GAP_RULED] && wide && first + count < block->count ? wide : count;
}

/* The gap is the first at or after `side` rows, or the one before it if that overshoots, or the one
 * after the last band if a row is missing. */
size_t grid_height(const Block *block, size_t first, size_t side) {
  Shape shape = {0};
  size_t at_last_gap = 0, count = 1, bands = 0;
  if (first >= block->count)
    return 0;
  shape_for_side((unsigned)side, &shape);
  for (; first + count < block->count; count++) {
    const Row *row = &block->rows[first + count];
    if (count >= side && (row->gap || (count % side == 0 && row->width != row[-1].width)))
      break;
    if (!row->gap)
      continue;
    at_last_gap = count;
    bands++;
    if (bands == shape.box_width && count + 1 == side)
      break;
  }
  return up_to_wide_gap(block, first, count > side + 1 && at_last_gap ? at_last_gap : count);
}
