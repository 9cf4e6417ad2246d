/* hint: the easiest steps that a person could take next, as a list or as a game. */
#include "base/wrap.h"
#include "commands/common/verdicts.h"
#include "commands/hint/drawing.h"
#include "commands/hint/game.h"
#include "commands/rate.h"
#include "run/read_back.h"
#include "run/show.h"
#include "run/solving.h"
#include "run/stream.h"

#include <assert.h>
#include <fcntl.h>
#include <unistd.h>

typedef struct {
  bool all, interactive;
  int keyboard; /* the descriptor that a game reads its commands from */
} Own;

typedef struct {
  Result result;
  uint64_t steps; /* none for a full grid, or a puzzle that is not unique */
  Stop stop;      /* why they broke off. STOP_WRONG: the next one did not fit the solution. */
  bool played;
} Hinted;

static bool is_typed_in(const Run *run) {
  return run->sink->prompt && run->inputs.count == 1 && reads_standard_input(&run->inputs);
}

/* Whoever types or pastes a puzzle gets a game, unless they have asked for something else. */
static bool is_game(const Page *page) {
  const Own *own = page->run->own;
  return own->interactive || (is_typed_in(page->run) && page->settings->terminal && !own->all &&
                              !page->settings->format_given);
}

static Verdict verdict_of_hinted(const Hinted *hinted) {
  if (hinted->stop)
    return hinted->stop == STOP_WRONG ? VERDICT_DISAGREEMENT : VERDICT_UNKNOWN;
  return hinted->result.verdict;
}

static bool places_a_digit(const Step *step, Shape shape) {
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (step->places[cell])
      return true;
  return false;
}

/* Shows the steps up to the next placed digit, or with --all to the full grid. */
static Stop list_steps(Steps *steps, bool all) {
  while (!human_is_done(steps->human)) {
    Stop stop = show_next_step(steps);
    if (stop || (!all && places_a_digit(&steps->step, steps->entry->shape)))
      return stop;
    human_take_step(steps->human, &steps->step);
  }
  return STOP_NONE;
}

