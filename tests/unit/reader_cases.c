/* Spellings and mistakes that each need a rule of their own. */
#include "reader_support.h"

#define NINE_TIMES(text) text text text text text text text text text
#define DOTS NINE_TIMES(".........")
#define SEMICOLONS NINE_TIMES(";;;;;;;;") ";;;;;;;;"

static const Case spellings[] = {
    {FOUR_ROWS "\nseen.addValue(i);\nseen.subValue(i);\nshow_grid(x)\nshow_grid(y)\n",
     .entries = FOUR},
    {SEMICOLONS "\n;;; Monday\n" SEMICOLONS "\n\n" NINE, .entries = NINE},
    {NINE_TIMES("*********") "\n" NINE "\n" NINE_TIMES("---------"), .entries = NINE},
    {NINE "\nSolving " DOTS " done\nMorning\n" DOTS "\n", .entries = NINE " " DOTS},
    {DOTS "\n" NINE "\n" DOTS, .entries = DOTS " " NINE " " DOTS},
    {NINE "\n" DOTS " [100%]\n" DOTS " done\nSolving " NINE_TIMES("...") "...\n", .entries = NINE},
    {NINE "\n" NINE_TIMES(NINE_TIMES("-1 ")), .entries = NINE " " DOTS},
    {"data = ''\nboard = load(name);\nshow('" NINE "');\n", .entries = NINE},
    {FOUR_ROWS
     "\nvoid f(void)\n{\n  g(a, b, c, d, 1);\n  g(e, f, g, h, 2);\n  g(i, j, k, l, 3);\n}\n",
     .entries = FOUR},
    {"param given:\n  1 2 3 4 :=\n1 1 . . 4\n2 . . 1 .\n3 . 1 . .\n4 4 . . 1 ;\n", .entries = FOUR},
    {NINE_TIMES("---------"), .entries = DOTS},
    {":0000:x:+3.......+6.4..3..7...6..........81.4.2.8....5.61...5...5..9....39..743.......2...8::"
     ":",
     .entries = NINE},
    {"id,puzzle\n#1," NINE "\n%2," FOUR "\n", .entries = NINE " " FOUR},
    {"id,note,puzzle\n%1,\"two\nlines\"," NINE "\n", .entries = NINE},
    {"note,puzzle\n\"a “b, c\"," NINE "\n5” wide," FOUR "\n", .entries = NINE " " FOUR},
    {"1??4\n??1?\n?1??\n4??1\n\n1??4??1??1??4??1\n", .entries = FOUR " " FOUR},
    {NINE "\nSolution:\n" FULL "\n" FULL "\n", .entries = NINE " " FULL},
    {"|||||\n|-|-|-|-|\n|2||||\n|||||\n|1||||\n|4|2|||\n", .entries = "2.......1...42.."},
    {"| 1 | 2 | 3 |\n|   |   |   |\n|   |   |   |\n|   |   |   |\n|   |   |   |\n"
     "|   |   |   |\n|   |   |   |\n|   |   |   |\n|   |   |  9|\n",
     .entries =
         ".1..2..3........................................................................9"},
    {"https://example.org/sudoku-" ZEROS ".html", .entries = NINE},
    {"**" ZEROS "**", .entries = NINE},
    {FULL "," NINE, .entries = NINE},
    {"1e+00,,,4.00E+00\n,,1e+00,\n,1.000000000000000000e+00,,\n4,,,1\n", .entries = FOUR},
    {"1,0,0,4,\n0,0,1,0,\n0,1,0,0,\n4,0,0,1,\n1,0,0,4,\n0,0,1,0,\n0,1,0,0,\n4,0,0,1",
     .entries = FOUR " " FOUR},
    {"Weekly puzzle\t\t\t\n1\t\t\t4\n\t\t1\t\n\t1\t\t\n4\t\t\t1\n", .entries = FOUR},
    {",0,1,2,3\n0,1,,,4\n1,,,1,\n2,,1,,\n3,4,,,1\n", .entries = FOUR},
    {"  1 2 3 4\nA 1 . . 4\nB . . 1 .\nC . 1 . .\nD 4 . . 1\n", .entries = FOUR},
    {"| c1 | c2 | c3 | c4 |\n|:-:|:-:|:-:|:-:|\n|1|||4|\n|||1||\n||1|||\n|4|||1|\n",
     .entries = FOUR},
    {"| 1     |     6 |\n|     5 |       |\n|   1   |       |\n"
     "|       | 2     |\n|     1 |       |\n|       |   1   |\n",
     .entries = "1....6..5....1.......2....1.......1."},
    {".--------------------------.--------------------------.--------------------------.\n" NINE,
     .entries = NINE},
    {"{'id': None, 'puzzle': '" NINE "', 'hard': True}", .entries = NINE},
    {"const game = {\n  puzzle: " FOUR_LISTS "\n};\n", .entries = FOUR},
    {"int[][] g = new int[][]{{1,0,0,4},{0,0,1,0},{0,1,0,0},{4,0,0,1}};", .entries = FOUR},
    {"[[np.int64(1),0,0,np.int64(4)],[0,0,1,0],[0,1,0,0],[4,0,0,1]]", .entries = FOUR},
    {"{1,0,0,4}, /* 1 */\n{0,0,1,0}, /* 2 */\n{0,1,0,0},\n{4,0,0,1}\n", .entries = FOUR},
    {"１．．４\n．．１．\n．１．．\n４．．１\n", .entries = FOUR},
    {"[Puzzle]\n" FOUR_ROWS "[State]\n" FOUR_ROWS, .entries = FOUR},
    {"id,puzzle,note\n1," NINE ",\"two\nlines\"\n2," ZEROS ",\n", .entries = NINE " " NINE},
    {"id,puzzle\n\"1\",\"" NINE "\n\"2\",\"" NINE "\"\n", .entries = NINE " " NINE},
    {"note,puzzle\n\"as in\n" ZEROS "\nbelow\"," FOUR "\n", .entries = FOUR},
    {NINE ",\"not\n" FOUR "\nbut the first\"\n", .entries = NINE},
    {"| id | puzzle |\n|---|---|\n| 1 | `" NINE "` |\n| 2 | " FOUR " |\n",
     .entries = NINE " " FOUR},
    {"3……"
     ".6.4..3..7…6……….81.4.2.8….5.61…5…5..9….39..743…….2…8",
     .entries = NINE},
    {NINE "\n" FOUR "\n" NINE, .entries = NINE " " FOUR " " NINE},
    {"RIFF collection, caf\xe9\n" NINE, .entries = NINE},
    {"param P :\n: 1 2 3 4 :=\n1 1 . . 4\n2 . . 1 .\n3 . 1 . .\n4 4 . . 1 ;\n", .entries = FOUR},
    {"param P: 1 2 3 4 :=\n1 1 . . 4\n2 . . 1 .\n3 . 1 . .\n4 4 . . 1 ;\n", .entries = FOUR},
    {"0 1 2 3 4\n1 1 . . 4\n2 . . 1 .\n3 . 1 . .\n4 4 . . 1\n", .entries = FOUR},
    {"(defparameter *p* #2A((1 0 0 4) (0 0 1 0) ; the top\n (0 1 0 0) (4 0 0 1)))",
     .entries = FOUR},
    {"(def p (list '(1 _ _ 4) '(_ _ 1 _)\n '(_ 1 _ _) '(4 _ _ 1)))", .entries = FOUR},
    {"let g = vec![vec![1,0,0,4], vec![0,0,1,0], vec![0,1,0,0], vec![4,0,0,1]];", .entries = FOUR},
    {"{“puzzle”: “" NINE "”}", .entries = NINE},
    {"{\"easy\": \"" NINE "\", \"hard\": \"" FOUR "\"}", .entries = NINE " " FOUR},
    {"{\"board\": \"1234..1..1..4..1\", \"initial\": \"" FOUR "\"}", .entries = FOUR},
    {"{\"A1\": 1, \"A4\": 4, \"B3\": 1, \"C2\": 1, \"D1\": 4, \"D4\": 1}", .entries = FOUR},
    {"[{\"pos\": [0,0], \"digit\": 1, \"fixed\": true}, {\"pos\": [0,1], \"digit\": 2, \"fixed\": "
     "false},"
     "{\"pos\": [0,3], \"digit\": 4, \"fixed\": true}, {\"pos\": [3,0], \"digit\": 4, \"fixed\": "
     "true}]",
     .entries = "1..4........4..."},
    {"<pre>\n" FOUR_ROWS "\n" FOUR_ROWS "</pre>", .entries = FOUR " " FOUR},
    {"<p>1..4<br>..1.<br>.1..<br>4..1</p>", .entries = FOUR},
    {"grid = " FOUR_LISTS "\nbox_of = [[0,0,1,1],[0,0,1,1],[2,2,3,3],[2,2,3,3]]\n",
     .entries = FOUR},
    {"grid = " FOUR_LISTS "\nsolution = [[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]\n",
     .entries = FOUR},
    {FOUR_ROWS "\nSteps:\nr1c2=2\nr1c3=3\nr2c1=3\nr2c2=4\nr2c4=2\nr3c1=2\nr4c4=1\n",
     .entries = FOUR},
    {"1\n" NINE "\n2\n" NINE "\n3\n" NINE "\n0\n", .entries = NINE " " NINE " " NINE},
    {"a 1104001001004001\nb 1004001001004001\n", .entries = "11.4..1..1..4..1 " FOUR},
    {NINE "\nSolution:\n\n```\n" FULL "\n```\n", .entries = NINE},
    {"Sample Input\n" NINE "\nSample Output\n" FULL "\n", .entries = NINE},
    {"let b: [[u8; 4]; 4] = [\n[1,0,0,4],\n[0,0,1,0],\n[0,1,0,0],\n[4,0,0,1],\n];",
     .entries = FOUR},
    {"b = {\n{1,0,0,4}, -- row 1\n{0,0,1,0},\n{0,1,0,0},\n{4,0,0,1}, -- row 4\n}", .entries = FOUR},
    {"Can anyone solve " NINE "? I am stuck", .entries = NINE},
    {"Row 1: 1 0 0 4\nRow 2: 0 0 1 0\nRow3=0100\nrow4 = [4,0,0,1]\n", .entries = FOUR},
    {"grid:\n  - [1, 0, 0, 4]\n  - [0, 0, 1, 0]\n  - [0, 1, 0, 0]\n  - [4, 0, 0, 1]\n",
     .entries = FOUR},
    {"b.append([1,0,0,4])\nb.append([0,0,1,0])\nb.append([0,1,0,0])\nb.append([4,0,0,1])\n",
     .entries = FOUR},
    {"String s = \"1004\" +\n\"0010\" +\n\"0100\" +\n\"4001\";\n", .entries = FOUR},
    {"s = \"\"\"1004\\\n0010\\\n0100\\\n4001\"\"\"\n", .entries = FOUR},
    {"[code]1..4\n..1.\n.1..\n4..1[/code]\n", .entries = FOUR},
};

