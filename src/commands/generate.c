/* generate: new puzzles, from empty grids or from those of --from. The same seed and index always
 * give the same puzzle. */
#include "generate/generate.h"
#include "base/status.h"
#include "commands/common/grid_formats.h"
#include "commands/common/records.h"
#include "commands/common/verdicts.h"
#include "commands/generate/pattern.h"
#include "commands/generate/wishes.h"
#include "puzzle/rule_check.h"
#include "read/rule_switches.h"
#include "run/page.h"
#include "run/read_back.h"
#include "run/show.h"
#include "run/stream.h"
#include "write/in_full.h"
#include "write/iss.h"

#include <assert.h>
#include <inttypes.h>
#include <unistd.h>

static const Own defaults = {.count = 1,
                             .keep = -1,
                             .difficulty = UNSET,
                             .technique = UNSET,
                             .grade = UNSET,
                             .grade_scheme = SCHEME_EXTENDED};

typedef struct {
  Puzzle puzzle;
  Grid solution;   /* the full grid that it came from; the worker's */
  Stop stop;       /* STOP_BUDGET: no draft met the recipe. STOP_WRONG: the grids do not fit. */
  bool impossible; /* the rules and the givens to start from have no solution */
  const char *hopeless; /* with STOP_BUDGET: why no draft was even tried, or NULL */
  bool out_of_tries;    /* with STOP_BUDGET: the walks ended it, and not the number of drafts */
} Generated;

typedef struct {
  Generator generator;
  Buffer storage;
  Grid solutions;
  Stop stop; /* of the batch */
} Maker;

static void free_maker(void *memory) {
  Maker *maker = memory;
  generator_free(&maker->generator);
  buffer_free(&maker->storage);
}

static uint64_t new_seed(void) {
  return ((uint64_t)(now() * 1e9) ^ (uint64_t)getpid() << 20) % 1000000000000;
}

/* Puzzles without rules or givens to start from are made a batch at a time, to fill the lanes. */
static Stop generate_in_batch(Page *page, const Entry *entry, Maker *maker, Grid *solution) {
  Worker *worker = page->worker;
  assert(!is_variant(entry));
  if (worker_starts_batch(worker, entry)) {
    Recipe recipe = recipe_of(page->run);
    maker->solutions = grid_array(&maker->storage, entry->shape, worker->batch_size);
    maker->stop = !maker->solutions.cells
                      ? STOP_MEMORY
                      : generate(&maker->generator, &worker->comparer, &recipe, entry->index,
                                 worker->batch_size, puzzle_of(worker, entry), maker->solutions);
  }
  if (maker->solutions.cells)
    *solution = grid_at(maker->solutions, batch_position(worker, entry));
  return maker->stop;
}

static Stop generate_alone(Page *page, const Entry *entry, Maker *maker, Generated *generated) {
  Worker *worker = page->worker;
  Recipe recipe = recipe_of(page->run);
  Puzzle puzzle = generated->puzzle;
  bool solvable = false;

  generated->hopeless = why_start_is_hopeless(&recipe, puzzle);
  if (generated->hopeless)
    return STOP_BUDGET;
  if (!recipe.from_givens)
    grid_fill(puzzle.grid, all_digits(entry->shape));
  generated->solution = grid_array(&maker->storage, entry->shape, 1);
  if (!generated->solution.cells)
    return STOP_MEMORY;
  Stop stop = is_solvable(&maker->generator, &worker->comparer, puzzle, &solvable);
  generated->impossible = !stop && !solvable;
  return !solvable ? stop
                   : generate(&maker->generator, &worker->comparer, &recipe, entry->index, 1,
                              puzzle, generated->solution);
}

