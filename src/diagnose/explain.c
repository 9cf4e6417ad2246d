#include "diagnose/explain.h"

#include "puzzle/breach.h"
#include "puzzle/rule_check.h"

/* Clues to add are compared by how many solutions each leaves, counted up to this. */
enum { CLUE_HORIZON = 16 };

/* About two seconds. Each stage of a variant's explanation gets this anew, so that a hard stage
 * cannot use up the time of the next. */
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
} Explainer;

static bool is_given(const Explainer *explainer, Grid grid, unsigned cell) {
  return grid_get(grid, cell) != explainer->all;
}

/* Without one of its rules or givens, a variant can be far harder than it was. */
static void begin_stage(const Explainer *explainer) {
  if (!is_classic(explainer->puzzle))
    oracle_ration(explainer->oracle, TICKS_PER_STAGE);
}

/* A question that stayed undecided counts as 0, since it has shown no solution. */
static uint64_t solutions_shown(const Explainer *explainer, size_t question) {
  uint64_t found = oracle_found(explainer->oracle, question);
  return found == UNDECIDED ? 0 : found;
}

static void pose_with(const Explainer *explainer, Grid grid, unsigned cell, Digits digits) {
  grid_set(oracle_pose(explainer->oracle, grid), cell, digits);
}

/* Removes each given in turn. Its cell gets the finding in `by_count` for the number of solutions
 * that the puzzle then has: none, one or more. */
static void try_removals(const Explainer *explainer, const uint8_t by_count[3]) {
  for (unsigned cell = 0; cell < explainer->cells; cell++)
    if (is_given(explainer, explainer->givens, cell))
      pose_with(explainer, explainer->givens, cell, explainer->all);
  oracle_run(explainer->oracle, 2);
  for (unsigned cell = 0, question = 0; cell < explainer->cells; cell++)
    if (is_given(explainer, explainer->givens, cell))
      explainer->findings[cell] |= by_count[solutions_shown(explainer, question++)];
}

/* The other digits with which this given makes the puzzle unique. Posing all cells' questions
 * together would take too much memory on a large grid. */
static Digits find_fixes(const Explainer *explainer, unsigned cell) {
  Digits others = explainer->all & ~grid_get(explainer->givens, cell), fixes = 0;
  if (!one_digit(grid_get(explainer->givens, cell)))
    return 0;
  for (Digits left = others; left; left &= left - 1)
    pose_with(explainer, explainer->givens, cell, left & -left);
  oracle_run(explainer->oracle, 2);
  for (size_t question = 0; others; others &= others - 1)
    if (oracle_found(explainer->oracle, question++) == 1)
      fixes |= others & -others;
  return fixes;
}

static bool can_move(const Explainer *explainer, unsigned cell, Move move) {
  int target = moved_cell(explainer->givens.shape, cell, move);
  return target != NO_CELL && one_digit(grid_get(explainer->givens, cell)) &&
         !is_given(explainer, explainer->givens, (unsigned)target);
}

static uint8_t find_moves(const Explainer *explainer, unsigned cell) {
  for (Move move = 0; move < MOVES; move++) {
    if (!can_move(explainer, cell, move))
      continue;
    Grid moved = oracle_pose(explainer->oracle, explainer->givens);
    grid_set(moved, (unsigned)moved_cell(moved.shape, cell, move), grid_get(moved, cell));
    grid_set(moved, cell, explainer->all);
  }
  oracle_run(explainer->oracle, 2);
  unsigned moves = 0, question = 0;
  for (Move move = 0; move < MOVES; move++)
    if (can_move(explainer, cell, move) && oracle_found(explainer->oracle, question++) == 1)
      moves |= 1U << move;
  return (uint8_t)moves;
}

/* Whether the givens that see a cell rule out all its digits. If so, the trial grid is left with
 * just those givens. */
static bool is_starved(const Explainer *explainer, unsigned cell) {
  Digits left = grid_get(explainer->givens, cell);
  grid_fill(explainer->trial, explainer->all);
  grid_set(explainer->trial, cell, left);
  for (unsigned peer = 0; peer < explainer->cells; peer++) {
    Digits digit = grid_get(explainer->givens, peer);
    if (peer != cell && one_digit(digit) && (left & digit) &&
        shared_unit(explainer->puzzle, cell, peer)) {
      left &= ~digit;
      grid_set(explainer->trial, peer, digit);
    }
  }
  return !left;
}

