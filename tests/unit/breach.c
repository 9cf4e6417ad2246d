/* A breach is never imagined, and on a full grid never missed. */
#include "puzzle/breach.h"
#include "generate/fill.h"
#include "puzzle/rules/rules.h"
#include "random_rules.h"

#include <setjmp.h>

#include <cmocka.h>

static void full_grids_breach_just_the_false_rules(void **state) {
  (void)state;
  Random random = {1};
  uint16_t cells[36];
  Grid grid = {shape_of(2, 3), cells};
  for (unsigned round = 0; round < 20 * RULE_KINDS; round++) {
    Rule rule = random_rule(&random, (RuleKind)(1 + round % (RULE_KINDS - 1)), grid.shape);
    Puzzle puzzle = {grid, {&rule, 1}};
    Breach breach;
    fill_randomly(&random, grid);
    bool holds = rule_holds(puzzle, &rule, grid);
    assert_int_equal(find_breach(puzzle, &breach), !holds);
    for (unsigned blanks = 0; holds && blanks < 5; blanks++) {
      for (unsigned i = 0; i < 10; i++)
        grid_set(grid, random_below(&random, 36), all_digits(grid.shape));
      assert_false(find_breach(puzzle, &breach));
    }
  }
}

static void expect_reason(Rule rule, const char *expected) {
  uint16_t cells[81];
  Puzzle puzzle = {{SHAPE_9X9, cells}, {&rule, 1}};
  Breach breach;
  Buffer text = {0};
  grid_fill(puzzle.grid, all_digits(SHAPE_9X9));
  cells[2] = cells[13] = 1;
  if (find_breach(puzzle, &breach))
    print_breach_as_reason(&text, puzzle, &breach);
  assert_string_equal(buffer_string(&text), expected);
  buffer_free(&text);
}

static void reasons_name_the_rule(void **state) {
  (void)state;
  expect_reason((Rule){RULE_CAGE, 3, 6, .cells = {0, 1, 2}}, "");
  expect_reason((Rule){RULE_CAGE, 3, 5, .cells = {0, 1, 2}},
                "the cage 5 at r1c1 is impossible with 3 cells");
  expect_reason((Rule){RULE_CAGE, 3, 19, .cells = {0, 1, 2}},
                "the givens break the cage 19 at r1c1 (r1c1 r1c2 r1c3)");
  expect_reason((Rule){RULE_THERMO, 10, .cells = {0, 1, 2, 3, 4, 5, 6, 7, 8, 17}},
                "the thermometer at r1c1 is impossible with 10 cells");
  expect_reason((Rule){.kind = RULE_ANTI_KNIGHT},
                "the givens break the anti-knight rule (r1c3 r2c5)");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(full_grids_breach_just_the_false_rules),
      cmocka_unit_test(reasons_name_the_rule),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
