#include "run/solving.h"

#include <assert.h>

Stop interruption_of(const Result *result) {
  return is_unfinished(result) && stopped_by(result, STOP_CANCELLED) ? STOP_CANCELLED : STOP_NONE;
}

static Stop pursue(Worker *worker, const Entry *entry, Goal goal, Result *result) {
  if (entry->problem.size) {
    *result = (Result){.verdict = VERDICT_ERROR};
    return STOP_NONE;
  }
  assert(entry->index && entry->shape.side); /* a fault of a whole input is no puzzle */
  Comparer *comparer = worker_comparer(worker);
  Puzzle puzzle = puzzle_of(worker, entry);
  if (!comparer || (worker_starts_batch(worker, entry) &&
                    !comparer_run(comparer, goal, puzzle, worker->batch_size)))
    return STOP_MEMORY;
  comparer_result(comparer, batch_position(worker, entry), puzzle, result);
  return interruption_of(result);
}

static Pick pick_of(const Settings *settings) {
  return settings->smallest ? PICK_SMALLEST : PICK_USUAL;
}

Stop prove_entry(Worker *worker, const Entry *entry, Result *result) {
  return pursue(worker, entry, (Goal){ASK_VERDICT, pick_of(worker->settings), 0}, result);
}

Stop solve_entry(Worker *worker, const Entry *entry, Result *result) {
  if (worker->settings->any)
    return pursue(worker, entry, (Goal){ASK_ANY, PICK_USUAL, 0}, result);
  return prove_entry(worker, entry, result);
}

Grid solution_at_hand(const Worker *worker, const Entry *entry) {
  if (entry->problem.size || !is_in_batch(worker, entry))
    return (Grid){0};
  return comparer_lone_solution(&worker->comparer, batch_position(worker, entry),
                                puzzle_of(worker, entry));
}

Stop count_entry(Worker *worker, const Entry *entry, bool show, Result *result) {
  const Settings *settings = worker->settings;
  uint64_t limit = limit_of(settings, DEFAULT_LIMIT);

  Goal goal = {ASK_COUNT, show ? pick_of(settings) : PICK_NOTHING, limit};
  return pursue(worker, entry, goal, result);
}

Stop count_before_listing(Worker *worker, const Entry *entry, bool to_the_limit, Result *result) {
  Goal goal = goal_before_listing(limit_of(worker->settings, DEFAULT_LIMIT), to_the_limit);
  return pursue(worker, entry, goal, result);
}

Stop list_entry(Worker *worker, const Entry *entry, Result *result, VisitSolution *visit,
                void *visitor) {
  if (result->answered_by && result->count)
    comparer_list(&worker->comparer, puzzle_of(worker, entry),
                  limit_of(worker->settings, DEFAULT_LIMIT), result, visit, visitor);
  return interruption_of(result);
}
