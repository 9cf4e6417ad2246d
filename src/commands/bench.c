/* bench: times several engines on the same puzzles, and writes a table, a run file and a page. */
#include "bench/contest.h"
#include "bench/run_file.h"
#include "report/groups.h"
#include "report/plain_text.h"
#include "report/web_page.h"
#include "run/output.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
  const char *engines, *output, *report;
  Definitions solvers, libraries, programs;
  int input_format;
  OptionalNumber sample;
  uint64_t repeat;
  bool symmetries;

  /* Those of --output and --report. They are opened first: an hour of timing must not end in a
   * mistyped path. */
  Output csv, page;
} Own;

static const Own defaults = {.repeat = 3};
static const double default_timeout = 1;

static void warn_of_absent_guests(Run *run, const Lineup *lineup, const Guests *guests) {
  Buffer absent = {0};
  list_absent_guests(&absent, lineup, guests);
  if (absent.size)
    run_say(run, TONE_REMARK, "not timed, because --engines leaves it out: %s",
            buffer_string(&absent));
  buffer_free(&absent);
}

static Status check_lineup(Run *run, Lineup *lineup, const Setup *setup) {
  const Own *own = run->own;
  Buffer problem = {0};
  Guests guests = {&own->solvers, &own->libraries, &own->programs, (InputFormat)own->input_format};
  bool valid = lineup_parse(lineup, own->engines, &guests, setup, &problem);
  if (valid)
    warn_of_absent_guests(run, lineup, &guests);
  for (size_t i = 0; valid && i < lineup->count; i++) {
    Engine *engine = contestant_open(&lineup->contestants[i], &problem);
    if (engine && lineup->contestants[i].library && run_threads(run) > 1)
      buffer_print(&problem, "a library may keep global state, so --library needs --threads 1");
    if (engine)
      check_start(&lineup->contestants[i], engine, &problem);
    engine_close(engine);
    valid = !problem.size;
  }
  return run_fail_with(run, problem.size ? STATUS_BAD_INPUT : STATUS_OK, &problem);
}

/* Names the first few rows of one kind, and returns how many there are. `fault_of` ends the
 * sentence "The engine ...", or returns NULL. */
static size_t name_rows(Run *run, const BenchRun *rows, const char *(*fault_of)(const Row *)) {
  size_t count = 0;
  for (size_t i = 0; i < row_count(rows); i++) {
    const Row *row = row_at(rows, i);
    if (fault_of(row) && count++ < run->sink->notes_shown)
      run_say(run, TONE_REMARK, "%s:%.0f: %s %s", text_of(rows, row->file), row->line,
              text_of(rows, row->engine), fault_of(row));
  }
  return count;
}

static const char *if_wrong(const Row *row) {
  if (row->ending != ENDING_WRONG)
    return NULL;
  return row->family == FAMILY_PROGRAM ? "gave a wrong answer; satdoku judge shows why"
                                       : "gave a wrong answer";
}

static const char *if_failed(const Row *row) {
  return row->ending == ENDING_FAILED && !row->declined ? stop_phrase(row->stop) : NULL;
}

static const char *if_unconfirmed(const Row *row) {
  return row->unconfirmed ? "is taken at its word: the check of its verdict ran out of time" : NULL;
}

static Status name_faults(Run *run, const BenchRun *rows) {
  name_rows(run, rows, if_failed);
  name_rows(run, rows, if_unconfirmed);
  return name_rows(run, rows, if_wrong) ? STATUS_DISAGREEMENT : STATUS_OK;
}

static void show_complaints(Run *run, const Terms *terms) {
  for (size_t i = 0; i < terms->lineup->count; i++) {
    char *complaint = terms->complaints[i], *rest = complaint;
    if (complaint)
      run_say(run, TONE_REMARK,
              "the standard error of %s ended with:", terms->lineup->contestants[i].name);
    for (const char *line; (line = strsep(&rest, "\n"));)
      if (*line)
        run_say(run, TONE_REMARK, "  | %s", line);
    free(complaint);
  }
}

/* To a file, or for NULL as the run's results. False if memory ran out. */
static bool deliver(Run *run, Output *file, void (*print)(Buffer *, const BenchRun *),
                    const BenchRun *rows) {
  Buffer text = {0};
  print(&text, rows);
  bool whole = !text.failed;
  if (whole && file)
    output_write(file, text.data, text.size);
  else if (whole)
    write_results(run, text.data, text.size);
  buffer_free(&text);
  return whole;
}

