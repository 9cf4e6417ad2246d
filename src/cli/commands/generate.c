#include "operations/generate.h"
#include "cli/commands/job.h"
#include "cli/render/verdict.h"
#include "operations/wishes.h"
#include "read/rule_switches.h"
#include "write/iss.h"

#include <inttypes.h>
#include <unistd.h>

static void note_impossible(Page *page, const Entry *entry) {
  const char *reason = reason_for(page, entry, &(Result){.verdict = VERDICT_NONE});
  page_note(page, NOTE_NONE, entry, "none: no solution%s%s", *reason ? "; " : "", reason);
  raise_status(&page->tally.status, STATUS_NEGATIVE);
}

static void print_generated(Page *page, const Entry *entry, const Generated *made) {
  Format format = format_for(page->options, entry);
  Grid givens = made->solution.cells ? made->puzzle.grid : (Grid){0};
  const char *word = made->impossible ? "none" : "error"; /* in place of a puzzle */
  if (prints_records(page->options)) {
    Record record = page_record(page);
    record_generated(&record, entry, made);
  } else if (format == FORMAT_HTML) {
    int level = page->options->settings.difficulty;
    const char *remark = level == UNSET ? "" : level_names[level];
    page_print_figure(page, entry, made->puzzle, (Grid){0}, givens.cells ? remark : word);
    if (givens.cells)
      page_append_solution(page, entry, made->puzzle, made->solution);
  } else if (givens.cells && ((format == FORMAT_ISS && givens.shape.side <= MAX_VARIANT_SIDE) ||
                              has_own_rules(made->puzzle, page->options->settings.rules))) {
    page_begin_result(page, false);
    print_iss(&page->out, made->puzzle);
    buffer_put(&page->out, '\n');
  } else {
    print_grid_as(page, format, givens, made->puzzle, entry->symbols, word);
  }
}

static void answer(Page *page, const Entry *entry) {
  const Settings *settings = &page->options->settings;
  atomic_flag *said = page->context;
  Entry spelled = *entry;
  spelled.symbols.blank = page->options->settings.blank;
  Generated made;
  if (page_stopped(page, generate_entry(page->worker, entry, settings->from, &made)))
    return;
  page->scratch.size = 0;
  Status failure = failure_to_generate(settings, &spelled, &made, &page->scratch);
  if (failure) {
    if (!atomic_flag_test_and_set(said))
      say("%s", buffer_string(&page->scratch));
    page_fail(page, failure);
    return;
  }
  if (made.impossible)
    note_impossible(page, entry);
  print_generated(page, &spelled, &made);
}

static void choose_seed(Settings *settings) {
  settings->seed = (OptionalNumber){new_seed(), true};
  if (isatty(STDERR_FILENO))
    say("using --seed %" PRIu64, settings->seed.value);
}

static void warn_of_a_long_wait(const Recipe *recipe, Shape shape) {
  bool stops_early = recipe->rated ? recipe->level < LEVEL_DIABOLICAL
                                   : recipe->counted && recipe->clues > shape.cells / 2;
  if (recipe->minimal && shape.side > 16 && !stops_early)
    say("a minimal puzzle of this size can take very long: from 25x25, hours or "
        "more. --keep PERCENT is instant, and --difficulty easy is quick");
}

static Status run_generate(const Options *options) {
  Options seeded = *options;
  Settings *settings = &seeded.settings;
  Entry blank;
  char *from[] = {(char *)settings->from, NULL};
  if (options->argument_count > 1 || strcmp(options->arguments[0], "-") != 0)
    return complain(
        STATUS_BAD_INPUT,
        "generate takes no file; say how many puzzles with --count, or start --from FILE");
  Buffer problem = {0};
  Status status = complain_of(vet_wishes(settings, &blank, &problem), &problem);
  if (status)
    return status;
  if (options->settings.from)
    seeded.arguments = from;
  if (options->format == FORMAT_ISS && settings->box.side > MAX_VARIANT_SIDE)
    return complain(STATUS_BAD_INPUT, "--format iss is for grids up to 16x16");
  if (!settings->seed.given)
    choose_seed(settings);
  Recipe recipe = recipe_of(settings);
  warn_of_a_long_wait(&recipe, blank.shape);
  atomic_flag gave_up = ATOMIC_FLAG_INIT;
  Job job = {.context = &gave_up,
             .uses_engines = true,
             .most_items = 256,
             .only_classic = why_only_classic(settings),
             .blank = options->settings.from ? NULL : &blank,
             .blank_count = settings->count,
             .answer = answer};
  return run_job(&job, &seeded);
}

const Command generate_command = {
    .name = "generate",
    .arguments = "",
    .summary = "Make puzzles",
    .description =
        "Prints minimal puzzles with one solution: no given can go without allowing a second. "
        "--clues and --difficulty keep as many more as they need.",
    .examples = "satdoku generate --count 10 --seed 1 --symmetry\n"
                "satdoku generate --difficulty hard --clues 28\n"
                "satdoku generate --count 6 --difficulty medium --format html\n"
                "satdoku generate --box 2x3 --format grid\n"
                "satdoku generate --rules diagonal,antiking\n"
                "echo .Thermo~R1C1~R2C2~R3C3 | satdoku generate --from -\n"
                "satdoku generate --box 5x5 --keep 60 --count 3\n",
    .run = run_generate,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS | AS_HTML | AS_ISS,
};
