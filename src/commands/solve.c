/* solve: a verdict and a solution for each puzzle, or with --all a list of its solutions. */
#include "commands/common/grid_formats.h"
#include "commands/common/records.h"
#include "commands/common/verdicts.h"
#include "commands/explain.h"
#include "puzzle/rules/rules.h"
#include "run/show.h"
#include "run/stream.h"
#include "write/grids.h"

#include <assert.h>
#include <inttypes.h>

typedef struct {
  bool all;
} Own;

static bool lists_all(const Run *run) { return ((const Own *)run->own)->all; }

/* The tally's own count: puzzles that were explained on the spot. */
enum { EXPLAINED };

typedef struct {
  const Result *result;
  uint64_t number; /* of its solution in a list, from 1; 0 if it is in none */
  bool is_preview; /* the engines are still at work on it */
} Solved;

static void record_solved(Record *record, Page *page, const Entry *entry, const void *result) {
  const Solved *solved = result;
  record_result(record, page, entry, solved->result);
  if (lists_all(page->run)) {
    record_optional(record, "solution_index", solved->number, solved->number);
    record_flag(record, "complete", solved->result->complete);
  }
  record_stats(record, page, solved->result);
  record_rules_and_givens(record, chunk_puzzle(&page->chunk, entry));
}

static void print_verdict(Buffer *out, Page *page, const Entry *entry, const Solved *solved) {
  const Result *result = solved->result;
  static const char *const meaning[VERDICTS] = {
      [VERDICT_UNIQUE] = "the only solution",
      [VERDICT_MULTIPLE] = "one of several solutions",
      [VERDICT_NONE] = "no solution",
      [VERDICT_SOLVED] = "a solution, perhaps of several",
      [VERDICT_UNKNOWN] = "no answer was found",
      [VERDICT_DISAGREEMENT] = "no answer to trust",
  };
  const char *reason = reason_for(page, entry, result);
  buffer_printf(out, "%s: %s", verdict_names[result->verdict], meaning[result->verdict]);
  if (result->cross_checked)
    buffer_printf(out, " (by %s, confirmed by %s)", result->answered_by, result->second.engine);
  else if (result->answered_by)
    buffer_printf(out, " (by %s, %s)", result->answered_by,
                  solved->is_preview ? "not yet confirmed" : "unconfirmed");
  buffer_printf(out, "%s%s", *reason ? "; " : "", reason);
}

static void print_verdict_lines(Page *page, const Entry *entry, const Solved *solved) {
  print_verdict(&page->out, page, entry, solved);
  print_how_to_confirm(&page->out, "\n", page->settings, solved->result);
  buffer_put(&page->out, '\n');
}

static void print_under_grid(Page *page, const Entry *entry, const Solved *solved) {
  Rules rules = chunk_puzzle(&page->chunk, entry).rules;
  if (solved->number && solved->result->verdict == VERDICT_MULTIPLE) {
    buffer_printf(&page->out, "multiple: solution %" PRIu64 "\n", solved->number);
    return;
  }
  if (rules.count) {
    buffer_print(&page->out, "rules: ");
    print_rule_kinds(&page->out, rules);
    buffer_put(&page->out, '\n');
  }
  print_verdict_lines(page, entry, solved);
}

static void draw_solved(Page *page, const Entry *entry, const Result *result) {
  Buffer remark = {0};
  if (entry->problem.size)
    buffer_printf(&remark, "error: %s", chunk_text(&page->chunk, entry->problem));
  else
    print_verdict(&remark, page, entry, &(Solved){.result = result});
  page_print_figure(page, entry, chunk_puzzle(&page->chunk, entry), result->solution,
                    buffer_string(&remark));
  page->out.failed |= remark.failed;
  buffer_free(&remark);
}

