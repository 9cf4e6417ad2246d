#include "commands/common/grids.h"
#include "commands/common/verdicts.h"
#include "operations/wishes.h"
#include "read/rule_switches.h"
#include "run/show.h"
#include "run/stream.h"
#include "write/iss.h"

#include <inttypes.h>

static void print_generated(Page *page, const Entry *entry, const void *result) {
  const Generated *made = result;
  Format format = format_for(page->settings, entry);
  Grid givens = made->solution.cells ? made->puzzle.grid : (Grid){0};
  const char *word = made->impossible ? "none" : "error"; /* in place of a puzzle */
  if (format == FORMAT_HTML) {
    int level = page->settings->difficulty;
    const char *remark = level == UNSET ? "" : level_names[level];
    page_print_figure(page, entry, made->puzzle, (Grid){0}, givens.cells ? remark : word);
    if (givens.cells)
      page_append_solution(page, entry, made->puzzle, made->solution);
  } else if (givens.cells && ((format == FORMAT_ISS && givens.shape.side <= MAX_VARIANT_SIDE) ||
                              has_own_rules(made->puzzle, page->settings->rules))) {
    page_begin_result(page, false);
    print_iss(&page->out, made->puzzle);
    buffer_put(&page->out, '\n');
  } else {
    print_grid_as(page, format, givens, made->puzzle, entry->symbols, word);
  }
}

static void note_impossible(Page *page, const Entry *entry) {
  const char *reason = reason_for(page, entry, &(Result){.verdict = VERDICT_NONE});
  page_note(page, &note_none, entry, "none: no solution%s%s", *reason ? "; " : "", reason);
  raise_status(&page->tally.status, STATUS_NEGATIVE);
}

static void generate_one(Page *page, const Entry *entry) {
  const Settings *settings = page->settings;
  Entry spelled = *entry;
  spelled.symbols.blank = settings->blank;
  Generated made;
  if (page_stopped(page, generate_entry(page->worker, entry, settings->from, &made)))
    return;
  page_fail(page, failure_to_generate(settings, &spelled, &made, &page->cause));
  if (page->cut)
    return;
  if (made.impossible)
    note_impossible(page, entry);
  page_print(page, &spelled, &made);
}

static const char *validate(const Run *run) {
  if (run->text_size)
    return "generate takes no text but that of 'from'";
  if (run->argument_count)
    return "generate takes no file; say how many puzzles with --count, or start --from FILE";
  if (run->settings.format == FORMAT_ISS && run->settings.box.side > MAX_VARIANT_SIDE)
    return "--format iss is for grids up to 16x16";
  return NULL;
}

static void warn_of_a_long_wait(Run *run, const Recipe *recipe, Shape shape) {
  bool stops_early = recipe->rated ? recipe->level < LEVEL_DIABOLICAL
                                   : recipe->counted && recipe->clues > shape.cells / 2;
  if (recipe->minimal && shape.side > 16 && !stops_early)
    run_say(run, TONE_REMARK,
            "a minimal puzzle of this size can take very long: from 25x25, hours or "
            "more. --keep PERCENT is instant, and --difficulty easy is quick");
}

static Status run_generate(Run *run) {
  Settings *settings = &run->settings;
  Entry blank;
  Buffer problem = {0};
  Status status = run_fail_with(run, vet_wishes(settings, &blank, &problem), &problem);
  if (status)
    return status;
  if (!settings->seed.given) {
    settings->seed.value = new_seed();
    run_say(run, TONE_CHAT, "using --seed %" PRIu64, settings->seed.value);
  }
  Recipe recipe = recipe_of(settings);
  warn_of_a_long_wait(run, &recipe, blank.shape);
  run->inputs = inputs_of_option(run, "<from>", &settings->from);
  run->plan.only_classic = why_only_classic(settings);
  run->plan.blank = settings->from ? NULL : &blank;
  run->plan.blank_count = settings->count;
  status = run_entries(run);
  run->plan.blank = NULL;
  return status;
}

static const Option options[] = {
    {"count", "N", VALUE_NUMBER, SETTING(count), .help = "How many puzzles. Default 1"},
    {"seed", "S", VALUE_OPTIONAL, SETTING(seed),
     .help = "The same seed gives the same puzzles everywhere. Default: a new one"},
    {"symmetry", NULL, VALUE_FLAG, SETTING(symmetry),
     .help = "Givens in a pattern that a half turn leaves as it is"},
    {"difficulty", "LEVEL", VALUE_CHOICE, SETTING(difficulty),
     .help = "How hard for a person, as rate judges it", .choices = level_names},
    {"clues", "N", VALUE_OPTIONAL, SETTING(clues), .help = "Exactly so many givens"},
    {"grade", "NAME", VALUE_CHOICE, SETTING(grade), .help = "Keep only puzzles of this grade",
     .choices = grade_names},
    {"encoding", "NAME", VALUE_CHOICE, SETTING(grade_scheme),
     .help = "The encoding that --grade refers to, by default extended", .choices = scheme_names},
    {"keep", "PERCENT", VALUE_PERCENT, SETTING(keep),
     .help = "Keep this share of a random full grid, unique or not"},
    {"blank", "C", VALUE_BLANK, SETTING(blank),
     .help = "Write blanks as this character, such as 0"},
    {"from", "FILE", VALUE_INPUT, SETTING(from),
     .help = "Start from each puzzle there, with its rules: add givens until it is unique, then "
             "remove the needless ones"},
    {0},
};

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
    .options = options,
    .shared_options = OPTIONS_READING | OPTIONS_THREADS | OPTIONS_OUTPUT,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS | AS_HTML | AS_ISS,
    .takes = TAKES_NOTHING,
    .validate = validate,
    .run = run_generate,
    .plan = {.uses_engines = true, .most_entries = 256},
    .work = generate_one,
    .record = record_generated,
    .text = print_generated,
};
