/* Help for someone who types a puzzle. A row of the wrong length is pointed out and kept from the
 * reader, so that it can be typed again. What is pasted, or is no plain row, passes untouched.
 *
 * The reader answers a puzzle only when it cannot go on. A person expects the answer after the last
 * row, so a line "---" is added whenever they pause after a whole puzzle. */
#pragma once

#include "read/input.h"

enum { LONGEST_TYPED_ROW = 256, LONGEST_TYPED_PUZZLE = 1 << 16 }; /* in bytes */

typedef struct {
  LineFilter filter;
  bool fixed;          /* an option has settled the side */
  bool letters;        /* --symbols may have made cells of them */
  unsigned side, rows; /* of the grid in hand, and how many rows it has so far */
  bool hands_off;      /* until the next puzzle: this one is no grid of plain rows */
  bool in_paste;       /* the last line had another right behind it */
  bool pasted;         /* so had some line of this puzzle */

  /* A refused first row, which stands after all if the second is as long. */
  char doubtful[LONGEST_TYPED_ROW];
  size_t doubtful_size;
  unsigned doubtful_cells;

  /* What has been passed on since the last "---". */
  ReadOptions options;
  char text[LONGEST_TYPED_PUZZLE];
  size_t text_size, text_rows, text_cells;
  bool has_iss;
} Typing;

/* Asks the person at standard input for `what`, and puts the filter into the options. */
void typing_start(Typing *typing, ReadOptions *options, const char *what);

/* Call when the reader has made an entry, with its side or 0. Returns whether that was typed. */
bool typing_next_puzzle(Typing *typing, unsigned side);
