/* A set of cells. Zeroed is empty. */
#pragma once

#include "backtrack/variant/network.h"

enum { CELLSET_WORDS = MAX_VARIANT_CELLS / 64 };

typedef struct {
  uint64_t words[CELLSET_WORDS];
} CellSet;

static inline void cellset_add(CellSet *set, int cell) {
  set->words[cell / 64] |= (uint64_t)1 << cell % 64;
}

static inline bool cellset_has(const CellSet *set, int cell) {
  return set->words[cell / 64] >> cell % 64 & 1;
}

static inline void cellset_add_all(CellSet *set, const Cells *cells) {
  for (int i = 0; i < cells->size; i++)
    cellset_add(set, cells->at[i]);
}

static inline CellSet cellset_of(const Cells *cells) {
  CellSet set = {0};
  cellset_add_all(&set, cells);
  return set;
}

/* Those of the cells that are not in the set. */
static inline Cells cells_outside(const Cells *cells, const CellSet *set) {
  Cells outside = {0};
  for (int i = 0; i < cells->size; i++)
    if (!cellset_has(set, cells->at[i]))
      add_cell(&outside, cells->at[i]);
  return outside;
}

static inline CellSet cellset_minus(CellSet set, CellSet other) {
  for (int i = 0; i < CELLSET_WORDS; i++)
    set.words[i] &= ~other.words[i];
  return set;
}

static inline int cellset_count(CellSet set) {
  int count = 0;
  for (int i = 0; i < CELLSET_WORDS; i++)
    if (set.words[i]) /* most are empty, and the portable build is slow at counting bits */
      count += __builtin_popcountll(set.words[i]);
  return count;
}

/* The set must be small enough. */
static inline Cells cells_in(CellSet set) {
  Cells cells = {0};
  for (int i = 0; i < CELLSET_WORDS; i++)
    for (uint64_t rest = set.words[i]; rest; rest &= rest - 1)
      add_cell(&cells, 64 * i + __builtin_ctzll(rest));
  return cells;
}
