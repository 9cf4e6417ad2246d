#include "puzzle/rule_check.h"

#include "base/vectorised.h"
#include "puzzle/rules/rules.h"

#include <assert.h>

/* With one digit in each cell, a unit has no repeat exactly if it has every digit. */
static bool fills_units(Grid puzzle, Grid grid) {
  Shape shape = grid.shape;
  Digits all = all_digits(shape), wrong = 0, columns[MAX_SIDE], boxes[MAX_SIDE];
  for (unsigned i = 0; i < shape.side; i++)
    columns[i] = boxes[i] = 0;
  for (unsigned row = 0; row < shape.side; row++) {
    Digits in_row = 0;
    for (unsigned column = 0; column < shape.side; column++) {
      unsigned cell = row * shape.side + column;
      Digits digit = grid_get(grid, cell);
      wrong |= digit & ((digit - 1) | ~grid_get(puzzle, cell));
      in_row |= digit;
      columns[column] |= digit;
      boxes[row / shape.box_height * shape.box_height + column / shape.box_width] |= digit;
    }
    wrong |= in_row ^ all;
  }
  for (unsigned i = 0; i < shape.side; i++)
    wrong |= (columns[i] ^ all) | (boxes[i] ^ all);
  return !wrong;
}

/* The same for 9x9, in loops that a compiler turns into vector code. */
VECTORISED static bool fills_9x9_units(const uint16_t *puzzle, const uint16_t *grid) {
  uint16_t wrong = 0, complete = 511, threes[79], thirds[63];
  for (unsigned cell = 0; cell < 81; cell++)
    wrong |= (uint16_t)(grid[cell] & ((grid[cell] - 1) | ~puzzle[cell]));
  for (unsigned cell = 0; cell < 79; cell++) /* the cell and the next two */
    threes[cell] = grid[cell] | grid[cell + 1] | grid[cell + 2];
  for (unsigned cell = 0; cell < 63; cell++) /* the cell and the two below */
    thirds[cell] = grid[cell] | grid[cell + 9] | grid[cell + 18];
  for (unsigned i = 0; i < 9; i++) {
    unsigned corner = i / 3 * 27 + i % 3 * 3;
    complete &= threes[9 * i] | threes[9 * i + 3] | threes[9 * i + 6];
    complete &= thirds[i] | thirds[i + 27] | thirds[i + 54];
    complete &= threes[corner] | threes[corner + 9] | threes[corner + 18];
  }
  return !wrong && complete == 511;
}

/* A unit of any other shape may lack some digits, so its cells are compared in pairs. */
static bool fills_other_shape(Puzzle puzzle, Grid grid) {
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    if (!one_digit(grid_get(grid, cell)) || !(grid_get(grid, cell) & grid_get(puzzle.grid, cell)))
      return false;
  return !find_clash(with_grid(puzzle, grid), &(Clash){0});
}

/* For a square without boxes, fills_units gets "boxes" one cell high, and checks the rows twice. */
static bool fills_square(Puzzle puzzle, Grid grid) {
  Shape units = has_boxes(puzzle) ? grid.shape : shape_of(1, grid.shape.side);
  return fills_units(puzzle.grid, (Grid){units, grid.cells});
}

static bool obeys_rules(Puzzle puzzle, Grid grid) {
  if (!(is_square(grid.shape) ? fills_square(puzzle, grid) : fills_other_shape(puzzle, grid)))
    return false;
  for (size_t i = 0; i < puzzle.rules.count; i++)
    if (!rule_holds(puzzle, &puzzle.rules.items[i], grid))
      return false;
  return true;
}

bool is_solution(Puzzle puzzle, Grid grid) {
  assert(same_shape(puzzle.grid.shape, grid.shape));
  if (!is_classic(puzzle))
    return obeys_rules(puzzle, grid);
  return is_9x9(grid.shape) ? fills_9x9_units(puzzle.grid.cells, grid.cells)
                            : fills_units(puzzle.grid, grid);
}

/* A bit for each of a samurai's five grids that has the place. */
static unsigned samurai_grids_at(Place at) {
  bool top = at.row < 9, bottom = at.row >= 12, left = at.column < 9, right = at.column >= 12;
  bool middle = at.row >= 6 && at.row < 15 && at.column >= 6 && at.column < 15;
  return (unsigned)((top && left) | (top && right) << 1 | (bottom && left) << 2 |
                    (bottom && right) << 3 | middle << 4);
}

const char *shared_unit(Puzzle puzzle, unsigned first, unsigned second) {
  Shape shape = puzzle.grid.shape;
  if (shape.layout == LAYOUT_RAW || first >= grid_cells(shape) || second >= grid_cells(shape))
    return NULL;
  Place a = place_of(shape, first), b = place_of(shape, second);
  if (is_samurai(shape) && !(samurai_grids_at(a) & samurai_grids_at(b)))
    return NULL;
  if (a.row == b.row)
    return "row";
  if (a.column == b.column)
    return "column";
  if (a.row / shape.box_height == b.row / shape.box_height &&
      a.column / shape.box_width == b.column / shape.box_width && has_boxes(puzzle))
    return "box";
  return NULL;
}

bool find_clash(Puzzle puzzle, Clash *clash) {
  Grid givens = puzzle.grid;
  for (unsigned first = 0; first < givens.shape.cells; first++) {
    Digits digit = grid_get(givens, first);
    if (!one_digit(digit))
      continue;
    for (unsigned second = first + 1; second < givens.shape.cells; second++) {
      if (grid_get(givens, second) != digit)
        continue;
      *clash = (Clash){first, second, shared_unit(puzzle, first, second)};
      if (clash->unit)
        return true;
    }
  }
  return false;
}

void print_clash(Buffer *text, Shape shape, Clash clash) {
  print_cell(text, shape, clash.first);
  buffer_print(text, " and ");
  print_cell(text, shape, clash.second);
  buffer_printf(text, " are the same digit in one %s", clash.unit);
}
