#include "diagnose/explain.h"

#include "puzzle/breach.h"
#include "puzzle/rule_check.h"

/* Enough solutions to tell a clue that decides much from one that decides little. */
enum { CLUE_HORIZON = 16 };

/* For each of a variant's stages, so that a hard one cannot starve the next. */
enum { TICKS_PER_STAGE = 40000000 };

typedef struct {
  Oracle *oracle;
  Blame *blame;
  Puzzle puzzle;
  Grid givens, solution;
  Grid trial; /* scratch */
  Digits all;
  unsigned cells;
  uint8_t *findings;
} Inquiry;

static bool is_given(const Inquiry *inquiry, Grid grid, unsigned cell) {
  return grid_get(grid, cell) != inquiry->all;
}

/* Without one of its rules or givens, a variant can be far harder than it was. */
static void begin_stage(const Inquiry *inquiry) {
  if (!is_classic(inquiry->puzzle))
    oracle_ration(inquiry->oracle, TICKS_PER_STAGE);
}

/* One that stayed undecided shows nothing. */
static uint64_t solutions_shown(const Inquiry *inquiry, size_t question) {
  uint64_t found = oracle_found(inquiry->oracle, question);
  return found == UNDECIDED ? 0 : found;
}

static void pose_with(const Inquiry *inquiry, Grid grid, unsigned cell, Digits digits) {
  grid_set(oracle_pose(inquiry->oracle, grid), cell, digits);
}

/* Removes each given in turn, and notes by how many solutions are then left: none, one, more. */
static void try_removals(const Inquiry *inquiry, const uint8_t by_count[3]) {
  for (unsigned cell = 0; cell < inquiry->cells; cell++)
    if (is_given(inquiry, inquiry->givens, cell))
      pose_with(inquiry, inquiry->givens, cell, inquiry->all);
  oracle_run(inquiry->oracle, 2);
  for (unsigned cell = 0, question = 0; cell < inquiry->cells; cell++)
    if (is_given(inquiry, inquiry->givens, cell))
      inquiry->findings[cell] |= by_count[solutions_shown(inquiry, question++)];
}

/* A cell at a time, which bounds the memory on large grids. */
static Digits find_fixes(const Inquiry *inquiry, unsigned cell) {
  Digits others = inquiry->all & ~grid_get(inquiry->givens, cell), fixes = 0;
  if (!one_digit(grid_get(inquiry->givens, cell)))
    return 0;
  for (Digits left = others; left; left &= left - 1)
    pose_with(inquiry, inquiry->givens, cell, left & -left);
  oracle_run(inquiry->oracle, 2);
  for (size_t question = 0; others; others &= others - 1)
    if (oracle_found(inquiry->oracle, question++) == 1)
      fixes |= others & -others;
  return fixes;
}

static bool can_move(const Inquiry *inquiry, unsigned cell, Move move) {
  Shape shape = inquiry->givens.shape;
  unsigned row = cell / shape.side, column = cell % shape.side, last = shape.side - 1U;
  bool inside[MOVES] = {row > 0, column > 0, column < last, row < last};
  return inside[move] && one_digit(grid_get(inquiry->givens, cell)) &&
         !is_given(inquiry, inquiry->givens, moved_cell(shape, cell, move));
}

static uint8_t find_moves(const Inquiry *inquiry, unsigned cell) {
  for (Move move = 0; move < MOVES; move++) {
    if (!can_move(inquiry, cell, move))
      continue;
    Grid moved = oracle_pose(inquiry->oracle, inquiry->givens);
    grid_set(moved, moved_cell(moved.shape, cell, move), grid_get(moved, cell));
    grid_set(moved, cell, inquiry->all);
  }
  oracle_run(inquiry->oracle, 2);
  unsigned moves = 0, question = 0;
  for (Move move = 0; move < MOVES; move++)
    if (can_move(inquiry, cell, move) && oracle_found(inquiry->oracle, question++) == 1)
      moves |= 1U << move;
  return (uint8_t)moves;
}

/* Puts the cell and the givens that starve it into the trial grid, if they do. */
static bool is_starved(const Inquiry *inquiry, unsigned cell) {
  Digits left = grid_get(inquiry->givens, cell);
  grid_fill(inquiry->trial, inquiry->all);
  grid_set(inquiry->trial, cell, left);
  for (unsigned peer = 0; peer < inquiry->cells; peer++) {
    Digits digit = grid_get(inquiry->givens, peer);
    if (peer != cell && one_digit(digit) && (left & digit) &&
        shared_unit(inquiry->puzzle, cell, peer)) {
      left &= ~digit;
      grid_set(inquiry->trial, peer, digit);
    }
  }
  return !left;
}

