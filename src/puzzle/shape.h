/* A shape says which cells a puzzle has, and which digits.
 *
 * Cells are numbered in reading order, and rows, columns and digits from 0; only text counts
 * from 1. Most shapes are square, and follow from their boxes:
 *
 *            box_width
 *           +---------+---------+
 *    box_   |  0  1  2|  3  4  5|     side  = box_height * box_width
 *    height |  6  7  8|  9 10 11|     cells = side * side
 *           +---------+---------+
 *           | 12 13 14| 15 16 17|
 *
 * Only variants have other shapes: 4 rows of 6 cells, a 6x6 with nine digits, a samurai, or a grid
 * with extra cells beside it. */
#pragma once

#include "base/buffer.h"

enum { FEWEST_DIGITS = 2 }; /* of a variant, which may be smaller than any square */
enum { MIN_SIDE = 4, MAX_SIDE = 49, MAX_CELLS = MAX_SIDE * MAX_SIDE };

/* Where the houses are: the groups of cells in which no digit may repeat. */
typedef enum {
  LAYOUT_SQUARE,  /* rows, columns and boxes, each with every digit, and no cell outside them */
  LAYOUT_GRID,    /* any other grid with rows, columns and boxes */
  LAYOUT_RAW,     /* a grid without houses */
  LAYOUT_SAMURAI, /* five 9x9 grids, of which the middle one shares a box with each other */
} HouseLayout;

/* Plain data without padding, so that it can be compared as bytes. */
typedef struct {
  unsigned side;  /* how many digits there are, which in a square is its width too */
  unsigned cells; /* the grid's, and after those the extra ones */
  uint16_t extra_cells;
  uint8_t rows, columns, box_height, box_width;
  uint8_t layout;
  bool from_zero; /* the digits are worth 0, 1, 2... to the rules, and not 1, 2, 3... */
} Shape;

#define SHAPE_9X9 ((Shape){9, 81, 0, 9, 9, 3, 3, LAYOUT_SQUARE, false})
#define SHAPE_SAMURAI ((Shape){9, 369, 0, 21, 21, 3, 3, LAYOUT_SAMURAI, false})

/* The square with these boxes. */
static inline Shape shape_of(unsigned box_height, unsigned box_width) {
  unsigned side = box_height * box_width;
  return (Shape){.side = side,
                 .cells = side * side,
                 .rows = (uint8_t)side,
                 .columns = (uint8_t)side,
                 .box_height = (uint8_t)box_height,
                 .box_width = (uint8_t)box_width};
}

/* Boxes as square as can be, and else wider than tall. False if the side has no such boxes. */
bool shape_for_side(unsigned side, Shape *shape);

/* The shape with the usual boxes of so many cells: as square as can be, and wider than tall if both
 * ways fit. If none fits, the boxes are one cell high, and no houses. */
Shape with_boxes_of(Shape shape, unsigned size);

/* Gives a shape with rows and columns the layout that its numbers call for. */
Shape with_layout(Shape shape);

Shape without_extra_cells(Shape shape);

/* Are its boxes other than the usual ones of their size, as 3x2 are on a 6x6? */
bool has_unusual_boxes(Shape shape);

/* From a height and a width such as 2x3. False if that is no shape. */
bool parse_box(const char *text, Shape *box);

static inline bool same_shape(Shape a, Shape b) { return !memcmp(&a, &b, sizeof a); }
static inline bool is_square(Shape shape) { return shape.layout == LAYOUT_SQUARE; }
static inline bool is_samurai(Shape shape) { return shape.layout == LAYOUT_SAMURAI; }

/* Could a classic puzzle have it? */
static inline bool is_classic_shape(Shape shape) { return is_square(shape) && !shape.from_zero; }

/* Field by field, which is faster than same_shape on a shape that was just copied in parts. */
static inline bool is_9x9(Shape shape) {
  return shape.side == 9 && shape.box_height == 3 && is_classic_shape(shape);
}

/* How many cells are not extra. Only these are printed. */
static inline unsigned grid_cells(Shape shape) { return shape.cells - shape.extra_cells; }

static inline unsigned box_size(Shape shape) {
  return (unsigned)shape.box_height * shape.box_width;
}

static inline unsigned longer_side(Shape shape) {
  return shape.rows > shape.columns ? shape.rows : shape.columns;
}

/* Would an answer of one shape fill the grid of the other? */
static inline bool same_size(Shape a, Shape b) {
  return a.side == b.side && grid_cells(a) == grid_cells(b);
}

/* What the first and the last digit are worth. */
static inline int lowest_value(Shape shape) { return !shape.from_zero; }
static inline int highest_value(Shape shape) { return (int)shape.side - shape.from_zero; }

typedef struct {
  int row, column;
} Place;

enum { NO_CELL = -1 };

/* Where a cell of the grid stands. */
Place place_of(Shape shape, unsigned cell);

/* NO_CELL off the grid, and in the gaps of a samurai. */
int cell_at(Shape shape, int row, int column);

/* Boxes are numbered from 0, in reading order. The gaps of a samurai count too. */
unsigned box_of_cell(Shape shape, unsigned cell);

/* Writes a cell's name, such as r4c7. For extra cells, see print_cell_of. */
void print_cell(Buffer *text, Shape shape, unsigned cell);
