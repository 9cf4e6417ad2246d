/* A long search, cut into branches that take turns on any number of threads. */
#pragma once

#include "base/threads/crew.h"
#include "puzzle/engine.h"

enum { MAX_BRANCHES = 64 };

/* All that a turn does follows from its branch and its task, whichever thread takes it. */
typedef struct {
  Task task;        /* its budget's ticks end the turn */
  double started;   /* when the engine was called */
  Outcome outcome;  /* STOP_NONE: the branch is done, or the limit is reached */
  Buffer solutions; /* the first that it found, up to the task's `keep` */
} Turn;

/* Counts a solution, and gives the grid to write it to. That has no cells if it is not wanted. */
Grid turn_add_solution(Turn *turn, Shape shape);

typedef struct Search Search;

/* What a kind of search must provide. It keeps its own branches, and scratch memory for each
 * thread. Both are named by numbers below MAX_BRANCHES. */
typedef struct {
  /* Makes branch 0 the whole search, and sets `least_turn`. False if memory ran out. */
  bool (*start)(Search *search, Puzzle puzzle);
  /* Searches the branch until the turn is over. */
  Stop (*take_turn)(Search *search, size_t thread, size_t branch, Turn *turn);
  /* How many guesses lead to the part that a split would hand over, or SIZE_MAX if there is none.
   */
  size_t (*depth)(const Search *search, size_t branch);
  /* Hands that part over to an unused branch. False if memory ran out. */
  bool (*split)(Search *search, size_t branch, size_t unused);
  void (*free)(Search *search);
} SearchKind;

/* The first member of a kind's own struct. */
struct Search {
  Engine engine;
  const SearchKind *kind;
  Crew *crew;
  uint64_t limit; /* the task's, on solutions */
  Grid puzzle;
  uint64_t least_turn;           /* in ticks */
  uint64_t ticks;                /* spent on this puzzle */
  size_t count;                  /* of the branches that are not done */
  size_t branches[MAX_BRANCHES]; /* those, and then the unused ones */

  /* Of the current round. */
  Turn turns[MAX_BRANCHES];
  atomic_size_t next_turn, next_thread;
  _Atomic uint64_t found;
};

/* Allocates a kind's struct of `size` bytes, zeroed. The crew may be NULL; the outcomes are the
 * same without it. Returns NULL if memory ran out. */
Engine *search_open(const SearchKind *kind, size_t size, Crew *crew);
