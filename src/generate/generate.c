/* A draft of a puzzle starts as a random full grid. Its givens are then removed in random order,
 * each unless that would allow a second solution. A draft that misses the recipe, by being too easy
 * for instance, is thrown away for another.
 *
 * Many drafts are made together, in a round, because the backtracker is fastest on a batch: they
 * all ask about their first given, then all about their second, and so on. */
#include "generate/generate.h"

#include "generate/complete.h"
#include "generate/fill.h"
#include "generate/walk.h"

enum { DRAFTS_FOR_FULL_LANES = 128 };

typedef struct {
  const Recipe *recipe;
  Puzzle starts; /* one for each slot, if there are rules or givens to start from */

  size_t count;
  Draft *drafts;
  Grid puzzles, solutions;
  unsigned *orders; /* for each draft, the order in which its orbits are to go */
  unsigned orbits;  /* how many there are: cells, or with symmetry pairs of cells */
  unsigned pinned;  /* 1 after pin_centre, whose cell is then skipped; else 0 */
} Round;

static Random random_for(uint64_t seed, uint64_t number, uint64_t attempt) {
  Random random = {seed};
  random.state = random_next(&random) ^ number;
  random.state = random_next(&random) ^ attempt;
  return (Random){random_next(&random)};
}

static void keep_share(const Recipe *recipe, Grid puzzle, const unsigned *order, unsigned orbits) {
  unsigned given = puzzle.shape.cells, wanted = (unsigned)(recipe->keep * given + 0.5);
  for (unsigned i = 0; i < orbits && given > wanted; i++)
    given -= clear_orbit(recipe, puzzle, order[i]);
}

static void keep_pattern(Grid pattern, Grid puzzle) {
  for (unsigned cell = 0; cell < puzzle.shape.cells; cell++)
    if (!one_digit(grid_get(pattern, cell)))
      grid_set(puzzle, cell, all_digits(puzzle.shape));
}

/* A single given can go if no solution has another digit in its cell. That is quicker to find out
 * than whether there are two solutions without it, which a symmetric pair has to ask. */
static void minimise(Oracle *oracle, const Round *round) {
  const Recipe *recipe = round->recipe;
  uint64_t ambiguous = recipe->symmetric ? 2 : 1;
  for (unsigned step = round->pinned; step < round->orbits && !oracle->stop; step++) {
    for (size_t i = 0; i < round->count; i++) {
      unsigned cell = round->orders[i * round->orbits + step];
      if (has_few_enough(recipe, grid_at(round->puzzles, i)))
        continue;
      Grid query = oracle_pose(oracle, grid_at(round->puzzles, i));
      if (recipe->symmetric)
        clear_orbit(recipe, query, cell);
      else
        grid_set(query, cell, all_digits(query.shape) ^ grid_get(query, cell));
    }
    oracle_run(oracle, ambiguous);
    for (size_t i = 0, question = 0; i < round->count; i++) {
      Grid draft = grid_at(round->puzzles, i);
      if (!has_few_enough(recipe, draft) && oracle_found(oracle, question++) < ambiguous)
        clear_orbit(recipe, draft, round->orders[i * round->orbits + step]);
    }
  }
}

/* The centre is the one given without a partner, so an odd number of givens needs it, and an even
 * number cannot have it. */
static void pin_centre(const Recipe *recipe, Grid draft, unsigned *order) {
  unsigned centre = draft.shape.cells / 2, place = 0;
  assert(recipe->symmetric && draft.shape.cells % 2);
  while (order[place] != centre)
    place++;
  memmove(order + 1, order, place * sizeof *order);
  order[0] = centre;
  if (recipe->clues % 2 == 0)
    clear_orbit(recipe, draft, centre);
}

/* Moves the givens that the start has to the end of the order. Those that were added to it are then
 * removed first, and as many as possible of the setter's own stay. */
static void put_givens_last(const Recipe *recipe, Grid start, unsigned *order, unsigned orbits) {
  unsigned givens[MAX_CELLS], count = 0;
  for (unsigned i = 0; i < orbits; i++) {
    unsigned cell = order[i], opposite = opposite_of(recipe, start.shape, cell);
    if (one_digit(grid_get(start, cell)) || one_digit(grid_get(start, opposite)))
      givens[count++] = cell;
    else
      order[i - count] = cell;
  }
  memcpy(order + orbits - count, givens, count * sizeof *order);
}

/* A player does not see the extra cells, so they keep a given only if the grid cannot settle them.
 */
static void put_extra_cells_first(Shape shape, unsigned *order) {
  for (unsigned i = 0, moved = 0; moved < shape.extra_cells; i++)
    if (order[i] >= grid_cells(shape)) {
      unsigned cell = order[i];
      memmove(order + moved + 1, order + moved, (i - moved) * sizeof *order);
      order[moved++] = cell;
    }
}

static void make_drafts(Oracle *oracle, const Round *round, uint64_t first) {
  for (size_t i = 0; i < round->count; i++) {
    Random random =
        random_for(round->recipe->seed, first + round->drafts[i].slot, round->drafts[i].attempt);
    unsigned *order = round->orders + i * round->orbits;
    random_order(&random, order, round->orbits);

    Puzzle start = puzzle_at(round->starts, round->drafts[i].slot);
    if (round->recipe->from_givens || !is_classic(start)) {
      complete_randomly(oracle, &random, start, grid_at(round->solutions, i));
      put_extra_cells_first(start.grid.shape, order);
      put_givens_last(round->recipe, start.grid, order, round->orbits);
    } else {
      fill_randomly(&random, grid_at(round->solutions, i));
    }
    grid_copy(grid_at(round->puzzles, i), grid_at(round->solutions, i));
    round->drafts[i].random = random;
    if (round->recipe->pattern.cells)
      keep_pattern(round->recipe->pattern, grid_at(round->puzzles, i));
    if (round->pinned)
      pin_centre(round->recipe, grid_at(round->puzzles, i), order);
    if (!round->recipe->minimal)
      keep_share(round->recipe, grid_at(round->puzzles, i), order, round->orbits);
  }

  if (round->recipe->minimal && !round->recipe->pattern.cells &&
      !is_dug_by_rating(round->recipe, round->puzzles.shape))
    minimise(oracle, round);
}

