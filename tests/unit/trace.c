/* A trace can be replayed, all that it claims is true, and the naive one is the textbook's. */
#include "puzzle/rule_check.h"
#include "random_rules.h"
#include "satdoku.h"
#include "support.h"
#include "write/grids.h"
#include "write/in_full.h"

enum { MOST_CELLS = 144, MOST_RULES = 40 };

/* Up to 12x12, the symbols are the hexadecimal digits. */
typedef struct {
  unsigned cell;
  Digits digit; /* 0 for a helper */
  bool negated;
} Word;

static bool next_word(const char **words, Shape shape, Word *word) {
  *words += strspn(*words, " ");
  if (!**words)
    return false;
  *word = (Word){.negated = **words == '!'};
  const char *start = *words + word->negated;
  *words += strcspn(*words, " ");
  if (*start != 'r')
    return true;
  char *end;
  long row = strtol(start + 1, &end, 10), column = strtol(end + 1, &end, 10);
  word->cell = (unsigned)cell_at(shape, (int)row - 1, (int)column - 1);
  word->digit = digit_bit((unsigned)strtol(end + 1, NULL, 16) - 1);
  return true;
}

static satdoku *trace(Puzzle puzzle, const char *engine, const char *option, const char *value) {
  Buffer text = {0};
  Symbols symbols = usual_symbols(SHAPE_9X9);
  symbols.pencil_marks = has_pencil_marks(puzzle.grid);
  if (is_classic_9x9(puzzle)) /* in full, its pencil marks would be rules */
    print_puzzle(&text, puzzle.grid, symbols);
  else
    print_in_full(&text, puzzle);
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_set(handle, "engine", engine), SATDOKU_OK);
  assert_int_equal(satdoku_set(handle, option, value), SATDOKU_OK);
  if (satdoku_run(handle, "trace", text.data, text.size))
    fail_msg("%s: %s", buffer_string(&text), satdoku_error(handle));
  buffer_free(&text);
  return handle;
}

static bool is(satdoku *handle, size_t step, const char *event) {
  return !strcmp(satdoku_field(handle, step, "event"), event);
}

static long depth_at(satdoku *handle, size_t step) {
  return strtol(satdoku_field(handle, step, "depth"), NULL, 10);
}

static void replay(satdoku *handle, Puzzle puzzle, Grid board) {
  for (unsigned cell = 0; cell < board.shape.cells; cell++)
    grid_set(board, cell, one_digit(grid_get(puzzle.grid, cell)) ? grid_get(puzzle.grid, cell) : 0);
  long depth = 0;
  for (size_t step = 0; step < satdoku_records(handle); step++) {
    bool undoes = is(handle, step, "undo");
    depth += is(handle, step, "guess") - undoes;
    assert_int_equal(depth_at(handle, step), depth);
    const char *words = is(handle, step, "learn") ? "" : satdoku_field(handle, step, "digits");
    for (Word word; next_word(&words, board.shape, &word);) {
      assert_int_equal(grid_get(board, word.cell), undoes ? word.digit : 0);
      grid_set(board, word.cell, undoes ? 0 : word.digit);
    }
  }
}

/* A word about a helper counts as true. */
static bool any_holds(const char *words, Grid solution) {
  for (Word word; next_word(&words, solution.shape, &word);)
    if (!word.digit || (grid_get(solution, word.cell) == word.digit) != word.negated)
      return true;
  return false;
}

/* The solution obeys each learned clause, and has no digit that was ruled out under guesses that
 * were never taken back. */
static void assert_claims_hold(satdoku *handle, Grid solution) {
  long least_depth = MOST_CELLS;
  for (size_t step = satdoku_records(handle); step--;) {
    if (is(handle, step, "learn"))
      assert_true(any_holds(satdoku_field(handle, step, "clause"), solution));
    if (depth_at(handle, step) > least_depth)
      continue;
    least_depth = depth_at(handle, step);
    assert_false(any_holds(satdoku_field(handle, step, "removes"), solution));
  }
}

typedef struct {
  unsigned solution, none, undo, learn;
} Tally;

static bool has_solution(Puzzle puzzle) {
  Setup setup = default_setup();
  Engine *engine = engine_open(ENGINE_SAT, &setup);
  uint16_t cells[MOST_CELLS];
  Outcome outcome = {0};
  engine->solve(engine, &(Task){1, 1, true, {.steps = UNLIMITED}},
                (Batch){1, puzzle, &outcome, {puzzle.grid.shape, cells}});
  engine_close(engine);
  return outcome.found;
}

static void assert_replays(satdoku *handle, Puzzle puzzle, Tally *tally) {
  uint16_t cells[MOST_CELLS] = {0};
  Grid board = {puzzle.grid.shape, cells};
  replay(handle, puzzle, board);
  bool solved = has_solution(puzzle);
  assert_true(is(handle, satdoku_records(handle) - 1, solved ? "solution" : "none"));
  if (solved) {
    assert_true(is_solution(puzzle, board));
    assert_claims_hold(handle, board);
  }
  (*(solved ? &tally->solution : &tally->none))++;
  tally->undo += strstr(satdoku_jsonl(handle), "\"undo\"") != NULL;
  tally->learn += strstr(satdoku_jsonl(handle), "\"learn\"") != NULL;
  satdoku_free(handle);
}

