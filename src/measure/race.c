/* What makes the times fair:
 *
 * - Engines take turns on a heat, in an order that rotates, so a slow minute hits all of them.
 * - A puzzle is never timed twice in a row. Before each turn the engine solves decoys, which warms
 *   the caches and overwrites what the branch predictor has learned.
 * - The cost of reading the clock is taken off.
 * - Each grid is checked by the rules, and each verdict against the others. */
#include "measure/race.h"

#include "core/rules.h"
#include "core/symmetry.h"
#include "sat/sat.h"

#include <stdlib.h>

static const double warm_up_seconds = 0.01;
static const double long_enough = 0.25; /* to be timed once only */

typedef struct {
  Outcome outcome;
  SatProfile profile;
  double batch_seconds;
  bool done;
} Trial;

/* One engine's turn. */
typedef struct {
  Race *race;
  const Heat *heat;
  size_t contestant;
  unsigned repetition;
  Task task;
  Batch batch; /* the heat's puzzles as this repetition has them, and one more for a decoy */
} Turn;

static Trial *trials_of(const Race *race, size_t puzzle, size_t contestant) {
  return (Trial *)(void *)race->trials.data +
         (puzzle * race->terms->lineup->count + contestant) * race->terms->repetitions;
}

static void warm_up(const Turn *turn) {
  Engine *engine = turn->race->engines[turn->contestant];
  Random random = {~turn->race->terms->seed - turn->repetition};
  Batch decoy = batch_slice(turn->batch, &turn->task, turn->heat->count, 1);
  Task task = turn->task;
  task.budget.seconds = warm_up_seconds;
  for (double until = now() + warm_up_seconds; now() < until;) {
    apply_random_symmetry(
        &random, decoy.puzzles,
        grid_at(turn->heat->puzzles, random_below(&random, (unsigned)turn->heat->count)));
    *decoy.outcomes = (Outcome){0};
    engine->solve(engine, &task, decoy);
  }
}

static Outcome checked(const Turn *turn, Batch one) {
  Outcome outcome = *one.outcomes;
  if (outcome.found && !is_solution(one.puzzles, one.solutions))
    outcome.stop = STOP_WRONG;
  else if (!outcome.stop && outcome.effort.seconds > turn->task.budget.seconds)
    outcome.stop = STOP_TIMEOUT;
  return outcome;
}

static bool needs_trial(const Turn *turn, const Trial *trials) {
  const Outcome *first = &trials->outcome;
  return !turn->repetition || turn->race->terms->symmetries ||
         (!first->stop && first->effort.seconds < long_enough);
}

/* Returns whether each was solved just now. */
static bool time_each(const Turn *turn) {
  Race *race = turn->race;
  Engine *engine = race->engines[turn->contestant];
  bool all_solved = true;
  warm_up(turn);
  for (size_t i = 0; i < turn->heat->count && !is_cancelled(turn->task.budget.cancel);
       i++, ++*race->terms->timed) {
    Trial *trials = trials_of(race, i, turn->contestant), *trial = &trials[turn->repetition];
    Batch one = batch_slice(turn->batch, &turn->task, i, 1);
    if (needs_trial(turn, trials)) {
      *one.outcomes = (Outcome){0};
      engine->solve(engine, &turn->task, one);
      *trial = (Trial){.outcome = checked(turn, one), .done = true};
      trial->batch_seconds = trial->outcome.effort.seconds =
          fmax(trial->outcome.effort.seconds - race->clock_cost, 1e-9);
      if (race->terms->lineup->contestants[turn->contestant].family == FAMILY_SAT)
        trial->profile = *sat_profile(engine);
    }
    all_solved &= trial->done && !trial->outcome.stop;
  }
  return all_solved;
}

static void time_together(const Turn *turn) {
  Engine *engine = turn->race->engines[turn->contestant];
  Batch batch = batch_slice(turn->batch, &turn->task, 0, turn->heat->count);
  warm_up(turn);
  memset(batch.outcomes, 0, batch.count * sizeof(Outcome));
  engine->solve(engine, &turn->task, batch);
  for (size_t i = 0; i < batch.count; i++) {
    Trial *trial = &trials_of(turn->race, i, turn->contestant)[turn->repetition];
    Outcome outcome = checked(turn, batch_slice(batch, &turn->task, i, 1));
    trial->batch_seconds = outcome.effort.seconds;
    if (outcome.stop == STOP_WRONG || (!outcome.stop && outcome.found != trial->outcome.found))
      trial->outcome.stop = STOP_WRONG;
  }
}