/* Starts the trial grid as the simplest part of the puzzle that is known to have no solution. */
static void narrow_conflict(const Explainer *explainer) {
  Clash clash;
  Breach breach;
  assume_rule_conflict(explainer->blame, false, NULL);
  if (find_clash(explainer->puzzle, &clash)) {
    grid_fill(explainer->trial, explainer->all);
    grid_set(explainer->trial, clash.first, grid_get(explainer->givens, clash.first));
    grid_set(explainer->trial, clash.second, grid_get(explainer->givens, clash.second));
    return;
  }
  bool breached = find_breach(explainer->puzzle, &breach);
  for (unsigned cell = 0; cell < explainer->cells && !breached; cell++)
    if (!one_digit(grid_get(explainer->givens, cell)) && is_starved(explainer, cell)) {
      explainer->findings[cell] |= CELL_STARVED;
      return;
    }
  grid_copy(explainer->trial, explainer->givens);
  assume_rule_conflict(explainer->blame, !breached, breached ? breach.rule : NULL);
}

/* Drops each given without which there is still no solution. A suspect needs no test: the whole
 * puzzle is solvable without it, so it is part of every conflict. */
static void find_conflict(const Explainer *explainer) {
  narrow_conflict(explainer);
  for (unsigned cell = 0; cell < explainer->cells; cell++) {
    Digits digits = grid_get(explainer->trial, cell);
    if (digits == explainer->all)
      continue;
    grid_set(explainer->trial, cell, explainer->all);
    if (explainer->findings[cell] & CELL_SUSPECT ||
        oracle_count(explainer->oracle, explainer->trial, 1)) {
      grid_set(explainer->trial, cell, digits);
      explainer->findings[cell] |= CELL_CONFLICT;
    }
  }
  shrink_rule_conflict(explainer->blame, explainer->trial);
}

static void find_open_cells(const Explainer *explainer) {
  for (unsigned cell = 0; cell < explainer->cells; cell++)
    if (!one_digit(grid_get(explainer->givens, cell)))
      pose_with(explainer, explainer->givens, cell,
                grid_get(explainer->givens, cell) & ~grid_get(explainer->solution, cell));
  oracle_run(explainer->oracle, 1);
  for (unsigned cell = 0, question = 0; cell < explainer->cells; cell++)
    if (!one_digit(grid_get(explainer->givens, cell)) && solutions_shown(explainer, question++))
      explainer->findings[cell] |= CELL_OPEN;
}

static void add_candidates(const Explainer *explainer, Grid solution, Digits *candidates) {
  for (unsigned cell = 0; cell < explainer->cells; cell++)
    if (explainer->findings[cell] & CELL_OPEN)
      candidates[cell] |= grid_get(solution, cell);
}

/* Asks for a solution with a new digit in the cell until there is none. Each one that turns up
 * vouches for a digit in every other cell too, which saves most questions. */
static void find_candidates(const Explainer *explainer, Digits *candidates) {
  add_candidates(explainer, explainer->solution, candidates);
  for (unsigned cell = 0; cell < explainer->cells; cell++) {
    Digits possible = explainer->findings[cell] & CELL_OPEN ? grid_get(explainer->givens, cell) : 0;
    while (possible & ~candidates[cell]) {
      pose_with(explainer, explainer->givens, cell, possible & ~candidates[cell]);
      oracle_run_keeping(explainer->oracle, 1);
      if (!solutions_shown(explainer, 0))
        break;
      Grid solution = oracle_solution(explainer->oracle, 0);
      add_candidates(explainer, solution, candidates);
    }
  }
}

/* Adds the clue that leaves the fewest solutions, and returns how many those are. Above 9x9, trying
 * each open cell would take too long, so it takes the next. Cells are visited in strides of 59, so
 * that equally good clues are spread over the grid. */
