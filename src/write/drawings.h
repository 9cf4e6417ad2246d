/* How rules are drawn. styles.c says which drawing each rule has. */
#pragma once

#include "puzzle/puzzle.h"
#include "write/svg.h"

/* From the bottom up. The grid's lines lie under the marks, and the digits over them. */
typedef enum { LAYER_SHADES, LAYER_LINES, LAYER_MARKS } Layer;

typedef struct {
  Buffer *out;
  Puzzle puzzle;
  int rows, columns;
  int margin; /* that outside clues need around the grid */
  int tints;  /* handed out so far */
  /* For each place, how many of these are drawn there already. The next one moves aside. */
  int cages[MAX_RULE_CELLS], labels[MAX_RULE_CELLS], clones[MAX_RULE_CELLS];
  int clues[MAX_VARIANT_SIDE + 2][MAX_VARIANT_SIDE + 2];
} Canvas;

typedef void Drawing(Canvas *canvas, const Rule *rule, Pen pen);

/* Of cells. */
Drawing draw_shade, draw_region, draw_windows, draw_clone, draw_extreme, draw_allowed, draw_cage;

/* Along lines. */
Drawing draw_diagonal, draw_stroke, draw_numbered_stroke, draw_thermometer, draw_ringed_ends,
    draw_arrow;

/* Between cells, and outside the grid. */
Drawing draw_dot, draw_xv, draw_inequality, draw_quadruple, draw_clue;
