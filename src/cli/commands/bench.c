#include "bench/contest.h"
#include "bench/run_file.h"
#include "cli/commands/job.h"
#include "cli/terminal/progress.h"
#include "cli/terminal/signals.h"
#include "report/groups.h"
#include "report/page.h"
#include "report/summary.h"

#include <inttypes.h>
#include <stdlib.h>

static const double default_timeout = 1;

/* The table, the CSV and the report. The files are opened first: an hour of timing must not end in
 * a mistyped path. */
enum { TABLE, CSV, PAGE, OUTPUTS };

static void warn_of_absent_guests(const Lineup *lineup, const Guests *guests) {
  Buffer absent = {0};
  list_absent_guests(&absent, lineup, guests);
  if (absent.size)
    say("not timed, because --engines leaves it out: %s", buffer_string(&absent));
  buffer_free(&absent);
}

static Status check_lineup(Lineup *lineup, const Options *options, const Setup *setup) {
  Buffer problem = {0};
  Guests guests = {&options->solvers, &options->libraries, &options->programs,
                   (InputFormat)options->input_format};
  bool valid = lineup_parse(lineup, options->engines, &guests, setup, &problem);
  if (valid)
    warn_of_absent_guests(lineup, &guests);
  for (size_t i = 0; valid && i < lineup->count; i++) {
    Engine *engine = contestant_open(&lineup->contestants[i], &problem);
    if (engine && lineup->contestants[i].library && options->threads > 1)
      buffer_print(&problem, "a library may keep global state, so --library needs --threads 1");
    if (engine)
      check_start(&lineup->contestants[i], engine, &problem);
    engine_close(engine);
    valid = !problem.size;
  }
  if (valid && options->repeat > MAX_REPETITIONS)
    buffer_print(&problem, "--repeat takes at most 99");
  Status status =
      problem.size ? complain(STATUS_BAD_INPUT, "%s", buffer_string(&problem)) : STATUS_OK;
  buffer_free(&problem);
  return status;
}

/* Names the first few rows of one kind, and returns how many there are. `fault_of` ends the
 * sentence "The engine ...", or returns NULL. */
