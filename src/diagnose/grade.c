#include "diagnose/grade.h"

const char *const grade_names[] = {"propagation", "probing", "search", NULL};

static bool load_rules(Grader *grader, Encoding encoding, Puzzle puzzle) {
  Shape shape = puzzle.grid.shape;
  if (is_cached(grader->loaded, puzzle))
    return true;
  grader->loaded = (CacheKey){0};
  Grid empty = grid_array(&grader->empty_grid, shape, 1);
  if (!empty.cells)
    return false;
  grid_fill(empty, all_digits(shape));
  encoding.form = FORM_PLAIN;
  formula_prepare(&grader->formula, encoding, with_grid(puzzle, empty));
  if (!propagator_load(&grader->propagator, &grader->formula))
    return false;
  grader->loaded = cache_key(puzzle);
  return true;
}

static bool assume_givens(Propagator *propagator, Grid puzzle) {
  Shape shape = puzzle.shape;
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    Digits digits = grid_get(puzzle, cell);
    bool given = one_digit(digits);
    for (Digits units = given ? digits : all_digits(shape) & ~digits; units; units &= units - 1) {
      Literal placed = positive(plain_variable(shape, cell, lowest_digit(units)));
      if (!propagator_assume(propagator, given ? placed : negation(placed)))
        return false;
    }
  }
  return true;
}

/* Once the cells are full, propagation has set every other variable too. */
static bool is_solved(const Propagator *propagator) {
  return propagator->assigned == propagator->literals / 2 - 1;
}

/* If a probe meets no conflict, then neither would a probe of any literal that it implied, until
 * something new is learned. `passed` marks those literals with the number of assignments at that
 * time, plus one, so that a mark expires by itself. */
static bool probe_fails(Propagator *propagator, Literal literal, size_t *passed) {
  size_t known = propagator->assigned;
  if (propagator->is_true.items[literal] || propagator->is_true.items[negation(literal)] ||
      passed[literal] == known + 1)
    return false;
  bool fails = !propagator_assume(propagator, literal);
  for (size_t i = known; !fails && i < propagator->assigned; i++)
    passed[propagator->trail.items[i]] = known + 1;
  propagator_undo(propagator, known);
  return fails;
}

/* A turn probes all positive literals, which fail sooner, and then all negative ones. The order
 * changes how long probing takes, but not what it learns in the end. */
static Literal next_in_turn(const Propagator *propagator, Literal literal) {
  if (literal + 2 < propagator->literals)
    return literal + 2;
  bool is_placement = literal % 2 == 0;
  return is_placement ? negation(positive(1)) : positive(1);
}

/* Goes round the literals until a whole turn learns nothing. */
static Grading probe(Propagator *propagator, size_t *passed, const atomic_bool *cancel) {
  Literal literal = positive(1), turn = propagator->literals - positive(1);
  for (Literal quiet = 0; quiet < turn; quiet++) {
    if (is_cancelled(cancel))
      return (Grading){.stop = STOP_CANCELLED};
    if (probe_fails(propagator, literal, passed)) {
      bool refuted = !propagator_assume(propagator, negation(literal));
      if (refuted || is_solved(propagator))
        return (Grading){.grade = GRADE_PROBING, .refuted = refuted};
      quiet = 0;
    }
    literal = next_in_turn(propagator, literal);
  }
  return (Grading){.grade = GRADE_SEARCH};
}

Grading grade_puzzle(Grader *grader, Encoding encoding, Puzzle puzzle, const atomic_bool *cancel) {
  Propagator *propagator = &grader->propagator;
  if (!load_rules(grader, encoding, puzzle))
    return (Grading){.stop = STOP_MEMORY};
  propagator_undo(propagator, 0);
  bool refuted = !assume_givens(propagator, puzzle.grid);
  if (refuted || is_solved(propagator))
    return (Grading){.grade = GRADE_PROPAGATION, .refuted = refuted};
  size_t *passed = ZEROED(grader->passed, propagator->literals);
  return passed ? probe(propagator, passed, cancel) : (Grading){.stop = STOP_MEMORY};
}

void grader_free(Grader *grader) {
  formula_free(&grader->formula);
  propagator_free(&grader->propagator);
  buffer_free(&grader->empty_grid);
  RELEASE(grader->passed);
}
