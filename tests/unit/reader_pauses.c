/* A pipe that pauses is read as the same bytes in memory are. */
#include "reader_support.h"

#include <poll.h>
#include <unistd.h>

static struct {
  int ends[2];
  const char *rest;
  Random random;
  unsigned longest; /* of the pieces that are no whole line */
} feed;

/* Stands in for the system's, so that a pause needs no clock: the next piece is written only once
 * the reader has settled down to wait for it, and every shorter wait meets silence. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int poll(struct pollfd *requests, nfds_t count, int milliseconds) {
  (void)requests, (void)count;
  if (milliseconds < 100)
    return 0;
  size_t line = strcspn(feed.rest, "\n") + 1, left = strlen(feed.rest);
  size_t size = random_below(&feed.random, 2) ? line : 1 + random_below(&feed.random, feed.longest);
  size = size < left ? size : left;
  assert_int_equal(write(feed.ends[1], feed.rest, size), size);
  feed.rest += size;
  if (!size)
    close(feed.ends[1]);
  return 1;
}

static Input open_feed(const char *text, uint64_t seed) {
  assert_int_equal(pipe(feed.ends), 0);
  feed.rest = text;
  feed.random = (Random){seed};
  feed.longest = seed % 2 ? 40 : 3;
  return (Input){.name = "pipe", .descriptor = feed.ends[0]};
}

static void check_in_pieces(const char *text, uint64_t seed) {
  Chunk whole = read_text(text, strlen(text), (ReadOptions){0});
  Chunk pieces = read_input(open_feed(text, seed), (ReadOptions){0});
  close(feed.ends[0]);
  bool same = chunk_size(&whole) == chunk_size(&pieces);
  for (size_t i = 0; same && i < chunk_size(&whole); i++) {
    const Entry *entry = chunk_entry(&whole, i), *other = chunk_entry(&pieces, i);
    same = entry->line == other->line &&
           !strcmp(chunk_text(&whole, entry->problem), chunk_text(&pieces, other->problem)) &&
           !strcmp(chunk_text(&whole, entry->unread), chunk_text(&pieces, other->unread)) &&
           same_rules(chunk_puzzle(&whole, entry).rules, chunk_puzzle(&pieces, other).rules) &&
           (entry->problem.size || entry_is(&pieces, i, chunk_grid(&whole, entry)));
  }
  if (!same) {
    show_entries(text, &whole);
    show_entries("in pieces:", &pieces);
    fail();
  }
  chunk_free(&whole);
  chunk_free(&pieces);
}

typedef struct {
  const char *blank, *between_cells, *between_bands, *between_grids;
  bool labels;
} Style;

static const Style styles[] = {
    {".", "", "", "", false},       {"0", "", "", "\n", false},
    {".", " ", "\n", "\n", false},  {".", " ", "---+---\n", "Next\n", false},
    {"0", ",", "", "\n", true},     {".", " ", "", "\n", true},
    {"", ",", "", "\n", false},     {"", ",", ",,,,,,,,\n", "\n", false},
    {" ", "", "", "Next\n", false}, {" ", " ", "", "Next\n", false},
};

static void write_grid(Buffer *text, Random *random, Shape shape, const Style *style) {
  static const char symbols[] = "123456789ABCDEFG";
  unsigned side = shape.side, givens = 2 + (unsigned)random_below(random, 5);
  unsigned shift = (unsigned)random_below(random, side);
  for (unsigned column = 0; style->labels && side <= 9 && column < side; column++)
    buffer_printf(text, "%c%s", symbols[column], column + 1 < side ? style->between_cells : "\n");
  for (unsigned row = 0; row < side; row++) {
    if (row && row % shape.box_height == 0)
      buffer_print(text, style->between_bands);
    for (unsigned column = 0; column < side; column++) {
      unsigned digit = (shift + row * shape.box_width + row / shape.box_height + column) % side;
      if (random_below(random, 10) < givens)
        buffer_put(text, symbols[digit]);
      else
        buffer_print(text, style->blank);
      buffer_print(text, column + 1 < side ? style->between_cells : "\n");
    }
  }
}

static void grids_are_read_alike_however_they_arrive(void **state) {
  (void)state;
  const Shape shapes[] = {shape_of(3, 3), shape_of(4, 4), shape_of(2, 3), shape_of(3, 4)};
  Random random = {5};
  Buffer text = {0};
  for (unsigned round = 0; round < 400; round++) {
    const Style *style = &styles[round % COUNT_OF(styles)];
    bool classic_only = style->blank[0] == ' ' || style->between_bands[0] == ',';
    Shape shape = shapes[classic_only ? 0 : random_below(&random, COUNT_OF(shapes))];
    text.size = 0;
    for (unsigned grid = 0; grid <= round % 3; grid++) {
      write_grid(&text, &random, shape, style);
      buffer_print(&text, style->between_grids);
    }
    check_in_pieces(buffer_string(&text), round);
  }
  buffer_free(&text);
}

static void a_first_row_that_could_be_a_puzzle_waits_for_the_rest(void **state) {
  (void)state;
  Buffer text = {0};
  buffer_print(&text, "..4.1.2.......3.\n");
  buffer_repeat(&text, "................\n", 14);
  buffer_print(&text, "G...............\n");
  Chunk chunk = read_input(open_feed(buffer_string(&text), 1), (ReadOptions){0});
  close(feed.ends[0]);
  assert_int_equal(chunk_size(&chunk), 1);
  assert_int_equal(chunk_entry(&chunk, 0)->shape.side, 16);
  chunk_free(&chunk);
  buffer_free(&text);
}

#define PUZZLE NINE "\n"
#define SOLUTION FULL "\n"

static void other_input_is_read_alike_however_it_arrives(void **state) {
  (void)state;
  static const char *const texts[] = {
      "id,puzzle\r\n1,1..4..1..1..4..1\r\n2,oops\r\n",
      "{\"puzzle\":\n\"1..4..1..1..4..1\"}\n[[1,0,0,4],\n[0,0,1,0],\n[0,1,0,0],\n[4,0,0,1]]\n",
      "1...............\n.2..............\n",
      "a header of some length \1\2\3\4\5\6\7\1\n1..4..1..1..4..1\n",
      "4\n1 1 1\n1 4 4\n2 3 1\n3 2 1\n\nNext\ngiven(1,1,1).\ngiven(4,4,2).\n",
      "given(1,1,1).\ngiven(1,4,4).\n\ngiven(2,3,1).\ngiven(4,2,3).\n1..4..1..1..4..1\n",
      "[{\"r\": 0, \"c\": 0, \"v\": 1},\n{\"r\": 1, \"c\": 2, \"v\": 1},\n"
      "{\"r\": 2, \"c\": 1, \"v\": 1},\n{\"r\": 3, \"c\": 0, \"v\": 4}]\n",
      "<grid>\n<cell r='0' c='0'>1</cell>\n<cell r='1' c='2'>1</cell>\n"
      "<cell r='2' c='1'>1</cell>\n<cell r='3' c='0'>4</cell>\n</grid>\n",
      "<row>1..4</row>\n<row>..1.</row>\n<row>.1..</row>\n<row>4..1</row>\n",
      "1\n0\n0\n4\n0\n0\n1\n0\n0\n1\n0\n0\n4\n0\n0\n1\nNext\n2x2:1b4b1b1b4b1\n",
      "m <- matrix(c(1,2,3,4, NA,NA,NA,NA,\n2,NA,NA,NA, NA,NA,NA,3),\nbyrow = TRUE)\n",
      "c a comment\np cnf 2 1\n1 2 0\n",
      PUZZLE SOLUTION "\nNumber of Givens: 25\n" PUZZLE SOLUTION PUZZLE SOLUTION,
      PUZZLE PUZZLE "---\n" FOUR_ROWS "\n\n# and now\n.AntiKnight\n---\n.AntiKing\n" PUZZLE,
      PUZZLE PUZZLE PUZZLE "3.......1.2....4\n" PUZZLE "3...\n" PUZZLE ".Antiknigth\n",
      FOUR_ROWS FOUR_ROWS "..2.\n\n" FOUR_ROWS "\n1222\n1112\n3444\n3334\n" FOUR_ROWS "Killer",
      "１．．４\r．．１．\r\033[1m．１\033[0m．．\r\n4…\r",
      "[\"" NINE "\", 'it is not\n\"" NINE "\", [1, ; a ] note\n{\"puzzle\": \"3..\n" PUZZLE,
  };
  for (unsigned seed = 0; seed < 40; seed++)
    for (size_t i = 0; i < COUNT_OF(texts); i++)
      check_in_pieces(texts[i], seed);
}

/* How much of the text the reader has taken when it first gives an entry. */
static size_t read_before_first_entry(const char *text) {
  Chunk chunk = {0};
  uint64_t index = 0;
  Reader *reader = reader_open(open_feed(text, 1), &(ReadOptions){0}, &index);
  feed.longest = 1;
  reader_read(reader, &chunk, 100);
  assert_int_equal(chunk_size(&chunk), 1);
  reader_close(reader);
  chunk_free(&chunk);
  close(feed.ends[0]);
  close(feed.ends[1]);
  return (size_t)(feed.rest - text);
}

static void a_puzzle_is_answered_once_it_cannot_go_on(void **state) {
  (void)state;
  static const char *const enough[] = {PUZZLE "---\n",
                                       PUZZLE PUZZLE,
                                       FOUR_ROWS "---\n",
                                       FOUR_ROWS FOUR_ROWS,
                                       "1..4\n..1.\n.1..\n---\n",
                                       ".AntiKing\n" PUZZLE "---\n",
                                       "{\"puzzle\": \"" NINE "\"}\n",
                                       "id,puzzle\n1," PUZZLE,
                                       FOUR_LISTS "\n---\n"};
  Buffer text = {0};
  for (size_t i = 0; i < COUNT_OF(enough); i++) {
    text.size = 0;
    buffer_printf(&text, "%s\n\n\n", enough[i]);
    assert_int_equal(read_before_first_entry(buffer_string(&text)), strlen(enough[i]));
  }
  buffer_free(&text);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(grids_are_read_alike_however_they_arrive),
      cmocka_unit_test(a_first_row_that_could_be_a_puzzle_waits_for_the_rest),
      cmocka_unit_test(other_input_is_read_alike_however_it_arrives),
      cmocka_unit_test(a_puzzle_is_answered_once_it_cannot_go_on),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
