/* Rules that forbid a repeat: in a region, on a diagonal, or a chess move apart. */
#include "puzzle/rules/type.h"

#include <stdlib.h>

static void reduce_no_boxes(const Instance *it, Primitives *out) {
  (void)it;
  out->has_boxes = false;
}

static bool always_holds(const Instance *it, const int *grid, const int *line) {
  (void)it;
  (void)grid;
  (void)line;
  return true;
}

const RuleType no_boxes_rule = {"no boxes", 0, 0, reduce_no_boxes, always_holds};

static void reduce_to_nothing(const Instance *it, Primitives *out) {
  (void)it;
  (void)out;
}

const RuleType extra_cells_rule = {"extra cells", 0, 0, reduce_to_nothing, always_holds};

static void reduce_different(const Instance *it, Primitives *out) {
  int cells[MAX_RULE_CELLS];
  require_different(out, cells, distinct_cells(it, cells));
}

static bool different_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return has_no_repeat(it, line);
}

const RuleType jigsaw_rule = {"jigsaw region", 1, MAX_VARIANT_SIDE, reduce_different,
                              different_holds};
const RuleType different_rule = {"extra region", 1, ANY, reduce_different, different_holds};

typedef bool MustDiffer(const Instance *it, Place a, Place b);

static bool keeps_apart(const Instance *it, const int *grid, MustDiffer *must_differ) {
  int width = it->columns;
  for (int a = 0; a < it->rows * width; a++)
    for (int b = 0; b < a; b++)
      if (grid[a] == grid[b] &&
          must_differ(it, (Place){a / width, a % width}, (Place){b / width, b % width}))
        return false;
  return true;
}

static void reduce_diagonal(const Instance *it, Primitives *out) {
  int cells[MAX_VARIANT_SIDE];
  for (int row = 0; row < it->rows; row++)
    cells[row] = row * it->rows + (it->value > 0 ? it->rows - 1 - row : row);
  require_different(out, cells, it->rows);
}

static bool are_on_diagonal(const Instance *it, Place a, Place b) {
  if (it->value > 0)
    return a.row + a.column == it->rows - 1 && b.row + b.column == it->rows - 1;
  return a.row == a.column && b.row == b.column;
}

static bool diagonal_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  return keeps_apart(it, grid, are_on_diagonal);
}

const RuleType diagonal_rule = {"diagonal", 0, 0, reduce_diagonal, diagonal_holds};

/* Keeps apart every two cells that are `down` rows and `across` columns from each other. */
static void forbid_move(const Instance *it, Primitives *out, int down, int across) {
  for (int row = 0; row + down < it->rows; row++)
    for (int column = 0; column + across < it->columns; column++) {
      int top = row * it->columns + column, bottom = top + down * it->columns;
      require_different(out, (int[]){top, bottom + across}, 2);
      require_different(out, (int[]){top + across, bottom}, 2);
    }
}

static void reduce_anti_knight(const Instance *it, Primitives *out) {
  forbid_move(it, out, 1, 2);
  forbid_move(it, out, 2, 1);
}

static bool are_knights_apart(const Instance *it, Place a, Place b) {
  (void)it;
  return abs(a.row - b.row) * abs(a.column - b.column) == 2;
}

static bool anti_knight_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  return keeps_apart(it, grid, are_knights_apart);
}

const RuleType anti_knight_rule = {"anti-knight", 0, 0, reduce_anti_knight, anti_knight_holds};

static void reduce_anti_king(const Instance *it, Primitives *out) { forbid_move(it, out, 1, 1); }

static bool touch_at_a_corner(const Instance *it, Place a, Place b) {
  (void)it;
  return abs(a.row - b.row) == 1 && abs(a.column - b.column) == 1;
}

static bool anti_king_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  return keeps_apart(it, grid, touch_at_a_corner);
}

const RuleType anti_king_rule = {"anti-king", 0, 0, reduce_anti_king, anti_king_holds};

static void reduce_disjoint(const Instance *it, Primitives *out) {
  int height = (int)it->shape.box_height, width = (int)it->shape.box_width;
  for (int place = 0; place < height * width; place++) {
    int cells[MAX_RULE_CELLS], size = 0;
    for (int row = place / width; row < it->rows; row += height)
      for (int column = place % width; column < it->rows; column += width)
        cells[size++] = row * it->rows + column;
    require_different(out, cells, size);
  }
}

static bool have_one_place_in_their_boxes(const Instance *it, Place a, Place b) {
  return (a.row - b.row) % (int)it->shape.box_height == 0 &&
         (a.column - b.column) % (int)it->shape.box_width == 0;
}

static bool disjoint_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  return keeps_apart(it, grid, have_one_place_in_their_boxes);
}

const RuleType disjoint_rule = {"disjoint groups", 0, 0, reduce_disjoint, disjoint_holds};

/* Windows have the boxes' shape, with one line between them and at least one to the edge. */
static void reduce_windoku(const Instance *it, Primitives *out) {
  int height = (int)it->shape.box_height, width = (int)it->shape.box_width;
  for (int top = 1; top + height < it->rows; top += height + 1)
    for (int left = 1; left + width < it->rows; left += width + 1) {
      int cells[MAX_VARIANT_SIDE];
      for (int i = 0; i < height * width; i++)
        cells[i] = (top + i / width) * it->rows + left + i % width;
      require_different(out, cells, height * width);
    }
}

/* Do rows `a` and `b` both pass through the same row of windows? Likewise for columns. */
static bool cross_one_window(int a, int b, int extent, int side) {
  int period = extent + 1;
  return a % period && b % period && a / period == b / period && (a / period + 1) * period < side;
}

static bool share_a_window(const Instance *it, Place a, Place b) {
  return cross_one_window(a.row, b.row, (int)it->shape.box_height, it->rows) &&
         cross_one_window(a.column, b.column, (int)it->shape.box_width, it->rows);
}

static bool windoku_holds(const Instance *it, const int *grid, const int *line) {
  (void)line;
  return keeps_apart(it, grid, share_a_window);
}

const RuleType windoku_rule = {"windoku", 0, 0, reduce_windoku, windoku_holds};
