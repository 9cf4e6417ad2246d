/* A link that opens a puzzle in SudokuPad, to be played: the JSON of f-puzzles, packed. */
#pragma once

#include "puzzle/puzzle.h"

/* Its texts may be "". */
typedef struct {
  Puzzle puzzle;
  Grid solution; /* without cells if it is not known; SudokuPad checks a player's answer by it */
  const char *title, *author, *rules_text;
} Playable;

/* Appends why no link can carry the puzzle, if that is so. */
void print_why_unplayable(Buffer *why, Puzzle puzzle);

void print_sudokupad_link(Buffer *out, const Playable *playable);