/* Starts the trial grid as the simplest part of the puzzle that is known to have no solution. */
static void narrow_conflict(const Inquiry *inquiry) {
  Clash clash;
  Breach breach;
  assume_rule_conflict(inquiry->blame, false, NULL);
  if (find_clash(inquiry->puzzle, &clash)) {
    grid_fill(inquiry->trial, inquiry->all);
    grid_set(inquiry->trial, clash.first, grid_get(inquiry->givens, clash.first));
    grid_set(inquiry->trial, clash.second, grid_get(inquiry->givens, clash.second));
    return;
  }
  bool breached = find_breach(inquiry->puzzle, &breach);
  for (unsigned cell = 0; cell < inquiry->cells && !breached; cell++)
    if (!one_digit(grid_get(inquiry->givens, cell)) && is_starved(inquiry, cell)) {
      inquiry->findings[cell] |= CELL_STARVED;
      return;
    }
  grid_copy(inquiry->trial, inquiry->givens);
  assume_rule_conflict(inquiry->blame, !breached, breached ? breach.rule : NULL);
}

/* Drops each given that the rest can do without. A suspect is part of every conflict. */
static void find_conflict(const Inquiry *inquiry) {
  narrow_conflict(inquiry);
  for (unsigned cell = 0; cell < inquiry->cells; cell++) {
    Digits digits = grid_get(inquiry->trial, cell);
    if (digits == inquiry->all)
      continue;
    grid_set(inquiry->trial, cell, inquiry->all);
    if (inquiry->findings[cell] & CELL_SUSPECT ||
        oracle_count(inquiry->oracle, inquiry->trial, 1)) {
      grid_set(inquiry->trial, cell, digits);
      inquiry->findings[cell] |= CELL_CONFLICT;
    }
  }
  shrink_rule_conflict(inquiry->blame, inquiry->trial);
}

static void find_open_cells(const Inquiry *inquiry) {
  for (unsigned cell = 0; cell < inquiry->cells; cell++)
    if (!one_digit(grid_get(inquiry->givens, cell)))
      pose_with(inquiry, inquiry->givens, cell,
                grid_get(inquiry->givens, cell) & ~grid_get(inquiry->solution, cell));
  oracle_run(inquiry->oracle, 1);
  for (unsigned cell = 0, question = 0; cell < inquiry->cells; cell++)
    if (!one_digit(grid_get(inquiry->givens, cell)) && solutions_shown(inquiry, question++))
      inquiry->findings[cell] |= CELL_OPEN;
}

static void add_candidates(const Inquiry *inquiry, Grid solution, Digits *candidates) {
  for (unsigned cell = 0; cell < inquiry->cells; cell++)
    if (inquiry->findings[cell] & CELL_OPEN)
      candidates[cell] |= grid_get(solution, cell);
}

/* Asks for a solution with a new digit in the cell until there is none. Each one that turns up
 * vouches for a digit in every other cell too, which saves most questions. */
static void find_candidates(const Inquiry *inquiry, Digits *candidates) {
  add_candidates(inquiry, inquiry->solution, candidates);
  for (unsigned cell = 0; cell < inquiry->cells; cell++) {
    Digits possible = inquiry->findings[cell] & CELL_OPEN ? grid_get(inquiry->givens, cell) : 0;
    while (possible & ~candidates[cell]) {
      pose_with(inquiry, inquiry->givens, cell, possible & ~candidates[cell]);
      oracle_run_keeping(inquiry->oracle, 1);
      if (!solutions_shown(inquiry, 0))
        break;
      Grid solution = oracle_solution(inquiry->oracle, 0);
      add_candidates(inquiry, solution, candidates);
    }
  }
}

/* Adds the open cell that leaves the fewest solutions, and returns how many those are. On large
 * grids, trying each would take too long. The stride spreads the clues when all are equal. */
static uint64_t add_best_clue(const Inquiry *inquiry) {
  unsigned tried[81], count = 0, most = inquiry->cells <= 81 ? 81 : 1, best = 0;
  for (unsigned i = 0; i < inquiry->cells && count < most; i++) {
    unsigned cell = i * 59 % inquiry->cells; /* prime to every side */
    if (inquiry->findings[cell] == CELL_OPEN) {
      pose_with(inquiry, inquiry->trial, cell, grid_get(inquiry->solution, cell));
      tried[count++] = cell;
    }
  }
  if (!count)
    return 0;
  oracle_run(inquiry->oracle, most > 1 ? CLUE_HORIZON : 2);
  for (unsigned i = 1; i < count; i++)
    if (oracle_found(inquiry->oracle, i) < oracle_found(inquiry->oracle, best))
      best = i;
  inquiry->findings[tried[best]] |= CELL_TO_ADD;
  grid_set(inquiry->trial, tried[best], grid_get(inquiry->solution, tried[best]));
  return oracle_found(inquiry->oracle, best);
}

