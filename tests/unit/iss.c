/* What is written as ISS text reads back with the same meaning, and rules find their grid. */
#include "write/iss.h"
#include "puzzle/rule_check.h"
#include "random_rules.h"
#include "read/reader.h"
#include "support.h"

static void check_round_trip(Puzzle puzzle, Grid solution) {
  Buffer text = {0};
  Chunk chunk = {0};
  uint64_t index = 0;
  for (int copy = 0; copy < 2; copy++) {
    print_iss(&text, puzzle);
    buffer_put(&text, '\n');
  }
  Reader *reader =
      reader_open((Input){"text", -1, text.data, text.size}, &(ReadOptions){0}, &index);
  for (int copy = 0; copy < 2; copy++) { /* one at a time, since many rules can fill a chunk */
    chunk_clear(&chunk);
    reader_read(reader, &chunk, 1);
    assert_int_equal(chunk_size(&chunk), 1);
  }
  assert_string_equal(chunk_text(&chunk, chunk_entry(&chunk, 0)->problem), "");
  Puzzle read = chunk_puzzle(&chunk, chunk_entry(&chunk, 0));
  uint16_t cells[MAX_RULE_CELLS];
  Grid grid = {solution.shape, cells};
  unsigned side = grid.shape.side;
  for (unsigned turn = 0; turn < side; turn++) { /* other digits mostly break the rule */
    for (unsigned cell = 0; cell < grid.shape.cells; cell++)
      grid_set(grid, cell, digit_bit((lowest_digit(grid_get(solution, cell)) + turn) % side));
    assert_int_equal(is_solution(read, grid), is_solution(puzzle, grid));
  }
  reader_close(reader);
  chunk_free(&chunk);
  buffer_free(&text);
}

static void every_rule_keeps_its_meaning(void **state) {
  (void)state;
  Random random = {1};
  uint16_t blanks[MAX_RULE_CELLS], cells[MAX_RULE_CELLS];
  const Shape shapes[] = {shape_of(2, 2), shape_of(2, 3), SHAPE_9X9, shape_of(3, 4)};
  for (RuleKind kind = RULE_NO_BOXES; kind < RULE_KINDS; kind++)
    for (size_t round = 0; round < 2 * COUNT_OF(shapes); round++) {
      Grid blank = {shapes[round / 2], blanks}, solution = {blank.shape, cells};
      Rule rules[2];
      grid_fill(blank, all_digits(blank.shape));
      size_t count = random_true_rules(&random, kind, solution, rules, COUNT_OF(rules));
      if (!count)
        rules[count++] = random_rule(&random, kind, blank.shape);
      check_round_trip((Puzzle){blank, {rules, count}}, solution);
    }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_rule_keeps_its_meaning)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