static void replay_engines(Puzzle puzzle, size_t round, Tally *tally) {
  static const char *const forms[][2] = {
      {"encoding", "minimal"}, {"encoding", "triad"}, {"amo", "sequential"}, {"simplify", "true"}};
  assert_replays(trace(puzzle, "backtrack", "limit", "0"), puzzle, tally);
  assert_replays(trace(puzzle, "sat", "limit", "0"), puzzle, tally);
  if (puzzle.grid.shape.side <= 6)
    assert_replays(trace(puzzle, "sat", forms[round % 4][0], forms[round % 4][1]), puzzle, tally);
  if (puzzle.grid.shape.side <= 6 && is_classic(puzzle) && !has_pencil_marks(puzzle.grid))
    assert_replays(trace(puzzle, "naive", "limit", "0"), puzzle, tally);
}

static void classic_traces_replay(void **state) {
  (void)state;
  const Shape shapes[] = {shape_of(2, 2), shape_of(2, 3), shape_of(3, 2), SHAPE_9X9,
                          shape_of(4, 3)};
  Tally tally = {0};
  for (size_t i = 0; i < COUNT_OF(shapes); i++) {
    Sample sample = random_sample(70 + i, shapes[i], 15, 33);
    for (size_t j = 0; j < sample.count; j++)
      replay_engines(puzzle_at(puzzles_of(sample), j), j, &tally);
    buffer_free(&sample.storage);
  }
  assert_true(tally.solution > 50 && tally.none > 20 && tally.undo > 10 && tally.learn > 10);
}

/* Random puzzles seldom make the general search take a guess back. */
static void a_hard_trace_replays(void **state) {
  (void)state;
  Sample sample = sample_of(
      SHAPE_9X9,
      "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..");
  Tally tally = {0};
  replay_engines(puzzles_of(sample), 0, &tally);
  assert_true(tally.undo && tally.learn);
  buffer_free(&sample.storage);
}

static void variant_traces_replay(void **state) {
  (void)state;
  Random random = {71};
  static Rule rules[MOST_RULES];
  Tally tally = {0};
  for (RuleKind kind = RULE_NO_BOXES; kind < RULE_KINDS; kind++) {
    uint16_t cells[MOST_CELLS];
    Grid grid = {shape_of(2, 3), cells};
    size_t count = random_true_rules(&random, kind, grid, rules, 4);
    if (!count || kind % 3 == 0) /* a rule that may well be false */
      rules[count++] = random_rule(&random, kind, grid.shape);
    for (unsigned cell = 0; cell < grid.shape.cells; cell++)
      if (kind == RULE_NO_BOXES || random_below(&random, 100) < 88)
        grid_set(grid, cell, all_digits(grid.shape));
    replay_engines((Puzzle){grid, {rules, count}}, kind, &tally);
  }
  assert_true(tally.solution > 50 && tally.none > 5 && tally.undo > 5 && tally.learn > 10);
}

static bool is_promising(const char *board, int cell, int digit) {
  int row = cell / 9, column = cell % 9;
  for (int i = 0; i < 9; i++)
    if (board[row * 9 + i] == digit || board[i * 9 + column] == digit ||
        board[(row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3] == digit)
      return false;
  return true;
}

/* The usual solution of Baekjoon 2580, with a log. NOLINTNEXTLINE(misc-no-recursion) */
static bool solve_as_in_the_textbook(char *board, Buffer *log) {
  int cell = (int)strcspn(board, ".");
  if (cell == 81)
    return true;
  for (int digit = '1'; digit <= '9'; digit++) {
    if (!is_promising(board, cell, digit))
      continue;
    board[cell] = (char)digit;
    buffer_printf(log, "guess r%dc%d=%c\n", cell / 9 + 1, cell % 9 + 1, digit);
    if (solve_as_in_the_textbook(board, log))
      return true;
    board[cell] = '.';
    buffer_printf(log, "undo r%dc%d=%c\n", cell / 9 + 1, cell % 9 + 1, digit);
  }
  return false;
}

static void the_naive_trace_is_the_textbooks(void **state) {
  (void)state;
  Random random = {72};
  size_t events = 0;
  for (int round = 0; round < 12; round++) {
    char board[82] = {0};
    for (int cell = 0; cell < 81; cell++)
      board[cell] = (char)(random_below(&random, 100) < 55 ? '.' : unique_solution[cell]);
    int blank = (int)strcspn(board, ".");
    for (int digit = '1'; round % 3 == 0 && digit <= '9'; digit++) /* often a wrong given */
      if (is_promising(board, blank, digit))
        board[blank] = (char)digit;
    Sample sample = sample_of(SHAPE_9X9, board);
    satdoku *handle = trace(puzzles_of(sample), "naive", "limit", "0");
    Buffer expected = {0}, traced = {0};
    buffer_print(&expected, solve_as_in_the_textbook(board, &expected) ? "solution \n" : "none \n");
    for (size_t step = 0; step < satdoku_records(handle); step++, events++)
      buffer_printf(&traced, "%s %s\n", satdoku_field(handle, step, "event"),
                    satdoku_field(handle, step, "digits"));
    assert_string_equal(buffer_string(&traced), buffer_string(&expected));
    satdoku_free(handle);
    buffer_free(&expected);
    buffer_free(&traced);
    buffer_free(&sample.storage);
  }
  assert_true(events > 2000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(classic_traces_replay), cmocka_unit_test(a_hard_trace_replays),
      cmocka_unit_test(variant_traces_replay), cmocka_unit_test(the_naive_trace_is_the_textbooks)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
