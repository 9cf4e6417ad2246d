/* What kind of puzzle to make, and whether that can be done. */
#pragma once

#include "diagnose/grade.h"
#include "human/human.h"

typedef struct {
  uint64_t seed;
  bool from_givens; /* the grids that `generate` fills in already hold givens to start from */
  bool symmetric;   /* under a half turn */
  bool minimal;     /* with one solution, and no given to spare unless a wish below needs it */
  double keep;      /* if not minimal: the share of cells that stay, from 0 to 1 */
  bool counted;     /* only puzzles with `clues` givens */
  uint64_t clues;
  bool rated; /* only puzzles of `level`, which have to be classic */
  Level level;
  bool has_technique; /* and of those, only ones whose hardest step is by `technique` */
  unsigned technique;
  Grid pattern; /* if it has cells: the givens stand where it has them */
  bool graded;  /* only puzzles of `grade` under `encoding` */
  Grade grade;
  Encoding encoding;
} Recipe;

/* The ratings that a rated recipe allows lie between these. */
int lowest_wanted(const Recipe *recipe);
int highest_wanted(const Recipe *recipe);

/* For a rating that was taken with highest_wanted as its ceiling. */
bool is_wanted(const Recipe *recipe, Rating rating);

/* Whether drafts are improved by local search: see generate/walk.h. */
static inline bool walks(const Recipe *recipe) {
  return recipe->has_technique || recipe->pattern.cells;
}

/* How many neighbours the walks for one puzzle may try in all. */
int64_t most_tries(Shape shape, bool classic);

/* How many drafts one puzzle gets to meet the recipe. */
uint64_t most_attempts(const Recipe *recipe, Shape shape, bool classic);

/* Why no puzzle, or next to none, has these clues and this level; or NULL. */
const char *why_hopeless(const Recipe *recipe, Shape shape, bool classic);

/* The same, once the rules are known. */
const char *why_start_is_hopeless(const Recipe *recipe, Puzzle start);

/* The same for the grade. */
const char *why_grade_is_hopeless(const Recipe *recipe, Shape shape);

/* An orbit is the cells that are given or cleared together: one cell, or with symmetry a cell and
 * its opposite, such as r1c2 and r9c8. */
static inline unsigned opposite_of(const Recipe *recipe, Shape shape, unsigned cell) {
  return recipe->symmetric ? shape.cells - 1 - cell : cell;
}

/* Returns how many cells the orbit has. */
static inline unsigned clear_orbit(const Recipe *recipe, Grid grid, unsigned cell) {
  unsigned opposite = opposite_of(recipe, grid.shape, cell);
  grid_set(grid, cell, all_digits(grid.shape));
  grid_set(grid, opposite, all_digits(grid.shape));
  return opposite == cell ? 1 : 2;
}

/* Whether removing can stop, because the draft is down to the givens that were asked for. Above the
 * easy level it cannot: a draft is hardest when it is minimal, and gets givens back afterwards. */
static inline bool has_few_enough(const Recipe *recipe, Grid draft) {
  return recipe->counted && (!recipe->rated || recipe->level == LEVEL_EASY) &&
         count_givens(draft) <= recipe->clues;
}
