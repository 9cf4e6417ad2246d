#include "read/layouts/grids/margins.h"

/* Rows of another width are damaged, and have no say. */
static bool is_empty_column(const Block *block, size_t rows, size_t width, size_t column) {
  for (size_t i = 0; i < rows; i++)
    if (block->rows[i].width == width && token_at(block, i, column)->text[0])
      return false;
  return true;
}

/* Does the first column count up from this row on? */
static bool labels_begin_at(const Block *block, size_t first, size_t count) {
  Token labels[BLOCK_ROWS];
  if (first + count > block->count)
    return false;
  for (size_t i = 0; i < count; i++)
    labels[i] = *token_at(block, first + i, 0);
  return tokens_ascend((Tokens){labels, count});
}

static bool only_small_values(const Block *block, size_t rows) {
  for (size_t i = 0; i < rows; i++)
    for (size_t column = 0; column < block->rows[i].width; column++) {
      const Token *token = token_at(block, i, column);
      if (!token_is_blank(token) && !(token_is_glyph(token) && is_digit(token->text[0])))
        return false;
    }
  return true;
}

/* Are the blanks between these columns all written out? Then no empty column is part of a grid. */
static bool has_written_blanks(const Block *block, size_t rows, size_t width, size_t first,
                               size_t end) {
  bool any = false;
  for (size_t i = 0; i < rows; i++)
    for (size_t column = first; column < end && block->rows[i].width == width; column++) {
      if (!token_at(block, i, column)->text[0])
        return false;
      any |= token_is_blank(token_at(block, i, column));
    }
  return any;
}

/* The side of a grid that may have empty columns beside it, going by its values and its height. 11
 * columns of single digits hold a 9x9. 8 rows of 9 lack a row, and are no 8x8. */
static size_t side_by_height(const Block *block, size_t rows, size_t width) {
  size_t side = width > 9 && rows < width + 3 && only_small_values(block, rows) ? 9 : rows;
  bool short_classic = width == 9 && side > 6, sparse_large = rows == width && width > 10;
  return side < MIN_SIDE || side > width || short_classic || sparse_large ? width : side;
}

bool find_columns(const Block *block, Plan *plan) {
  size_t width = plan->width;
  size_t rows = grid_height(block, 0, width < 9 ? width : 9), leading = 0, trailing = 0;
  rows = rows < MIN_SIDE ? grid_height(block, 0, width) : rows;
  plan->side = width;
  if (labels_begin_at(block, 0, width - 1) && grid_height(block, 0, width - 1) == width - 1) {
    plan->side = width - 1;
    plan->first_column = 1;
    return true;
  }
  while (leading < width && is_empty_column(block, rows, width, leading))
    leading++;
  while (leading + trailing < width && is_empty_column(block, rows, width, width - 1 - trailing))
    trailing++;
  size_t filled = width - leading - trailing;
  size_t side =
      filled >= MIN_SIDE && has_written_blanks(block, rows, width, leading, leading + filled)
          ? filled
          : side_by_height(block, rows, width);
  if (side == width || side < filled || !filled)
    return true;
  plan->side = side;
  plan->first_column = trailing >= width - side ? 0 : width - side - trailing;
  return !leading || !trailing || side == filled;
}

/* Above rows of 9, "2024" is a title, but 7 to 11 cells may be a damaged row. */
bool heads_a_grid(const Block *block, size_t width) {
  const Row *first = block->rows;
  size_t below = grid_height(block, 1, width);
  Tokens labels = row_tokens(block->tokens, first);
  bool corner = !labels.items->text[0];
  if (corner)
    labels = (Tokens){labels.items + 1, labels.count - 1};
  if (first->width != width)
    return block->rows[1].gap || first->width + 2 < width || first->width > width + 2 ||
           below % width == 0 || (tokens_ascend(labels) && labels_begin_at(block, 1, MIN_SIDE));
  if (!tokens_ascend(labels))
    return false;
  bool numbered_from_zero = labels.count <= 9 && labels.items->text[0] == '0';
  return below == labels.count || numbered_from_zero ||
         (corner && labels_begin_at(block, 1, MIN_SIDE));
}
