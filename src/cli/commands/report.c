#include "base/folder.h"
#include "bench/run_file.h"
#include "cli/files/input.h"
#include "cli/files/output.h"
#include "cli/options/options.h"
#include "report/figures.h"
#include "report/groups.h"
#include "report/page.h"
#include "report/pairs.h"
#include "report/summary.h"

#include <errno.h>

static Status read_run(BenchRun *run, const char *argument, Buffer *problem) {
  FILE *file = strcmp(argument, "-") ? fopen(argument, "re") : stdin;
  bool valid = file && run_read(run, file, problem);
  int error = !file || ferror(file) ? errno : 0;
  if (file && file != stdin)
    fclose(file);
  if (error)
    return complain(STATUS_BAD_INPUT, "cannot read %s: %s", input_name(argument), strerror(error));
  if (run_failed(run))
    return out_of_memory();
  return valid ? STATUS_OK
               : complain(STATUS_BAD_INPUT, "%s:%s", input_name(argument), buffer_string(problem));
}

static Status read_runs(BenchRun *run, const Options *options, Buffer *problem) {
  for (size_t i = 0; i < options->argument_count; i++) {
    Status status = read_run(run, options->arguments[i], problem);
    if (status)
      return status;
  }
  if (!row_count(run))
    return complain(STATUS_BAD_INPUT, "the rows are missing: there is only a header");
  if (sort_into_groups(run, problem) &&
      (!options->scatter || wish_for_pair(run, options->scatter, problem)))
    return STATUS_OK;
  return run_failed(run) ? out_of_memory()
                         : complain(STATUS_BAD_INPUT, "%s", buffer_string(problem));
}

static Status save_figure(const void *context, const char *name, const Buffer *text) {
  const Options *options = context;
  Buffer path = {0};
  buffer_printf(&path, "%s/%s", options->figures, name);
  const char *file = buffer_string(&path);
  Status status = path.failed
                      ? out_of_memory()
                      : output_text(file, text, options->arguments, options->argument_count);
  buffer_free(&path);
  return status;
}

static Status write_figures(const BenchRun *run, const Options *options, Buffer *problem) {
  Status status = make_folder(options->figures, problem);
  return status ? complain(status, "%s", buffer_string(problem))
                : export_figures(run, save_figure, options);
}

/* With --output, the table goes to standard output. Without, the page does, unless that is a
 * terminal. */
static Status present(const BenchRun *run, const Options *options, Buffer *text) {
  Status status = STATUS_OK;
  if (!options->terminal) {
    buffer_clear(text);
    print_report(text, run);
    status = output_text(options->output, text, options->arguments, options->argument_count);
  }
  if (!status && (options->terminal || (options->output && strcmp(options->output, "-") != 0))) {
    buffer_clear(text);
    print_standings(text, run);
    status = output_text(NULL, text, NULL, 0);
  }
  return status;
}

static Status run_report(const Options *options) {
  BenchRun run = {0};
  Buffer text = {0}, problem = {0};
  Status status = read_runs(&run, options, &problem);
  if (!status && options->figures)
    status = write_figures(&run, options, &problem);
  if (!status)
    status = present(&run, options, &text);
  run_free(&run);
  buffer_free(&text);
  buffer_free(&problem);
  return status;
}

const Command report_command = {
    .name = "report",
    .arguments = "RUN.csv...",
    .summary = "Draw the results of bench",
    .description = "Merges saved runs or their shards into one HTML page that needs no network.",
    .examples = "satdoku generate --seed 1 --count 5 | satdoku bench --output run.csv\n"
                "satdoku report --output report.html run.csv\n"
                "satdoku report --figures figures --output report.html run.csv\n",
    .run = run_report,
};
