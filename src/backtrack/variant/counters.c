/* Some automata only count a digit: "these 30 cells hold seven 7s, or none". Their order is then
 * free, and a house can add only one to the count, however many of the cells it has. So a counter
 * takes the cells row by row, a second column by column, and a third box by box.
 *
 * A counter filters as an automaton does (automata.c), but has all of its states in one word: bit k
 * says that the count so far can be k. */
#include "backtrack/variant/counters.h"

#include "backtrack/variant/cellset.h"

/* The digit that leads from each state to the next, while all others stay. 0 if there is none. */
static int counted_digit(const Primitive *automaton, int all) {
  const Arc *arcs = first_arc(automaton, 0);
  int arc_count = 2 * automaton->count - 1;
  if (automaton->count > PACK_BITS || first_arc(automaton, automaton->count) != arcs + arc_count)
    return 0;
  int digit = all & ~arcs[0].digits;
  for (int i = 0; i < arc_count; i++)
    if (arcs[i].from != i / 2 || arcs[i].to != (i + 1) / 2 ||
        arcs[i].digits != (i % 2 ? digit : all & ~digit))
      return 0;
  return one_digit((Digits)digit) ? digit : 0;
}

/* Takes each house from `first` on that has several of the cells, and none that an earlier one
 * took. Returns the cells that are left. */
static CellSet add_house_slots(Network *network, CellSet cells, size_t first) {
  CellSet left = cells;
  for (size_t i = first; i < network->houses.size; i++) {
    const Cells *house = &network->houses.items[i];
    Cells rest = cells_outside(house, &cells);
    if (house->size - rest.size < 2 || cells_outside(house, &left).size != rest.size)
      continue;
    PUSH(network->slots,
         (Slot){cells_in(cellset_minus(cellset_of(house), cellset_of(&rest))), rest});
    left = cellset_minus(left, cellset_of(house));
  }
  return left;
}

static void add_counter(Network *network, Counter counter, CellSet cells, size_t first_house) {
  counter.first_slot = network->slots.size;
  CellSet left =
      counter.digit & network->house_digits ? add_house_slots(network, cells, first_house) : cells;
  if (first_house && network->slots.size == counter.first_slot)
    return; /* it would tell no more than the first counter */
  for (int cell = 0; cell < network->cell_count; cell++)
    if (cellset_has(&left, cell))
      PUSH(network->slots, (Slot){.counted = {1, {(uint16_t)cell}}});
  counter.slot_count = network->slots.size - counter.first_slot;
  PUSH(network->counters, counter);
}

bool add_as_counters(Network *network, const Primitive *automaton) {
  Counter counter = {.digit = (uint16_t)counted_digit(automaton, (1 << network->side) - 1)};
  CellSet cells = {0};
  for (int i = 0; i < automaton->size; i++)
    cellset_add(&cells, automaton->cells[i]);
  if (!counter.digit || cellset_count(cells) != automaton->size)
    return false;
  for (int state = 0; state < automaton->count; state++)
    counter.totals |= (uint16_t)(is_accepting(automaton, state) << state);
  size_t first_houses[] = {0, network->row_count, network->line_count};
  for (size_t way = 0; way < COUNT_OF(first_houses); way++)
    if (!way || first_houses[way] > first_houses[way - 1])
      add_counter(network, counter, cells, first_houses[way]);
  return true;
}

/* The masks of the lanes in which a slot can hold the digit, and can do without it. */
typedef struct {
  Pack with, without;
} Ways;

static Ways ways_of(const Boards *boards, const Slot *slot, uint16_t digit) {
  Pack digits = digits_among(boards, &slot->counted);
  Pack otherwise = slot->counted.size == 1 ? digits & (uint16_t)~digit
                                           : digits_among(boards, &slot->rest) & digit;
  return (Ways){where_some(digits & digit), where_some(otherwise)};
}

static void keep_ways(Boards *boards, const Slot *slot, uint16_t digit, Ways ways) {
  keep_only(boards, &slot->counted, ways.with | (uint16_t)~digit);
  keep_only(boards, &slot->rest, ways.without | (uint16_t)~digit);
  if (slot->counted.size == 1)
    keep_only(boards, &slot->counted, ways.without | digit);
}

void narrow_by_counter(Boards *boards, const Network *network, const Counter *counter) {
  const Slot *slots = &network->slots.items[counter->first_slot];
  Ways ways[MAX_RULE_CELLS];
  Pack before[MAX_RULE_CELLS], counts = in_every_lane(1);
  for (size_t i = 0; i < counter->slot_count; i++) {
    ways[i] = ways_of(boards, &slots[i], counter->digit);
    before[i] = counts;
    counts = (counts << 1 & ways[i].with) | (counts & ways[i].without);
  }
  counts &= counter->totals;
  if (fail_lanes(boards, where_none(counts)))
    for (size_t i = 0; i < counter->slot_count; i++)
      blame_cells(boards, &slots[i].counted);
  for (size_t i = counter->slot_count; i--;) {
    Pack with = before[i] & counts >> 1 & ways[i].with;
    Pack without = before[i] & counts & ways[i].without;
    keep_ways(boards, &slots[i], counter->digit, (Ways){where_some(with), where_some(without)});
    counts = with | without;
  }
}
