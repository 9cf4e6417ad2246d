/* The backtracker for variants. The rules become a network of constraints (wiring.c). Eight boards
 * are swept with all of them at once (sweep.c), in a depth-first search (dive.c). This file hands
 * that search to turns.c, which spreads a long one over threads. */
#include "backtrack/variant/variant_search.h"

#include "backtrack/variant/dive.h"
#include "backtrack/variant/wiring.h"

/* Most puzzles end within a first turn of this length, which is about 5 ms. */
enum { LEAST_TURN = 100000 };

typedef struct {
  Search search;
  Network network;
  Boards *boards[MAX_BRANCHES]; /* made as threads need them */
  Pile piles[MAX_BRANCHES];
} VariantSearch;

static bool start(Search *search, Puzzle puzzle) {
  VariantSearch *own = (VariantSearch *)search;
  search->least_turn = LEAST_TURN;
  return network_build(&own->network, puzzle) &&
         pile_start(&own->piles[0], &own->network, puzzle.grid, search->limit);
}

static Stop take_turn(Search *search, size_t thread, size_t branch, Turn *turn) {
  VariantSearch *own = (VariantSearch *)search;
  if (!own->boards[thread])
    own->boards[thread] = calloc(1, sizeof(Boards));
  if (!own->boards[thread])
    return STOP_MEMORY;
  return dive_into_pile(&own->piles[branch], own->boards[thread], &own->network, turn);
}

static size_t depth(const Search *search, size_t branch) {
  return pile_depth(&((const VariantSearch *)search)->piles[branch]);
}

static bool split(Search *search, size_t branch, size_t unused) {
  VariantSearch *own = (VariantSearch *)search;
  return pile_split(&own->piles[branch], &own->piles[unused]);
}

static void free_search(Search *search) {
  VariantSearch *own = (VariantSearch *)search;
  for (size_t i = 0; i < MAX_BRANCHES; i++) {
    if (own->boards[i])
      boards_free(own->boards[i]);
    free(own->boards[i]);
    RELEASE(own->piles[i].boards);
  }
  network_free(&own->network);
}

Engine *variant_search_open(Crew *crew) {
  static const SearchKind kind = {start, take_turn, depth, split, free_search};
  return search_open(&kind, sizeof(VariantSearch), crew);
}
