/* Knuth's (1975) estimate of a search tree. A sample goes down one random path. If that ends in a
 * solution, its weight is one over the chance of that path, and otherwise 0. The mean
 * weight is the number of solutions. */
#include "backtrack/estimate.h"

#include "base/random.h"

#include <assert.h>
#include <math.h>

enum {
  LARGEST_CHEAP_SIDE = 9, /* above it, too few paths reach a solution without all inference */
  LEAST_EFFECTIVE_HITS = 50,
};

/* Sums of weights, in units of the largest. */
typedef struct {
  double log_unit, sum, sum_of_squares;
} Sums;

static void add_weight(Sums *sums, double log_weight) {
  if (log_weight > sums->log_unit) {
    double shrink = pow(10, sums->log_unit - log_weight);
    *sums = (Sums){log_weight, sums->sum * shrink, sums->sum_of_squares * shrink * shrink};
  }
  double weight = pow(10, log_weight - sums->log_unit);
  sums->sum += weight;
  sums->sum_of_squares += weight * weight;
}

enum { NO_CHOICE = MAX_CELLS };

/* The first open cell with the fewest digits, from `first` up to `end`. */
static unsigned narrowest_cell(const Board *board, unsigned first, unsigned end) {
  unsigned best = NO_CHOICE, fewest = MAX_SIDE + 1;
  for (unsigned cell = first; cell < end && fewest > 2; cell++) {
    Digits digits = board->members[cell];
    if (several_digits(digits) && count_digits(digits) < fewest) {
      fewest = count_digits(digits);
      best = cell;
    }
  }
  return best;
}

/* Weights vary less if a row is finished before another is begun. */
static unsigned next_cell(const Board *board, unsigned last) {
  unsigned side = board->geometry->side, row = last - last % side;
  unsigned cell = last == NO_CHOICE ? NO_CHOICE : narrowest_cell(board, row, row + side);
  return cell == NO_CHOICE ? narrowest_cell(board, 0, board->geometry->cells) : cell;
}

/* A digit with few other places to go is in this cell in more solutions. Any odds give the right
 * mean; good ones make the weights alike. */
static double odds_of(const Board *board, unsigned cell, unsigned digit) {
  const Site *site = &board->geometry->sites[cell];
  double others = 1;
  for (unsigned i = 0; i < UNITS_OF_A_CELL; i++)
    others *= count_digits(board->members[site->first_group[i] + digit]) - 1;
  assert(others >= 1); /* or the digit would have been placed */
  return 1 / sqrt(others);
}

/* Places a random digit, and returns the chance that it had. */
static double place_at_random(Board *board, unsigned cell, Random *random) {
  Digits digits = board->members[cell];
  double odds[MAX_SIDE], total = 0;
  for (Digits rest = digits; rest; rest &= rest - 1)
    total += odds[lowest_digit(rest)] = odds_of(board, cell, lowest_digit(rest));
  double dart = total * (double)(random_next(random) >> 11) * 0x1p-53;
  for (; several_digits(digits) && dart >= odds[lowest_digit(digits)]; digits &= digits - 1)
    dart -= odds[lowest_digit(digits)];
  board_place(board, (Candidate){(uint16_t)cell, (uint16_t)lowest_digit(digits)});
  return odds[lowest_digit(digits)] / total;
}

/* Goes down one path. True if it ends in a solution. */
static bool sample(Inference *inference, Puzzle puzzle, Random *random, double *log_weight) {
  Board *board = &inference->board;
  bool cheap = puzzle.grid.shape.side <= LARGEST_CHEAP_SIDE;
  *log_weight = 0;
  for (unsigned cell = next_cell(board, NO_CHOICE); cell != NO_CHOICE;
       cell = next_cell(board, cell)) {
    *log_weight -= log10(place_at_random(board, cell, random));
    if (!(cheap ? infer_cheaply(inference) : infer(inference)))
      return false;
  }
  return true;
}

/* Weights are skewed: most runs miss the rare heavy ones, and so underrate both the mean and its
 * error. So the normal interval is taken on the logarithm, and widened as the error grows. Where a
 * few weights carry the sum, only Markov's inequality holds, and it gives no upper bound. */
static void conclude(Estimate *estimate, Sums sums) {
  double samples = (double)estimate->samples;
  double effective_hits = sums.sum * sums.sum / sums.sum_of_squares;
  estimate->value = sums.log_unit + log10(sums.sum / samples);
  if (effective_hits < LEAST_EFFECTIVE_HITS) {
    estimate->low = fmax(estimate->value + log10(0.05), 0);
    return;
  }
  double error = sqrt(fmax(1 / effective_hits - 1 / samples, 0)); /* relative to the mean */
  double margin = (1.96 + 4 * error) * error / log(10);
  estimate->low = estimate->value - margin;
  estimate->high = estimate->value + margin;
}

static Stop sample_classic(Estimator *estimator, Puzzle puzzle, const Sampling *sampling,
                           Estimate *estimate, Sums *sums) {
  Inference *inference = &estimator->inference;
  geometry_build(&estimator->geometry, puzzle.grid.shape);
  if (!inference_start(inference, &estimator->geometry, puzzle.grid))
    return STOP_MEMORY;
  if (!infer(inference))
    return STOP_NONE;
  unsigned root = inference->board.trail_size;
  Random random = {sampling->seed};
  Stop stop = STOP_NONE;
  for (uint64_t work = 0; work < sampling->work && !stop; estimate->samples++) {
    double log_weight = 0;
    if (sample(inference, puzzle, &random, &log_weight)) {
      add_weight(sums, log_weight);
      estimate->hits++;
    }
    work += inference->board.trail_size - root + puzzle.grid.shape.side;
    inference_undo(inference, root);
    stop = meter_poll(&sampling->meter);
  }
  return stop;
}

static Stop sample_variant(Paths *paths, Puzzle puzzle, const Sampling *sampling,
                           Estimate *estimate, Sums *sums) {
  if (!paths_start(paths, puzzle))
    return STOP_MEMORY;
  Random random = {sampling->seed};
  Stop stop = STOP_NONE;
  while (paths->work < sampling->work && !stop) {
    double log_weights[PACK_LANES];
    size_t hits = follow_paths(paths, &random, log_weights);
    for (size_t i = 0; i < hits; i++)
      add_weight(sums, log_weights[i]);
    estimate->hits += hits;
    estimate->samples += PACK_LANES;
    stop = meter_poll(&sampling->meter);
  }
  return stop;
}

Stop estimate_count(Estimator *estimator, Puzzle puzzle, const Sampling *sampling,
                    Estimate *estimate) {
  *estimate = (Estimate){.value = NAN, .low = -INFINITY, .high = INFINITY};
  Sums sums = {0};
  Stop stop = is_classic(puzzle)
                  ? sample_classic(estimator, puzzle, sampling, estimate, &sums)
                  : sample_variant(&estimator->paths, puzzle, sampling, estimate, &sums);
  if (estimate->hits)
    conclude(estimate, sums);
  return stop;
}

void estimator_free(Estimator *estimator) {
  inference_free(&estimator->inference);
  paths_free(&estimator->paths);
}
