#include "report/table_layout.h"

#include "bench/contestant.h"

/* Columns of times share one unit, so that they can be compared. A TOTAL has its own. */
typedef enum { COUNT, OF_ALL, NUMBER, DECISIONS, RATIO, TIME, TOTAL } Kind;

typedef struct {
  const char *key, *heading;
  const char *unit; /* NULL for a time */
  Kind kind;
  size_t offset;    /* in Standing */
  const char *note; /* what a reader needs to know about it, or NULL */
} ColumnKind;

typedef struct {
  const char *name, *title;
  bool (*says_something)(const Standings *standings, const Standing *engine); /* NULL: always */
  size_t sorted_by;
  ColumnKind columns[MOST_COLUMNS];
} TableKind;

static bool gains_in_batches(const Standings *standings, const Standing *engine) {
  return standings->puzzles > 1 && is_ranked(engine) && engine->batch_total != engine->total;
}

static bool left_some(const Standings *standings, const Standing *engine) {
  return engine->solved < (double)standings->puzzles;
}

#define AT(field) offsetof(Standing, field)

static const TableKind kinds[] = {
    {"times",
     "Time for one puzzle, solved on its own",
     NULL,
     AT(par2),
     {{"solved", "solved", "", OF_ALL, AT(solved), NULL},
      {"median_seconds", "median", NULL, TIME, AT(median), NULL},
      {"p99_seconds", "p99", NULL, TIME, AT(p99), NULL},
      {"total_seconds", "total", NULL, TOTAL, AT(total), NULL},
      {"par2_seconds", "PAR-2", NULL, TIME, AT(par2),
       "PAR-2 is the mean, with twice the timeout for each that ran out. The ratio is taken from "
       "it."},
      {"ratio_to_best", "ratio", "to best", RATIO, AT(ratio), NULL},
      {"spread_percent", "spread", "%", NUMBER, AT(spread),
       "The spread is a puzzle's slowest repeat minus its fastest, over its time; the median is "
       "shown."},
      {"startup_seconds", "start-up", NULL, TIME, AT(startup),
       "A program's times include its start-up."}}},
    {"unsolved",
     "Not solved",
     left_some,
     AT(par2),
     {{"timeouts", "timeout", "", COUNT, AT(timeouts), NULL},
      {"wrong", "wrong", "", COUNT, AT(wrong), NULL},
      {"failed", "failed", "", COUNT, AT(failed), NULL}}},
    {"effort",
     "Effort for one puzzle, as means of the solved",
     NULL,
     AT(par2),
     {{"guesses", "guesses", "", NUMBER, AT(guesses), NULL},
      {"decisions", "decisions", "", DECISIONS, AT(decisions),
       "Decisions leave out simplifying and PicoSAT's probing, either of which can solve a puzzle "
       "alone."},
      {"propagations", "propagations", "", NUMBER, AT(propagations), NULL},
      {"clauses", "clauses", "", NUMBER, AT(clauses), NULL}}},
    {"phases",
     "Where SAT's time goes, as means of the solved",
     NULL,
     AT(par2),
     {{"encode_seconds", "encode", NULL, TIME, AT(encode), NULL},
      {"load_seconds", "load", NULL, TIME, AT(load), NULL},
      {"search_seconds", "search", NULL, TIME, AT(search), NULL},
      {"settled", "settled", "by simplifying", OF_ALL, AT(settled), NULL}}},
    {"throughput",
     "Throughput on batches",
     gains_in_batches,
     AT(batch_ratio),
     {{"puzzles_per_second", "puzzles", "a second", NUMBER, AT(rate),
       "Given many puzzles in one call, backtrack solves several at once."},
      {"ratio_to_best", "ratio", "to best", RATIO, AT(batch_ratio),
       "The rate is of solved puzzles. The ratio is from PAR-2, so timeouts weigh more there."}}},
};

static const ColumnKind *columns_end(const TableKind *kind) {
  const ColumnKind *end = kind->columns;
  while (end < kind->columns + MOST_COLUMNS && end->key)
    end++;
  return end;
}

static bool is_wanted(const TableKind *kind, const Standings *standings) {
  for (size_t i = 0; i < standings->count; i++)
    if (!kind->says_something || kind->says_something(standings, &standings->engines[i]))
      return true;
  return false;
}

static bool has_figure(const TableKind *kind, const Standing *engine) {
  for (const ColumnKind *column = kind->columns; column < columns_end(kind); column++)
    if (!isnan(number_at(engine, column->offset)))
      return true;
  return false;
}

