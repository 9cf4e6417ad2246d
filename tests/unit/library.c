#include "satdoku.h"
#include "support.h"

#include <pthread.h>
#include <stdio.h>

static const char empty[] =
    "000000000000000000000000000000000000000000000000000000000000000000000000000000000";

static satdoku *parsed(const char *text) {
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_parse(handle, text, strlen(text)), SATDOKU_OK);
  return handle;
}

static void a_batch_keeps_its_order_on_any_engine_and_threads(void **state) {
  (void)state;
  Buffer text = {0};
  for (int i = 0; i < 10; i++)
    buffer_printf(&text, "%s\n%s\n%s\n11%s\n1234341221434...\n", unique_puzzle + 1, unique_puzzle,
                  ambiguous_puzzle, empty + 2);
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_parse(handle, text.data, text.size), SATDOKU_BAD_INPUT);
  assert_non_null(strstr(satdoku_error(handle), "line 1: found 80 cells"));
  buffer_free(&text);
  assert_int_equal(satdoku_size(handle), 50);
  assert_null(satdoku_get(handle, 50));
  assert_string_equal(satdoku_get(handle, 1)->verdict, "unknown");
  for (int engine = 0; engine_names[engine]; engine++) {
    assert_int_equal(satdoku_set(handle, "engine", engine_names[engine]), SATDOKU_OK);
    assert_int_equal(satdoku_set(handle, "threads", engine % 2 ? "1" : "3"), SATDOKU_OK);
    assert_int_equal(satdoku_count(handle), SATDOKU_OK);
    assert_int_equal(satdoku_get(handle, 47)->count, 13);
    assert_int_equal(satdoku_solve(handle), SATDOKU_OK);
    for (size_t i = 0; i < 50; i += 5) {
      assert_string_equal(satdoku_get(handle, i)->verdict, "error");
      assert_string_equal(satdoku_get(handle, i + 1)->puzzle, unique_puzzle);
      assert_string_equal(satdoku_get(handle, i + 1)->solution, unique_solution);
      assert_int_equal(satdoku_get(handle, i + 1)->cross_checked, engine == ENGINE_BOTH);
      assert_string_equal(satdoku_get(handle, i + 2)->verdict, "multiple");
      assert_non_null(strstr(satdoku_get(handle, i + 3)->reason, "r1c1 and r1c2"));
      assert_string_equal(satdoku_get(handle, i + 4)->solution, "1234341221434321");
    }
  }
  satdoku_free(handle);
}

static void under_a_doubt_only_a_unique_verdict_stands(void **state) {
  (void)state;
  Buffer text = {0};
  buffer_printf(&text, "Killers\n%s\n%s\n", unique_puzzle, ambiguous_puzzle);
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_parse(handle, text.data, text.size), SATDOKU_OK);
  assert_int_equal(satdoku_solve(handle), SATDOKU_OK);
  assert_string_equal(satdoku_get(handle, 0)->verdict, "unique");
  assert_non_null(strstr(satdoku_get(handle, 0)->unread, "Killers"));
  assert_string_equal(satdoku_get(handle, 1)->verdict, "error");
  assert_non_null(strstr(satdoku_get(handle, 1)->reason, "the verdict is multiple"));
  assert_int_equal(satdoku_set(handle, "as-read", "true"), SATDOKU_OK);
  assert_int_equal(satdoku_solve(handle), SATDOKU_OK);
  assert_string_equal(satdoku_get(handle, 1)->verdict, "multiple");
  satdoku_free(handle);
  buffer_free(&text);
}

static void a_bad_option_changes_nothing(void **state) {
  (void)state;
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_set(handle, "symbols", "W-Z"), SATDOKU_OK);
  assert_int_equal(satdoku_set(handle, "colour", "red"), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_set(handle, "engine", "oracle"), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_set(handle, "symbols", "AA"), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_parse(handle, "WXYZYZWXXWZYZ...", 16), SATDOKU_OK);
  assert_int_equal(satdoku_set(handle, "symbols", "A-D"), SATDOKU_OK);
  assert_int_equal(satdoku_solve(handle), SATDOKU_OK);
  assert_string_equal(satdoku_get(handle, 0)->solution, "WXYZYZWXXWZYZYXW");
  assert_int_equal(satdoku_parse(handle, NULL, 0), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_solve(handle), SATDOKU_OK);
  satdoku_free(handle);
}

static void an_option_can_be_unset(void **state) {
  (void)state;
  satdoku *handle = satdoku_new();
  assert_int_equal(satdoku_set(handle, "box", "2x2"), SATDOKU_OK);
  assert_int_equal(satdoku_set(handle, "timeout", "1e-9"), SATDOKU_OK);
  assert_int_equal(satdoku_parse(handle, hard_puzzle, 81), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_set(handle, "box", ""), SATDOKU_OK);
  assert_int_equal(satdoku_set(handle, "timeout", NULL), SATDOKU_OK);
  assert_int_equal(satdoku_parse(handle, hard_puzzle, 81), SATDOKU_OK);
  assert_int_equal(satdoku_solve(handle), SATDOKU_OK);
  assert_true(satdoku_get(handle, 0)->cross_checked);
  satdoku_free(handle);
}

