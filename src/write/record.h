/* One record, as a line of JSON or of CSV. The code that writes the fields also yields the CSV
 * header, so the two cannot drift apart. */
#pragma once

#include "puzzle/puzzle.h"
#include "puzzle/symbols.h"

typedef struct {
  Buffer *text;
  Buffer *header; /* for CSV: receives the names, unless NULL */
  bool json;
  unsigned fields;
} Record;

/* NULL text, and a grid without cells, are null: in CSV an empty field. */
void record_text(Record *record, const char *name, const char *text);
void record_number(Record *record, const char *name, uint64_t number);
void record_optional(Record *record, const char *name, bool known, uint64_t number);
void record_seconds(Record *record, const char *name, double seconds);
void record_numeral(Record *record, const char *name, const char *numeral); /* without quotes */
void record_flag(Record *record, const char *name, bool flag);
void record_grid(Record *record, const char *name, Grid grid, Symbols symbols);

/* As record_grid, but it keeps pencil marks. */
void record_puzzle(Record *record, const char *name, Grid grid, Symbols symbols);

/* A puzzle with its givens, as ISS text. Null without cells, and above 16x16. */
void record_iss(Record *record, const char *name, Puzzle puzzle);

/* Words that need no escaping, given with spaces between them: in JSON an array of strings. */
void record_words(Record *record, const char *name, const char *words);

/* The fields `rules`, as ISS text, and `givens`, which is their number. */
void record_rules_and_givens(Record *record, Puzzle puzzle);

/* What it takes to read the record's cells back: the fields "box" and "symbols". Null without
 * cells, without boxes, and for plain digits. */
void record_box_and_symbols(Record *record, Puzzle puzzle, Symbols symbols);

void record_end(Record *record);