/* By insertion, so that equals stay in the order of the standings. */
static void add_row(Table *table, const TableKind *kind, const Standing *engine) {
  assert(table->row_count < MAX_CONTESTANTS);
  size_t row = table->row_count++;
  for (; row && compare_figures(number_at(table->engines[row - 1], kind->sorted_by),
                                number_at(engine, kind->sorted_by)) > 0;
       row--)
    table->engines[row] = table->engines[row - 1];
  table->engines[row] = engine;
}

/* The unit in which the shortest time of these columns is at least 1. A total may go down to 0.1,
 * as in 0.398 ms, which keeps the longest totals short. */
static TimeUnit common_time_unit(const Table *table, const TableKind *kind, Kind wanted) {
  double shortest = INFINITY;
  for (const ColumnKind *column = kind->columns; column < columns_end(kind); column++)
    for (size_t row = 0; column->kind == wanted && row < table->row_count; row++)
      if (number_at(table->engines[row], column->offset) > 0)
        shortest = fmin(shortest, number_at(table->engines[row], column->offset));
  return unit_for(wanted == TOTAL ? 10 * shortest : shortest);
}

/* PicoSAT's probing tries literals one by one, and counts none as a decision. A bare 0 would
 * suggest that the solver had nothing to do. */
static Numeral show_decisions(const Standing *engine, double decisions) {
  Numeral shown;
  snprintf(shown.text, sizeof shown.text, "%s%.32s",
           setup_in_name(engine->name).probing ? "probing+" : "", format_number(decisions).text);
  return shown;
}

static Numeral show(const Standings *standings, const Standing *engine, Kind kind, double value) {
  if (kind == RATIO && !is_ranked(engine))
    return engine->wrong > 0 ? (Numeral){"wrong"} : (Numeral){"failed"};
  if (!isfinite(value))
    return isnan(value) ? (Numeral){"-"} : (Numeral){"unsolved"};
  if (kind == DECISIONS)
    return show_decisions(engine, value);
  if (kind != OF_ALL)
    return kind == COUNT ? format_whole(value) : format_number(value);
  Numeral share;
  snprintf(share.text, sizeof share.text, "%.0f/%zu", value, standings->puzzles);
  return share;
}

static void line_up_points(Cell *cells, size_t count) {
  size_t widest = 0;
  for (size_t row = 0; row < count; row++)
    if (fraction_width(&cells[row].shown) > widest)
      widest = fraction_width(&cells[row].shown);
  for (Cell *cell = cells; widest && cell < cells + count; cell++) {
    size_t own = fraction_width(&cell->shown);
    if (!isfinite(cell->value))
      continue;
    cell->missing_point = !own;
    cell->missing_decimals = widest - own - cell->missing_point;
  }
}

static void add_column(Table *table, const Standings *standings, const TableKind *kind,
                       const ColumnKind *wanted) {
  TimeUnit unit =
      wanted->unit ? (TimeUnit){wanted->unit, 1} : common_time_unit(table, kind, wanted->kind);
  assert(table->column_count < MOST_COLUMNS);
  TableColumn *column = &table->columns[table->column_count];
  *column = (TableColumn){
      .key = wanted->key, .heading = wanted->heading, .unit = unit.name, .note = wanted->note};
  bool filled = false;
  for (size_t row = 0; row < table->row_count; row++) {
    Cell *cell = &column->cells[row];
    cell->value = number_at(table->engines[row], wanted->offset);
    cell->shown = show(standings, table->engines[row], wanted->kind, cell->value * unit.per_second);
    filled |= strcmp(cell->shown.text, "-") != 0;
  }
  line_up_points(column->cells, table->row_count);
  table->column_count += filled;
}

static void lay_out(Table *table, const Standings *standings, const TableKind *kind) {
  table->name = kind->name;
  table->title = kind->title;
  table->row_count = table->column_count = 0;
  for (size_t i = 0; i < standings->count; i++)
    if (has_figure(kind, &standings->engines[i]))
      add_row(table, kind, &standings->engines[i]);
  for (const ColumnKind *column = kind->columns; column < columns_end(kind); column++)
    add_column(table, standings, kind, column);
}

bool next_table(const Standings *standings, Table *table) {
  while (table->next_kind < COUNT_OF(kinds)) {
    const TableKind *kind = &kinds[table->next_kind++];
    lay_out(table, standings, kind);
    if (table->row_count && is_wanted(kind, standings))
      return true;
  }
  return false;
}
