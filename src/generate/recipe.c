#include "generate/recipe.h"

int lowest_wanted(const Recipe *recipe) {
  if (recipe->has_technique)
    return lowest_rating_by(recipe->technique);
  return recipe->level == LEVEL_EASY ? 0 : highest_rating_of(recipe->level - 1) + 1;
}

int highest_wanted(const Recipe *recipe) {
  return recipe->has_technique ? highest_rating_by(recipe->technique)
                               : highest_rating_of(recipe->level);
}

bool is_wanted(const Recipe *recipe, Rating rating) {
  return rating.rating >= lowest_wanted(recipe) && rating.rating <= highest_wanted(recipe) &&
         (!recipe->has_technique || !strcmp(rating.technique, technique_names[recipe->technique]));
}

int64_t most_tries(Shape shape, bool classic) {
  return classic && shape.side <= 9 ? 10000000 : 100000;
}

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

/* Are there two rows without a given in one band? Swapping them would give a second solution. The
 * strides lead to the next row and along it, so swapping those asks the same of columns. */
static bool has_two_empty_lines(Grid pattern, unsigned band, unsigned across, unsigned along) {
  for (unsigned line = 0, empty = 0; line < pattern.shape.side; line++) {
    unsigned givens = 0;
    for (unsigned i = 0; i < pattern.shape.side; i++)
      givens += one_digit(grid_get(pattern, line * across + i * along));
    empty = (line % band ? empty : 0) + !givens;
    if (empty == 2)
      return true;
  }
  return false;
}

static const char *why_pattern_is_hopeless(Grid pattern, bool classic) {
  Shape shape = pattern.shape;
  if (count_givens(pattern) < (classic ? fewest_possible(shape) : 1))
    return "the --pattern has too few givens for a puzzle with just one solution";
  if (count_givens(pattern) == shape.cells)
    return "the --pattern fills every cell; an x is a given there, so write blanks as dots";
  if (classic && (has_two_empty_lines(pattern, shape.box_height, shape.side, 1) ||
                  has_two_empty_lines(pattern, shape.box_width, 1, shape.side)))
    return "the --pattern leaves two rows or two columns of the same boxes empty, and swapping "
           "them would give a second solution";
  return NULL;
}

static const char *why_technique_is_hopeless(const char *name, Shape shape) {
  /* On a smaller grid, the rest of the unit is a smaller subset, which does the same work. */
  static const struct {
    const char *name;
    unsigned least_side;
  } subsets[] = {{"hidden triple", 7}, {"naked quad", 8}, {"jellyfish", 8}, {"hidden quad", 9}};
  for (size_t i = 0; i < COUNT_OF(subsets); i++)
    if (!strcmp(name, subsets[i].name) && shape.side < subsets[i].least_side)
      return "on so small a grid, an easier step always does the work of this technique; ask for a "
             "larger --box";
  /* It looks at two lines of a band. If there is just one more, that line points to the same digit.
   */
  if (!strcmp(name, "direct claiming") && shape.box_height <= 3 && shape.box_width <= 3)
    return "with boxes up to 3x3, an easier step always does the work of direct claiming; ask for "
           "a larger --box, such as 2x4";
  if (!strcmp(name, "trial and error") && shape.side <= 9)
    return "up to 9x9, puzzles that need trial and error are too rare to find; ask for a larger "
           "--box, such as 4x4";
  return NULL;
}

const char *why_hopeless(const Recipe *recipe, Shape shape, bool classic) {
  /* With fewer open cells than these, drafts practically never need a step of the level. */
  static const unsigned fewest_blanks[LEVELS] = {0, 12, 11, 12};
  const char *cause = recipe->counted ? why_clues_are_hopeless(recipe, shape, classic) : NULL;
  if (recipe->pattern.cells)
    cause = why_pattern_is_hopeless(recipe->pattern, classic);
  if (cause || !recipe->rated)
    return cause;
  if (shape.side == 4 && recipe->level > LEVEL_EASY)
    return "4x4 puzzles are all easy; ask for a larger --box";
  uint64_t givens = recipe->pattern.cells ? count_givens(recipe->pattern) : recipe->clues;
  if (shape.cells - givens < fewest_blanks[recipe->level])
    return "so many givens leave no room for so hard a step; ask for fewer";
  return recipe->has_technique
             ? why_technique_is_hopeless(technique_names[recipe->technique], shape)
             : NULL;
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
