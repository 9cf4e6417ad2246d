#include "puzzle/rules/rules.h"
#include "read/reader.h"
#include "support.h"

#define ROW "[{},{},{},{}]"

static const char payload[] =
    "N4IgzglgXgpiBcAWANCALhNAbO8SErgAOzlQHMAnCAEwQG1bQA3AQywFdcBGMiRmQhGnIcAvsmBiJ4kQ"
    "F1kDSYulyF0tRJVStimXJDNCGANYRCpQcJgig";

static Chunk chunk;
static Buffer summary;

static void print_entry(const Entry *entry) {
  Puzzle puzzle = chunk_puzzle(&chunk, entry);
  buffer_printf(&summary, "%s%s", chunk_text(&chunk, entry->problem),
                chunk_text(&chunk, entry->warning));
  for (size_t i = 0; i < puzzle.rules.count; i++) {
    const Rule *rule = &puzzle.rules.items[i];
    buffer_printf(&summary, "<%s=%d", rule_name(rule->kind), rule->value);
    for (int j = 0; j < rule->size; j++)
      buffer_printf(&summary, " %d", rule->cells[j]);
    buffer_put(&summary, '>');
  }
}

/* The errors, warnings and rules of the entries, with a bar between two. Apostrophes are quotes. */
PRINTF_LIKE(1, 2) static const char *read_summary(const char *format, ...) {
  Buffer text = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  for (size_t i = 0; i < text.size; i++)
    if (text.data[i] == '\'')
      text.data[i] = '"';
  uint64_t index = 0;
  Reader *reader =
      reader_open((Input){"text", -1, text.data, text.size}, &(ReadOptions){0}, &index);
  chunk_clear(&chunk);
  while (reader_read(reader, &chunk, 100))
    continue;
  reader_close(reader);
  buffer_free(&text);
  buffer_clear(&summary);
  for (size_t i = 0; i < chunk_size(&chunk); i++) {
    buffer_print(&summary, i ? "|" : "");
    print_entry(chunk_entry(&chunk, i));
  }
  return buffer_string(&summary);
}

static const char *read_board(const char *first_cells, const char *keys) {
  return read_summary("{'size':4,'grid':[[%s,{},{'value':4,'given':true}]," ROW "," ROW "," ROW
                      "],%s}",
                      first_cells, keys);
}

static void assert_has(const char *text, const char *part) {
  if (!strstr(text, part))
    fail_msg("\"%s\" lacks \"%s\"", text, part);
}

static void keys_become_rules(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"'diagonal+':true,'diagonal-':false,'nabner':[],'ruleset':'x'", "<diagonal=1>"},
      {"'killercage':[{'cells':['R1C1','R2C1'],'value':'7'},{'cells':['R4C4'],'value':''}]",
       "<cage=7 0 4><cage=0 15>"},
      {"'arrow':[{'cells':['R1C1','R1C2'],'lines':[['R1C2','R2C2'],['R1C1','R2C1','R3C1']]}]",
       "<arrow=2 0 1 5><arrow=2 0 1 4 8>"},
      {"'whispers':[{'lines':[['R1C1','R1C2']]},{'lines':[['R2C1','R2C2']],'value':'3'}]",
       "<whisper line=2 0 1><whisper line=3 4 5>"},
      {"'littlekillersum':[{'cell':'R5C2','direction':'UR','value':'5'},{'cell':'R0C1'}]",
       "<little killer=5 14 11>"},
      {"'sandwichsum':[{'cell':'R2C5','value':'0'},{'cell':'R0C1'}]", "<sandwich=0 7 6 5 4>"},
      {"'xv':[{'cells':['R1C1','R1C2'],'value':'v'},{'cells':['R2C1','R2C2']}]", "<XV=5 0 1>"},
      {"'clone':[{'cells':['R1C1'],'cloneCells':['R3C3']}]", "<clone=0 0 10>"},
      {"'even':[{'cell':'R1C2'}]", "<allowed digits=10 1>"},
      {"'nonconsecutive':true", "<nonconsecutive=0>"},
      {"'negative':['ratio','foglight']", "<all black dots given=2>"},
      {"'nonconsecutive':true,'negative':['ratio'],'ratio':[{'cells':['R1C1','R1C2'],'value':3}]",
       "<black dot=3 0 1><all white dots given=1><all black dots given=3>"},
      {"'line':[{'fromConstraint':'Renban'}],'cage':[{'cells':['R1C1'],'value':'FOW'}]", ""},
      {"'solution':'1234341221434321'", ""},
      {"'solution':'11343412214343..'", ""},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_string_equal(read_board("{},{}", cases[i][0]), cases[i][1]);
}

static void no_rule_is_lost_in_silence(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"'nabner':[{}]", "\"nabner\": satdoku does not know"},
      {"'\\u001b':1", "\"\\x1b\": satdoku does not know"},
      {"'negative':['knots']", "does not know the rule \"knots\""},
      {"'antiking':'no'", "expected true or false"},
      {"'odd':[{'cell':'R1C1'},{'cell':'R5C1'}]", "\"odd\", item 2: R5C1 is off the grid"},
      {"'xsum':[{'cell':'R0C0','value':4}]", "a whole row or column"},
      {"'xsum':[{'cell':'R1C1','value':4}]", "from just outside"},
      {"'renban':[{'cells':['R1C1']}]", "expected \"lines\""},
      {"'quadruple':[{'cells':['R1C1'],'values':[5]}]", "digits of the grid"},
      {"'killercage':[{'cells':['R1C1'],'value':'<3'}]", "no number was not applied<cage=0 0>"},
      {"'circle':[{'cells':['R1C1']}]", "drawings under \"circle\""},
      {"'antiking':true,'solution':'1234341221434321'", "breaks the rules as read"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_has(read_board("{},{}", cases[i][0]), cases[i][1]);
}

