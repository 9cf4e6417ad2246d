#include "bench/trials.h"

#include <stdlib.h>

/* A library may report anything. No search gets this far, and a run file could not hold more. */
static const double most_guesses = 1e18;

/* Unfinished trials are the slowest. */
static int by_time(const void *a, const void *b) {
  const Outcome *first = &((const Trial *)a)->outcome, *second = &((const Trial *)b)->outcome;
  if (!first->stop != !second->stop)
    return first->stop ? 1 : -1;
  return (first->effort.seconds > second->effort.seconds) -
         (first->effort.seconds < second->effort.seconds);
}

/* Call before keep_median, which overwrites a trial. One that ran out of time counts at the limit.
 */
static void note_spread(Row *row, const Trial *trials, const Terms *terms) {
  row->repeats = 0;
  row->fastest_seconds = row->slowest_seconds = NAN;
  for (unsigned i = 0; i < terms->repetitions && trials[i].done; i++) {
    const Outcome *outcome = &trials[i].outcome;
    if (outcome->stop && outcome->stop != STOP_TIMEOUT)
      continue;
    double seconds = outcome->stop ? terms->referee.timeout : outcome->effort.seconds;
    row->repeats++;
    row->fastest_seconds = fmin(row->fastest_seconds, seconds);
    row->slowest_seconds = fmax(row->slowest_seconds, seconds);
  }
}

/* Moves the median trial to the front, and gives it the median batch time. It counts as wrong if
 * any repetition was wrong, or if two found different numbers of solutions. */
static void keep_median(Trial *trials, unsigned repetitions) {
  double batch_seconds[MAX_REPETITIONS];
  size_t count = 0;
  bool wrong = false;
  assert(repetitions <= MAX_REPETITIONS);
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

/* What the contestants say of one puzzle. */
typedef struct {
  unsigned counts;       /* a bit for each number of solutions that one of them ended with */
  unsigned own_families; /* a bit for each family in which an engine of satdoku's finished */
  bool solvable;         /* one of them has a grid, which was checked by the rules */
} Claims;

static bool is_own_engine(const Contestant *contestant) {
  return !contestant->library && !contestant->program && !contestant->setup.sat_command &&
         !contestant->setup.linked_solver;
}

static Claims gather_claims(const Race *race, size_t index) {
  const Lineup *lineup = race->terms->lineup;
  Claims claims = {0};
  for (size_t i = 0; i < lineup->count; i++) {
    const Outcome *outcome = &trials_of(race, index, i)->outcome;
    claims.solvable |= outcome->found && outcome->stop != STOP_WRONG;
    if (outcome->stop)
      continue;
    assert(outcome->found <= 2);
    claims.counts |= 1U << outcome->found;
    if (is_own_engine(&lineup->contestants[i]))
      claims.own_families |= 1U << lineup->contestants[i].family;
  }
  return claims;
}

/* Contestants that agree may share a fault, so the referee solves the puzzle too. It is spared if
 * they all agree and both of satdoku's engines are among them, or if only one solution was asked
 * for and somebody's grid has passed the rules. */
static bool needs_referee(const Terms *terms, Claims claims) {
  bool cross_checked = claims.own_families == (1U << FAMILY_BACKTRACKING | 1U << FAMILY_SAT);
  bool witnessed = !terms->uniqueness && claims.solvable;
  return claims.counts && !witnessed && !(cross_checked && one_digit(claims.counts));
}

/* For when the referee has no answer. A grid that passed the rules refutes "no solution". If the
 * remaining counts still differ, none of them is believed. */
static bool is_contested(Claims claims, uint64_t found) {
  unsigned possible = claims.solvable ? claims.counts & ~1U : claims.counts;
  return possible != 1U << found;
}

/* Marks the wrong counts. Returns false if those that remain rest on other people's solvers alone.
 */
static bool compare_counts(Race *race, Puzzle puzzle, size_t index) {
  Claims claims = gather_claims(race, index);
  bool refereed = needs_referee(race->terms, claims);
  Result truth = {0};
  if (refereed && comparer_run(&race->referee, goal_of(race->terms), puzzle, 1))
    comparer_result(&race->referee, 0, puzzle, &truth);
  for (size_t i = 0; i < race->terms->lineup->count; i++) {
    Outcome *outcome = &trials_of(race, index, i)->outcome;
    if (!outcome->stop &&
        (truth.answered_by ? outcome->found != truth.count : is_contested(claims, outcome->found)))
      outcome->stop = STOP_WRONG;
  }
  return !refereed || truth.answered_by || claims.own_families;
}

static void fill_row(Row *row, const Trial *trial, const Contestant *contestant) {
  const Outcome *outcome = &trial->outcome;
  bool solved = !outcome->stop, sat = contestant->family == FAMILY_SAT && solved;
  bool pico = sat && is_own_engine(contestant);
  double steps = (double)(outcome->effort.steps + outcome->effort.free_steps);
  row->stop = outcome->stop;
  row->ending = solved                          ? ENDING_SOLVED
                : outcome->stop == STOP_TIMEOUT ? ENDING_TIMEOUT
                : outcome->stop == STOP_WRONG   ? ENDING_WRONG
                                                : ENDING_FAILED;
  row->seconds = solved                          ? outcome->effort.seconds
                 : row->ending == ENDING_TIMEOUT ? contestant->setup.timeout
                                                 : NAN;
  row->batch_seconds = solved ? trial->batch_seconds : row->seconds;
  if (isnan(row->seconds))
    row->repeats = row->fastest_seconds = row->slowest_seconds = NAN;
  row->load_seconds = sat ? trial->profile.load_seconds : NAN;
  row->search_seconds = sat ? trial->profile.search_seconds : NAN;
  row->encode_seconds = sat ? fmax(row->seconds - row->load_seconds - row->search_seconds, 0) : NAN;
  row->settled = sat ? (double)trial->profile.settled : NAN;
  row->clauses = sat ? (double)trial->profile.clauses : NAN;
  row->propagations = pico ? (double)trial->profile.propagations : NAN;
  row->decisions = pico ? steps : NAN;
  row->guesses = solved && !sat && !contestant->program && steps < most_guesses ? steps : NAN;
}

void conclude_trials(Race *race, const Timings *timings, size_t index) {
  const Lineup *lineup = race->terms->lineup;
  Goal goal = goal_of(race->terms);
  for (size_t i = 0; i < lineup->count; i++) {
    Trial *trials = trials_of(race, index, i);
    note_spread(&timings->rows[index * lineup->count + i], trials, race->terms);
    keep_median(trials, race->terms->repetitions);
  }
  bool confirmed = compare_counts(race, puzzle_at(timings->puzzles, index), index);
  for (size_t i = 0, at = index * lineup->count; i < lineup->count; i++, at++) {
    const Trial *trial = trials_of(race, index, i);
    fill_row(&timings->rows[at], trial, &lineup->contestants[i]);
    timings->rows[at].unconfirmed = !confirmed && !trial->outcome.stop;
    timings->verdicts[at] =
        trial->outcome.stop ? VERDICT_UNKNOWN : verdict_of(trial->outcome.found, &goal);
  }
}
