#include "backtrack/variant/constraints.h"

/* A cage with more combos costs more than it tells. No killer cage of a 9x9 grid has over 12. */
enum { MOST_COMBOS = 64, ANY_SUM = -1 };

/* Until there are failures to go by, the cells of small constraints weigh the most. */
static void weigh(Network *network, const Cells *cells, int constraint_size) {
  for (int i = 0; i < cells->size; i++)
    network->first_weights[cells->at[i]] += 4 / (float)constraint_size;
}

/* Digits with the same followers share a row. */
void add_link(Network *network, const Sight *sight, const int cells[2], const int *followers) {
  assert(cells[0] != cells[1]);
  Link link = {.first = (uint16_t)cells[0], .second = (uint16_t)cells[1]};
  bool differ = sees(sight, cells[0], cells[1]);
  for (int digit = 0; digit < network->side; digit++) {
    int partners = followers[digit] & ~(differ << digit), row = 0;
    if (!partners)
      continue;
    while (row < link.row_count && link.second_digits[row] != partners)
      row++;
    link.row_count += row == link.row_count;
    link.first_digits[row] |= (uint16_t)(1 << digit);
    link.second_digits[row] = (uint16_t)partners;
  }
  PUSH(network->links, link);
  network->first_weights[link.first] += 0.5F;
  network->first_weights[link.second] += 0.5F;
}

void add_cage(Network *network, Cells cells, const int *combos, int count) {
  Cage cage = {cells, network->combos.size, (size_t)count, network->crossings.size, 0};
  RESERVE(network->combos, (size_t)count); /* so that the list exists, even if it is empty */
  for (int i = 0; i < count; i++) {
    assert(__builtin_popcount((unsigned)combos[i]) == cells.size);
    PUSH(network->combos, in_every_lane((uint16_t)combos[i]));
  }
  CellSet in_cage = cellset_of(&cells);
  for (size_t i = 0; i < network->houses.size; i++) {
    const Cells *house = &network->houses.items[i];
    Cells house_only = cells_outside(house, &in_cage);
    if (house->size - house_only.size < 2)
      continue;
    CellSet in_house = cellset_of(house);
    PUSH(network->crossings, (Crossing){house_only, cells_outside(&cells, &in_house)});
    cage.crossing_count++;
  }
  PUSH(network->cages, cage);
  weigh(network, &cells, cells.size);
}

/* The next larger number with as many bits set (Gosper's hack). */
static unsigned next_combo(unsigned combo) {
  unsigned carried = combo + (combo & -combo);
  return carried | (combo ^ carried) >> (2 + __builtin_ctz(combo));
}

/* False if it has too many combos. */
static bool add_cage_with_sum(Network *network, Cells cells, int sum) {
  int combos[MOST_COMBOS], count = 0;
  unsigned digits = digits_for(network, &cells);
  for (unsigned combo = (1U << cells.size) - 1; combo <= digits; combo = next_combo(combo)) {
    if (combo & ~digits || (sum != ANY_SUM && sum_of_digits(combo) != sum))
      continue;
    if (count == MOST_COMBOS)
      return false;
    combos[count++] = (int)combo;
  }
  add_cage(network, cells, combos, count);
  return true;
}

void add_open_cage(Network *network, Cells cells) { add_cage_with_sum(network, cells, ANY_SUM); }

/* An equation as terms, each as long as it can be. */
typedef struct {
  int total, size; /* the size is in cells */
  size_t count;
  Term terms[MAX_VARIANT_CELLS];
} Sum;

static void split_into_terms(Sum *sum, const Network *network, const Sight *sight, Equation left) {
  sum->total = left.total;
  sum->size = 0;
  sum->count = 0;
  for (int first = 0; first < network->cell_count; first++) {
    int coefficient = left.coefficients[first], cells[MAX_VARIANT_CELLS], size = 0;
    for (int cell = first; coefficient && cell < network->cell_count; cell++)
      if (left.coefficients[cell] == coefficient) {
        left.coefficients[cell] = 0;
        cells[size++] = cell;
      }
    sum->size += size;
    while (size)
      sum->terms[sum->count++] =
          (Term){take_clique(sight, cells, &size, network->side), coefficient};
  }
}

static void add_as_link(Network *network, const Sight *sight, const Sum *sum) {
  const Term *first = &sum->terms[0], *last = &sum->terms[sum->count - 1];
  int cells[] = {first->cells.at[0], last->cells.at[last->cells.size - 1]};
  int followers[MAX_VARIANT_SIDE] = {0};
  for (int a = 1; a <= network->side; a++)
    for (int b = 1; b <= network->side; b++)
      if (first->coefficient * a + last->coefficient * b == sum->total)
        followers[a - 1] |= 1 << (b - 1);
  add_link(network, sight, cells, followers);
}

/* The sum is at most its total, or with `sign` -1 at least that. A bound counts in bit numbers: the
 * digit d has bit d - 1 in its cell, and bit 16 - d in the cell's mirror. */
static void add_bound(Network *network, const Sum *sum, int sign) {
  Bound bound = {network->terms.size, sum->count, sign * sum->total};
  RESERVE(network->terms, sum->count); /* so that the list exists, even if it is empty */
  for (size_t t = 0; t < sum->count; t++) {
    Term term = sum->terms[t];
    int coefficient = sign * term.coefficient;
    bound.most -= coefficient * term.cells.size * (coefficient > 0 ? 1 : PACK_BITS);
    for (int i = 0; coefficient < 0 && i < term.cells.size; i++)
      term.cells.at[i] += MIRROR;
    term.coefficient = abs(coefficient);
    PUSH(network->terms, term);
  }
  PUSH(network->bounds, bound);
}

/* A cage tells the most, and a link more than bounds do. */
void add_equation(Network *network, const Sight *sight, const Equation *equation) {
  Sum sum;
  split_into_terms(&sum, network, sight, *equation);
  const Term *first = &sum.terms[0];
  if (sum.count == 1 && sum.total % first->coefficient == 0 && sum.total / first->coefficient > 0 &&
      add_cage_with_sum(network, first->cells, sum.total / first->coefficient))
    return;
  if (sum.size == 2) {
    add_as_link(network, sight, &sum);
    return;
  }
  add_bound(network, &sum, 1);
  add_bound(network, &sum, -1);
  for (size_t t = 0; t < sum.count; t++)
    weigh(network, &sum.terms[t].cells, sum.size);
}
