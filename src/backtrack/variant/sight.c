#include "backtrack/variant/sight.h"

static bool keeps_apart(const Primitive *primitive, int side) {
  if (primitive->kind != PRIMITIVE_PAIR)
    return primitive->kind == PRIMITIVE_DIFFERENT || primitive->kind == PRIMITIVE_SET;
  for (int digit = 0; digit < side; digit++)
    if (primitive->data[digit] >> digit & 1)
      return false;
  return true;
}

static void see_by_rules(Sight *sight, const Network *network) {
  for (size_t p = 0; p < network->primitives.count; p++) {
    const Primitive *primitive = &network->primitives.items[p];
    if (!keeps_apart(primitive, network->side))
      continue;
    for (int i = 0; i < primitive->size; i++)
      for (int j = 0; j < primitive->size; j++)
        cellset_add(&sight->seen[primitive->cells[i]], primitive->cells[j]);
  }
}

static void see_within(CellSet *seen, const Cells *lists, size_t count) {
  for (size_t list = 0; list < count; list++)
    for (int i = 0; i < lists[list].size; i++)
      cellset_add_all(&seen[lists[list].at[i]], &lists[list]);
}

void find_sight(Sight *sight, const Network *network, const Tiles *tiles) {
  size_t bytes = (size_t)network->cell_count * sizeof *sight->seen;
  memset(sight->by_house, 0, bytes);
  see_within(sight->by_house, network->houses.items, network->houses.size);
  memcpy(sight->seen, sight->by_house, bytes);
  see_within(sight->seen, tiles->items, tiles->count);
  see_by_rules(sight, network);
}

void find_option_sight(Sight *sight, const Sight *outside, const Network *option) {
  size_t bytes = (size_t)option->cell_count * sizeof *sight->seen;
  memcpy(sight->by_house, outside->seen, bytes);
  memcpy(sight->seen, outside->seen, bytes);
  see_by_rules(sight, option);
}

static bool sees_all(const Sight *sight, int cell, const Cells *others) {
  for (int i = 0; i < others->size; i++)
    if (!sees(sight, cell, others->at[i]))
      return false;
  return true;
}

/* Goes once round the list from `first`, and takes each cell that sees all those taken before. */
static Cells grow_clique(const Sight *sight, const int *cells, int size, int first, int most) {
  Cells clique = {0};
  for (int step = 0; step < size && clique.size < most; step++)
    if (sees_all(sight, cells[(first + step) % size], &clique))
      add_cell(&clique, cells[(first + step) % size]);
  return clique;
}

Cells take_clique(const Sight *sight, int *cells, int *size, int most) {
  Cells best = {0};
  for (int first = 0; first < *size && best.size < *size && best.size < most; first++) {
    Cells clique = grow_clique(sight, cells, *size, first, most);
    if (clique.size > best.size)
      best = clique;
  }
  CellSet taken = cellset_of(&best);
  int left = 0;
  for (int i = 0; i < *size; i++)
    if (!cellset_has(&taken, cells[i]))
      cells[left++] = cells[i];
  assert(best.size && left + best.size == *size);
  *size = left;
  return best;
}
