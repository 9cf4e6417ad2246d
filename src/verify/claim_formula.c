#include "claim_formula.h"

#include "fact_clauses.h"

/* Each cell holds one digit, and each digit has one place in each unit. */
static void state_sudoku(Cnf *cnf, const Claim *claim) {
  int side = claim->side, literals[CLAIM_MAX_SIDE];
  for (int cell = 0; cell < claim->cells; cell++) {
    for (int digit = 0; digit < side; digit++)
      literals[digit] = cnf_digit(claim, cell, digit);
    cnf_exactly_one(cnf, literals, side);
  }
  for (int unit = 0; unit < claim_units(claim); unit++)
    for (int digit = 0; digit < side; digit++) {
      for (int place = 0; place < side; place++)
        literals[place] = cnf_digit(claim, cell_of_unit(claim, unit, place), digit);
      cnf_exactly_one(cnf, literals, side);
    }
}

/* Nearly all of a formula is those rules, so they stay from the last claim if its shape is the
 * same. */
static void start_with_sudoku(Cnf *cnf, const Claim *claim) {
  if (cnf->sudoku.box_height != claim->box_height || cnf->sudoku.box_width != claim->box_width ||
      cnf->literals.failed) {
    cnf_clear(cnf);
    state_sudoku(cnf, claim);
    cnf->sudoku.box_height = claim->box_height;
    cnf->sudoku.box_width = claim->box_width;
    cnf->sudoku.clauses = cnf->clauses;
  }
  if (!cnf->literals.failed)
    cnf_cut(cnf, cnf->sudoku.clauses);
  cnf->variables = claim->cells * claim->side;
}

/* A cell with one candidate holds it. Any other cell holds none of the digits that it lacks. */
static void state_candidates(Cnf *cnf, const Claim *claim, int cell) {
  uint64_t candidates = claim->candidates[cell];
  bool is_given = candidates && !(candidates & (candidates - 1));
  for (int digit = 0; digit < claim->side; digit++)
    if ((candidates >> digit & 1) == is_given)
      cnf_binary(cnf, (is_given ? 1 : -1) * cnf_digit(claim, cell, digit), CNF_FALSE);
}

const char *build_formula_of(Cnf *cnf, const Claim *claim) {
  assert((uint64_t)claim->solutions.size == claim->count * (uint64_t)claim->cells);
  start_with_sudoku(cnf, claim);
  for (int cell = 0; cell < claim->cells; cell++)
    state_candidates(cnf, claim, cell);
  const char *problem = claim->is_variant ? state_facts(cnf, claim) : NULL;
  for (int first = 0; first < claim->solutions.size; first += claim->cells) {
    for (int cell = 0; cell < claim->cells; cell++) /* some cell differs from this solution */
      cnf_put(cnf, -cnf_digit(claim, cell, claim->solutions.items[first + cell]));
    cnf_put(cnf, 0);
  }
  return cnf->literals.failed ? NO_MEMORY : problem;
}
