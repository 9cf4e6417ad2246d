#include "read/formats/sudokupad.h"
#include "drafts.h"
#include "support.h"

#define ROW "[{},{},{},{}]"

PRINTF_LIKE(1, 2) static const char *read_json(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  json_t *object = json_of(format, arguments);
  va_end(arguments);
  Draft draft = {0};
  assert_true(is_sudokupad(object));
  read_sudokupad(&draft, object);
  json_decref(object);
  return sum_up(&draft);
}

static void only_what_carries_meaning_is_applied(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"'global':['antiknight'],'metadata':{'antiknight':true}", "<anti-knight=0>"},
      {"'cages':[{'cells':[[0,0],[1,0]],'value':'7','unique':true}]", "<cage=7 0 4>"},
      {"'cages':[{'cells':[[0,0],[1,2]],'sum':4,'unique':false}]", "<sum=4 0 6>"},
      {"'ca':[{'ce':[[0,0]],'v':'1'}]",
       "unread: whether digits may repeat in the cages, which were taken as a killer's<cage=1 0>"},
      {"'cages':[{'cells':[[0,0]],'value':'<3'}]", "unread: the drawings under \"cages\""},
      {"'cages':[{'value':'rules: Horses.'},{'value':'author: A'}]", "unread: the rules text"},
      {"'global':['disjoint']", "<disjoint groups=0>"},
      {"'l':[{}]", "unread: the drawings under \"lines\""},
      {"'global':['antiqueen']", "unknown at 0: the global rule \"antiqueen\""},
  };
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    assert_string_equal(read_json("{'cells':[[{'value':1},{},{},{}]," ROW "," ROW "," ROW "],"
                                  "'regions':[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],"
                                  "[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]],%s}",
                                  cases[i][0]),
                        cases[i][1]);
}

static void the_short_form_becomes_json(void **state) {
  (void)state;
  Buffer json = {0};
  lengthen_sudokupad(&json, "{ce:[[,{v:1},]],t:'it\\'s \"it\"',unique:t}");
  assert_string_equal(buffer_string(&json),
                      "{\"ce\":[[{},{\"v\":\"1\"},{}]],\"t\":\"it's \\\"it\\\"\",\"unique\":true}");
  buffer_free(&json);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(only_what_carries_meaning_is_applied),
                                     cmocka_unit_test(the_short_form_becomes_json)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
