#include "operations/check_text.h"

#include "write/grids.h"

#include <assert.h>

void print_mistakes(Buffer *text, const Checked *checked) {
  static const char *const obstacles[] = {
      [KEY_NONE] = "the puzzle itself has no solution",
      [KEY_MULTIPLE] = "the puzzle has several solutions, so none is the one to compare with",
      [KEY_TOO_HARD] = "the puzzle is too hard to solve in passing, so mistakes are unknown",
  };
  if (!checked->mistakes)
    buffer_print(text, obstacles[checked->key]);
  else if (*checked->mistakes)
    buffer_printf(text, "cannot be right: %s", checked->mistakes);
  else
    buffer_print(text, "no mistake so far");
}

void print_attempt(Buffer *text, const Worker *worker, const Entry *entry, const Checked *checked,
                   bool colour) {
  assert(entry->shape.side && checked->answer->shape.side); /* neither is an error */
  Puzzle puzzle = puzzle_of(worker, entry);
  Grid answer = {entry->shape, chunk_grid(worker->chunk->answers, checked->answer).cells};
  Emphasis emphasis[MAX_CELLS] = {0};
  unsigned to_go = 0;
  for (unsigned cell = 0; cell < entry->shape.cells; cell++) {
    bool given = one_digit(grid_get(puzzle.grid, cell)), filled = one_digit(grid_get(answer, cell));
    to_go += !given && !filled;
    if (checked->marks && checked->marks[cell])
      emphasis[cell] = EMPHASIS_MARKED;
    else if (given && filled)
      emphasis[cell] = EMPHASIS_GIVEN;
  }
  print_boxed(text, with_grid(puzzle, answer), checked->answer->symbols, emphasis, colour);
  buffer_printf(text, "%s: ", judgement_names[checked->judgement]);
  if (!checked->mistakes && checked->marks)
    buffer_printf(text, "%s (marked); ", checked->cells);
  print_mistakes(text, checked);
  if (checked->mistakes && *checked->mistakes)
    buffer_print(text, " (marked)");
  if (checked->broken)
    buffer_printf(text, "; %s", checked->broken);
  if (to_go)
    buffer_printf(text, "; %u cell%s to go", to_go, to_go == 1 ? "" : "s");
  buffer_print(text, ".\n");
}