static bool make_room(Generator *generator, Round *round, Shape shape, size_t count) {
  round->count = 0;
  round->orbits = round->recipe->symmetric ? (shape.cells + 1) / 2 : shape.cells;
  round->pinned = round->recipe->symmetric && round->recipe->counted && shape.cells % 2;
  round->drafts = SCRATCH(generator->drafts, count);
  round->puzzles = grid_array(&generator->puzzles, shape, count);
  round->solutions = grid_array(&generator->solutions, shape, count);
  round->orders = SCRATCH(generator->orders, count * round->orbits);
  return round->drafts && round->puzzles.cells && round->solutions.cells && round->orders;
}

static bool meets_grade(Generator *generator, const Recipe *recipe, Puzzle draft) {
  if (!recipe->graded)
    return true;
  Grading grading = grade_puzzle(&generator->grader, recipe->encoding, draft,
                                 generator->oracle.comparer->backtrack.budget.cancel);
  generator->oracle.stop = grading.stop;
  return !grading.stop && grading.grade == recipe->grade;
}

static bool meets_wishes(Generator *generator, const Round *round, size_t draft) {
  const Recipe *recipe = round->recipe;
  Steering steering = {.recipe = recipe,
                       .human = generator->human,
                       .oracle = &generator->oracle,
                       .random = &round->drafts[draft].random,
                       .tries_left = &generator->tries_left,
                       .puzzle = grid_at(round->puzzles, draft),
                       .solution = grid_at(round->solutions, draft),
                       .order = round->orders + draft * round->orbits + round->pinned,
                       .orbits = round->orbits - round->pinned};
  if (!recipe->pattern.cells && is_dug_by_rating(recipe, steering.puzzle.shape))
    dig(&steering);
  if (recipe->counted && count_givens(steering.puzzle) > recipe->clues)
    return false;
  return (!walks(recipe) || walk(&steering)) && finish_draft(&steering) &&
         meets_grade(generator, recipe, with_grid(round->starts, steering.puzzle));
}

/* Returns how many puzzles are newly done. */
static size_t take_drafts(Generator *generator, const Round *round, bool *done, Puzzle puzzles,
                          Grid solutions) {
  size_t taken = 0;
  for (size_t i = 0; i < round->count && generator->tries_left > 0 && !generator->oracle.stop;
       i++) {
    size_t slot = round->drafts[i].slot;
    if (done[slot] || !meets_wishes(generator, round, i))
      continue;
    grid_copy(grid_at(puzzles.grid, slot), grid_at(round->puzzles, i));
    grid_copy(grid_at(solutions, slot), grid_at(round->solutions, i));
    done[slot] = true;
    taken++;
  }
  return taken;
}

Stop is_solvable(Generator *generator, const Comparer *comparer, Puzzle puzzle, bool *solvable) {
  oracle_start(&generator->oracle, comparer, puzzle);
  *solvable = oracle_count(&generator->oracle, puzzle.grid, 1);
  return generator->oracle.stop;
}

/* As puzzles get done, each of the others gets more drafts in a round (`width`), to keep the batch
 * large. A puzzle is still the first of its drafts that meets the recipe, so that changes no
 * result. */
Stop generate(Generator *generator, const Comparer *comparer, const Recipe *recipe, uint64_t first,
              size_t count, Puzzle puzzles, Grid solutions) {
  Oracle *oracle = &generator->oracle;
  bool *done = ZEROED(generator->done, count);
  uint64_t most = most_attempts(recipe, puzzles.grid.shape, is_classic(puzzles));
  Round round = {.recipe = recipe, .starts = puzzles};
  if (recipe->rated && !generator->human)
    generator->human = human_open();
  if (recipe->rated && !generator->human)
    return STOP_MEMORY;
  assert(count == 1 || !walks(recipe));
  generator->tries_left = most_tries(puzzles.grid.shape, is_classic(puzzles));
  oracle_start(oracle, comparer, puzzles);
  for (size_t left = count, attempt = 0, width = 1; left && !oracle->stop; attempt += width) {
    if (attempt == most || generator->tries_left <= 0)
      return STOP_BUDGET;
    if (attempt && is_classic_9x9(puzzles) && left * width < DRAFTS_FOR_FULL_LANES)
      width *= 2;
    width = width < most - attempt ? width : most - attempt;
    if (!done || !make_room(generator, &round, puzzles.grid.shape, left * width))
      return STOP_MEMORY;
    for (size_t i = 0; i < count * width; i++)
      if (!done[i / width])
        round.drafts[round.count++] = (Draft){.slot = i / width, .attempt = attempt + i % width};
    assert(round.count == left * width);
    make_drafts(oracle, &round, first);
    left -= take_drafts(generator, &round, done, puzzles, solutions);
  }
  return oracle->stop;
}

void generator_free(Generator *generator) {
  RELEASE(generator->drafts);
  RELEASE(generator->orders);
  RELEASE(generator->done);
  buffer_free(&generator->puzzles);
  buffer_free(&generator->solutions);
  oracle_free(&generator->oracle);
  grader_free(&generator->grader);
  human_close(generator->human);
  generator->human = NULL;
}
