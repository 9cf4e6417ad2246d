/* Fails each allocation in turn. The linker sends the project's calls of malloc here. */
#include "support.h"

static _Atomic long countdown = -1;

static bool fails(void) { return countdown >= 0 && countdown-- == 0; }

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
        comparer_run(&comparer, (Goal){ASK_VERDICT, PICK_USUAL, 0}, sample.grids, 1)) {
      Result result;
      comparer_result(&comparer, 0, &result);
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

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_backtracker_answers_when_picosat_has_no_memory),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
