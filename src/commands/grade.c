/* grade: the weakest kind of inference that lets a SAT solver settle a puzzle. */
#include "diagnose/grade.h"
#include "commands/common/records.h"
#include "commands/common/verdicts.h"
#include "run/page.h"
#include "run/show.h"

static void free_grader(void *grader) { grader_free(grader); }

static void record_grading(Record *record, Page *page, const Entry *entry, const void *result) {
  const Grading *grading = result;
  const char *reason = grading->refuted ? "no solution" : NULL;
  bool error = entry->problem.size;
  record_entry(record, &page->chunk, entry);
  record_text(record, "grade", error ? NULL : grade_names[grading->grade]);
  record_text(record, "reason", error ? chunk_text(&page->chunk, entry->problem) : reason);
  record_rules_and_givens(record, chunk_puzzle(&page->chunk, entry));
}

static void print_grading(Page *page, const Entry *entry, const void *result) {
  const Grading *grading = result;
  buffer_printf(&page->out, "%s\n", entry->problem.size ? "error" : grade_names[grading->grade]);
}

static void grade(Page *page, const Entry *entry) {
  static const ScratchKind kind = {sizeof(Grader), free_grader};
  const Settings *settings = page->settings;
  Grader *grader = worker_scratch(page->worker, &kind);
  Grading grading = {.stop = grader ? STOP_NONE : STOP_MEMORY};
  if (grader && !entry->problem.size)
    grading = grade_puzzle(grader, encoding_of(settings), chunk_puzzle(&page->chunk, entry),
                           settings->cancel);
  if (page_stopped(page, grading.stop))
    return;
  unsigned word = entry->problem.size ? NO_WORD : (unsigned)grading.grade;
  page_show(page, entry, word, &grading);
  if (grading.refuted && !prints_records(settings) && selects(settings, word))
    page_note(page, &note_none, entry, "%s shows that there is no solution",
              grade_names[grading.grade]);
}

static const Option options[] = {
    {"only", "GRADE,...", VALUE_CHOICES, SETTING(only),
     .help = "Print only the results with these grades", .choices = grade_names},
    {0},
};

const Command grade_command = {
    .name = "grade",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Say how hard each puzzle is for a SAT solver",
    .description = "Grades a puzzle for a SAT solver, as rate does for a person. Prints "
                   "'propagation' if unit propagation on its formula solves it, 'probing' if "
                   "failed-literal probing does, and else 'search'.",
    .examples = "satdoku generate --seed 1 --count 100 | satdoku grade | sort | uniq -c\n"
                "satdoku generate --seed 1 | satdoku grade --encoding triad --format csv\n",
    .options = options,
    .shared_options = OPTIONS_STREAM | OPTIONS_ENCODING | OPTIONS_OUTPUT,
    .formats = AS_RECORDS | AS_INPUT,
    .plan = {.only_classic = "grades are for classic puzzles, and this one has variant rules"},
    .work = grade,
    .record = record_grading,
    .text = print_grading,
};
