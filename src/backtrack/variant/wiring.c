/* From a puzzle's primitives to its network. */
#include "backtrack/variant/wiring.h"

#include "backtrack/variant/choices.h"
#include "backtrack/variant/constraints.h"
#include "backtrack/variant/counters.h"
#include "backtrack/variant/innies.h"
#include "backtrack/variant/twins.h"
#include "backtrack/variant/unroll.h"
#include "puzzle/rules/rules.h"

/* Twins and crossings grow with the square of this. The cells of further regions are only peers. */
enum { MOST_HOUSES = 128 };

static Cells cells_of(const Primitive *primitive) {
  Cells cells = {0};
  for (int i = 0; i < primitive->size; i++)
    add_cell(&cells, primitive->cells[i]);
  return cells;
}

static bool is_house(const Network *network, Cells different) {
  return different.size == house_size(network) &&
         digits_for(network, &different) == network->house_digits;
}

static void add_houses(Network *network, const Tiles *tiles) {
  const Primitives *primitives = &network->primitives;
  for (size_t i = 0; i < tiles->count; i++)
    if (is_house(network, tiles->items[i])) {
      PUSH(network->houses, tiles->items[i]);
      network->row_count += i < tiles->row_count;
      network->line_count += i < tiles->line_count;
    }
  for (size_t i = 0; i < primitives->count && network->houses.size < MOST_HOUSES; i++) {
    const Primitive *primitive = &primitives->items[i];
    if (primitive->kind == PRIMITIVE_DIFFERENT && is_house(network, cells_of(primitive))) {
      PUSH(network->houses, cells_of(primitive));
      for (int j = 0; j < primitive->size; j++) /* where some cells have no region, start in one */
        network->first_weights[primitive->cells[j]] += 1;
    }
  }
}

/* Peers keep cells apart. Many cells, such as 8 of 9, also need most of their digits. */
static bool is_nearly_a_house(const Network *network, int size) {
  return 2 * size > house_size(network) && size < house_size(network);
}

static void add_peers(Network *network, const Sight *sight) {
  for (int cell = 0; cell < network->cell_count; cell++)
    for (int other = 0; other < cell; other++)
      if (sees(sight, cell, other) && !cellset_has(&sight->by_house[cell], other))
        PUSH(network->peers, (Peers){(uint16_t)other, (uint16_t)cell});
}

/* From what each kind of item was measured to take, in nanoseconds. A tick is 50. */
static uint64_t ticks_per_sweep(const Network *network, size_t cell_count) {
  size_t side = (size_t)network->side;
  size_t time = 8 * cell_count + 4 * side * network->houses.size + 2 * network->peers.size +
                side * network->twins.size + side * network->links.size + 8 * network->combos.size +
                side * network->crossings.size + 20 * network->terms.size +
                2 * side * network->slots.size;
  return 1 + time / 50;
}

static void list_bounded_cells(Network *network) {
  CellSet cells = {0};
  for (size_t t = 0; t < network->terms.size; t++)
    for (int i = 0; i < network->terms.items[t].cells.size; i++)
      cellset_add(&cells, network->terms.items[t].cells.at[i] % MIRROR);
  for (int cell = 0; cell < network->cell_count; cell++)
    if (cellset_has(&cells, cell))
      PUSH(network->bounded, (uint16_t)cell);
}

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING deep. Each of these is false if memory ran out. */
static bool add_primitives(Network *network, const Sight *sight);

/* The option has its primitives. Its hints on where to guess count for the whole, in part. */
static bool wire_option(Network *option, Sight *sight, Network *whole, const Choice *choice,
                        const Sight *outside) {
  option->side = whole->side;
  option->house_digits = whole->house_digits;
  option->cell_count = whole->cell_count;
  option->place_count = whole->place_count;
  option->most_nodes = whole->most_nodes;
  find_option_sight(sight, outside, option);
  add_peers(option, sight);
  if (!add_primitives(option, sight))
    return false;
  list_bounded_cells(option);
  option->ticks_per_sweep = ticks_per_sweep(option, (size_t)choice->size / 2);
  whole->place_count = option->place_count;
  whole->most_nodes = option->most_nodes;
  for (int i = 0; i < choice->size; i++)
    whole->first_weights[choice->cells[i]] +=
        option->first_weights[choice->cells[i]] / (float)choice->option_count;
  return !network_failed(option);
}