/* With "--output -", the CSV takes the table's place. */
static bool pipes_csv(const Own *own) { return own->output && !strcmp(own->output, "-"); }

/* The CSV comes first, while the rows are in input order, and the table last: a pipe may close. */
static Status present(Run *run, BenchRun *rows) {
  Own *own = run->own;
  if (own->output && !deliver(run, pipes_csv(own) ? NULL : &own->csv, write_run_file, rows))
    return run_out_of_memory(run);
  if (!row_count(rows))
    return STATUS_OK;
  Buffer problem = {0}; /* one run has none but memory */
  bool shown = sort_into_groups(rows, &problem) &&
               (!own->report || deliver(run, &own->page, print_report, rows)) &&
               (pipes_csv(own) || deliver(run, NULL, print_standings, rows));
  buffer_free(&problem);
  return shown ? name_faults(run, rows) : run_out_of_memory(run);
}

static Status read_puzzles(Run *run, Selection *selection) {
  const Own *own = run->own;
  Sampling sampling = {own->sample.value, !own->sample.given && !own->engines,
                       run->settings.seed.value, run->settings.shard};
  bool enough = select_puzzles(selection, run->inputs, sampling);
  run_relay(run, TONE_REMARK, &selection->messages);
  if (selection->errors > ERRORS_NAMED)
    run_say(run, TONE_REMARK, "%" PRIu64 " errors in all", selection->errors);
  if (!enough)
    return run_out_of_memory(run);
  return selection->errors ? STATUS_BAD_INPUT : STATUS_OK;
}

static Status time_puzzles(Run *run, BenchRun *rows, Terms terms, const Selection *selection) {
  size_t puzzles = chunk_size(&selection->chunk);
  progress_begin(run, "timings");
  run->progress.expected = puzzles * terms.lineup->count * terms.repetitions;
  run->progress.working = 1;
  terms.timed = &run->progress.done;
  progress_show(run);
  bool finished = hold_contest(rows, terms, selection);
  progress_end(run);
  if (!finished)
    return run_out_of_memory(run);
  if (is_interrupted(run))
    run_say(run, TONE_REMARK, "interrupted after %zu of %zu puzzles",
            row_count(rows) / terms.lineup->count, puzzles);
  return STATUS_OK;
}

static bool has_variants(const Chunk *chunk) { return chunk->rules.size; }

static Status measure(Run *run, Terms terms) {
  const Own *own = run->own;
  Selection selection = {0};
  BenchRun rows = {0};
  Status status = read_puzzles(run, &selection);
  size_t count = chunk_size(&selection.chunk);
  if (selection.chosen < selection.seen && !own->sample.value)
    run_say(run, TONE_REMARK,
            "timing a sample of %zu of the %" PRIu64
            " puzzles; for all, give --engines or --sample 0",
            count, selection.seen);
  if (own->symmetries && has_variants(&selection.chunk))
    run_say(run, TONE_REMARK,
            "--symmetries leaves variants as they are, since a shuffle would change their rules");
  if (!count && !status)
    run_say(run, TONE_REMARK, "this shard has no puzzles");
  if (count && status != STATUS_FAILED)
    raise_status(&status, time_puzzles(run, &rows, terms, &selection));
  if ((row_count(&rows) || (!count && !status)) && status != STATUS_FAILED)
    raise_status(&status, present(run, &rows));
  show_complaints(run, &terms);
  selection_free(&selection);
  bench_run_free(&rows);
  return status;
}

static Status measure_into_files(Run *run, Terms terms) {
  Own *own = run->own;
  Status status = expect_readable(run, &run->inputs);
  bool has_csv = !status && own->output && !pipes_csv(own) &&
                 !(status = output_open(&own->csv, run, own->output));
  bool has_page = !status && own->report && !(status = output_open(&own->page, run, own->report));
  if (!status)
    status = measure(run, terms);
  if (has_page)
    status = output_close(&own->page, status);
  return has_csv ? output_close(&own->csv, status) : status;
}

