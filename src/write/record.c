#include "write/record.h"

#include "base/escape.h"
#include "write/grids.h"
#include "write/iss.h"

#include <assert.h>
#include <inttypes.h>

static void begin_field(Record *record, const char *name) {
  assert(!record->json || !record->header);
  bool first = !record->fields++;
  if (record->json) {
    buffer_print(record->text, first ? "{\"" : ",\"");
    buffer_print(record->text, name);
    buffer_print(record->text, "\":");
    return;
  }
  if (!first)
    buffer_put(record->text, ',');
  if (record->header)
    buffer_printf(record->header, "%s%s", first ? "" : ",", name);
}

/* Around text that needs no escaping. CSV needs no quotes then. */
static void put_quote(Record *record) {
  if (record->json)
    buffer_put(record->text, '"');
}

void record_text(Record *record, const char *name, const char *text) {
  begin_field(record, name);
  if (text)
    (record->json ? print_json_string : print_csv_field)(record->text, text);
  else if (record->json)
    buffer_print(record->text, "null");
}

void record_number(Record *record, const char *name, uint64_t number) {
  begin_field(record, name);
  buffer_number(record->text, number);
}

void record_optional(Record *record, const char *name, bool known, uint64_t number) {
  if (known)
    record_number(record, name, number);
  else
    record_text(record, name, NULL);
}

void record_seconds(Record *record, const char *name, double seconds) {
  /* Not %f, which writes a comma in some locales that a user of the library may have set. */
  uint64_t nanoseconds = (uint64_t)(seconds * 1e9), billion = 1000000000;
  begin_field(record, name);
  buffer_printf(record->text, "%" PRIu64 ".%09" PRIu64, nanoseconds / billion,
                nanoseconds % billion);
}

void record_numeral(Record *record, const char *name, const char *numeral) {
  begin_field(record, name);
  buffer_print(record->text, numeral);
}

void record_flag(Record *record, const char *name, bool flag) {
  begin_field(record, name);
  buffer_print(record->text, flag ? "true" : "false");
}

void record_puzzle(Record *record, const char *name, Grid grid, Symbols symbols) {
  if (!grid.cells) {
    record_text(record, name, NULL);
    return;
  }
  begin_field(record, name);
  put_quote(record);
  print_puzzle(record->text, grid, symbols);
  put_quote(record);
}

void record_grid(Record *record, const char *name, Grid grid, Symbols symbols) {
  symbols.pencil_marks = false;
  record_puzzle(record, name, grid, symbols);
}

void record_words(Record *record, const char *name, const char *words) {
  if (!record->json || !words) {
    record_text(record, name, words);
    return;
  }
  begin_field(record, name);
  buffer_put(record->text, '[');
  while (*words) {
    size_t size = strcspn(words, " ");
    bool more = words[size];
    buffer_printf(record->text, "\"%.*s\"%s", (int)size, words, more ? "," : "");
    words += size + more;
  }
  buffer_put(record->text, ']');
}

static void record_as_iss(Record *record, const char *name, bool known, Puzzle puzzle,
                          void (*print)(Buffer *text, Puzzle puzzle)) {
  if (!known) {
    record_text(record, name, NULL);
    return;
  }
  begin_field(record, name);
  put_quote(record);
  print(record->text, puzzle);
  put_quote(record);
}

void record_iss(Record *record, const char *name, Puzzle puzzle) {
  bool known = puzzle.grid.cells && fits_iss(puzzle.grid.shape);
  record_as_iss(record, name, known, puzzle, print_iss);
}

void record_rules_and_givens(Record *record, Puzzle puzzle) {
  record_as_iss(record, "rules", !is_classic(puzzle) && fits_iss(puzzle.grid.shape), puzzle,
                print_iss_rules);
  record_optional(record, "givens", puzzle.grid.cells,
                  puzzle.grid.cells ? count_givens(puzzle.grid) : 0);
}

static void record_box(Record *record, Shape shape) {
  begin_field(record, "box");
  put_quote(record);
  buffer_number(record->text, shape.box_height);
  buffer_put(record->text, 'x');
  buffer_number(record->text, shape.box_width);
  put_quote(record);
}

void record_box_and_symbols(Record *record, Puzzle puzzle, Symbols symbols) {
  Shape shape = puzzle.grid.shape;
  if (puzzle.grid.cells && has_boxes(puzzle))
    record_box(record, shape);
  else
    record_text(record, "box", NULL);
  if (!puzzle.grid.cells || has_plain_digits(symbols, shape)) {
    record_text(record, "symbols", NULL);
    return;
  }
  begin_field(record, "symbols");
  put_quote(record);
  print_symbols_name(record->text, symbols, shape);
  put_quote(record);
}

void record_end(Record *record) {
  buffer_print(record->text, record->json ? "}\n" : "\n");
  if (record->header)
    buffer_put(record->header, '\n');
}