static bool add_choice(Network *network, const Sight *outside, const Primitive *primitive) {
  Choice choice = {primitive->cells, primitive->size, primitive->count,
                   calloc((size_t)primitive->count, sizeof(Network)), network->place_count};
  if (!choice.options || !PUSH(network->choices, choice)) {
    free(choice.options);
    return false;
  }
  network->place_count += places_of_choice(&choice);
  Sight *sight = malloc(sizeof *sight);
  bool enough = sight;
  for (int i = 0; enough && i < choice.option_count; i++) {
    choice.options[i].primitives = primitive->options[i];
    enough = wire_option(&choice.options[i], sight, network, &choice, outside);
  }
  free(sight);
  return enough;
}

static bool add_primitive_at(Network *network, const Sight *sight, size_t index) {
  const Primitive *primitive = &network->primitives.items[index];
  switch (primitive->kind) {
  case PRIMITIVE_DIFFERENT:
    if (is_nearly_a_house(network, primitive->size) && !is_cage_at(&network->primitives, index))
      add_open_cage(network, cells_of(primitive));
    break;
  case PRIMITIVE_SET:
    add_cage(network, cells_of(primitive), primitive->data, primitive->count);
    break;
  case PRIMITIVE_PAIR:
    add_link(network, sight, primitive->cells, primitive->data);
    break;
  case PRIMITIVE_SUM: {
    Equation equation = {0};
    add_sum(&equation, primitive, 1);
    add_equation(network, sight, &equation);
    break;
  }
  case PRIMITIVE_AUTOMATON:
    return add_as_counters(network, primitive) || add_automaton(network, primitive);
  case PRIMITIVE_CHOICE:
    return add_choice(network, sight, primitive);
  }
  return true;
}

static bool add_primitives(Network *network, const Sight *sight) {
  for (size_t i = 0; i < network->primitives.count; i++)
    if (!add_primitive_at(network, sight, i))
      return false;
  return true;
}
/* NOLINTEND(misc-no-recursion) */

static bool add_innies(Network *network, const Sight *sight) {
  Equations innies = {0};
  find_innies(&innies, network);
  for (size_t i = 0; i < innies.size; i++)
    add_equation(network, sight, &innies.items[i]);
  bool failed = innies.failed;
  RELEASE(innies);
  return !failed;
}

static bool add_constraints(Network *network, Sight *sight) {
  Tiles tiles;
  find_tiles(&tiles, network->primitives.shape, network->primitives.has_boxes);
  add_houses(network, &tiles);
  if (network->houses.failed)
    return false;
  find_sight(sight, network, &tiles);
  add_peers(network, sight);
  add_twins(network);
  for (size_t i = 0; i < tiles.count; i++)
    if (is_nearly_a_house(network, tiles.items[i].size))
      add_open_cage(network, tiles.items[i]);
  if (!add_primitives(network, sight) || !add_innies(network, sight))
    return false;
  list_bounded_cells(network);
  return !network_failed(network);
}

/* Those that the grid's own cells allow, if they are just enough to fill a line. */
static uint16_t find_house_digits(const Primitives *primitives, Grid grid) {
  Shape shape = grid.shape;
  unsigned longest = shape.rows > shape.columns ? shape.rows : shape.columns;
  Digits digits = 0;
  for (unsigned cell = 0; cell < grid_cells(shape); cell++)
    digits |= grid_get(grid, cell) & primitives->allowed[cell];
  return (uint16_t)(count_digits(digits) == longest ? digits : all_digits(shape));
}

bool network_build(Network *network, Puzzle puzzle) {
  assert(puzzle.grid.shape.side <= MAX_VARIANT_SIDE);
  Reduced reduced = reduce_rules(&network->primitives, puzzle);
  uint16_t house_digits = find_house_digits(&network->primitives, puzzle.grid);
  if (reduced == REDUCED_BEFORE && network->is_built && house_digits == network->house_digits)
    return true;
  network_empty(network);
  network->house_digits = house_digits;
  network->side = (int)puzzle.grid.shape.side;
  network->cell_count = (int)puzzle.grid.shape.cells;
  Sight *sight = malloc(sizeof *sight);
  network->is_built = sight && reduced != REDUCED_NO_MEMORY && add_constraints(network, sight);
  free(sight);
  network->ticks_per_sweep = ticks_per_sweep(network, (size_t)network->cell_count);
  return network->is_built;
}

void read_candidates(const Network *network, Grid grid, uint16_t *cells) {
  assert((int)grid.shape.cells == network->cell_count);
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    cells[cell] = (uint16_t)(grid_get(grid, cell) & network->primitives.allowed[cell]);
}
