/* Depth-first search with one 9x9 puzzle in each SIMD lane.
 *
 * In a round all lanes sweep together. Then each lane that has all but stopped guesses, counts a
 * solution, backtracks or takes the next puzzle. When the puzzles run out, idle lanes take open
 * branches from busy ones, so that even one puzzle fills the vector. That makes the order of
 * solutions, and the guesses needed, depend on a puzzle's neighbours. So a task that is repeatable
 * or may pause does without it. Under the same conditions, a batch of one puzzle starts on the
 * faster board of lone.h.
 *
 * The build names the entry point, LANE_SEARCH, after the instruction set. */
#include "backtrack/lanes/search.h"

#include "backtrack/lanes/choose.h"
#include "backtrack/lanes/lone.h"
#include "backtrack/lanes/mirror.h"
#include "backtrack/lanes/transfer.h"

#include <assert.h>

enum {
  SWEEPS_PER_ROUND = 3,
  /* A sweep that lowers the triad sum by no more than this took a digit or two. Guessing then costs
   * a few more guesses than waiting for the fixed point, and saves more in sweeps. */
  LITTLE_PROGRESS = 300,
  ROUNDS_PER_POLL = 2048,
  /* A puzzle leaves its batch after so many guesses, and backtrack.c goes on with it. The limit is
   * lower if idle lanes may not help, since the whole batch then waits for one lane. */
  GUESSES_WITH_HELP = 8192,
  GUESSES_WITHOUT_HELP = 2048,
};

typedef struct {
  Outcome *outcome;     /* of its puzzle */
  unsigned bottom, top; /* the frames in use; others take from the bottom */
  uint16_t mirrors;     /* each doubles what a solution counts for */
  uint64_t guess_base;  /* the puzzle's guesses before this call */
  double first_polled;  /* when a poll first saw the puzzle, or 0 */
} Lane;

typedef struct {
  Board board;
  Lane lanes[LANES];
  LaneSet busy;
  bool counting; /* has some puzzle had only counting left to do? */
  Transfer saves, loads;
  uint16_t zeros[81], discarded[81];
  size_t next_puzzle;
  LaneStacks *stacks;
  Task task;
  Batch batch;
  Parts *parts;
} Search;

INLINE uint16_t *cells_of(Grid grids, size_t index) { return (uint16_t *)grids.cells + 81 * index; }

INLINE uint64_t *guesses_of(const Search *search, Outcome *outcome) {
  return search->task.repeatable ? &outcome->effort.steps : &outcome->effort.free_steps;
}

INLINE bool may_share(const Task *task) { return !task->repeatable && !task->budget.ticks; }

INLINE bool is_over(const Search *search, const Outcome *outcome) {
  return outcome->stop || outcome->found >= search->task.limit;
}

/* Has the puzzle given all the grids that are to be kept, and one more? From then on its solutions
 * need only be counted, which mirror.h can do without visiting each. */
INLINE bool is_counting(const Search *search, const Outcome *outcome) {
  bool as_a_part = search->parts && search->parts->counting;
  return (as_a_part || outcome->found > search->task.keep) && !is_over(search, outcome);
}

INLINE void take_frame(Search *search, unsigned lane, Frame *frame) {
  search->lanes[lane].mirrors = frame->mirrors;
  transfer_add(&search->loads, lane, frame->cells);
}

INLINE void take_puzzle(Search *search, unsigned lane) {
  size_t puzzle = search->next_puzzle++;
  Outcome *outcome = &search->batch.outcomes[puzzle];
  outcome->found = 0;
  outcome->stop = STOP_NONE;
  search->lanes[lane] = (Lane){.outcome = outcome, .guess_base = *guesses_of(search, outcome)};
  if (search->parts)
    search->lanes[lane].mirrors = search->parts->each[puzzle].mirrors;
  transfer_add(&search->loads, lane, cells_of(search->batch.puzzles.grid, puzzle));
}

/* The lane's branch is done: go back to its last guess, or on to another puzzle. */
INLINE void move_on(Search *search, unsigned lane) {
  Lane *own = &search->lanes[lane];
  if (own->top > own->bottom && !is_over(search, own->outcome))
    take_frame(search, lane, &search->stacks->frames[lane][--own->top]);
  else if (search->next_puzzle < search->batch.count)
    take_puzzle(search, lane);
  else
    search->busy &= ~(1U << lane);
}

