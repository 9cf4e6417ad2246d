#include "operations/generate.h"

#include "puzzle/rule_check.h"

#include <unistd.h>

typedef struct {
  Generator generator;
  Buffer storage;
  Grid solutions;
  Stop stop; /* of the batch */
} Scratch;

static void free_scratch(void *memory) {
  Scratch *scratch = memory;
  generator_free(&scratch->generator);
  buffer_free(&scratch->storage);
}

uint64_t new_seed(void) {
  return ((uint64_t)(now() * 1e9) ^ (uint64_t)getpid() << 20) % 1000000000000;
}

Recipe recipe_of(const Settings *settings) {
  return (Recipe){.seed = settings->seed.value,
                  .from_givens = settings->from,
                  .symmetric = settings->symmetry,
                  .minimal = settings->keep < 0,
                  .keep = settings->keep / 100,
                  .counted = settings->clues.given,
                  .clues = settings->clues.value,
                  .rated = settings->difficulty != UNSET,
                  .level = settings->difficulty == UNSET ? LEVEL_EASY : (Level)settings->difficulty,
                  .graded = settings->grade != UNSET,
                  .grade = settings->grade == UNSET ? GRADE_SEARCH : (Grade)settings->grade,
                  .encoding = {.scheme = (Scheme)settings->grade_scheme}};
}

/* Puzzles without rules or givens to start from are made a batch at a time, to fill the lanes. */
static Stop generate_in_batch(Worker *worker, const Entry *entry, Scratch *scratch,
                              Grid *solution) {
  if (worker_starts_batch(worker, entry)) {
    Recipe recipe = recipe_of(worker->settings);
    scratch->solutions = grid_array(&scratch->storage, entry->shape, worker->batch_size);
    scratch->stop =
        !scratch->solutions.cells
            ? STOP_MEMORY
            : generate(&scratch->generator, &worker->comparer, &recipe, entry->index,
                       worker->batch_size, puzzle_of(worker, entry), scratch->solutions);
  }
  if (scratch->solutions.cells)
    *solution = grid_at(scratch->solutions, batch_position(worker, entry));
  return scratch->stop;
}

static Stop generate_alone(Worker *worker, const Entry *entry, bool from_givens, Scratch *scratch,
                           Generated *generated) {
  Recipe recipe = recipe_of(worker->settings);
  Puzzle puzzle = generated->puzzle;
  bool solvable = false;
  recipe.from_givens = from_givens;
  generated->hopeless = why_start_is_hopeless(&recipe, puzzle);
  if (generated->hopeless)
    return STOP_BUDGET;
  if (!from_givens)
    grid_fill(puzzle.grid, all_digits(entry->shape));
  generated->solution = grid_array(&scratch->storage, entry->shape, 1);
  if (!generated->solution.cells)
    return STOP_MEMORY;
  Stop stop = is_solvable(&scratch->generator, &worker->comparer, puzzle, &solvable);
  generated->impossible = !stop && !solvable;
  return !solvable ? stop
                   : generate(&scratch->generator, &worker->comparer, &recipe, entry->index, 1,
                              puzzle, generated->solution);
}

Stop generate_entry(Worker *worker, const Entry *entry, bool from_givens, Generated *generated) {
  static const ScratchKind kind = {sizeof(Scratch), free_scratch};
  Scratch *scratch = worker_scratch(worker, &kind);
  if (!scratch || !worker_comparer(worker))
    return STOP_MEMORY;
  *generated = (Generated){.puzzle = puzzle_of(worker, entry)};
  if (entry->problem.size)
    return STOP_NONE;
  generated->stop = from_givens || !is_classic(generated->puzzle)
                        ? generate_alone(worker, entry, from_givens, scratch, generated)
                        : generate_in_batch(worker, entry, scratch, &generated->solution);
  if (ends_the_run(generated->stop))
    return generated->stop;
  if (generated->impossible)
    generated->solution.cells = NULL;
  else if (!generated->stop && !is_solution(generated->puzzle, generated->solution))
    generated->stop = STOP_WRONG;
  return STOP_NONE;
}

void record_generated(Record *record, Page *page, const Entry *entry, const void *result) {
  (void)page;
  const Generated *generated = result;
  record_number(record, "index", entry->index);
  record_puzzle(record, "puzzle", generated->puzzle, entry->symbols);
  record_grid(record, "solution", generated->solution, entry->symbols);
  record_rules_and_givens(record);
  record_iss(record, "iss", generated->solution.cells ? generated->puzzle : (Puzzle){0});
}
