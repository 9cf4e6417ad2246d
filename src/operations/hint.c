#include "operations/hint.h"

#include "run/solving.h"

const char no_variant_hints[] = "hints are for classic puzzles, and this one has variant rules";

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

static bool places_a_digit(const Step *step, Shape shape) {
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (step->places[cell])
      return true;
  return false;
}

/* The time limit is for all steps together, and leaves out their visits. */
static Stop find_step(Human *human, const Entry *entry, Budget *budget, Step *step, Buffer *text) {
  double started = now();
  text->size = 0;
  Stop stop = human_find_step(human, budget, step, text, print_digit, &entry->symbols);
  buffer_string(text);
  if (text->failed)
    return STOP_MEMORY;
  if (stop || budget->seconds <= 0)
    return stop;
  budget->seconds -= now() - started;
  return budget->seconds > 0 ? STOP_NONE : STOP_TIMEOUT;
}

Stop hint_entry(Worker *worker, const Entry *entry, bool all, Hinted *hinted, VisitHint *visit,
                void *visitor) {
  assert(!entry->rule_count);
  *hinted = (Hinted){0};
  Human *human = worker_human(worker);
  Stop stop = human ? prove_entry(worker, entry, &hinted->result) : STOP_MEMORY;
  if (stop || hinted->result.verdict != VERDICT_UNIQUE)
    return stop;
  Grid solution = hinted->result.solution;
  Budget budget = human_budget(worker->settings);
  Buffer text = {0};
  Step step;
  stop = human_start(human, puzzle_of(worker, entry).grid, solution);
  while (!stop && !human_is_done(human)) {
    stop = find_step(human, entry, &budget, &step, &text);
    if (!stop && !is_sound(&step, human, solution))
      stop = STOP_WRONG;
    if (!stop && !visit(visitor, &(Hint){++hinted->steps, &step, buffer_string(&text), human,
                                         VERDICT_UNIQUE}))
      stop = STOP_CANCELLED;
    if (stop || (!all && places_a_digit(&step, entry->shape)))
      break;
    human_take_step(human, &step);
  }
  buffer_free(&text);
  hinted->stop = stop;
  return ends_the_run(stop) ? stop : STOP_NONE;
}

/* As r4c7=2, or null for NULL. */
static void record_digits(Record *record, const char *name, const Entry *entry,
                          const Digits *cells) {
  Buffer words = {0};
  for (unsigned cell = 0; cells && cell < entry->shape.cells; cell++) {
    for (Digits digits = cells[cell]; digits; digits &= digits - 1) {
      buffer_print(&words, words.size ? " " : "");
      print_cell(&words, entry->shape, cell);
      buffer_put(&words, '=');
      print_symbol(&words, entry->symbols, lowest_digit(digits));
    }
  }
  record_words(record, name, cells ? buffer_string(&words) : NULL);
  record->text->failed |= words.failed;
  buffer_free(&words);
}

void record_hint(Record *record, Page *page, const Entry *entry, const void *result) {
  const Hint *hint = result;
  (void)page;
  const Step *step = hint->step;
  record_number(record, "index", entry->index);
  record_optional(record, "step", step, hint->number);
  record_text(record, "technique", step ? step->rating.technique : NULL);
  record_rating(record, step ? &step->rating : NULL);
  record_digits(record, "places", entry, step ? step->places : NULL);
  record_digits(record, "removes", entry, step ? step->removes : NULL);
  record_text(record, "text", hint->text);
  record_text(record, "verdict", verdict_names[hint->verdict]);
}

void print_why_no_hint(Buffer *text, const Worker *worker, const Entry *entry,
                       const Hinted *hinted) {
  if (hinted->stop == STOP_WRONG)
    buffer_print(text, "the next step does not fit the solution, so it is not shown");
  else if (hinted->stop)
    buffer_printf(text, "the search for a step %s", stop_phrase(hinted->stop));
  else if (hinted->result.verdict == VERDICT_UNIQUE)
    buffer_print(text, "The grid is full, and right.");
  else
    print_entry_reason(text, worker->chunk, entry, &hinted->result);
}
