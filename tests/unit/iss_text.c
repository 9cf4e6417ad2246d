#include "read/formats/iss_text.h"
#include "drafts.h"
#include "support.h"

static Draft draft;

static const char *add_text(const char *text) {
  read_iss(&draft, text, strlen(text));
  return sum_up(&draft);
}

static const char *read_text(const char *text) {
  draft = (Draft){0};
  return add_text(text);
}

static void items_are_told_from_rows(void **state) {
  (void)state;
  static const char *const items[] = {
      ".AntiKnight",   " .Cage ~ 3",        "Cage~3~R1C1",  ".~R1C1_5",
      "..Windoku",     ".Antiknigth",       ".antiknigth",  ".Nabner~4",
      ".Unheard",      ".Anti-Knight",      ".anti knight", ".Or.Sum~3",
      ".End",          ".X~R1C1",           ".GlobalMod.",  ".nonconsecutive",
      ".Unheard # so", ".Unheard.AntiKing", ".End.End",     ".Or.And",
      ".Or # either"};
  static const char *const others[] = {"",
                                       ".",
                                       "..3.2.6..",
                                       ".Abc.D",
                                       ".abcdefgh",
                                       ".ABCDEFGH",
                                       ".Abcd.E..5",
                                       ".X..V....",
                                       ".Xxxx3xx2",
                                       "AntiKnight",
                                       ".NET",
                                       "...And so on",
                                       ".Next we solve it",
                                       ".~"};
  for (size_t i = 0; i < COUNT_OF(items); i++)
    if (!begins_iss(items[i]))
      fail_msg("\"%s\" is an item", items[i]);
  for (size_t i = 0; i < COUNT_OF(others); i++)
    if (begins_iss(others[i]))
      fail_msg("\"%s\" is no item", others[i]);
  assert_true(continues_iss(".Cage~3~ # two cells", "R1C1"));
  assert_true(continues_iss(".Cage~3", "~R1C1"));
  assert_false(continues_iss(".Cage~3~R1C1", "A title # ~"));
  assert_string_equal(find_iss_item("1234 .AntiKing"), "AntiKing");
  assert_null(find_iss_item("Mr.Cage and Windoku"));
}

static void errors_point_into_the_text_as_given(void **state) {
  (void)state;
  assert_string_equal(read_text("# a.b\n.Shape~4x4\r\n.Cage~3 ~R1C1 ~ R5C1"),
                      "error at 34: R5C1 is off the 4x4 grid");
  assert_has(read_text(".Cage~3~ \n"), "error at 8: expected a cell");
  assert_has(read_text(".Cage12~R1C1"), "error at 5: expected a \"~\"");
  assert_has(read_text(".Sum~3~VA1 .Var~A"), "error at 7: this group has only the cell VA");
}

static void unknown_items_are_noted_and_passed(void **state) {
  (void)state;
  assert_string_equal(read_text(" .Nabner~4~R1C1.AntiKing.Nabner~3.Antiknigth"),
                      "unknown at 2: the item \".Nabner\"; the item \".Antiknigth\" (did you mean "
                      "\".AntiKnight\"?)<anti-king=0>");
  assert_has(read_text(".Or.Unheard~1.~R1C1_1.End"), "unknown at 4: the item \".Unheard\"");
  assert_string_equal(read_text(".SearchPriority~9~R1C1"), "");
}

static void text_adds_to_a_grid(void **state) {
  (void)state;
  draft = (Draft){0};
  start_draft(&draft, shape_of(3, 2));
  draft.cells[0] = 1;
  assert_string_equal(add_text(".Shape~6x6.~R1C1_2~R1C2_3"), "<allowed digits=2 0>");
  assert_int_equal(draft.shape.box_height, 3);
  assert_int_equal(count_givens(draft_grid(&draft)), 2);
  assert_has(add_text(".AntiKing.Shape~4x4"), "error at 10: these rules are for a 4x4 grid");
  assert_int_equal(iss_shape(".AntiKing .Shape~ 6x6", 21).side, 6);
  assert_int_equal(iss_shape(".AntiKing", 9).side, 0);
}

static void regions_that_are_boxes_become_boxes(void **state) {
  (void)state;
#define UPRIGHT ".Shape~6x6.NoBoxes.Jigsaw~112233112233112233445566445566445566"
  assert_string_equal(read_text(UPRIGHT), "");
  assert_true(same_shape(draft.shape, shape_of(3, 2)));
  assert_has(read_text(UPRIGHT ".DisjointSets"), "<no boxes=0>"); /* of the usual boxes */
  assert_true(same_shape(draft.shape, shape_of(2, 3)));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(items_are_told_from_rows),
      cmocka_unit_test(errors_point_into_the_text_as_given),
      cmocka_unit_test(unknown_items_are_noted_and_passed),
      cmocka_unit_test(text_adds_to_a_grid),
      cmocka_unit_test(regions_that_are_boxes_become_boxes),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
