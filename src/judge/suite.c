/* Every puzzle is a random full grid from which givens are taken away. */
#include "judge/suite.h"

#include "generate/complete.h"
#include "generate/fill.h"

#include "backtrack/naive.h"

#include <assert.h>

/* The work for making one puzzle. A 9x9 needs far less. A large grid may use it up, and then keeps
 * its remaining givens. */
enum { TICKS_TO_DIG = 10000000 };

/* A textbook solver in Python places about so many digits in a second. */
enum { STEPS_OF_A_STALL = 20000 };

const char *kind_name(PuzzleKind kind) {
  static const char *const names[] = {
      [KIND_FULL] = "a full grid",
      [KIND_EASY] = "an easy puzzle",
      [KIND_SEVERAL] = "a puzzle with several solutions",
      [KIND_EMPTY] = "the empty grid",
      [KIND_MINIMAL] = "a puzzle with few givens",
      [KIND_STALLING] = "a puzzle made to stall a row-major search",
  };
  return names[kind];
}

/* The first six have one of each kind, and a larger suite holds every smaller one. */
static PuzzleKind kind_of(uint64_t number) {
  static const PuzzleKind first[] = {KIND_SEVERAL, KIND_MINIMAL,  KIND_EMPTY,
                                     KIND_FULL,    KIND_STALLING, KIND_EASY};
  static const PuzzleKind usual[] = {KIND_EASY, KIND_SEVERAL, KIND_MINIMAL};
  enum { STALLING_EVERY = 20 };
  if (number < COUNT_OF(first))
    return first[number];
  return number % STALLING_EVERY ? usual[number % COUNT_OF(usual)] : KIND_STALLING;
}

/* Puzzles come sorted by kind, so this passes over the numbers once for each kind. */
static uint64_t next_number(Suite *suite) {
  for (;; suite->next++) {
    if (suite->next == suite->count) {
      suite->next = 0;
      suite->kind++;
    }
    assert(suite->kind < KINDS);
    if (kind_of(suite->next) == suite->kind)
      return suite->next++;
  }
}

/* Removes each of these givens, unless that would allow a second solution. */
static void dig(Oracle *oracle, Grid puzzle, const unsigned *order, unsigned count) {
  for (unsigned i = 0; i < count; i++) {
    Digits given = grid_get(puzzle, order[i]), all = all_digits(puzzle.shape);
    grid_set(puzzle, order[i], all ^ given);
    grid_set(puzzle, order[i], oracle_count(oracle, puzzle, 1) ? given : all);
  }
}

/* Removes givens until there is a second solution, and then `more` of them. */
static void dig_too_deep(Oracle *oracle, Grid puzzle, const unsigned *order, unsigned more) {
  unsigned taken = 0, cells = puzzle.shape.cells;
  while (taken < cells && oracle_count(oracle, puzzle, 2) == 1)
    grid_set(puzzle, order[taken++], all_digits(puzzle.shape));
  for (; more && taken < cells; more--)
    grid_set(puzzle, order[taken++], all_digits(puzzle.shape));
}

/* Relabels a full grid so that its first row counts down. */
static void put_largest_first(Grid grid) {
  unsigned side = grid.shape.side;
  Digits label[MAX_SIDE];
  for (unsigned cell = 0; cell < side; cell++)
    label[lowest_digit(grid_get(grid, cell))] = digit_bit(side - 1 - cell);
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    grid_set(grid, cell, label[lowest_digit(grid_get(grid, cell))]);
}

/* Digging from the top empties the first rows. A search that starts there and counts upwards meets
 * no given for a long time, and comes to the right first row last. */
static void dig_from_the_top(Oracle *oracle, Grid puzzle) {
  unsigned order[MAX_CELLS];
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    order[cell] = cell;
  if (!has_rule(oracle->rules, RULE_NONCONSECUTIVE))
    put_largest_first(puzzle);
  dig(oracle, puzzle, order, puzzle.shape.cells);
}

static void take_givens(Oracle *oracle, Random *random, PuzzleKind kind, Grid puzzle) {
  Shape shape = puzzle.shape;
  unsigned order[MAX_CELLS] = {0};
  random_order(random, order, shape.cells);
  oracle_ration(oracle, TICKS_TO_DIG);
  if (kind == KIND_EASY)
    dig(oracle, puzzle, order, 1 + random_below(random, shape.cells / 2));
  else if (kind == KIND_SEVERAL)
    dig_too_deep(oracle, puzzle, order, random_below(random, shape.side));
  else if (kind == KIND_EMPTY)
    grid_fill(puzzle, all_digits(shape));
  else if (kind == KIND_MINIMAL)
    dig(oracle, puzzle, order, shape.cells);
  else if (kind == KIND_STALLING)
    dig_from_the_top(oracle, puzzle);
}

/* A random puzzle with few givens can stall a row-major search as well as one made for it, so our
 * own such search tries each. It knows no variant rules; under those, the kind has to tell. */
static Stop test_for_stall(Suite *suite, Puzzle puzzle) {
  Engine *naive = naive_open();
  if (!naive)
    return STOP_MEMORY;
  Outcome outcome = {0};
  Task task = {.limit = 1, .budget = {.steps = STEPS_OF_A_STALL}};
  naive->solve(naive, &task, (Batch){.count = 1, .puzzles = puzzle, .outcomes = &outcome});
  engine_close(naive);
  suite->stalls = suite->kind == KIND_STALLING || outcome.stop == STOP_BUDGET ||
                  (outcome.stop == STOP_DECLINED && suite->kind == KIND_MINIMAL);
  return outcome.stop == STOP_MEMORY ? STOP_MEMORY : STOP_NONE;
}

Stop suite_next(Suite *suite, Grid puzzle) {
  Oracle *oracle = &suite->oracle;
  Random random = {suite->seed};
  random.state = random_next(&random) ^ next_number(suite);
  oracle_start(oracle, suite->comparer, suite->empty);
  if (is_classic(suite->empty))
    fill_randomly(&random, puzzle);
  else if (oracle_count(oracle, suite->empty.grid, 1))
    complete_randomly(oracle, &random, suite->empty, puzzle);
  else if (!oracle->stop)
    return STOP_DECLINED;
  if (!oracle->stop)
    take_givens(oracle, &random, suite->kind, puzzle);
  return oracle->stop ? oracle->stop : test_for_stall(suite, with_grid(suite->empty, puzzle));
}

void suite_free(Suite *suite) { oracle_free(&suite->oracle); }
