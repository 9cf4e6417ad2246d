/* Lists of givens, markup around cells, and the files of other programs. */
#include "reader_support.h"

/* In `given`, R, C and V stand for a cell's row, column and value, and Y and X count from 0. */
typedef struct {
  const char *head, *given, *tail, *blank, *between_rows, *entries;
} Spelling;

static void write_cell(Buffer *text, const char *pattern, int cell) {
  const int parts[] = {cell / 9 + 1, cell % 9 + 1, NINE[cell] - '0', cell / 9, cell % 9};
  static const char letters[] = "RCVYX";
  for (; pattern && *pattern; pattern++)
    if (strchr(letters, *pattern))
      buffer_printf(text, "%d", parts[strchr(letters, *pattern) - letters]);
    else
      buffer_put(text, *pattern);
}

static const Spelling spellings[] = {
    {"", "R C V\n", .tail = ""},
    {"24\n", "Y X V\n", .tail = ""},
    {"9 9 24\n", "R C V\n", "", .between_rows = "\n"},
    {"row,col,value\n", "R,C,V\n", .tail = ""},
    {"", "RCV ", .tail = "\n"},
    {"", "RCV\n", .tail = "000\n"},
    {"", "rRcC=V ", .tail = "\n"},
    {"", "grid[Y][X] = V;\n", .tail = ""},
    {"givens = [", "(Y, X, V), ", .tail = "]\n"},
    {"{\"givens\": [\n", "[\nR,\nC,\nV\n],\n", .tail = "]}\n"},
    {"% facts\n", "given(R,C,V). ", "\n", .between_rows = "\n% a row\n"},
    {"[", "{\"value\": V, \"col\": X, \"row\": Y},", .tail = "]"},
    {"{\n\"cells\": [\n", "{\n\"r\": R,\n\"c\": C,\n\"digit\": \"V\"\n},\n", .tail = "]\n}\n"},
    {"[[", "{\"value\": V, \"fixed\": true},", "]]", "{\"value\": null},", .between_rows = "],\n["},
    {"<a>\n", "<cell col=\"C\" row=\"R\">V</cell>\n", .tail = "</a>\n"},
    {"<a>", "<given v='V' r='Y' c='X'/>", .tail = "</a>"},
    {"<a>\n", "<cell>\n<x>X</x>\n<y>Y</y>\n<value>V</value>\n</cell>\n", .tail = "</a>\n"},
    {"<table><tr>", "<td id=\"cRC\"><b>V</b></td>", "</tr></table>", "<td>&nbsp;</td>",
     .between_rows = "</tr><tr>"},
    {"<table>\n<tr>\n", "<td><input size=\"1\" value=\"V\"></td>\n", "</tr>\n</table>\n",
     "<td><input value=\"\"></td>\n", .between_rows = "</tr>\n<tr>\n"},
    {"<a>\n<row>", "V", "</row>\n</a>\n", "0", .between_rows = "</row>\n<row n=\"1\">"},
    {"<a><row>", "V", "</row></a>\n", ".", .between_rows = "</row><row>"},
    {"\\begin{sudoku}\n|", "V|", ".\n\\end{sudoku}\n", " |", .between_rows = ".\n|"},
    {"|", " **V** |", "\n", "  |", .between_rows = "\n|"},
    {"", "V\n", "", .blank = ".\n"},
    {"", "V\n", "", "0\n", .between_rows = "\n"},
    {"26\n", "R C V\n", "", .entries = "!1"},
    {"", "R C V\n", "9 1\n", .entries = "!25"},
    {"", "R C V\n", "9 12 1\n", .entries = "!25"},
    {"", "given(R,C,V).\n", "given(1,1,4).\n", .entries = "!25"},
    {"", "V R C\n", "", .entries = "!1"},
};

static void every_spelling_is_read_or_its_damage_placed(void **state) {
  (void)state;
  for (const Spelling *way = spellings; way < spellings + COUNT_OF(spellings); way++) {
    Buffer text = {0};
    buffer_print(&text, way->head);
    for (int cell = 0; cell < 81; cell++) {
      if (cell && cell % 9 == 0 && way->between_rows)
        buffer_print(&text, way->between_rows);
      write_cell(&text, NINE[cell] == '.' ? way->blank : way->given, cell);
    }
    buffer_print(&text, way->tail);
    check_case((Case){buffer_string(&text), way->entries ? way->entries : NINE, NULL});
    buffer_free(&text);
  }
}

static void other_programs_files_are_read_or_named(void **state) {
  (void)state;
  static const Case cases[] = {
      {"2x2:1b4b1b1b4b1\n", "1..4..1..1..4..1"},
      {"2x2:1b4b1b1b4b\n", "!1"},
      {"2x2x:1b4b1b1b4b1\n", FOUR ".Shape~4x4.Diagonal~1.Diagonal~-1"},
      {"2x2k:1b4b1b1b4b1\n", "!1"},
      {"c puzzle: 1..4..1..1..4..1\np cnf 64 2\n1 2 3 4 0\n-1 -2 0\n", "!2"},
      {"\\hline\n1 & & & \\textbf{4} \\\\ \\hline\n & & 1 & \\\\\n & 1 & & \\\\\n4 & & & 1 \\\\\n",
       "1..4..1..1..4..1"},
  };
  check_cases(cases, COUNT_OF(cases), (ReadOptions){0});
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_spelling_is_read_or_its_damage_placed),
      cmocka_unit_test(other_programs_files_are_read_or_named),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
