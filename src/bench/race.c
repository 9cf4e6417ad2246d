/* What makes the times fair:
 *
 * - Engines take turns on a batch, in an order that rotates, so a slow minute hits all of them.
 * - A puzzle is never timed twice in a row. Before each turn the engine solves decoys, which warms
 *   the caches and overwrites what the branch predictor has learned.
 *   A program starts afresh each time, and needs none.
 * - The cost of reading the clock is taken off.
 * - Each grid is checked by the rules, and each verdict against the others. */
#include "bench/race.h"

#include "bench/program_engine.h"
#include "bench/trials.h"
#include "puzzle/rule_check.h"
#include "puzzle/symmetry.h"

#include <stdlib.h>

static const double warm_up_seconds = 0.01;
static const double long_enough = 0.25; /* to be timed once only */

static const double least_referee_seconds = 1; /* a short timeout must not silence the check */

enum { STARTS_TIMED = 5 };

/* One engine's turn. */
typedef struct {
  Race *race;
  const Timings *timings;
  size_t contestant;
  unsigned repetition;
  Task task;
  Batch batch; /* the batch's puzzles as this repetition has them, and one more for a decoy */
} Turn;

/* A decoy is like the puzzle, but takes another search. A classic puzzle is shuffled. That would
 * move a variant's givens away from its rules, so there one cell is changed instead. */
static void make_decoy(Random *random, Grid decoy, Puzzle puzzle) {
  if (is_classic(puzzle)) {
    apply_random_symmetry(random, decoy, puzzle.grid);
    return;
  }
  unsigned cell = random_below(random, decoy.shape.cells);
  grid_copy(decoy, puzzle.grid);
  grid_set(decoy, cell, digit_bit(random_below(random, decoy.shape.side)));
}

