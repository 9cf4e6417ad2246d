#include "cli/commands/job.h"
#include "cli/render/verdict.h"
#include "operations/explanation_text.h"
#include "write/grids.h"

#include <inttypes.h>

static void print_verdict(Buffer *out, Page *page, const Entry *entry, const Result *result) {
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
    buffer_printf(out, " (by %s, unconfirmed)", result->answered_by);
  buffer_printf(out, "%s%s", *reason ? "; " : "", reason);
}

static void print_under_grid(Page *page, const Entry *entry, const Result *result) {
  Rules rules = chunk_puzzle(&page->chunk, entry).rules;
  if (rules.count) {
    buffer_print(&page->out, "rules: ");
    print_rule_kinds(&page->out, rules);
    buffer_put(&page->out, '\n');
  }
  print_verdict(&page->out, page, entry, result);
  buffer_put(&page->out, '\n');
}

static void draw_solved(Page *page, const Entry *entry, const Result *result) {
  Buffer remark = {0};
  if (entry->problem.size)
    buffer_printf(&remark, "error: %s", chunk_text(&page->chunk, entry->problem));
  else
    print_verdict(&remark, page, entry, result);
  page_print_figure(page, entry, chunk_puzzle(&page->chunk, entry), result->solution,
                    buffer_string(&remark));
  page->out.failed |= remark.failed;
  buffer_free(&remark);
}

static void print_solved(Page *page, const Entry *entry, const void *solved) {
  const Result *result = solved;
  Format format = format_for(page->options, entry);
  Puzzle puzzle = chunk_puzzle(&page->chunk, entry);
  if (format == FORMAT_HTML) {
    draw_solved(page, entry, result);
    return;
  }
  if (prints_records(page->options)) {
    Record record = page_record(page);
    record_solved(&record, page->worker, entry, result);
    return;
  }
  Grid shown = result->solution.cells || format != FORMAT_GRID ? result->solution : puzzle.grid;
  print_grid_as(page, format, shown, puzzle, entry->symbols, verdict_names[result->verdict]);
  if (format == FORMAT_GRID && puzzle.grid.cells)
    print_under_grid(page, entry, result);
}

/* What the format cannot show. */
static void note_unshown(Page *page, const Entry *entry, const Result *result) {
  const Options *options = page->options;
  Format format = options->format == FORMAT_INPUT ? FORMAT_INPUT : format_for(options, entry);
  bool selected = is_selected(options, result->verdict);
  bool says_all =
      prints_records(options) ||
      (format == FORMAT_GRID && !(options->settings.all && result->verdict == VERDICT_MULTIPLE));
  if (selected ? says_all : !is_unfinished(result))
    return;
  note_caveats(page, entry, result);
  if (result->verdict == VERDICT_MULTIPLE && format != FORMAT_INPUT && !options->settings.all)
    page_note(page, NOTE_MULTIPLE, entry, "multiple: this is one of several solutions, not unique");
  if (result->verdict == VERDICT_NONE && format != FORMAT_INPUT) {
    bool shown = page->tally.notes[NOTE_NONE] < NOTES_SHOWN;
    const char *reason = shown ? reason_for(page, entry, result) : "";
    page_note(page, NOTE_NONE, entry, "none: no solution%s%s%s", *reason ? "; " : "", reason,
              !options->settings.box.side && entry->shape.box_height != entry->shape.box_width
                  ? " (if its boxes are not wider than tall, give --box)"
                  : "");
  }
}

/* Whoever typed a puzzle should not have to type it again for satdoku explain. */
static bool explains(const Page *page, const Entry *entry, const Result *result) {
  const Options *options = page->options;
  return page->typed && format_for(options, entry) == FORMAT_GRID && options->terminal &&
         options->format != FORMAT_INPUT && entry->shape.side <= 16 && !options->settings.any &&
         options->settings.engine == ENGINE_BOTH && is_selected(options, result->verdict) &&
         (result->verdict == VERDICT_NONE || result->verdict == VERDICT_MULTIPLE);
}

