#include "commands/hint/steps.h"

#include "run/show.h"
#include "run/stream.h"

static void print_digit(Buffer *text, const void *symbols, unsigned digit) {
  print_symbol(text, *(const Symbols *)symbols, digit);
}

/* It has to make progress, place only digits of the solution, and remove none of them. */
static bool is_sound(const Step *step, const Human *human, Grid solution) {
  bool progress = false;
  for (unsigned cell = 0; cell < solution.shape.cells; cell++) {
    Digits right = grid_get(solution, cell);
    if (step->places[cell] & ~right || step->removes[cell] & right)
      return false;
    progress |= step->places[cell] && !human_has_filled(human, cell);
    progress |= (step->removes[cell] & human_candidates(human, cell)) != 0;
  }
  return progress;
}

/* The time limit leaves out the time that it takes to show the steps. */
static Stop find_step(Steps *steps) {
  Budget *budget = &steps->budget;
  double started = now();
  steps->text.size = 0;
  Stop stop = human_find_step(steps->human, budget, &steps->step, &steps->text, print_digit,
                              &steps->entry->symbols);
  buffer_string(&steps->text);
  if (steps->text.failed)
    return STOP_MEMORY;
  if (stop || budget->seconds <= 0)
    return stop;
  budget->seconds -= now() - started;
  return budget->seconds > 0 ? STOP_NONE : STOP_TIMEOUT;
}

Stop show_next_step(Steps *steps) {
  Stop stop = find_step(steps);
  if (stop)
    return stop;
  if (!is_sound(&steps->step, steps->human, steps->solution))
    return STOP_WRONG;
  Hint hint = {++steps->shown, &steps->step, buffer_string(&steps->text), steps->human,
               VERDICT_UNIQUE};
  page_print(steps->page, steps->entry, &hint);
  return page_spill(steps->page) ? STOP_NONE : STOP_CANCELLED;
}