static void run_repetition(Turn *turn) {
  const Terms *terms = turn->race->terms;
  const Heat *heat = turn->heat;
  size_t contestants = terms->lineup->count;
  for (size_t i = 0; i < heat->count; i++) {
    Random random = {terms->seed ^ (uint64_t)heat->rows[i * contestants].index << 20 ^
                     (uint64_t)turn->repetition << 56};
    if (terms->symmetries)
      apply_random_symmetry(&random, grid_at(turn->batch.puzzles, i), grid_at(heat->puzzles, i));
    else
      grid_copy(grid_at(turn->batch.puzzles, i), grid_at(heat->puzzles, i));
  }
  for (size_t i = 0; i < contestants; i++) {
    turn->contestant = (i + turn->repetition) % contestants;
    bool has_lanes =
        terms->lineup->contestants[turn->contestant].setup.engine == ENGINE_BACKTRACK &&
        is_classic(heat->puzzles.shape);
    if (time_each(turn) && has_lanes) /* the others take a batch one puzzle at a time anyway */
      time_together(turn);
  }
}

/* Unfinished trials are the slowest. */
static int by_time(const void *a, const void *b) {
  const Outcome *first = &((const Trial *)a)->outcome, *second = &((const Trial *)b)->outcome;
  if (!first->stop != !second->stop)
    return first->stop ? 1 : -1;
  return (first->effort.seconds > second->effort.seconds) -
         (first->effort.seconds < second->effort.seconds);
}

/* Moves the median trial to the front, with the median batch time, or marks it wrong. */
static void keep_median(Trial *trials, unsigned repetitions) {
  double batch_seconds[MAX_REPETITIONS];
  size_t count = 0;
  bool wrong = false;
  for (; count < repetitions && trials[count].done; count++)
    batch_seconds[count] = trials[count].batch_seconds;
  qsort(trials, count, sizeof *trials, by_time);
  sort_numbers(batch_seconds, count);
  for (size_t i = 0; i < count; i++)
    wrong |= trials[i].outcome.stop == STOP_WRONG ||
             (!trials[i].outcome.stop && trials[i].outcome.found != trials->outcome.found);
  *trials = trials[count / 2];
  trials->batch_seconds = count ? batch_seconds[count / 2] : 0;
  if (wrong)
    trials->outcome.stop = STOP_WRONG;
}

static Goal goal_of(const Terms *terms) {
  return (Goal){terms->uniqueness ? ASK_VERDICT : ASK_ANY, PICK_NOTHING, 0};
}

/* Where two or more agree, that stands. Otherwise the comparer decides, untimed; if it cannot, all
 * who differ count as wrong. */
static void compare_counts(Race *race, Grid puzzle, size_t index) {
  size_t contestants = race->terms->lineup->count, finished = 0;
  unsigned claims = 0;
  for (size_t i = 0; i < contestants; i++) {
    const Outcome *outcome = &trials_of(race, index, i)->outcome;
    finished += !outcome->stop;
    claims |= outcome->stop ? 0 : 1U << outcome->found;
  }
  if (!finished || (finished > 1 && one_digit(claims)))
    return;
  Result truth = {0};
  if (comparer_run(&race->referee, goal_of(race->terms), puzzle, 1))
    comparer_result(&race->referee, 0, &truth);
  for (size_t i = 0; i < contestants; i++) {
    Outcome *outcome = &trials_of(race, index, i)->outcome;
    if (!outcome->stop && (truth.answered_by ? outcome->found != truth.count : finished > 1))
      outcome->stop = STOP_WRONG;
  }
}

