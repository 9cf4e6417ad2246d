/* Lexicographic order from engines that know none.
 *
 * These functions only pose narrowed puzzles and compare answers. They hold no Sudoku reasoning,
 * which the engines must not share, and they check every grid they are given. */
#pragma once

#include "base/array.h"
#include "puzzle/engine.h"

/* How far the search for one puzzle's smallest solution has come: the cells before this are final.
 */
typedef struct {
  size_t puzzle;
  unsigned cell;
} Descent;

/* Scratch memory; zeroed is ready. */
typedef struct {
  Buffer queries, answers; /* of grids */
  ARRAY(Outcome) outcomes;
  ARRAY(Descent) descents;
  ARRAY(Grid) sorted;
} Ordering;

void ordering_free(Ordering *ordering);

/* For each puzzle of a solved batch that has several solutions, replaces the first with the
 * smallest, or sets the outcome's `order_stop`. An interrupt or a wrong grid sets its `stop`. */
void find_smallest(Ordering *ordering, Engine *engine, const Task *task, Batch batch);

/* Counts the solutions that come before this one, up to the task's limit. */
Outcome count_smaller(Ordering *ordering, Engine *engine, const Task *task, Puzzle puzzle,
                      Grid solution);

/* Returns whether more are wanted. */
typedef bool VisitSolution(void *visitor, Grid solution);

/* Visits up to the task's limit of solutions, smallest first. */
Outcome list_in_order(Ordering *ordering, Engine *engine, const Task *task, Puzzle puzzle,
                      VisitSolution *visit, void *visitor);
