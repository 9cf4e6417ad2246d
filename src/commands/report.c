/* report: merges the run files of bench, and writes their page, table and figures. */
#include "base/folder.h"
#include "bench/run_file.h"
#include "report/figures.h"
#include "report/groups.h"
#include "report/plain_text.h"
#include "report/scatter_pairs.h"
#include "report/web_page.h"
#include "run/output.h"

#include <errno.h>

typedef struct {
  const char *output, *figures, *scatter;
} Own;

static Status read_run_file(Run *run, BenchRun *rows, const char *path) {
  Buffer problem = {0};
  FILE *file = strcmp(path, "-") ? fopen(path, "re") : stdin;
  bool valid = file && read_run_rows(rows, file, &problem);
  int error = !file || ferror(file) ? errno : 0;
  if (file && file != stdin)
    fclose(file);
  Status status = STATUS_OK;
  if (error)
    status =
        run_fail(run, STATUS_BAD_INPUT, "cannot read %s: %s", input_name(path), strerror(error));
  else if (bench_run_failed(rows))
    status = run_out_of_memory(run);
  else if (!valid)
    status = run_fail(run, STATUS_BAD_INPUT, "%s:%s", input_name(path), buffer_string(&problem));
  buffer_free(&problem);
  return status;
}

static Status read_run_files(Run *run, BenchRun *rows) {
  const Own *own = run->own;
  for (size_t i = 0; i < run->inputs.count; i++) {
    Status status = read_run_file(run, rows, run->inputs.arguments[i]);
    if (status)
      return status;
  }
  if (!row_count(rows))
    return run_fail(run, STATUS_BAD_INPUT, "the rows are missing: there is only a header");
  Buffer problem = {0};
  bool sorted = sort_into_groups(rows, &problem) &&
                (!own->scatter || wish_for_pair(rows, own->scatter, &problem));
  if (sorted || !bench_run_failed(rows))
    return run_fail_with(run, sorted ? STATUS_OK : STATUS_BAD_INPUT, &problem);
  buffer_free(&problem);
  return run_out_of_memory(run);
}

static Status save_figure(const void *context, const char *name, const Buffer *text) {
  Run *run = (Run *)context;
  Buffer path = {0};
  buffer_printf(&path, "%s/%s", ((const Own *)run->own)->figures, name);
  Status status =
      path.failed ? run_out_of_memory(run) : output_text(run, buffer_string(&path), text);
  buffer_free(&path);
  return status;
}

static Status write_figures(Run *run, const BenchRun *rows, const char *folder) {
  Buffer problem = {0};
  Status status = run_fail_with(run, make_folder(folder, &problem), &problem);
  return status ? status : export_figures(rows, save_figure, run);
}

/* With --output, the table goes to standard output. Without, the page does, unless that is a
 * terminal. */
static Status present(Run *run, const BenchRun *rows, const char *output) {
  bool to_file = output && strcmp(output, "-") != 0, terminal = run->settings.terminal;
  Buffer text = {0};
  Status status = STATUS_OK;
  if (to_file || !terminal) {
    print_report(&text, rows);
    status = to_file ? output_text(run, output, &text) : write_whole_text(run, &text);
  }
  if (!status && (to_file || terminal)) {
    buffer_clear(&text);
    print_standings(&text, rows);
    status = write_whole_text(run, &text);
  }
  buffer_free(&text);
  return status;
}

static Status run_report(Run *run) {
  const Own *own = run->own;
  BenchRun rows = {0};
  Status status = read_run_files(run, &rows);
  if (!status && own->figures)
    status = write_figures(run, &rows, own->figures);
  if (!status)
    status = present(run, &rows, own->output);
  bench_run_free(&rows);
  return status;
}

static const Option options[] = {
    {"output", "FILE", VALUE_FILE, OWN(output),
     .help = "Write the page here, and its conclusions and tables to standard output"},
    {"figures", "DIR", VALUE_FILE, OWN(figures),
     .help = "Also write each plot as SVG, and each table as CSV and LaTeX, into this folder"},
    {"scatter", "A,B", VALUE_TEXT, OWN(scatter),
     .help = "The two engines of the scatter plot. Default: each of your own against satdoku's "
             "fastest, or else SAT against backtracking"},
    {0},
};

const Command report_command = {
    .name = "report",
    .arguments = "RUN.csv...",
    .summary = "Draw the results of bench",
    .description = "Merges the run files of bench --output, and makes one HTML page of them, with "
                   "conclusions, tables and plots. The page needs no network.",
    .examples = "satdoku generate --seed 1 --count 5 | satdoku bench --output run.csv\n"
                "satdoku report --output report.html run.csv\n"
                "satdoku report --figures figures --output report.html run.csv\n",
    .options = options,
    .own_size = sizeof(Own),
    .takes = TAKES_PATHS,
    .program_only = true,
    .ignores_cancel = true,
    .run = run_report,
};