static void print_solved(Page *page, const Entry *entry, const void *solved) {
  const Result *result = ((const Solved *)solved)->result;
  Format format = format_for(page->settings, entry);
  Puzzle puzzle = chunk_puzzle(&page->chunk, entry);
  if (format == FORMAT_HTML) {
    draw_solved(page, entry, result);
    return;
  }
  Grid shown = result->solution.cells || format != FORMAT_GRID ? result->solution : puzzle.grid;
  print_grid_as(page, format, shown, puzzle, entry->symbols, verdict_names[result->verdict]);
  if (format == FORMAT_GRID && puzzle.grid.cells)
    print_under_grid(page, entry, solved);
}

static void note_no_solution(Page *page, const Entry *entry, const Result *result) {
  const char *reason = page_shows_note(page, &note_none) ? reason_for(page, entry, result) : "";
  bool guessed_boxes = is_square(entry->shape) && !page->settings->box.side &&
                       entry->shape.box_height != entry->shape.box_width;
  page_note(page, &note_none, entry, "none: no solution%s%s%s", *reason ? "; " : "", reason,
            guessed_boxes ? " (if its boxes are not wider than tall, give --box)" : "");
}

/* Says in notes what the format cannot show. */
static void note_unshown(Page *page, const Entry *entry, const Result *result) {
  const Settings *settings = page->settings;
  bool all = lists_all(page->run), multiple = result->verdict == VERDICT_MULTIPLE;
  Format format = settings->format == FORMAT_INPUT ? FORMAT_INPUT : format_for(settings, entry);
  bool says_all = prints_records(settings) || (format == FORMAT_GRID && !(all && multiple));
  if (selects(settings, result->verdict) ? says_all : !is_unfinished(result))
    return;
  note_caveats(page, entry, result);
  if (multiple && format != FORMAT_INPUT && !all)
    page_note(page, &note_multiple, entry,
              "multiple: this is one of several solutions, not unique");
  if (result->verdict == VERDICT_NONE && format != FORMAT_INPUT)
    note_no_solution(page, entry, result);
}

/* Whoever typed a puzzle should not have to type it again for satdoku explain. */
static bool explains(const Page *page, const Entry *entry, const Result *result) {
  const Settings *settings = page->settings;
  return page->typed && format_for(settings, entry) == FORMAT_GRID && settings->terminal &&
         settings->format != FORMAT_INPUT && entry->shape.side <= 16 && !settings->any &&
         settings->engine == ENGINE_BOTH && selects(settings, result->verdict) &&
         (result->verdict == VERDICT_NONE || result->verdict == VERDICT_MULTIPLE);
}

static void explain_at_once(Page *page, const Entry *entry) {
  Explained explained;
  if (page_stopped(page, explain_entry(page->worker, entry, &explained)) || !explained.explanation)
    return;
  page->tally.own[EXPLAINED]++;
  page_begin_result(page, true);
  print_explanation(&page->out, &explained, page->settings->colour);
  if (is_variant(entry))
    return;
  buffer_print(&page->out, "As one line, to copy and correct:\n");
  print_puzzle(&page->out, explained.puzzle.grid, entry->symbols);
  buffer_put(&page->out, '\n');
}

/* An answer that a person at a terminal has been shown before it was confirmed. */
typedef struct {
  Page *page;
  const Entry *entry;
  Result shown; /* without `answered_by` until then */
  Buffer solution;
} EarlyAnswer;

static const NoteKind note_early = {TONE_REMARK, "answers shown before they were confirmed"};
static const NoteKind note_confirmed = {TONE_REMARK, "answers confirmed after they were shown"};

/* A record or a page of HTML is printed whole. So are bare cells, unless they are final. */
static bool can_show_early(const Page *page, const Entry *entry, const Result *so_far) {
  const Settings *settings = page->settings;
  Format format = format_for(settings, entry);
  bool as_cells = format == FORMAT_LINE || format == FORMAT_ROWS || format == FORMAT_SPACED;
  return settings->format != FORMAT_INPUT && selects(settings, so_far->verdict) &&
         (format == FORMAT_GRID || (as_cells && !so_far->maybe_not_smallest));
}