static void find_clues_to_add(const Inquiry *inquiry) {
  grid_copy(inquiry->trial, inquiry->givens);
  uint64_t left = add_best_clue(inquiry);
  while (left > 1)
    left = add_best_clue(inquiry);
  for (unsigned cell = 0; cell < inquiry->cells; cell++) {
    if (!(inquiry->findings[cell] & CELL_TO_ADD))
      continue;
    grid_set(inquiry->trial, cell, grid_get(inquiry->givens, cell));
    if (left != 1 || oracle_count(inquiry->oracle, inquiry->trial, 2) == 1)
      inquiry->findings[cell] = CELL_OPEN;
    else
      grid_set(inquiry->trial, cell, grid_get(inquiry->solution, cell));
  }
}

static void find_all_fixes(const Inquiry *inquiry, Explanation *explanation, bool only_suspects) {
  for (unsigned cell = 0; cell < inquiry->cells; cell++)
    if (!only_suspects || inquiry->findings[cell] & CELL_SUSPECT)
      explanation->fixes[cell] = find_fixes(inquiry, cell);
}

/* A move removes a given, so in a puzzle without a solution only that of a suspect can help. */
static void find_all_moves(const Inquiry *inquiry, Explanation *explanation, bool only_suspects) {
  begin_stage(inquiry);
  for (unsigned cell = 0; cell < inquiry->cells; cell++)
    if (!only_suspects || inquiry->findings[cell] & CELL_SUSPECT)
      explanation->moves[cell] = find_moves(inquiry, cell);
}

static void explain_none(const Inquiry *inquiry, Explanation *explanation) {
  begin_stage(inquiry);
  find_suspect_rules(inquiry->blame);
  begin_stage(inquiry);
  try_removals(inquiry, (uint8_t[]){0, CELL_SUSPECT | CELL_TYPO, CELL_SUSPECT});
  find_all_fixes(inquiry, explanation, true);
  find_all_moves(inquiry, explanation, true);
  begin_stage(inquiry);
  find_conflict(inquiry);
}

static void explain_multiple(const Inquiry *inquiry, Explanation *explanation, uint64_t limit) {
  begin_stage(inquiry);
  uint64_t count = oracle_count(inquiry->oracle, inquiry->givens, limit);
  explanation->count = count == UNDECIDED ? 2 : count;
  explanation->counted = count < limit;
  find_open_cells(inquiry);
  begin_stage(inquiry);
  find_candidates(inquiry, explanation->candidates);
  find_all_moves(inquiry, explanation, false);
  begin_stage(inquiry);
  find_clues_to_add(inquiry);
  begin_stage(inquiry);
  find_all_fixes(inquiry, explanation, false);
  find_all_rule_fixes(inquiry->blame);
}

void explain(Oracle *oracle, Puzzle puzzle, const Result *result, uint64_t limit,
             Explanation *explanation) {
  Digits trial[MAX_CELLS];
  Shape shape = puzzle.grid.shape;
  Inquiry inquiry = {.oracle = oracle,
                     .blame = &explanation->blame,
                     .puzzle = puzzle,
                     .givens = puzzle.grid,
                     .solution = result->solution,
                     .trial = {shape, trial},
                     .all = all_digits(shape),
                     .cells = shape.cells,
                     .findings = explanation->findings};
  memset(explanation->findings, 0, shape.cells);
  memset(explanation->fixes, 0, shape.cells * sizeof(Digits));
  memset(explanation->moves, 0, shape.cells);
  memset(explanation->candidates, 0, shape.cells * sizeof(Digits));
  explanation->count = result->count;
  explanation->counted = true;
  double seconds = oracle->comparer->backtrack.budget.seconds;
  oracle->deadline = seconds > 0 ? now() + seconds : 0;
  blame_start(inquiry.blame, oracle, puzzle);
  if (result->verdict == VERDICT_MULTIPLE) {
    explain_multiple(&inquiry, explanation, limit);
  } else if (result->verdict == VERDICT_NONE) {
    explain_none(&inquiry, explanation);
  } else {
    begin_stage(&inquiry);
    try_removals(&inquiry, (uint8_t[]){0, CELL_REDUNDANT, 0});
    begin_stage(&inquiry);
    find_redundant_rules(inquiry.blame, result->solution);
  }
  explanation->cut_short = oracle->cut_short;
}
