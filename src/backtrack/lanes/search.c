/* Depth-first search with one 9x9 puzzle in each SIMD lane.
 *
 * All lanes sweep together. Then each lane that has stopped changing guesses, counts a solution,
 * backtracks or takes the next puzzle. When the puzzles run out, idle lanes take open branches
 * from busy ones, so that even one puzzle fills the vector. That makes the order of solutions
 * depend on a puzzle's neighbours, so a repeatable task does without it.
 *
 * The build names the entry point, LANE_SEARCH, after the instruction set. */
#include "backtrack/kernel.h"
#include "backtrack/lanes/choose.h"

enum {
  SWEEPS_PER_ROUND = 2,
  ROUNDS_PER_POLL = 2048,
  /* The lanes make headway while they stay within these guesses. */
  GUESSES_AT_FIRST = 8192,
  GUESSES_PER_SOLUTION = 64,
};

typedef struct {
  size_t puzzle;
  unsigned bottom, top; /* the frames in use; others take from the bottom */
  uint64_t guess_base;  /* the puzzle's guesses before this call */
  double first_polled;  /* when a poll first saw the puzzle, or 0 */
} Lane;

typedef struct {
  Board board;
  Vector reloaded;
  Lane lanes[LANES];
  LaneSet busy;
  size_t next_puzzle;
  LaneStacks *stacks;
  const Task *task;
  Batch batch;
} Search;

INLINE unsigned first_lane(LaneSet lanes) { return (unsigned)__builtin_ctz(lanes); }

INLINE uint16_t *cells_of(Grid grids, size_t index) { return (uint16_t *)grids.cells + 81 * index; }

INLINE Outcome *outcome_of(const Search *search, unsigned lane) {
  return &search->batch.outcomes[search->lanes[lane].puzzle];
}

INLINE uint64_t *guesses_of(const Search *search, Outcome *outcome) {
  return search->task->repeatable ? &outcome->effort.steps : &outcome->effort.free_steps;
}

INLINE bool is_over(const Search *search, const Outcome *outcome) {
  return outcome->stop || outcome->found >= search->task->limit;
}

INLINE void load(Search *search, unsigned lane, const uint16_t *cells) {
  load_lane(&search->board, lane, cells);
  search->reloaded[lane] = ALL_NINE;
  search->busy |= 1U << lane;
}

INLINE void take_puzzle(Search *search, unsigned lane) {
  size_t puzzle = search->next_puzzle++;
  Outcome *outcome = &search->batch.outcomes[puzzle];
  outcome->found = 0;
  outcome->stop = STOP_NONE;
  search->lanes[lane] = (Lane){.puzzle = puzzle, .guess_base = *guesses_of(search, outcome)};
  load(search, lane, cells_of(search->batch.puzzles, puzzle));
}

/* The lane's branch is done: go back to its last guess, or on to another puzzle. */
INLINE void move_on(Search *search, unsigned lane) {
  Lane *own = &search->lanes[lane];
  if (own->top > own->bottom && !is_over(search, outcome_of(search, lane)))
    load(search, lane, search->stacks->frames[lane][--own->top]);
  else if (search->next_puzzle < search->batch.count)
    take_puzzle(search, lane);
  else
    search->busy &= ~(1U << lane);
}

INLINE bool may_guess(const Search *search, unsigned lane, Outcome *outcome) {
  uint64_t guesses = *guesses_of(search, outcome) - search->lanes[lane].guess_base;
  return guesses < GUESSES_AT_FIRST + GUESSES_PER_SOLUTION * outcome->found &&
         outcome->effort.steps < search->task->budget.steps;
}

/* Keeps the cell's lowest digit, and stacks the board with the others. */
INLINE void guess(Search *search, unsigned lane, unsigned cell) {
  uint16_t *frame = search->stacks->frames[lane][search->lanes[lane].top++];
  save_lane(&search->board, lane, frame);
  uint16_t digits = frame[cell];
  frame[cell] = (uint16_t)(digits & (digits - 1));
  search->board.cells[cell][lane] = digits ^ frame[cell];
}

/* Returns the lanes that could not guess, because their puzzle is over. */
INLINE LaneSet guess_in(Search *search, LaneSet lanes) {
  Vector cells = choose_cells(&search->board);
  LaneSet over = 0;
  for (; lanes; lanes &= lanes - 1) {
    unsigned lane = first_lane(lanes);
    Outcome *outcome = outcome_of(search, lane);
    if (!is_over(search, outcome) && !may_guess(search, lane, outcome))
      outcome->stop = STOP_BUDGET;
    if (is_over(search, outcome)) {
      over |= 1U << lane;
      continue;
    }
    ++*guesses_of(search, outcome);
    guess(search, lane, cells[lane]);
  }
  return over;
}

INLINE void count_solution(Search *search, unsigned lane) {
  Outcome *outcome = outcome_of(search, lane);
  size_t keep = search->task->keep, puzzle = search->lanes[lane].puzzle;
  if (is_over(search, outcome))
    return;
  if (outcome->found < keep)
    save_lane(&search->board, lane,
              cells_of(search->batch.solutions, puzzle * keep + outcome->found));
  outcome->found++;
}

/* Each idle lane takes the oldest, and so the largest, open branch of a busy one. */
static void share_branches(Search *search) {
  LaneSet idle = ~search->busy & ((1U << LANES) - 1);
  for (LaneSet donors = search->busy; donors && idle; donors &= donors - 1) {
    unsigned donor = first_lane(donors);
    Lane *from = &search->lanes[donor];
    for (; idle && from->bottom < from->top; idle &= idle - 1) {
      unsigned lane = first_lane(idle);
      search->lanes[lane] = *from;
      search->lanes[lane].bottom = search->lanes[lane].top = 0;
      load(search, lane, search->stacks->frames[donor][from->bottom++]);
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
    Outcome *outcome = &search->batch.outcomes[lane->puzzle];
    if (lane->first_polled == 0)
      lane->first_polled = time;
    Meter meter = {&search->task->budget, &outcome->effort, lane->first_polled};
    if (!is_over(search, outcome))
      outcome->stop = meter_poll(&meter);
  }
  if (is_cancelled(search->task->budget.cancel))
    stop_waiting_puzzles(search);
}

INLINE void play_round(Search *search) {
  Findings findings;
  forget_triads(&search->board, search->reloaded);
  search->reloaded = (Vector){0};
  ROLLED for (int i = 0; i < SWEEPS_PER_ROUND; i++) findings = sweep(&search->board);

  LaneSet done = search->busy & ~zero_lanes(findings.failed);
  LaneSet settled = search->busy & ~done & zero_lanes(findings.changed);
  LaneSet solved = settled & zero_lanes(findings.open);
  for (LaneSet lanes = solved; lanes; lanes &= lanes - 1)
    count_solution(search, first_lane(lanes));
  if (settled != solved)
    done |= guess_in(search, settled & ~solved);
  for (done |= solved; done; done &= done - 1)
    move_on(search, first_lane(done));
  if (!search->task->repeatable && search->busy != (1U << LANES) - 1)
    share_branches(search);
}

void LANE_SEARCH(LaneStacks *stacks, const Task *task, Batch batch) {
  Search search = {.stacks = stacks, .task = task, .batch = batch};
  for (unsigned lane = 0; lane < LANES && lane < batch.count; lane++)
    take_puzzle(&search, lane);
  for (unsigned round = 1; search.busy; round++) {
    play_round(&search);
    if (round % ROUNDS_PER_POLL == 0)
      poll_budget(&search);
  }
}
