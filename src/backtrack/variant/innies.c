/* Sums that the puzzle does not state, but that follow from it.
 *
 * A row of a 9x9 grid adds up to 45. If cages of 20 and 21 cover all of it but one cell, that cell
 * is a 4. Killer solvers call such cells innies, and those that stick out of the row outies.
 *
 * Sums that are very low, or very high, also tell more when they are added up. See Alliance. */
#include "backtrack/variant/innies.h"

enum { MOST_CELLS = 6, MOST_EQUATIONS = 500, MOST_SUMS_PAIRED = 40 };

typedef struct {
  Equations *equations;
  const Network *network;
} Finder;

static void keep_if_new(const Finder *finder, const Equation *equation) {
  Equations *known = finder->equations;
  size_t bytes = (size_t)finder->network->cell_count * sizeof *equation->coefficients;
  for (size_t i = 0; i < known->size; i++)
    if (known->items[i].total == equation->total &&
        !memcmp(known->items[i].coefficients, equation->coefficients, bytes))
      return;
  if (known->size < MOST_EQUATIONS)
    PUSH(*known, *equation);
}

/* Takes a sum away, or with `sign` -1 adds it, if that makes the equation shorter. */
static bool take_away(Equation *left, const Primitive *sum, int sign) {
  int growth = 0;
  for (int i = 0; i < sum->size; i++) {
    int before = left->coefficients[sum->cells[i]];
    growth += abs(before - sign * sum->data[i]) - abs(before);
  }
  if (growth >= 0)
    return false;
  add_sum(left, sum, -sign);
  return true;
}

/* Makes the first coefficient positive, so that an equation and its negation look the same.
 * Returns how many cells it has. */
static int normalise(Equation *equation, int cell_count) {
  int size = 0, sign = 0;
  for (int cell = 0; cell < cell_count; cell++) {
    int *coefficient = &equation->coefficients[cell];
    if (!sign && *coefficient)
      sign = *coefficient > 0 ? 1 : -1;
    *coefficient *= sign;
    size += *coefficient != 0;
  }
  equation->total *= sign ? sign : 1;
  return size;
}

/* Takes the puzzle's sums away from that of some houses. What is left is of use if it is short, or
 * if it lies within one house, which makes it a cage. */
static void examine(const Finder *finder, const Equation *houses, bool is_one_house) {
  const Primitives *primitives = &finder->network->primitives;
  Equation left = *houses;
  bool changed = false, is_cage = is_one_house;
  for (const Primitive *sum = primitives->items; sum < primitives->items + primitives->count; sum++)
    if (sum->kind == PRIMITIVE_SUM)
      changed |= take_away(&left, sum, 1) || take_away(&left, sum, -1);
  for (int cell = 0; cell < finder->network->cell_count; cell++)
    is_cage &= !left.coefficients[cell] || left.coefficients[cell] == houses->coefficients[cell];
  int size = normalise(&left, finder->network->cell_count);
  bool is_useful = size <= MOST_CELLS || is_cage;
  if (changed && is_useful && (size || left.total))
    keep_if_new(finder, &left);
}

static void add_house(Equation *equation, const Network *network, const Cells *house) {
  for (int i = 0; i < house->size; i++)
    equation->coefficients[house->at[i]]++;
  equation->total += sum_of_digits(network->house_digits);
}

/* Does the house touch the equation's cells, without sharing one? */
static bool is_next_to(const Network *network, const Cells *house, const Equation *equation) {
  int width = network->primitives.shape.columns;
  const int *inside = equation->coefficients;
  bool touches = false;
  for (int i = 0; i < house->size; i++) {
    int cell = house->at[i];
    if (inside[cell])
      return false;
    touches |= (cell >= width && inside[cell - width]) || (cell % width && inside[cell - 1]) ||
               (cell + width < network->cell_count && inside[cell + width]) ||
               ((cell + 1) % width && cell + 1 < network->cell_count && inside[cell + 1]);
  }
  return touches;
}

/* Each run of rows or of columns, and each other house alone and with one next to it. */
static void examine_houses(const Finder *finder) {
  const Network *network = finder->network;
  const Cells *houses = network->houses.items;
  for (size_t first = 0; first < network->houses.size; first++) {
    bool is_line = first < network->line_count;
    Equation equation = {0};
    add_house(&equation, network, &houses[first]);
    examine(finder, &equation, true);
    for (size_t next = first + 1; is_line && next < end_of_parallels(network, first); next++) {
      add_house(&equation, network, &houses[next]);
      examine(finder, &equation, false);
    }
    for (size_t other = first + 1; !is_line && other < network->houses.size; other++) {
      if (!is_next_to(network, &houses[other], &equation))
        continue;
      Equation both = equation;
      add_house(&both, network, &houses[other]);
      examine(finder, &both, false);
    }
  }
}

/* Sums that are all below what random digits would give, or all above, added up. Two low diagonals
 * through one box cannot both have its 1. Neither knows that alone, but their sum does. */
typedef struct {
  Equation equation;
  double offset, variance; /* how far the total is from that of random digits; their variance */
  int members;
} Alliance;

static void join_if_alike(const Finder *finder, Alliance *alliance, const Primitive *sum) {
  double side = finder->network->side, offset = sum->total, variance = 0;
  for (int i = 0; i < sum->size; i++) {
    offset -= sum->data[i] * (side + 1) / 2;
    variance += (double)sum->data[i] * sum->data[i] * (side * side - 1) / 12;
  }
  if (alliance->members && offset * alliance->offset <= 0)
    return;
  add_sum(&alliance->equation, sum, 1);
  alliance->offset += offset;
  alliance->variance += variance;
  alliance->members++;
}

/* Extreme is about two and a half standard deviations from the mean. */
static void keep_if_extreme(const Finder *finder, const Alliance *alliance) {
  if (alliance->members > 1 && alliance->offset * alliance->offset > 6 * alliance->variance)
    keep_if_new(finder, &alliance->equation);
}

static bool overlaps(const Equation *equation, const Primitive *sum) {
  for (int i = 0; i < sum->size; i++)
    if (equation->coefficients[sum->cells[i]])
      return true;
  return false;
}

/* Each sum is added to each other one, and to as many as share no cell. Cages gain too little. */
static void add_up_extreme_sums(const Finder *finder) {
  const Primitives *primitives = &finder->network->primitives;
  const Primitive *sums[MOST_SUMS_PAIRED];
  size_t count = 0;
  for (size_t i = 0; i < primitives->count && count < MOST_SUMS_PAIRED; i++)
    if (primitives->items[i].kind == PRIMITIVE_SUM && !(i && is_cage_at(primitives, i - 1)))
      sums[count++] = &primitives->items[i];
  for (size_t first = 0; first < count; first++) {
    Alliance alone = {0};
    join_if_alike(finder, &alone, sums[first]);
    for (size_t second = 0; second < first; second++) {
      Alliance pair = alone;
      join_if_alike(finder, &pair, sums[second]);
      keep_if_extreme(finder, &pair);
    }
    Alliance many = alone;
    for (size_t step = 1; step < count; step++)
      if (!overlaps(&many.equation, sums[(first + step) % count]))
        join_if_alike(finder, &many, sums[(first + step) % count]);
    keep_if_extreme(finder, &many);
  }
}

void find_innies(Equations *equations, const Network *network) {
  Finder finder = {equations, network};
  bool has_sums = false;
  for (size_t i = 0; i < network->primitives.count; i++)
    has_sums |= network->primitives.items[i].kind == PRIMITIVE_SUM;
  if (!has_sums)
    return;
  add_up_extreme_sums(&finder);
  examine_houses(&finder);
}
