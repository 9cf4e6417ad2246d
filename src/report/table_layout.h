/* A group's tables, laid out once for the terminal, the page, CSV and LaTeX. A column or a row
 * without a figure is left out, and so is a table that would say nothing. */
#pragma once

#include "report/numbers.h"
#include "report/standings.h"

enum { MOST_COLUMNS = 8 };

typedef struct {
  double value; /* unrounded; times in seconds */
  Numeral shown;
  size_t missing_decimals; /* room to leave after it, so that the points line up */
  bool missing_point;
} Cell;

typedef struct {
  const char *key;            /* in CSV */
  const char *heading, *unit; /* on two lines; the second may be empty */
  const char *note;           /* a sentence or two for the caption, or NULL */
  Cell cells[MAX_CONTESTANTS];
} TableColumn;

typedef struct {
  const char *name; /* of its files */
  const char *title;
  const Standing *engines[MAX_CONTESTANTS];
  TableColumn columns[MOST_COLUMNS];
  size_t row_count, column_count;
  size_t next_kind;
} Table;

/* Moves on to a group's next table; from a zeroed one, to the first. */
bool next_table(const Standings *standings, Table *table);