static Status run_bench(Run *run) {
  const Own *own = run->own;
  Settings *settings = &run->settings;
  if (!settings->threads)
    settings->threads = 1;
  if (settings->timeout <= 0)
    settings->timeout = default_timeout;
  Lineup lineup;
  _Atomic(char *) complaints[MAX_CONTESTANTS] = {(char *)NULL};
  Terms terms = {.lineup = &lineup,
                 .referee = setup_of(settings),
                 .uniqueness = !settings->any,
                 .symmetries = own->symmetries,
                 .repetitions = (unsigned)own->repeat,
                 .seed = settings->seed.value,
                 .threads = run_threads(run),
                 .replay = buffer_string(&run->replay),
                 .complaints = complaints};
  Status status = check_lineup(run, &lineup, &terms.referee);
  if (status)
    return status;
  if (terms.uniqueness && has_program(&lineup)) {
    run_say(run, TONE_REMARK,
            "a program gives one solution, so all engines stop at the first, as with --any");
    terms.uniqueness = false;
  }
  return measure_into_files(run, terms);
}

static const char *validate(const Run *run) {
  const Own *own = run->own;
  if (own->repeat > MAX_REPETITIONS)
    return "--repeat takes at most 99";
  if (own->output && own->report && !strcmp(own->output, own->report))
    return "--output and --report name the same file";
  return NULL;
}

static const Option options[] = {
    {"engines", "LIST", VALUE_TEXT, OWN(engines),
     .help = "Who takes part, with commas between: naive, backtrack, sat, ipasir, or a name from "
             "--solver, --library or --program. After a SAT solver's name, colons add an encoding, "
             "an at-most-one form, simplify, probing or no-probing, as in sat:triad:commander. "
             "Default: naive,backtrack,sat,sat:extended and all that you name",
     .changes_answer = true},
    {"solver", "NAME=COMMAND", VALUE_DEFINITION, OWN(solvers),
     .help = "Name a DIMACS solver, as for solve --sat-solver. May be repeated",
     .changes_answer = true},
    {"library", "NAME=PATH:FUNCTION", VALUE_DEFINITION, OWN(libraries),
     .help = "Name a native 9x9 solver in a shared library. May be repeated",
     .changes_answer = true},
    {"program", "NAME=COMMAND", VALUE_DEFINITION, OWN(programs),
     .help = "Name a solver that reads a puzzle and prints a grid, as for judge. May be repeated",
     .changes_answer = true},
    {"input-format", "NAME", VALUE_CHOICE, OWN(input_format),
     .help = "How a program gets its puzzle, with zeros for blanks. Default: spaced",
     .choices = input_format_names, .changes_answer = true},
    {"any", NULL, VALUE_FLAG, SETTING(any),
     .help = "Stop at the first solution, without examining uniqueness", .changes_answer = true},
    {"timeout", "SECONDS", VALUE_SECONDS, SETTING(timeout),
     .help = "Time limit for each engine on each puzzle. Default 1"},
    {"repeat", "N", VALUE_POSITIVE, OWN(repeat),
     .help = "Repetitions, of which the median counts. Default 3"},
    {"sample", "N", VALUE_OPTIONAL, OWN(sample),
     .help = "Time only N puzzles, chosen by --seed; 0 for all. Without --engines, a large input "
             "is sampled by default",
     .changes_answer = true},
    {"symmetries", NULL, VALUE_FLAG, OWN(symmetries),
     .help = "Turn, shuffle and relabel each puzzle anew for each repetition",
     .changes_answer = true},
    {"seed", "S", VALUE_OPTIONAL, SETTING(seed),
     .help = "Seed for the sample and the symmetries. Default 0"},
    {"threads", "N", VALUE_POSITIVE, SETTING(threads),
     .help = "How many threads. Default 1, because threads disturb each other's times"},
    {"report", "PAGE.html", VALUE_FILE, OWN(report),
     .help = "Write the tables and plots as one page"},
    {"output", "RUN.csv", VALUE_FILE, OWN(output),
     .help = "Write a row for each puzzle and engine"},
    {0},
};

const Command bench_command = {
    .name = "bench",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Time engines side by side",
    .description = "Times several engines on the same puzzles, checks every answer, and says which "
                   "was fastest. Each engine solves a puzzle and looks for a second solution. With "
                   "--any or a --program, all stop at the first.",
    .examples = "satdoku generate --seed 1 --count 5 > puzzles.txt\n"
                "satdoku bench --report report.html puzzles.txt\n"
                "satdoku bench --engines sat,sat:triad --output run.csv puzzles.txt\n",
    .options = options,
    .shared_options = OPTIONS_READING | OPTIONS_SHARD,
    .own_size = sizeof(Own),
    .defaults = &defaults,
    .program_only = true,
    .validate = validate,
    .run = run_bench,
};
