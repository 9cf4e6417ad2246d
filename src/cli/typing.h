/* Help for someone who types a puzzle. A row of the wrong length is pointed out and kept from the
 * reader, so that it can be typed again. What is pasted, or is no plain row, passes untouched. */
#pragma once

#include "read/input.h"

enum { LONGEST_ROW = 256 }; /* in bytes */

typedef struct {
  LineFilter filter;
  bool fixed;          /* an option has settled the side */
  bool letters;        /* --symbols may have made cells of them */
  unsigned side, rows; /* of the grid in hand, and how many rows it has so far */
  bool hands_off;      /* until the next puzzle: this one is no grid of plain rows */
  bool in_paste;       /* the last line had another right behind it */
  bool pasted;         /* so had some line of this puzzle */

  /* A refused first row, which stands after all if the second is as long. */
  char doubtful[LONGEST_ROW];
  size_t doubtful_size;
  unsigned doubtful_cells;
} Typing;

/* Asks the person at standard input for `what`, and puts the filter into the options. */
void typing_start(Typing *typing, ReadOptions *options, const char *what);

/* Call when the reader has made an entry, with its side or 0. Returns whether that was typed. */
bool typing_next_puzzle(Typing *typing, unsigned side);