static Stop show_steps(Page *page, const Entry *entry, Hinted *hinted) {
  Worker *worker = page->worker;
  const Own *own = page->run->own;
  assert(!is_variant(entry));
  *hinted = (Hinted){0};
  Human *human = worker_human(worker);
  Stop stop = human ? prove_entry(worker, entry, &hinted->result) : STOP_MEMORY;
  if (stop || hinted->result.verdict != VERDICT_UNIQUE)
    return stop;
  Steps steps = {.page = page,
                 .entry = entry,
                 .human = human,
                 .solution = hinted->result.solution,
                 .budget = human_budget(worker->settings)};
  human_start(human, puzzle_of(worker, entry).grid, steps.solution);
  hinted->played = is_game(page) && !human_is_done(human);
  hinted->stop = hinted->played ? play(&steps, own->keyboard) : list_steps(&steps, own->all);
  hinted->steps = steps.shown;
  buffer_free(&steps.text);
  return ends_the_run(hinted->stop) ? hinted->stop : STOP_NONE;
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

static void print_step(Buffer *out, const Hint *hint) {
  const Rating *rating = &hint->step->rating;
  buffer_printf(out, "%s (%s, %s", hint->text, rating->technique,
                rating->at_least ? "at least " : "");
  print_rating(out, rating->rating);
  buffer_put(out, ')');
}

static void print_hint(Page *page, const Entry *entry, const void *result) {
  const Hint *hint = result;
  bool fits_screen = draws_steps(page->settings) && is_game(page);
  bool draws = draws_steps(page->settings) && hint->human;
  Buffer words = {0};
  if (hint->step)
    print_step(&words, hint);
  else
    buffer_print(&words,
                 hint->verdict == VERDICT_UNIQUE ? hint->text : verdict_names[hint->verdict]);
  if (draws || (hint->number == 1 && !is_game(page)))
    page_begin_result(page, true);
  if (draws)
    draw_step(&page->out, entry, hint->step, hint->human, page->settings->colour,
              fits_screen && entry->shape.side <= 9 ? PAGE_WIDTH : SIZE_MAX);
  if (fits_screen && hint->step)
    print_below_grid(&page->out, buffer_string(&words));
  else if (fits_screen && words.size > PAGE_WIDTH)
    print_wrapped(&page->out, buffer_string(&words), 0);
  else
    buffer_printf(&page->out, "%s\n", buffer_string(&words));
  page->out.failed |= words.failed;
  buffer_free(&words);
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

/* So that nobody has to type a puzzle again because of one slip. */
static void repeat_typed_puzzle(Page *page, const Entry *entry) {
  buffer_print(&page->out, "As one line, to correct or to give to satdoku explain:\n");
  print_to_read_back(&page->out, chunk_puzzle(&page->chunk, entry), entry->symbols);
  buffer_put(&page->out, '\n');
}

static void hint(Page *page, const Entry *entry) {
  Hinted hinted;
  if (page_stopped(page, show_steps(page, entry, &hinted)))
    return;
  expect_unique(page, entry, &hinted.result);
  if (hinted.stop || (!hinted.steps && !hinted.played))
    show_why_no_step(page, entry, &hinted);
  Verdict verdict = hinted.result.verdict;
  if (page->typed && is_game(page) && draws_steps(page->settings) &&
      (verdict == VERDICT_NONE || verdict == VERDICT_MULTIPLE))
    repeat_typed_puzzle(page, entry);
}

/* The lines after a typed puzzle are the game's, so the reader must not go on to them. */
static bool reads_on(Page *page, bool more) {
  (void)more;
  Chunk *chunk = &page->chunk;
  if (!is_game(page) || !chunk_size(chunk) || chunk_entry(chunk, 0)->problem.size)
    return true;
  chunk->entries.size = sizeof(Entry); /* of several that were pasted, the first is played */
  return false;
}

static bool is_piped_in(const Run *run) {
  return reads_standard_input(&run->inputs) && !is_typed_in(run);
}

static const char *validate(const Run *run) {
  const Own *own = run->own;
  if (own->interactive && own->all)
    return "--interactive gives one step at a time, so it excludes --all";
  return NULL;
}

/* Where a pipe brings the puzzle, the commands come from the terminal, as a pager's do. */
static Status run_hint(Run *run) {
  Own *own = run->own;
  own->keyboard = STDIN_FILENO;
  if (own->interactive && is_piped_in(run))
    own->keyboard = run->settings.terminal ? open("/dev/tty", O_RDONLY | O_CLOEXEC) : -1;
  if (own->keyboard < 0)
    return run_fail(run, STATUS_BAD_INPUT,
                    "--interactive reads its commands from standard input, so give the puzzle as "
                    "a file or an argument");
  if (is_typed_in(run))
    run->plan.pair = reads_on;
  else if (own->interactive)
    run->plan.only_one = "--interactive plays one puzzle, and the input has several";
  Status status = run_entries(run);
  if (own->keyboard != STDIN_FILENO)
    close(own->keyboard);
  return status;
}

static const Option options[] = {
    {"all", NULL, VALUE_FLAG, OWN(all), .help = "Give every step to the full grid",
     .changes_answer = true},
    {"interactive", NULL, VALUE_FLAG, OWN(interactive),
     .help = "Play the puzzle: Enter gives a step, r4c7=2 writes a digit, and undo takes a move "
             "back. The default for a puzzle that is typed at a terminal",
     .program_only = true},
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
                "satdoku generate --seed 1 | satdoku hint --all --format line\n"
                "satdoku generate --seed 1 --output puzzle.txt\n"
                "satdoku hint --interactive puzzle.txt\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .own_size = sizeof(Own),
    .formats = AS_GRID | AS_LINE | AS_RECORDS,
    .validate = validate,
    .run = run_hint,
    .plan = {.uses_engines = true,
             .most_entries = 64,
             .only_classic = "hints are for classic puzzles, and this one has variant rules"},
    .work = hint,
    .record = record_hint,
    .text = print_hint,
};
