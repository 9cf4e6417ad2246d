#include "report/figures.h"

#include "base/escape.h"
#include "report/notes.h"
#include "report/plots.h"
#include "report/table_layout.h"

typedef struct {
  const BenchRun *run;
  SaveFigure *save;
  const void *context;
  Group group;
  Standings standings;
  Buffer text, scratch;
  Status status;
} Export;

static void save_as(Export *job, const char *name, const char *extension, Buffer *text) {
  char file[96];
  snprintf(file, sizeof file, "%s%s.%s", file_prefix(job->run, &job->group).text, name, extension);
  text->failed |= job->scratch.failed;
  if (!job->status)
    job->status = job->save(job->context, file, text);
  text->size = 0;
}

/* Each row ends with what was timed, so that the tables of several groups can be joined. */
static void print_csv(Export *job, const Table *table) {
  Buffer *text = &job->text;
  const TableColumn *end = table->columns + table->column_count;
  job->scratch.size = 0;
  print_input(&job->scratch, &job->group.run);
  buffer_print(text, "engine");
  for (const TableColumn *column = table->columns; column < end; column++)
    buffer_printf(text, ",%s", column->key);
  buffer_print(text, ",file,side,puzzles,timeout\n");
  for (size_t row = 0; row < table->row_count; row++) {
    const Standing *engine = table->engines[row];
    print_csv_field(text, engine->name);
    for (const TableColumn *column = table->columns; column < end; column++) {
      buffer_put(text, ',');
      if (!isnan(column->cells[row].value))
        buffer_printf(text, "%.9g", column->cells[row].value);
    }
    buffer_put(text, ',');
    print_csv_field(text, buffer_string(&job->scratch));
    buffer_printf(text, ",%.0f,%zu,%g\n", engine->row->side, job->standings.puzzles,
                  engine->row->timeout);
  }
}

/* What a caption needs, as comments. */
static void print_latex_comments(Export *job, const Table *table) {
  Buffer *lines = &job->scratch;
  lines->size = 0;
  buffer_printf(lines, "%s.\n", table->title);
  if (!is_only_group(job->run, &job->group)) {
    print_group_title(lines, job->run, &job->group);
    buffer_put(lines, '\n');
  }
  print_task(lines, &job->standings);
  buffer_put(lines, '\n');
  print_notes(lines, &job->standings);
  for (size_t i = 0; i < table->column_count; i++)
    if (table->columns[i].note)
      buffer_printf(lines, "%s\n", table->columns[i].note);
  for (char *rest = *buffer_string(lines) ? lines->data : NULL; rest && *rest;) {
    buffer_print(&job->text, "% ");
    print_latex(&job->text, strsep(&rest, "\n"));
    buffer_put(&job->text, '\n');
  }
}

static void print_latex_heading(Buffer *text, const Table *table) {
  bool has_units = false;
  buffer_print(text, "engine");
  for (size_t i = 0; i < table->column_count; i++) {
    buffer_printf(text, " & %s", table->columns[i].heading);
    has_units |= *table->columns[i].unit != '\0';
  }
  buffer_print(text, " \\\\\n");
  for (size_t i = 0; has_units && i < table->column_count; i++) {
    buffer_print(text, " & ");
    print_latex(text, table->columns[i].unit);
  }
  buffer_print(text, has_units ? " \\\\\n" : "");
}

static void print_latex_cell(Buffer *text, const Cell *cell) {
  buffer_printf(text, " & %s", strcmp(cell->shown.text, "-") ? cell->shown.text : "--");
  assert(cell->missing_decimals <= strlen("000"));
  if (cell->missing_point || cell->missing_decimals)
    buffer_printf(text, "\\phantom{%s%.*s}", cell->missing_point ? "." : "",
                  (int)cell->missing_decimals, "000");
}

static void print_tabular(Buffer *text, const Table *table) {
  buffer_print(text, "\\begin{tabular}{@{}l");
  buffer_repeat(text, "r", table->column_count);
  buffer_print(text, "@{}}\n\\hline\n");
  print_latex_heading(text, table);
  buffer_print(text, "\\hline\n");
  for (size_t row = 0; row < table->row_count; row++) {
    print_latex(text, table->engines[row]->name);
    for (size_t i = 0; i < table->column_count; i++)
      print_latex_cell(text, &table->columns[i].cells[row]);
    buffer_print(text, " \\\\\n");
  }
  buffer_print(text, "\\hline\n\\end{tabular}\n");
}

static void export_group(Export *job) {
  for (Table table = {0}; next_table(&job->standings, &table);) {
    print_csv(job, &table);
    save_as(job, table.name, "csv", &job->text);
    print_latex_comments(job, &table);
    print_tabular(&job->text, &table);
    save_as(job, table.name, "tex", &job->text);
  }
  Plot plot = {0};
  while (next_plot(&job->standings, &plot))
    save_as(job, plot.name, "svg", &plot.svg);
  job->text.failed |= plot.svg.failed;
  buffer_free(&plot.svg);
}

Status export_figures(const BenchRun *run, SaveFigure *save, const void *context) {
  Export job = {.run = run, .save = save, .context = context};
  while (!job.status && !job.text.failed && next_group(run, &job.group)) {
    if (standings_of(&job.standings, &job.group.run))
      export_group(&job);
    else
      job.text.failed = true;
    standings_free(&job.standings);
  }
  if (job.text.failed && !job.status)
    job.status = save(context, "", &job.text); /* which reports the lack of memory */
  buffer_free(&job.text);
  buffer_free(&job.scratch);
  return job.status;
}
