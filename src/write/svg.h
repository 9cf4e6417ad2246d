/* The few shapes of SVG that all of a picture is made of.
 *
 * A cell is CELL units wide, the grid's top left corner is the origin, and y runs down. Styles are
 * attributes, so that a picture also stands without its page. */
#pragma once

#include "base/buffer.h"

enum { CELL = 100 };

typedef struct {
  int x, y;
} Point;

/* Colours are those of CSS, or "none". */
typedef struct {
  const char *colour;
  int width;
} Pen;

static inline Point centre_of(int columns, int cell) {
  return (Point){cell % columns * CELL + CELL / 2, cell / columns * CELL + CELL / 2};
}

static inline Point moved(Point point, int x, int y) { return (Point){point.x + x, point.y + y}; }

static inline Point halfway(Point a, Point b) { return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2}; }

/* Exact along the grid and its diagonals, and near enough between them. */
int distance(Point a, Point b);

/* So far from one point in the direction of another; backwards if negative. */
Point towards(Point from, Point to, int length);

/* With round ends, so that a single point is a disc. */
void draw_line(Buffer *out, const Point *points, int count, Pen pen);

/* An arrow's head, which points away from `behind`. */
void draw_chevron(Buffer *out, Point tip, Point behind, int length, Pen pen);

void draw_disc(Buffer *out, Point centre, int radius, const char *fill, Pen rim);
void draw_square(Buffer *out, Point centre, int width, const char *fill);

/* The border of a set of cells, so far inside them. `inside` has a flag for each of the grid's. */
void draw_outline(Buffer *out, int rows, int columns, const bool *inside, int inset, Pen pen,
                  bool dashed);

/* The pen's width is the font's size. A label has a white rim, to be read over lines. */
typedef enum { TEXT_PLAIN, TEXT_BOLD, TEXT_LABEL, TEXT_LEFT_LABEL } TextStyle;
void draw_text(Buffer *out, Point centre, const char *text, Pen pen, TextStyle style);
void draw_number(Buffer *out, Point centre, int number, Pen pen, TextStyle style);
