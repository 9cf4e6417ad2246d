/* Small classic puzzles are solved in batches: first the lead does all of them, and then the other
 * engine. Any other puzzle may stall one engine, so there the two race in rounds (rounds.c), a
 * puzzle at a time, and the loser goes on to confirm. Either way the engines only leave their
 * outcomes here. comparer_result turns a pair of those into a result. */
#include "compare/comparer.h"

#include "compare/audit.h"
#include "puzzle/rule_check.h"

#include <assert.h>

/* To confirm an answer, an engine gets about 5 seconds' worth of ticks, plus twice what the answer
 * took. On hard variants one engine may be far slower than the other, so there it gets 25 seconds.
 */
enum {
  CONFIRMING_TICKS = 100000000,
  CONFIRMING_TICKS_OF_VARIANTS = 500000000,
  CONFIRMING_FACTOR = 2
};

/* What is left for the second engine: nothing, to check the first one's answer, or to answer
 * because the first gave up. */
typedef enum { SITS_OUT, CHECKS, STEPS_IN } Role;

static void close_party(Party *party) {
  engine_close(party->engine);
  RELEASE(party->outcome_storage);
  buffer_free(&party->solution_storage);
}

void comparer_close(Comparer *comparer) {
  close_party(&comparer->sat);
  close_party(&comparer->backtrack);
  ordering_free(&comparer->ordering);
  buffer_free(&comparer->listed);
  RELEASE(comparer->overtaken);
  pair_free(&comparer->pair);
}

Task party_task(const Comparer *comparer, const Party *party) {
  Task task = comparer->task;
  task.budget = party->budget;
  task.repeatable = comparer->goal.question == ASK_ANY || task.budget.steps != UNLIMITED;
  return task;
}

uint64_t ticks_to_confirm(const Comparer *comparer, const Party *party, Effort answering) {
  if (comparer->require_confirmed || party->budget.steps != UNLIMITED)
    return UNLIMITED;
  uint64_t least =
      is_classic(party->batch.puzzles) ? CONFIRMING_TICKS : CONFIRMING_TICKS_OF_VARIANTS;
  return least + CONFIRMING_FACTOR * answering.ticks;
}

Party *other_party(Comparer *comparer, const Party *party) {
  return party == comparer->lead ? comparer->other : comparer->lead;
}

Gauge *gauge_of(const Comparer *comparer, const Party *party, Activity *activity) {
  if (!activity)
    return NULL;
  return party == &comparer->sat ? &activity->sat : &activity->backtrack;
}

/* An engine cannot confirm what it helped to find, so --require-confirmed rules out help. */
Engine *helped_engine(Comparer *comparer, const Party *party) {
  const Party *helper = other_party(comparer, party);
  if (!helper || !comparer->takes_turns || comparer->require_confirmed)
    return pair_up(&comparer->pair, party->engine, NULL, party->budget, NULL);
  return pair_up(&comparer->pair, party->engine, helper->engine, helper->budget, comparer->crew);
}

/* Checks that the kept grids are solutions, and differ from the first. A wrong one is copied to the
 * first place, from which the report of the disagreement prints it. */
static void vet(Batch one, size_t keep) {
  for (size_t i = 0; i < keep && i < one.outcomes->found; i++) {
    Grid grid = grid_at(one.solutions, i);
    if (!is_solution(one.puzzles, grid) || (i && grid_equal(grid, one.solutions))) {
      grid_copy(one.solutions, grid);
      one.outcomes->stop = STOP_WRONG;
    }
  }
}

/* A unique solution need not be checked here, which saves time on easy puzzles. The audit checks
 * the grid that is shown, and the other engine's grid either equals that or gives a disagreement.
 */
static bool is_left_to_the_audit(const Comparer *comparer, const Outcome *outcome) {
  return outcome->found == 1 && !outcome->stop && comparer->goal.question == ASK_VERDICT &&
         comparer->goal.pick != PICK_NOTHING;
}

static void vet_all(const Comparer *comparer, Batch batch) {
  for (size_t i = 0; i < batch.count; i++)
    if (!is_left_to_the_audit(comparer, &batch.outcomes[i]))
      vet(batch_slice(batch, &comparer->task, i, 1), comparer->task.keep);
}

static Role role_of(const Comparer *comparer, const Party *second, const Outcome *first) {
  if (!second || first->stop == STOP_CANCELLED)
    return SITS_OUT;
  if ((first->stop && first->stop != STOP_WRONG) || first->order_stop)
    return STEPS_IN;
  return second == &comparer->sat && first->found > CONFIRMED_SOLUTIONS ? SITS_OUT : CHECKS;
}

static void fetch_answer(Answer *answer, const Comparer *comparer, const Party *party,
                         size_t index) {
  answer->engine = party->engine->name;
  answer->by_sat = party == &comparer->sat;
  answer->outcome = party->batch.outcomes[index];
  assert(answer->outcome.stop != STOP_NO_HEADWAY && answer->outcome.found <= comparer->task.limit);
  answer->solution = grid_at(party->batch.solutions, index * comparer->task.keep);
  /* A solver keeps only its last error message, so in a larger batch that may be another puzzle's.
   */
  if (party->batch.count == 1 && is_solver_failure(stop_of(answer)))
    answer->complaint = party->engine->complaint;
}

