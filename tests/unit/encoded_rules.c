/* A variant's formula has exactly its solutions. */
#include "encode/dimacs.h"
#include "puzzle/rules/rules.h"
#include "random_rules.h"
#include "support.h"

enum { MOST_SOLUTIONS = 100, MOST_RULES = 6 };

/* The engine stops with STOP_WRONG at a model that is no solution, or a repeat. */
static Outcome solve_by_sat(Puzzle puzzle, Encoding encoding) {
  Setup setup = default_setup();
  setup.encoding = encoding;
  Engine *sat = engine_open(ENGINE_SAT, &setup);
  Task task = {MOST_SOLUTIONS, 1, true, {.steps = UNLIMITED}};
  uint16_t cells[MAX_RULE_CELLS];
  Outcome outcome = {0};
  Batch batch = {
      .puzzles = puzzle, .count = 1, .outcomes = &outcome, .solutions = {puzzle.grid.shape, cells}};
  sat->solve(sat, &task, batch);
  engine_close(sat);
  return outcome;
}

/* Blanks some cells of a full grid, and tries the tuned encoding and one other. */
static void assert_exact(Random *random, Puzzle puzzle, unsigned percent_blank) {
  Shape shape = puzzle.grid.shape;
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (random_below(random, 100) < percent_blank)
      grid_set(puzzle.grid, cell, all_digits(shape));
  uint64_t expected = count_by_brute_force(puzzle);
  Encoding other = {(Scheme)random_below(random, 4), (AtMostOne)random_below(random, 3),
                    (Form)random_below(random, 2)};
  Encoding encodings[] = {TUNED_ENCODING, other};
  for (size_t i = 0; i < COUNT_OF(encodings); i++) {
    Outcome outcome = solve_by_sat(puzzle, encodings[i]);
    assert_int_equal(outcome.stop, STOP_NONE);
    assert_int_equal(outcome.found, expected < MOST_SOLUTIONS ? expected : MOST_SOLUTIONS);
  }
}

static void every_rule_has_exactly_its_solutions(void **state) {
  (void)state;
  Random random = {16};
  for (RuleKind kind = RULE_NO_BOXES; kind < RULE_KINDS; kind++)
    for (unsigned round = 0; round < 9; round++) {
      uint16_t cells[MAX_RULE_CELLS];
      Rule rules[MOST_RULES + 2];
      Grid grid = {round % 3 ? shape_of(2, 3) : shape_of(2, 2), cells};
      size_t count = random_true_rules(&random, kind, grid, rules, 1 + round % MOST_RULES);
      if (!count || round % 4 == 3) /* a rule that may well be false */
        rules[count++] = random_rule(&random, kind, grid.shape);
      if (round == 4 || round == 6)
        rules[count++] = (Rule){.kind = RULE_NO_BOXES};
      assert_exact(&random, (Puzzle){grid, {rules, count}}, round % 3 ? 48 : 72);
    }
}

static void killers_have_exactly_their_solutions(void **state) {
  (void)state;
  Random random = {17};
  static Rule rules[MAX_RULE_CELLS];
  for (unsigned round = 0; round < 40; round++) {
    uint16_t cells[MAX_RULE_CELLS];
    Grid grid = {round % 2 ? shape_of(2, 3) : shape_of(2, 2), cells};
    random_solution(&random, grid);
    size_t count = cut_into_cages(&random, grid, rules) - round % 3;
    rules[0].value += round % 7 == 0;
    assert_exact(&random, (Puzzle){grid, {rules, count}}, round % 2 ? 60 : 100);
  }
}

static void prime_sides_have_no_boxes(void **state) {
  (void)state;
  Random random = {18};
  Rule rules[] = {{.kind = RULE_NO_BOXES}, {.kind = RULE_DIAGONAL, .value = 1}};
  for (unsigned round = 0; round < 12; round++) {
    uint16_t cells[MAX_RULE_CELLS];
    Grid grid = {shape_of(1, 5), cells};
    for (unsigned cell = 0; cell < grid.shape.cells; cell++)
      grid_set(grid, cell, digit_bit((cell / 5 * 2 + cell) % 5));
    assert_exact(&random, (Puzzle){grid, {rules, 1 + round % 2}}, 70);
  }
}

static void derived_sums_can_be_left_out(void **state) {
  (void)state;
  static Formula formula;
  static Rule rules[MAX_RULE_CELLS];
  Random random = {19};
  uint16_t cells[MAX_RULE_CELLS];
  Grid grid = {SHAPE_9X9, cells};
  random_solution(&random, grid);
  Puzzle puzzle = {grid, {rules, cut_into_cages(&random, grid, rules)}};
  formula_prepare(&formula, TEXTBOOK_ENCODING, puzzle);
  uint64_t with = count_clauses(&formula, NULL);
  formula.omits_derived_sums = true;
  formula_prepare(&formula, TEXTBOOK_ENCODING, puzzle);
  assert_in_range(count_clauses(&formula, NULL), 11988 + 81 + 1, with - 1);
  formula_free(&formula);
}

static void a_huge_sum_meets_the_limit(void **state) {
  (void)state;
  uint16_t cells[MAX_RULE_CELLS];
  Grid grid = {shape_of(4, 4), cells};
  grid_fill(grid, all_digits(grid.shape));
  Rule sum = {.kind = RULE_SUM, .size = MAX_RULE_CELLS, .value = 150000};
  for (int cell = 0; cell < MAX_RULE_CELLS; cell++) {
    sum.cells[cell] = (uint8_t)cell;
    sum.numbers[cell] = (int8_t)(40 + cell % 61);
  }
  assert_int_equal(solve_by_sat((Puzzle){grid, {&sum, 1}}, TUNED_ENCODING).stop, STOP_TOO_LARGE);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_rule_has_exactly_its_solutions),
      cmocka_unit_test(killers_have_exactly_their_solutions),
      cmocka_unit_test(prime_sides_have_no_boxes),
      cmocka_unit_test(derived_sums_can_be_left_out),
      cmocka_unit_test(a_huge_sum_meets_the_limit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
