#include "read/chunk.h"
#include "support.h"

static void add_puzzle(Chunk *chunk, Shape shape) {
  assert_non_null(chunk_add(chunk, &(Entry){.index = chunk_size(chunk) + 1, .shape = shape}));
}

static size_t first_batch_size(const Chunk *chunk) {
  size_t puzzles;
  chunk_batch_end(chunk, 0, SIZE_MAX, &puzzles);
  return puzzles;
}

static void a_dropped_grid_leaves_no_gap(void **state) {
  (void)state;
  Chunk chunk = {0};
  for (size_t count = 1; count < 6; count++) {
    add_puzzle(&chunk, SHAPE_9X9);
    add_puzzle(&chunk, shape_of(5, 5));
    chunk_drop_last(&chunk);
    assert_int_equal(chunk.grids.size, count * grid_bytes(SHAPE_9X9));
    assert_int_equal(first_batch_size(&chunk), count);
  }
  chunk_free(&chunk);
}

static void a_gap_ends_a_batch(void **state) {
  (void)state;
  Chunk chunk = {0};
  add_puzzle(&chunk, SHAPE_9X9);
  buffer_extend(&chunk.grids, 2);
  add_puzzle(&chunk, SHAPE_9X9);
  assert_int_equal(first_batch_size(&chunk), 1);
  chunk_free(&chunk);
}

static void rules_stay_with_their_puzzle(void **state) {
  (void)state;
  const Rule cage = {.size = 2, .value = 3, .cells = {0, 1}}, other = {.size = 2, .value = 4};
  const Rule *rules[] = {&cage, &cage, &other, NULL};
  Chunk chunk = {0}, copy = {0};
  for (size_t i = 0; i < COUNT_OF(rules); i++) {
    add_puzzle(&chunk, SHAPE_9X9);
    chunk_add_rule(&chunk, &other);
    chunk_drop_last(&chunk);
    add_puzzle(&chunk, SHAPE_9X9);
    if (rules[i])
      chunk_add_rule(&chunk, rules[i]);
  }
  assert_int_equal(first_batch_size(&chunk), 2);
  for (size_t i = COUNT_OF(rules); i--;) {
    Puzzle puzzle = chunk_puzzle(&copy, chunk_copy(&copy, &chunk, chunk_entry(&chunk, i)));
    assert_true(same_rules(puzzle.rules, (Rules){rules[i], rules[i] ? 1 : 0}));
    assert_int_equal(is_cached(cache_key(puzzle), classic_puzzle(puzzle.grid)), !rules[i]);
    assert_int_equal(is_cached(cache_key(classic_puzzle(puzzle.grid)), puzzle), !rules[i]);
  }
  assert_int_equal(first_batch_size(&copy), 1);
  chunk_free(&chunk);
  chunk_free(&copy);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_dropped_grid_leaves_no_gap),
                                     cmocka_unit_test(a_gap_ends_a_batch),
                                     cmocka_unit_test(rules_stay_with_their_puzzle)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
