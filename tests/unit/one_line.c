#include "read/formats/one_line.h"
#include "drafts.h"
#include "support.h"

static Draft draft;

static const char *read_line(const char *start, const char *repeated, size_t times) {
  Buffer line = {0};
  buffer_print(&line, start);
  buffer_repeat(&line, repeated, times);
  draft = (Draft){0};
  bool is_variant = is_one_line_variant(line.data, line.size);
  if (is_variant)
    read_one_line_variant(&draft, line.data, line.size);
  buffer_free(&line);
  return is_variant ? sum_up(&draft) : "none";
}

static void killers_have_their_cages(void **state) {
  (void)state;
  assert_string_equal(read_line("3x3:d:k:769:769:", "0:", 79),
                      "<diagonal=1><diagonal=-1><cage=3 0 1>");
  assert_has(read_line("3x3::k:", "0:", 80), "error at 167: expected number 81");
  assert_has(read_line(" 0<jjjjjjj", "^", 72), "<cage=45 2 11 20 29 38 47 56 65 74>");
  assert_has(read_line(" j<<<<<<<>", "^", 72), "error at 9: this pointer leaves the grid");
}

static void jigsaws_come_in_any_size(void **state) {
  (void)state;
  assert_has(read_line("1..............4 AAABACBBDCCBDDDC", "", 0), "<jigsaw region=0 0 1 2 4>");
  assert_int_equal(draft.cells[15], digit_bit(3));
  assert_string_equal(read_line("1..............41122112233443344", "", 0), "");
  assert_has(read_line("1..............5 AAABACBBDCCBDDDC", "", 0), "error at 15: 5 is no digit");
  assert_has(read_line("1..............4 AAAAACBBDCCBDDDC", "", 0), "error at 17: the region");
  assert_string_equal(read_line("1234341221434321 1200340021004300", "", 0), "none");
}

static void solo_ids_come_in_any_size(void **state) {
  (void)state;
  assert_string_equal(read_line("id 2x2x:1b4b1b1b4b1", "", 0), "<diagonal=1><diagonal=-1>");
  assert_int_equal(count_givens(draft_grid(&draft)), 6);
  assert_string_equal(read_line("solo.html#7x7:49_1g", "z", 92), "");
  assert_int_equal(draft.shape.side, 49);
  assert_int_equal(grid_get(draft_grid(&draft), 0), digit_bit(48));
  assert_has(read_line("2x2:1b5b1b1b4b1", "", 0), "error at 6: 5 is no digit");
  assert_has(read_line("2x2:1b4b1b1b4b1a", "", 0), "has 17 cells");
  assert_has(read_line("3x3#123", "", 0), "random seed");
}

static void plain_cells_are_no_variant(void **state) {
  (void)state;
  assert_string_equal(read_line("", "123456789456789123", 9), "none");
  assert_string_equal(read_line("9x9:", "1x3xx6xx9", 9), "none");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(killers_have_their_cages), cmocka_unit_test(jigsaws_come_in_any_size),
      cmocka_unit_test(solo_ids_come_in_any_size), cmocka_unit_test(plain_cells_are_no_variant)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