/* Fills in the entry's grid, under its rules. With --from, that grid is a puzzle to start from. */
static Stop generate_entry(Page *page, const Entry *entry, Generated *generated) {
  Worker *worker = page->worker;
  const Own *own = page->run->own;
  static const ScratchKind kind = {sizeof(Maker), free_maker};
  Maker *maker = worker_scratch(worker, &kind);
  if (!maker || !worker_comparer(worker))
    return STOP_MEMORY;
  *generated = (Generated){.puzzle = puzzle_of(worker, entry)};
  if (entry->problem.size)
    return STOP_NONE;
  generated->stop = own->from || !is_classic(generated->puzzle)
                        ? generate_alone(page, entry, maker, generated)
                        : generate_in_batch(page, entry, maker, &generated->solution);
  generated->out_of_tries = maker->generator.tries_left <= 0;
  if (ends_the_run(generated->stop))
    return generated->stop;
  if (generated->impossible)
    generated->solution.cells = NULL;
  else if (!generated->stop && !is_solution(generated->puzzle, generated->solution))
    generated->stop = STOP_WRONG;
  return STOP_NONE;
}

static void record_generated(Record *record, Page *page, const Entry *entry, const void *result) {
  (void)page;
  const Generated *generated = result;
  record_number(record, "index", entry->index);
  record_puzzle(record, "puzzle", generated->puzzle.grid, entry->symbols);
  record_grid(record, "solution", generated->solution, entry->symbols);
  record_rules_and_givens(record, generated->puzzle);
  bool needs_iss = generated->solution.cells && !cells_read_back(generated->puzzle, entry->symbols);
  record_iss(record, "iss", needs_iss ? generated->puzzle : (Puzzle){0});
}

/* Completes the empty grid to start from, and refuses what no such grid can give. A grade that is
 * not met has the same status here as after all drafts have failed. */
static Status prepare_blank(const Run *run, Entry *blank, Buffer *problem) {
  Recipe recipe = recipe_of(run);
  Status status = symbols_of(&run->settings, blank->shape, &blank->symbols, problem);
  if (status)
    return status;
  const char *cause = why_hopeless(&recipe, blank->shape, !run->settings.rules);
  if (cause)
    return fail_with(problem, STATUS_BAD_INPUT, "%s", cause);
  cause = why_grade_is_hopeless(&recipe, blank->shape);
  return cause ? fail_with(problem, STATUS_UNKNOWN, "%s", cause) : STATUS_OK;
}

/* What ends the run, if anything. A puzzle of --from that has no solution does not. */
static Status failure_to_generate(const Run *run, const Entry *entry, const Generated *made,
                                  Buffer *problem) {
  const Own *own = run->own;
  if (made->stop == STOP_WRONG)
    return fail_with(problem, STATUS_DISAGREEMENT, "a puzzle does not fit the grid it came from");
  if (made->hopeless)
    return fail_with(problem, STATUS_BAD_INPUT, "puzzle %" PRIu64 ": %s", entry->index,
                     made->hopeless);
  if (made->stop == STOP_BUDGET)
    return give_up(run, entry, made->out_of_tries, problem);
  if (made->stop)
    return fail_with(problem, STATUS_UNKNOWN, "the search %s", stop_phrase(made->stop));
  if (made->impossible && !own->from)
    return fail_with(problem, STATUS_BAD_INPUT, "no %ux%u grid obeys all of these --rules",
                     entry->shape.side, entry->shape.side);
  if (blank_is_a_digit(entry->symbols, entry->shape))
    return fail_with(problem, STATUS_BAD_INPUT, "--blank is one of the digits");
  return STATUS_OK;
}

/* Bare cells are written if they say it all, or if their format was asked for. Even then the rules
 * that came with --from are never left out. At a terminal, a frame shows the boxes. */
static bool is_written_in_full(const Settings *settings, Format format, Puzzle puzzle,
                               Symbols symbols) {
  if (format == FORMAT_ISS)
    return fits_iss(puzzle.grid.shape);
  if (settings->format != FORMAT_AUTO)
    return has_own_rules(puzzle, settings->rules);
  return format == FORMAT_GRID ? !is_classic(puzzle) && !is_samurai(puzzle.grid.shape)
                               : !cells_read_back(puzzle, symbols);
}

