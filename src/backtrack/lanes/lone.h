/* One 9x9 board alone, with a box in each lane.
 *
 * A puzzle that comes by itself would leave all lanes but one idle until it has made some guesses,
 * and most puzzles are over by then. So it starts here, where one step of board.h covers all nine
 * boxes, and a sweep takes a ninth of the work:
 *
 *               lane 0    lane 1    lane 2    lane 3   lane 4    lane 5
 *   cells[0]  [ r1c1    | r1c4    | r1c7    | -      | r4c1    | r4c4    | ... ]
 *   cells[1]  [ r1c2    | r1c5    | r1c8    | -      | r4c2    | r4c5    | ... ]
 *
 * A band takes four lanes, since shuffles are cheap within and between such groups. The spare lanes
 * stay zero. A vector of eight lanes holds only two bands, so the board then comes in two pieces.
 */
#pragma once

#include "backtrack/lanes/choose.h"
#include "backtrack/lanes/frame.h"
#include "puzzle/engine.h"

/* After so many guesses there are enough open branches for a board in each lane to be faster. */
enum { LONE_GUESSES = 12 };

enum { BOX_LANES = 0x777, LONE_PIECES = LANES < 12 ? 2 : 1 };

typedef struct {
  Vector cells[LONE_PIECES][9];
} LoneBoard;

typedef enum { LONE_FAILED, LONE_SOLVED, LONE_STUCK } LoneState;

/* Lanes are numbered on through the pieces. */
INLINE Element *lone_cell(const LoneBoard *board, unsigned lane, unsigned position) {
  return lane_of(&board->cells[lane / LANES][position], lane % LANES);
}

INLINE unsigned lane_of_box(unsigned box) { return box / 3 * 4 + box % 3; }

INLINE unsigned corner_of_box(unsigned box) { return box / 3 * 27 + box % 3 * 3; }

INLINE void load_lone(LoneBoard *board, const uint16_t *grid) {
  *board = (LoneBoard){0};
  UNROLLED for (unsigned box = 0; box < 9; box++) {
    const uint16_t *corner = grid + corner_of_box(box);
    UNROLLED for (int i = 0; i < 9; i++) {
      *lone_cell(board, lane_of_box(box), (unsigned)i) = corner[box_offset(i)];
    }
  }
}

static void save_lone(const LoneBoard *board, uint16_t *grid) {
  UNROLLED for (unsigned box = 0; box < 9; box++) {
    uint16_t *corner = grid + corner_of_box(box);
    UNROLLED for (int i = 0; i < 9; i++) {
      corner[box_offset(i)] = *lone_cell(board, lane_of_box(box), (unsigned)i);
    }
  }
}

/* For each box: the row triads of the box so many steps to its right, and the column triads of the
 * box so many steps below it. Both wrap round. */
INLINE Triads neighbouring_triads(const Triads *pieces, int piece, int steps) {
  Triads next;
  UNROLLED for (int i = 0; i < 3; i++) {
    next.across[i] = rotate_lanes(pieces[piece].across[i], steps);
    next.down[i] = rotate_fours(pieces[0].down[i], pieces[LONE_PIECES - 1].down[i], piece, steps);
  }
  return next;
}

/* The boxes that broke a rule in a sweep, that had an open cell, and whose triads lost a digit. */
typedef struct {
  LaneSet failed, unfilled, changed;
} LoneFindings;

INLINE LaneSet nonzero_boxes(Vector v, int piece) {
  return (~zero_lanes(v) & EVERY_LANE) << piece * LANES & BOX_LANES;
}

INLINE LoneFindings sweep_lone(LoneBoard *board, Triads *triads) {
  LoneFindings all = {0};
  UNROLLED for (int piece = 0; piece < LONE_PIECES; piece++) {
    Findings findings = {.placed = (Vector){0} + ALL_NINE};
    Vector *cells = board->cells[piece], sum_before = sum_of(&triads[piece]);
    Triads first = neighbouring_triads(triads, piece, 1);
    Triads second = neighbouring_triads(triads, piece, 2);
    restrict_by_triads(cells, first.across, second.across, first.down, second.down);
    apply_naked_singles(cells, &findings);
    apply_hidden_singles(cells, &findings);
    triads[piece] = triads_of(cells);
    all.failed |= nonzero_boxes(findings.failed, piece);
    all.unfilled |= nonzero_boxes(findings.placed ^ ALL_NINE, piece);
    all.changed |= nonzero_boxes(sum_before ^ sum_of(&triads[piece]), piece);
  }
  return all;
}

