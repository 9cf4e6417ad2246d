/* Each part of the input is applied, harmless, or reported. */
#include "read/text/glyphs.h"
#include "reader_support.h"

#define KNIGHT ".AntiKnight"
#define SMALL_KNIGHT ".Shape~4x4.AntiKnight"
#define UNEVEN "1222\n1122\n3444\n3334\n"

static const Case applied[] = {
    {NINE "\n" KNIGHT, .entries = NINE KNIGHT},
    {KNIGHT "\n\n# a killer, really\n" NINE, .entries = NINE KNIGHT},
    {FOUR_LISTS "\n" KNIGHT, .entries = FOUR SMALL_KNIGHT},
    {NINE "\n" KNIGHT "\n" NINE "\n.AntiKing\n", .entries = NINE KNIGHT " " NINE ".AntiKing"},
    {NINE "\n" KNIGHT "\n---\n" NINE, .entries = NINE KNIGHT " " NINE},
    {"Anti-knight\n" NINE "\n" KNIGHT, .entries = NINE KNIGHT},
    {"{\"puzzle\": \"" NINE "\", \"rules\": [\"" KNIGHT "\"]}", .entries = NINE KNIGHT},
    {"{\"rules\": \"" KNIGHT "\", \"puzzles\": [\"" NINE "\", \"" NINE "\"]}",
     .entries = NINE KNIGHT " " NINE KNIGHT},
    {"| puzzle | rules |\n|-|-|\n| " NINE " | " KNIGHT " |\n", .entries = NINE KNIGHT},
    {"<s rules=\"" KNIGHT "\"><grid>" NINE "</grid></s>", .entries = NINE KNIGHT},
};

static const Case harmless[] = {
    {"{\"puzzle\": \"" NINE "\", \"variant\": \"daily\", \"meta\": {\"type\": \"Arrow Press\"}}",
     .entries = NINE},
    {"{\"puzzle\": \"" NINE "\", \"cages\": [], \"antiKing\": false, \"unique\": true}",
     .entries = NINE},
    {"{\"puzzle\": \"" NINE "\", \"rules\": \"Normal sudoku rules apply.\"}", .entries = NINE},
    {"{\"puzzle\": \"" FOUR "\", \"regions\": \"AABBAABBCCDDCCDD\", \"moves\": [[1, 2, 2]]}",
     .entries = FOUR},
    {"Normal sudoku rules apply.\nBy A. Setter, 2024\n" NINE "\nX-Wing: r1c2 r4c2 => r5c2<>7\n",
     .entries = NINE},
    {"puzzle: " NINE "\nantiknight: false\nrating: 2.5\n", .entries = NINE},
    {"found = True\ncage = find_diagonal(grid)\n" NINE, .entries = NINE},
    {FOUR_ROWS "\n1122\n1122\n3344\n3344\n", .entries = FOUR},
    {"Sudoku 9x9\n" NINE "\n9 x 9 Sudoku\n" NINE "\nEach line contains 9 numbers.",
     .entries = NINE " " NINE},
    {"  [,1] [,2] [,3] [,4] [,5]\n" NINE, .entries = NINE},
};

static const Case doubts[] = {
    {"Killer 7\n" NINE "\n" NINE "\nClassic 8\n" NINE, NINE "? " NINE "? " NINE, "Killer 7"},
    {"# X-Sudoku\nGrid 1\n" NINE "\nGrid 2\n" NINE, NINE "? " NINE "?", "X-Sudoku"},
    {"First\n" NINE "\nJigsaw\n" NINE, .entries = NINE " " NINE "?"},
    {NINE "\nAntiKnight\n\n" NINE, .entries = NINE "? " NINE},
    {NINE "\n\nRules:\nThe shaded cells hold primes.\n\n" NINE, NINE "? " NINE "?", "primes"},
    {NINE " # windoku\n" NINE, .entries = NINE "? " NINE},
    {"https://example.org/SudokuX.htm?bd=" ZEROS, NINE "?", "SudokuX"},
    {NINE "\n12: r1c2 r1c3\n", NINE "?", "list cells"},
    {"{\"puzzle\": \"" NINE "\", \"rules\": \"Equal digits never touch.\"}", NINE "?", "\"rules\""},
    {"puzzle,unread\n" NINE ",a drawing\n" NINE ",\n", NINE "? " NINE, "a drawing"},
    {NINE "\nBoth main diagonals must also contain 1-9.", NINE "?", "diagonals"},
    {"Hypersudoku\n" NINE "\n---\nDiagonal Sudoko\n" NINE, .entries = NINE "? " NINE "?"},
};

static const Case refused[] = {
    {NINE "\n.Anti-Knight\n", "!2", "Anti-Knight"},
    {NINE " " KNIGHT, "!1", "a line of its own"},
    {KNIGHT "\n" NINE "\n" NINE, NINE KNIGHT " !3", "several grids"},
    {NINE "\n" NINE "\n" KNIGHT, NINE " !2", "several grids"},
    {KNIGHT "\n" NINE "\n.AntiKing\n" NINE, "!1 !4", "several grids"},
    {"{\"puzzle\": \"" NINE "\"}\n" KNIGHT, NINE " !2", "several grids"},
    {"{\"puzzle\": \"" NINE "\", \"antiknigth\": true}", "!1", "antiknigth"},
    {"{\"puzzle\": \"" NINE "\", \"nonconsecutiv\": 1}", "!1", "nonconsecutiv"},
    {"- puzzle: " NINE "\n  diagonal: true\n- puzzle: " NINE "\n", "!2 " NINE, "--rules diagonal"},
    {FOUR_ROWS "\n" UNEVEN "\n" FOUR_ROWS "\n" UNEVEN, "!6 !16", "seems to be a jigsaw"},
    {"AABC\nDEBC\nDEFF\nGGHH\n\nA=3 B=4 C=6 D=5 E=5 F=7 G=7\n", "!1", "seems to be a killer"},
    {"cages = [(3, [(0,0), (0,1)]), (4, [(0,2), (1,2)]), (6, [(0,3), (1,3)])]\n\ngrid "
     "= " FOUR_LISTS,
     "!1", "seems to be a killer"},
    {"{\"cages\": [{\"sum\": 3, \"cells\": [0, 1]}]}\n{\"cages\": [{\"sum\": 4, \"cells\": [0, "
     "1]}]}",
     "!1 !2", "seems to be a killer"},
    {"puzzle,is_x\n" NINE ",1\n", "!2", "is_x"},
};

