/* One value of a record as a grid: a string, a list, or a setter's JSON. */
#pragma once

#include "read/entries/state.h"

/* How to read one. Zeroed, with the reader's own options, and only if it looks like a puzzle. */
typedef struct {
  Shape box;     /* that its record states */
  unsigned side; /* likewise, for a list of givens */
  bool is_answer;
  bool is_promised; /* by its name or its place, so that anything else there is an error */
} Reading;

/* Replaces the chunk's contents with the value's entries, and returns whether there are any. A
 * string of several lines may have several. */
bool read_value(Reader *reader, Node *node, Reading reading, Chunk *entries);

/* The same with the zeroed Reading, into the reader's `probe`. The last one is remembered. */
bool probe_value(Reader *reader, Node *node);

/* How many givens of one puzzle the other has too, and how many it has at all. Both are 0 if they
 * differ in size, or one is an error. */
typedef struct {
  unsigned kept, givens;
} Overlap;

Overlap overlap_of(Grid one, Grid other);

/* An answer, even a wrong or unfinished one, keeps three in four of its puzzle's givens. */
static inline bool builds_on(Grid answer, Grid puzzle) {
  Overlap overlap = overlap_of(puzzle, answer);
  return overlap.givens && 4 * overlap.kept >= 3 * overlap.givens;
}

static inline bool is_full(Grid grid) {
  return grid.cells && count_givens(grid) == grid.shape.cells;
}

/* Leaves one of the entries as the answer. It may stand twice, or with its puzzle, but two
 * different grids are an error at `at`. */
void settle_answer(Reader *reader, Chunk *entries, uint64_t at);

/* So many cells make a grid such as a 4x6, if its puzzle has said so. */
static inline bool has_stated_shape(const ReadOptions *options, size_t cells) {
  return options->box.side && !is_classic_shape(options->box) && cells == options->box.cells;
}
