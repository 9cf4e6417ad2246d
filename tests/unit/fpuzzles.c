#include "drafts.h"
#include "read/formats/setter_json.h"
#include "support.h"

#define ROW "[{},{},{},{}]"

static Draft draft;

PRINTF_LIKE(1, 2) static const char *read_json(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  json_t *object = json_of(format, arguments);
  va_end(arguments);
  draft = (Draft){0};
  bool is_setters = read_setter_json(&draft, object);
  json_decref(object);
  return is_setters ? sum_up(&draft) : "another program's";
}

static const char *read_board(const char *first_cells, const char *keys) {
  return read_json("{'size':4,'grid':[[%s,{},{'value':4,'given':true}]," ROW "," ROW "," ROW
                   "],%s}",
                   first_cells, keys);
}

static void keys_become_rules(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"'diagonal+':true,'diagonal-':false,'nabner':[],'ruleset':'Normal sudoku rules apply.'",
       "<diagonal=1>"},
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
      {"'cage':[{'cells':['R1C1'],'value':'FOW'},{'value':'author: A'}]", ""},
      {"'line':[{'fromConstraint':'German Whispers','lines':[['R1C1','R1C2']]}],"
       "'whispers':[{'lines':[['R1C1','R1C2']],'outlineC':'#67F067'}]",
       "<whisper line=2 0 1>"},
      {"'iss':'.Renban~R1C1~R1C2'", "<renban line=0 0 1>"},
      {"'title':'Killer','antiking':true", "<anti-king=0>"},
      {"'solution':'1234341221434321'", ""},
      {"'solution':'11343412214343..'", ""},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_string_equal(read_board("{},{}", cases[i][0]), cases[i][1]);
}

static void no_rule_is_lost_in_silence(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"'knots':[{}],'antiking':true", "unknown at 0: the key \"knots\"<anti-king=0>"},
      {"'\\u001b':1", "unknown at 0: the key \"\\x1b\""},
      {"'negative':['knots']", "unknown at 0: the negative rule \"knots\""},
      {"'antiking':'no'", "error at 0: f-puzzles \"antiking\": expected true or false"},
      {"'odd':[{'cell':'R1C1'},{'cell':'R5C1'}]", "\"odd\", item 2: R5C1 is off the grid"},
      {"'xsum':[{'cell':'R0C0','value':4}]", "a whole row or column"},
      {"'xsum':[{'cell':'R1C1','value':4}]", "from just outside"},
      {"'renban':[{'cells':['R1C1']}]", "expected \"lines\""},
      {"'quadruple':[{'cells':['R1C1'],'values':[5]}]", "digits of the grid"},
      {"'antiking':true,'solution':'1234341221434321'", "contradicted"},
      {"'antiking':true,'cage':[{'value':'solution: 1234341221434321'}]", "contradicted"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_has(read_board("{},{}", cases[i][0]), cases[i][1]);
}

static void what_may_be_a_rule_is_unread(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"'ruleset':'Have fun!'", "the rules text"},
      {"'ruleset':['No fun']", "the rules text"},
      {"'metadata':{'rules':'Horses.','source':'here'}", "the rules text"},
      {"'cage':[{'cells':[],'value':'rules: Horses.'}]", "the rules text"},
      {"'cage':[{'cells':[],'value':'antiknight: true'}]", "the metadata \"antiknight\""},
      {"'title':'Killer 7'", "the title, which names a variant (killer)"},
      {"'killercage':[{'cells':['R1C1'],'value':'<3'}]",
       "a value of \"killercage\" that is no number<cage=0 0>"},
      {"'killercage':[{'cells':['R1C1'],'unique':false}]",
       "the key \"unique\" within \"killercage\"<cage=0 0>"},
      {"'renban':[{'lines':[['R1C1']],'value':2}]",
       "the key \"value\" within \"renban\"<renban line=0 0>"},
      {"'circle':[{'cells':['R1C1']}],'text':[{'value':'a'}]",
       "the drawings under \"circle\"; the drawings under \"text\""},
      {"'line':[{'fromConstraint':'Renban','lines':[['R1C1']]}]", "the drawings under \"line\""},
      {"'line':[{'isNewConstraint':true,'lines':[['R1C1']]}]", "the drawings under \"line\""},
      {"'line':[{'fromConstraint':'Renban','lines':[['R2C2']]}],'renban':[{'lines':[['R1C1']]}]",
       "the drawings under \"line\"<renban line=0 0>"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    const char *summary = read_board("{},{}", cases[i][0]);
    assert_memory_equal(summary, "unread: ", 8);
    assert_string_equal(summary + 8, cases[i][1]);
  }
}