/* When only one box still changes, guessing at once is faster than waiting for it to stop. There
 * must be a cell to guess at, and an unfilled box that did not change is sure to have one. */
INLINE bool is_worth_another_sweep(LoneFindings found) {
  bool may_guess = found.unfilled & ~found.changed;
  return !found.failed && found.changed && (are_several(found.changed) || !may_guess);
}

static LoneState deduce_lone(LoneBoard *in_memory) {
  LoneBoard board = *in_memory; /* a copy can stay in registers */
  Triads triads[LONE_PIECES];
  UNROLLED for (int piece = 0; piece < LONE_PIECES; piece++) {
    triads[piece] = triads_of(board.cells[piece]);
  }
  LoneFindings found;
  do
    found = sweep_lone(&board, triads);
  while (is_worth_another_sweep(found));
  *in_memory = board;
  return found.failed ? LONE_FAILED : found.unfilled ? LONE_STUCK : LONE_SOLVED;
}

typedef struct {
  unsigned lane, position;
} LoneCell;

/* The open cell with the fewest candidates, and of those the one whose box has the most. The keys
 * are those of choose.h, with the position in the box for the column. */
INLINE LoneCell choose_lone(const LoneBoard *board) {
  Vector keys[LONE_PIECES];
  UNROLLED for (int piece = 0; piece < LONE_PIECES; piece++) {
    Vector in_box = {0}, best = (Vector){0} + INT16_MAX;
    UNROLLED for (int i = 0; i < 9; i++) {
      Vector size = count_sixteens(board->cells[piece][i]);
      in_box += size;
      best = minimum(best, (size << 8) + (uint16_t)(KEY_BASE + i));
    }
    keys[piece] = best - in_box;
  }
  int least = INT32_MAX; /* a key, and below it four bits for its lane */
  UNROLLED for (unsigned box = 0; box < 9; box++) {
    int key = (int16_t)*lane_of(keys, lane_of_box(box)) * 16 + (int)lane_of_box(box);
    least = key < least ? key : least;
  }
  return (LoneCell){(unsigned)least & 15, (unsigned)least >> 4 & 15};
}

/* `guessed` becomes a copy in which one cell has only its lowest digit. The board keeps the rest.
 */
INLINE void guess_lone(LoneBoard *board, LoneBoard *guessed) {
  LoneCell cell = choose_lone(board);
  assert(several_digits(*lone_cell(board, cell.lane, cell.position)));
  unsigned piece = cell.lane / LANES;
  Vector digits = board->cells[piece][cell.position], lane = lanes_in(1U << cell.lane % LANES);
  *guessed = *board;
  guessed->cells[piece][cell.position] = without(digits, digits & (digits - 1) & lane);
  board->cells[piece][cell.position] = without(digits, digits & -digits & lane);
}

/* Searches a batch of one puzzle for a few guesses. Writes the branches that are still open to
 * `frames`, oldest first, and returns their number, which is 0 if the task is done. */
static unsigned search_alone(const Task *task, Batch one, Frame *frames) {
  LoneBoard boards[LONE_GUESSES + 1];
  Outcome *outcome = one.outcomes;
  outcome->found = 0;
  outcome->stop = STOP_NONE;
  load_lone(boards, one.puzzles.grid.cells);
  unsigned open = 1, guesses = 0;
  while (open && guesses < LONE_GUESSES) {
    LoneBoard *board = &boards[open - 1];
    LoneState state = deduce_lone(board);
    if (state == LONE_STUCK) {
      guess_lone(board, &boards[open++]);
      guesses++;
      continue;
    }
    if (state == LONE_SOLVED && outcome->found < task->keep)
      save_lone(board, grid_at(one.solutions, outcome->found).cells);
    outcome->found += state == LONE_SOLVED;
    open = outcome->found < task->limit ? open - 1 : 0;
  }
  outcome->effort.free_steps += guesses;
  for (unsigned i = 0; i < open; i++) {
    save_lone(&boards[i], frames[i].cells);
    frames[i].mirrors = 0;
  }
  return open;
}