/* `is_ordered` says that the answering party has found the smallest solution, if that is wanted. */
static void offer_preview(Comparer *comparer, bool is_ordered) {
  Preview *preview = &comparer->preview;
  const Batch *batch = &comparer->answering->batch;
  if (!preview->show || batch->count != 1)
    return;
  Result so_far = {0};
  fetch_answer(&so_far.first, comparer, comparer->answering, 0);
  judge(&so_far, &comparer->goal);
  audit(&so_far, &batch->puzzles, &preview->puzzle);
  so_far.maybe_not_smallest |= so_far.verdict == VERDICT_MULTIPLE && !is_ordered &&
                               wants_smallest(&comparer->goal, batch->puzzles.grid.shape);
  if (so_far.answered_by && preview->show(preview->viewer, &so_far))
    preview->show = NULL;
}

static void offer_preview_at_alarm(void *comparer) { offer_preview(comparer, false); }

static void run_party(Comparer *comparer, Party *party, Role role, size_t first, size_t count) {
  Task task = party_task(comparer, party);
  /* A batch has one budget, so the limit cannot grow with the work on any one puzzle. Small classic
   * puzzles need none, which leaves the lanes free to help each other. */
  if (role == CHECKS && needs_rounds(party->batch.puzzles))
    limit_ticks(&task.budget, 0, ticks_to_confirm(comparer, party, (Effort){0}));
  Batch batch = batch_slice(party->batch, &task, first, count);
  party->engine->solve(party->engine, &task, batch);
  for (size_t i = 0; i < count && role == CHECKS; i++)
    batch.outcomes[i].confirming_seconds = batch.outcomes[i].effort.seconds;
  vet_all(comparer, batch);
  if (wants_smallest(&comparer->goal, batch.puzzles.grid.shape))
    find_smallest(&comparer->ordering, party->engine, &task, batch);
}

static void run_one_after_the_other(Comparer *comparer, size_t count) {
  const Outcome *leads = comparer->lead->batch.outcomes;
  run_party(comparer, comparer->lead, STEPS_IN, 0, count);
  comparer->answering = comparer->lead;
  if (comparer->other && needs_rounds(comparer->lead->batch.puzzles))
    offer_preview(comparer, true); /* without turns, no alarm would ring */
  for (size_t start = 0, end = 0; start < count; start = end) {
    Role role = role_of(comparer, comparer->other, &leads[start]);
    while (end < count && role_of(comparer, comparer->other, &leads[end]) == role)
      end++;
    assert(comparer->other || role == SITS_OUT);
    if (role != SITS_OUT)
      run_party(comparer, comparer->other, role, start, end - start);
  }
}

/* A party at work on one puzzle. */
typedef struct {
  Party *party;
  Runner runner;
} Side;

static Side side_of(Comparer *comparer, Party *party, size_t index, Activity *activity) {
  Task task = party_task(comparer, party);
  Runner runner = runner_start(party->engine, task, batch_slice(party->batch, &task, index, 1));
  runner.gauge = gauge_of(comparer, party, activity);
  gauge_enter(runner.gauge, PHASE_SEARCHING);
  return (Side){party, runner};
}

/* After the race, the first runs to its end. Then the second confirms it, or steps in. */
static void finish_both(Comparer *comparer, Side *first, Side *second) {
  assert(first->party != second->party);
  Outcome *answer = first->runner.one.outcomes, *check = second->runner.one.outcomes;
  double racing_seconds = check->effort.seconds;
  if (is_paused(&second->runner))
    gauge_enter(second->runner.gauge, PHASE_IDLE);
  run_on(&first->runner, UNLIMITED);
  assert(!is_paused(&first->runner));
  vet_all(comparer, first->runner.one);
  Role role = role_of(comparer, second->party, answer);
  second->runner.alarm = (Alarm){offer_preview_at_alarm, comparer};
  if (role != SITS_OUT && is_paused(&second->runner)) {
    gauge_enter(second->runner.gauge, role == CHECKS ? PHASE_CONFIRMING : PHASE_SEARCHING);
    run_on(&second->runner,
           role == CHECKS ? ticks_to_confirm(comparer, second->party, answer->effort) : UNLIMITED);
    check->confirming_seconds = role == CHECKS ? check->effort.seconds - racing_seconds : 0;
  }
  vet_all(comparer, second->runner.one);
}

static void order_side(Comparer *comparer, Side *side, Engine *engine, uint64_t ticks) {
  Task task = party_task(comparer, side->party);
  limit_ticks(&task.budget, side->runner.one.outcomes->effort.ticks, ticks);
  gauge_enter(side->runner.gauge, PHASE_ORDERING);
  find_smallest(&comparer->ordering, engine, &task, side->runner.one);
  gauge_enter(side->runner.gauge, PHASE_DONE);
}

