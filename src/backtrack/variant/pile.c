#include "backtrack/variant/pile.h"

#include "backtrack/variant/guess.h"
#include "backtrack/variant/wiring.h"

/* As in a jigsaw without givens. */
static bool treats_digits_alike(const Network *network, const uint16_t *cells) {
  for (size_t i = 0; i < network->primitives.count; i++)
    if (network->primitives.items[i].kind != PRIMITIVE_DIFFERENT)
      return false;
  for (int cell = 0; cell < network->cell_count; cell++)
    if (cells[cell] != (1 << network->side) - 1)
      return false;
  return true;
}

/* If the digits are all alike, any solution can be relabelled so that the last house is in order.
 * Only those need a search, which saves refuting a hopeless layout once for each order. One of them
 * gives a solution for each turn of its digits, so that must be enough. */
bool pile_start(Pile *pile, const Network *network, Grid grid, uint64_t limit) {
  SavedBoard *board = ZEROED(pile->boards, 1);
  if (!board)
    return false;
  read_candidates(network, grid, board->cells);
  pile->is_relabelled = limit <= (uint64_t)network->side && network->houses.size &&
                        treats_digits_alike(network, board->cells);
  for (int i = 0; pile->is_relabelled && i < network->side; i++)
    board->cells[LAST(network->houses).at[i]] = (uint16_t)(1 << i);
  weights_start(&pile->weights, network);
  return true;
}

size_t pile_depth(const Pile *pile) {
  return pile->boards.size > 1 ? pile->boards.items[0].origin.depth : SIZE_MAX;
}

bool pile_split(Pile *pile, Pile *other) {
  assert(pile != other && pile->boards.size > 1);
  SavedBoard *boards = pile->boards.items;
  CLEAR(other->boards);
  if (!PUSH(other->boards, boards[0]))
    return false;
  other->weights = pile->weights;
  other->is_relabelled = pile->is_relabelled;
  memmove(boards, boards + 1, --pile->boards.size * sizeof *boards);
  return true;
}
