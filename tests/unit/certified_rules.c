/* The checker's formula for a puzzle has exactly its solutions, and its trimmed proofs pass. */
#include "certify/certificate.h"
#include "certify/trim.h"
#include "puzzle/rule_check.h"
#include "random_rules.h"
#include "support.h"
#include "verify/lrat.h"
#include "verify/refutation.h"

enum { MOST_SOLUTIONS = 600, MOST_RULES = 4 };

static bool append(void *text, const char *part, size_t size) {
  buffer_append(text, part, size);
  return true;
}

static void assert_proof_passes(Certificate *certificate) {
  Buffer text = {0};
  ProofFormat format = certificate->style.format;
  assert_int_equal(send_trimmed(&certificate->derivation, format, append, &text), STOP_NONE);
  Scanner scanner = {.file = fmemopen(text.data, text.size, "r")};
  Cnf *clauses = &certificate->formula.clauses;
  assert_null(format == PROOF_LRAT ? check_lrat(&scanner, clauses) : check_drup(&scanner, clauses));
  fclose(scanner.file);
  scanner_free(&scanner);
  buffer_free(&text);
}

/* Can it be proved that these grids are all the solutions? */
static bool are_all(Puzzle puzzle, Grid grids, uint64_t count, ProofFormat format) {
  static Certificate certificate;
  Statement statement = {1, count ? VERDICT_MULTIPLE : VERDICT_NONE, puzzle, .count = count,
                         .counted = grids};
  certificate =
      (Certificate){.statement = &statement, .style.format = format, .budget.steps = UNLIMITED};
  Buffer complaint = {0};
  Stop stop = certificate_make(&certificate, &complaint);
  if (stop)
    assert_int_equal(stop, STOP_WRONG);
  else
    assert_proof_passes(&certificate);
  certificate_free(&certificate);
  return !stop;
}

static uint64_t list_solutions(Puzzle puzzle, Grid grids) {
  Setup setup = default_setup();
  Engine *engine = engine_open(ENGINE_BACKTRACK, &setup);
  Task task = {MOST_SOLUTIONS, MOST_SOLUTIONS, true, {.steps = UNLIMITED}};
  Outcome outcome = {0};
  engine->solve(engine, &task, (Batch){1, puzzle, &outcome, grids});
  engine_close(engine);
  return outcome.found;
}

/* Blanks some cells of a full grid. Neither may a solution be left out, nor that grid be listed if
 * it is none. */
static void assert_exact(Random *random, Puzzle puzzle, unsigned percent_blank) {
  static uint16_t cells[MOST_SOLUTIONS * 36];
  uint16_t full_cells[36];
  Shape shape = puzzle.grid.shape;
  Grid grids = {shape, cells}, full = {shape, full_cells};
  grid_copy(full, puzzle.grid);
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (random_below(random, 100) < percent_blank)
      grid_set(puzzle.grid, cell, all_digits(shape));
  uint64_t count = list_solutions(puzzle, grids);
  for (unsigned cell = 0; count == MOST_SOLUTIONS; cell++) { /* too many to list, so give more */
    grid_set(puzzle.grid, cell, grid_get(full, cell));
    count = list_solutions(puzzle, grids);
  }
  ProofFormat format = (ProofFormat)random_below(random, 2);
  assert_true(are_all(puzzle, grids, count, format));
  if (!is_solution(puzzle, full)) {
    grid_copy(grid_at(grids, count), full);
    assert_false(are_all(puzzle, grids, count + 1, format));
  }
  if (count) {
    grid_copy(grid_at(grids, random_below(random, (unsigned)count)), grid_at(grids, count - 1));
    assert_false(are_all(puzzle, grids, count - 1, format));
  }
}

static void every_rule_has_exactly_its_solutions(void **state) {
  (void)state;
  Random random = {18};
  for (RuleKind kind = RULE_NO_BOXES; kind < RULE_OR; kind++) /* certify refuses choices */
    for (unsigned round = 0; round < 6; round++) {
      uint16_t cells[MAX_RULE_CELLS];
      Rule rules[MOST_RULES + 2];
      Grid grid = {round % 3 ? shape_of(2, 2) : shape_of(2, 3), cells};
      size_t count = random_true_rules(&random, kind, grid, rules, 1 + round % MOST_RULES);
      if (!count || round >= 3) /* a rule that may well be false */
        rules[count++] = random_rule(&random, kind, grid.shape);
      if (round == 2)
        rules[count++] = (Rule){.kind = RULE_NO_BOXES};
      assert_exact(&random, (Puzzle){grid, {rules, count}}, round % 3 ? 90 : 60);
    }
}

static void killers_have_exactly_their_solutions(void **state) {
  (void)state;
  Random random = {19};
  static Rule rules[MAX_RULE_CELLS];
  for (unsigned round = 0; round < 15; round++) {
    uint16_t cells[MAX_RULE_CELLS];
    Grid grid = {round % 2 ? shape_of(2, 3) : shape_of(2, 2), cells};
    random_solution(&random, grid);
    size_t count = cut_into_cages(&random, grid, rules) - round % 3;
    rules[0].value += round % 4 == 0;
    assert_exact(&random, (Puzzle){grid, {rules, count}}, 90);
  }
}

/* Its derived sums could have many cells, of which all but a few are given. */
static void a_large_killer_with_givens_is_within_the_limit(void **state) {
  (void)state;
  Random random = {20};
  static Rule rules[MAX_RULE_CELLS];
  uint16_t cells[MAX_RULE_CELLS], solution_cells[MAX_RULE_CELLS];
  Grid grid = {shape_of(4, 4), cells}, solution = {grid.shape, solution_cells};
  random_solution(&random, solution);
  Puzzle puzzle = {grid, {rules, cut_into_cages(&random, solution, rules)}};
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    grid_set(grid, cell, cell % 5 ? grid_get(solution, cell) : all_digits(grid.shape));
  assert_true(are_all(puzzle, solution, 1, PROOF_DRUP));
}

/* These are proved by the direct search, which has to number clauses as the checker does. */
static void classic_puzzles_have_exactly_their_solutions(void **state) {
  (void)state;
  const Shape shapes[] = {shape_of(2, 2), shape_of(2, 3), shape_of(3, 2), shape_of(1, 5),
                          shape_of(4, 2), shape_of(3, 3), shape_of(3, 4)};
  Buffer storage = {0};
  for (size_t kind = 0; kind < COUNT_OF(shapes); kind++) {
    Sample sample = random_sample(21 + kind, shapes[kind], 30, 45);
    Grid grids = grid_array(&storage, shapes[kind], MOST_SOLUTIONS);
    for (size_t i = 0; i < sample.count; i++) {
      Puzzle puzzle = puzzle_at(puzzles_of(sample), i);
      uint64_t count = list_solutions(puzzle, grids);
      if (count == MOST_SOLUTIONS)
        continue;
      assert_true(are_all(puzzle, grids, count, i % 4 ? PROOF_LRAT : PROOF_DRUP));
      assert_true(!count || !are_all(puzzle, grids, count - 1, PROOF_LRAT));
    }
    buffer_free(&sample.storage);
  }
  buffer_free(&storage);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_rule_has_exactly_its_solutions),
      cmocka_unit_test(classic_puzzles_have_exactly_their_solutions),
      cmocka_unit_test(killers_have_exactly_their_solutions),
      cmocka_unit_test(a_large_killer_with_givens_is_within_the_limit)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
