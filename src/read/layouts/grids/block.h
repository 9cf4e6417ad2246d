/* The rows that lie ahead, their gaps, and the form of a plan for reading them. */
#pragma once

#include "read/tokens/row.h"

/* Two of the largest grids, and a little. */
enum { BLOCK_ROWS = 2 * MAX_SIDE + 8 };

typedef struct {
  Row rows[BLOCK_ROWS];
  size_t count;
  bool ended; /* no row follows these */
  const Buffer *tokens;
} Block;

typedef enum {
  PLAN_SKIP,     /* a title, a count or a ruled line */
  PLAN_LINE,     /* the first row stands alone: a small puzzle, or a damaged one */
  PLAN_GRID,     /* `side` rows, which may still be of uneven width */
  PLAN_MISCOUNT, /* too few or too many rows */
  PLAN_AMBIGUOUS /* empty rows or columns at both ends, and not all of them belong to the grid */
} PlanKind;

typedef struct {
  PlanKind kind;
  size_t taken; /* the rows that it uses up */
  size_t width; /* of most rows */
  size_t side, first_column;
  const Row *rows[BLOCK_ROWS]; /* of the grid */
} Plan;

/* The rows from `first` to the gap that ends a grid of this side. */
size_t grid_height(const Block *block, size_t first, size_t side);

static inline const Token *token_at(const Block *block, size_t row, size_t column) {
  return &row_tokens(block->tokens, &block->rows[row]).items[column];
}

/* Blanks only, of a kind that also rules a line or pads a spreadsheet. */
static inline bool is_padding_row(const Block *block, const Row *row) {
  char blank = row_tokens(block->tokens, row).items->text[0];
  return row->hollow && (!blank || is_one_of(blank, "-*_+"));
}