static void stated_rules_are_applied(void **state) {
  (void)state;
  check_cases(applied, COUNT_OF(applied), (ReadOptions){0});
}

static void what_is_harmless_is_passed_over(void **state) {
  (void)state;
  check_cases(harmless, COUNT_OF(harmless), (ReadOptions){0});
}

static void doubts_go_with_the_puzzles_that_they_may_be_about(void **state) {
  (void)state;
  check_cases(doubts, COUNT_OF(doubts), (ReadOptions){0});
}

static void rules_that_are_not_applied_are_errors(void **state) {
  (void)state;
  check_cases(refused, COUNT_OF(refused), (ReadOptions){0});
}

static void as_read_makes_them_doubts(void **state) {
  (void)state;
  static const Case cases[] = {
      {NINE "\n.Lockdown~R1C1\n" KNIGHT, NINE KNIGHT "?", "Lockdown"},
      {"puzzle,killer\n" NINE ",true\n", NINE "?", "killer"},
      {FOUR_ROWS "\n" UNEVEN, FOUR "?", "regions"},
  };
  check_cases(cases, COUNT_OF(cases), (ReadOptions){.as_read = true});
}

/* P stands for the puzzle, and R for the name of a rule that nobody knows. */
static const char *const containers[] = {
    "P\n.R\n",
    ".R~R1C1~R1C2\n\nP\n",
    "P\nR: true\n",
    "P\n\nRules: R\n",
    "puzzle: P\nrules:\n  - R\n",
    "puzzle: P\nvariant: R\n",
    "puzzle = \"P\"\nR = true\n",
    "{\"puzzle\": \"P\", \"R\": true}",
    "{\"R\": [[0, 1], [0, 2]], \"grid\": \"P\"}",
    "{\"puzzle\": \"P\", \"R\": [{\"cells\": [\"r1c1\", \"r1c2\"]}]}",
    "{\"puzzle\": \"P\", \"R\": {\"cells\": [0, 1]}}",
    "{\"puzzle\": \"P\", \"variant\": \"R\"}",
    "{\"puzzle\": \"P\", \"rules\": [\"classic\", \"R\"]}",
    "{\"puzzle\": \"P\", \"rules\": \".R\"}",
    "{\"puzzle\": \"P\", \"constraints\": [{\"type\": \"R\"}]}",
    "{\"options\": {\"R\": true}, \"game\": {\"board\": \"P\"}}",
    "{'R': True, 'puzzles': ['P', 'P']}",
    "id,puzzle,R\n1,P,true\n",
    "puzzle;rules\nP;R\n",
    "| variant | puzzle |\n|---|---|\n| R | P |\n",
    "<sudoku R=\"true\"><grid>P</grid></sudoku>",
    "<sudoku>\n<grid>P</grid>\n<rules><rule>R</rule></rules>\n</sudoku>",
    "<sudoku><constraints><R/></constraints><grid>P</grid></sudoku>",
    "https://example.org/?p=P&R=true",
};

static void fill_container(Buffer *text, const char *container, const char *rule) {
  for (const char *at = container; *at; at++) {
    bool is_rule = *at == 'R' && !is_one_of(at[1], "1u");
    if (*at == 'P' || is_rule)
      buffer_print(text, is_rule ? rule : NINE);
    else
      buffer_put(text, *at);
  }
}

static void an_unknown_rule_is_never_dropped(void **state) {
  (void)state;
  Random random = {6};
  size_t dropped = 0;
  for (size_t round = 0; round < 10 * COUNT_OF(containers); round++) {
    char rule[12] = {(char)("BDJKLMQVZ"[random_below(&random, 9)])};
    for (size_t i = 1, size = 5 + random_below(&random, 6); i < size; i++)
      rule[i] = (i % 2 ? "aeiouy" : "kmpqvz")[random_below(&random, 6)];
    Buffer text = {0};
    fill_container(&text, containers[round % COUNT_OF(containers)], rule);
    Chunk chunk = read_text(text.data, text.size, (ReadOptions){0});
    for (size_t i = 0; i < chunk_size(&chunk); i++)
      if (!chunk_entry(&chunk, i)->problem.size && !chunk_entry(&chunk, i)->unread.size) {
        show_entries(buffer_string(&text), &chunk);
        dropped++;
      }
    chunk_free(&chunk);
    buffer_free(&text);
  }
  assert_int_equal(dropped, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(stated_rules_are_applied),
      cmocka_unit_test(what_is_harmless_is_passed_over),
      cmocka_unit_test(doubts_go_with_the_puzzles_that_they_may_be_about),
      cmocka_unit_test(rules_that_are_not_applied_are_errors),
      cmocka_unit_test(as_read_makes_them_doubts),
      cmocka_unit_test(an_unknown_rule_is_never_dropped),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