static void print_generated(Page *page, const Entry *entry, const void *result) {
  const Generated *made = result;
  Format format = format_for(page->settings, entry);
  Grid givens = made->solution.cells ? made->puzzle.grid : (Grid){0};
  const char *word = made->impossible ? "none" : "error"; /* in place of a puzzle */
  if (format == FORMAT_HTML) {
    const Own *own = page->run->own;
    const char *remark = own->technique != UNSET    ? technique_names[own->technique]
                         : own->difficulty != UNSET ? level_names[own->difficulty]
                                                    : "";
    page_print_figure(page, entry, made->puzzle, (Grid){0}, givens.cells ? remark : word);
    if (givens.cells)
      page_append_solution(page, entry, made->puzzle, made->solution);
  } else if (format == FORMAT_SUDOKUPAD && givens.cells) {
    bool is_unique = ((const Own *)page->run->own)->keep < 0;
    page_print_link(page, entry, made->puzzle, is_unique ? made->solution : (Grid){0});
  } else if (givens.cells &&
             is_written_in_full(page->settings, format, made->puzzle, entry->symbols)) {
    page_begin_result(page, false);
    print_in_full(&page->out, made->puzzle);
    buffer_put(&page->out, '\n');
  } else {
    print_grid_as(page, format == FORMAT_SUDOKUPAD ? FORMAT_LINE : format, givens, made->puzzle,
                  entry->symbols, word);
  }
}

static void note_impossible(Page *page, const Entry *entry) {
  const char *reason = reason_for(page, entry, &(Result){.verdict = VERDICT_NONE});
  page_note(page, &note_none, entry, "none: no solution%s%s", *reason ? "; " : "", reason);
  raise_status(&page->tally.status, STATUS_NEGATIVE);
}

static void refuse_if_unplayable(Page *page, const Entry *entry, Generated *made) {
  const char *problem = why_no_link(page, made->puzzle);
  if (!problem)
    return;
  page_note(page, &note_error, entry, "%s", problem);
  made->solution = (Grid){0};
}

static void generate_one(Page *page, const Entry *entry) {
  const Own *own = page->run->own;
  Entry spelled = *entry;
  spelled.symbols.blank = own->blank;
  Generated made;
  if (page_stopped(page, generate_entry(page, entry, &made)))
    return;
  page_fail(page, failure_to_generate(page->run, &spelled, &made, &page->cause));
  if (page->cut)
    return;
  if (made.impossible)
    note_impossible(page, entry);
  else if (page->settings->format == FORMAT_SUDOKUPAD && made.solution.cells)
    refuse_if_unplayable(page, entry, &made);
  page_print(page, &spelled, &made);
}

static void warn_of_a_long_wait(Run *run, const Recipe *recipe, Shape shape) {
  bool stops_early = recipe->rated ? recipe->level < LEVEL_DIABOLICAL
                                   : recipe->counted && recipe->clues > shape.cells / 2;
  if (recipe->minimal && shape.side > 16 && !stops_early && !walks(recipe))
    run_say(run, TONE_REMARK,
            "a minimal puzzle of this size can take very long: from 25x25, hours or "
            "more. --keep PERCENT is instant, and --difficulty easy is quick");
}

static Status generate_all(Run *run, Shape shape) {
  Settings *settings = &run->settings;
  const Own *own = run->own;
  Entry blank = {.shape = shape};
  Buffer problem = {0};
  Status status = own->from ? STATUS_OK : prepare_blank(run, &blank, &problem);
  if (status)
    return run_fail_with(run, status, &problem);
  if (!settings->seed.given) {
    settings->seed.value = new_seed();
    run_say(run, TONE_CHAT, "using --seed %" PRIu64, settings->seed.value);
  }
  Recipe recipe = recipe_of(run);
  warn_of_a_long_wait(run, &recipe, blank.shape);
  run->inputs = inputs_of_option(run, "<from>", &own->from);
  run->plan.only_classic = why_only_classic(own);
  if (walks(&recipe))
    run->plan.most_entries = 1;
  run->plan.blank = own->from ? NULL : &blank;
  run->plan.blank_count = own->count;
  status = run_entries(run);
  run->plan.blank = NULL;
  return status;
}