static void cells_have_givens_marks_and_regions(void **state) {
  (void)state;
  assert_string_equal(read_board("{'value':1,'parity':'Odd'},{'givenPencilMarks':[2,3]}", "'a':[]"),
                      "<allowed digits=5 0><allowed digits=6 1>");
  assert_int_equal(count_givens(draft_grid(&draft)), 1);
  assert_has(read_board("{'region':1},{}", "'a':[]"), "the region of r1c1 has 5 cells");
  assert_has(read_board("{'region':null},{}", "'a':[]"), "the region of r1c2 has 3 cells");
  assert_has(read_board("{'region':-1},{}", "'a':[]"), "the region of r1c2 has 3 cells");
  assert_has(read_board("{},{'value':5,'given':true}", "'a':[]"), "\"R1C2\": expected a value");
  assert_has(read_board("{'doubler':true},{}", "'a':[]"), "unknown at 0: the key \"doubler\"");
  assert_has(read_json("{'size':4,'grid':[[{},{'region':1},{},{}],[{},{},{'region':0},{}]," ROW
                       "," ROW "]}"),
             "<no boxes=0><jigsaw region=0 0 4 5 6><jigsaw region=0 1 2 3 7>");
}

static void entries_in_every_cell_hide_no_rule(void **state) {
  (void)state;
  const char *row = "[{'value':1},{'value':2},{'value':3},{'value':4}]";
  const char *const cases[][2] = {{"'renban':[{'lines':[['R1C1']]}]", "<renban line=0 0>"},
                                  {"'ruleset':'Horses.'", "unread: the rules text"},
                                  {"'title':'Mine'", "another program's"}};
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_has(read_json("{'size':4,'grid':[%s,%s,%s,%s],%s}", row, row, row, row, cases[i][0]),
               cases[i][1]);
}

static void other_tools_are_named(void **state) {
  (void)state;
  assert_has(read_json("{'formatVersion':'1.5.0','puzzle':{'cells':[{}]}}"), "SudokuMaker's");
  assert_has(read_json("{'cells':[{}],'constraints':[{'type':0}]}"), "SudokuMaker's");
  assert_has(read_json("{'cells':[[{'value':1}]],'regions':[]}"), "SudokuPad");
  assert_string_equal(read_json("{'cells':[[{'value':1}]]}"), "another program's");
}

static void half_an_emoji_is_replaced(void **state) {
  (void)state;
  char json[] = "\\ud83d \\ud83d\\ude00 \\uDE00 \\\\ud83d \\ud83d";
  mend_half_surrogates(json, strlen(json));
  assert_string_equal(json, "\\ufffd \\ud83d\\ude00 \\ufffd \\\\ud83d \\ufffd");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(keys_become_rules),
      cmocka_unit_test(no_rule_is_lost_in_silence),
      cmocka_unit_test(what_may_be_a_rule_is_unread),
      cmocka_unit_test(cells_have_givens_marks_and_regions),
      cmocka_unit_test(entries_in_every_cell_hide_no_rule),
      cmocka_unit_test(other_tools_are_named),
      cmocka_unit_test(half_an_emoji_is_replaced),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
