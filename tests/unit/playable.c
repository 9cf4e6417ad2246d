/* A link to SudokuPad reads back with the same meaning and without a doubt, or is refused. */
#include "puzzle/rule_check.h"
#include "random_rules.h"
#include "reader_support.h"
#include "write/sudokupad.h"

static const char title[] = "Ωne \"🙂\"";

static void check_same_meaning(Puzzle read, Puzzle puzzle, Grid solution) {
  uint16_t cells[MAX_RULE_CELLS];
  Grid grid = {solution.shape, cells};
  Grid as_read = {read.grid.shape, cells}; /* without boxes, it need not have theirs */
  unsigned side = grid.shape.side;
  for (unsigned turn = 0; turn < side; turn++) { /* other digits mostly break the rule */
    for (unsigned cell = 0; cell < grid.shape.cells; cell++)
      grid_set(grid, cell, digit_bit((lowest_digit(grid_get(solution, cell)) + turn) % side));
    assert_int_equal(is_solution(read, as_read), is_solution(puzzle, grid));
  }
}

/* False if the puzzle is refused. */
static bool check_round_trip(Puzzle puzzle, Grid solution) {
  Buffer text = {0};
  print_why_unplayable(&text, puzzle);
  bool is_playable = !text.size;
  if (is_playable) {
    print_sudokupad_link(&text, &(Playable){puzzle, {{0}}, title, "An author", ""});
    Chunk chunk = read_text(text.data, text.size, (ReadOptions){0});
    const Entry *entry = chunk_entry(&chunk, 0);
    assert_string_equal(chunk_text(&chunk, entry->problem), "");
    assert_string_equal(chunk_text(&chunk, entry->unread), "");
    assert_string_equal(chunk_text(&chunk, entry->title), title);
    assert_string_equal(chunk_text(&chunk, entry->author), "An author");
    check_same_meaning(chunk_puzzle(&chunk, entry), puzzle, solution);
    chunk_free(&chunk);
  }
  buffer_free(&text);
  return is_playable;
}

static void every_rule_keeps_its_meaning_or_is_refused(void **state) {
  (void)state;
  Random random = {1};
  uint16_t blanks[MAX_RULE_CELLS], cells[MAX_RULE_CELLS];
  const Shape shapes[] = {shape_of(2, 2), shape_of(3, 2), SHAPE_9X9, shape_of(3, 4)};
  unsigned carried = 0;
  for (RuleKind kind = RULE_NO_BOXES; kind < RULE_KINDS; kind++) {
    bool is_carried = false;
    for (size_t round = 0; round < 2 * COUNT_OF(shapes); round++) {
      Grid blank = {shapes[round / 2], blanks}, solution = {blank.shape, cells};
      Rule rules[2];
      grid_fill(blank, all_digits(blank.shape));
      size_t count = random_true_rules(&random, kind, solution, rules, 1 + round % 2);
      if (!count)
        rules[count++] = random_rule(&random, kind, blank.shape);
      is_carried |= check_round_trip((Puzzle){blank, {rules, count}}, solution);
    }
    carried += is_carried;
  }
  assert_true(carried >= 35);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_rule_keeps_its_meaning_or_is_refused)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