/* The first engine finds the smallest solution, with help if need be. The second then finds it too.
 */
static void order_both(Comparer *comparer, Side *first, Side *second) {
  Outcome *answer = first->runner.one.outcomes, *check = second->runner.one.outcomes;
  Engine *helped = helped_engine(comparer, first->party);
  comparer->pair.helper_effort = check->effort;
  comparer->pair.alarm = (Alarm){offer_preview_at_alarm, comparer};
  order_side(comparer, first, helped, UNLIMITED);
  check->effort = comparer->pair.helper_effort;
  Role role = role_of(comparer, second->party, answer);
  if (role == STEPS_IN) {
    order_side(comparer, second, second->party->engine, UNLIMITED);
  } else if (role == CHECKS && comparer->pair.helped) {
    check->order_stop = STOP_HELPED;
  } else if (role == CHECKS) {
    if (check->found > 1 && !check->stop)
      offer_preview(comparer, true); /* one engine alone takes no turns, so no alarm would ring */
    order_side(comparer, second, second->party->engine,
               ticks_to_confirm(comparer, second->party, answer->effort));
  }
}

/* Returns whether the lead was overtaken. */
static bool run_in_turns(Comparer *comparer, size_t index) {
  Activity *activity = activity_take(comparer->activity);
  Side lead = side_of(comparer, comparer->lead, index, activity);
  Side other = side_of(comparer, comparer->other, index, activity);
  bool overtaken = race(&lead.runner, &other.runner, comparer->crew);
  Side *first = overtaken ? &other : &lead, *second = overtaken ? &lead : &other;
  comparer->answering = first->party;
  finish_both(comparer, first, second);
  if (wants_smallest(&comparer->goal, lead.runner.one.puzzles.grid.shape))
    order_both(comparer, first, second);
  activity_release(activity);
  return overtaken;
}

static void choose_lead(Comparer *comparer) {
  assert(comparer->sat.engine || comparer->backtrack.engine);
  bool counts = comparer->goal.question == ASK_COUNT;
  bool sat_leads = comparer->sat.engine && !(counts && comparer->backtrack.engine);
  comparer->lead = sat_leads ? &comparer->sat : &comparer->backtrack;
  comparer->other = sat_leads ? &comparer->backtrack : &comparer->sat;
  if (!comparer->other->engine)
    comparer->other = NULL;
}

static bool make_room(Party *party, Puzzle puzzles, size_t count, size_t keep) {
  party->batch = (Batch){count, puzzles, ZEROED(party->outcome_storage, count),
                         grid_array(&party->solution_storage, puzzles.grid.shape, count * keep)};
  return party->batch.outcomes && party->batch.solutions.cells;
}

bool comparer_run(Comparer *comparer, Goal goal, Puzzle puzzles, size_t count) {
  size_t keep = goal.question == ASK_VERDICT ? 2 : 1; /* two grids are the proof of "multiple" */
  comparer->goal = goal;
  comparer->task = (Task){.limit = search_limit(&goal), .keep = keep};
  choose_lead(comparer);
  bool *overtaken = ZEROED(comparer->overtaken, count);
  if (!overtaken || !make_room(comparer->lead, puzzles, count, keep) ||
      (comparer->other && !make_room(comparer->other, puzzles, count, keep)))
    return false;
  if (comparer->other && comparer->takes_turns && needs_rounds(puzzles))
    for (size_t i = 0; i < count; i++)
      overtaken[i] = run_in_turns(comparer, i);
  else
    run_one_after_the_other(comparer, count);
  return true;
}

void comparer_result(const Comparer *comparer, size_t index, Puzzle shown, Result *result) {
  assert(index < comparer->lead->batch.count);
  bool overtaken = comparer->overtaken.items[index];
  const Party *first = overtaken ? comparer->other : comparer->lead;
  const Party *second = overtaken ? comparer->lead : comparer->other;
  memset(result, 0, offsetof(Result, first)); /* clearing all of it is much slower */
  result->first.complaint = NULL;
  result->second = (Answer){0};
  Puzzle asked = puzzle_at(first->batch.puzzles, index);
  fetch_answer(&result->first, comparer, first, index);
  if (role_of(comparer, second, &result->first.outcome) != SITS_OUT)
    fetch_answer(&result->second, comparer, second, index);
  judge(result, &comparer->goal);
  audit(result, &asked, &shown);
}

Grid comparer_lone_solution(const Comparer *comparer, size_t index, Puzzle shown) {
  const Batch *batch = &comparer->lead->batch;
  assert(index < batch->count);
  if (comparer->other || !is_left_to_the_audit(comparer, &batch->outcomes[index]))
    return (Grid){0};
  Grid solution = grid_at(batch->solutions, index * comparer->task.keep);
  return is_solution(shown, solution) ? solution : (Grid){0};
}
