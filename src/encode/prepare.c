/* From a puzzle to a formula that is ready to emit. The candidates are simplified as far as the
 * encoding allows, the variables are numbered, and a variant's rules are written as clauses. */
#include "encode/planes.h"
#include "encode/rules/variant.h"
#include "encode/simplify.h"

/* The digits whose variables the rules will mention. */
static Digits open_digits(const Formula *formula, unsigned cell) {
  Digits candidates = formula->candidates[cell];
  if (formula->encoding.form == FORM_PLAIN)
    return all_digits(formula->units.shape);
  return several_digits(candidates) && !formula->refuted ? candidates : 0;
}

static bool is_filled(const Formula *formula) {
  Digits surplus = 0;
  for (unsigned cell = 0; cell < formula->units.shape.cells; cell++)
    surplus |= formula->candidates[cell] & (formula->candidates[cell] - 1);
  return !surplus;
}

/* Returns false if there is no solution. */
static bool simplify_classic(Formula *formula) {
  if (formula->encoding.form == FORM_PLAIN)
    return true;
  if (formula->encoding.form == FORM_SIMPLIFIED)
    return propagate_singles(&formula->units, formula->candidates);
  if (!is_9x9(formula->units.shape))
    return propagate_hall_sets(&formula->units, formula->candidates);
  return simplify_9x9(formula->candidates) &&
         (is_filled(formula) || propagate_hall_sets(&formula->units, formula->candidates));
}

static void number_cells(Formula *formula) {
  Shape shape = formula->units.shape;
  bool tuned = formula->encoding.form == FORM_TUNED;
  formula->variables = 0;
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    assert(formula->candidates[cell] || formula->refuted || formula->failure ||
           formula->encoding.form == FORM_PLAIN); /* or the cell would pass for decided */
    Digits open = formula->open[cell] = open_digits(formula, cell);
    formula->first_variable[cell] = formula->variables + 1;
    if (!tuned)
      formula->variables += (int)shape.side;
    else if (open)
      formula->variables += (int)count_digits(open);
  }
  formula->cell_variables = formula->variables;
}

void formula_prepare(Formula *formula, Encoding encoding, Puzzle puzzle) {
  formula->encoding = encoding;
  formula->puzzle = puzzle;
  formula->failure = STOP_NONE;
  formula->refuted = false;
  formula->rule_work = 0;
  CLEAR(formula->rule_clauses);
  if (formula->explains)
    commentary_free(&formula->rule_comments);
  units_lay_out(&formula->units, puzzle);
  for (unsigned cell = 0; cell < puzzle.grid.shape.cells; cell++)
    formula->candidates[cell] = grid_get(puzzle.grid, cell);
  if (is_classic(puzzle))
    formula->refuted = !simplify_classic(formula);
  else
    formula->failure = variant_simplify(formula);
  number_cells(formula);
  if (!is_classic(puzzle) && !formula->failure && !formula->refuted)
    formula->failure = variant_write(formula);
  formula->prepared_variables = formula->variables;
}

void formula_free(Formula *formula) {
  variant_free(formula->variant);
  formula->variant = NULL;
  RELEASE(formula->rule_clauses);
  commentary_free(&formula->rule_comments);
}
