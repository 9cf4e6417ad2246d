/* Two ways to get a draft to its level and its number of givens.
 *
 * Usually a draft is minimised first, and thrown away if its level is wrong. But few minimal
 * puzzles are easy, and above 9x9 nearly all are diabolical. So for easy puzzles, and above 9x9 for
 * medium and hard ones and for a technique, the draft is dug by rating instead: a given goes only
 * if the techniques of that level still solve the puzzle, which also shows that it is unique.
 *
 * A draft that ends with too few givens gets some back, as long as they do not make it too easy. */
#include "generate/steer.h"

/* The techniques above this take a single solution for granted, and so cannot show it. */
enum { HIGHEST_RATING_THAT_PROVES = 44 };

bool is_dug_by_rating(const Recipe *recipe, Shape shape) {
  if (!recipe->rated || recipe->level == LEVEL_EASY)
    return recipe->rated;
  bool has_ceiling = recipe->has_technique ? lowest_wanted(recipe) < TRIAL_AND_ERROR_RATING
                                           : recipe->level < LEVEL_DIABOLICAL;
  return shape.side > 9 && has_ceiling;
}

Rating rate_draft(Steering *steering, Grid draft, int ceiling) {
  Oracle *oracle = steering->oracle;
  Rating rating = {0};
  if (!oracle->stop)
    oracle->stop =
        rate_puzzle(steering->human, draft, ceiling, &oracle->comparer->backtrack.budget, &rating);
  return rating;
}

static bool is_within(Steering *steering, int ceiling) {
  Rating rating = rate_draft(steering, steering->puzzle, ceiling);
  return !steering->oracle->stop && !rating.at_least && rating.rating <= ceiling;
}

static bool is_too_easy(Steering *steering) {
  const Recipe *recipe = steering->recipe;
  return recipe->rated && lowest_wanted(recipe) && is_within(steering, lowest_wanted(recipe) - 1);
}

/* Call only for a puzzle that is not too easy. A diabolical one then needs no further rating. */
static bool has_wanted_rating(Steering *steering) {
  const Recipe *recipe = steering->recipe;
  if (!recipe->rated || (recipe->level == LEVEL_DIABOLICAL && !recipe->has_technique))
    return true;
  return is_wanted(recipe, rate_draft(steering, steering->puzzle, highest_wanted(recipe)));
}

static void restore_orbit(const Steering *steering, unsigned cell) {
  unsigned opposite = opposite_of(steering->recipe, steering->puzzle.shape, cell);
  grid_set(steering->puzzle, cell, grid_get(steering->solution, cell));
  grid_set(steering->puzzle, opposite, grid_get(steering->solution, opposite));
}

/* Clears the next `count` orbits, and puts them all back if that makes the puzzle too hard. */
static bool try_to_clear(Steering *steering, unsigned first, unsigned count) {
  const Recipe *recipe = steering->recipe;
  int ceiling = highest_wanted(recipe);
  assert(count > 0 && first + count <= steering->orbits);
  for (unsigned i = first; i < first + count && !has_few_enough(recipe, steering->puzzle); i++)
    clear_orbit(recipe, steering->puzzle, steering->order[i]);
  if (is_within(steering,
                ceiling < HIGHEST_RATING_THAT_PROVES ? ceiling : HIGHEST_RATING_THAT_PROVES))
    return true;
  for (unsigned i = first; i < first + count; i++)
    restore_orbit(steering, steering->order[i]);
  return false;
}

/* At first almost any givens can go, so one rating tries many: on 9x9, blocks of 32, 10 and 3, and
 * from then on one at a time. */
void dig(Steering *steering) {
  unsigned next = 0, block = steering->orbits * 2 / 5;
  while (next < steering->orbits && !steering->oracle->stop &&
         !has_few_enough(steering->recipe, steering->puzzle)) {
    if (try_to_clear(steering, next, block) || block == 1)
      next += block;
    block = block > 3 ? block / 3 : 1;
  }
}

/* Puts givens back until there are enough. It starts from the end of the order, where the setter's
 * own givens are if there was a puzzle to start from. */
static void pad(Steering *steering) {
  const Recipe *recipe = steering->recipe;
  Grid puzzle = steering->puzzle;
  for (unsigned i = steering->orbits; i-- && count_givens(puzzle) < recipe->clues;) {
    unsigned cell = steering->order[i];
    if (one_digit(grid_get(puzzle, cell)))
      continue;
    restore_orbit(steering, cell);
    if (recipe->has_technique ? !has_wanted_rating(steering) : is_too_easy(steering))
      clear_orbit(recipe, puzzle, cell);
  }
}

bool finish_draft(Steering *steering) {
  const Recipe *recipe = steering->recipe;
  if (is_too_easy(steering))
    return false;
  if (recipe->counted)
    pad(steering);
  return (!recipe->counted || count_givens(steering->puzzle) == recipe->clues) &&
         has_wanted_rating(steering) && !steering->oracle->stop;
}
