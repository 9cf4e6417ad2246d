/* All that one unit implies by itself: every naked and hidden subset, and every case of too few
 * digits for some cells. */
#pragma once

#include "backtrack/general/board.h"

/* A digit for each position of a unit, and the other way round. */
typedef struct {
  uint8_t digit_at[MAX_SIDE], position_of[MAX_SIDE];
} Pairs;

typedef struct {
  Pairs pairs[MAX_UNITS];
  Digits changed[MAX_UNITS];  /* the positions that have lost a candidate */
  uint8_t due[MAX_UNITS + 1]; /* the units that have any */
  unsigned due_count;
  unsigned seen; /* how much of the trail it has looked at */
} Matching;

/* For a board that was just loaded. Makes every unit due. */
void matching_start(Matching *matching, const Board *board);

/* Examines the units that are due, until one rules something out or fails. The board is settled. */
void matching_run(Matching *matching, Board *board);

/* The board went back to this size of its trail, at which nothing was due. */
void matching_undo(Matching *matching, unsigned trail_size);
