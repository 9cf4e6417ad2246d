/* A branch of the variant search: a pile of boards that are still to be searched. It is plain data,
 * so any thread can take it up. */
#pragma once

#include "backtrack/variant/boards.h"

/* How the search came to a board. */
typedef struct {
  size_t depth;     /* in guesses */
  int guessed_cell; /* the last of them */
} Origin;

typedef struct {
  Origin origin;
  uint16_t cells[MAX_VARIANT_CELLS];
} SavedBoard;

/* Zeroed is ready for pile_start and pile_split. */
typedef struct {
  ARRAY(SavedBoard) boards; /* the oldest first */
  Weights weights;
  bool is_relabelled; /* each solution stands for all that differ only in the digits' names */
} Pile;

/* Makes it the whole search of a grid, for up to `limit` solutions. False if memory ran out. */
bool pile_start(Pile *pile, const Network *network, Grid grid, uint64_t limit);

/* The depth of the board that a split would hand over, or SIZE_MAX if it has none to spare. */
size_t pile_depth(const Pile *pile);

/* Hands the oldest board over to another pile. False if memory ran out. */
bool pile_split(Pile *pile, Pile *other);
