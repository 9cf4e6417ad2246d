/* Two answers make one result. They are a disagreement if either contradicts the other. Otherwise
 * the better one stands, and is confirmed if both engines finished. */
#include "compare/result.h"

#include "puzzle/breach.h"
#include "puzzle/rule_check.h"

#include <inttypes.h>

bool wants_smallest(const Goal *goal, Shape shape) {
  return goal->question != ASK_ANY &&
         (goal->pick == PICK_SMALLEST || (goal->pick == PICK_USUAL && shape.side <= 9));
}

/* Even a count to 1 looks for a second solution, to have a verdict. */
uint64_t search_limit(const Goal *goal) {
  if (goal->question == ASK_ANY)
    return 1;
  return goal->question == ASK_COUNT && goal->limit > 2 ? goal->limit : 2;
}

static bool finished(const Answer *answer) { return answer->engine && !answer->outcome.stop; }

static bool finished_in_order(const Answer *answer) {
  return finished(answer) && !answer->outcome.order_stop;
}

/* An engine that gave up can still refute the other, by having found more or a smaller solution. */
static bool contradicts(const Answer *answer, const Answer *other, const Goal *goal) {
  uint64_t found = answer->outcome.found;
  if (answer->outcome.stop == STOP_WRONG)
    return true;
  if (!finished(answer) || !other->engine)
    return false;
  if (other->outcome.found > found)
    return true;
  if (!other->outcome.found || goal->question == ASK_ANY)
    return false;
  if (found == 1)
    return !grid_equal(answer->solution, other->solution);
  return wants_smallest(goal, answer->solution.shape) && finished_in_order(answer) &&
         grid_compare(other->solution, answer->solution) < 0;
}

/* Prefers an answer that also has its smallest solution, and among equals the first. NULL if
 * neither engine finished. */
static const Answer *better_answer(const Answer *first, const Answer *second) {
  if (finished_in_order(second) && !finished_in_order(first))
    return second;
  if (finished(first))
    return first;
  return finished(second) ? second : NULL;
}

Verdict verdict_of(uint64_t found, const Goal *goal) {
  if (!found)
    return VERDICT_NONE;
  if (goal->question == ASK_ANY)
    return VERDICT_SOLVED;
  return found == 1 ? VERDICT_UNIQUE : VERDICT_MULTIPLE;
}

void judge(Result *result, const Goal *goal) {
  const Answer *first = &result->first, *second = &result->second;
  assert(first->engine && (!second->engine || first->by_sat != second->by_sat));
  const Answer *answer = better_answer(first, second);
  uint64_t limit = goal->question == ASK_COUNT ? goal->limit : search_limit(goal);
  uint64_t found =
      first->outcome.found > second->outcome.found ? first->outcome.found : second->outcome.found;
  if (contradicts(first, second, goal) || contradicts(second, first, goal)) {
    result->verdict = VERDICT_DISAGREEMENT;
    return;
  }
  result->count = found < limit ? found : limit;
  result->verdict = answer ? verdict_of(found, goal) : VERDICT_UNKNOWN;
  if (!answer)
    return;
  assert(answer->outcome.found == found); /* or the other would have contradicted it */
  result->complete = found < search_limit(goal);
  result->maybe_not_smallest = !finished_in_order(answer);
  result->cross_checked =
      finished(first) && finished(second) && finished_in_order(first) == finished_in_order(second);
  result->answered_by = answer->engine;
  if (found && goal->pick != PICK_NOTHING)
    result->solution = answer->solution;
  if (found > 1 && goal->question == ASK_VERDICT)
    result->other_solution = grid_at(answer->solution, 1);
}

void print_claim(Buffer *text, const Answer *answer) {
  uint64_t found = answer->outcome.found;
  if (answer->outcome.stop)
    buffer_printf(text, "%s %s", answer->engine, stop_phrase(answer->outcome.stop));
  else if (answer->outcome.order_stop)
    buffer_printf(text, "%s %s in its search for the smallest", answer->engine,
                  stop_phrase(answer->outcome.order_stop));
  else
    buffer_printf(text, "%s found %" PRIu64 " solution%s", answer->engine, found,
                  found == 1 ? "" : "s");
}

void print_reason(Buffer *text, const Result *result, Puzzle puzzle) {
  size_t start = text->size;
  Clash clash;
  Breach breach;
  if (result->verdict == VERDICT_NONE && find_clash(puzzle, &clash))
    print_clash(text, puzzle.grid.shape, clash);
  else if (result->verdict == VERDICT_NONE && find_breach(puzzle, &breach))
    print_breach_as_reason(text, puzzle, &breach);
  if (result->objection)
    buffer_print(text, result->objection);
  if (result->maybe_not_smallest)
    buffer_print(text, "this solution may not be the smallest");
  const Answer *answers[] = {&result->first, &result->second};
  for (size_t i = 0; i < COUNT_OF(answers); i++) {
    if (!answers[i]->engine ||
        (finished_in_order(answers[i]) && result->verdict != VERDICT_DISAGREEMENT))
      continue;
    if (text->size > start)
      buffer_print(text, "; ");
    print_claim(text, answers[i]);
  }
}
