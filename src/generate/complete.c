/* Fills the cells in random order. Each tries its digits in random order too, and keeps the first
 * with which the puzzle still has a solution. The solution that was found last is kept as a
 * witness: the digit that it has in a cell is known to work, and needs no search. */
#include "generate/complete.h"

#include "puzzle/rule_check.h"

Digits digits_left(Puzzle puzzle, unsigned cell, Digits digits) {
  for (unsigned other = 0; other < puzzle.grid.shape.cells; other++)
    if (other != cell && one_digit(grid_get(puzzle.grid, other)) &&
        shared_unit(puzzle, cell, other))
      digits &= ~grid_get(puzzle.grid, other);
  return digits;
}

/* Returns whether the witness is known to be the only solution left. */
static bool fill_cell(Oracle *oracle, Random *random, Puzzle puzzle, unsigned cell, Grid witness) {
  unsigned order[MAX_SIDE], side = witness.shape.side;
  Digits candidates = digits_left(puzzle, cell, grid_get(puzzle.grid, cell));
  uint64_t found = 0;
  random_order(random, order, side);
  for (unsigned i = 0; i < side && !found; i++) {
    Digits digit = digit_bit(order[i]);
    if (!(digit & candidates))
      continue;
    grid_set(puzzle.grid, cell, digit);
    if (digit == grid_get(witness, cell))
      return false;
    found = oracle_solve(oracle, puzzle.grid, 2, witness);
  }
  assert(found || oracle->stop); /* the witness's digit was among those tried */
  return found == 1;
}

void complete_randomly(Oracle *oracle, Random *random, Puzzle puzzle, Grid grid) {
  Digits cells[MAX_CELLS];
  unsigned order[MAX_CELLS];
  Puzzle partial = with_grid(puzzle, (Grid){grid.shape, cells});
  grid_copy(partial.grid, puzzle.grid);
  random_order(random, order, grid.shape.cells);
  bool unique = oracle_solve(oracle, partial.grid, 2, grid) == 1;
  for (unsigned i = 0; i < grid.shape.cells && !unique && !oracle->stop; i++)
    unique = fill_cell(oracle, random, partial, order[i], grid);
}
