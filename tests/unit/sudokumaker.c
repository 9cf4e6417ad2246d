#include "read/formats/sudokumaker/sudokumaker.h"
#include "drafts.h"
#include "support.h"

#define FOURTEEN_CELLS "{},{},{},{},{},{},{},{},{},{},{},{},{},{}"
#define BOXES "{'type':0},{'type':1,'regions':[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}"

static Draft draft;

PRINTF_LIKE(1, 2) static const char *read_json(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  json_t *object = json_of(format, arguments);
  va_end(arguments);
  draft = (Draft){0};
  assert_true(is_sudokumaker(object));
  read_sudokumaker(&draft, object);
  json_decref(object);
  return sum_up(&draft);
}

static const char *read_constraint(const char *constraint) {
  return read_json("{'formatVersion':'1.5.0','puzzle':{'size':4,'cells':[{'value':1,'given':true},"
                   "{'value':2}," FOURTEEN_CELLS "],'constraints':[" BOXES ",%s]}}",
                   constraint);
}

static void constraints_become_rules(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"{'type':10},{'type':13,'disabled':true},{'type':4000}", "<diagonal=-1>"},
      {"{'type':301,'cages':[{'cells':[0,4],'value':7},{'cells':[15]}]}",
       "<cage=7 0 4><cage=0 15>"},
      {"{'type':200,'clues':[{'edge':1,'value':1},{'edge':5,'value':2}],'negative':[1]}",
       "<white dot=1 0 1><white dot=2 1 5><all white dots given=1>"},
      {"{'type':303,'clues':[{'corner':6,'digits':[3]}]}", "<quadruple=1 0 1 4 5>"},
      {"{'type':408,'bulbsWithArrows':[{'bulbCells':[0,1],'arrows':[[1,5,9]]}]}",
       "<arrow=2 0 1 5 9>"},
      {"{'type':500,'clues':[{'outerCell':2,'diagonal':-1,'value':5}]}", "<little killer=5 2 7>"},
      {"{'type':501,'clues':[{'outerCell':17,'value':0},{'outerCell':1}]}", "<sandwich=0 7 6 5 4>"},
      {"{'type':504,'clues':[{'outerCell':1,'value':2}]}", "<numbered room=2 0 4 8 12>"},
      {"{'type':16,'groups':[18,4,8]}", "<global modulo=0>"},
      {"{'type':300,'slow':true,'thermometers':[[0,1]]}", "<slow thermometer=0 0 1>"},
      {"{'type':406,'groups':[10,20],'lines':[[0,1]]}", "<modular line=2 0 1>"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_string_equal(read_constraint(cases[i][0]), cases[i][1]);
  assert_int_equal(count_givens(draft_grid(&draft)), 1);
}

static void no_rule_is_lost_in_silence(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"{'type':1000,'definition':{'name':'Ropes'}}", "unread: the JavaScript \"Ropes\""},
      {"{'type':408,'bulbsWithArrows':[{'bulbCells':[1,0],'arrows':[[1,5,9]]}]}",
       "taken in reading order<arrow=2 0 1 5 9>"},
      {"{'type':2000,'lines':[]}", "unread: the drawn lines"},
      {"{'type':400,'lines':[[0]],'wraps':true}", "unread: the key \"wraps\""},
      {"{'type':405,'lines':[[0,1]]}", "unknown at 0: SudokuMaker's sequence lines"},
      {"{'type':777}", "unknown at 0: SudokuMaker's constraint of type 777"},
      {"{'type':406,'groups':[2,28],'lines':[[0,1]]}", "with groups of their own"},
      {"{'type':400,'lines':[[16]]}",
       "error at 0: SudokuMaker's renban lines: expected the number"},
      {"{'type':202,'clues':[{'edge':0,'value':5}]}", "expected an edge between two cells"},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_has(read_constraint(cases[i][0]), cases[i][1]);
}

static void nothing_goes_without_saying(void **state) {
  (void)state;
  const char *cells = "'size':4,'cells':[{},{}," FOURTEEN_CELLS "]";
  assert_string_equal(read_json("{%s,'constraints':[{'type':0}]}", cells), "<no boxes=0>");
  assert_string_equal(read_json("{%s,'comment':'Horses.','constraints':[" BOXES "]}", cells),
                      "unread: the rules text");
  assert_has(read_json("{%s,'type':'custom','constraints':[" BOXES "]}", cells), "is no square");
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(constraints_become_rules),
                                     cmocka_unit_test(no_rule_is_lost_in_silence),
                                     cmocka_unit_test(nothing_goes_without_saying)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
