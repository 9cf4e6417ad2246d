#include "puzzle/symmetry.h"

#include <assert.h>

/* Orders the rows at random, but keeps those of a band together. Likewise for columns. */
static void shuffle_groups(Random *random, uint8_t *items, unsigned groups, unsigned group_size) {
  unsigned group_order[MAX_SIDE], order[MAX_SIDE];
  random_order(random, group_order, groups);
  for (unsigned group = 0; group < groups; group++) {
    random_order(random, order, group_size);
    for (unsigned i = 0; i < group_size; i++)
      *items++ = (uint8_t)(group_order[group] * group_size + order[i]);
  }
}

Symmetry random_symmetry(Random *random, Shape shape) {
  Symmetry symmetry = {0};
  unsigned labels[MAX_SIDE];
  random_order(random, labels, shape.side);
  for (unsigned digit = 0; digit < shape.side; digit++)
    symmetry.labels[digit] = (uint8_t)labels[digit];
  shuffle_groups(random, symmetry.rows, shape.box_width, shape.box_height);
  shuffle_groups(random, symmetry.columns, shape.box_height, shape.box_width);
  symmetry.transpose = shape.box_height == shape.box_width && random_below(random, 2);
  return symmetry;
}

static Digits relabel(Digits digits, const uint8_t *labels) {
  Digits relabelled = 0;
  for (; digits; digits &= digits - 1)
    relabelled |= digit_bit(labels[lowest_digit(digits)]);
  return relabelled;
}

void apply_symmetry(const Symmetry *symmetry, Grid to, Grid from) {
  unsigned side = from.shape.side;
  assert(to.cells != from.cells && same_shape(to.shape, from.shape));
  Digits blank = all_digits(from.shape);
  for (unsigned row = 0; row < side; row++)
    for (unsigned column = 0; column < side; column++) {
      Digits digits = grid_get(from, source_cell(symmetry, side, row, column));
      grid_set(to, row * side + column,
               digits == blank ? blank : relabel(digits, symmetry->labels));
    }
}

void apply_random_symmetry(Random *random, Grid to, Grid from) {
  Symmetry symmetry = random_symmetry(random, from.shape);
  apply_symmetry(&symmetry, to, from);
}
