/* The calls on arrays of integers. A portion keeps its entries from one part of the array to the
 * next, so a puzzle costs only its search, and turning digits into candidates and back. */
#include "api/cells.h"
#include "api/options.h"
#include "api/portions.h"
#include "api/recorder.h"
#include "commands/convert/canonical_forms.h"
#include "commands/list.h"
#include "commands/rate.h"
#include "run/chunks.h"
#include "run/solving.h"

#include <assert.h>
#include <math.h>

typedef struct ArrayCall ArrayCall;

/* Fills in the caller's arrays at `index`. The entry is NULL for a grid that is out of range. */
typedef Stop AnswerGrid(const ArrayCall *call, Worker *worker, const Entry *entry, size_t index);

struct ArrayCall {
  const Settings *settings;
  satdoku_array puzzles;
  AnswerGrid *answer;
  uint8_t *grids;
  int8_t *counts;
  double *ratings;

  Entry blank;
  atomic_size_t first_bad; /* of the cells of all grids; SIZE_MAX while none is out of range */
};

static const void *cells_at(const ArrayCall *call, size_t index) {
  return (const char *)call->puzzles.cells +
         index * call->blank.shape.cells * call->puzzles.cell_size;
}

/* Lowers `first_bad` to this grid's bad cell, unless some thread has found an earlier one. It has
 * to be found now, since the results may be written over the puzzles. */
static void note_bad_cell(ArrayCall *call, size_t index) {
  Shape shape = call->blank.shape;
  size_t cell =
      index * shape.cells + first_bad_cell(shape, cells_at(call, index), call->puzzles.cell_size);
  size_t known = call->first_bad;
  while (cell < known && !atomic_compare_exchange_weak(&call->first_bad, &known, cell))
    continue;
}

/* A grid with a cell out of range stays in its batch, as a clash that engines see at once. */
static bool load_portion(ArrayCall *call, Portion *portion, bool in_range[PORTION_ITEMS]) {
  Chunk *chunk = &portion->chunk;
  size_t count = portion->end - portion->first;
  uint64_t made = 0;
  assert(count <= PORTION_ITEMS);
  if (chunk_size(chunk) < count)
    make_blanks(chunk, call->settings, call->blank, &made, count, count);
  for (size_t i = 0; i < count && !chunk->out_of_memory; i++) {
    size_t index = portion->first + i;
    Grid grid = chunk_grid(chunk, chunk_entry(chunk, i));
    in_range[i] = load_cells(grid, cells_at(call, index), call->puzzles.cell_size);
    if (in_range[i])
      continue;
    grid_fill(grid, digit_bit(0));
    note_bad_cell(call, index);
  }
  return !chunk->out_of_memory;
}

static bool answer_portion(void *context, Worker *worker, Portion *portion) {
  ArrayCall *call = context;
  size_t count = portion->end - portion->first;
  bool in_range[PORTION_ITEMS];
  if (!load_portion(call, portion, in_range))
    return false;
  worker_take(worker, &portion->chunk, count);
  Stop stop = STOP_NONE;
  for (size_t i = 0; i < count && !stop; i++) {
    const Entry *entry = in_range[i] ? chunk_entry(&portion->chunk, i) : NULL;
    stop = call->answer(call, worker, entry, portion->first + i);
  }
  return stop != STOP_MEMORY;
}

static satdoku_status report_bad_cell(satdoku *handle, const ArrayCall *call) {
  Shape shape = call->blank.shape;
  size_t index = call->first_bad / shape.cells, cell = call->first_bad % shape.cells;
  return fail(handle, SATDOKU_BAD_INPUT, "r%zuc%zu of the grid at index %zu is not from 0 to %u",
              cell / shape.side + 1, cell % shape.side + 1, index, shape.side);
}

/* Can the call take grids of this shape, with these rules? One blank grid answers that for all. */
static satdoku_status vet_kind(satdoku *handle, const ArrayCall *call,
                               const char *(*why_not)(Puzzle puzzle)) {
  Chunk chunk = {0};
  uint64_t made = 0;
  satdoku_status status = SATDOKU_OK;
  make_blanks(&chunk, call->settings, call->blank, &made, 1, 1);
  refuse_variants(&chunk, call->settings, NULL);
  if (chunk.out_of_memory) {
    status = no_memory(handle);
  } else if (chunk_entry(&chunk, 0)->problem.size) {
    status =
        fail(handle, SATDOKU_BAD_INPUT, "%s", chunk_text(&chunk, chunk_entry(&chunk, 0)->problem));
  } else if (why_not) {
    Puzzle puzzle = chunk_puzzle(&chunk, chunk_entry(&chunk, 0));
    grid_fill(puzzle.grid, all_digits(puzzle.grid.shape));
    if (why_not(puzzle))
      status = fail(handle, SATDOKU_BAD_INPUT, "%s", why_not(puzzle));
  }
  chunk_free(&chunk);
  return status;
}

/* Each grid has exactly one place for its answer, so options that add or drop results are refused.
 * So is `any`, since a count of 1 has to mean "unique". */
