/* Grids that are no Sudoku: maps of regions or cages, and the canvas of a samurai.
 *
 * A map gives each cell the name of its patch, so many neighbours are alike. In a Sudoku no two
 * neighbours hold the same value, and so one is never taken for the other.
 *
 *     1 1 2 2      1 2 2 2      A A B C
 *     1 1 2 2      1 1 1 2      D E B C
 *     3 3 4 4      3 4 4 4      D E F F
 *     3 3 4 4      3 3 3 4      G G H H
 *      boxes       regions       cages
 */
#pragma once

#include "read/cells/token.h"

typedef enum { MAP_NONE, MAP_OF_BOXES, MAP_OF_REGIONS, MAP_OF_CAGES } MapKind;

/* The boxes are those of `box`, or the usual ones if that is of another size. */
MapKind classify_map(Tokens names, Shape box);

/* What a puzzle with such a map seems to be, for a message. */
const char *describe_map(MapKind kind);

/* Appends the names in a text such as "AAB..." or "[[1, 1, 2], ...": each word is one, but a word
 * of four characters or more is so many. */
void push_names(TokenList *list, Piece text);

/* Do the numbers list the cells of each box in turn, by index or by row and column? */
bool lists_the_boxes(Tokens numbers, Shape box);

/* Five 9x9 grids that overlap at their corners: 21x21 cells with four empty gaps, or 369. */
enum { SAMURAI_SIDE = 21, SAMURAI_CANVAS = SAMURAI_SIDE * SAMURAI_SIDE };
bool looks_like_samurai(Tokens cells);