static void options_are_those_of_the_command_line(void **state) {
  (void)state;
  satdoku *handle = parsed(hard_puzzle);
  char command[] = "echo s UNKNOWN";
  assert_int_equal(satdoku_set(handle, "sat-solver", command), SATDOKU_OK);
  command[0] = '\0'; /* the library has its own copy */
  assert_int_equal(satdoku_set(handle, "sat-budget", "5"), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_set(handle, "any", "true"), SATDOKU_OK);
  assert_int_equal(satdoku_set(handle, "smallest", "true"), SATDOKU_OK);
  assert_int_equal(satdoku_solve(handle), SATDOKU_BAD_INPUT);
  assert_non_null(strstr(satdoku_error(handle), "excludes"));
  assert_int_equal(satdoku_set(handle, "smallest", NULL), SATDOKU_OK);
  assert_int_equal(satdoku_solve(handle), SATDOKU_OK);
  assert_string_equal(satdoku_get(handle, 0)->verdict, "solved");
  assert_string_equal(satdoku_get(handle, 0)->reason, "sat stopped: its solver gave up");
  satdoku_free(handle);
}

typedef struct {
  char last[82];
  size_t seen, wanted;
} Seen;

static bool expect_ascending(void *data, const char *solution) {
  Seen *seen = data;
  assert_true(strcmp(seen->last, solution) < 0);
  snprintf(seen->last, sizeof seen->last, "%s", solution);
  return ++seen->seen < seen->wanted;
}

static bool count_clause(void *data, int literal) {
  Seen *seen = data;
  return (seen->seen += !literal) < seen->wanted;
}

static void solutions_and_clauses_stream(void **state) {
  (void)state;
  satdoku *handle = parsed(ambiguous_puzzle);
  Seen all = {.wanted = 99}, some = {.wanted = 3}, clauses = {.wanted = SIZE_MAX};
  assert_int_equal(satdoku_list(handle, 0, expect_ascending, &all), SATDOKU_OK);
  assert_int_equal(all.seen, 13);
  assert_true(satdoku_get(handle, 0)->complete && satdoku_get(handle, 0)->cross_checked);
  assert_int_equal(satdoku_list(handle, 0, expect_ascending, &some), SATDOKU_CANCELLED);
  assert_int_equal(some.seen, 3);
  assert_int_equal(satdoku_list(handle, 1, expect_ascending, &some), SATDOKU_BAD_INPUT);
  assert_int_equal(satdoku_parse(handle, empty, 81), SATDOKU_OK);
  assert_int_equal(satdoku_encode(handle, 0, count_clause, &clauses), SATDOKU_OK);
  assert_int_equal(satdoku_set(handle, "encoding", "minimal"), SATDOKU_OK);
  assert_int_equal(satdoku_encode(handle, 0, count_clause, &clauses), SATDOKU_OK);
  assert_int_equal(clauses.seen, 11988 + 8829);
  assert_int_equal(satdoku_encode(handle, 0, count_clause, &some), SATDOKU_CANCELLED);
  satdoku_free(handle);
}

static void rules_come_from_the_text_and_from_the_option(void **state) {
  (void)state;
  static const char text[] = ".Shape~4x4.Cage~3~R1C1~R1C2.\n1...............\n";
  satdoku *handle = parsed(text);
  assert_int_equal(satdoku_count(handle), SATDOKU_OK);
  assert_string_equal(satdoku_get(handle, 0)->rules, ".Shape~4x4.Cage~3~R1C1~R1C2");
  assert_int_equal(satdoku_get(handle, 0)->count, 48);
  assert_null(satdoku_get(handle, 1)->rules);
  assert_int_equal(satdoku_set(handle, "rules", "antiknight"), SATDOKU_OK);
  assert_int_equal(satdoku_parse(handle, text, strlen(text)), SATDOKU_OK);
  assert_int_equal(satdoku_count(handle), SATDOKU_OK);
  assert_string_equal(satdoku_get(handle, 1)->rules, ".Shape~4x4.AntiKnight");
  assert_int_equal(satdoku_get(handle, 1)->count, 6);
  satdoku_free(handle);
}

static void *cancel(void *handle) {
  satdoku_cancel(handle);
  return NULL;
}

static void an_endless_count_can_be_cancelled(void **state) {
  (void)state;
  satdoku *handle = parsed(empty);
  pthread_t other;
  assert_int_equal(satdoku_set(handle, "limit", "0"), SATDOKU_OK);
  assert_int_equal(pthread_create(&other, NULL, cancel, handle), 0);
  assert_int_equal(satdoku_count(handle), SATDOKU_CANCELLED);
  pthread_join(other, NULL);
  assert_string_equal(satdoku_get(handle, 0)->verdict, "unknown");
  assert_int_equal(satdoku_solve(handle), SATDOKU_OK);
  assert_string_equal(satdoku_get(handle, 0)->verdict, "multiple");
  satdoku_free(handle);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_batch_keeps_its_order_on_any_engine_and_threads),
      cmocka_unit_test(under_a_doubt_only_a_unique_verdict_stands),
      cmocka_unit_test(a_bad_option_changes_nothing),
      cmocka_unit_test(an_option_can_be_unset),
      cmocka_unit_test(options_are_those_of_the_command_line),
      cmocka_unit_test(solutions_and_clauses_stream),
      cmocka_unit_test(rules_come_from_the_text_and_from_the_option),
      cmocka_unit_test(an_endless_count_can_be_cancelled),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
