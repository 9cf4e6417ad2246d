/* From a model of a formula to a grid, and from a grid to the clause that forbids it. */
#include "encode/formula.h"

bool is_settled(const Formula *formula) {
  Digits open = 0;
  for (unsigned cell = 0; cell < formula->units.shape.cells; cell++)
    open |= formula->open[cell];
  return !open && !formula->rule_clauses.size;
}

void formula_decode(const Formula *formula, VariableHolds *holds, void *model, Grid grid) {
  assert(same_shape(grid.shape, formula->puzzle.grid.shape) && (holds || is_settled(formula)));
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    Digits digits = formula->open[cell] ? 0 : formula->candidates[cell];
    for (Digits open = formula->open[cell]; open; open &= open - 1)
      if (holds(model, formula_variable(formula, cell, lowest_digit(open))))
        digits |= digit_bit(lowest_digit(open));
    grid_set(grid, cell, digits);
  }
}

bool formula_forbid(const Formula *formula, Grid solution, Sink *sink) {
  assert(same_shape(solution.shape, formula->puzzle.grid.shape));
  for (unsigned cell = 0; cell < solution.shape.cells; cell++)
    if (formula->open[cell])
      sink_literal(sink, -formula_variable(formula, cell, lowest_digit(grid_get(solution, cell))));
  sink_end_clause(sink);
  return sink_flush(sink);
}
