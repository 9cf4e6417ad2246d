#include "read/formats/prose.h"
#include "support.h"

static void only_the_classic_rules_are_plain(void **state) {
  (void)state;
  static const char *const plain[] = {"",
                                      " \n",
                                      "Normal sudoku rules apply.",
                                      "- Standard Sudoku rules apply!\n",
                                      "classic",
                                      ("Normal sudoku rules apply: place the digits 1–9 once each "
                                       "in every row, column and 3×3 box.")};
  static const char *const doubtful[] = {
      "Normal sudoku rules apply. Have fun!",
      "Normal sudoku rules do not apply.",
      "Normal sudoku rules apply. 斜线",
      "Normal sudoku rules apply. 1 < 2",
      "Normal sudoku rules apply: 1-6.",
      "Sudoku X",
      "Place the digits 1 to 9 once in each row and column.",
      "Place the digits 0 to 8 once in each row, column and box.",
      "Supercalifragilisticexpialidocious"};
  for (size_t i = 0; i < COUNT_OF(plain); i++)
    if (!is_plain_rules_text(plain[i], strlen(plain[i])))
      fail_msg("\"%s\" is plain", plain[i]);
  for (size_t i = 0; i < COUNT_OF(doubtful); i++)
    if (is_plain_rules_text(doubtful[i], strlen(doubtful[i])))
      fail_msg("\"%s\" is a doubt", doubtful[i]);
}

static void titles_and_links_name_variants(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"Killer #12", "killer"},
      {"https://example.org/SudokuX.htm?bd=002", "diagonal"},
      {"X-Sudoku 3", "diagonal"},
      {"/play/anti_knight/", "antiknight"},
      {"AntiKnight", "antiknight"},
      {"Knight's move", "antiknight"},
      {"Non-Consecutive", "nonconsecutive"},
      {"JIGSAW", "jigsaw"},
      {"My arrow%20sudoku", "arrow"},
      {"Diagonal 4", "diagonal"},
      {"Daily Sudoku diagonal", "diagonal"},
      {"Arrow Press", ""},
      {"diagonal symmetry", ""},
      {"Sudoku X-Wing", ""},
      {"9x9 Sudoku", ""},
      {"sudoku x3xx", ""},
      {"", ""},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const char *variant = names_variant(cases[i][0], strlen(cases[i][0]));
    if (strcmp(variant ? variant : "", cases[i][1]) != 0)
      fail_msg("\"%s\" names \"%s\"", cases[i][0], cases[i][1]);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(only_the_classic_rules_are_plain),
                                     cmocka_unit_test(titles_and_links_name_variants)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
