/* A run is a number of lines that could be rows, with the gaps between them. Its plan says which of
 * them make the first grid. */
#pragma once

#include "read/cells/row.h"
#include "read/cells/sizes.h"

typedef enum { GAP_NONE, GAP_RULED, GAP_WIDE } Gap; /* one ruled line; anything more, or empty */

typedef struct {
  Row cells;
  Gap gap; /* above it */
  uint64_t start, end;
} RunRow;

/* Two grids and a few rows, which is as far as a plan ever looks. */
enum { MOST_ROWS = 2 * LONGEST_ROW + 4 };

typedef struct {
  RunRow rows[MOST_ROWS];
  size_t count;
  bool ended; /* no rows follow */
  TokenList *tokens;
  TokenList *scratch;
} Run;

typedef enum {
  PLAN_SKIP, /* ruled lines, or a spreadsheet's empty rows */
  PLAN_LINE, /* the first row belongs to no grid */
  PLAN_GRID,
  PLAN_MISCOUNT,  /* it has too many rows or too few */
  PLAN_AMBIGUOUS, /* empty rows or columns lie on both sides of it */
} PlanKind;

typedef struct {
  PlanKind kind;
  size_t taken; /* rows of the run */
  size_t width; /* that most rows have */
  size_t side, first_column;
  const RunRow *rows[LONGEST_ROW];
} Plan;

static inline Tokens row_tokens(const Run *run, size_t row) {
  return tokens_slice(tokens_of(run->tokens), run->rows[row].cells.first,
                      run->rows[row].cells.width);
}

static inline size_t width_at(const Run *run, size_t row) { return run->rows[row].cells.width; }

static inline const Token *token_at(const Run *run, size_t row, size_t column) {
  assert(row < run->count && column < width_at(run, row));
  return &row_tokens(run, row).items[column];
}

/* A row of empty fields, or of dashes and the like. It may be a gap, and not a row of blanks. */
bool is_padding_row(const Run *run, size_t row);

/* How many rows from `first` on belong to a grid of this side, going by the gaps. */
size_t grid_height(const Run *run, size_t first, size_t side);

/* Could `side` rows from `first` on be a puzzle: are they even, and free of clashes? */
bool is_plausible_grid(const Run *run, size_t first, size_t side, size_t first_column);

/* The rows between one gap and the next, if that is the same throughout the first `count` rows.
 * Else 0. */
size_t band_height(const Run *run, size_t count);

bool rows_are_small_puzzles(const Run *run, size_t count);
