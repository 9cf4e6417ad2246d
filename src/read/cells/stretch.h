/* Finds the cells of a puzzle within a line. A stretch is a part of the line that is all cells:
 *
 *     7,53..7....6..195...,2.5     one long word, a character for each cell
 *     53..7.... 6..195... ...      words of one length, which are rows or thirds of rows
 *     p = 5 3 0 0 7 0 0 0 0 ...    a word for each cell
 *     5,3,,,7,,,,,6,,,1,9,5, ...   a field for each cell, which may be empty
 *
 * Whether a stretch is a puzzle is for likeness.h to say. */
#pragma once

#include "read/cells/token.h"

typedef struct {
  Piece text;
  size_t cells;
  bool packed;    /* each character is a cell */
  char delimiter; /* if each field is one */
} Stretch;

typedef struct {
  Piece rest;
  char breaks[5]; /* signs that end a stretch if they stand between two words */
  Stretch fields; /* of a line with a field for each cell, which has no other stretch */
} Stretches;

Stretches stretches_of(Piece line);
bool next_stretch(Stretches *stretches, Stretch *stretch);

/* Replaces the list's contents. */
void split_stretch(const Stretch *stretch, TokenList *cells);

/* Takes off the marks around a list of candidates, as in a forum's "*359" or the "u5" of .sdx.
 * False if the word is no such list. */
bool split_candidates(Piece word, Token *token);
