/* A program that was compiled against a released satdoku.h works with today's library: it finds
 * the same functions, the same numbers and the same fields in the same places. */
#include "satdoku.h"
#include "support.h"

/* Naming the function also makes the linker look for it among the shared library's exports. */
#define EXPORTS(name, result, parameters)                                                          \
  /* NOLINTNEXTLINE(bugprone-macro-parentheses) */                                                 \
  assert_non_null(_Generic(&(name), result(*) parameters : (name), default : NULL))

#define SAME_FIELD(today, released, field)                                                         \
  do {                                                                                             \
    assert_int_equal(offsetof(today, field), offsetof(released, field));                           \
    assert_int_equal(sizeof(((today *)0)->field), sizeof(((released *)0)->field));                 \
  } while (0)

typedef struct {
  const char *verdict, *puzzle, *solution, *answered_by, *reason;
  uint64_t line, count;
  bool complete, cross_checked;
  const char *rules;
} ReleasedResult;

typedef struct {
  const void *cells;
  size_t count, side, cell_size;
} ReleasedArray;

static void functions_keep_their_names_and_types(void **state) {
  (void)state;
  EXPORTS(satdoku_version, const char *, (void));
  EXPORTS(satdoku_new, satdoku *, (void));
  EXPORTS(satdoku_free, void, (satdoku *));
  EXPORTS(satdoku_error, const char *, (const satdoku *));
  EXPORTS(satdoku_set, satdoku_status, (satdoku *, const char *, const char *));
  EXPORTS(satdoku_cancel, void, (satdoku *));
  EXPORTS(satdoku_parse, satdoku_status, (satdoku *, const char *, size_t));
  EXPORTS(satdoku_size, size_t, (const satdoku *));
  EXPORTS(satdoku_get, const satdoku_result *, (const satdoku *, size_t));
  EXPORTS(satdoku_solve, satdoku_status, (satdoku *));
  EXPORTS(satdoku_count, satdoku_status, (satdoku *));
  EXPORTS(satdoku_list, satdoku_status,
          (satdoku *, size_t, bool (*)(void *, const char *), void *));
  EXPORTS(satdoku_encode, satdoku_status, (satdoku *, size_t, bool (*)(void *, int), void *));
  EXPORTS(satdoku_run, satdoku_status, (satdoku *, const char *, const char *, size_t));
  EXPORTS(satdoku_records, size_t, (const satdoku *));
  EXPORTS(satdoku_jsonl, const char *, (const satdoku *));
  EXPORTS(satdoku_warnings, const char *, (const satdoku *));
  EXPORTS(satdoku_field, const char *, (satdoku *, size_t, const char *));
  EXPORTS(satdoku_solve_array, satdoku_status, (satdoku *, satdoku_array, uint8_t *, int8_t *));
  EXPORTS(satdoku_rate_array, satdoku_status, (satdoku *, satdoku_array, double *));
  EXPORTS(satdoku_canonical_array, satdoku_status, (satdoku *, satdoku_array, uint8_t *));
}

static void statuses_keep_their_numbers(void **state) {
  (void)state;
  assert_int_equal(SATDOKU_OK, 0);
  assert_int_equal(SATDOKU_BAD_INPUT, 1);
  assert_int_equal(SATDOKU_CANCELLED, 2);
  assert_int_equal(SATDOKU_NO_MEMORY, 3);
  assert_int_equal(SATDOKU_FAILED, 4);
}

static void a_result_grows_only_at_its_end(void **state) {
  (void)state;
  SAME_FIELD(satdoku_result, ReleasedResult, verdict);
  SAME_FIELD(satdoku_result, ReleasedResult, puzzle);
  SAME_FIELD(satdoku_result, ReleasedResult, solution);
  SAME_FIELD(satdoku_result, ReleasedResult, answered_by);
  SAME_FIELD(satdoku_result, ReleasedResult, reason);
  SAME_FIELD(satdoku_result, ReleasedResult, line);
  SAME_FIELD(satdoku_result, ReleasedResult, count);
  SAME_FIELD(satdoku_result, ReleasedResult, complete);
  SAME_FIELD(satdoku_result, ReleasedResult, cross_checked);
  SAME_FIELD(satdoku_result, ReleasedResult, rules);
}

/* It is passed by value, so it cannot even grow. */
static void an_array_stays_as_it_is(void **state) {
  (void)state;
  assert_int_equal(sizeof(satdoku_array), sizeof(ReleasedArray));
  SAME_FIELD(satdoku_array, ReleasedArray, cells);
  SAME_FIELD(satdoku_array, ReleasedArray, count);
  SAME_FIELD(satdoku_array, ReleasedArray, side);
  SAME_FIELD(satdoku_array, ReleasedArray, cell_size);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(functions_keep_their_names_and_types),
      cmocka_unit_test(statuses_keep_their_numbers),
      cmocka_unit_test(a_result_grows_only_at_its_end),
      cmocka_unit_test(an_array_stays_as_it_is),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
