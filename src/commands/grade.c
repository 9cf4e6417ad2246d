#include "operations/grade.h"
#include "commands/common/verdicts.h"
#include "run/show.h"

static void print_grading(Page *page, const Entry *entry, const void *result) {
  const Grading *grading = result;
  buffer_printf(&page->out, "%s\n", entry->problem.size ? "error" : grade_names[grading->grade]);
}

static void grade(Page *page, const Entry *entry) {
  Grading grading;
  if (page_stopped(page, grade_entry(page->worker, entry, &grading)))
    return;
  unsigned word = entry->problem.size ? NO_WORD : (unsigned)grading.grade;
  page_show(page, entry, word, &grading);
  if (grading.refuted && !prints_records(page->settings) && selects(page->settings, word))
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
    .plan = {.only_classic = no_variant_grades},
    .work = grade,
    .record = record_grading,
    .text = print_grading,
};
