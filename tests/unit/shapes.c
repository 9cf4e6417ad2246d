/* On every kind of shape, both engines count what brute force counts, and ISS text reads back. */
#include "puzzle/rule_check.h"
#include "puzzle/rules/rules.h"
#include "random_rules.h"
#include "read/formats/iss_text.h"
#include "support.h"
#include "write/iss.h"

enum { MOST_SOLUTIONS = 60 };

static const char *const boards[] = {".Shape~4x4~0-3",
                                     ".Shape~4x4~5",
                                     ".Shape~4x6",
                                     ".Shape~6x4~0-5",
                                     ".Shape~3x5",
                                     ".Shape~6x6.RegionSize~4",
                                     ".Shape~6x6~0-8.RegionSize~9",
                                     ".Shape~3x4~4~Raw",
                                     ".Shape~1x7~0-3~Raw",
                                     ".Shape~4x4.Var~A.Var~B~~2x2",
                                     ".Shape~4x4~0-4.Var~A~~3"};

/* Returns how many solutions there are, up to the limit. The first goes to `solution`. */
static uint64_t count_by(EngineKind kind, Encoding encoding, Puzzle puzzle, Grid solution) {
  Setup setup = default_setup();
  setup.encoding = encoding;
  Engine *engine = engine_open(kind, &setup);
  Outcome outcome = {0};
  engine->solve(engine, &(Task){MOST_SOLUTIONS, 1, true, {.steps = UNLIMITED}},
                (Batch){1, puzzle, &outcome, solution});
  engine_close(engine);
  assert_int_equal(outcome.stop, STOP_NONE);
  assert_true(!outcome.found || is_solution(puzzle, solution));
  return outcome.found;
}

/* Brute force. Only the rule check knows where the houses are. */
/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are cells */
static uint64_t count_from(Puzzle puzzle, Grid grid, unsigned cell) {
  if (cell == grid.shape.cells)
    return is_solution(puzzle, grid);
  uint64_t count = 0;
  for (Digits left = grid_get(puzzle.grid, cell); left; left &= left - 1) {
    bool clashes = false;
    grid_set(grid, cell, left & -left);
    for (unsigned other = 0; other < cell; other++)
      clashes |= grid_get(grid, other) == (left & -left) && shared_unit(puzzle, cell, other);
    count += clashes ? 0 : count_from(puzzle, grid, cell + 1);
  }
  return count;
}

static uint64_t assert_exact(Random *random, Puzzle puzzle) {
  uint16_t cells[MAX_VARIANT_CELLS];
  Grid scratch = {puzzle.grid.shape, cells};
  uint64_t expected = count_from(puzzle, scratch, 0);
  expected = expected < MOST_SOLUTIONS ? expected : MOST_SOLUTIONS;
  Encoding other = {(Scheme)random_below(random, 4), (AtMostOne)random_below(random, 3),
                    (Form)random_below(random, 2)};
  assert_int_equal(count_by(ENGINE_BACKTRACK, TUNED_ENCODING, puzzle, scratch), expected);
  assert_int_equal(count_by(ENGINE_SAT, TUNED_ENCODING, puzzle, scratch), expected);
  assert_int_equal(count_by(ENGINE_SAT, other, puzzle, scratch), expected);
  return expected;
}

/* A solution of the board, with a few cells chosen at random first. */
static void fill(Random *random, Puzzle board, Grid grid) {
  do {
    grid_fill(board.grid, all_digits(grid.shape));
    for (int i = 0; i < 3; i++)
      grid_set(board.grid, random_below(random, grid.shape.cells),
               digit_bit(random_below(random, grid.shape.side)));
  } while (!count_by(ENGINE_BACKTRACK, TUNED_ENCODING, board, grid));
}

static void open_cells(Random *random, Grid grid, unsigned count) {
  while (count--)
    grid_set(grid, random_below(random, grid.shape.cells), all_digits(grid.shape));
}

/* Adds a rule of the kind that is true of the grid, if one is found. It may be on any cells. */
static void add_true_rule(Random *random, Draft *draft, RuleKind kind, Grid grid) {
  for (int tries = 0; tries < 60; tries++) {
    Rule rule = random_rule(random, kind, shape_of(2, 2));
    unsigned order[MAX_VARIANT_CELLS];
    unsigned cells = kind == RULE_JIGSAW ? grid_cells(grid.shape) : grid.shape.cells;
    random_order(random, order, cells);
    for (unsigned i = 0; kind < RULE_SANDWICH && i < rule.size; i++)
      rule.cells[i] = (uint16_t)order[i % cells];
    if (!rule_fault(&rule, grid.shape) && rule_holds(draft_puzzle(draft), &rule, grid)) {
      add_rule(draft, 0, &rule);
      return;
    }
  }
}

static void assert_reads_back(Puzzle puzzle, uint64_t count) {
  Buffer text = {0};
  Draft read = {0};
  uint16_t cells[MAX_VARIANT_CELLS];
  print_iss(&text, puzzle);
  read_iss(&read, text.data, text.size);
  if (read.problem.size || !same_shape(read.shape, puzzle.grid.shape) ||
      count_by(ENGINE_BACKTRACK, TUNED_ENCODING, draft_puzzle(&read), (Grid){read.shape, cells}) !=
          count)
    fail_msg("%s: %s", buffer_string(&text), buffer_string(&read.problem));
  draft_free(&read);
  buffer_free(&text);
}

static void every_rule_is_exact_on_every_shape(void **state) {
  (void)state;
  Random random = {26};
  unsigned ambiguous = 0;
  for (RuleKind kind = RULE_DIAGONAL; kind < RULE_OR; kind++)
    for (size_t i = kind % 2; i < COUNT_OF(boards); i += 2) {
      uint16_t cells[MAX_VARIANT_CELLS];
      Draft draft = {0};
      read_iss(&draft, boards[i], strlen(boards[i]));
      assert_int_equal(draft.problem.size, 0);
      Grid grid = {draft.shape, cells};
      fill(&random, draft_puzzle(&draft), grid);
      add_true_rule(&random, &draft, kind, grid);
      open_cells(&random, grid, grid.shape.layout == LAYOUT_RAW ? 5 : 9);
      Puzzle puzzle = {grid, draft_rules(&draft)};
      uint64_t count = assert_exact(&random, puzzle);
      assert_true(count > 0);
      assert_reads_back(puzzle, count);
      ambiguous += count > 1;
      draft_free(&draft);
    }
  assert_true(ambiguous > 2 * RULE_KINDS);
}

/* Each round opens the cells of two digits. Those can often trade places, within one grid or more.
 */
static void a_samurai_has_exactly_its_solutions(void **state) {
  (void)state;
  Random random = {27};
  uint64_t most = 0;
  for (int round = 0; round < 4; round++) {
    uint16_t blanks[MAX_VARIANT_CELLS], cells[MAX_VARIANT_CELLS];
    Grid grid = {SHAPE_SAMURAI, cells};
    fill(&random, (Puzzle){.grid = {SHAPE_SAMURAI, blanks}}, grid);
    uint16_t two = (uint16_t)(3 << round);
    for (unsigned cell = 0; cell < grid.shape.cells; cell++)
      cells[cell] = cells[cell] & two ? two : cells[cell];
    uint64_t count = assert_exact(&random, (Puzzle){.grid = grid});
    most = count > most ? count : most;
  }
  assert_true(most > 2);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_rule_is_exact_on_every_shape),
                                     cmocka_unit_test(a_samurai_has_exactly_its_solutions)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