static void fill_row(Row *row, const Trial *trial, const Contestant *contestant) {
  const Outcome *outcome = &trial->outcome;
  bool solved = !outcome->stop, sat = contestant->family == FAMILY_SAT && solved;
  bool pico = sat && !contestant->setup.sat_command && !contestant->setup.linked_solver;
  double steps = (double)(outcome->effort.steps + outcome->effort.free_steps);
  row->ending = solved                          ? ENDING_SOLVED
                : outcome->stop == STOP_TIMEOUT ? ENDING_TIMEOUT
                : outcome->stop == STOP_WRONG   ? ENDING_WRONG
                                                : ENDING_FAILED;
  row->seconds = solved                          ? outcome->effort.seconds
                 : row->ending == ENDING_TIMEOUT ? contestant->setup.timeout
                                                 : NAN;
  row->batch_seconds = solved ? trial->batch_seconds : row->seconds;
  row->load_seconds = sat ? trial->profile.load_seconds : NAN;
  row->search_seconds = sat ? trial->profile.search_seconds : NAN;
  row->encode_seconds = sat ? fmax(row->seconds - row->load_seconds - row->search_seconds, 0) : NAN;
  row->settled = sat ? (double)trial->profile.settled : NAN;
  row->clauses = sat ? (double)trial->profile.clauses : NAN;
  row->propagations = pico ? (double)trial->profile.propagations : NAN;
  row->decisions = pico ? steps : NAN;
  row->guesses = solved && !sat ? steps : NAN;
}

static void judge_puzzle(Race *race, const Heat *heat, size_t index) {
  const Lineup *lineup = race->terms->lineup;
  Goal goal = goal_of(race->terms);
  for (size_t i = 0; i < lineup->count; i++)
    keep_median(trials_of(race, index, i), race->terms->repetitions);
  compare_counts(race, grid_at(heat->puzzles, index), index);
  for (size_t i = 0, at = index * lineup->count; i < lineup->count; i++, at++) {
    const Trial *trial = trials_of(race, index, i);
    fill_row(&heat->rows[at], trial, &lineup->contestants[i]);
    heat->verdicts[at] =
        trial->outcome.stop ? VERDICT_UNKNOWN : verdict_of(trial->outcome.found, &goal);
  }
}

Stop race_run(Race *race, const Heat *heat) {
  const Terms *terms = race->terms;
  Shape shape = heat->puzzles.shape;
  size_t room = heat->count + 1;
  Goal goal = goal_of(terms);
  Turn turn = {race, heat, .task = {search_limit(&goal), 1, false, race->referee.sat.budget},
               .batch = {room, grid_array(&race->variants, shape, room),
                         buffer_array(&race->outcomes, room, sizeof(Outcome)),
                         grid_array(&race->solutions, shape, room)}};
  if (!turn.batch.puzzles.cells || !turn.batch.outcomes || !turn.batch.solutions.cells ||
      !buffer_zeroed(&race->trials, heat->count * terms->lineup->count * terms->repetitions,
                     sizeof(Trial)))
    return STOP_MEMORY;
  const atomic_bool *cancel = turn.task.budget.cancel;
  for (; turn.repetition < terms->repetitions && !is_cancelled(cancel); turn.repetition++)
    run_repetition(&turn);
  for (size_t i = 0; i < heat->count && !is_cancelled(cancel); i++)
    judge_puzzle(race, heat, i);
  return is_cancelled(cancel) ? STOP_CANCELLED : STOP_NONE;
}

static double measure_clock(void) {
  double costs[101];
  for (size_t i = 0; i < COUNT_OF(costs); i++) {
    double started = now();
    costs[i] = now() - started;
  }
  sort_numbers(costs, COUNT_OF(costs));
  return costs[COUNT_OF(costs) / 2];
}

bool race_open(Race *race, const Terms *terms, Buffer *problem) {
  race->terms = terms;
  race->clock_cost = measure_clock();
  for (size_t i = 0; i < terms->lineup->count; i++)
    if (!(race->engines[i] = contestant_open(&terms->lineup->contestants[i], problem)))
      return false;
  if (comparer_open(&race->referee, &terms->referee))
    return true;
  buffer_print(problem, "out of memory");
  return false;
}

void race_close(Race *race) {
  for (size_t i = 0; i < MAX_CONTESTANTS; i++)
    engine_close(race->engines[i]);
  comparer_close(&race->referee);
  buffer_free(&race->variants);
  buffer_free(&race->solutions);
  buffer_free(&race->outcomes);
  buffer_free(&race->trials);
}
