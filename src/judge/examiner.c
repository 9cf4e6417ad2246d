/* An encoder's formula ("theirs") is right if it has the same models as our own encoding ("ours").
 * That is tested a clause at a time, both ways. If a model of theirs breaks a clause of ours, it is
 * no solution. If a model of ours breaks a clause of theirs, they exclude a solution.
 *
 * Two things complicate that:
 *
 * - Half of the extended encoding follows from the other half, but only by the pigeonhole
 *   principle, which takes a SAT solver very long. It is enough that they imply either half:
 *
 *       minimal   every cell has a digit, and no unit has a digit twice
 *       dual      no cell has two digits, and every unit has every digit
 *
 * - A clause with a helper variable means nothing to our formula. For those, the solutions are
 *   tried one by one, which decides the matter only if they are few. */
#include "judge/examiner.h"

#include "puzzle/rule_check.h"

#include <stdlib.h>

/* Trying a solution sets every cell variable, so a larger grid gets fewer tries: 1,000 on 9x9. */
enum { MOST_VARIABLES_SET = 1000 * 729 };

enum { MOST_GUESSES_TO_LIST = 50000, MOST_LITERALS_SHOWN = 9 };

static unsigned cell_of(Shape shape, int literal) {
  return (unsigned)(abs(literal) - 1) / shape.side;
}

static unsigned digit_of(Shape shape, int literal) {
  return (unsigned)(abs(literal) - 1) % shape.side;
}

static bool has_helper(Shape shape, const int *clause) {
  for (; *clause; clause++)
    if (cell_of(shape, *clause) >= shape.cells)
      return true;
  return false;
}

/* Is this clause of ours outside the half that is being tested, the dual or the minimal one? Givens
 * and variant rules are in both. */
static bool is_spare(Puzzle puzzle, const int *clause, bool dual) {
  Shape shape = puzzle.grid.shape;
  size_t size = clause_size(clause);
  bool at_most_one = size == 2 && clause[0] < 0 && clause[1] < 0;
  bool at_least_one = size == shape.side && clause[0] > 0;
  if (!at_most_one && !at_least_one)
    return false;
  unsigned first = cell_of(shape, clause[0]), second = cell_of(shape, clause[1]);
  if (first == second)
    return at_least_one == dual;
  if (digit_of(shape, clause[0]) != digit_of(shape, clause[1]))
    return false;
  return at_least_one ? !dual : dual && shared_unit(puzzle, first, second);
}

static bool breaks_half(Examiner *examiner, Puzzle puzzle, bool dual) {
  Inquiry *inquiry = &examiner->about_theirs;
  inquiry_new_series(inquiry);
  for (const int *clause = NULL; (clause = next_clause(&examiner->ours, clause));)
    if (!is_spare(puzzle, clause, dual) && has_model_against(inquiry, clause))
      return true;
  return false;
}

/* A formula tends to settle one half at once, and the other only after a long search. So the half
 * that gave an answer is tried first on the next puzzle. */
static void seek_false_model(Examiner *examiner, Finding *finding) {
  Inquiry *inquiry = &examiner->about_theirs;
  bool found = breaks_half(examiner, finding->puzzle, examiner->dual_first);
  if (!found && inquiry->undecided) {
    examiner->dual_first = !examiner->dual_first;
    found = breaks_half(examiner, finding->puzzle, examiner->dual_first);
  }
  finding->doubts.models = !found && inquiry->undecided;
  if (!found)
    return;
  read_model(inquiry, finding_grid(finding));
  if (!blame_flaw(finding, FAULT_FALSE_MODEL))
    inquiry->stop = STOP_WRONG;
}

static bool is_false_in(Grid grid, const int *clause) {
  assert(!has_helper(grid.shape, clause));
  for (; *clause; clause++) {
    Digits digit = digit_bit(digit_of(grid.shape, *clause));
    if ((grid_get(grid, cell_of(grid.shape, *clause)) == digit) == (*clause > 0))
      return false;
  }
  return true;
}

/* Says what each literal means to us, so that the author notices if their numbering differs. */
static void note_clause(Finding *finding, Numbering *numbering, const int *clause, size_t line) {
  Shape shape = finding->solution.shape;
  Buffer *cause = &finding->cause;
  buffer_printf(cause, "the clause on line %zu %s", line, *clause ? "demands " : "is empty");
  for (size_t i = 0; clause[i]; i++) {
    finding->marked[cell_of(shape, clause[i])] = true;
    if (i == MOST_LITERALS_SHOWN)
      buffer_print(cause, " or ...");
    if (i >= MOST_LITERALS_SHOWN)
      continue;
    buffer_print(cause, i ? " or " : "");
    buffer_print(cause, clause[i] < 0 ? "not " : "");
    print_cell(cause, shape, cell_of(shape, clause[i]));
    int variable = numbering(shape, cell_of(shape, clause[i]), digit_of(shape, clause[i]));
    buffer_printf(cause, "=%u (%d)", digit_of(shape, clause[i]) + 1,
                  clause[i] < 0 ? -variable : variable);
  }
}

