/* Copies boards between the lanes and grids in memory. Copying cell by cell would take as long as
 * the sweeps. So where several lanes move, eight cells of all of them are transposed at a time. */
#pragma once

#include "backtrack/lanes/board.h"

/* The lanes that move in one round, and the grid of each. The others point at scratch. */
typedef struct {
  LaneSet lanes;
  uint16_t *grids[LANES];
} Transfer;

INLINE void transfer_reset(Transfer *transfer, uint16_t *scratch) {
  transfer->lanes = 0;
  UNROLLED for (unsigned lane = 0; lane < LANES; lane++) transfer->grids[lane] = scratch;
}

INLINE void transfer_add(Transfer *transfer, unsigned lane, uint16_t *grid) {
  transfer->lanes |= 1U << lane;
  transfer->grids[lane] = grid;
}

/* Three perfect shuffles transpose each 8x8 block. */
INLINE void transpose(Vector *rows) {
  UNROLLED for (int round = 0; round < 3; round++) {
    Vector shuffled[8];
    UNROLLED for (int i = 0; i < 8; i++) shuffled[i] =
        interleave(rows[i / 2], rows[i / 2 + 4], i % 2);
    UNROLLED for (int i = 0; i < 8; i++) rows[i] = shuffled[i];
  }
}

static void save_lanes(const Board *board, const Transfer *transfer) {
  unsigned done = 0;
  if (are_several(transfer->lanes))
    ROLLED for (; done < 80; done += 8) {
      Vector rows[8];
      UNROLLED for (unsigned i = 0; i < 8; i++) rows[i] = board->cells[done + i];
      transpose(rows);
      UNROLLED for (unsigned i = 0; i < 8; i++) store_eights(transfer->grids + i, done, rows[i]);
    }
  for (LaneSet lanes = transfer->lanes; lanes; lanes &= lanes - 1) {
    unsigned lane = first_lane(lanes);
    uint16_t *grid = transfer->grids[lane];
    grid[80] = *lane_of(&board->cells[80], lane);
    if (!done)
      UNROLLED for (unsigned cell = 0; cell < 80; cell++) grid[cell] =
          *lane_of(&board->cells[cell], lane);
  }
}

/* The lanes that stay as they are must point at a grid of zeros. */
static void load_lanes(Board *board, const Transfer *transfer) {
  Vector replaced = lanes_in(transfer->lanes);
  unsigned done = 0;
  if (are_several(transfer->lanes))
    ROLLED for (; done < 80; done += 8) {
      Vector rows[8];
      UNROLLED for (unsigned i = 0; i < 8; i++) rows[i] =
          load_eights((const uint16_t *const *)transfer->grids + i, done);
      transpose(rows);
      UNROLLED for (unsigned i = 0; i < 8; i++) board->cells[done + i] =
          without(board->cells[done + i], replaced) | rows[i];
    }
  for (LaneSet lanes = transfer->lanes; lanes; lanes &= lanes - 1) {
    unsigned lane = first_lane(lanes);
    const uint16_t *grid = transfer->grids[lane];
    *lane_of(&board->cells[80], lane) = grid[80];
    if (!done)
      UNROLLED for (unsigned cell = 0; cell < 80; cell++) * lane_of(&board->cells[cell], lane) =
          grid[cell];
  }
}
