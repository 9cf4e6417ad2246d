#include "read/blocks/margins.h"

/* Rows of another width are damaged, and have no say. */
static bool is_empty_column(const Run *run, size_t rows, size_t width, size_t column) {
  for (size_t i = 0; i < rows; i++)
    if (width_at(run, i) == width && token_at(run, i, column)->text[0])
      return false;
  return true;
}

/* Does the first column count up from this row on? */
static bool labels_begin_at(const Run *run, size_t first, size_t count) {
  Token labels[MOST_ROWS];
  if (first + count > run->count)
    return false;
  for (size_t i = 0; i < count; i++)
    labels[i] = *token_at(run, first + i, 0);
  return tokens_ascend((Tokens){labels, count});
}

static bool has_only_small_values(const Run *run, size_t rows) {
  for (size_t i = 0; i < rows; i++)
    for (size_t column = 0; column < width_at(run, i); column++)
      if (value_code(token_at(run, i, column)) > 9)
        return false;
  return true;
}

/* Are the blanks between these columns all written out? Then no empty column is part of a grid. */
static bool has_written_blanks(const Run *run, size_t rows, size_t width, size_t first,
                               size_t end) {
  bool any = false;
  for (size_t i = 0; i < rows; i++)
    for (size_t column = first; column < end && width_at(run, i) == width; column++) {
      if (!token_at(run, i, column)->text[0])
        return false;
      any |= token_is_blank(token_at(run, i, column));
    }
  return any;
}

/* The side of a grid that may have empty columns beside it, going by its values and its height. 11
 * columns of single digits hold a 9x9. But 8 rows of 9 lack a row, and are no 8x8. */
static size_t side_by_height(const Run *run, size_t rows, size_t width) {
  size_t side = width > 9 && rows < width + 3 && has_only_small_values(run, rows) ? 9 : rows;
  bool short_classic = width == 9 && side > 6, sparse_large = rows == width && width > 10;
  return side < MIN_SIDE || side > width || short_classic || sparse_large ? width : side;
}

bool find_columns(const Run *run, Plan *plan) {
  size_t width = plan->width;
  size_t rows = grid_height(run, 0, width < 9 ? width : 9), leading = 0, trailing = 0;
  rows = rows < MIN_SIDE ? grid_height(run, 0, width) : rows;
  plan->side = width;
  if (labels_begin_at(run, 0, width - 1) && grid_height(run, 0, width - 1) == width - 1) {
    plan->side = width - 1;
    plan->first_column = 1;
    return true;
  }
  while (leading < width && is_empty_column(run, rows, width, leading))
    leading++;
  while (leading + trailing < width && is_empty_column(run, rows, width, width - 1 - trailing))
    trailing++;
  size_t filled = width - leading - trailing;
  size_t side =
      filled >= MIN_SIDE && has_written_blanks(run, rows, width, leading, leading + filled)
          ? filled
          : side_by_height(run, rows, width);
  if (side == width || side < filled || !filled)
    return true;
  plan->side = side;
  plan->first_column = trailing >= width - side ? 0 : width - side - trailing;
  return !leading || !trailing || side == filled;
}

/* Above rows of 9, "2024" is a title, but 7 to 11 cells may be a damaged row. Where the rows have
 * labels too, anything may stand in the corner. */
bool heads_a_grid(const Run *run, size_t width) {
  size_t below = grid_height(run, 1, width), first_width = width_at(run, 0);
  Tokens labels = row_tokens(run, 0);
  bool has_row_labels = labels_begin_at(run, 1, MIN_SIDE);
  bool has_corner = !labels.items->text[0] ||
                    (first_width == width && has_row_labels && labels_begin_at(run, 1, width - 1));
  if (has_corner)
    labels = tokens_slice(labels, 1, labels.count - 1);
  if (first_width != width)
    return run->rows[1].gap || first_width + 2 < width || first_width > width + 2 ||
           below % width == 0 || (tokens_ascend(labels) && has_row_labels);
  if (!tokens_ascend(labels))
    return false;
  bool numbered_from_zero = labels.count <= 9 && labels.items->text[0] == '0';
  return below == labels.count || numbered_from_zero || (has_corner && has_row_labels);
}
