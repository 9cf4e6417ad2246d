#include "read/blocks/shaped.h"

#include "read/cells/patches.h"

enum { MOST_RULED_LINES = 2 }; /* between two rows, empty ones included */

static bool is_cell(char glyph) {
  return is_digit(glyph) || is_letter(glyph) || is_one_of(glyph, ".-_*?");
}

/* A row may be nothing but dashes, but then it is no longer than the grid is wide. */
static bool is_ruled(Piece line, Shape shape) {
  size_t cells = piece_count_if(line, is_cell);
  return cells == piece_count(line, "-_") &&
         (!cells || cells > shape.columns || piece_count(line, "+"));
}

static bool peek_row(Cutter *cutter, Shape shape, Line *line) {
  for (int skipped = 0; skipped <= MOST_RULED_LINES; skipped++) {
    if (!peek_line(cutter, line->end, line) || is_divider(line->text))
      return false;
    if (!is_ruled(line->text, shape))
      return true;
  }
  return false;
}

static size_t cells_in_row(Shape shape, int row, int columns) {
  size_t count = 0;
  for (int column = 0; column < columns; column++)
    count += cell_at(shape, row, column) != NO_CELL;
  return count;
}

/* False if the line is not this row. The gaps are written or left out, and the last may be cut. */
static bool push_row(TokenList *cells, Piece line, Shape shape, int row) {
  size_t count = piece_count_if(line, is_cell), needed = cells_in_row(shape, row, shape.columns);
  if (count != needed && (count > shape.columns || cells_in_row(shape, row, (int)count) != needed))
    return false;
  int column = 0;
  for (size_t i = 0; i < line.size; i++) {
    if (!is_cell(line.text[i]))
      continue;
    if (count == needed || cell_at(shape, row, column++) != NO_CELL)
      push_each_character(cells, piece_slice(line, i, 1));
    else if (is_one_of(line.text[i], "123456789"))
      return false;
  }
  return true;
}

/* Returns where the rows end, or 0 if they are not those of the shape. */
static uint64_t gather_rows(Cutter *cutter, Shape shape, Block *block) {
  Line line = line_at(cutter, block->start);
  block->grids->size = 0;
  bool is_packed = piece_count_if(line.text, is_cell) + 3 >= piece_trim(line.text).size;
  for (int row = 0; row < shape.rows; row++)
    if ((row && !peek_row(cutter, shape, &line)) || !push_row(block->grids, line.text, shape, row))
      return 0;
  block->layout = is_packed ? LAYOUT_PACKED_ROWS : LAYOUT_OTHER;
  return line.end;
}

static bool end_grid(Block *block, uint64_t end) {
  block->grid_count = 1;
  return end_block(block, BLOCK_GRIDS, end);
}

bool cut_samurai(Cutter *cutter, Block *block) {
  Layout layout = block->layout;
  if (cutter->options->box.side && cutter->options->box.side != 9)
    return false;
  uint64_t end = gather_rows(cutter, SHAPE_SAMURAI, block);
  if (end && looks_like_samurai(tokens_of(block->grids)))
    return end_grid(block, end);
  block->layout = layout;
  return false;
}

bool cut_stated_shape(Cutter *cutter, Block *block) {
  Shape shape = cutter->options->box;
  Line line = line_at(cutter, block->start);
  Piece text = piece_trim(line.text);
  if (!shape.side || is_classic_shape(shape) || piece_count_if(text, is_lower) > 1)
    return false;
  if (text.size != shape.cells || piece_count_if(text, is_cell) != shape.cells) {
    uint64_t end = gather_rows(cutter, shape, block);
    return end && end_grid(block, end);
  }
  block->grids->size = 0;
  push_each_character(block->grids, text);
  return end_grid(block, line.end);
}