static Status run_generate(Run *run) {
  Own *own = run->own;
  if (!own->pattern_source)
    return generate_all(run, run->settings.box.side ? run->settings.box : SHAPE_9X9);
  own->pattern.cells = own->pattern_cells;
  Status status = read_pattern(run, own->pattern_source, &own->pattern);
  if (!status && run->settings.rules && own->pattern.shape.side > MAX_VARIANT_SIDE)
    return run_fail(run, STATUS_BAD_INPUT, "--rules are for grids up to 16x16");
  return status ? status : generate_all(run, own->pattern.shape);
}

static const Option options[] = {
    {"count", "N", VALUE_NUMBER, OWN(count), .help = "How many puzzles. Default 1"},
    {"seed", "S", VALUE_OPTIONAL, SETTING(seed),
     .help = "The same seed gives the same puzzles everywhere. Default: a new one"},
    {"symmetry", NULL, VALUE_FLAG, OWN(symmetry),
     .help = "Givens in a pattern that a half turn leaves as it is"},
    {"difficulty", "LEVEL", VALUE_CHOICE, OWN(difficulty),
     .help = "How hard for a person, as rate judges it", .choices = level_names},
    {"technique", "NAME", VALUE_CHOICE, OWN(technique),
     .help = "Only puzzles whose hardest step, as rate judges it, is by this technique",
     .choices = technique_names},
    {"pattern", "FILE", VALUE_INPUT, OWN(pattern_source),
     .help = "Givens on exactly the cells that the grid there fills, with x or with digits"},
    {"clues", "N", VALUE_OPTIONAL, OWN(clues), .help = "Exactly so many givens"},
    {"grade", "NAME", VALUE_CHOICE, OWN(grade), .help = "Keep only puzzles of this grade",
     .choices = grade_names},
    {"encoding", "NAME", VALUE_CHOICE, OWN(grade_scheme),
     .help = "The encoding that --grade refers to, by default extended", .choices = scheme_names},
    {"keep", "PERCENT", VALUE_PERCENT, OWN(keep),
     .help = "Keep this share of a random full grid, unique or not"},
    {"blank", "C", VALUE_BLANK, OWN(blank), .help = "Write blanks as this character, such as 0"},
    {"from", "FILE", VALUE_INPUT, OWN(from),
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
        "--clues, --difficulty, --technique and --pattern keep as many more as they need.",
    .examples = "satdoku generate --count 10 --seed 1 --symmetry\n"
                "satdoku generate --difficulty hard --clues 28\n"
                "satdoku generate --technique x-wing\n"
                "satdoku generate --seed 1 --clues 28 | satdoku generate --pattern -\n"
                "satdoku generate --count 6 --difficulty medium --format html\n"
                "satdoku generate --box 2x3 --format grid\n"
                "satdoku generate --rules diagonal,antiking\n"
                "echo .Thermo~R1C1~R2C2~R3C3 | satdoku generate --from -\n"
                "satdoku generate --box 5x5 --keep 60 --count 3\n",
    .options = options,
    .shared_options = OPTIONS_READING | OPTIONS_THREADS | OPTIONS_OUTPUT,
    .own_size = sizeof(Own),
    .defaults = &defaults,
    .formats = AS_GRID | AS_CELLS | AS_RECORDS | AS_HTML | AS_ISS | AS_SUDOKUPAD,
    .takes = TAKES_NOTHING,
    .validate = why_wishes_clash,
    .run = run_generate,
    .plan = {.uses_engines = true, .most_entries = 256},
    .work = generate_one,
    .record = record_generated,
    .text = print_generated,
};
