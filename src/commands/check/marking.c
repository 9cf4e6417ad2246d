#include "commands/check/marking.h"

#include "commands/check/pairing.h"
#include "diagnose/oracle.h"
#include "puzzle/rule_check.h"

#include <assert.h>

/* The search for a key gets 20,000 guesses on 81 cells, and fewer on more, where each costs more.
 */
enum { GUESSED_CELLS = 20000 * 81 };

typedef struct {
  Buffer cells, rules, mistakes;
  bool marks[MAX_CELLS];
  uint16_t completed[MAX_VARIANT_CELLS]; /* an answer, and the extra cells that it does not show */
  Comparer lent;                         /* the worker's engines, with a budget of our own */
  Oracle oracle;
  size_t question; /* the next of the oracle's last run */
} Marker;

static void free_marker(void *memory) {
  Marker *marker = memory;
  buffer_free(&marker->cells);
  buffer_free(&marker->rules);
  buffer_free(&marker->mistakes);
  oracle_free(&marker->oracle);
}

/* Has no cells if the answer is missing, or if it or the puzzle is an error. */
static Grid answer_grid(const Worker *worker, const Entry *entry, const Entry *answer) {
  bool readable = !entry->problem.size && answer && !answer->problem.size;
  return (Grid){entry->shape, readable ? chunk_grid(worker->chunk->answers, answer).cells : NULL};
}

/* Those of the batch whose answers are readable and not correct, in order. */
static void pose_batch(const Worker *worker, Oracle *oracle) {
  for (const Entry *entry = worker->batch; entry < worker->batch_end; entry++) {
    Grid answer = answer_grid(worker, entry, answer_for(worker->chunk->answers, entry->index));
    if (answer.cells && !is_solution(puzzle_of(worker, entry), answer))
      oracle_pose(oracle, puzzle_of(worker, entry).grid);
  }
}

/* Classic puzzles up to 9x9 are all quick, and are solved a batch at a time. Any other may take
 * hours, so it is solved alone, with a limit on guesses. Returns the number under which the oracle
 * has the entry's answer. */
static size_t ask_oracle(Worker *worker, const Entry *entry, Marker *marker) {
  Oracle *oracle = &marker->oracle;
  Puzzle puzzle = puzzle_of(worker, entry);
  bool quick = is_classic(puzzle) && entry->shape.side <= 9;
  if (quick && !worker_starts_batch(worker, entry))
    return ++marker->question;
  marker->lent = worker->comparer;
  oracle_start(oracle, &marker->lent, puzzle);
  if (quick) {
    pose_batch(worker, oracle);
  } else {
    marker->lent.backtrack.budget.steps = GUESSED_CELLS / entry->shape.cells;
    oracle_pose(oracle, puzzle.grid);
  }
  oracle_run_keeping(oracle, 2);
  return marker->question = 0;
}

/* For each answer that is readable and not correct, in the chunk's order. */
static Stop hold_against_key(Worker *worker, const Entry *entry, Marker *marker, Checked *checked) {
  static const Key by_count[] = {KEY_NONE, KEY_UNIQUE, KEY_MULTIPLE};
  const Oracle *oracle = &marker->oracle;
  if (!worker_comparer(worker))
    return STOP_MEMORY;
  size_t question = ask_oracle(worker, entry, marker);
  uint64_t found = oracle->stop ? UNDECIDED : oracle_found(oracle, question);
  assert(found == UNDECIDED || found < COUNT_OF(by_count));
  checked->key = found == UNDECIDED ? KEY_TOO_HARD : by_count[found];
  if (checked->key != KEY_UNIQUE)
    return ends_the_run(oracle->stop) ? oracle->stop : STOP_NONE;
  Puzzle puzzle = puzzle_of(worker, entry);
  Grid solution = oracle_solution(oracle, question);
  assert(is_solution(puzzle, solution));
  checked->score = find_mistakes(puzzle.grid, answer_grid(worker, entry, checked->answer), solution,
                                 marker->marks);
  print_marked_cells(&marker->mistakes, entry->shape, marker->marks);
  checked->mistakes = buffer_string(&marker->mistakes);
  checked->marks = marker->marks;
  return STOP_NONE;
}

/* A correct answer costs little more than this, so 9x9 has a loop that compilers can vectorise. */
static unsigned count_blanks(Grid puzzle) {
  assert(puzzle.cells);
  puzzle.shape = without_extra_cells(puzzle.shape);
  if (!is_9x9(puzzle.shape))
    return puzzle.shape.cells - count_givens(puzzle);
  const uint16_t *cells = puzzle.cells;
  uint16_t blanks = 0;
  for (unsigned cell = 0; cell < 81; cell++)
    blanks = (uint16_t)(blanks + ((uint16_t)(cells[cell] & (cells[cell] - 1)) != 0));
  return blanks;
}

/* An answer shows only the grid. If that is full, the engines look for extra cells that fit it. */
static Stop add_extra_cells(Worker *worker, Marker *marker, Puzzle puzzle, Grid *answer) {
  assert(puzzle.grid.cells && answer->cells);
  Grid shown = {without_extra_cells(puzzle.grid.shape), answer->cells};
  answer->cells = marker->completed;
  grid_copy(*answer, puzzle.grid);
  grid_copy(*answer, shown);
  if (count_givens(shown) < shown.shape.cells)
    return STOP_NONE;
  if (!worker_comparer(worker))
    return STOP_MEMORY;
  oracle_start(&marker->oracle, &worker->comparer, puzzle);
  oracle_solve(&marker->oracle, *answer, 1, *answer);
  return marker->oracle.stop;
}

Stop check_entry(Worker *worker, const Entry *entry, Checked *checked) {
  static const ScratchKind kind = {sizeof(Marker), free_marker};
  *checked = (Checked){.answer = answer_for(worker->chunk->answers, entry->index),
                       .judgement = JUDGED_ERROR};
  Grid answer = answer_grid(worker, entry, checked->answer);
  if (!answer.cells) {
    if (!entry->problem.size) /* else a model that gives up would score higher */
      checked->score = (Score){.answers = 1, .blanks = count_blanks(puzzle_of(worker, entry).grid)};
    return STOP_NONE;
  }
  Marker *marker = worker_scratch(worker, &kind);
  if (!marker)
    return STOP_MEMORY;
  Puzzle puzzle = puzzle_of(worker, entry);
  Stop stop =
      entry->shape.extra_cells ? add_extra_cells(worker, marker, puzzle, &answer) : STOP_NONE;
  if (stop)
    return stop;
  buffer_clear(&marker->rules);
  checked->judgement = check_answer(puzzle, answer, marker->marks, &marker->rules);
  if (checked->judgement == JUDGED_CORRECT) {
    uint64_t blanks = count_blanks(puzzle.grid);
    checked->cells = checked->mistakes = "";
    checked->score = (Score){1, blanks, blanks};
    return STOP_NONE;
  }
  buffer_clear(&marker->cells);
  buffer_clear(&marker->mistakes);
  print_marked_cells(&marker->cells, entry->shape, marker->marks);
  checked->cells = buffer_string(&marker->cells);
  checked->broken = marker->rules.size ? buffer_string(&marker->rules) : NULL;
  checked->marks = checked->judgement == JUDGED_WRONG ? marker->marks : NULL;
  stop = hold_against_key(worker, entry, marker, checked);
  return marker->cells.failed || marker->rules.failed || marker->mistakes.failed ? STOP_MEMORY
                                                                                 : stop;
}
