/* Cross-checked listing.
 *
 * When the engines agree on a complete count, one list is enough: that many different grids, each
 * checked by the rules, are all the solutions. When the limit cuts the list, its grids are the
 * smallest if the other engine counts just as many solutions up to the last of them. */
#include "compare/comparer.h"

#include "puzzle/rule_check.h"

Goal goal_before_listing(uint64_t limit, bool to_the_limit) {
  if (limit == UNLIMITED || (limit > CONFIRMED_SOLUTIONS && !to_the_limit))
    limit = CONFIRMED_SOLUTIONS;
  return (Goal){ASK_COUNT, PICK_NOTHING, limit + 1};
}

typedef struct {
  Grid grids;
  uint64_t seen;
} Kept;

/* Ends the list at a grid that is out of order, and so leaves it short. */
static bool keep(void *visitor, Grid solution) {
  Kept *kept = visitor;
  if (kept->seen && grid_compare(grid_at(kept->grids, kept->seen - 1), solution) >= 0)
    return false;
  grid_copy(grid_at(kept->grids, kept->seen++), solution);
  return true;
}

static Party *party_of(Comparer *comparer, const Answer *answer) {
  return answer->by_sat ? &comparer->sat : &comparer->backtrack;
}

static Outcome list_by(Comparer *comparer, Party *party, Puzzle puzzle, uint64_t limit,
                       VisitSolution *visit, void *visitor) {
  Task task = party_task(comparer, party);
  task.limit = limit;
  Engine *engine = helped_engine(comparer, party);
  Activity *activity = activity_take(comparer->activity);
  gauge_enter(gauge_of(comparer, party, activity), PHASE_LISTING);
  Outcome outcome = list_in_order(&comparer->ordering, engine, &task, puzzle, visit, visitor);
  activity_release(activity);
  return outcome;
}

/* Counts the solutions up to the last that was kept, and with it. */
static Outcome recount(Comparer *comparer, Party *party, Puzzle puzzle, Kept kept, Effort listing) {
  if (comparer->pair.helped)
    return (Outcome){.stop = STOP_HELPED};
  Task task = party_task(comparer, party);
  task.limit = kept.seen;
  limit_ticks(&task.budget, 0, ticks_to_confirm(comparer, party, listing));
  assert(kept.seen > 0);
  Grid last = grid_at(kept.grids, kept.seen - 1);
  Activity *activity = activity_take(comparer->activity);
  gauge_enter(gauge_of(comparer, party, activity), PHASE_CONFIRMING);
  Outcome outcome = count_smaller(&comparer->ordering, party->engine, &task, puzzle, last);
  activity_release(activity);
  outcome.found++;
  return outcome;
}

static void fail(Result *result, Answer *answer, Stop stop) {
  answer->outcome.stop = stop;
  result->verdict = stop == STOP_WRONG ? VERDICT_DISAGREEMENT : VERDICT_UNKNOWN;
  result->answered_by = NULL;
  result->complete = result->cross_checked = false;
}

/* One engine lists the smallest solutions, and the other counts up to the last. Returns the list,
 * which is valid only if the result still has an answer afterwards. */
static Grid confirm_smallest(Comparer *comparer, Puzzle puzzle, uint64_t limit, Result *result) {
  Party *lister = party_of(comparer, &result->first), *checker = other_party(comparer, lister);
  Kept kept = {.grids = grid_array(&comparer->listed, puzzle.grid.shape, limit)};
  Outcome first = {.stop = STOP_MEMORY};
  if (kept.grids.cells)
    first = list_by(comparer, lister, puzzle, limit, keep, &kept);
  if (first.stop || kept.seen != limit) {
    fail(result, &result->first, first.stop ? first.stop : STOP_WRONG);
    return kept.grids;
  }
  Outcome second = recount(comparer, checker, puzzle, kept, first.effort);
  result->second = (Answer){.engine = checker->engine->name,
                            .by_sat = checker == &comparer->sat,
                            .outcome = second,
                            .solution = kept.grids};
  result->cross_checked = !second.stop;
  if (second.found > limit || second.stop == STOP_WRONG || (!second.stop && second.found != limit))
    fail(result, &result->second, STOP_WRONG);
  return kept.grids;
}

typedef struct {
  Puzzle puzzle;
  VisitSolution *visit;
  void *visitor;
  uint64_t left;
  bool cut, wrong;
} Relay;

/* One solution past the limit is looked for, but not passed on. */
static bool relay(void *visitor, Grid solution) {
  Relay *to = visitor;
  to->wrong = !is_solution(to->puzzle, solution);
  to->cut = to->wrong || !to->left || !to->visit(to->visitor, solution);
  if (!to->cut)
    to->left--;
  return !to->cut;
}

/* Returns how many were visited. */
static uint64_t visit_each(Grid grids, uint64_t count, VisitSolution *visit, void *visitor) {
  for (uint64_t i = 0; i < count; i++)
    if (!visit(visitor, grid_at(grids, i)))
      return i + 1;
  return count;
}

void comparer_list(Comparer *comparer, Puzzle puzzle, uint64_t limit, Result *result,
                   VisitSolution *visit, void *visitor) {
  bool stepped_in = result->first.outcome.stop && comparer->other, counted = result->complete;
  uint64_t count = result->count;
  result->complete = count <= limit;
  if (!result->complete && limit <= CONFIRMED_SOLUTIONS && comparer->other && !stepped_in) {
    Grid grids = confirm_smallest(comparer, puzzle, limit, result);
    if (result->answered_by)
      result->count = visit_each(grids, limit, visit, visitor);
    return;
  }
  result->cross_checked &= counted;
  if (!result->answered_by)
    return;
  Answer *answer = stepped_in ? &result->second : &result->first;
  Relay to = {.puzzle = puzzle, .visit = visit, .visitor = visitor, .left = limit};
  Outcome listed = list_by(comparer, party_of(comparer, answer), puzzle,
                           limit == UNLIMITED ? UNLIMITED : limit + 1, relay, &to);
  result->count = listed.found < limit ? listed.found : limit;
  result->complete = !to.cut;
  bool miscounted = counted ? listed.found != count : listed.found < count;
  if (to.wrong || (!listed.stop && !to.cut && miscounted))
    listed.stop = STOP_WRONG;
  if (listed.stop)
    fail(result, answer, listed.stop);
}
