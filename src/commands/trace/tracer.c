#include "commands/trace/tracer.h"

#include "commands/trace/event.h"
#include "puzzle/rule_check.h"
#include "run/show.h"
#include "run/stream.h"
#include "write/picture.h"

#include <inttypes.h>

enum { USUAL_LIMIT = 10000 };

typedef struct {
  Watcher watcher;
  Page *page;
  const Entry *entry;
  Event event;        /* the last one */
  uint64_t limit;     /* on the events before the last */
  atomic_bool enough; /* cancels the engine. What it tells until it notices is dropped. */

  /* The board, as the events so far have left it. */
  bool is_filled[MAX_CELLS];
  CellFact placed[MAX_CELLS]; /* in order, without the givens */
  size_t placed_count;
  size_t guesses[MAX_CELLS]; /* where the open ones are in `placed`; `event.depth` of them */

  Buffer text;
} Tracer;

/* Leaves the event only the facts that are new. */
static void place_digits(Tracer *tracer) {
  Watcher *watcher = &tracer->watcher;
  size_t kept = 0;
  for (size_t i = 0; i < watcher->facts.size; i++) {
    CellFact fact = watcher->facts.items[i];
    if (!fact.denied && tracer->is_filled[fact.cell])
      continue;
    watcher->facts.items[kept++] = fact;
    if (!fact.denied) {
      tracer->is_filled[fact.cell] = true;
      tracer->placed[tracer->placed_count++] = fact;
    }
  }
  watcher->facts.size = kept;
}

static void take_back_guess(Tracer *tracer) {
  assert(tracer->event.depth);
  size_t first = tracer->guesses[--tracer->event.depth];
  for (size_t i = first; i < tracer->placed_count; i++) {
    tracer->is_filled[tracer->placed[i].cell] = false;
    PUSH(tracer->watcher.facts, tracer->placed[i]);
  }
  CellFact guess = tracer->placed[first];
  watcher_deny(&tracer->watcher, (unsigned)guess.cell, guess.digit);
  tracer->placed_count = first;
}

static bool is_news(const Tracer *tracer) {
  const CellFact *facts = tracer->watcher.facts.items;
  for (size_t i = 0; i < tracer->watcher.facts.size; i++)
    if (facts[i].denied || !tracer->is_filled[facts[i].cell])
      return true;
  return false;
}

/* Returns false if the run is over. */
static bool show(Tracer *tracer, EventKind kind, const char *sentence) {
  if (kind == EVENT_GUESS)
    tracer->guesses[tracer->event.depth++] = tracer->placed_count;
  if (kind == EVENT_GUESS || kind == EVENT_DEDUCE || kind == EVENT_SOLUTION)
    place_digits(tracer);
  if (kind == EVENT_UNDO)
    take_back_guess(tracer);
  if (page_stopped(tracer->page, tracer->watcher.facts.failed ? STOP_MEMORY : STOP_NONE))
    return false;
  Event *event = &tracer->event;
  event->step++;
  event->kind = kind;
  event->facts = tracer->watcher.facts.items;
  event->fact_count = tracer->watcher.facts.size;
  tracer->text.size = 0;
  print_sentence(&tracer->text, event, sentence);
  event->text = buffer_string(&tracer->text);
  page_print(tracer->page, tracer->entry, event);
  Stop stop = page_spill(tracer->page) ? STOP_NONE : STOP_CANCELLED;
  return !page_stopped(tracer->page, tracer->text.failed ? STOP_MEMORY : stop);
}

static void see(Watcher *watcher, EventKind kind, const char *sentence) {
  Tracer *tracer = (Tracer *)watcher;
  if (tracer->enough || (kind == EVENT_DEDUCE && !is_news(tracer)))
    return;
  tracer->enough = tracer->event.step == tracer->limit || !show(tracer, kind, sentence);
}

static void print_effort(Buffer *sentence, const Tracer *tracer, Outcome outcome) {
  uint64_t steps = outcome.effort.steps;
  if (traced_engine(tracer->page->settings) != ENGINE_SAT)
    buffer_printf(sentence, ", after %" PRIu64 " guess%s of %s.", steps, steps == 1 ? "" : "es",
                  tracer->event.search);
  else if (outcome.settled)
    buffer_print(sentence, ", by simplifying alone.");
  else
    buffer_printf(sentence, ", after %" PRIu64 " decision%s of PicoSAT.", steps, plural(steps));
}

