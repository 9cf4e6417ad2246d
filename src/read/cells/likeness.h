/* The one test that tells a puzzle, even a damaged one, from other text.
 *
 * In a puzzle, nearly every cell is a blank of one kind, or a value that occurs no more often than
 * the grid has rows. Dates, hashes, tables of scores and lines of code fail on one count or the
 * other. Text of nearly a puzzle's size may have one misfit to three values. Text of any other size
 * has to show more: a quarter of it must be blank, as in a line that was cut short. */
#pragma once

#include "read/cells/token.h"

typedef struct {
  size_t cells, blanks, values;
  size_t repeats; /* values that occur too often */
  size_t strays;  /* neither a value nor the blank */
} Evidence;

/* Adds what the tokens show, as cells of a grid of this side. `symbols` is as in ReadOptions. */
void weigh_cells(Evidence *evidence, Tokens tokens, size_t side, const char *symbols);

bool shows_puzzle(Evidence evidence, bool nearly_whole);

/* Weighs the tokens as all the cells of a puzzle, of whichever size fits. False if all are blank.
 */
bool resembles_puzzle(Tokens tokens, const char *symbols);

/* What is said of a number such as "5.30641E+79" in a puzzle's place. */
extern const char rounded_by_spreadsheet[];
bool has_rounded_number(Piece text);

/* The blank that occurs most, with NUL for the empty cell, and how often. */
char commonest_blank(Tokens tokens, size_t *count);

bool has_repeated_value(Tokens tokens);

/* Does a value occur twice in a row, a column or a box of this grid? */
bool has_clash(Tokens cells, Shape shape);

/* Could these be the first cells of a larger puzzle? */
bool could_begin_puzzle(Tokens cells, Shape shape);

/* Are there 16 or 36, with the values of a 4x4 or a 6x6? They may also be a row of a large grid. */
bool fit_small_puzzle(Tokens tokens);

/* Are these rows, each of 16 or 36 cells, so many small puzzles? */
typedef struct {
  size_t rows, fitting, repeating, width;
} SmallPuzzles;

void count_small_puzzle(SmallPuzzles *count, Tokens row);
bool are_small_puzzles(SmallPuzzles count);
