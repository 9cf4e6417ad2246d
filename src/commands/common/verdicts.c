#include "commands/common/verdicts.h"

#include "base/escape.h"
#include "commands/common/records.h"
#include "puzzle/rules/rules.h"
#include "run/read_back.h"
#include "write/grids.h"

#include <assert.h>
#include <inttypes.h>

const NoteKind note_none = {TONE_REMARK, "puzzles with no solution"};
const NoteKind note_multiple = {TONE_REMARK, "puzzles with multiple solutions"};
const NoteKind note_unknown = {TONE_REMARK, "puzzles left unknown"};
const NoteKind note_disagreement = {TONE_REMARK, "disagreements"};
const NoteKind note_cut = {TONE_REMARK, "lists cut short by --limit"};
static const NoteKind note_solver = {TONE_WARNING, "failures of the SAT solver"};
static const NoteKind note_unconfirmed = {TONE_REMARK, "unconfirmed answers"};
static const NoteKind note_rules = {TONE_REMARK, "puzzles with variant rules"};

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

static void describe_disagreement(Page *page, const Entry *entry, const Result *result) {
  const Run *run = page->run;
  Buffer *text = &page->scratch, puzzle = {0};
  print_to_read_back(&puzzle, chunk_puzzle(&page->chunk, entry), entry->symbols);
  text->size = 0;
  if (result->objection)
    buffer_printf(text, ": %s", result->objection);
  print_answer(text, &result->first, entry->symbols);
  print_answer(text, &result->second, entry->symbols);
  buffer_printf(text, "\n  to reproduce: SATDOKU_KERNEL=%s satdoku %s", run->settings.kernel->name,
                run->command->name);
  print_visible(text, run->replay.data ? run->replay.data : "", run->replay.size);
  buffer_put(text, ' ');
  print_shell_word(text, buffer_string(&puzzle));
  buffer_free(&puzzle);
  page_note(page, &note_disagreement, entry, "disagreement%s", buffer_string(text));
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
  const Settings *settings = page->settings;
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
  page_note(page, &note_solver, entry, "%s", buffer_string(&page->scratch));
}

static Status status_of(const Run *run, const Result *result) {
  const Settings *settings = &run->settings;
  if (is_unfinished(result))
    return stopped_by(result, STOP_MEMORY) ? STATUS_FAILED : STATUS_UNKNOWN;
  if (settings->require_confirmed && result->answered_by && !result->cross_checked)
    return STATUS_UNKNOWN;
  switch (result->verdict) {
  case VERDICT_NONE:
    return settings->require_unique || run->plan.needs_a_solution ? STATUS_NEGATIVE : STATUS_OK;
  case VERDICT_MULTIPLE:
    return settings->require_unique ? STATUS_NEGATIVE : STATUS_OK;
  case VERDICT_DISAGREEMENT:
    return STATUS_DISAGREEMENT;
  default:
    return STATUS_OK;
  }
}

void tally_result(Page *page, const Entry *entry, const Result *result) {
  Tally *tally = &page->tally;
  assert(result->verdict < VERDICTS);
  assert((result->verdict == VERDICT_ERROR) == (entry->problem.size > 0));
  tally->verdicts[result->verdict]++;
  raise_status(&tally->status, status_of(page->run, result));
  if (page->settings->stats) {
    tally->settled += settled_by_simplifying(result);
    add_effort(&tally->sat, effort_of(result, true));
    add_effort(&tally->backtrack, effort_of(result, false));
  }
  if (result->verdict == VERDICT_DISAGREEMENT)
    describe_disagreement(page, entry, result);
  else if (is_solver_failure(stop_of(&result->first)) ||
           is_solver_failure(stop_of(&result->second)))
    note_solver_failure(page, entry, result);
}

void note_count_so_far(Page *page, const Entry *entry, const Result *result) {
  page_note(page, &note_unknown, entry, "unknown: %" PRIu64 " solution%s so far; %s", result->count,
            plural(result->count), reason_for(page, entry, result));
}

static void name_rules(Page *page, const Entry *entry) {
  page->scratch.size = 0;
  print_rule_kinds(&page->scratch, chunk_puzzle(&page->chunk, entry).rules);
  page_note(page, &note_rules, entry, "rules: %s", buffer_string(&page->scratch));
}

void print_how_to_confirm(Buffer *text, const char *opening, const Settings *settings,
                          const Result *result) {
  if (!result->answered_by || result->cross_checked || !result->second.engine)
    return;
  const Answer *checker = stop_of(&result->first) ? &result->first : &result->second;
  bool is_picosat = checker->by_sat && !settings->sat_solver && !settings->ipasir;
  Stop stop = stop_of(checker);
  const char *first_step = "";
  if (is_picosat && stop == STOP_TIMEOUT)
    first_step = "drop --timeout and ";
  else if (is_picosat && stop == STOP_BUDGET)
    first_step = "drop --sat-budget and ";
  else if (stop != STOP_PAUSED && stop != STOP_HELPED)
    return;
  buffer_printf(text, "%sto confirm it, %suse --require-confirmed%s", opening, first_step,
                is_picosat ? " or --sat-solver cadical" : "");
}

void note_unfinished(Page *page, const Entry *entry, const Result *result) {
  if (result->verdict == VERDICT_UNKNOWN && result->count)
    note_count_so_far(page, entry, result);
  else if (result->verdict == VERDICT_UNKNOWN)
    page_note(page, &note_unknown, entry, "unknown: %s", reason_for(page, entry, result));
  else if (result->maybe_not_smallest)
    page_note(page, &note_unknown, entry, "multiple: %s", reason_for(page, entry, result));
}

void note_caveats(Page *page, const Entry *entry, const Result *result) {
  if (page->settings->terminal && entry->rule_count)
    name_rules(page, entry);
  note_unfinished(page, entry, result);
  if (!result->answered_by || result->cross_checked || page->settings->engine != ENGINE_BOTH)
    return;
  if (!*reason_for(page, entry, result))
    buffer_print(&page->scratch, "sat confirms at most 1000 solutions");
  print_how_to_confirm(&page->scratch, "\n  ", page->settings, result);
  page_note(page, &note_unconfirmed, entry, "unconfirmed: answered by %s alone; %s",
            result->answered_by, buffer_string(&page->scratch));
}

void expect_unique(Page *page, const Entry *entry, const Result *result) {
  tally_result(page, entry, result);
  if (result->verdict == VERDICT_NONE || result->verdict == VERDICT_MULTIPLE)
    raise_status(&page->tally.status, STATUS_NEGATIVE);
  note_caveats(page, entry, result);
  if (prints_records(page->settings))
    return;
  if (result->verdict == VERDICT_MULTIPLE)
    page_note(page, &note_multiple, entry,
              "multiple: it has several solutions; satdoku explain shows where they differ");
  if (result->verdict == VERDICT_NONE) {
    const char *reason = reason_for(page, entry, result);
    page_note(page, &note_none, entry,
              "none: no solution%s%s\n"
              "  a mistake in your digits? satdoku check --answers ATTEMPT PUZZLE finds it\n"
              "  a typo in the puzzle? satdoku explain finds that",
              *reason ? "; " : "", reason);
  }
}