INLINE void count_solution(Search *search, unsigned lane) {
  Outcome *outcome = search->lanes[lane].outcome;
  size_t keep = search->task.keep, puzzle = (size_t)(outcome - search->batch.outcomes);
  if (is_over(search, outcome))
    return;
  if (outcome->found < keep)
    transfer_add(&search->saves, lane,
                 cells_of(search->batch.solutions, puzzle * keep + outcome->found));
  assert(puzzle < search->batch.count && search->lanes[lane].mirrors < 64);
  uint64_t worth = (uint64_t)1 << search->lanes[lane].mirrors;
  uint64_t wanted = search->task.limit - outcome->found;
  outcome->found += worth < wanted ? worth : wanted;
  search->counting |= is_counting(search, outcome);
}

/* Returns the mirrored lanes that are only counting. Their solutions now count double. */
INLINE Mirrors use_mirrors(Search *search, LaneSet stuck) {
  Mirrors found = find_mirrors(&search->board);
  LaneSet used = 0;
  for (LaneSet lanes = found.mirrored & stuck; lanes; lanes &= lanes - 1) {
    Lane *own = &search->lanes[first_lane(lanes)];
    if (is_counting(search, own->outcome)) {
      own->mirrors++;
      used |= lanes & -lanes;
    }
  }
  return (Mirrors){used, used & found.rectangles};
}

/* Adds the lane's open branches, and the board that it is on, to the leftovers. */
static void leave_over(Search *search, unsigned lane, bool mirrored) {
  const Lane *own = &search->lanes[lane];
  Frame *frames = search->stacks->frames[lane];
  frames[own->top].mirrors = (uint16_t)(own->mirrors - mirrored);
  for (unsigned cell = 0; cell < 81; cell++)
    frames[own->top].cells[cell] = *lane_of(&search->board.cells[cell], lane);
  Part *part = &search->parts->each[own->outcome - search->batch.outcomes];
  part->first_left = search->parts->leftovers.size;
  part->left = own->top + 1;
  for (size_t i = 0; i < part->left; i++)
    PUSH(search->parts->leftovers, frames[i]);
}

/* Charges a guess to the puzzle, and queues the lane's board to be saved as the guess's other side.
 * A mirrored board's other side is already counted, so its frame is not kept. Returns false if the
 * puzzle is over. */
INLINE bool prepare_guess(Search *search, unsigned lane, bool mirrored) {
  Lane *own = &search->lanes[lane];
  Outcome *outcome = own->outcome;
  uint64_t *guesses = guesses_of(search, outcome);
  if (is_over(search, outcome))
    return false;
  if (outcome->effort.steps >= search->task.budget.steps) {
    outcome->stop = STOP_BUDGET;
    if (search->parts)
      leave_over(search, lane, mirrored);
    return false;
  }
  if (*guesses - own->guess_base >=
      (may_share(&search->task) ? GUESSES_WITH_HELP : GUESSES_WITHOUT_HELP)) {
    outcome->stop = STOP_NO_HEADWAY;
    return false;
  }
  ++*guesses;
  assert(own->bottom <= own->top && own->top < COUNT_OF(search->stacks->frames[lane]));
  Frame *frame = &search->stacks->frames[lane][own->top];
  frame->mirrors = own->mirrors;
  transfer_add(&search->saves, lane, frame->cells);
  own->top += !mirrored;
  return true;
}

/* A lane keeps its cell's lowest digit, and its saved frame the others. */
INLINE void guess(Search *search, LaneSet lanes) {
  Vector cells = choose_cells(&search->board);
  for (; lanes; lanes &= lanes - 1) {
    unsigned lane = first_lane(lanes), cell = *lane_of(&cells, lane);
    assert(cell < 81 && (search->saves.lanes >> lane & 1));
    Element *digits = lane_of(&search->board.cells[cell], lane);
    uint16_t others = (uint16_t)(*digits & (*digits - 1));
    search->saves.grids[lane][cell] = others;
    *digits ^= others;
  }
}

/* Each idle lane takes the oldest, and so the largest, open branch of a busy one. */
static void share_branches(Search *search) {
  LaneSet idle = ~search->busy & EVERY_LANE;
  for (LaneSet donors = search->busy; donors; donors &= donors - 1) {
    unsigned donor = first_lane(donors);
    Lane *from = &search->lanes[donor];
    if (is_over(search, from->outcome)) {
      search->busy &= ~(1U << donor);
      continue;
    }
    for (; idle && from->bottom < from->top; idle &= idle - 1) {
      unsigned lane = first_lane(idle);
      search->lanes[lane] = *from;
      search->lanes[lane].bottom = search->lanes[lane].top = 0;
      search->busy |= 1U << lane;
      take_frame(search, lane, &search->stacks->frames[donor][from->bottom++]);
    }
  }
}