/* Without a solution to show, the explanation's drawing is the only one. */
static void explain_at_once(Page *page, const Entry *entry, const Result *result) {
  if (result->verdict == VERDICT_MULTIPLE || !result->cross_checked)
    print_solved(page, entry, result);
  Explained explained;
  if (page_stopped(page, explain_entry(page->worker, entry, &explained)) || !explained.explanation)
    return;
  page->tally.explained++;
  page_begin_result(page, true);
  print_explanation(&page->out, &explained, page->options->colour);
  if (entry->rule_count)
    return;
  buffer_print(&page->out, "As one line, to copy and correct:\n");
  print_puzzle(&page->out, explained.puzzle.grid, entry->symbols);
  buffer_put(&page->out, '\n');
}

static void answer(Page *page, const Entry *entry) {
  Result result;
  if (page_stopped(page, solve_entry(page->worker, entry, &result)))
    return;
  tally_result(page, entry, &result);
  if (explains(page, entry, &result))
    explain_at_once(page, entry, &result);
  else
    print_if_selected(page, entry, result.verdict, print_solved, &result);
  note_unshown(page, entry, &result);
}

typedef struct {
  Page *page;
  const Entry *entry;
  Result *result;
  uint64_t listed;
} List;

static void print_listed(Page *page, const Entry *entry, const Result *result, uint64_t number) {
  if (prints_records(page->options)) {
    Record record = page_record(page);
    record_listed(&record, page->worker, entry, result, number);
  } else if (number && result->verdict == VERDICT_MULTIPLE &&
             page->options->format != FORMAT_HTML) {
    Format format = format_for(page->options, entry);
    print_grid_as(page, format, result->solution, chunk_puzzle(&page->chunk, entry), entry->symbols,
                  "");
    if (format == FORMAT_GRID)
      buffer_printf(&page->out, "multiple: solution %" PRIu64 "\n", number);
  } else {
    print_solved(page, entry, result);
  }
}

static void print_unlisted(Page *page, const Entry *entry, const void *result) {
  print_listed(page, entry, result, 0);
}

static bool list_one(void *visitor, Grid solution) {
  List *list = visitor;
  Result shown = *list->result;
  shown.solution = solution;
  print_listed(list->page, list->entry, &shown, ++list->listed);
  return page_spill(list->page);
}

static void answer_all(Page *page, const Entry *entry) {
  const Options *options = page->options;
  uint64_t limit = limit_of(&options->settings, DEFAULT_LIMIT);
  Result result;
  /* Each record says whether its list is complete, so that must be known before the first. */
  if (page_stopped(page,
                   count_before_listing(page->worker, entry, prints_records(options), &result)))
    return;
  List list = {page, entry, &result, 0};
  bool lists = result.answered_by && result.count && is_selected(options, result.verdict);
  if (lists && page_stopped(page, list_entry(page->worker, entry, &result, list_one, &list)))
    return;
  bool broke_off = lists && result.answered_by && !result.complete && list.listed < limit;
  if (page_stopped(page, broke_off ? STOP_CANCELLED : STOP_NONE))
    return;
  tally_result(page, entry, &result);
  if (!lists || !result.answered_by)
    print_if_selected(page, entry, result.verdict, print_unlisted, &result);
  else if (!result.complete && !prints_records(options))
    page_note(page, NOTE_CUT, entry, "more solutions exist; the list stops at --limit %" PRIu64,
              limit);
  note_unshown(page, entry, &result);
}

static void point_to_explain(void *context, const Options *options, const Tally *total,
                             Buffer *text) {
  (void)context, (void)text;
  if (options->terminal && !options->settings.all &&
      total->verdicts[VERDICT_NONE] + total->verdicts[VERDICT_MULTIPLE] > total->explained)
    say("to see why a puzzle is not unique, give it to satdoku explain");
}

static Status run_solve(const Options *options) {
  if (options->settings.limit.given && !options->settings.all)
    say("warning: --limit has no effect without --all");
  Job job = {.uses_engines = true,
             .brief = !options->settings.all && options->settings.engine != ENGINE_NAIVE &&
                      !options->settings.sat_solver &&
                      setup_of(&options->settings).encoding.form == FORM_TUNED,
             .most_items =
                 options->settings.stats && prints_records(options), /* to time each alone */
             .answer = options->settings.all ? answer_all : answer,
             .end = point_to_explain};
  return run_job(&job, options);
}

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
    .run = run_solve,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS | AS_INPUT | AS_HTML,
    .needs_a_solution = true,
};