static uint64_t add_best_clue(const Explainer *explainer) {
  unsigned stride = explainer->cells % 59 ? 59 : 61; /* prime to the number of cells */
  unsigned tried[81], count = 0, most = explainer->cells <= 81 ? 81 : 1, best = 0;
  for (unsigned i = 0; i < explainer->cells && count < most; i++) {
    unsigned cell = i * stride % explainer->cells;
    if (explainer->findings[cell] == CELL_OPEN) {
      pose_with(explainer, explainer->trial, cell, grid_get(explainer->solution, cell));
      tried[count++] = cell;
    }
  }
  if (!count)
    return 0;
  oracle_run(explainer->oracle, most > 1 ? CLUE_HORIZON : 2);
  for (unsigned i = 1; i < count; i++)
    if (oracle_found(explainer->oracle, i) < oracle_found(explainer->oracle, best))
      best = i;
  explainer->findings[tried[best]] |= CELL_TO_ADD;
  grid_set(explainer->trial, tried[best], grid_get(explainer->solution, tried[best]));
  return oracle_found(explainer->oracle, best);
}

/* Adds clues until the puzzle is unique, and then takes back those that later ones made needless.
 */
static void find_clues_to_add(const Explainer *explainer) {
  grid_copy(explainer->trial, explainer->givens);
  uint64_t left = add_best_clue(explainer);
  while (left > 1)
    left = add_best_clue(explainer);
  for (unsigned cell = 0; cell < explainer->cells; cell++) {
    if (!(explainer->findings[cell] & CELL_TO_ADD))
      continue;
    grid_set(explainer->trial, cell, grid_get(explainer->givens, cell));
    if (left != 1 || oracle_count(explainer->oracle, explainer->trial, 2) == 1)
      explainer->findings[cell] = CELL_OPEN;
    else
      grid_set(explainer->trial, cell, grid_get(explainer->solution, cell));
  }
}

static void find_all_fixes(const Explainer *explainer, Explanation *explanation,
                           bool only_suspects) {
  for (unsigned cell = 0; cell < explainer->cells; cell++)
    if (!only_suspects || explainer->findings[cell] & CELL_SUSPECT)
      explanation->fixes[cell] = find_fixes(explainer, cell);
}

/* A move removes a given, so in a puzzle without a solution only that of a suspect can help. */
static void find_all_moves(const Explainer *explainer, Explanation *explanation,
                           bool only_suspects) {
  begin_stage(explainer);
  for (unsigned cell = 0; cell < explainer->cells; cell++)
    if (!only_suspects || explainer->findings[cell] & CELL_SUSPECT)
      explanation->moves[cell] = find_moves(explainer, cell);
}

static void explain_none(const Explainer *explainer, Explanation *explanation) {
  begin_stage(explainer);
  find_suspect_rules(explainer->blame);
  begin_stage(explainer);
  try_removals(explainer, (uint8_t[]){0, CELL_SUSPECT | CELL_TYPO, CELL_SUSPECT});
  find_all_fixes(explainer, explanation, true);
  find_all_moves(explainer, explanation, true);
  begin_stage(explainer);
  find_conflict(explainer);
}

static void explain_multiple(const Explainer *explainer, Explanation *explanation, uint64_t limit) {
  begin_stage(explainer);
  uint64_t count = oracle_count(explainer->oracle, explainer->givens, limit);
  explanation->count = count == UNDECIDED ? 2 : count;
  explanation->counted = count < limit;
  find_open_cells(explainer);
  begin_stage(explainer);
  find_candidates(explainer, explanation->candidates);
  find_all_moves(explainer, explanation, false);
  begin_stage(explainer);
  find_clues_to_add(explainer);
  begin_stage(explainer);
  find_all_fixes(explainer, explanation, false);
  find_all_rule_fixes(explainer->blame);
}

void explain(Oracle *oracle, Puzzle puzzle, const Result *result, uint64_t limit,
             Explanation *explanation) {
  assert(result->verdict == VERDICT_NONE || is_solution(puzzle, result->solution));
  Digits trial[MAX_CELLS];
  Shape shape = puzzle.grid.shape;
  Explainer explainer = {.oracle = oracle,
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
  blame_start(explainer.blame, oracle, puzzle);
  if (result->verdict == VERDICT_MULTIPLE) {
    explain_multiple(&explainer, explanation, limit);
  } else if (result->verdict == VERDICT_NONE) {
    explain_none(&explainer, explanation);
  } else {
    begin_stage(&explainer);
    try_removals(&explainer, (uint8_t[]){0, CELL_REDUNDANT, 0});
    begin_stage(&explainer);
    find_redundant_rules(explainer.blame, result->solution);
  }
  explanation->cut_short = oracle->cut_short;
}
