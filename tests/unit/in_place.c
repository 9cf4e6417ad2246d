#include "write/in_place.h"
#include "support.h"

/* Swaps the first two rows, and the digits 1 and 2. */
static const Symmetry swap = {
    .rows = {1, 0, 2, 3}, .columns = {0, 1, 2, 3}, .labels = {1, 0, 2, 3}};

/* The text holds the puzzle 1..4..1..1..4..1. A refusal is expected as NULL. */
static void assert_rewritten(const char *text, const Symmetry *symmetry, char blank,
                             const char *expected) {
  uint16_t cells[] = {1, 15, 15, 8, 15, 15, 1, 15, 15, 1, 15, 15, 8, 15, 15, 1};
  Rewrite rewrite = {
      text, strlen(text), {shape_of(2, 2), cells}, {from_one, .blank = blank}, symmetry};
  Buffer out = {0};
  const char *refusal = rewrite_in_place(&out, &rewrite);
  assert_int_equal(!refusal, !!expected);
  if (expected)
    assert_string_equal(buffer_string(&out), expected);
  buffer_free(&out);
}

static void changes_the_grids_and_nothing_else(void **state) {
  (void)state;
  assert_rewritten("7,1..4..1..1..4..1,2.5", NULL, '0', "7,1004001001004001,2.5");
  assert_rewritten("12,1004001001004001,1234341221434321,2.5", &swap, 0,
                   "12,0020200402004002,3421213412434312,2.5");
  assert_rewritten("[\"1--4\", \"--1-\", \"-1--\", \"4--1\"]", &swap, 0,
                   "[\"--2-\", \"2--4\", \"-2--\", \"4--2\"]");
}

static void refuses_what_would_no_longer_fit(void **state) {
  (void)state;
  assert_rewritten("1..4..1..1..4..1,r1c2", &swap, 0, NULL);
  assert_rewritten("1..4..1..1..4..1,0110110110110110", &swap, 0, NULL);
  assert_rewritten("1,,,4,,,1,,,1,,,4,,,1", &swap, 0, NULL);
  assert_rewritten("[1,0,0,4,0,0,1,0,0,1,0,0,4,0,0,1]", NULL, '.', NULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(changes_the_grids_and_nothing_else),
      cmocka_unit_test(refuses_what_would_no_longer_fit),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
