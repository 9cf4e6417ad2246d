#include "report/web_page.h"

#include "base/escape.h"
#include "report/conclusions.h"
#include "report/entrants.h"
#include "report/notes.h"
#include "report/plots.h"
#include "report/table_layout.h"

static const char head[] =
    "<!doctype html>\n<html lang='en'>\n<meta charset='utf-8'>\n"
    "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
    "<link rel='icon' href='data:,'>\n"
    "<title>satdoku: SAT or backtracking?</title>\n<style>\n"
    "body { font: 16px/1.45 sans-serif; max-width: 68rem; margin: 2rem auto; padding: 0 1rem; "
    "color: #111; background: #fff; overflow-wrap: break-word }\n"
    "h2 { font-size: 1.3rem; margin-top: 3rem; padding-top: .6rem; border-top: 2px solid }\n"
    "h3 { font-size: 1rem; margin: 0 0 .4rem }\n"
    "ul { padding: .7rem 1rem .7rem 2rem; background: #f2f5f9 } li + li { margin-top: .3rem }\n"
    ".tiles { display: flex; flex-wrap: wrap; gap: 2rem 3rem; margin: 2rem 0 }\n"
    ".tiles > * { max-width: 100%; break-inside: avoid }\n"
    "section:first-child { width: 100% } section div { overflow-x: auto }\n"
    "section p, figcaption { color: #444; font-size: .875rem; margin: .3rem 0 0 }\n"
    "table { border-collapse: collapse; font-variant-numeric: tabular-nums; border: solid; "
    "border-width: 1px 0 }\n"
    "thead th { border-bottom: 1px solid #888; vertical-align: top }\n"
    "th, td { padding: .15rem 0 .15rem 1.3rem; text-align: right; white-space: nowrap }\n"
    "th:first-child { text-align: left; padding-left: 0; position: sticky; left: 0; "
    "background: #fff }\n"
    "th[scope], small { font-weight: normal } small { display: block }\n"
    "td::after { content: attr(data-room); visibility: hidden }\n"
    "figure { margin: 0; width: 32.5rem } svg { display: block; width: 100%; height: auto }\n"
    "dt { font-weight: bold } dd { margin: 0 0 .4rem 1.5rem }\n"
    "@media print { a[download] { display: none } }\n"
    "</style>\n<h1>SAT or backtracking?</h1>\n";

/* Numbers line up on their points: the room for what one lacks is left by hidden text. */
static void print_table_cell(Buffer *page, const Cell *cell) {
  buffer_print(page, "<td");
  if (cell->missing_point || cell->missing_decimals)
    buffer_printf(page, " data-room='%s%.*s'", cell->missing_point ? "." : "",
                  (int)cell->missing_decimals, "000");
  buffer_printf(page, ">%s</td>", cell->shown.text);
}

static void print_table(Buffer *page, const Table *table) {
  const TableColumn *end = table->columns + table->column_count;
  buffer_printf(page, "<section><h3>%s</h3>\n<div><table>\n<thead><tr><th>engine</th>",
                table->title);
  for (const TableColumn *column = table->columns; column < end; column++)
    buffer_printf(page, "<th>%s <small>%s</small></th>", column->heading, column->unit);
  buffer_print(page, "</tr></thead>\n");
  for (size_t row = 0; row < table->row_count; row++) {
    buffer_print(page, "<tr><th scope='row'>");
    print_markup(page, table->engines[row]->name);
    buffer_print(page, "</th>");
    for (const TableColumn *column = table->columns; column < end; column++)
      print_table_cell(page, &column->cells[row]);
    buffer_print(page, "</tr>\n");
  }
  buffer_print(page, "</table></div>\n");
  for (const TableColumn *column = table->columns; column < end; column++)
    if (column->note)
      buffer_printf(page, "<p>%s</p>\n", column->note);
  buffer_print(page, "</section>\n");
}

static void print_data_url(Buffer *page, const Buffer *svg) {
  buffer_print(page, "data:image/svg+xml,");
  for (size_t i = 0; i < svg->size; i++) {
    unsigned byte = (unsigned char)svg->data[i];
    if (byte < ' ' || byte > '~' || strchr("\"#%&<>?", (int)byte))
      buffer_printf(page, "%%%02X", byte);
    else
      buffer_put(page, (char)byte);
  }
}