/* Returns the kind of the last event, and words it. */
static EventKind conclude(Tracer *tracer, Outcome outcome, Grid solution, Buffer *sentence) {
  Page *page = tracer->page;
  const Event *event = &tracer->event;
  if (tracer->enough) {
    buffer_printf(sentence, "Cut: %s goes on past --limit %" PRIu64 ".", event->search,
                  tracer->limit);
    return EVENT_CUT;
  }
  if (outcome.found && !is_solution(event->puzzle, solution))
    outcome.stop = STOP_WRONG;
  if (outcome.stop) {
    bool is_wrong = outcome.stop == STOP_WRONG;
    raise_status(&page->tally.status, is_wrong ? STATUS_DISAGREEMENT : STATUS_UNKNOWN);
    buffer_printf(sentence, "Cut: %s %s.", event->search, stop_phrase(outcome.stop));
    return EVENT_CUT;
  }
  buffer_print(sentence, outcome.found ? "Solved" : "No solution");
  print_effort(sentence, tracer, outcome);
  if (!outcome.found) {
    raise_status(&page->tally.status, STATUS_NEGATIVE);
    return EVENT_NONE;
  }
  for (unsigned cell = 0; cell < solution.shape.cells; cell++)
    watcher_add(&tracer->watcher, cell, lowest_digit(grid_get(solution, cell)));
  if (is_news(tracer))
    buffer_print(sentence, " Its model has {all}.");
  return EVENT_SOLUTION;
}

static void run_engine(Tracer *tracer, Engine *engine, Grid solution) {
  Puzzle puzzle = tracer->event.puzzle;
  assert(puzzle.grid.cells); /* an entry without a grid is an error, and is not traced */
  for (unsigned cell = 0; cell < solution.shape.cells; cell++)
    tracer->is_filled[cell] = one_digit(grid_get(puzzle.grid, cell));
  Task task = {.limit = 1,
               .keep = 1,
               .repeatable = true,
               .budget = {.steps = UNLIMITED, .cancel = &tracer->enough},
               .watcher = &tracer->watcher};
  Outcome outcome = {0};
  engine->solve(engine, &task, (Batch){1, puzzle, &outcome, solution});
  if (page_stopped(tracer->page, outcome.stop == STOP_MEMORY ? STOP_MEMORY : STOP_NONE))
    return;
  Buffer sentence = {0};
  EventKind last = conclude(tracer, outcome, solution, &sentence);
  show(tracer, last, buffer_string(&sentence));
  tracer->text.failed |= sentence.failed;
  buffer_free(&sentence);
}

EngineKind traced_engine(const Settings *settings) {
  return settings->engine == ENGINE_BOTH ? ENGINE_BACKTRACK : (EngineKind)settings->engine;
}

static const char *name_of_search(EngineKind engine, Puzzle puzzle) {
  if (engine == ENGINE_BACKTRACK)
    return is_classic(puzzle) ? "the general search" : "the variant search";
  return engine == ENGINE_SAT ? "the SAT engine" : "the naive search";
}

void trace_entry(Page *page, const Entry *entry) {
  const Settings *settings = page->settings;
  if (entry->problem.size) {
    const char *problem = chunk_text(&page->chunk, entry->problem);
    page_print(page, entry, &(Event){.step = 1, .kind = EVENT_ERROR, .text = problem});
    return;
  }
  Puzzle puzzle = chunk_puzzle(&page->chunk, entry);
  bool is_drawn = settings->format == FORMAT_HTML;
  Tracer tracer = {
      .watcher.see = see,
      .page = page,
      .entry = entry,
      .limit = limit_of(settings, USUAL_LIMIT),
      .event = {.search = name_of_search(traced_engine(settings), puzzle),
                .puzzle = puzzle,
                .symbols = is_drawn ? symbols_as_drawn(puzzle, entry->symbols) : entry->symbols}};
  Setup setup = setup_of(settings);
  Engine *engine = engine_open(traced_engine(settings), &setup);
  Buffer storage = {0};
  Grid solution = grid_array(&storage, puzzle.grid.shape, 1);
  if (engine && solution.cells)
    run_engine(&tracer, engine, solution);
  if (!engine || !solution.cells || tracer.text.failed)
    page_stopped(page, STOP_MEMORY);
  engine_close(engine);
  buffer_free(&storage);
  buffer_free(&tracer.text);
  RELEASE(tracer.watcher.facts);
}
