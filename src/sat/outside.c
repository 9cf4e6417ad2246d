/* An outside solver is not incremental, so each call writes the whole formula to a temporary
 * folder, and starts the program anew. */
#include "sat/outside.h"

#include "base/process/process.h"
#include "base/process/scratch.h"
#include "encode/dimacs.h"
#include "encode/model.h"
#include "puzzle/rule_check.h"

#include <stdio.h>
#include <stdlib.h>

#define MOST_PROOF_BYTES ((size_t)UINT32_MAX)

typedef struct {
  Solver solver;
  Formula *formula;
  uint64_t clause_count;
  Buffer words, clauses, text, errors, arguments, grid_storage;
  WordPointers pointers;
  ARRAY(Assignment) values; /* of the last model, by variable */
  char folder[PATH_MAX], cnf_path[PATH_MAX + 16], model_path[PATH_MAX + 16];
  char proof_path[PATH_MAX + 16];
  Buffer *proof;
  bool uses_model_file;
} Outside;

static Stop restart(Solver *solver, Formula *formula) {
  Outside *outside = (Outside *)solver;
  outside->formula = formula;
  outside->clause_count = 0;
  buffer_clear(&outside->clauses);
  return STOP_NONE;
}

static Stop add(Solver *solver, const int *literals, size_t count) {
  Outside *outside = (Outside *)solver;
  for (size_t i = 0; i < count; i++)
    if (!literals[i])
      outside->clause_count++;
  return dimacs_append(&outside->clauses, literals, count) ? STOP_NONE : STOP_MEMORY;
}

static bool write_cnf(Outside *outside) {
  buffer_clear(&outside->text);
  dimacs_header(&outside->text, outside->formula, outside->clause_count);
  FILE *file = outside->text.failed ? NULL : fopen(outside->cnf_path, "we");
  if (!file)
    return false;
  bool written = fputs(buffer_string(&outside->text), file) >= 0 &&
                 fputs(buffer_string(&outside->clauses), file) >= 0;
  return !fclose(file) && written;
}

static bool substitute(Buffer *out, const char **text, const char *name, const char *path) {
  if (strncmp(*text, name, strlen(name)) != 0)
    return false;
  buffer_print(out, path);
  *text += strlen(name);
  return true;
}

static char **build_arguments(Outside *outside) {
  Buffer *out = &outside->arguments;
  bool names_cnf = false;
  buffer_clear(out);
  for (const char *at = outside->words.data; at < outside->words.data + outside->words.size;)
    if (substitute(out, &at, "{cnf}", outside->cnf_path))
      names_cnf = true;
    else if (substitute(out, &at, "{model}", outside->model_path))
      outside->uses_model_file = true;
    else if (!outside->proof || !substitute(out, &at, "{proof}", outside->proof_path))
      buffer_put(out, *at++);
  if (!names_cnf)
    buffer_append(out, outside->cnf_path, strlen(outside->cnf_path) + 1);
  return list_words(out, &outside->pointers);
}

static Stop run_solver(Outside *outside, const Meter *meter) {
  char **arguments = build_arguments(outside);
  if (!arguments)
    return STOP_MEMORY;
  if (!write_cnf(outside))
    return STOP_NO_FILE;
  Process process = {.arguments = arguments,
                     .folder = outside->folder,
                     .most_bytes = MAX_MODEL_BYTES,
                     .output = &outside->text,
                     .errors = &outside->errors};
  Stop stop = run_process(&process, meter);
  if (stop || !outside->uses_model_file)
    return stop;
  return scratch_read(outside->model_path, &outside->text, MAX_MODEL_BYTES);
}

static bool holds(void *solver, int variable) {
  const Outside *outside = solver;
  assert(variable > 0 && (size_t)variable < outside->values.size);
  return outside->values.items[variable].sign > 0;
}

/* A model that breaks off and is no solution counts as a failure of the solver, so the backtracker
 * steps in. A whole model that is wrong gives a disagreement instead. */
static Stop check_cut_model(Outside *outside) {
  Puzzle puzzle = outside->formula->puzzle;
  Grid grid = grid_array(&outside->grid_storage, puzzle.grid.shape, 1);
  if (!grid.cells)
    return STOP_MEMORY;
  formula_decode(outside->formula, holds, outside, grid);
  return is_solution(puzzle, grid) ? STOP_NONE : STOP_NONSENSE;
}

static Stop read_answer(Outside *outside, bool *satisfiable) {
  int variables = outside->formula->cell_variables;
  Assignment *values = ZEROED(outside->values, (size_t)variables + 1);
  if (!values)
    return STOP_MEMORY;
  Model model = model_parse(outside->text.data, outside->text.size, values, variables);
  *satisfiable = model.kind == MODEL_SATISFIABLE;
  if (model.kind == MODEL_UNKNOWN)
    return STOP_GAVE_UP;
  if (model.kind == MODEL_MALFORMED)
    return STOP_NONSENSE;
  return *satisfiable && model.may_be_cut ? check_cut_model(outside) : STOP_NONE;
}

static Stop solve(Solver *solver, const Meter *meter, bool *satisfiable) {
  Outside *outside = (Outside *)solver;
  if (!scratch_create(outside->folder))
    return STOP_NO_FILE;
  snprintf(outside->cnf_path, sizeof outside->cnf_path, "%s/formula.cnf", outside->folder);
  snprintf(outside->model_path, sizeof outside->model_path, "%s/model", outside->folder);
  snprintf(outside->proof_path, sizeof outside->proof_path, "%s/proof", outside->folder);
  Stop stop = run_solver(outside, meter);
  if (!stop)
    stop = read_answer(outside, satisfiable);
  if (!stop && !*satisfiable && outside->proof)
    stop = scratch_read(outside->proof_path, outside->proof, MOST_PROOF_BYTES);
  scratch_remove(outside->folder);
  solver->complaint = is_solver_failure(stop) ? buffer_string(&outside->errors) : NULL;
  return stop;
}

static void close_outside(Solver *solver) {
  Outside *outside = (Outside *)solver;
  Buffer *buffers[] = {&outside->words,  &outside->clauses,   &outside->text,
                       &outside->errors, &outside->arguments, &outside->grid_storage};
  for (size_t i = 0; i < COUNT_OF(buffers); i++)
    buffer_free(buffers[i]);
  RELEASE(outside->values);
  RELEASE(outside->pointers);
  free(outside);
}

Solver *outside_open(const char *command, Buffer *proof) {
  Outside *outside = calloc(1, sizeof *outside);
  if (!outside)
    return NULL;
  outside->solver = (Solver){
      .restart = restart, .add = add, .solve = solve, .holds = holds, .close = close_outside};
  outside->proof = proof;
  if (split_command(command, &outside->words) && !outside->words.failed)
    return &outside->solver;
  close_outside(&outside->solver);
  return NULL;
}