/* The names of their files start with `prefix`. */
static void print_plots(Buffer *page, const Standings *standings, const char *prefix) {
  Plot plot = {0};
  while (next_plot(standings, &plot)) {
    buffer_printf(page, "<figure><h3>%s</h3>\n", plot.title);
    buffer_append(page, plot.svg.data, plot.svg.size);
    buffer_printf(page, "<figcaption>%s <a download='%s%s.svg' href=\"", plot.caption, prefix,
                  plot.name);
    print_data_url(page, &plot.svg);
    buffer_print(page, "\">Save as SVG</a></figcaption></figure>\n");
  }
  page->failed |= plot.svg.failed;
  buffer_free(&plot.svg);
}

static void print_setting(Buffer *page, const BenchRun *run, const char *name, size_t offset) {
  enum { MOST_VALUES = 20 };
  Text seen[MOST_VALUES];
  size_t count = 0;
  buffer_printf(page, "<dt>%s</dt>", name);
  for (size_t i = 0; i < row_count(run); i++) {
    Text value;
    memcpy(&value, (const char *)row_at(run, i) + offset, sizeof value);
    size_t known = 0;
    while (known < count && !same_text(run, seen[known], value))
      known++;
    if (known < count)
      continue;
    buffer_print(page, "<dd>");
    print_markup(page, count < MOST_VALUES ? text_of(run, value) : "and more");
    buffer_print(page, "</dd>\n");
    if (count == MOST_VALUES)
      return;
    seen[count++] = value;
  }
}

/* Makes an element of each line, and empties `lines`. */
static void print_elements(Buffer *page, const char *tag, Buffer *lines) {
  char *rest = *buffer_string(lines) ? lines->data : NULL;
  while (rest && *rest) {
    buffer_printf(page, "<%s>", tag);
    print_markup(page, strsep(&rest, "\n"));
    buffer_printf(page, "</%s>\n", tag);
  }
  page->failed |= lines->failed;
  buffer_clear(lines);
}

static void print_opening(Buffer *page, Buffer *lines) {
  buffer_print(page, "<ul>\n");
  print_elements(page, "li", lines);
  buffer_print(page, "</ul>\n");
}

static void print_results(Buffer *page, const Standings *standings, const char *prefix,
                          Buffer *lines) {
  print_conclusions(lines, standings);
  print_opening(page, lines);
  print_task(lines, standings);
  buffer_print(lines, " Every answer was checked by the rules, and its verdict compared.\n");
  print_notes(lines, standings);
  print_elements(page, "p", lines);
  buffer_print(page, "<div class='tiles'>\n");
  for (Table table = {0}; next_table(standings, &table);)
    print_table(page, &table);
  buffer_print(page, "</div>\n<div class='tiles'>\n");
  print_plots(page, standings, prefix);
  buffer_print(page, "</div>\n");
}

static void print_groups(Buffer *page, const BenchRun *run) {
  Buffer lines = {0};
  for (Group group = {0}; next_group(run, &group);) {
    Standings standings;
    if (!is_only_group(run, &group)) {
      if (group.number == 1) {
        print_conclusions_across_groups(&lines, run);
        print_opening(page, &lines);
        print_why_apart(&lines, run);
      }
      print_elements(page, "p", &lines);
      print_group_title(&lines, run, &group);
      print_elements(page, "h2", &lines);
    }
    if (standings_of(&standings, &group.run))
      print_results(page, &standings, file_prefix(run, &group).text, &lines);
    else
      page->failed = true;
    standings_free(&standings);
  }
  buffer_free(&lines);
}

static void print_engines(Buffer *page, const BenchRun *run) {
  const Row *first_rows[MAX_CONTESTANTS];
  Buffer lines = {0};
  buffer_print(page, "<h2>The engines</h2>\n<dl>\n");
  for (size_t i = 0, count = list_engines(run, first_rows); i < count; i++) {
    buffer_print(&lines, text_of(run, first_rows[i]->engine));
    print_elements(page, "dt", &lines);
    describe_engine(&lines, run, first_rows[i]);
    print_elements(page, "dd", &lines);
  }
  buffer_print(page, "</dl>\n");
  buffer_free(&lines);
}

void print_report(Buffer *page, const BenchRun *run) {
  buffer_print(page, head);
  print_groups(page, run);
  print_engines(page, run);
  buffer_print(page, "<h2>How this was measured</h2>\n<dl>\n");
  print_setting(page, run, "Files", offsetof(Row, file));
  print_setting(page, run, "Options", offsetof(Row, options));
  print_setting(page, run, "Processor", offsetof(Row, cpu));
  print_setting(page, run, "Kernel of the backtracker", offsetof(Row, kernel));
  print_setting(page, run, "satdoku", offsetof(Row, satdoku));
  print_setting(page, run, "PicoSAT", offsetof(Row, picosat));
  buffer_print(page, "</dl>\n</html>\n");
}