static size_t name_rows(const BenchRun *run, const char *(*fault_of)(const Row *)) {
  size_t count = 0;
  for (size_t i = 0; i < row_count(run); i++) {
    const Row *row = row_at(run, i);
    if (fault_of(row) && count++ < NOTES_SHOWN)
      say("%s:%.0f: %s %s", text_of(run, row->file), row->line, text_of(run, row->engine),
          fault_of(row));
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

static Status name_faults(const BenchRun *run) {
  name_rows(run, if_failed);
  name_rows(run, if_unconfirmed);
  return name_rows(run, if_wrong) ? STATUS_DISAGREEMENT : STATUS_OK;
}

static void show_complaints(const Terms *terms) {
  for (size_t i = 0; i < terms->lineup->count; i++) {
    char *complaint = terms->complaints[i], *rest = complaint;
    if (complaint)
      say("the standard error of %s ended with:", terms->lineup->contestants[i].name);
    for (const char *line; (line = strsep(&rest, "\n"));)
      if (*line)
        say("  | %s", line);
    free(complaint);
  }
}

static bool deliver(Output *output, void (*print)(Buffer *, const BenchRun *),
                    const BenchRun *run) {
  Buffer text = {0};
  print(&text, run);
  bool whole = !text.failed;
  if (whole)
    output_write(output, text.data, text.size);
  buffer_free(&text);
  return whole;
}

/* The CSV comes first, while the rows are in input order, and the table last: a pipe may close. */
static Status present(BenchRun *run, Output *outputs, const char *const *paths) {
  if (paths[CSV] && !deliver(&outputs[CSV], run_write, run))
    return out_of_memory();
  if (!row_count(run))
    return STATUS_OK;
  Buffer problem = {0}; /* one run has none but memory */
  bool shown = sort_into_groups(run, &problem) &&
               (!paths[PAGE] || deliver(&outputs[PAGE], print_report, run)) &&
               (!paths[TABLE] || deliver(&outputs[TABLE], print_standings, run));
  buffer_free(&problem);
  return shown ? name_faults(run) : out_of_memory();
}

static Status read_puzzles(Selection *selection, const Options *options) {
  Inputs inputs = {
      .arguments = options->arguments, .count = options->argument_count, .options = options->read};
  Sampling sampling = {options->sample.value, !options->sample.given && !options->engines,
                       options->settings.seed.value, options->settings.shard};
  bool enough = select_puzzles(selection, inputs, sampling);
  fputs(buffer_string(&selection->messages), stderr);
  if (selection->errors > ERRORS_NAMED)
    say("%" PRIu64 " errors in all", selection->errors);
  if (!enough)
    return out_of_memory();
  return selection->errors ? STATUS_BAD_INPUT : STATUS_OK;
}

static Status time_puzzles(BenchRun *run, Terms terms, const Selection *selection) {
  size_t puzzles = chunk_size(&selection->chunk);
  Progress progress;
  catch_interrupts();
  progress_start(&progress, "timings");
  progress.expected = puzzles * terms.lineup->count * terms.repetitions;
  progress.working = 1;
  terms.timed = &progress.done;
  progress_watch(&progress);
  bool finished = hold_contest(run, terms, selection);
  progress_stop(&progress);
  if (!finished)
    return out_of_memory();
  if (caught_signal())
    say("interrupted after %zu of %zu puzzles", row_count(run) / terms.lineup->count, puzzles);
  return STATUS_OK;
}

static bool has_variants(const Chunk *chunk) { return chunk->rules.size; }

static Status measure(const Options *options, Terms terms, Output *outputs,
                      const char *const *paths) {
  Selection selection = {0};
  BenchRun run = {0};
  Status status = read_puzzles(&selection, options);
  size_t count = chunk_size(&selection.chunk);
  if (selection.chosen < selection.seen && !options->sample.value)
    say("timing a sample of %zu of the %" PRIu64 " puzzles; for all, give --engines or --sample 0",
        count, selection.seen);
  if (options->symmetries && has_variants(&selection.chunk))
    say("--symmetries leaves variants as they are, since a shuffle would change their rules");
  if (!count && !status)
    say("this shard has no puzzles");
  if (count && status != STATUS_FAILED)
    raise_status(&status, time_puzzles(&run, terms, &selection));
  if ((row_count(&run) || (!count && !status)) && status != STATUS_FAILED)
    raise_status(&status, present(&run, outputs, paths));
  show_complaints(&terms);
  selection_free(&selection);
  run_free(&run);
  return status;
}

static Options with_defaults(Options options) {
  if (!options.settings.threads)
    options.threads = 1;
  if (options.settings.timeout <= 0)
    options.settings.timeout = default_timeout;
  return options;
}

static Status run_with(Options options) {
  Lineup lineup;
  _Atomic(char *) complaints[MAX_CONTESTANTS] = {(char *)NULL};
  Terms terms = {.lineup = &lineup,
                 .referee = setup_of(&options.settings),
                 .uniqueness = !options.settings.any,
                 .symmetries = options.symmetries,
                 .repetitions = (unsigned)options.repeat,
                 .seed = options.settings.seed.value,
                 .threads = options.threads,
                 .replay = buffer_string(&options.replay),
                 .complaints = complaints};
  bool piped = options.output && !strcmp(options.output, "-");
  const char *paths[OUTPUTS] = {piped ? NULL : "-", options.output, options.report};
  Output outputs[OUTPUTS];
  Status status = check_lineup(&lineup, &options, &terms.referee);
  if (!status && terms.uniqueness && has_program(&lineup)) {
    say("a program gives one solution, so all engines stop at the first, as with --any");
    terms.uniqueness = false;
  }
  if (options.output && options.report && !strcmp(options.output, options.report))
    status = complain(STATUS_BAD_INPUT, "--output and --report name the same file");
  size_t opened = 0;
  while (!status && opened < OUTPUTS) {
    options.output = paths[opened];
    status = paths[opened] ? open_results(&outputs[opened], &options) : STATUS_OK;
    opened += !status;
  }
  if (!status)
    status = measure(&options, terms, outputs, paths);
  while (opened--)
    status = paths[opened] ? output_close(&outputs[opened], status) : status;
  return status;
}

static Status run_bench(const Options *options) { return run_with(with_defaults(*options)); }

const Command bench_command = {
    .name = "bench",
    .arguments = "[FILE | PUZZLE]...",
    .summary = "Time engines side by side",
    .description =
        "Gives every engine the same task, checks every answer, and prints a table. The task is "
        "to solve and look for a second solution, or with --any or a --program just to solve.",
    .examples = "satdoku generate --seed 1 --count 5 > puzzles.txt\n"
                "satdoku bench --report report.html puzzles.txt\n"
                "satdoku bench --engines sat,sat:triad --output run.csv puzzles.txt\n",
    .run = run_bench,
};
