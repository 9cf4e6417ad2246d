#include "base/array.h"
#include "support.h"

typedef struct {
  int row, column;
} Cell;

typedef ARRAY(Cell) Cells;

static void keeps_its_items_as_it_grows(void **state) {
  (void)state;
  Cells cells = {0};
  for (int i = 0; i < 1000; i++)
    assert_true(PUSH(cells, (Cell){i, -i}));
  for (int i = 1000; i--;) {
    assert_int_equal(LAST(cells).row, i);
    assert_int_equal(POP(cells).column, -i);
  }
  assert_int_equal(cells.size, 0);
  RELEASE(cells);
}

static void gives_room_even_for_nothing(void **state) {
  (void)state;
  Cells cells = {0};
  assert_non_null(SCRATCH(cells, 0));
  EXTEND(cells, 2)[1] = (Cell){3, 4};
  assert_int_equal(LAST(cells).column, 4);
  assert_int_equal(ZEROED(cells, 50)[1].column, 0);
  assert_int_equal(cells.size, 50);
  RELEASE(cells);
}

static void remembers_a_lack_of_memory_until_cleared(void **state) {
  (void)state;
  Cells cells = {0};
  PUSH(cells, (Cell){1, 2});
  assert_null(EXTEND(cells, SIZE_MAX / sizeof(Cell) + 1));
  assert_true(cells.failed);
  assert_int_equal(cells.size, 1);
  assert_int_equal(cells.items[0].column, 2);
  CLEAR(cells);
  assert_false(cells.failed);
  RELEASE(cells);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(keeps_its_items_as_it_grows),
                                     cmocka_unit_test(gives_room_even_for_nothing),
                                     cmocka_unit_test(remembers_a_lack_of_memory_until_cleared)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
