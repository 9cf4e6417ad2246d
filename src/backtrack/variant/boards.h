/* Eight boards of one puzzle, each in a lane of its own and at its own place in the search. */
#pragma once

#include "backtrack/variant/network.h"

/* How much each cell was to blame for failures. See guess.c. */
typedef struct {
  float of_cell[MAX_VARIANT_CELLS];
  float bump; /* what the next failure adds */
} Weights;

/* Zeroed is ready for boards_start. */
typedef struct {
  Pack cells[MIRROR + MAX_VARIANT_CELLS]; /* the candidates of each cell */
  Pack dead;                              /* the mask of the lanes that have failed, or are idle */
  Weights weights;
  uint64_t ticks;

  /* For the automata. The choices have their notes in `last_result` too. */
  ARRAY(Pack) last_result; /* what each last left of the cell at each of its places */
  ARRAY(Pack) reached;     /* a mask for each node of one of them */
  ARRAY(uint32_t) visited; /* the nodes that any lane has reached */
} Boards;

/* Makes all lanes idle, and forgets all that went before. False if memory ran out. */
bool boards_start(Boards *boards, const Network *network);
void boards_free(Boards *boards);

/* Puts a board in an idle lane, or copies one out. */
void load_lane(Boards *boards, int lane, const uint16_t *cells, int cell_count);
void save_lane(const Boards *boards, int lane, uint16_t *cells, int cell_count);

/* Fails the lanes of a mask. Returns whether any of them was alive until now. */
static inline bool fail_lanes(Boards *boards, Pack mask) {
  if (!any_lane(mask & ~boards->dead))
    return false;
  boards->dead |= mask;
  return true;
}

/* Takes a cell or its mirror. */
static inline void blame_cell(Boards *boards, int cell) {
  boards->weights.of_cell[cell % MIRROR] += boards->weights.bump;
}

static inline void blame_cells(Boards *boards, const Cells *cells) {
  for (int i = 0; i < cells->size; i++)
    blame_cell(boards, cells->at[i]);
}

/* The digits that any of the cells may hold. */
static inline Pack digits_among(const Boards *boards, const Cells *cells) {
  Pack digits = {0};
  for (int i = 0; i < cells->size; i++)
    digits |= boards->cells[cells->at[i]];
  return digits;
}

static inline void keep_only(Boards *boards, const Cells *cells, Pack digits) {
  for (int i = 0; i < cells->size; i++)
    boards->cells[cells->at[i]] &= digits;
}