static void cells_have_givens_marks_and_regions(void **state) {
  (void)state;
  assert_string_equal(read_board("{'value':1,'parity':'Odd'},{'givenPencilMarks':[2,3]}", "'a':[]"),
                      "<allowed digits=5 0><allowed digits=6 1>");
  assert_int_equal(count_givens(chunk_grid(&chunk, chunk_entry(&chunk, 0))), 1);
  assert_has(read_board("{'region':1},{}", "'a':[]"), "the region of R1C1 has 5 cells");
  assert_has(read_board("{'region':null},{}", "'a':[]"), "the region of R1C2 has 3 cells");
  assert_has(read_board("{},{'value':5,'given':true}", "'a':[]"), "\"R1C2\": expected a value");
  assert_has(read_board("{'doubler':true},{}", "'a':[]"), "the key \"doubler\"");
  assert_has(read_summary("{'size':4,'grid':[[{},{'region':1},{},{}],[{},{},{'region':0},{}]," ROW
                          "," ROW "]}"),
             "<no boxes=0><jigsaw region=0 0 4 5 6><jigsaw region=0 1 2 3 7>");
}

static void entries_in_every_cell_hide_no_rule(void **state) {
  (void)state;
  const char *row = "[{'value':1},{'value':2},\n {'value':3},{'value':4}]";
  const char *board = "'size':4,'grid':";
  assert_string_equal(read_summary("{%s[%s,%s,%s,%s],\n'renban':[{'lines':[['R1C1']]}]}", board,
                                   row, row, row, row),
                      "<renban line=0 0>");
  assert_int_equal(count_givens(chunk_grid(&chunk, chunk_entry(&chunk, 0))), 0);
  assert_string_equal(read_summary("{%s[%s,%s,%s,%s]}", board, row, row, row, row), "");
  assert_int_equal(count_givens(chunk_grid(&chunk, chunk_entry(&chunk, 0))), 16);
}

static void a_file_may_have_several(void **state) {
  (void)state;
  const char *board = "{'size':4,'grid':[" ROW ",\n" ROW "," ROW "," ROW "],'antiking':true}";
  const char *both = "<anti-king=0>|<anti-king=0>";
  assert_string_equal(read_summary("%s\n%s\n", board, board), both);
  assert_string_equal(read_summary("[%s,%s]", board, board), both);
  assert_string_equal(
      read_summary("f-puzzles.com/?load=%s\nhttps://sudokupad.app/fpuzzles%s\n", payload, payload),
      both);
  assert_string_equal(read_summary("['fpuz%s', 'fpuz%s']", payload, payload), both);
  assert_string_equal(read_summary("f-puzzles.com/?load=%%4E%s", payload + 1), "<anti-king=0>");
  assert_string_equal(chunk_text(&chunk, chunk_entry(&chunk, 0)->title), "Ωne");
}

static void other_links_are_named(void **state) {
  (void)state;
  assert_has(read_summary("fpuzzles%.50s", payload), "breaks off");
  assert_has(read_summary("fpuzzles%.20s////////////", payload), "damaged");
  assert_has(read_summary("https://sudokupad.app/scl%s", payload), "SudokuPad");
  assert_has(read_summary("https://sudokumaker.app/?puzzle=%s", payload), "SudokuMaker");
  assert_has(read_summary("https://example.org/penpa-edit/#m=solve&p=a"), "Penpa");
  assert_has(read_summary("https://sudokupad.app/abc\n\ntinyurl.com/a"), "text|this is a short");
  assert_string_equal(read_summary("1234341221434... tinyurl.com/a"), "");
  assert_string_equal(read_summary("sudokupad.app/abc\n1234341221434...\ntinyurl.com/a\n"), "");
}

/* After the first letter, each code is the newest phrase, which is one letter longer. */
static void a_link_cannot_expand_without_bound(void **state) {
  (void)state;
  static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  char link[8000] = {0};
  size_t bits = 10; /* code 0, and the letter 0 */
  for (unsigned code = 4; code < 4000; code++)
    for (unsigned rest = code; rest; rest >>= 1, bits++)
      link[bits / 6] = (char)(link[bits / 6] | (int)(rest & 1) << (5 - bits % 6));
  for (size_t i = 0; i < bits / 6; i++)
    link[i] = letters[(int)link[i]];
  assert_has(read_summary("f-puzzles.com/?load=%.*s", (int)(bits / 6), link), "limit of 1 MiB");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(keys_become_rules),
      cmocka_unit_test(no_rule_is_lost_in_silence),
      cmocka_unit_test(cells_have_givens_marks_and_regions),
      cmocka_unit_test(entries_in_every_cell_hide_no_rule),
      cmocka_unit_test(a_file_may_have_several),
      cmocka_unit_test(other_links_are_named),
      cmocka_unit_test(a_link_cannot_expand_without_bound),
  };
  int failures = cmocka_run_group_tests(tests, NULL, NULL);
  chunk_free(&chunk);
  buffer_free(&summary);
  return failures;
}
