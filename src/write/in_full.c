#include "write/in_full.h"

#include "write/grids.h"
#include "write/iss.h"

#include <assert.h>

bool can_print_in_full(Puzzle puzzle) {
  return fits_iss(puzzle.grid.shape) || !has_pencil_marks(puzzle.grid);
}

/* "a" to "z" stand for 1 to 26 blanks. */
static void print_blanks(Buffer *text, unsigned count) {
  buffer_repeat(text, "z", count / 26);
  if (count % 26)
    buffer_put(text, (char)('a' + count % 26 - 1));
}

static void print_solo_id(Buffer *text, Grid grid) {
  buffer_printf(text, "%ux%u:", grid.shape.box_height, grid.shape.box_width);
  unsigned blanks = 0;
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    Digits digits = grid_get(grid, cell);
    if (!one_digit(digits)) {
      blanks++;
      continue;
    }
    print_blanks(text, blanks);
    buffer_printf(text, "%s%u", cell && !blanks ? "_" : "", lowest_digit(digits) + 1);
    blanks = 0;
  }
  print_blanks(text, blanks);
}

void print_in_full(Buffer *text, Puzzle puzzle) {
  Shape shape = puzzle.grid.shape;
  assert(can_print_in_full(puzzle));
  if (fits_iss(shape))
    print_iss(text, puzzle);
  else if (is_samurai(shape))
    print_line(text, puzzle.grid, usual_symbols(shape));
  else
    print_solo_id(text, puzzle.grid);
}