/* The solution is first checked by the rules, so that a fault of ours is not blamed on them. */
static Stop note_lost_solution(const Examiner *examiner, Finding *finding, Grid solution) {
  const Cnf *theirs = &examiner->theirs;
  if (!finding->solution.cells || !is_solution(finding->puzzle, solution))
    return STOP_WRONG;
  grid_copy(finding->solution, solution);
  finding->fault = FAULT_LOST_SOLUTION;
  size_t index = 0;
  for (const int *clause = NULL; (clause = next_clause(theirs, clause)); index++)
    if (!has_helper(solution.shape, clause) && is_false_in(solution, clause)) {
      note_clause(finding, examiner->their_numbering, clause, clause_line(theirs, index));
      return STOP_NONE;
    }
  buffer_print(&finding->cause, "no values of the helper variables go with it");
  return STOP_NONE;
}

/* Sets `complete` if it has tried every solution. */
static Stop try_solutions(Examiner *examiner, Finding *finding, bool *complete) {
  Inquiry *inquiry = &examiner->about_theirs;
  Shape shape = finding->puzzle.grid.shape;
  size_t most = MOST_VARIABLES_SET / (shape.cells * shape.side) + 1;
  Task task = {
      .limit = most, .keep = most, .budget = {MOST_GUESSES_TO_LIST, .cancel = inquiry->cancel}};
  Outcome listed = {0};
  Grid solutions = grid_array(&examiner->solutions, shape, most);
  if (!solutions.cells)
    return STOP_MEMORY;
  examiner->engine->solve(examiner->engine, &task, (Batch){1, finding->puzzle, &listed, solutions});
  if (listed.stop && listed.stop != STOP_BUDGET)
    return listed.stop;
  for (size_t i = 0; i < listed.found && !finding->doubts.solutions; i++) {
    inquiry_new_series(inquiry);
    if (!has_model_of(inquiry, grid_at(solutions, i)) && !inquiry->undecided && !inquiry->stop)
      return note_lost_solution(examiner, finding, grid_at(solutions, i));
    finding->doubts.solutions = inquiry->undecided;
  }
  *complete = !listed.stop && listed.found < most;
  return inquiry->stop;
}

static Stop try_clauses(Examiner *examiner, Finding *finding) {
  Inquiry *inquiry = &examiner->about_ours;
  Digits cells[MAX_CELLS];
  Grid solution = {finding->puzzle.grid.shape, cells};
  inquiry_load(inquiry, &examiner->ours, solution.shape);
  for (const int *clause = NULL; (clause = next_clause(&examiner->theirs, clause));)
    if (has_helper(solution.shape, clause)) {
      finding->doubts.untried = true;
    } else if (has_model_against(inquiry, clause)) {
      read_model(inquiry, solution);
      return note_lost_solution(examiner, finding, solution);
    }
  finding->doubts.solutions |= inquiry->undecided;
  return inquiry->stop;
}

Stop examine_formula(Examiner *examiner, Finding *finding) {
  if (!cnf_read(&examiner->theirs, &finding->run.output, &finding->cause)) {
    finding->fault = FAULT_OUTPUT;
    return cnf_failed(&examiner->theirs) ? STOP_MEMORY : STOP_NONE;
  }
  examiner->their_numbering = cnf_renumber(&examiner->theirs, finding->puzzle.grid.shape);
  cnf_encode(&examiner->ours, finding->puzzle);
  if (cnf_failed(&examiner->ours))
    return STOP_MEMORY;
  inquiry_load(&examiner->about_theirs, &examiner->theirs, finding->puzzle.grid.shape);
  bool complete = false;
  Stop stop = try_solutions(examiner, finding, &complete);
  if (!stop && !finding->fault && !complete)
    stop = try_clauses(examiner, finding);
  if (stop || finding->fault)
    return stop;
  seek_false_model(examiner, finding);
  return examiner->about_theirs.stop;
}

void examiner_free(Examiner *examiner) {
  inquiry_free(&examiner->about_theirs);
  inquiry_free(&examiner->about_ours);
  cnf_free(&examiner->theirs);
  cnf_free(&examiner->ours);
  buffer_free(&examiner->solutions);
}
