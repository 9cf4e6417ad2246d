/* Over shapes, alphabets, rules and numbers of givens: what is written reads back with no option.
 */
#include "run/read_back.h"
#include "puzzle/rule_check.h"
#include "random_rules.h"
#include "read/reader.h"
#include "support.h"
#include "write/record.h"

enum { MARKED_CELL = 1 }; /* may have pencil marks, which ISS text states as a rule */

typedef void Writer(Buffer *text, Puzzle puzzle, Symbols symbols);

static void write_line(Buffer *text, Puzzle puzzle, Symbols symbols) {
  for (int copy = 0; copy < 2; copy++) {
    print_to_read_back(text, puzzle, symbols);
    buffer_put(text, '\n');
  }
}

static void write_records(Buffer *text, Puzzle puzzle, Symbols symbols, bool json) {
  Buffer rows = {0};
  for (int copy = 0; copy < 2; copy++) {
    Record record = {.text = &rows, .header = json || copy ? NULL : text, .json = json};
    record_puzzle(&record, "puzzle", puzzle.grid, symbols);
    record_rules_and_givens(&record, puzzle);
    record_box_and_symbols(&record, puzzle, symbols);
    record_end(&record);
  }
  buffer_append(text, rows.data, rows.size);
  buffer_free(&rows);
}

static void write_jsonl(Buffer *text, Puzzle puzzle, Symbols symbols) {
  write_records(text, puzzle, symbols, true);
}

static void write_csv(Buffer *text, Puzzle puzzle, Symbols symbols) {
  write_records(text, puzzle, symbols, false);
}

static Writer *const writers[] = {write_line, write_jsonl, write_csv};

/* The solution fits the rules, and mostly does not once its digits are turned. */
static void assert_same(Puzzle read, Puzzle puzzle, Symbols symbols, Grid solution,
                        const char *text) {
  static Digits blank_cells[MAX_CELLS], turned_cells[MAX_CELLS];
  Shape shape = puzzle.grid.shape;
  if (!read.grid.cells || !same_shape(read.grid.shape, shape)) {
    fail_msg("this is read as something else: %.2000s", text);
    return;
  }
  Grid blank = {shape, blank_cells}, turned = {shape, turned_cells};
  grid_fill(blank, all_digits(shape));
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    Digits digits = grid_get(read.grid, cell);
    for (size_t i = 0; cell == MARKED_CELL && i < read.rules.count; i++) {
      const Rule *rule = &read.rules.items[i];
      if (rule->kind == RULE_DIGITS && rule_has_cell(rule, (int)cell))
        digits &= (Digits)rule->value;
    }
    if (digits != grid_get(puzzle.grid, cell))
      fail_msg("cell %u of this is misread: %.2000s", cell, text);
  }
  for (unsigned turn = 0; !symbols.pencil_marks && !is_classic(puzzle) && turn < shape.side;
       turn++) {
    for (unsigned cell = 0; cell < shape.cells; cell++)
      grid_set(turned, cell,
               digit_bit((lowest_digit(grid_get(solution, cell)) + turn) % shape.side));
    assert_int_equal(is_solution(with_grid(read, blank), turned),
                     is_solution(with_grid(puzzle, blank), turned));
  }
  assert_true(symbols.pencil_marks || !is_classic(puzzle) || is_classic(read));
}

/* Each writer writes the puzzle twice, since neighbours must not run together. */
static void assert_reads_back(Writer *write, Puzzle puzzle, Symbols symbols, Grid solution) {
  Buffer text = {0};
  Chunk chunk = {0};
  uint64_t count = 0;
  write(&text, puzzle, symbols);
  const char *written = buffer_string(&text);
  Reader *reader = reader_open((Input){"text", -1, .bytes = written, .size = text.size},
                               &(ReadOptions){0}, &count);
  for (bool goes_on = true; goes_on; chunk_clear(&chunk)) {
    goes_on = reader_read(reader, &chunk, 10);
    for (size_t i = 0; i < chunk_size(&chunk); i++)
      assert_same(chunk_puzzle(&chunk, chunk_entry(&chunk, i)), puzzle, symbols, solution, written);
  }
  if (count != 2)
    fail_msg("this is not read as two puzzles: %.2000s", written);
  reader_close(reader);
  chunk_free(&chunk);
  buffer_free(&text);
}

/* Keeps none of the cells, a few, half or all. Or it keeps some low or high digits, which could be
 * those of another alphabet. */
static void choose_givens(Random *random, Grid solution, Grid grid, bool pencil_marks) {
  static const unsigned percents[] = {0, 3, 50, 100};
  unsigned percent = percents[random_below(random, COUNT_OF(percents))];
  Digits all = all_digits(grid.shape), kept = all;
  if (random_below(random, 2))
    kept = random_below(random, 2) ? 0x1ff : ~(Digits)0x1ff;
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    Digits digit = grid_get(solution, cell);
    grid_set(grid, cell, random_below(random, 100) < percent && digit & kept ? digit : all);
  }
  if (pencil_marks)
    grid_set(grid, MARKED_CELL, digit_bit(0) | digit_bit(2));
}

static void check_shape(Random *random, Shape shape, Symbols symbols) {
  static Digits solution_cells[MAX_CELLS], cells[MAX_CELLS];
  Grid solution = {shape, solution_cells}, grid = {shape, cells};
  Rule rules[2];
  size_t count = 0;
  RuleKind kind = (RuleKind)(1 + random_below(random, RULE_KINDS - 1));
  if (shape.side <= 12 && kind != RULE_DIGITS && kind != RULE_NO_BOXES && random_below(random, 2))
    count = random_true_rules(random, kind, solution, rules, COUNT_OF(rules));
  else
    random_solution(random, solution);
  symbols.pencil_marks = symbols.alphabet == from_one && is_9x9(shape) && !random_below(random, 3);
  choose_givens(random, solution, grid, symbols.pencil_marks);
  for (size_t i = 0; i < COUNT_OF(writers); i++)
    assert_reads_back(writers[i], (Puzzle){grid, {rules, count}}, symbols, solution);
}

static void every_puzzle_reads_back(void **state) {
  (void)state;
  static const unsigned boxes[][2] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3},
                                      {2, 5}, {3, 4}, {6, 2}, {4, 4}, {2, 8}, {6, 3},
                                      {5, 5}, {6, 6}, {4, 9}, {7, 7}};
  const Symbols alphabets[] = {
      {from_one, .first_number = 1},
      {from_zero, .first_number = 1},
      {letters_upper, .first_number = 1},
      {from_one_lower, .first_number = 1},
      {"WORDPLAYSBCEFGHIJKMNQTUVXZwordplaysbcefghijkmnqtuvxz", .first_number = 1},
      {NULL, .first_number = 1},
      {NULL, .first_number = 0}};
  Random random = {7};
  for (size_t i = 0; i < COUNT_OF(boxes); i++)
    for (size_t j = 0; j < COUNT_OF(alphabets); j++) {
      Shape shape = shape_of(boxes[i][0], boxes[i][1]);
      bool occurs = alphabets[j].alphabet || shape.side > 9; /* numbers are for large grids */
      for (int round = 0; occurs && round < (j ? 4 : 12); round++)
        check_shape(&random, shape, alphabets[j]);
    }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(every_puzzle_reads_back)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
