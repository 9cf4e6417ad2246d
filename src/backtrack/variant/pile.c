#include "backtrack/variant/pile.h"

#include "backtrack/variant/guess.h"
#include "backtrack/variant/wiring.h"

bool pile_start(Pile *pile, const Network *network, Grid grid) {
  SavedBoard *board = ZEROED(pile->boards, 1);
  if (!board)
    return false;
  read_candidates(network, grid, board->cells);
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
  memmove(boards, boards + 1, --pile->boards.size * sizeof *boards);
  return true;
}
