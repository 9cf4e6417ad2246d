#include "commands/common/verdicts.h"
#include "operations/explanation_text.h"
#include "run/show.h"

static const NoteKind note_unexplained = {TONE_WARNING, "puzzles without an explanation"};

static void print_explained(Page *page, const Entry *entry, const void *result) {
  const Explained *explained = result;
  page_begin_result(page, true);
  if (explained->explanation)
    print_explanation(&page->out, explained, page->settings->colour);
  else
    buffer_printf(&page->out, "%s\n", verdict_names[explained->result.verdict]);
  if (explained->explanation && page->settings->terminal)
    print_candidates_table(&page->out, explained);
  note_caveats(page, entry, &explained->result);
}

static void explain_one(Page *page, const Entry *entry) {
  Explained explained;
  if (page_stopped(page, explain_entry(page->worker, entry, &explained)))
    return;
  if (explained.stop) {
    page_note(page, &note_unexplained, entry, "no explanation: the search %s",
              stop_phrase(explained.stop));
    raise_status(&page->tally.status, STATUS_UNKNOWN);
  }
  tally_result(page, entry, &explained.result);
  page_print(page, entry, &explained);
}

static const Option options[] = {
    {"limit", "N", VALUE_OPTIONAL, SETTING(limit),
     .help = "Count up to N solutions. Default 1000; 0 for no limit", .changes_answer = true},
    {"timeout", "SECONDS", VALUE_SECONDS, SETTING(timeout),
     .help = "Time limit for each engine on each puzzle, and again for its explanation",
     .changes_answer = true},
    {0},
};

const Command explain_command = {
    .name = "explain",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Say why a puzzle has no solution, or several",
    .description =
        "Draws the puzzle with the cells in question in <angles>, and names the likely typo, "
        "the digit that is one cell off or the missing clue. Of a unique puzzle it names the "
        "givens that are not needed.",
    .examples = "satdoku generate --seed 1 | sed s/5/6/ | satdoku explain\n"
                "satdoku explain --format jsonl 1.....2..3......\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_OUTPUT,
    .formats = AS_GRID | AS_RECORDS,
    .plan = {.uses_engines = true},
    .work = explain_one,
    .record = record_explanation,
    .text = print_explained,
};
