/* Reading text from memory, for the reader's tests. */
#pragma once

#include "read/reader.h"
#include "support.h"
#include "write/grids.h"
#include "write/iss.h"

#define TOP "3.......6.4..3..7...6..........81.4."
#define NINE TOP "2.8....5.61...5...5..9....39..743.......2...8"
#define ZEROS "300000006040030070006000000000081040208000050610005000500900003900743000000020008"
#define FULL "329874516145639872876152934753281649298467351614395287567918423982743165431526798"
#define FOUR "1..4..1..1..4..1"
#define FOUR_ROWS "1..4\n..1.\n.1..\n4..1\n"
#define FOUR_LISTS "[[1,0,0,4],[0,0,1,0],[0,1,0,0],[4,0,0,1]]"

/* All the entries of an input, in one chunk. */
static inline Chunk read_input(Input input, ReadOptions options) {
  Chunk all = {0}, chunk = {0};
  uint64_t index = 0;
  Reader *reader = reader_open(input, &options, &index);
  for (bool more = true; more; chunk_clear(&chunk)) {
    more = reader_read(reader, &chunk, 2);
    assert_false(chunk.out_of_memory);
    for (size_t i = 0; i < chunk_size(&chunk); i++)
      chunk_copy(&all, &chunk, chunk_entry(&chunk, i));
  }
  reader_close(reader);
  chunk_free(&chunk);
  return all;
}

static inline Chunk read_text(const char *text, size_t size, ReadOptions options) {
  return read_input((Input){"text", -1, text, size}, options);
}

static inline bool entry_is(const Chunk *chunk, size_t index, Grid puzzle) {
  const Entry *entry = chunk_entry(chunk, index);
  return !entry->problem.size && same_shape(entry->shape, puzzle.shape) && entry->shape.side &&
         puzzle.cells && grid_equal(chunk_grid(chunk, entry), puzzle);
}

/* Says what was read, for a test that is about to fail. */
static inline void show_entries(const char *text, const Chunk *chunk) {
  print_error("%.900s\n", text);
  for (size_t i = 0; i < chunk_size(chunk); i++) {
    const Entry *entry = chunk_entry(chunk, i);
    print_error("line %u: %s\n", (unsigned)entry->line,
                entry->problem.size ? chunk_text(chunk, entry->problem)
                                    : chunk_text(chunk, entry->unread));
  }
}

/* `entries` has a word for each. It is "!" and the line of an error, or else the puzzle, then any
 * rules as ISS text, and then "?" if it is in doubt. Some error or doubt has the words `problem`.
 */
typedef struct {
  const char *text, *entries, *problem;
} Case;

static inline void print_entry(Buffer *text, const Chunk *chunk, const Entry *entry) {
  if (entry->problem.size) {
    buffer_printf(text, "!%u", (unsigned)entry->line);
    return;
  }
  print_puzzle(text, chunk_grid(chunk, entry), entry->symbols);
  if (entry->rule_count)
    print_iss_rules(text, chunk_puzzle(chunk, entry));
  buffer_print(text, entry->unread.size ? "?" : "");
}

static inline bool is_read_as(Case test, ReadOptions options) {
  Chunk chunk = read_text(test.text, strlen(test.text), options);
  Buffer found = {0};
  bool explained = !test.problem;
  for (size_t i = 0; i < chunk_size(&chunk); i++) {
    const Entry *entry = chunk_entry(&chunk, i);
    buffer_print(&found, i ? " " : "");
    print_entry(&found, &chunk, entry);
    explained = explained || strstr(chunk_text(&chunk, entry->problem), test.problem) ||
                strstr(chunk_text(&chunk, entry->unread), test.problem);
  }
  bool is_right = explained && !strcmp(buffer_string(&found), test.entries);
  if (!is_right) {
    show_entries(test.text, &chunk);
    print_error("found:    %s\nexpected: %s\n\n", buffer_string(&found), test.entries);
  }
  buffer_free(&found);
  chunk_free(&chunk);
  return is_right;
}

/* Shows every case that fails, and not just the first. */
static inline void check_cases(const Case *cases, size_t count, ReadOptions options) {
  size_t wrong = 0;
  for (size_t i = 0; i < count; i++)
    wrong += !is_read_as(cases[i], options);
  assert_int_equal(wrong, 0);
}

static inline void check_case(Case test) { check_cases(&test, 1, (ReadOptions){0}); }
