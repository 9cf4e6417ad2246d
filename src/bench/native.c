#include "bench/native.h"

#include "puzzle/standard_text.h"

#include <dlfcn.h>
#include <stdlib.h>

typedef size_t NativeSolve(const char *puzzle, size_t limit, uint32_t config, char *solution,
                           size_t *guesses);

typedef struct {
  Engine engine;
  void *library;
  NativeSolve *function;
  Buffer text;
} Native;

/* Asks about a full grid in pencil marks. A solver that reads only 81 characters sees nine givens
 * on a diagonal there, and finds more than one solution. */
static bool reads_pencil_marks(const Native *native) {
  char marks[81 * 9 + 1] = {0}, solution[sizeof marks];
  size_t guesses = 0;
  memset(marks, '.', sizeof marks - 1);
  for (unsigned cell = 0; cell < 81; cell++) {
    unsigned row = cell / 9, digit = (cell + 3 * row + row / 3) % 9;
    marks[9 * cell + digit] = (char)('1' + digit);
  }
  return native->function(marks, 2, 0, solution, &guesses) == 1;
}

static bool can_solve(const Native *native, Puzzle puzzle) {
  return is_classic_9x9(puzzle) && (!has_pencil_marks(puzzle.grid) || reads_pencil_marks(native));
}

/* Only the call is timed, not the conversions around it. */
static void solve_one(Native *native, const Task *task, Batch one) {
  Outcome *outcome = one.outcomes;
  char solution[81 * 9 + 1] = {0};
  size_t guesses = 0;
  buffer_clear(&native->text);
  print_standard_text(&native->text, one.puzzles.grid);
  outcome->stop = can_solve(native, one.puzzles) ? STOP_NONE : STOP_NONSENSE;
  if (outcome->stop)
    return;
  const char *puzzle = buffer_string(&native->text);
  Meter meter = meter_start(&task->budget, &outcome->effort);
  outcome->found = native->function(puzzle, task->limit, 0, solution, &guesses);
  meter_finish(&meter);
  outcome->effort.steps += guesses;
  if (outcome->found > task->limit)
    outcome->found = task->limit;
  if (outcome->found && !solution[0]) /* some write the grid only when asked for just one */
    native->function(puzzle, 1, 0, solution, &guesses);
  for (unsigned cell = 0; cell < 81 && task->keep; cell++)
    grid_set(one.solutions, cell,
             solution[cell] >= '1' && solution[cell] <= '9'
                 ? digit_bit((unsigned)(solution[cell] - '1'))
                 : 0);
}

static void solve(Engine *engine, const Task *task, Batch batch) {
  for (size_t i = 0; i < batch.count; i++)
    solve_one((Native *)engine, task, batch_slice(batch, task, i, 1));
}

static void close_native(Engine *engine) {
  Native *native = (Native *)engine;
  if (native->library)
    dlclose(native->library);
  buffer_free(&native->text);
  free(native);
}

Engine *native_open(const char *where, Buffer *problem) {
  const char *colon = strrchr(where, ':');
  Native *native = colon ? calloc(1, sizeof *native) : NULL;
  if (!native) {
    buffer_print(problem, colon ? "out of memory" : "a library is given as NAME=PATH:FUNCTION");
    return NULL;
  }
  native->engine = (Engine){"native", .solve = solve, .close = close_native};
  /* Without a slash, dlopen would search the system's folders. */
  buffer_printf(&native->text, "%s%.*s", strchr(where, '/') ? "" : "./", (int)(colon - where),
                where);
  native->library = dlopen(buffer_string(&native->text), RTLD_NOW | RTLD_LOCAL);
  void *symbol = native->library ? dlsym(native->library, colon + 1) : NULL;
  memcpy(&native->function, &symbol, sizeof symbol);
  if (symbol)
    return &native->engine;
  const char *cause = dlerror();
  buffer_print(problem, cause ? cause : "the function is not there");
  close_native(&native->engine);
  return NULL;
}
