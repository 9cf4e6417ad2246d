/* Fails each allocation in turn. The linker sends the project's calls of malloc here. */
#include "satdoku.h"
#include "support.h"

#include <errno.h>
#include <jansson.h>

static _Atomic long countdown = -1;

static bool fails(void) {
  bool failing = countdown >= 0 && countdown-- == 0;
  if (failing)
    errno = ENOMEM;
  return failing;
}

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);

void *__wrap_malloc(size_t size) { return fails() ? NULL : __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) {
  return fails() ? NULL : __real_calloc(count, size);
}
void *__wrap_realloc(void *memory, size_t size) {
  return fails() ? NULL : __real_realloc(memory, size);
}

/* The textbook formula of a 16x16 outgrows the arena's block, so PicoSAT's own allocations fail. */
static void the_backtracker_answers_when_picosat_has_no_memory(void **state) {
  (void)state;
  Sample sample = random_sample(31, shape_of(4, 4), 1, 80);
  Setup setup = default_setup();
  setup.encoding = TEXTBOOK_ENCODING;
  unsigned fallbacks = 0;
  for (long nth = 0, left = -1; left < 0; nth += 1 + nth / 4) {
    Comparer comparer;
    countdown = nth;
    if (comparer_open(&comparer, &setup) &&
        comparer_run(&comparer, (Goal){ASK_VERDICT, PICK_USUAL, 0}, puzzles_of(sample), 1)) {
      Result result;
      comparer_result(&comparer, 0, puzzles_of(sample), &result);
      assert_non_null(result.solution.cells);
      fallbacks += !strcmp(result.answered_by, "backtrack");
    }
    left = countdown;
    countdown = -1;
    comparer_close(&comparer);
  }
  assert_true(fallbacks > 5);
  buffer_free(&sample.storage);
}

static void assert_multiple_or_unknown(Rules rules) {
  Sample sample = sample_of(shape_of(2, 2), "12343412........");
  Puzzle puzzle = {sample.grids, rules};
  Setup setup = default_setup();
  setup.engine = ENGINE_BACKTRACK;
  for (long nth = 0, left = -1; left < 0; nth++) {
    Comparer comparer;
    countdown = nth;
    if (comparer_open(&comparer, &setup) &&
        comparer_run(&comparer, (Goal){ASK_VERDICT, PICK_USUAL, 0}, puzzle, 1)) {
      Result result;
      comparer_result(&comparer, 0, puzzle, &result);
      assert_true(result.verdict == VERDICT_MULTIPLE || result.verdict == VERDICT_UNKNOWN);
    }
    left = countdown;
    countdown = -1;
    comparer_close(&comparer);
  }
  buffer_free(&sample.storage);
}

/* The rules give each kind of constraint, and allow two of the four solutions. */
static void the_backtracker_never_takes_a_lack_of_memory_for_a_verdict(void **state) {
  (void)state;
  Rule rules[] = {{.kind = RULE_CAGE, .value = 6, .size = 2, .cells = {8, 12}},
                  {.kind = RULE_LITTLE_KILLER, .value = 7, .size = 3, .cells = {3, 6, 1}},
                  {.kind = RULE_THERMO, .size = 2, .cells = {8, 12}},
                  {.kind = RULE_BETWEEN, .size = 3, .cells = {0, 1, 2}}};
  assert_multiple_or_unknown((Rules){0});
  assert_multiple_or_unknown((Rules){rules, COUNT_OF(rules)});
}

static bool count_solution(void *count, const char *solution) {
  return *solution && ++*(size_t *)count;
}

static bool count_clause(void *count, int literal) {
  *(size_t *)count += !literal;
  return true;
}

/* Each call either says that memory ran out, or gives the right answer. */
static bool worked(satdoku_status status, satdoku_status expected) {
  assert_true(status == expected || status == SATDOKU_NO_MEMORY);
  return status == expected;
}

