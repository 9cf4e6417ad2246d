#include "read/formats/links.h"
#include "drafts.h"
#include "support.h"

/* An anti-king puzzle with the title "Ωne". */
static const char payload[] =
    "N4IgzglgXgpiBcAWANCALhNAbO8SErgAOzlQHMAnCAEwQG1bQA3AQywFdcBGMiRmQhGnIcAvsmBiJ4kQ"
    "F1kDSYulyF0tRJVStimXJDNCGANYRCpQcJgig";

/* Another, whose title is "a" and half an emoji. */
static const char cut_title[] =
    "N4IgzglgXgpgRALgCwBoBEAXAlgFwDYCmARAFwBEAhgDoCuAJgBwDMAJgEQA0ARAOYBOASwAmAIgBcAbQDaAbwC+AGgD"
    "eAXwA0AbwC+AGgDeAXwC6AGgDaAbwC+AGgDeAXwA0AbwC+AGgDeAXwC6ADQA2gDeAL4ANADeAL4ANADeAL4ANADeAL4A"
    "ugA0ANoA3gC+ADQA3gC+ADQA3gC+ADQA3gC+ALoAugA0AEQAhgB2AC4AlgDWAJYAdgDmAEQAXAAuAE4ArgCmAL5A";

static char title[16];
static Link last_link;
static size_t last_end;

PRINTF_LIKE(1, 2) static const char *read_first_link(const char *format, ...) {
  Buffer line = {0};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&line, format, arguments);
  va_end(arguments);
  Draft draft = {0};
  last_link = find_link(line.data, line.size);
  if (last_link.kind)
    last_end = read_link(&draft, line.data, line.size, last_link);
  snprintf(title, sizeof title, "%s", buffer_string(&draft.title));
  buffer_free(&line);
  return sum_up(&draft);
}

static void fpuzzles_links_are_read_however_escaped(void **state) {
  (void)state;
  static const char *const starts[] = {"f-puzzles.com/?load=N",
                                       "see https://sudokupad.app/fpuzzlesN",
                                       "[a](fpuzN",
                                       "N",
                                       "f-puzzles.com/?load=%4E",
                                       "f-puzzles.com/?load=%254E",
                                       "/url?q=https%3A%2F%2Ff-puzzles.com%2F%3Fload%3DN",
                                       "https://example.org/?board=N"};
  for (size_t i = 0; i < COUNT_OF(starts); i++) {
    assert_string_equal(read_first_link("%s%s", starts[i], payload + 1), "<anti-king=0>");
    assert_string_equal(title, "Ωne");
  }
  assert_string_equal(read_first_link("f-puzzles.com/?load=%s", cut_title), "<anti-king=0>");
  assert_string_equal(title, "a\xef\xbf\xbd");
}

static void a_link_has_its_place(void **state) {
  (void)state;
  read_first_link("one 'fpuz%s' two", payload);
  assert_int_equal(last_link.start, 5);
  assert_int_equal(last_end, 9 + strlen(payload));
  assert_has(read_first_link("fpuzzles%.50s", payload), "error at 58: this f-puzzles link breaks");
  assert_has(read_first_link("fpuzzles%.20s////////////", payload), "damaged");
}

static void iss_links_are_read(void **state) {
  (void)state;
  static const char *const queries[] = {".Cage~3~R1C1~R1C2", ".Cage%7E3%7ER1C1%7ER1C2&x=.AntiKing",
                                        ".Cage%257E3%257ER1C1+%257ER1C2",
                                        "%23a%0A.Cage~3~R1C1~R1C2#top"};
  for (size_t i = 0; i < COUNT_OF(queries); i++)
    assert_string_equal(read_first_link("a.io/Interactive-Sudoku-Solver/?q=%s", queries[i]),
                        "<cage=3 0 1>");
  assert_string_equal(
      read_first_link("a.io/?q=.Shape%%7E4x4.Pair%%7EB%%7E_a%%252Eb%%7ER1C1%%7ER1C2"),
      "<custom line=0 0 1>");
}

static void other_links_are_named(void **state) {
  (void)state;
  assert_has(read_first_link("https://sudokupad.app/scl%.50s", payload), "SudokuPad link breaks");
  assert_has(read_first_link("https://sudokumaker.app/?puzzle=%.50s", payload), "SudokuMaker link");
  assert_has(read_first_link("https://sudokupad.app/scf%s", payload), "scf");
  assert_has(read_first_link("https://a.io/SudokuStudio/?b=%s", payload), "Sudoku Studio");
  assert_has(read_first_link("https://example.org/penpa-edit/#m=solve&p=a"), "Penpa");
  assert_has(read_first_link("https://sudokupad.app/abc"), "short link");
  assert_int_equal(last_link.kind, LINK_SHORT);
  read_first_link("https://example.org/?bd=1234341221434000");
  assert_int_equal(last_link.kind, LINK_NONE);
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
  assert_has(read_first_link("f-puzzles.com/?load=%.*s", (int)(bits / 6), link), "limit of 1 MiB");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(fpuzzles_links_are_read_however_escaped),
      cmocka_unit_test(a_link_has_its_place),
      cmocka_unit_test(iss_links_are_read),
      cmocka_unit_test(other_links_are_named),
      cmocka_unit_test(a_link_cannot_expand_without_bound),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
