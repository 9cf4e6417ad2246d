/* Finding a puzzle among other things on one line.
 *
 * A line falls into stretches: one long word, or a run of single cells, or of equal groups of
 * cells. A puzzle is always one whole stretch, so ids, dates and ratings never leak into it. */
#pragma once

#include "read/tokens/token.h"

/* No row of a grid is longer, even with labels. */
enum { LONGEST_ROW = MAX_SIDE + 2 };

typedef struct {
  Piece piece;
  size_t cells; /* 0 if there is no stretch */
  size_t blanks, letters;
  bool packed;    /* each glyph is a cell, rather than each word */
  char delimiter; /* set if its cells are the fields of the line */
} Stretch;

typedef struct {
  Stretch puzzle; /* the likeliest, perhaps of a wrong length */
  Stretch other;  /* another of the same length: its solution, usually */
} Sighting;

/* Looks for stretches of at least `fewest` cells that look like a puzzle. */
Sighting find_stretches(Piece line, size_t fewest);

/* Beside 81 cells, 80 are a damaged grid, and the 20 digits of an id are none. */
static inline bool is_second_grid(const Stretch *stretch, const Stretch *first) {
  return 2 * stretch->cells > first->cells;
}

bool have_same_cells(const Stretch *one, const Stretch *other);

/* A grid on the line that differs from both that were sighted, if there is one. */
Stretch find_third_grid(Piece line, const Sighting *sighting);

/* Replaces the buffer's tokens with the stretch's. */
Tokens stretch_tokens(Buffer *tokens, const Stretch *stretch);
