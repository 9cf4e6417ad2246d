/* hint: the easiest steps that a person could take next. Each is held against the solution before
 * it is shown. */
#include "commands/common/verdicts.h"
#include "commands/hint/drawing.h"
#include "commands/rate.h"
#include "run/page.h"
#include "run/show.h"
#include "run/solving.h"
#include "run/stream.h"

#include <assert.h>

typedef struct {
  bool all;
} Own;

/* One line of the results: a step, or why there is none. */
typedef struct {
  uint64_t number;  /* from 1 */
  const Step *step; /* NULL if there is none, and then `text` may say why */
  const char *text;
  const Human *human; /* as it is before the step */
  Verdict verdict;
} Hint;

typedef struct {
  Result result;
  uint64_t steps; /* none for a full grid, or a puzzle that is not unique */
  Stop stop;      /* why they broke off. STOP_WRONG: the next one did not fit the solution. */
} Hinted;

static Verdict verdict_of_hinted(const Hinted *hinted) {
  if (hinted->stop)
    return hinted->stop == STOP_WRONG ? VERDICT_DISAGREEMENT : VERDICT_UNKNOWN;
  return hinted->result.verdict;
}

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

/* The time limit is for all steps together, and leaves out the time that it takes to show them. */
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

static bool show_step(Page *page, const Entry *entry, const Hint *hint) {
  page_print(page, entry, hint);
  return page_spill(page);
}

/* Shows the steps up to the next placed digit, or with --all to the full grid. */
static Stop show_steps(Page *page, const Entry *entry, Hinted *hinted) {
  Worker *worker = page->worker;
  bool all = ((const Own *)page->run->own)->all;
  assert(!is_variant(entry));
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
    if (!stop &&
        !show_step(page, entry,
                   &(Hint){++hinted->steps, &step, buffer_string(&text), human, VERDICT_UNIQUE}))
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

static void record_hint(Record *record, Page *page, const Entry *entry, const void *result) {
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

static void print_why_no_hint(Buffer *text, const Worker *worker, const Entry *entry,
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

static void print_step(Page *page, const Entry *entry, const Hint *hint) {
  const Settings *settings = page->settings;
  const Rating *rating = &hint->step->rating;
  bool draws =
      settings->format == FORMAT_GRID || (settings->format == FORMAT_AUTO && settings->terminal);
  if (hint->number == 1 || draws)
    page_begin_result(page, true);
  if (draws)
    draw_step(&page->out, entry, hint->step, hint->human, settings->colour);
  buffer_printf(&page->out, "%s (%s, %s", hint->text, rating->technique,
                rating->at_least ? "at least " : "");
  print_rating(&page->out, rating->rating);
  buffer_print(&page->out, ")\n");
}

static void print_hint(Page *page, const Entry *entry, const void *result) {
  const Hint *hint = result;
  if (hint->step) {
    print_step(page, entry, hint);
    return;
  }
  if (hint->number == 1)
    page_begin_result(page, true);
  buffer_printf(&page->out, "%s\n",
                hint->verdict == VERDICT_UNIQUE ? hint->text : verdict_names[hint->verdict]);
}

/* For a puzzle that has no step, or whose steps broke off. */
static void show_why_no_step(Page *page, const Entry *entry, const Hinted *hinted) {
  Verdict verdict = verdict_of_hinted(hinted);
  page->scratch.size = 0;
  print_why_no_hint(&page->scratch, page->worker, entry, hinted);
  const char *why = page->scratch.size ? buffer_string(&page->scratch) : NULL;
  if (hinted->stop) {
    bool wrong = hinted->stop == STOP_WRONG;
    page_note(page, wrong ? &note_disagreement : &note_unknown, entry, "%s: %s",
              verdict_names[verdict], buffer_string(&page->scratch));
    raise_status(&page->tally.status, wrong ? STATUS_DISAGREEMENT : STATUS_UNKNOWN);
  }
  assert(why || verdict != VERDICT_UNIQUE || page->scratch.failed);
  if (!page->scratch.failed)
    page_print(page, entry, &(Hint){.number = hinted->steps + 1, .text = why, .verdict = verdict});
}

static void hint(Page *page, const Entry *entry) {
  Hinted hinted;
  if (page_stopped(page, show_steps(page, entry, &hinted)))
    return;
  expect_unique(page, entry, &hinted.result);
  if (hinted.stop || !hinted.steps)
    show_why_no_step(page, entry, &hinted);
}

static const Option options[] = {
    {"all", NULL, VALUE_FLAG, OWN(all), .help = "Give every step to the full grid",
     .changes_answer = true},
    {"timeout", "SECONDS", VALUE_SECONDS, SETTING(timeout),
     .help = "Time limit for each engine on each puzzle, and again for its steps",
     .changes_answer = true},
    {0},
};

const Command hint_command = {
    .name = "hint",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Give the next step that a person could take",
    .description =
        "Gives the easiest steps up to the next placed digit, from a puzzle, a half-filled grid or "
        "pencil marks. At a terminal it draws each step; --format line gives just the sentences.",
    .examples = "satdoku generate --seed 1 | satdoku hint\n"
                "satdoku generate --seed 1 | satdoku hint --all --format line\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .own_size = sizeof(Own),
    .formats = AS_GRID | AS_LINE | AS_RECORDS,
    .plan = {.uses_engines = true,
             .most_entries = 64,
             .only_classic = "hints are for classic puzzles, and this one has variant rules"},
    .work = hint,
    .record = record_hint,
    .text = print_hint,
};
