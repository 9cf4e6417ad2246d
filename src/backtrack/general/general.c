#include "backtrack/general/general.h"

#include "backtrack/general/dive.h"

#include <stdlib.h>

/* A turn begins by replaying its branch, and must be long enough to repay that. */
enum { LEAST_TICKS_PER_CANDIDATE = 8 };

typedef struct {
  Search search;
  Geometry geometry;
  Diver *divers[MAX_BRANCHES]; /* made as threads need them */
  Branch branches[MAX_BRANCHES];
} General;

static bool start(Search *search, Puzzle puzzle) {
  General *general = (General *)search;
  Shape shape = puzzle.grid.shape;
  assert(is_classic(puzzle));
  geometry_build(&general->geometry, shape);
  search->least_turn = (uint64_t)LEAST_TICKS_PER_CANDIDATE * shape.cells * shape.side;
  return branch_start(&general->branches[0], &general->geometry);
}

static Stop take_turn(Search *search, size_t thread, size_t branch, Turn *turn) {
  General *general = (General *)search;
  Diver **diver = &general->divers[thread];
  if (!*diver)
    *diver = calloc(1, sizeof **diver);
  if (!*diver)
    return STOP_MEMORY;
  return dive(*diver, &general->geometry, search->puzzle, &general->branches[branch], turn);
}

static size_t depth(const Search *search, size_t branch) {
  return branch_depth(&((const General *)search)->branches[branch]);
}

static bool split(Search *search, size_t branch, size_t unused) {
  General *general = (General *)search;
  return branch_split(&general->branches[branch], &general->branches[unused]);
}

static void free_general(Search *search) {
  General *general = (General *)search;
  for (size_t i = 0; i < MAX_BRANCHES; i++) {
    if (general->divers[i])
      inference_free(&general->divers[i]->inference);
    free(general->divers[i]);
    branch_free(&general->branches[i]);
  }
}

Engine *general_open(Crew *crew) {
  static const SearchKind kind = {start, take_turn, depth, split, free_general};
  return search_open(&kind, sizeof(General), crew);
}
