#include "group_clauses.h"

#include <string.h>

/* A digit in either cell needs one that goes with it in the other. */
void state_pair(Builder *builder, const int *cells, const int *followers) {
  const Claim *claim = builder->claim;
  for (int own = 0; own < 2; own++)
    for (int digit = 0; digit < claim->side; digit++) {
      cnf_put(builder->cnf, -cnf_digit(claim, cells[own], digit));
      for (int other = 0; other < claim->side; other++)
        if (own == 0 ? followers[digit] >> other & 1 : followers[other] >> digit & 1)
          cnf_put(builder->cnf, cnf_digit(claim, cells[1 - own], other));
      cnf_put(builder->cnf, 0);
    }
}

/* Makes a helper for each digit that means "the group holds this digit", and returns the first. A
 * group that came up before keeps its helpers, and a single cell has its own variables. */
static int define_holds(Builder *builder, CellGroup group) {
  const Claim *claim = builder->claim;
  Cnf *cnf = builder->cnf;
  if (group.size == 1)
    return cnf_digit(claim, group.cells[0], 0);
  for (const CellGroup *old = builder->groups; old < builder->groups + builder->group_count; old++)
    if (old->size == group.size && memcmp(old->cells, group.cells, sizeof group.cells) == 0)
      return old->holds;
  group.holds = cnf_helpers(cnf, claim->side);
  for (int digit = 0; digit < claim->side; digit++) {
    for (int i = 0; i < group.size; i++)
      cnf_binary(cnf, -cnf_digit(claim, group.cells[i], digit), group.holds + digit);
    cnf_put(cnf, -(group.holds + digit));
    for (int i = 0; i < group.size; i++)
      cnf_put(cnf, cnf_digit(claim, group.cells[i], digit));
    cnf_put(cnf, 0);
  }
  if (builder->group_count < MOST_SHARED_GROUPS)
    builder->groups[builder->group_count++] = group;
  return group.holds;
}

/* The literal is true exactly if the group's set has the digit or, without `present`, lacks it.
 * `first` is the helper of the first set. */
static void tie_to_sets(Cnf *cnf, int literal, List sets, int first, int digit, bool present) {
  for (int i = 0; i < sets.size; i++)
    if ((sets.items[i] >> digit & 1) == present)
      cnf_binary(cnf, -(first + i), literal);
  cnf_put(cnf, -literal);
  for (int i = 0; i < sets.size; i++)
    if ((sets.items[i] >> digit & 1) == present)
      cnf_put(cnf, first + i);
  cnf_put(cnf, 0);
}

int state_sets(Builder *builder, CellGroup group, List sets) {
  Cnf *cnf = builder->cnf;
  assert(group.size > 0 && group.size <= builder->claim->side);
  int holds = define_holds(builder, group), first = cnf_helpers(cnf, sets.size);
  for (int i = 0; i < sets.size; i++)
    cnf_put(cnf, first + i);
  cnf_put(cnf, 0);
  int followers[FACT_MAX_SIDE] = {0};
  for (int digit = 0; digit < builder->claim->side && !is_too_large(cnf); digit++) {
    tie_to_sets(cnf, holds + digit, sets, first, digit, true);
    tie_to_sets(cnf, -(holds + digit), sets, first, digit, false);
    for (int i = 0; i < sets.size; i++)
      if (sets.items[i] >> digit & 1)
        followers[digit] |= sets.items[i] & ~(1 << digit);
  }
  if (group.size == 2) /* one cell's digit leaves the other the rest of some set */
    state_pair(builder, group.cells, followers);
  return first;
}

static bool lies_within(const CellGroup *group, const bool *is_left) {
  for (int i = 0; i < group->size; i++)
    if (!is_left[group->cells[i]])
      return false;
  return true;
}

/* Cuts a house into pieces that do not overlap: the group `first`, then any other groups that still
 * fit, and then the cells left over. Each digit is in exactly one piece. If the group `first` does
 * not lie within the house, this does nothing. */
static void cut_house(Builder *builder, const Fact *house, int first, bool *is_used) {
  assert(is_house(house));
  bool is_left[FACT_MAX_CELLS] = {false};
  int pieces[FACT_MAX_SIDE], count = 0; /* each piece's variable for holding the digit 0 */
  for (int i = 0; i < house->cells.size; i++)
    is_left[house->cells.items[i]] = true;
  if (!lies_within(&builder->groups[first], is_left))
    return;
  for (int step = 0; step < builder->group_count; step++) {
    int index = (first + step) % builder->group_count;
    const CellGroup *group = &builder->groups[index];
    if (!lies_within(group, is_left))
      continue;
    for (int i = 0; i < group->size; i++)
      is_left[group->cells[i]] = false;
    pieces[count++] = group->holds;
    is_used[index] = true;
  }
  for (int i = 0; i < house->cells.size; i++)
    if (is_left[house->cells.items[i]])
      pieces[count++] = cnf_digit(builder->claim, house->cells.items[i], 0);
  for (int digit = 0; digit < builder->claim->side; digit++) {
    int literals[FACT_MAX_SIDE];
    for (int i = 0; i < count; i++)
      literals[i] = pieces[i] + digit;
    cnf_exactly_one(builder->cnf, literals, count);
  }
}

void state_house_by_groups(Builder *builder, const Fact *house) {
  const Claim *claim = builder->claim;
  bool is_unit = house < claim->facts + claim_units(claim), is_used[MOST_SHARED_GROUPS] = {false};
  /* Each digit has a place in the house. For a unit, the rules of Sudoku have said so already. */
  for (int digit = 0; digit < claim->side && !is_unit; digit++) {
    for (int i = 0; i < house->cells.size; i++)
      cnf_put(builder->cnf, cnf_digit(claim, house->cells.items[i], digit));
    cnf_put(builder->cnf, 0);
  }
  for (int i = 0; i < builder->group_count; i++)
    if (!is_used[i])
      cut_house(builder, house, i, is_used);
}
