/* Killers and jigsaws as programmers type them in. */
#include "reader_support.h"

#define EMPTY "................"
#define KILLER                                                                                     \
  ".Shape~4x4.Cage~3~R1C1~R1C2.Cage~4~R1C3~R2C3.Cage~6~R1C4~R2C4.Cage~5~R2C1~R3C1"                 \
  ".Cage~5~R2C2~R3C2.Cage~7~R3C3~R3C4.Cage~10~R4C1~R4C2~R4C3~R4C4"
#define LIST                                                                                       \
  "3 1,1 1,2\n4 1,3 2,3\n6 1,4 2,4\n5 2,1 3,1\n5 2,2 3,2\n7 3,3 3,4\n10 4,1 4,2 4,3 4,4\n"
#define TUPLES                                                                                     \
  "[(3,[(0,0),(0,1)]),(4,[(0,2),(1,2)]),(6,[(0,3),(1,3)]),(5,[(1,0),(2,0)]),(5,[(1,1),(2,1)]),\n"  \
  "(7,[(2,2),(2,3)]),(10,[(3,0),(3,1),(3,2),(3,3)])]"
#define MAP "AABC\nDEBC\nDEFF\nGGGG\n"
#define MAP_LISTS "[[0,0,1,2],[3,4,1,2],[3,4,5,5],[6,6,6,6]]"
#define SUMS "3 4 6 5 5 7 10\n"

static void killers_are_read(void **state) {
  (void)state;
  static const char *const texts[] = {
      LIST,
      "4 7\n" LIST,
      "3 11 12\n4 13 23\n6 14 24\n5 21 31\n5 22 32\n7 33 34\n10 41 42 43 44\n",
      "3 2 0 1\n4 2 2 6\n6 2 3 7\n5 2 4 8\n5 2 5 9\n7 2 10 11\n10 4 12 13 14 15\n",
      ("r1c1 r1c2 = 3\nr1c3 r2c3 = 4\nr1c4 r2c4 = 6\nr2c1 r3c1 = 5\nr2c2 r3c2 = 5\nr3c3 r3c4 = 7\n"
       "r4c1 r4c2 r4c3 r4c4 = 10\n"),
      LIST "\n1234\n3412\n2143\n4321\n",
      ("{'sum': 3, 'cells': [0, 1]}\n{'sum': 4, 'cells': [2, 6]}\n{'sum': 6, 'cells': [3, 7]}\n"
       "{'sum': 5, 'cells': [4, 8]}\n{'sum': 5, 'cells': [5, 9]}\n{'sum': 7, 'cells': [10, 11]}\n"
       "{'sum': 10, 'cells': [12, 13, 14, 15]}\n"),
      "cages = " TUPLES,
      TUPLES,
      "{'type': 'killer', 'cages': " TUPLES "}",
      MAP SUMS,
      SUMS "\n" MAP,
      "AABCDEBCDEFFGGGG\n" SUMS,
      MAP "\nSums:\nA=3 B=4 C=6\nG=10 D=5 E=5 F=7\n",
      "A 3\nB 4\nC 6\nD 5\nE 5\nF 7\nG 10\n" MAP,
      "1 1 2 3\n4 5 2 3\n4 5 6 6\n7 7 7 7\n\n3 0 4 6\n5 5 0 0\n0 0 7 0\n10 0 0 0\n",
      "{\"cages\": " MAP_LISTS ", \"sums\": [3,4,6,5,5,7,10]}",
      "{\"layout\": [\"AABC\",\"DEBC\",\"DEFF\",\"GGGG\"], \"cages\": "
      "{\"A\":3,\"B\":4,\"C\":6,\"D\":5,\"E\":5,\"F\":7,\"G\":10}}",
      "cages = " MAP_LISTS "\nsums = {0:3, 1:4, 2:6, 3:5, 4:5, 5:7, 6:10}\n",
      "cages = " MAP_LISTS "\nsums = [3, 4, 6, 5, 5, 7, 10]\n",
  };
  size_t wrong = 0;
  for (size_t i = 0; i < COUNT_OF(texts); i++)
    wrong += !is_read_as((Case){texts[i], .entries = EMPTY KILLER}, (ReadOptions){0});
  assert_int_equal(wrong, 0);
}

#define WITH_CAGES(cages) "{\"puzzle\": \"" FOUR "\", \"cages\": [" cages "]}"
#define ONE_CAGE FOUR ".Shape~4x4.Cage~3~R1C1~R1C2"