static void stop_waiting_puzzles(Search *search) {
  for (; search->next_puzzle < search->batch.count; search->next_puzzle++) {
    search->batch.outcomes[search->next_puzzle].found = 0;
    search->batch.outcomes[search->next_puzzle].stop = STOP_CANCELLED;
  }
}

static void poll_budget(Search *search) {
  double time = now();
  for (LaneSet lanes = search->busy; lanes; lanes &= lanes - 1) {
    Lane *lane = &search->lanes[first_lane(lanes)];
    if (lane->first_polled == 0)
      lane->first_polled = time;
    Meter meter = {&search->task.budget, &lane->outcome->effort, lane->first_polled};
    if (!is_over(search, lane->outcome))
      lane->outcome->stop = meter_poll(&meter);
  }
  if (is_cancelled(search->task.budget.cancel))
    stop_waiting_puzzles(search);
}

/* Sweeps, and finds the lanes that failed, that are solved, and that need a guess. A solved grid
 * needs no further check: the last box of each band and stack was checked against the other two,
 * which were full by then. */
INLINE void deduce(Search *search, LaneSet *failed, LaneSet *solved, LaneSet *stuck) {
  Vector before;
  ROLLED for (int i = 1; i < SWEEPS_PER_ROUND; i++) before = sweep(&search->board).triad_sum;
  Findings findings = sweep(&search->board);
  *failed = search->busy & ~zero_lanes(findings.failed);
  *solved = search->busy & ~*failed & zero_lanes(findings.placed ^ ALL_NINE);
  *stuck = search->busy & ~*failed & ~*solved &
           zero_lanes((Vector)(before - findings.triad_sum > LITTLE_PROGRESS));
}

INLINE void play_round(Search *search) {
  LaneSet done, solved, guessing;
  if (search->loads.lanes)
    load_lanes(&search->board, &search->loads);
  if (search->loads.lanes | search->saves.lanes)
    renew_triads(&search->board);
  transfer_reset(&search->loads, search->zeros);
  transfer_reset(&search->saves, search->discarded);
  deduce(search, &done, &solved, &guessing);
  Mirrors mirrors = search->counting ? use_mirrors(search, guessing) : (Mirrors){0};
  solved |= mirrors.rectangles;
  guessing &= ~mirrors.rectangles;

  for (LaneSet lanes = solved; lanes; lanes &= lanes - 1)
    count_solution(search, first_lane(lanes));
  for (LaneSet lanes = guessing; lanes; lanes &= lanes - 1)
    if (!prepare_guess(search, first_lane(lanes), mirrors.mirrored & lanes & -lanes))
      done |= lanes & -lanes;
  save_lanes(&search->board, &search->saves);
  if (guessing & ~done)
    guess(search, guessing & ~done);
  for (done |= solved; done; done &= done - 1)
    move_on(search, first_lane(done));
  if (search->busy != EVERY_LANE && may_share(&search->task))
    share_branches(search);
}

INLINE void fill_lanes(Search *search) {
  transfer_reset(&search->loads, search->zeros);
  for (unsigned lane = 0; lane < LANES && lane < search->batch.count; lane++)
    take_puzzle(search, lane);
  search->busy = search->loads.lanes;
}

/* The first lane gets the open branches of the only puzzle, and the others take them from it. */
INLINE void take_over(Search *search, unsigned branches) {
  assert(search->batch.count == 1 && !is_over(search, search->batch.outcomes));
  Outcome *outcome = search->batch.outcomes;
  transfer_reset(&search->loads, search->zeros);
  search->lanes[0] =
      (Lane){.outcome = outcome, .top = branches, .guess_base = *guesses_of(search, outcome)};
  search->next_puzzle = 1;
  search->busy = 1;
  move_on(search, 0);
  share_branches(search);
}

void LANE_SEARCH(LaneStacks *stacks, const Task *task, Batch batch, Parts *parts) {
  assert(is_classic_9x9(batch.puzzles) && task->limit);
  assert(!parts || task->repeatable);
  unsigned branches = 0;
  if (batch.count == 1 && may_share(task) && task->budget.steps == UNLIMITED) {
    branches = search_alone(task, batch, stacks->frames[0]);
    if (!branches)
      return;
  }
  Search search = {.stacks = stacks, .task = *task, .batch = batch, .parts = parts};
  search.counting = parts && parts->counting;
  if (branches)
    take_over(&search, branches);
  else
    fill_lanes(&search);
  for (unsigned round = 1; search.busy; round++) {
    play_round(&search);
    if (round % ROUNDS_PER_POLL == 0)
      poll_budget(&search);
  }
}