static const Case mistakes[] = {
    {FOUR " easy\n1..4..1..1..4.1 hard\n", FOUR " !2", "found 15 cells"},
    {":0000:x:" NINE ":12::", "!1", "deleted candidate"},
    {NINE "\n" TOP "\n" NINE, .entries = NINE " !2 " NINE},
    {ZEROS ".", "!1", "found 82 cells"},
    {"1,,,4\n,,1,\n,,1,,\n4,,,1\n", "!3", "has 5 cells"},
    {"1,0,0,4,\n0,1,0,\n0,1,0,0,\n4,0,0,1,\n", "!2", "has 3 cells"},
    {"0,1,2,3\n1,0,0,4\n0,0,1,0\n0,1,0,0\n", "!4", "has 3 rows"},
    {"1. .4\n\n.1 ..\n4. .1\n\n1. .4\n.. 1.\n\n.1 ..\n4. .1\n", "!4 " FOUR, "has 3 rows"},
    {"1..|...\n...|...\n---+---\n.1.|...\n...|...\n\n"
     "2..|...\n...|...\n---+---\n.2.|...\n...|...\n---+---\n..2|...\n...|...\n",
     "!5 2............2............2.........", "has 4 rows"},
    {"1..4\n..1.\n.1..\n" FOUR_ROWS, "!3 " FOUR, "has 3 rows"},
    {"..2.\n...3\n3...\n" FOUR_ROWS, "!7", "has 7 rows"},
    {"input,target\n," FULL "\n" NINE "," FULL, "!2 " NINE, "expected a puzzle"},
    {"solution,puzzle\n" FULL "," NINE "\n" FULL "\n", NINE " !3", "ends before column 2"},
    {"id,puzzle\n1," NINE "\n2\nx,n/a\n4," NINE, .entries = NINE " !3 !4 " NINE},
    {"[\"" TOP "2.8\",\n\"" NINE "\"]", .entries = "!1 " NINE},
    {"{\"puzzle\":\"" TOP "\n{\"puzzle\":\"" NINE "\"}", "!1 " NINE, "never closed"},
    {"1...2.2...3...1..4....5.1", "!1", "5 is prime"},
    {NINE "\n" NINE "\n3.......1.2....4", NINE " " NINE " !3", "around this one have 81"},
    {"3.......1.2....4\n" NINE "\n" NINE, "!1 " NINE " " NINE, "around this one have 81"},
    {NINE "\n3....\n" NINE, NINE " !2 " NINE, "found 5 cells"},
    {ZEROS "\n300\n" ZEROS, NINE " !2 " NINE, "found 3 cells"},
    {NINE "\n3.00006E+80\n" NINE, NINE " !2 " NINE, "spreadsheet"},
    {"id,puzzle\n1,\"3,00006E+80\"\n", "!2", "spreadsheet"},
    {"3OOOOOOO6O4OO3OO7OOO6OOOOOOOOOO81O4O2O8OOOO5O61OOO5OOO5OO9OOOO39OO743OOOOOOO2OOO8", "!1",
     "'O'"},
    {"3.......6.4..3..7...6..........81.4.2.8....5.61...5...5..9....39 .743.......2...8", "!1",
     "break it up"},
    {"https://example.org/play/"
     "?s=30000000604003007000600000000008104020800005061000500050090000390074300000002000",
     "!1", "found 80 cells"},
    {FOUR_ROWS "..2.\n", "!5", "has 5 rows"},
    {"[" FOUR_LISTS ",\n[[1,0,0,4],[0,0,1],[0,1,0,0],[4,0,0,1]]]", FOUR " !2", "has 3 cells"},
    {"[\"" NINE "\", \"3..\", \"" NINE "\"]", .entries = NINE " !1 " NINE},
    {"{\"puzzle\":\"" NINE "\"}\n{\"id\":2}\n", NINE " !2", "expected a puzzle"},
    {"[\"" NINE "\",\n\"" NINE "\",\n", NINE " " NINE " !3", "never closed"},
    {"{\"puzzle\":\"" FOUR "\",\"box\":\"2x3\"}", "!1", "2x3 boxes"},
    {"2 4 4\n8 8 9\n", "!1", "too few givens"},
    {"111 112 113 114 0\n-111 -112 0\n" FOUR "\n", "!2", "DIMACS"},
    {NINE "\n#NAME?\n" NINE, NINE " !2 " NINE, "spreadsheet"},
    {NINE "\nN/A\n" NINE, NINE " !2 " NINE, "missing value"},
    {"nan\n" NINE "\nNULL\n\"None\"\n" NINE "\n<NA>", "!1 " NINE " !3 !4 " NINE " !6",
     "missing value"},
    {NINE "\n---\nnan\n---\n" NINE, NINE " !3 " NINE, "missing value"},
    {NINE "\nRating:\nN/A\n" NINE, .entries = NINE " " NINE},
    {"1..4\n..1.\n21..\n4..1\nNone\n", .entries = "1..4..1.21..4..1"},
    {NINE "\n" NINE_TIMES("##3#2#6##") "\n" NINE, NINE " !2 " NINE, "write each blank"},
    {NINE "\n\n" NINE_TIMES("##3#2#6##\n") "\n#### 1 ####\n" NINE, NINE " !3 " NINE, "each blank"},
    {NINE "\n" NINE NINE "\n" NINE, NINE " !2 " NINE, "line end"},
    {TOP "2.8. ..5.61...5...5..9....39..743.......2...8", "!1", "break it up"},
};