static void cages_find_their_grid_and_their_proof(void **state) {
  (void)state;
  static const Case cases[] = {
      {FOUR_ROWS "\n" LIST, .entries = FOUR KILLER},
      {"cages = " TUPLES "\ngrid = " FOUR_LISTS, .entries = FOUR KILLER},
      {LIST "\n" LIST, .entries = EMPTY KILLER " " EMPTY KILLER},
      {"[{'cages': " TUPLES "}, {'cages': " TUPLES "}]", .entries = EMPTY KILLER " " EMPTY KILLER},
      {WITH_CAGES("{\"sum\": 3, \"cells\": [[0, 0], [0, 1]]}"), .entries = ONE_CAGE},
      {WITH_CAGES("{\"cells\": [\"r1c1\", \"r1c2\"], \"total\": 3, \"id\": 7}"),
       .entries = ONE_CAGE},
      {WITH_CAGES("{\"sum\": 3, \"cells\": [{\"x\": 0, \"y\": 0}, {\"x\": 1, \"y\": 0}]}"),
       .entries = ONE_CAGE},
      {WITH_CAGES("{\"sum\": 3, \"cells\": [[1, 1], [1, 2]]}"), "!1", "in two ways"},
      {WITH_CAGES("{\"sum\": 3, \"cells\": [0, 1], \"op\": \"*\"}"), "!1", "seems to be a killer"},
      {"{'cages': " MAP_LISTS ", 'sums': [3,4,6,5,5,7,11]}", "!1", "add up to 41, and not to 40"},
      {"{'variant': 'killer', 'puzzle': '" FOUR "'}", "!1", "killer"},
      {"{'puzzle': '.Shape~4x4~0-3.~R1C1_0', 'cages': " TUPLES "}", "!1", "seems to be a killer"},
      {NINE "\n" LIST, "!2", "do not cover the grid"},
      {"sums = [[3, 4, 6, 5], [5, 7, 10, 1], [1, 1, 1, 1], [2, 2, 2, 2]]\n" NINE, .entries = NINE},
  };
  check_cases(cases, COUNT_OF(cases), (ReadOptions){0});
}

#define REGIONS "1222\n1112\n3444\n3334\n"
#define JIGSAW FOUR ".Shape~4x4.NoBoxes.Jigsaw~1222111234443334"
#define FIVE "1.....2.....3.....4......"
#define FIVE_ROWS "1....\n.2...\n..3..\n...4.\n.....\n"
#define FIVE_MAP "AAAAB\nABBBB\nCCCCD\nCDDDD\nEEEEE\n"
#define JIGSAW_OF_FIVE FIVE ".Shape~5x5.NoBoxes.Jigsaw~1111212222333343444455555"

static void jigsaws_are_read(void **state) {
  (void)state;
  static const Case cases[] = {
      {FOUR_ROWS "\n" REGIONS "\n" FOUR_ROWS "\n" REGIONS, .entries = JIGSAW " " JIGSAW},
      {REGIONS "\n" FOUR_ROWS "\n" REGIONS "\n" FOUR_ROWS, .entries = JIGSAW " " JIGSAW},
      {FOUR_ROWS "ABBB\nAAAB\nCDDD\nCCCD\n", .entries = JIGSAW},
      {FOUR "\n1222111234443334\n", .entries = JIGSAW},
      {"{'grid': " FOUR_LISTS ", 'layout': [[1,2,2,2],[1,1,1,2],[3,4,4,4],[3,3,3,4]]}",
       .entries = JIGSAW},
      {"{'jigsaw': true, 'puzzle': '" FOUR "', 'regions': [[0,4,5,6],[1,2,3,7],[8,12,13,14],"
       "[9,10,11,15]]}",
       .entries = JIGSAW},
      {"5\n" FIVE_ROWS "\n" FIVE_MAP, .entries = JIGSAW_OF_FIVE},
      {FIVE_MAP "\n" FIVE_ROWS, .entries = JIGSAW_OF_FIVE},
      {"1....\n.2...\n..7..\n...4.\n.....\n\n" FIVE_MAP "---\n" FOUR, "!3 " FOUR, "'7'"},
      {"1..4\n..7.\n.1..\n4..1\n\n" REGIONS, "!2", "'7'"},
      {"{'puzzle': '" FIVE "', 'regions': 'AAAABABBBBCCCCDCDDDDEEEEE'}", .entries = JIGSAW_OF_FIVE},
      {"1122112233443344\n", .entries = EMPTY},
      {REGIONS, .entries = EMPTY ".Shape~4x4.NoBoxes.Jigsaw~1222111234443334"},
      {FOUR_ROWS "\n1122\n1122\n3344\n3344\n", .entries = FOUR},
      {FOUR_ROWS "\n1222\n1122\n3444\n3334\n", "!6", "has 3 cells, but needs 4"},
      {REGIONS "\n" FOUR_ROWS "\n" FOUR_ROWS, JIGSAW " !11", "several grids"},
  };
  check_cases(cases, COUNT_OF(cases), (ReadOptions){0});

  static const Case boxes_of_another_size = {"1122112233443344\n", "!1", "no puzzle found"};
  check_cases(&boxes_of_another_size, 1, (ReadOptions){.box = SHAPE_9X9});
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(killers_are_read),
                                     cmocka_unit_test(cages_find_their_grid_and_their_proof),
                                     cmocka_unit_test(jigsaws_are_read)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
