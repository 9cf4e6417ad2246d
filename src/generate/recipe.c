#include "generate/recipe.h"

uint64_t most_attempts(const Recipe *recipe, Shape shape, bool classic) {
  if (!classic) /* each draft takes a search for its full grid */
    return 100;
  if (recipe->from_givens || shape.side > 9)
    return 1000;
  bool slow = recipe->rated && recipe->level == LEVEL_EASY; /* such drafts take many ratings */
  return is_9x9(shape) && !slow ? 100000 : 20000;
}

/* For a unique classic puzzle. With two digits absent, they could swap. Up to 9x9 the true minimum
 * is known from exhaustive searches. */
static unsigned fewest_possible(Shape shape) {
  static const unsigned known[] = {[4] = 4, [6] = 8, [8] = 14, [9] = 17};
  return shape.side <= 9 ? known[shape.side] : shape.side - 1;
}

/* Drafts practically never get below this. They end near 30% of the cells on 9x9, and 37% on
 * 16x16. Symmetry and easiness each cost a few givens more. */
static unsigned fewest_in_reach(const Recipe *recipe, Shape shape) {
  if (shape.side < 9)
    return shape.side == 8 ? 16 : fewest_possible(shape);
  if (is_9x9(shape) && recipe->rated && recipe->level == LEVEL_EASY)
    return 22;
  if (is_9x9(shape))
    return recipe->symmetric ? 21 : 20;
  unsigned percent = shape.side < 16 ? 18 + shape.side : 34;
  return shape.cells * percent / 100;
}

static const char *why_clues_are_hopeless(const Recipe *recipe, Shape shape, bool classic) {
  if (recipe->clues > shape.cells)
    return "--clues asks for more givens than the grid has cells";
  if (recipe->symmetric && recipe->clues % 2 && shape.cells % 2 == 0)
    return "with --symmetry, givens come in pairs on this size, so --clues has to be even";
  if (classic && recipe->clues < fewest_possible(shape))
    return is_9x9(shape) ? "no 9x9 puzzle with fewer than 17 givens has just one solution"
                         : "no puzzle of this size with so few givens has just one solution";
  if (classic && !recipe->from_givens && recipe->clues < fewest_in_reach(recipe, shape))
    return "such puzzles with so few givens are too rare to find at random; ask for more --clues";
  return NULL;
}

const char *why_hopeless(const Recipe *recipe, Shape shape, bool classic) {
  /* With fewer open cells than these, drafts practically never need a step of the level. */
  static const unsigned fewest_blanks[LEVELS] = {0, 12, 11, 12};
  const char *cause = recipe->counted ? why_clues_are_hopeless(recipe, shape, classic) : NULL;
  if (cause || !recipe->rated)
    return cause;
  if (shape.side == 4 && recipe->level > LEVEL_EASY)
    return "4x4 puzzles are all easy; ask for a larger --box";
  if (recipe->counted && shape.cells - recipe->clues < fewest_blanks[recipe->level])
    return "so many givens leave no room for this --difficulty; ask for fewer --clues";
  return NULL;
}

static bool treats_digits_alike(Rules rules) {
  static const RuleKind alike[] = {RULE_NO_BOXES, RULE_DIAGONAL,  RULE_ANTI_KNIGHT, RULE_ANTI_KING,
                                   RULE_DISJOINT, RULE_WINDOKU,   RULE_JIGSAW,      RULE_DIFFERENT,
                                   RULE_CLONE,    RULE_PALINDROME};
  size_t count = 0;
  for (size_t i = 0; i < rules.count; i++)
    for (size_t j = 0; j < COUNT_OF(alike); j++)
      count += rules.items[i].kind == alike[j];
  return count == rules.count;
}

const char *why_start_is_hopeless(const Recipe *recipe, Puzzle start) {
  if (recipe->symmetric && start.grid.shape.extra_cells)
    return "a symmetric puzzle cannot have extra cells";
  const char *cause = why_hopeless(recipe, start.grid.shape, is_classic(start));
  if (!cause && recipe->counted && recipe->clues + 1 < start.grid.shape.side &&
      treats_digits_alike(start.rules))
    return "so few givens leave two digits unused, which these rules let swap; ask for more "
           "--clues";
  return cause;
}

const char *why_grade_is_hopeless(const Recipe *recipe, Shape shape) {
  if (!recipe->graded || recipe->from_givens)
    return NULL;
  if (recipe->minimal && recipe->grade == GRADE_SEARCH && shape.side <= 9 &&
      recipe->encoding.scheme >= SCHEME_EXTENDED)
    return "probing solves all but the rarest random puzzles of this size; under --encoding "
           "minimal or efficient, many need search";
  if (recipe->minimal && !recipe->counted)
    return NULL;
  uint64_t givens = recipe->counted ? recipe->clues : (uint64_t)(recipe->keep * shape.cells + 0.5);
  if (recipe->grade != GRADE_PROPAGATION && givens + 4 > shape.cells)
    return "propagation solves every puzzle with so few blanks";
  if (recipe->grade != GRADE_SEARCH && givens < fewest_possible(shape))
    return "so few givens leave several solutions, and then the grade is search";
  return NULL;
}