static void spellings_are_read(void **state) {
  (void)state;
  check_cases(spellings, COUNT_OF(spellings), (ReadOptions){0});
}

static void mistakes_are_errors_on_their_lines(void **state) {
  (void)state;
  check_cases(mistakes, COUNT_OF(mistakes), (ReadOptions){0});
}

static void titles_are_passed_over(void **state) {
  (void)state;
  static const char *const titles[] = {"2024-01-15",
                                       "15.01.2024",
                                       "2024-01-15T10:30:00Z",
                                       "20240115",
                                       "ID 1234567890123456",
                                       "49151",
                                       "---------",
                                       "ED=10.5/1.2/1.2",
                                       "[code]",
                                       "Daily, easy, 9x9, 25 clues",
                                       "Case #1:",
                                       "I am a bit lost",
                                       "Solved in 0.03124320411023 seconds",
                                       "--- 0.0020024776458740234 seconds ---",
                                       "Saved 2024010112300000",
                                       "seed: 1700000000000000",
                                       "run 1234123412341234 done",
                                       "550e8400-e29b-41d4-a716-446655440000"};
  Buffer text = {0};
  for (size_t i = 0; i < COUNT_OF(titles); i++) {
    text.size = 0;
    buffer_printf(&text, "%s\n" NINE "\n%s\n", titles[i], titles[i]);
    for (size_t row = 0; row < 9; row++)
      buffer_printf(&text, "%.9s\n", &ZEROS[9 * row]);
    check_case((Case){buffer_string(&text), .entries = NINE " " NINE});
  }
  buffer_free(&text);
}