/* Waits for another call while earlier puzzles have yet to be printed. */
static bool show_early(void *viewer, const Result *so_far) {
  EarlyAnswer *early = viewer;
  Page *page = early->page;
  Grid copy = grid_array(&early->solution, early->entry->shape, 1);
  if (!copy.cells || !can_show_early(page, early->entry, so_far) ||
      !pipeline_has_turn(page->ticket))
    return false;
  early->shown = *so_far;
  if (so_far->solution.cells) { /* the engine may overwrite its own */
    grid_copy(copy, so_far->solution);
    early->shown.solution = copy;
  }
  page_print(page, early->entry, &(Solved){so_far, .is_preview = true});
  if (format_for(page->settings, early->entry) != FORMAT_GRID)
    page_note(page, &note_early, early->entry, "answered by %s, not yet confirmed",
              so_far->answered_by);
  page_flush(page);
  return true;
}

static Stop solve_and_show_early(EarlyAnswer *early, Result *result) {
  Worker *worker = early->page->worker;
  Comparer *comparer = worker_comparer(worker);
  if (!comparer)
    return STOP_MEMORY;
  comparer->preview = (Preview){show_early, early, puzzle_of(worker, early->entry)};
  Stop stop = solve_entry(worker, early->entry, result);
  comparer->preview = (Preview){0};
  if (stop != STOP_CANCELLED || !early->shown.answered_by)
    return stop;
  *result = early->shown; /* Ctrl-C keeps it */
  return STOP_NONE;
}

static bool was_shown(const EarlyAnswer *early, const Result *result) {
  const Result *shown = &early->shown;
  return shown->answered_by && shown->verdict == result->verdict &&
         (!shown->solution.cells || grid_equal(shown->solution, result->solution));
}

/* The grid is on the screen already, so this only says whether it was confirmed. */
static void follow_up(Page *page, const Entry *entry, const Result *result) {
  if (format_for(page->settings, entry) == FORMAT_GRID) {
    page_continue_result(page);
    print_verdict_lines(page, entry, &(Solved){.result = result});
  } else if (result->cross_checked) {
    page_note(page, &note_confirmed, entry, "confirmed by %s", result->second.engine);
  }
}

static void show_result(Page *page, const Entry *entry, const Result *result, bool is_on_screen) {
  tally_result(page, entry, result);
  bool explained = explains(page, entry, result);
  /* The explanation has a drawing of the puzzle, and for a confirmed "none" that says all. */
  bool is_left_to_explanation =
      explained && result->verdict == VERDICT_NONE && result->cross_checked;
  if (is_on_screen)
    follow_up(page, entry, result);
  else if (!is_left_to_explanation)
    page_show(page, entry, result->verdict, &(Solved){.result = result});
  if (explained)
    explain_at_once(page, entry);
  note_unshown(page, entry, result);
}

static void solve_one(Page *page, const Entry *entry) {
  Result result;
  if (!page_stopped(page, solve_entry(page->worker, entry, &result)))
    show_result(page, entry, &result, false);
}

static void solve_at_terminal(Page *page, const Entry *entry) {
  Result result = {0};
  EarlyAnswer early = {.page = page, .entry = entry};
  if (!page_stopped(page, solve_and_show_early(&early, &result)))
    show_result(page, entry, &result, was_shown(&early, &result));
  buffer_free(&early.solution);
}

typedef struct {
  Page *page;
  const Entry *entry;
  const Result *result;
  uint64_t listed;
} Listing;

static bool list_one(void *visitor, Grid solution) {
  Listing *listing = visitor;
  Result shown = *listing->result;
  shown.solution = solution;
  page_print(listing->page, listing->entry, &(Solved){&shown, .number = ++listing->listed});
  return page_spill(listing->page);
}

