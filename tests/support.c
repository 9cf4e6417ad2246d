#include "support.h"

#include "puzzle/symmetry.h"

#include <stdlib.h>

const char unique_puzzle[] =
    "3.......6.4..3..7...6..........81.4.2.8....5.61...5...5..9....39..743.......2...8";
const char unique_solution[] =
    "329874516145639872876152934753281649298467351614395287567918423982743165431526798";
const char hard_puzzle[] =
    "......7...497...8....6..4.5.3......69....25.7.1...5.9..93.4....8..........7.3.2..";
const char ambiguous_puzzle[] =
    ".4.2.......71....41..3...9..1........8..39.2.9.5....6.....1..3....64....5...8.4.9";

void random_solution(Random *random, Grid grid) {
  Shape shape = grid.shape;
  static Digits cells[MAX_CELLS];
  Grid pattern = {shape, cells};
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    unsigned row = cell / shape.side;
    unsigned shift = row % shape.box_height * shape.box_width + row / shape.box_height;
    grid_set(pattern, cell, digit_bit((cell + shift) % shape.side));
  }
  apply_random_symmetry(random, grid, pattern);
}

static void punch_holes(Random *random, Grid grid, unsigned keep, bool marks) {
  keep = keep * (75 + random_below(random, 51)) / 100;
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    Digits others = marks ? random_next(random) : ~(Digits)0;
    others |= marks ? random_next(random) : 0; /* three in four */
    if (random_below(random, 100) >= keep)
      grid_set(grid, cell, grid_get(grid, cell) | (others & all_digits(grid.shape)));
  }
}

Sample random_sample(uint64_t seed, Shape shape, size_t count, unsigned keep) {
  Random random = {seed};
  Sample sample = {.count = count};
  sample.grids = grid_array(&sample.storage, shape, count);
  for (size_t i = 0; i < count; i++) {
    Grid grid = grid_at(sample.grids, i);
    random_solution(&random, grid);
    punch_holes(&random, grid, keep, i % 5 == 4);
    if (i % 3 == 2)
      grid_set(grid, random_below(&random, shape.cells),
               digit_bit(random_below(&random, shape.side)));
  }
  return sample;
}

Sample sample_of(Shape shape, const char *text) {
  Sample sample = {.count = 1};
  sample.grids = grid_array(&sample.storage, shape, 1);
  grid_fill(sample.grids, all_digits(shape));
  for (unsigned cell = 0; text[cell]; cell++)
    if (text[cell] != '.')
      grid_set(sample.grids, cell, digit_bit(text[cell] - '1'));
  return sample;
}

Task plain_task(uint64_t limit) { return (Task){limit, 1, false, {.steps = UNLIMITED}}; }

Solved solve_sample(Engine *engine, Task task, Sample sample) {
  Solved solved = {0};
  solved.batch =
      (Batch){sample.count, puzzles_of(sample),
              buffer_zeroed(&solved.outcome_storage, sample.count, sizeof(Outcome)),
              grid_array(&solved.solution_storage, sample.grids.shape, sample.count * task.keep)};
  engine->solve(engine, &task, solved.batch);
  return solved;
}

void free_solved(Solved *solved) {
  buffer_free(&solved->outcome_storage);
  buffer_free(&solved->solution_storage);
}

typedef struct {
  Engine engine;
  Engine *honest;
  Fault fault;
} Faulty;

static void commit_fault(Fault fault, const Task *task, Batch one) {
  Digits first = one.outcomes->found ? grid_get(one.solutions, 0) : 0;
  if (fault == FAULT_DENIES || fault == FAULT_GIVES_UP) {
    *one.outcomes = (Outcome){.stop = fault == FAULT_DENIES ? STOP_NONE : STOP_BUDGET};
  } else if (first && fault == FAULT_OVERLOOKS) {
    one.outcomes->found = 1;
  } else if (first && fault == FAULT_REPEATS && task->keep > 1) {
    one.outcomes->found = 2;
    grid_copy(grid_at(one.solutions, 1), one.solutions);
  } else if (first && fault == FAULT_MISPRINTS) {
    grid_set(one.solutions, 0, grid_get(one.solutions, 1));
    grid_set(one.solutions, 1, first);
  }
}

static void solve_badly(Engine *engine, const Task *task, Batch batch) {
  Faulty *faulty = (Faulty *)engine;
  faulty->honest->solve(faulty->honest, task, batch);
  for (size_t i = 0; i < batch.count; i++)
    commit_fault(faulty->fault, task, batch_slice(batch, task, i, 1));
}

static void close_faulty(Engine *engine) {
  engine_close(((Faulty *)engine)->honest);
  free(engine);
}

Engine *faulty_engine(Engine *honest, Fault fault) {
  Faulty *faulty = malloc(sizeof *faulty);
  *faulty = (Faulty){{honest->name, false, solve_badly, close_faulty}, honest, fault};
  return &faulty->engine;
}