static bool use_library(satdoku *handle, const Buffer *text) {
  size_t solutions = 0, clauses = 0;
  if (!worked(satdoku_parse(handle, text->data, text->size), SATDOKU_BAD_INPUT))
    return false;
  assert_int_equal(satdoku_size(handle), 7);
  if (!worked(satdoku_solve(handle), SATDOKU_OK))
    return false;
  for (size_t i = 0; i < 3; i++)
    assert_string_equal(satdoku_get(handle, i)->solution, unique_solution);
  assert_string_equal(satdoku_get(handle, 4)->verdict, "none");
  if (!worked(satdoku_count(handle), SATDOKU_OK))
    return false;
  assert_int_equal(satdoku_get(handle, 3)->count, 13);
  if (!worked(satdoku_list(handle, 3, count_solution, &solutions), SATDOKU_OK) ||
      !worked(satdoku_encode(handle, 5, count_clause, &clauses), SATDOKU_OK))
    return false;
  assert_int_equal(solutions, 13);
  assert_int_equal(clauses, 448 + 13);
  return true;
}

static void the_library_survives_any_failed_allocation(void **state) {
  (void)state;
  Buffer text = {0};
  for (int row = 0; row < 9; row++)
    buffer_printf(&text, "%.9s\n", unique_puzzle + 9 * row);
  buffer_printf(
      &text, "{\"puzzle\": \"%s\"}\nid,puzzle\n1,%s\n2,%s\n3,11%079d\n4,1234341221434...\n5,%s\n",
      unique_puzzle, unique_puzzle, ambiguous_puzzle, 0, unique_puzzle + 1);
  json_set_alloc_funcs(__wrap_malloc, free);
  for (int threaded = 0; threaded < 2; threaded++)
    for (long nth = 0, left = -1; left < 0; nth++) {
      countdown = nth;
      satdoku *handle = satdoku_new();
      bool whole = handle && !satdoku_set(handle, "threads", threaded ? "2" : "1") &&
                   use_library(handle, &text);
      left = countdown;
      countdown = -1;
      assert_true(whole || !handle || use_library(handle, &text));
      satdoku_free(handle);
    }
  buffer_free(&text);
}

/* A formula that lacks clauses would pass for a whole one. */
static void a_variant_is_encoded_whole_or_not_at_all(void **state) {
  (void)state;
  static const char text[] = ".Cage~10~R1C1~R1C2~R1C3.LittleKiller~30~R6C1.Sandwich~12~R5";
  size_t expected = 0;
  for (long nth = -1, left = -1; left < 0; nth++) { /* at first, nothing fails */
    satdoku *handle = satdoku_new();
    size_t clauses = 0;
    assert_int_equal(satdoku_parse(handle, text, strlen(text)), SATDOKU_OK);
    countdown = nth;
    bool whole = worked(satdoku_encode(handle, 0, count_clause, &clauses), SATDOKU_OK);
    left = countdown;
    countdown = -1;
    if (nth < 0)
      expected = clauses;
    if (!whole) {
      clauses = 0;
      assert_int_equal(satdoku_encode(handle, 0, count_clause, &clauses), SATDOKU_OK);
    }
    assert_int_equal(clauses, expected);
    satdoku_free(handle);
  }
  assert_true(expected > 11988);
}

typedef struct {
  const char *command, *text, *option, *value;
} Call;