static void list_all(Page *page, const Entry *entry) {
  const Settings *settings = page->settings;
  uint64_t limit = limit_of(settings, DEFAULT_LIMIT);
  Result result;
  /* Each record says whether its list is complete, so that must be known before the first. */
  if (page_stopped(page,
                   count_before_listing(page->worker, entry, prints_records(settings), &result)))
    return;
  Listing listing = {page, entry, &result, 0};
  bool lists = result.answered_by && result.count && selects(settings, result.verdict);
  if (lists && page_stopped(page, list_entry(page->worker, entry, &result, list_one, &listing)))
    return;
  assert(listing.listed <= limit);
  bool broke_off = lists && result.answered_by && !result.complete && listing.listed < limit;
  if (page_stopped(page, broke_off ? STOP_CANCELLED : STOP_NONE))
    return;
  tally_result(page, entry, &result);
  if (!lists || !result.answered_by)
    page_show(page, entry, result.verdict, &(Solved){.result = &result});
  else if (!result.complete && !prints_records(settings))
    page_note(page, &note_cut, entry, "more solutions exist; the list stops at --limit %" PRIu64,
              limit);
  note_unshown(page, entry, &result);
}

static void solve(Page *page, const Entry *entry) {
  if (lists_all(page->run))
    list_all(page, entry);
  else if (page->settings->terminal)
    solve_at_terminal(page, entry);
  else
    solve_one(page, entry);
}

static const char *validate(const Run *run) {
  const Settings *settings = &run->settings;
  bool all = lists_all(run);
  if (settings->any && (all || settings->smallest || settings->require_unique))
    return "--any stops at the first solution, so it excludes --all, --smallest and "
           "--require-unique";
  if (all && settings->format == FORMAT_INPUT)
    return "--format input prints puzzles, so it excludes --all";
  return NULL;
}

static Status run_solve(Run *run) {
  const Settings *settings = &run->settings;
  const Tally *total = &run->total;
  bool all = lists_all(run);
  if (settings->limit.given && !all)
    run_say(run, TONE_WARNING, "--limit has no effect without --all");
  run->plan.brief = !all && settings->engine != ENGINE_NAIVE && !settings->sat_solver &&
                    setup_of(settings).encoding.form == FORM_TUNED;
  Status status = run_entries(run);
  if (run->finished && settings->terminal && !all &&
      total->verdicts[VERDICT_NONE] + total->verdicts[VERDICT_MULTIPLE] > total->own[EXPLAINED])
    run_say(run, TONE_REMARK, "to see why a puzzle is not unique, give it to satdoku explain");
  return status;
}

static const Option options[] = {
    {"any", NULL, VALUE_FLAG, SETTING(any),
     .help = "Stop at the first solution, without examining uniqueness", .changes_answer = true},
    {"all", NULL, VALUE_FLAG, OWN(all),
     .help = "List the solutions in lexicographic order, up to --limit", .changes_answer = true},
    {"limit", "N", VALUE_OPTIONAL, SETTING(limit),
     .help = "With --all, stop at N solutions. Default 1000000; 0 for no limit",
     .changes_answer = true},
    {0},
};

const Command solve_command = {
    .name = "solve",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Solve with PicoSAT, and cross-check by backtracking",
    .description = "Prints a solution of each puzzle, and says whether it is the only one. Two "
                   "engines, SAT and backtracking, take turns: the first to finish answers, and "
                   "the other confirms. Without a file it reads standard input.",
    .examples = "satdoku solve 1.....2..3.....4\n"
                "satdoku generate --seed 1 --count 3 | satdoku solve --format jsonl\n"
                "satdoku solve --all --limit 5 1234............\n",
    .options = options,
    .shared_options = OPTIONS_SEARCH | OPTIONS_OUTPUT,
    .own_size = sizeof(Own),
    .formats = AS_GRID | AS_CELLS | AS_RECORDS | AS_INPUT | AS_HTML,
    .validate = validate,
    .run = run_solve,
    .plan = {.uses_engines = true, .needs_a_solution = true},
    .work = solve,
    .record = record_solved,
    .text = print_solved,
};
