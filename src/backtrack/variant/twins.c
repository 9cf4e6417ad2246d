/* Some houses that do not overlap hold each digit as often as any others of the same number do.
 * Take away the cells that the two sides share, and what is left of each holds the same digits.
 *
 * For a row and a box, solvers know that as locked candidates. For some rows and as many jigsaw
 * regions, it is the law of leftovers. */
#include "backtrack/variant/twins.h"

#include "backtrack/variant/cellset.h"

/* Houses that do not overlap. */
typedef struct {
  int count;
  CellSet cells;
} Area;

static void add_house(Area *area, const Cells *house) {
  assert(cells_outside(house, &area->cells).size == house->size);
  cellset_add_all(&area->cells, house);
  area->count++;
}

/* Longer lists nearly always have every digit among their candidates, and so tell nothing. */
static void add_if_short(Network *network, const Area *first, const Area *second, int most_cells) {
  CellSet first_only = cellset_minus(first->cells, second->cells);
  CellSet second_only = cellset_minus(second->cells, first->cells);
  int size = cellset_count(first_only);
  assert(first->count == second->count && size == cellset_count(second_only));
  if (size && size <= most_cells)
    PUSH(network->twins, (Twins){cells_in(first_only), cells_in(second_only)});
}

/* The houses, other than rows and columns, that lie mostly within some lines. */
static Area regions_within(const Network *network, const Area *lines) {
  Area regions = {0};
  for (size_t i = network->line_count; i < network->houses.size; i++) {
    const Cells *house = &network->houses.items[i];
    if (2 * cells_outside(house, &lines->cells).size < house->size &&
        cells_outside(house, &regions.cells).size == house->size)
      add_house(&regions, house);
  }
  return regions;
}

/* Each run of two or more rows, or columns. */
static void add_leftovers(Network *network) {
  for (size_t first = 0; first < network->line_count; first++) {
    Area lines = {0};
    for (size_t line = first; line < end_of_parallels(network, first); line++) {
      add_house(&lines, &network->houses.items[line]);
      Area regions = regions_within(network, &lines);
      if (lines.count > 1 && regions.count == lines.count)
        add_if_short(network, &lines, &regions, house_size(network) - 1);
    }
  }
}

void add_twins(Network *network) {
  for (size_t a = 0; a < network->houses.size; a++) {
    Area first = {1, cellset_of(&network->houses.items[a])};
    for (size_t b = 0; b < a; b++) {
      Area second = {1, cellset_of(&network->houses.items[b])};
      add_if_short(network, &first, &second, house_size(network) - 2);
    }
  }
  add_leftovers(network);
}
