#include "puzzle/flaw.h"

#include "puzzle/extra_cells.h"

bool find_flaw(Puzzle puzzle, Grid grid, Flaw *flaw) {
  *flaw = (Flaw){.kind = FLAW_CELL};
  for (flaw->cell = 0; flaw->cell < grid.shape.cells; flaw->cell++)
    if (!one_digit(grid_get(grid, flaw->cell)))
      return true;
  flaw->kind = FLAW_GIVEN;
  for (flaw->cell = 0; flaw->cell < grid.shape.cells; flaw->cell++)
    if (!(grid_get(grid, flaw->cell) & grid_get(puzzle.grid, flaw->cell)))
      return true;
  if (find_clash(with_grid(puzzle, grid), &flaw->clash)) {
    flaw->kind = FLAW_CLASH;
    flaw->cell = flaw->clash.second;
    return true;
  }
  *flaw = (Flaw){.kind = is_solution(puzzle, grid) ? FLAW_NONE : FLAW_RULE};
  if (flaw->kind && !find_breach(with_grid(puzzle, grid), &flaw->breach))
    flaw->breach.rule = NULL;
  return flaw->kind;
}

static void print_cell_flaw(Buffer *text, Shape shape, Digits held, Digits allowed) {
  unsigned lowest = (unsigned)lowest_value(shape);
  if (!one_digit(held))
    buffer_print(text, held ? " holds several digits" : " holds no digit");
  else if (one_digit(allowed))
    buffer_printf(text, " holds %u, but is given as %u", lowest_digit(held) + lowest,
                  lowest_digit(allowed) + lowest);
  else
    buffer_printf(text, " holds %u, which the puzzle rules out", lowest_digit(held) + lowest);
}

void print_flaw(Buffer *text, Puzzle puzzle, Grid grid, const Flaw *flaw) {
  if (flaw->kind == FLAW_CLASH) {
    print_clash(text, grid.shape, flaw->clash);
  } else if (flaw->kind == FLAW_RULE) {
    buffer_print(text, "the grid breaks the ");
    if (flaw->breach.rule)
      print_breach(text, puzzle, &flaw->breach);
    else
      buffer_print(text, "rules");
  } else {
    print_cell_of(text, puzzle, flaw->cell);
    print_cell_flaw(text, grid.shape, grid_get(grid, flaw->cell),
                    grid_get(puzzle.grid, flaw->cell));
  }
}

bool is_in_flaw(const Flaw *flaw, unsigned cell) {
  if (flaw->kind == FLAW_RULE)
    return flaw->breach.rule && cell < MAX_VARIANT_CELLS && flaw->breach.cells[cell];
  return (flaw->kind && cell == flaw->cell) ||
         (flaw->kind == FLAW_CLASH && cell == flaw->clash.first);
}
