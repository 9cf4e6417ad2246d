#include "diagnose/check.h"

#include "puzzle/breach.h"
#include "puzzle/rule_check.h"

#include <assert.h>

const char *const judgement_names[] = {"correct", "incomplete", "wrong", "error", NULL};

static bool is_kept_given(Puzzle puzzle, Grid answer, unsigned cell) {
  return grid_get(puzzle.grid, cell) == grid_get(answer, cell);
}

/* A cell is wrong if it contradicts the puzzle, or repeats a digit in a unit. Where a filled-in 5
 * repeats a given 5, only the filled-in one is wrong. */
static bool is_wrong(Puzzle puzzle, Grid answer, unsigned cell) {
  Digits digit = grid_get(answer, cell);
  if (!(digit & grid_get(puzzle.grid, cell)))
    return true;
  for (unsigned other = 0; one_digit(digit) && other < answer.shape.cells; other++)
    if (other != cell && grid_get(answer, other) == digit && shared_unit(puzzle, cell, other) &&
        (!is_kept_given(puzzle, answer, cell) || is_kept_given(puzzle, answer, other)))
      return true;
  return false;
}

static void name_broken_rules(Buffer *text, Puzzle answer, bool *marks) {
  Breach breach;
  for (size_t i = 0, named = 0; i < answer.rules.count; i++) {
    if (!is_breached(answer, &answer.rules.items[i], &breach))
      continue;
    buffer_print(text, named++ ? ", the " : "breaks the ");
    print_breach(text, answer, &breach);
    for (unsigned cell = 0; cell < answer.grid.shape.cells; cell++)
      marks[cell] |= breach.cells[cell];
  }
}

void print_marked_cells(Buffer *cells, Shape shape, const bool *marks) {
  bool any = false;
  for (unsigned cell = 0; cell < grid_cells(shape); cell++) {
    if (!marks[cell])
      continue;
    if (any)
      buffer_put(cells, ' ');
    print_cell(cells, shape, cell);
    any = true;
  }
}

static bool any_marked(Shape shape, const bool *marks) {
  return memchr(marks, true, grid_cells(shape));
}

Judgement check_answer(Puzzle puzzle, Grid answer, bool *marks, Buffer *rules) {
  assert(puzzle.grid.shape.side == answer.shape.side);
  if (is_solution(puzzle, answer))
    return JUDGED_CORRECT;
  for (unsigned cell = 0; cell < answer.shape.cells; cell++)
    marks[cell] = is_wrong(puzzle, answer, cell);
  name_broken_rules(rules, with_grid(puzzle, answer), marks);
  if (any_marked(answer.shape, marks))
    return JUDGED_WRONG;
  for (unsigned cell = 0; cell < grid_cells(answer.shape); cell++)
    marks[cell] = !one_digit(grid_get(answer, cell));
  return any_marked(answer.shape, marks) ? JUDGED_INCOMPLETE : JUDGED_WRONG;
}

Score find_mistakes(Grid puzzle, Grid answer, Grid solution, bool *mistakes) {
  Score score = {.answers = 1};
  for (unsigned cell = 0; cell < grid_cells(puzzle.shape); cell++) {
    Digits digit = grid_get(answer, cell);
    bool blank = !one_digit(grid_get(puzzle, cell)), right = digit == grid_get(solution, cell);
    mistakes[cell] = !(digit & grid_get(solution, cell));
    score.blanks += blank;
    score.right += blank && right;
  }
  return score;
}