static void a_column_for_each_cell(void **state) {
  (void)state;
  Buffer text = {0};
  buffer_print(&text, "id");
  for (unsigned cell = 0; cell < 81; cell++)
    buffer_printf(&text, ",c%u", cell);
  for (unsigned row = 0; row < 2; row++) {
    buffer_print(&text, row ? "\n2,0" : "\n1");
    for (unsigned cell = 0; cell < 81; cell++)
      buffer_printf(&text, ",%c", ZEROS[cell]);
  }
  check_case((Case){buffer_string(&text), NINE " !3", "83 fields"});
  buffer_free(&text);
}

static void check_repeated(const char *opening, const char *piece, size_t times,
                           const char *problem) {
  Buffer text = {0};
  buffer_print(&text, opening);
  buffer_repeat(&text, piece, times);
  check_case((Case){buffer_string(&text), "!1", problem});
  buffer_free(&text);
}

static void sizes_beyond_the_limits_are_refused(void **state) {
  (void)state;
  check_repeated("", "1 0 0 0 0 ", 500, "50x50 grid is too large");
  check_repeated("", "1 ", 100000, "too many cells");
  check_repeated("", "[", 65, "limit of 64");
  check_repeated("", "{\"a\":", 65, "limit of 64");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(spellings_are_read),
      cmocka_unit_test(mistakes_are_errors_on_their_lines),
      cmocka_unit_test(titles_are_passed_over),
      cmocka_unit_test(a_column_for_each_cell),
      cmocka_unit_test(sizes_beyond_the_limits_are_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
