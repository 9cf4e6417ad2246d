#include "read/blocks/spaced.h"

enum { SIDE = 9, WIDEST = 2 * SIDE };

static bool has_spaces_between_cells(Piece line) {
  for (size_t i = 1; i < line.size; i += 2)
    if (line.text[i] != ' ')
      return false;
  return true;
}

static bool may_be_row(Piece line) {
  return line.size <= WIDEST && piece_count(line, "123456789 ") == line.size &&
         (line.size <= SIDE || has_spaces_between_cells(line));
}

/* Editors strip the spaces at the end of a line, so a short row looks like one that lacks a cell.
 * What tells them apart is a gap within, as in "53  7", and five of the nine rows must have one. */
static bool has_gap(Piece line) {
  return piece_has(piece_trim(line), line.size > SIDE ? "   " : " ") &&
         piece_count_if(line, is_digit) < SIDE;
}

bool cut_spaced_grid(Cutter *cutter, Block *block) {
  enum { FEWEST_GAPS = 5 };
  uint64_t starts[SIDE];
  size_t longest = 0, gapped = 0;
  Line line = {.end = block->start};
  for (size_t row = 0; row < SIDE; row++) {
    starts[row] = line.end;
    if (row - gapped > SIDE - FEWEST_GAPS || !peek_line(cutter, line.end, &line) ||
        !may_be_row(line.text) || (!row && line.text.size == 2 && !piece_count(line.text, " ")))
      return false;
    longest = line.text.size > longest ? line.text.size : longest;
    gapped += has_gap(line.text);
  }
  size_t pitch = longest > SIDE ? 2 : 1;
  if (gapped < FEWEST_GAPS || longest < (SIDE - 1) * pitch)
    return false;
  block->grids->size = 0;
  for (size_t row = 0; row < SIDE; row++) {
    Piece text = line_at(cutter, starts[row]).text;
    if (pitch == 2 && !has_spaces_between_cells(text))
      return false;
    for (size_t at = 0; at < SIDE * pitch; at += pitch)
      push_token(block->grids, at < text.size ? piece_trim(piece_slice(text, at, 1))
                                              : piece_from(text, text.size));
  }
  block->grid_count = 1;
  block->layout = LAYOUT_OTHER;
  return end_block(block, BLOCK_GRIDS, line.end);
}
