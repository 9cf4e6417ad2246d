#include "bench/program_engine.h"

#include "judge/program.h"

#include <stdlib.h>

typedef struct {
  Engine engine;
  Program program;
  Transcript run;
  Buffer problem; /* why an output is no grid; only `judge` shows that */
} ProgramEngine;

bool program_takes(Puzzle puzzle) { return is_classic(puzzle) && !has_pencil_marks(puzzle.grid); }

static Stop run(ProgramEngine *self, Grid puzzle, const Budget *budget) {
  Stop stop = program_run(&self->program, puzzle, budget, MOST_REPLY_BYTES, &self->run);
  self->engine.complaint = buffer_string(&self->run.errors);
  return stop;
}

/* Only the run is timed, not the conversions around it. */
static void solve_one(ProgramEngine *self, const Task *task, Batch one) {
  Outcome *outcome = one.outcomes;
  if (!program_takes(one.puzzles)) {
    outcome->stop = STOP_DECLINED;
    return;
  }
  outcome->stop = run(self, one.puzzles.grid, &task->budget);
  outcome->effort.seconds += self->run.seconds;
  buffer_clear(&self->problem);
  outcome->found =
      !outcome->stop &&
      read_reply(&self->run.output, self->program.format, one.solutions, &self->problem) &&
      count_givens(one.solutions) == one.solutions.shape.cells;
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  assert(task->limit == 1 && task->keep == 1);
  for (size_t i = 0; i < batch.count; i++)
    solve_one((ProgramEngine *)engine, task, batch_slice(batch, task, i, 1));
}

/* The grid has one blank, because many programs crash on a full one. */
Stop time_start(Engine *engine, Shape shape, const Budget *budget, double *seconds) {
  ProgramEngine *self = (ProgramEngine *)engine;
  Digits cells[MAX_CELLS];
  Grid puzzle = {shape, cells};
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    unsigned row = cell / shape.side, shift = row * shape.box_width + row / shape.box_height;
    grid_set(puzzle, cell, cell ? digit_bit((cell + shift) % shape.side) : all_digits(shape));
  }
  Stop stop = run(self, puzzle, budget);
  *seconds = self->run.seconds;
  return stop;
}

static void close_engine(Engine *engine) {
  ProgramEngine *self = (ProgramEngine *)engine;
  program_close(&self->program);
  transcript_free(&self->run);
  buffer_free(&self->problem);
  free(self);
}

Engine *program_engine_open(const char *command, InputFormat format) {
  ProgramEngine *self = calloc(1, sizeof *self);
  if (!self)
    return NULL;
  self->engine = (Engine){"program", .solve = solve, .close = close_engine};
  if (program_open(&self->program, command, format))
    return &self->engine;
  close_engine(&self->engine);
  return NULL;
}
