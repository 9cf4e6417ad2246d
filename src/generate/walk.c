/* Random digits on a given pattern nearly always leave thousands of solutions, and hardly any
 * random puzzle needs a hidden quad. So a draft is improved in small steps instead.
 *
 * A neighbour is the draft with one or two givens changed. The walk makes a batch of neighbours,
 * and moves to the best one, unless that is much worse than the draft. It gives up after many
 * batches without a gain. Only counts and ratings guide it, which are the same however the engines
 * are tuned. */
#include "generate/walk.h"

#include "generate/complete.h"

enum { NEIGHBOURS = 32, BATCHES_WITHOUT_GAIN = 1000 };
enum { MOST_SOLUTIONS = 2000 }; /* to count further takes longer than it helps */

/* On a classic 9x9, counting so many solutions takes as long as trying a grid, and so is a try too.
 * A sparse pattern would otherwise take a hundred times as long to give up on. */
enum { SOLUTIONS_PER_TRY = 16 };

/* A cost says how far a grid is from the goal, which costs 0. Each kind is worse than the last:
 *
 *   TOO_HARD     It needs the wanted technique, but harder ones too. The fewer candidates are left
 *                by then, the better.
 *   LACKS_STEP   It does not come to that technique. Rare ones turn up where many candidates are
 *                left and nothing easier works, so the harder the puzzle, the better.
 *   AMBIGUOUS    The fewer solutions, the better. */
enum { TOO_HARD = 0, LACKS_STEP = 1 << 20, AMBIGUOUS = 1 << 21, UNSOLVABLE = 1 << 22 };

/* A move may add so much to the cost, which lets the walk out of a dead end. */
enum { SLACK = 8 };

static unsigned candidates_left(const Human *human, Shape shape) {
  unsigned count = 0;
  for (unsigned cell = 0; cell < shape.cells; cell++)
    count += human_has_filled(human, cell) ? 0 : count_digits(human_candidates(human, cell));
  return count;
}

static unsigned cost_of(Steering *steering, Grid grid, uint64_t solutions) {
  const Recipe *recipe = steering->recipe;
  if (solutions != 1)
    return solutions ? AMBIGUOUS + (unsigned)solutions : UNSOLVABLE;
  if (!recipe->rated)
    return 0;
  Rating rating = rate_draft(steering, grid, highest_wanted(recipe));
  if (is_wanted(recipe, rating))
    return 0;
  unsigned left = candidates_left(steering->human, grid.shape);
  if (is_wanted(recipe, human_hardest_step(steering->human)))
    return TOO_HARD + left;
  return LACKS_STEP - left - 10 * (unsigned)rating.rating;
}

static unsigned random_cell(Random *random, Grid grid, bool given) {
  for (;;) {
    unsigned cell = random_below(random, grid.shape.cells);
    if (one_digit(grid_get(grid, cell)) == given)
      return cell;
  }
}

/* Writes in a new digit that no given in the cell's units has, if there is one. */
static void change_digit(Random *random, Puzzle puzzle, unsigned cell) {
  Digits all = all_digits(puzzle.grid.shape), old = grid_get(puzzle.grid, cell);
  Digits digits = digits_left(puzzle, cell, old == all ? all : all ^ old);
  if (!digits)
    return;
  for (unsigned skipped = random_below(random, count_digits(digits)); skipped; skipped--)
    digits &= digits - 1;
  grid_set(puzzle.grid, cell, digits & -digits);
}

/* Of four neighbours, two have a given in another cell if the recipe allows it, and one has two
 * changes. */
static void make_neighbour(const Steering *steering, Puzzle neighbour, unsigned number) {
  const Recipe *recipe = steering->recipe;
  Random *random = steering->random;
  Grid grid = neighbour.grid;
  bool moves = number % 2 == 0 && !recipe->pattern.cells && !recipe->symmetric;
  grid_copy(grid, steering->puzzle);
  if (moves)
    grid_set(grid, random_cell(random, grid, true), all_digits(grid.shape));
  change_digit(random, neighbour, random_cell(random, grid, !moves));
  if (number % 4 == 1)
    change_digit(random, neighbour, random_cell(random, grid, true));
}

/* Returns the cost of the draft after the move. */
static unsigned move_on(Steering *steering, Grid neighbours, unsigned cost) {
  Oracle *oracle = steering->oracle;
  size_t count = 0;
  for (unsigned i = 0; i < NEIGHBOURS; i++) {
    Grid neighbour = grid_at(neighbours, count);
    make_neighbour(steering, (Puzzle){neighbour, oracle->rules}, i);
    if (!grid_equal(neighbour, steering->puzzle))
      oracle_pose(oracle, grid_at(neighbours, count++));
  }
  unsigned bearable = cost + SLACK, limit = cost > AMBIGUOUS ? bearable - AMBIGUOUS + 1 : 2;
  oracle_run(oracle, limit < MOST_SOLUTIONS ? limit : MOST_SOLUTIONS);
  for (size_t i = 0; i < count && cost && !oracle->stop; i++) {
    unsigned other = cost_of(steering, grid_at(neighbours, i), oracle_found(oracle, i));
    if (is_classic_9x9((Puzzle){neighbours, oracle->rules}))
      *steering->tries_left -= (int64_t)oracle_found(oracle, i) / SOLUTIONS_PER_TRY;
    if (other <= bearable) {
      grid_copy(steering->puzzle, grid_at(neighbours, i));
      bearable = cost = other;
    }
  }
  return cost;
}

bool walk(Steering *steering) {
  Oracle *oracle = steering->oracle;
  Buffer storage = {0};
  Grid puzzle = steering->puzzle, neighbours = grid_array(&storage, puzzle.shape, NEIGHBOURS);
  if (!neighbours.cells) {
    oracle->stop = STOP_MEMORY;
    return false;
  }
  assert(count_givens(puzzle));
  unsigned cost = cost_of(steering, puzzle, oracle_count(oracle, puzzle, MOST_SOLUTIONS));
  unsigned least = cost, idle = 0;
  while (cost && idle++<BATCHES_WITHOUT_GAIN && * steering->tries_left> 0 && !oracle->stop) {
    cost = move_on(steering, neighbours, cost);
    *steering->tries_left -= NEIGHBOURS;
    if (cost < least) {
      least = cost;
      idle = 0;
    }
  }
  buffer_free(&storage);
  return !cost && oracle_solve(oracle, puzzle, 1, steering->solution);
}
