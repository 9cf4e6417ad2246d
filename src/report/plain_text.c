#include "report/plain_text.h"

#include "base/escape.h"
#include "report/conclusions.h"
#include "report/notes.h"
#include "report/table_layout.h"

/* How many characters the string takes once it is escaped. Uses the end of `text` as scratch. */
static size_t width_of(Buffer *text, const char *string) {
  size_t start = text->size, width = 0;
  print_visible(text, string, strlen(string));
  for (size_t i = start; i < text->size; i++)
    width += (text->data[i] & 0xc0) != 0x80;
  text->size = start;
  return width;
}

static size_t larger(size_t a, size_t b) { return a > b ? a : b; }

static size_t room_after(const Cell *cell) { return cell->missing_point + cell->missing_decimals; }

static size_t column_width(Buffer *text, const Table *table, const TableColumn *column) {
  size_t width = larger(width_of(text, column->heading), width_of(text, column->unit));
  for (const Cell *cell = column->cells; cell < column->cells + table->row_count; cell++)
    width = larger(width, strlen(cell->shown.text) + room_after(cell));
  return width;
}

static void print_name(Buffer *text, const Table *table, const char *name) {
  size_t width = strlen("engine");
  for (size_t row = 0; row < table->row_count; row++)
    width = larger(width, width_of(text, table->engines[row]->name));
  print_visible(text, name, strlen(name));
  buffer_repeat(text, " ", width - width_of(text, name));
}

static void print_right(Buffer *text, size_t width, const char *string, size_t room) {
  buffer_repeat(text, " ", 2 + width - width_of(text, string) - room);
  buffer_print(text, string);
  buffer_repeat(text, " ", room);
}

/* A line of nothing but spaces is dropped. */
static void end_line(Buffer *text) {
  while (text->size && text->data[text->size - 1] == ' ')
    text->size--;
  if (text->size && text->data[text->size - 1] != '\n')
    buffer_put(text, '\n');
}

static void print_table(Buffer *text, const Table *table) {
  const TableColumn *columns = table->columns;
  size_t widths[MOST_COLUMNS];
  for (size_t i = 0; i < table->column_count; i++)
    widths[i] = column_width(text, table, &columns[i]);
  buffer_printf(text, "\n%s:\n", table->title);
  print_name(text, table, "engine");
  for (size_t i = 0; i < table->column_count; i++)
    print_right(text, widths[i], columns[i].heading, 0);
  end_line(text);
  print_name(text, table, "");
  for (size_t i = 0; i < table->column_count; i++)
    print_right(text, widths[i], columns[i].unit, 0);
  end_line(text);
  for (size_t row = 0; row < table->row_count; row++) {
    print_name(text, table, table->engines[row]->name);
    for (size_t i = 0; i < table->column_count; i++)
      print_right(text, widths[i], columns[i].cells[row].shown.text,
                  room_after(&columns[i].cells[row]));
    end_line(text);
  }
  for (size_t i = 0; i < table->column_count; i++)
    if (columns[i].note)
      buffer_printf(text, "%s\n", columns[i].note);
}

/* Prints them safely for a terminal, and empties `lines`. */
static void print_lines(Buffer *text, Buffer *lines) {
  for (const char *line = buffer_string(lines); *line;) {
    size_t size = strcspn(line, "\n");
    print_visible(text, line, size);
    buffer_put(text, '\n');
    line += size + (line[size] == '\n');
  }
  text->failed |= lines->failed;
  buffer_clear(lines);
}

static void print_group(Buffer *text, const Standings *standings, Buffer *lines) {
  print_conclusions(lines, standings);
  buffer_put(lines, '\n');
  print_task(lines, standings);
  buffer_put(lines, '\n');
  print_notes(lines, standings);
  print_lines(text, lines);
  for (Table table = {0}; next_table(standings, &table);)
    print_table(text, &table);
}

void print_standings(Buffer *text, const BenchRun *run) {
  Buffer lines = {0};
  for (Group group = {0}; next_group(run, &group);) {
    Standings standings;
    if (!is_only_group(run, &group)) {
      if (group.number == 1) {
        print_conclusions_across_groups(&lines, run);
        buffer_put(&lines, '\n');
        print_why_apart(&lines, run);
      }
      buffer_print(&lines, group.number == 1 ? "\n\n" : "\n");
      print_group_title(&lines, run, &group);
      print_lines(text, &lines);
    }
    if (standings_of(&standings, &group.run))
      print_group(text, &standings, &lines);
    else
      text->failed = true;
    standings_free(&standings);
  }
  buffer_free(&lines);
}
