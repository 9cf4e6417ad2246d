#include "cli/render/verdict.h"

#include "base/escape.h"
#include "write/grids.h"
#include "write/iss.h"

#include <inttypes.h>

const char *reason_for(Page *page, const Entry *entry, const Result *result) {
  page->scratch.size = 0;
  print_entry_reason(&page->scratch, &page->chunk, entry, result);
  return buffer_string(&page->scratch);
}

static void print_answer(Buffer *text, const Answer *answer, Symbols symbols) {
  if (!answer->engine)
    return;
  buffer_print(text, "\n  ");
  print_claim(text, answer);
  if (answer->outcome.found && answer->solution.cells) {
    buffer_print(text, ": ");
    print_line(text, answer->solution, symbols);
  }
}

static void note_disagreement(Page *page, const Entry *entry, const Result *result) {
  const Options *options = page->options;
  Buffer *text = &page->scratch, puzzle = {0};
  if (entry->rule_count)
    print_iss(&puzzle, chunk_puzzle(&page->chunk, entry));
  else
    print_puzzle(&puzzle, chunk_grid(&page->chunk, entry), entry->symbols);
  text->size = 0;
  if (result->objection)
    buffer_printf(text, ": %s", result->objection);
  print_answer(text, &result->first, entry->symbols);
  print_answer(text, &result->second, entry->symbols);
  buffer_printf(text, "\n  to reproduce: SATDOKU_KERNEL=%s satdoku %s",
                options->settings.kernel->name, options->command->name);
  print_visible(text, options->replay.data ? options->replay.data : "", options->replay.size);
  buffer_put(text, ' ');
  print_shell_word(text, buffer_string(&puzzle));
  buffer_free(&puzzle);
  page_note(page, NOTE_DISAGREEMENT, entry, "disagreement%s", buffer_string(text));
}

static void print_complaint(Buffer *text, const char *complaint) {
  while (complaint && *complaint) {
    size_t size = strcspn(complaint, "\n");
    if (size)
      buffer_print(text, "\n  | ");
    print_visible(text, complaint, size);
    complaint += size + (complaint[size] == '\n');
  }
}

static void note_solver_failure(Page *page, const Entry *entry, const Result *result) {
  const Settings *settings = &page->options->settings;
  const char *command = settings->ipasir ? "--ipasir" : settings->sat_solver;
  if (!command)
    command = settings->proof_solver;
  reason_for(page, entry, result);
  if (command && !stopped_by(result, STOP_TOO_LARGE)) { /* or else no solver was asked */
    buffer_print(&page->scratch, ": ");
    print_visible(&page->scratch, command, strlen(command));
  }
  print_complaint(&page->scratch, result->first.complaint);
  print_complaint(&page->scratch, result->second.complaint);
  page_note(page, NOTE_SOLVER, entry, "warning: %s", buffer_string(&page->scratch));
}

static Status status_of(const Options *options, const Result *result) {
  if (is_unfinished(result))
    return stopped_by(result, STOP_MEMORY) ? STATUS_FAILED : STATUS_UNKNOWN;
  if (options->settings.require_confirmed && result->answered_by && !result->cross_checked)
    return STATUS_UNKNOWN;
  switch (result->verdict) {
  case VERDICT_NONE:
    return options->require_unique || options->command->needs_a_solution ? STATUS_NEGATIVE
                                                                         : STATUS_OK;
  case VERDICT_MULTIPLE:
    return options->require_unique ? STATUS_NEGATIVE : STATUS_OK;
  case VERDICT_DISAGREEMENT:
    return STATUS_DISAGREEMENT;
  default:
    return STATUS_OK;
  }
}

void tally_result(Page *page, const Entry *entry, const Result *result) {
  Tally *tally = &page->tally;
  tally->verdicts[result->verdict]++;
  raise_status(&tally->status, status_of(page->options, result));
  if (page->options->settings.stats) {
    tally->settled += settled_by_simplifying(result);
    add_effort(&tally->sat, effort_of(result, true));
    add_effort(&tally->backtrack, effort_of(result, false));
  }
  if (result->verdict == VERDICT_DISAGREEMENT)
    note_disagreement(page, entry, result);
  else if (is_solver_failure(stop_of(&result->first)) ||
           is_solver_failure(stop_of(&result->second)))
    note_solver_failure(page, entry, result);
}

void note_count_so_far(Page *page, const Entry *entry, const Result *result) {
  page_note(page, NOTE_UNKNOWN, entry, "unknown: %" PRIu64 " solution%s so far; %s", result->count,
            plural(result->count), reason_for(page, entry, result));
}

static void note_rules(Page *page, const Entry *entry) {
  page->scratch.size = 0;
  print_rule_kinds(&page->scratch, chunk_puzzle(&page->chunk, entry).rules);
  page_note(page, NOTE_RULES, entry, "rules: %s", buffer_string(&page->scratch));
}

void note_caveats(Page *page, const Entry *entry, const Result *result) {
  if (page->options->terminal && entry->rule_count)
    note_rules(page, entry);
  if (result->verdict == VERDICT_UNKNOWN && result->count)
    note_count_so_far(page, entry, result);
  else if (result->verdict == VERDICT_UNKNOWN)
    page_note(page, NOTE_UNKNOWN, entry, "unknown: %s", reason_for(page, entry, result));
  else if (result->maybe_not_smallest)
    page_note(page, NOTE_UNKNOWN, entry, "multiple: %s", reason_for(page, entry, result));
  if (!result->answered_by || result->cross_checked ||
      page->options->settings.engine != ENGINE_BOTH)
    return;
  const char *reason = reason_for(page, entry, result);
  page_note(page, NOTE_UNCONFIRMED, entry, "unconfirmed: answered by %s alone; %s",
            result->answered_by, *reason ? reason : "sat confirms at most 1000 solutions");
}

Format format_for(const Options *options, const Entry *entry) {
  static const Format like_input[] = {[LAYOUT_LINE] = FORMAT_LINE,
                                      [LAYOUT_PACKED_ROWS] = FORMAT_ROWS,
                                      [LAYOUT_OTHER] = FORMAT_SPACED};
  if (options->format != FORMAT_AUTO && options->format != FORMAT_INPUT)
    return (Format)options->format;
  return options->terminal ? FORMAT_GRID : like_input[entry->layout];
}

static void print_with_givens(Page *page, Grid grid, Puzzle puzzle, Symbols symbols) {
  Grid givens = puzzle.grid;
  Emphasis emphasis[MAX_CELLS];
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    emphasis[cell] =
        givens.cells && one_digit(grid_get(givens, cell)) ? EMPHASIS_GIVEN : EMPHASIS_NONE;
  print_boxed(&page->out, with_grid(puzzle, grid), symbols, emphasis, page->options->colour);
}

void print_grid_as(Page *page, Format format, Grid grid, Puzzle puzzle, Symbols symbols,
                   const char *word) {
  page_begin_result(page, format != FORMAT_LINE);
  if (!grid.cells)
    buffer_print(&page->out, word);
  else if (format == FORMAT_LINE)
    print_line(&page->out, grid, symbols);
  else if (format == FORMAT_GRID)
    print_with_givens(page, grid, puzzle, symbols);
  else
    print_rows(&page->out, grid, symbols, format == FORMAT_SPACED);
  if (!grid.cells || format == FORMAT_LINE)
    buffer_put(&page->out, '\n');
}
