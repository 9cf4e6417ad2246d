/* Whatever befalls one line of a list, it keeps its place, and is never read as another puzzle. */
#include "reader_support.h"

enum { LINES = 5 };

typedef struct {
  const char *head, *before, *after, *tail;
  char blank;
} List;

static const List lists[] = {
    {"", "", "\n", "", '.'},
    {"", "", "\r\n", "", '0'},
    {"# hard ones\n5\n", "", "\n", "end\n", '.'},
    {"", "", " 2.5\n", "", '0'},
    {"", "17,", "\n", "", '.'},
    {"", "https://example.org/?p=", "\n", "", '0'},
    {"id,puzzle,solution\n", "7,", "," FULL "\n", "", '0'},
    {"", "{\"id\": 7, \"puzzle\": \"", "\"}\n", "", '.'},
    {"[\n", "  \"", "\",\n", "]\n", '0'},
    {"<games>\n", "<game data=\"", "\"/>\n", "</games>\n", '0'},
};

typedef enum { CUT, CUT_TO_SQUARE, DROP, ADD, REPLACE, LETTER_O, ROUND, HARMS } Harm;

static void print_harmed(Buffer *text, Random *random, Harm harm, char *cells) {
  static const char *const strays[] = {"q", "%", "@", "é", " ", "l", "10", "#"};
  static const int squares[] = {16, 36, 64};
  int at = (int)(4 + random_below(random, 76));
  const char *stray = strays[random_below(random, COUNT_OF(strays))];
  for (char *cell = cells; harm == LETTER_O && *cell; cell++)
    *cell = (char)(*cell < '1' ? 'O' : *cell);
  if (harm == CUT || harm == CUT_TO_SQUARE)
    buffer_printf(text, "%.*s", harm == CUT ? at : squares[at % 3], cells);
  else if (harm == ROUND)
    buffer_printf(text, "%d.%05dE+%d", at % 9 + 1, at * 999, 76 + at % 5);
  else
    buffer_printf(text, "%.*s%s%s", at, cells, harm == ADD || harm == REPLACE ? stray : "",
                  cells + at + (harm == DROP || harm == REPLACE));
}

static void write_list(Buffer *text, Random *random, const List *list, Harm harm, size_t harmed) {
  uint16_t solution[81];
  buffer_print(text, list->head);
  for (size_t line = 0; line < LINES; line++) {
    char cells[82] = "";
    random_solution(random, (Grid){SHAPE_9X9, solution});
    for (size_t i = 0; i < 81; i++)
      cells[i] = (char)(random_below(random, 3) ? list->blank : '1' + lowest_digit(solution[i]));
    buffer_print(text, list->before);
    if (line == harmed)
      print_harmed(text, random, harm, cells);
    else
      buffer_print(text, cells);
    buffer_print(text, list->after);
  }
  buffer_print(text, list->tail);
}

static bool only_one_is_an_error(const Chunk *chunk, size_t harmed) {
  for (size_t i = 0; i < chunk_size(chunk); i++)
    if (!chunk_entry(chunk, i)->problem.size != (i != harmed))
      return false;
  return chunk_size(chunk) == LINES;
}

static void a_harmed_line_is_an_error_in_its_place(void **state) {
  (void)state;
  Random random = {7};
  size_t wrong = 0;
  for (size_t round = 0; round < 7000 && wrong < 20; round++) {
    Buffer text = {0};
    size_t harmed = random_below(&random, LINES);
    write_list(&text, &random, &lists[round % COUNT_OF(lists)], (Harm)(round % HARMS), harmed);
    Chunk chunk = read_text(text.data, text.size, (ReadOptions){0});
    if (!only_one_is_an_error(&chunk, harmed)) {
      show_entries(buffer_string(&text), &chunk);
      wrong++;
    }
    chunk_free(&chunk);
    buffer_free(&text);
  }
  assert_int_equal(wrong, 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(a_harmed_line_is_an_error_in_its_place)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