static satdoku_status read_options(satdoku *handle, const Command *command, Settings *settings) {
  static const char *const refused[] = {"all",   "any",      "limit",  "only",
                                        "shard", "symbols",  "stats",  "against",
                                        "blank", "distinct", "shuffle"};
  Recorder recorder = recorder_for(handle);
  Run run;
  satdoku_status status = open_run(handle, &run, command, &recorder.sink);
  *settings = run.settings;
  run_close(&run);
  for (size_t i = 0; i < COUNT_OF(refused); i++)
    if (is_set(handle, refused[i]))
      return fail(handle, SATDOKU_BAD_INPUT, "arrays take no option '%s'", refused[i]);
  if (!is_set(handle, "engine") && !settings->require_confirmed)
    settings->engine = ENGINE_BACKTRACK;
  return status;
}

static satdoku_status answer_array(satdoku *handle, ArrayCall call, const Command *command,
                                   bool has_room, const char *(*why_not)(Puzzle puzzle)) {
  size_t size = call.puzzles.cell_size;
  if (size != 1 && size != 2 && size != 4 && size != 8)
    return fail(handle, SATDOKU_BAD_INPUT, "a cell has 1, 2, 4 or 8 bytes, not %zu", size);
  if (call.puzzles.count && !(call.puzzles.cells && has_room))
    return fail(handle, SATDOKU_BAD_INPUT, "an array is NULL");
  Settings settings;
  satdoku_status status = read_options(handle, command, &settings);
  if (status)
    return status;
  call.settings = &settings;
  call.blank.shape = settings.box.side ? settings.box : SHAPE_9X9;
  call.first_bad = SIZE_MAX;
  if (call.puzzles.side != call.blank.shape.side)
    return fail(handle, SATDOKU_BAD_INPUT,
                "the grids have side %zu, not %u; the option 'box' sets another size",
                call.puzzles.side, call.blank.shape.side);
  status = vet_kind(handle, &call, why_not);
  if (status)
    return status;
  size_t most = call.blank.shape.side > 16 ? 16 : PORTION_ITEMS;
  bool enough =
      work_in_portions((Portioning){&settings, call.puzzles.count, most, &call, answer_portion});
  status = conclude(handle, enough, false);
  return status || call.first_bad == SIZE_MAX ? status : report_bad_cell(handle, &call);
}

static void store_grid(const ArrayCall *call, size_t index, Grid grid) {
  size_t cells = call->blank.shape.cells;
  assert(index < call->puzzles.count && (!grid.cells || grid.shape.cells == cells));
  if (grid.cells)
    store_cells(call->grids + index * cells, grid);
  else
    memset(call->grids + index * cells, 0, cells);
}

static Stop solve_grid(const ArrayCall *call, Worker *worker, const Entry *entry, size_t index) {
  Grid solution = entry ? solution_at_hand(worker, entry) : (Grid){0};
  if (solution.cells) { /* a Result would cost a sixth as much as the search of an easy puzzle */
    call->counts[index] = 1;
    store_grid(call, index, solution);
    return STOP_NONE;
  }
  Result result;
  Stop stop = entry ? solve_entry(worker, entry, &result) : STOP_NONE;
  bool answered = entry && !stop && result.answered_by &&
                  (result.cross_checked || !call->settings->require_confirmed);
  assert(!answered || result.count <= 2);
  call->counts[index] = (int8_t)(answered ? (int)result.count : -1);
  store_grid(call, index, answered ? result.solution : (Grid){0});
  return entry && !stop && !answered && stopped_by(&result, STOP_MEMORY) ? STOP_MEMORY : stop;
}

satdoku_status satdoku_solve_array(satdoku *handle, satdoku_array puzzles, uint8_t *solutions,
                                   int8_t *counts) {
  ArrayCall call = {.puzzles = puzzles, .answer = solve_grid};
  call.grids = solutions;
  call.counts = counts;
  return answer_array(handle, call, find_command("solve"), solutions && counts, NULL);
}

/* A lower bound must not pass for the rating. */
static double rating_as_number(const Rating *rating) {
  return rating->at_least ? INFINITY : rating->rating / 10.0;
}

static Stop rate_grid(const ArrayCall *call, Worker *worker, const Entry *entry, size_t index) {
  Rated rated = {0};
  Stop stop = entry ? rate_entry(worker, entry, &rated) : STOP_NONE;
  call->ratings[index] = rated.has_rating ? rating_as_number(&rated.rating) : NAN;
  bool lacked_memory =
      entry && !stop && !rated.result.answered_by && stopped_by(&rated.result, STOP_MEMORY);
  return lacked_memory ? STOP_MEMORY : stop;
}

static const char *why_no_rating(Puzzle puzzle) {
  return is_classic(puzzle) ? NULL : no_variant_ratings;
}

satdoku_status satdoku_rate_array(satdoku *handle, satdoku_array puzzles, double *ratings) {
  ArrayCall call = {.puzzles = puzzles, .answer = rate_grid};
  call.ratings = ratings;
  return answer_array(handle, call, find_command("rate"), ratings, why_no_rating);
}

static Stop canonical_grid(const ArrayCall *call, Worker *worker, const Entry *entry,
                           size_t index) {
  Canonical canonical = {0};
  Stop stop = entry ? canonical_entry(worker, entry, &canonical) : STOP_NONE;
  store_grid(call, index, canonical.form);
  return stop;
}

satdoku_status satdoku_canonical_array(satdoku *handle, satdoku_array puzzles, uint8_t *forms) {
  ArrayCall call = {.puzzles = puzzles, .answer = canonical_grid};
  call.grids = forms;
  return answer_array(handle, call, find_command("convert"), forms, why_no_canonical_form);
}
