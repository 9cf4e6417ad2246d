#include "report/standings.h"

#include <assert.h>
#include <stdlib.h>

#define AT(field) offsetof(Row, field)

/* Over the puzzles that the engine solved, and has this figure for. */
static double mean_of(const BenchRun *run, const Standing *engine, size_t offset) {
  double sum = 0, count = 0;
  for (size_t i = 0; i < row_count(run); i++) {
    const Row *row = row_at(run, i);
    if (is_row_of(engine, row) && row->ending == ENDING_SOLVED && !isnan(number_at(row, offset))) {
      sum += number_at(row, offset);
      count++;
    }
  }
  return count > 0 ? sum / count : NAN;
}

static void take_means(Standing *engine, const BenchRun *run) {
  engine->encode = mean_of(run, engine, AT(encode_seconds));
  engine->load = mean_of(run, engine, AT(load_seconds));
  engine->search = mean_of(run, engine, AT(search_seconds));
  engine->guesses = mean_of(run, engine, AT(guesses));
  engine->decisions = mean_of(run, engine, AT(decisions));
  engine->propagations = mean_of(run, engine, AT(propagations));
  engine->clauses = mean_of(run, engine, AT(clauses));
  engine->startup = mean_of(run, engine, AT(startup_seconds));
  engine->settled = round(mean_of(run, engine, AT(settled)) * engine->solved);
}

/* For each puzzle that was repeated, the range of its times as a share of their median. */
static double median_spread(const BenchRun *run, const Standing *engine, double *scratch) {
  size_t count = 0;
  for (size_t i = 0; i < row_count(run); i++) {
    const Row *row = row_at(run, i);
    double spread = 100 * (row->slowest_seconds - row->fastest_seconds) / row->seconds;
    if (is_row_of(engine, row) && row->ending == ENDING_SOLVED && row->repeats > 1 &&
        isfinite(spread))
      scratch[count++] = spread;
  }
  sort_numbers(scratch, count);
  return count ? scratch[quantile_rank(count, 50)] : NAN;
}

static void add_up(Standing *engine, const Standings *standings) {
  size_t count = 0;
  for (size_t i = 0; i < row_count(standings->run); i++) {
    const Row *row = row_at(standings->run, i);
    if (!is_row_of(engine, row))
      continue;
    bool solved = row->ending == ENDING_SOLVED;
    engine->times[count++] = solved ? row->seconds : INFINITY;
    engine->total += time_of(row);
    engine->batch_total += solved ? row->batch_seconds : time_of(row);
    engine->solved += solved;
    engine->timeouts += row->ending == ENDING_TIMEOUT;
    engine->wrong += row->ending == ENDING_WRONG;
    engine->failed += row->ending == ENDING_FAILED;
  }
  assert(count == standings->puzzles);
  sort_numbers(engine->times, count);
}

static double quantile(const Standings *standings, const Standing *engine, size_t percent) {
  double seconds = engine->times[quantile_rank(standings->puzzles, percent)];
  return isinf(seconds) && !is_ranked(engine) ? NAN : seconds;
}

/* The mean of a total, with each timeout counted a second time. */
static double par2_of(const Standings *standings, const Standing *engine, double total) {
  return (total + engine->timeouts * engine->row->timeout) / (double)standings->puzzles;
}

static void add_engine(Standings *standings, const Row *row, double *times) {
  assert(standings->count < MAX_CONTESTANTS);
  Standing *engine = &standings->engines[standings->count++];
  *engine = (Standing){.name = text_of(standings->run, row->engine), .row = row, .times = times};
  engine->spread = median_spread(standings->run, engine, times);
  add_up(engine, standings);
  take_means(engine, standings->run);
  engine->median = quantile(standings, engine, 50);
  engine->p99 = quantile(standings, engine, 99);
  engine->par2 = par2_of(standings, engine, engine->total);
  engine->rate = is_ranked(engine) ? engine->solved / fmax(engine->batch_total, 1e-9) : NAN;
}

static double ratio_to(double best, double cost) {
  return cost == best ? 1 : cost / fmax(best, 1e-9);
}

static void take_ratios(Standings *standings) {
  Standing *end = standings->engines + standings->count;
  double best = INFINITY, best_in_batches = INFINITY;
  for (const Standing *engine = standings->engines; engine < end; engine++) {
    best = fmin(best, engine->par2);
    best_in_batches = fmin(best_in_batches, par2_of(standings, engine, engine->batch_total));
  }
  for (Standing *engine = standings->engines; engine < end; engine++) {
    engine->ratio = ratio_to(best, engine->par2);
    engine->batch_ratio =
        ratio_to(best_in_batches, par2_of(standings, engine, engine->batch_total));
  }
}

static int by_rank(const void *a, const void *b) {
  const Standing *first = a, *second = b;
  int order = compare_figures(first->par2, second->par2);
  return order ? order : (int)first->row->entrant - (int)second->row->entrant;
}

bool standings_of(Standings *standings, const BenchRun *run) {
  *standings = (Standings){.run = run};
  for (size_t i = 0; i < row_count(run); i = puzzle_end(run, i))
    standings->puzzles++;
  double *times = SCRATCH(standings->times, row_count(run));
  if (!times)
    return false;
  for (size_t i = 0, end = puzzle_end(run, 0); i < end; i++)
    if (!row_at(run, i)->declined)
      add_engine(standings, row_at(run, i), times + standings->count * standings->puzzles);
  take_ratios(standings);
  qsort(standings->engines, standings->count, sizeof(Standing), by_rank);
  return true;
}

void standings_free(Standings *standings) { RELEASE(standings->times); }