static void a_run_gives_all_its_records_or_says_why_not(void **state) {
  (void)state;
  static const char unique[] = "1..4.4..2..3.3..", several[] = "12343412........";
  const Call calls[] = {{"solve", several, "all", "true"},
                        {"count", several, "limit", "3"},
                        {"check", unique, "answers", "1234341221434312"},
                        {"explain", several, "threads", "1"},
                        {"hint", unique, "threads", "1"},
                        {"rate", unique, "threads", "1"},
                        {"grade", unique, "threads", "1"},
                        {"trace", several, "engine", "backtrack"},
                        {"trace", several, "engine", "sat"},
                        {"convert", unique, "shuffle", "2"},
                        {"generate", NULL, "from", several}};
  for (const Call *call = calls; call < calls + COUNT_OF(calls); call++) {
    Buffer expected = {0};
    for (long nth = -1, left = -1; left < 0; nth++) { /* at first, nothing fails */
      satdoku *handle = satdoku_new();
      assert_int_equal(satdoku_set(handle, call->option, call->value), SATDOKU_OK);
      assert_int_equal(satdoku_set(handle, "seed", call->text ? NULL : "1"), SATDOKU_OK);
      countdown = nth;
      satdoku_status status = satdoku_run(handle, call->command, call->text, 16);
      left = countdown;
      countdown = -1;
      if (nth < 0)
        buffer_print(&expected, satdoku_jsonl(handle));
      /* An engine that has no memory leaves the answer to the other, and the record says so. */
      if (worked(status, SATDOKU_OK) && !strstr(satdoku_jsonl(handle), "out of memory") &&
          !strstr(satdoku_warnings(handle), "out of memory"))
        assert_string_equal(satdoku_jsonl(handle), buffer_string(&expected));
      satdoku_free(handle);
    }
    assert_true(expected.size);
    buffer_free(&expected);
  }
}

static void an_array_is_answered_whole_or_not_at_all(void **state) {
  (void)state;
  uint8_t grids[2][81] = {{1, 1}}, solutions[2][81];
  satdoku_array puzzles = {grids, 2, 9, 1};
  for (int cell = 0; cell < 81; cell++)
    grids[1][cell] = cell ? (uint8_t)(unique_solution[cell] - '0') : 0;
  satdoku *handle = satdoku_new();
  for (long nth = 0, left = -1; left < 0; nth++) {
    int8_t counts[2];
    double ratings[2];
    countdown = nth;
    if (worked(satdoku_solve_array(handle, puzzles, *solutions, counts), SATDOKU_OK))
      assert_true(counts[0] == 0 && counts[1] == 1 && solutions[1][0] == unique_solution[0] - '0');
    if (worked(satdoku_rate_array(handle, puzzles, ratings), SATDOKU_OK))
      assert_true(ratings[1] == 1.0);
    if (worked(satdoku_canonical_array(handle, puzzles, *solutions), SATDOKU_OK))
      assert_true(solutions[1][0] == 0 && solutions[1][1] == 1);
    left = countdown;
    countdown = -1;
  }
  satdoku_free(handle);
}

/* A chain that could not be looked for must not leave the step to a harder technique. */
static void a_rating_is_right_or_not_given(void **state) {
  (void)state;
  static const char needs_a_chain[] =
      "100070045000001000000020070080004051060000094090015200900080000050000010074000608";
  uint8_t cells[81];
  for (int cell = 0; cell < 81; cell++)
    cells[cell] = (uint8_t)(needs_a_chain[cell] - '0');
  for (long nth = -1, left = -1; left < 0; nth++) { /* at first, nothing fails */
    satdoku *handle = satdoku_new();
    double rating = 0;
    countdown = nth;
    satdoku_status status = satdoku_rate_array(handle, (satdoku_array){cells, 1, 9, 1}, &rating);
    left = countdown;
    countdown = -1;
    if (worked(status, SATDOKU_OK))
      assert_true(rating == 6.6);
    satdoku_free(handle);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_library_survives_any_failed_allocation),
      cmocka_unit_test(the_backtracker_answers_when_picosat_has_no_memory),
      cmocka_unit_test(the_backtracker_never_takes_a_lack_of_memory_for_a_verdict),
      cmocka_unit_test(a_variant_is_encoded_whole_or_not_at_all),
      cmocka_unit_test(a_run_gives_all_its_records_or_says_why_not),
      cmocka_unit_test(an_array_is_answered_whole_or_not_at_all),
      cmocka_unit_test(a_rating_is_right_or_not_given),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
