/* Seeded puzzles and engines that misbehave, for all unit tests. */
#pragma once

#include "base/random.h"
#include "run/engines.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

typedef struct {
  Buffer storage;
  Grid grids;
  size_t count;
} Sample;

static inline Puzzle puzzles_of(Sample sample) { return classic_puzzle(sample.grids); }

void random_solution(Random *random, Grid grid);

/* Full grids with `keep` percent of their cells left, give or take a quarter. Every third has one
 * given changed and every fifth has pencil marks, so all three verdicts occur. */
Sample random_sample(uint64_t seed, Shape shape, size_t count, unsigned keep);

/* One puzzle, in digits and dots. */
Sample sample_of(Shape shape, const char *text);

typedef struct {
  Buffer outcome_storage, solution_storage;
  Batch batch;
} Solved;

Task plain_task(uint64_t limit);
Solved solve_sample(Engine *engine, Task task, Sample sample);
void free_solved(Solved *solved);

typedef enum {
  FAULT_DENIES,    /* says there is no solution */
  FAULT_OVERLOOKS, /* says the first solution is the only one */
  FAULT_REPEATS,   /* gives its first solution twice */
  FAULT_MISPRINTS, /* swaps two cells of a solution */
  FAULT_GIVES_UP,
} Fault;

/* Wraps, and owns, an honest engine. */
Engine *faulty_engine(Engine *honest, Fault fault);

extern const char unique_puzzle[], unique_solution[], hard_puzzle[], ambiguous_puzzle[];