static void warm_up(const Turn *turn) {
  Engine *engine = turn->race->engines[turn->contestant];
  Random random = {~turn->race->terms->seed - turn->repetition};
  Batch decoy = batch_slice(turn->batch, &turn->task, turn->timings->count, 1);
  Task task = turn->task;
  task.budget.seconds = warm_up_seconds;
  for (double until = now() + warm_up_seconds; now() < until;) {
    unsigned model = random_below(&random, (unsigned)turn->timings->count);
    make_decoy(&random, decoy.puzzles.grid, puzzle_at(turn->timings->puzzles, model));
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

static void keep_complaint(const Turn *turn, const char *complaint) {
  if (!complaint || !*complaint)
    return;
  char *none = NULL, *copy = strdup(complaint);
  if (!atomic_compare_exchange_strong(&turn->race->terms->complaints[turn->contestant], &none,
                                      copy))
    free(copy);
}

static bool is_shuffled(const Turn *turn) {
  return turn->race->terms->symmetries && is_classic(turn->timings->puzzles);
}

static bool needs_trial(const Turn *turn, const Trial *trials) {
  const Outcome *first = &trials->outcome;
  return !turn->repetition || is_shuffled(turn) ||
         (!first->stop && first->effort.seconds < long_enough);
}

/* Times the puzzles one by one. Returns whether all were timed and solved in this repetition. */
static bool time_each(const Turn *turn) {
  Race *race = turn->race;
  Engine *engine = race->engines[turn->contestant];
  bool all_solved = true;
  if (!race->terms->lineup->contestants[turn->contestant].program)
    warm_up(turn);
  for (size_t i = 0; i < turn->timings->count && !is_cancelled(turn->task.budget.cancel);
       i++, ++*race->terms->timed) {
    Trial *trials = trials_of(race, i, turn->contestant), *trial = &trials[turn->repetition];
    Batch one = batch_slice(turn->batch, &turn->task, i, 1);
    if (needs_trial(turn, trials)) {
      *one.outcomes = (Outcome){0};
      engine->solve(engine, &turn->task, one);
      if (is_solver_failure(one.outcomes->stop))
        keep_complaint(turn, engine->complaint);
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
  Batch batch = batch_slice(turn->batch, &turn->task, 0, turn->timings->count);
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
  const Timings *timings = turn->timings;
  size_t contestants = terms->lineup->count;
  for (size_t i = 0; i < timings->count; i++) {
    Random random = {terms->seed ^ (uint64_t)timings->rows[i * contestants].index << 20 ^
                     (uint64_t)turn->repetition << 56};
    if (is_shuffled(turn))
      apply_random_symmetry(&random, grid_at(turn->batch.puzzles.grid, i),
                            grid_at(timings->puzzles.grid, i));
    else
      grid_copy(grid_at(turn->batch.puzzles.grid, i), grid_at(timings->puzzles.grid, i));
  }
  for (size_t i = 0; i < contestants; i++) {
    turn->contestant = (i + turn->repetition) % contestants;
    bool has_lanes =
        terms->lineup->contestants[turn->contestant].setup.engine == ENGINE_BACKTRACK &&
        is_classic_9x9(timings->puzzles);
    if (time_each(turn) && has_lanes) /* the others take a batch one puzzle at a time anyway */
      time_together(turn);
  }
}

/* The median time that a program takes to start. A start that times out counts at the limit, and no
 * more are tried. */
static double measure_startup(Engine *engine, Shape shape, const Budget *budget) {
  double seconds[STARTS_TIMED];
  size_t count = 0;
  for (Stop stop = STOP_NONE; count < STARTS_TIMED && stop != STOP_TIMEOUT; count++)
    stop = time_start(engine, shape, budget, &seconds[count]);
  sort_numbers(seconds, count);
  return fmin(seconds[count / 2], budget->seconds);
}

/* Only the rows of puzzles that the program takes get the time. A report knows the others by its
 * absence. */
static void note_startup(const Turn *turn, size_t contestant) {
  const Timings *timings = turn->timings;
  double seconds = NAN;
  for (size_t i = 0; i < timings->count; i++) {
    if (!program_takes(puzzle_at(timings->puzzles, i)))
      continue;
    if (isnan(seconds))
      seconds = measure_startup(turn->race->engines[contestant], timings->puzzles.grid.shape,
                                &turn->task.budget);
    timings->rows[i * turn->race->terms->lineup->count + contestant].startup_seconds = seconds;
  }
}

Stop race_run(Race *race, const Timings *timings) {
  const Terms *terms = race->terms;
  Shape shape = timings->puzzles.grid.shape;
  size_t room = timings->count + 1;
  Goal goal = goal_of(terms);
  Budget budget = {
      .steps = UNLIMITED, .seconds = terms->referee.timeout, .cancel = terms->referee.cancel};
  Turn turn = {race, timings, .task = {.limit = search_limit(&goal), .keep = 1, .budget = budget},
               .batch = {room, with_grid(timings->puzzles, grid_array(&race->puzzles, shape, room)),
                         SCRATCH(race->outcomes, room), grid_array(&race->solutions, shape, room)}};
  if (!turn.batch.puzzles.grid.cells || !turn.batch.outcomes || !turn.batch.solutions.cells ||
      !ZEROED(race->trials, timings->count * terms->lineup->count * terms->repetitions))
    return STOP_MEMORY;
  const atomic_bool *cancel = turn.task.budget.cancel;
  for (size_t i = 0; i < terms->lineup->count; i++)
    if (terms->lineup->contestants[i].program)
      note_startup(&turn, i);
  for (; turn.repetition < terms->repetitions && !is_cancelled(cancel); turn.repetition++)
    run_repetition(&turn);
  for (size_t i = 0; i < timings->count && !is_cancelled(cancel); i++)
    conclude_trials(race, timings, i);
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
  Setup referee = terms->referee;
  referee.timeout = fmax(referee.timeout, least_referee_seconds);
  if (comparer_open(&race->referee, &referee))
    return true;
  buffer_print(problem, "out of memory");
  return false;
}

void race_close(Race *race) {
  for (size_t i = 0; i < MAX_CONTESTANTS; i++)
    engine_close(race->engines[i]);
  comparer_close(&race->referee);
  buffer_free(&race->puzzles);
  buffer_free(&race->solutions);
  RELEASE(race->outcomes);
  RELEASE(race->trials);
}
