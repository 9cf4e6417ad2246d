/* A sweep goes through all constraints in a fixed order, and does not ask which cells have changed.
 * With eight boards nearly every cell has changed on one of them, and straight code without
 * branches is several times as fast as a queue. */
#include "backtrack/variant/sweep.h"

#include "backtrack/variant/automata.h"
#include "backtrack/variant/bounds.h"
#include "backtrack/variant/choices.h"
#include "backtrack/variant/counters.h"

/* A decided cell takes its digit from the others, and a digit with one place goes there. */
static void narrow_house(Boards *boards, const Cells *house, Pack all) {
  Pack once = {0}, twice = {0}, decided = {0}, clashes = {0};
  for (int i = 0; i < house->size; i++) {
    Pack digits = boards->cells[house->at[i]];
    twice |= once & digits;
    once |= digits;
    clashes |= decided & if_decided(digits);
    decided |= if_decided(digits);
  }
  for (int i = 0; i < house->size; i++) {
    Pack *cell = &boards->cells[house->at[i]], only_here = *cell & ~twice;
    clashes |= without_lowest_bit(only_here);
    *cell = only_here | if_decided(*cell) | (*cell & ~decided & where_none(only_here));
  }
  if (fail_lanes(boards, where_some(clashes | (all & ~once))))
    blame_cells(boards, house);
}

static void narrow_peers(Boards *boards, Peers peers) {
  Pack *first = &boards->cells[peers.first], *second = &boards->cells[peers.second];
  *first &= ~if_decided(*second);
  *second &= ~if_decided(*first);
}

static void narrow_twins(Boards *boards, const Twins *twins) {
  Pack common = digits_among(boards, &twins->first) & digits_among(boards, &twins->second);
  keep_only(boards, &twins->first, common);
  keep_only(boards, &twins->second, common);
}

static void narrow_link(Boards *boards, const Link *link) {
  Pack *first = &boards->cells[link->first], *second = &boards->cells[link->second];
  Pack first_kept = {0}, second_kept = {0};
  for (int row = 0; row < link->row_count; row++) {
    Pack a = *first & link->first_digits[row], b = *second & link->second_digits[row];
    first_kept |= a & where_some(b);
    second_kept |= b & where_some(a);
  }
  *first = first_kept;
  *second = second_kept;
  if (fail_lanes(boards, where_none(first_kept))) {
    blame_cell(boards, link->first);
    blame_cell(boards, link->second);
  }
}

/* Keeps the digits of the combos that still fit the cage. A combo fits if it has the `needed`
 * digits, each of its digits has a place, and each cell has one of them. Under such a combo, a cell
 * that is the only place for one of its digits takes that one. Returns the digits that all fitting
 * combos have. */
static inline Pack fit_combos(Boards *boards, const Cage *cage, const Pack *combos, Pack needed) {
  int size = cage->cells.size;
  Pack digits[MAX_VARIANT_SIDE], kept[MAX_VARIANT_SIDE], once = {0}, twice = {0};
  for (int i = 0; i < size; i++) {
    digits[i] = boards->cells[cage->cells.at[i]];
    kept[i] = (Pack){0};
    twice |= once & digits[i];
    once |= digits[i];
  }
  Pack required = in_every_lane(UINT16_MAX);
  for (size_t c = 0; c < cage->combo_count; c++) {
    Pack misfit = (needed & ~combos[c]) | (combos[c] & ~once);
    for (int i = 0; i < size; i++)
      misfit |= where_none(digits[i] & combos[c]);
    if (!any_lane(where_none(misfit | boards->dead)))
      continue;
    Pack combo = combos[c] & where_none(misfit);
    for (int i = 0; i < size; i++) {
      Pack only_here = digits[i] & combo & ~twice;
      kept[i] |= if_decided(only_here) | (combo & where_none(only_here));
    }
    required &= combos[c] | where_some(misfit);
  }
  for (int i = 0; i < size; i++)
    boards->cells[cage->cells.at[i]] &= kept[i];
  return required;
}

/* A digit that a crossing house has nowhere else is needed in the cage. The other way round, a
 * digit that the cage requires, and has only within that house, leaves the rest of the house. */
static void narrow_cage(Boards *boards, const Network *network, const Cage *cage, Pack all) {
  const Crossing *crossings = network->crossings.items;
  size_t first = cage->first_crossing, end = first + cage->crossing_count;
  Pack needed = {0};
  for (size_t i = first; i < end; i++)
    needed |= all & ~digits_among(boards, &crossings[i].house_only);
  Pack required = fit_combos(boards, cage, &network->combos.items[cage->first_combo], needed);
  for (size_t i = first; i < end; i++)
    keep_only(boards, &crossings[i].house_only,
              ~required | digits_among(boards, &crossings[i].cage_only));
  if (fail_lanes(boards, where_none(boards->cells[cage->cells.at[0]])))
    blame_cells(boards, &cage->cells);
}

/* Fails the boards that have an empty cell. */
static Pack count_candidates(Boards *boards, int cell_count) {
  Pack count = {0};
  for (int cell = 0; cell < cell_count; cell++) {
    count += count_bits(boards->cells[cell]);
    boards->dead |= where_none(boards->cells[cell]);
  }
  return count;
}

static void narrow_by_network(Boards *boards, const Network *network) {
  Pack all = in_every_lane(network->house_digits);
  for (size_t i = 0; i < network->houses.size; i++)
    narrow_house(boards, &network->houses.items[i], all);
  for (size_t i = 0; i < network->peers.size; i++)
    narrow_peers(boards, network->peers.items[i]);
  for (size_t i = 0; i < network->twins.size; i++)
    narrow_twins(boards, &network->twins.items[i]);
  for (size_t i = 0; i < network->links.size; i++)
    narrow_link(boards, &network->links.items[i]);
  for (size_t i = 0; i < network->cages.size; i++)
    narrow_cage(boards, network, &network->cages.items[i], all);
  narrow_by_bounds(boards, network);
  for (size_t i = 0; i < network->counters.size; i++)
    narrow_by_counter(boards, network, &network->counters.items[i]);
  for (size_t i = 0; i < network->automata.size; i++)
    narrow_by_automaton(boards, network, &network->automata.items[i]);
  for (size_t i = 0; i < network->choices.size; i++)
    narrow_by_choice(boards, &network->choices.items[i], narrow_by_network);
  boards->ticks += network->ticks_per_sweep;
}

Pack sweep(Boards *boards, const Network *network) {
  assert(network->is_built);
  narrow_by_network(boards, network);
  return count_candidates(boards, network->cell_count);
}
