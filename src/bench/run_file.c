#include "bench/run_file.h"

#include "base/escape.h"
#include "base/parse.h"
#include "puzzle/shape.h"

/* SECONDS are a measured time, written to the nanosecond. A LIMIT is a time that the user chose,
 * written so that it reads back exactly: runs are grouped by it. */
typedef enum { WHOLE, SECONDS, LIMIT, TEXT, CHOICE } Kind;

typedef struct {
  const char *name;
  size_t offset;
  Kind kind;
  bool optional;
  const char *const *choices;
} Column;

#define AT(field) offsetof(Row, field)

static const Column columns[] = {
    {"format_version", AT(version), WHOLE, false, NULL},
    {"index", AT(index), WHOLE, false, NULL},
    {"file", AT(file), TEXT, true, NULL},
    {"line", AT(line), WHOLE, true, NULL},
    {"puzzle", AT(puzzle), TEXT, false, NULL},
    {"side", AT(side), WHOLE, false, NULL},
    {"givens", AT(givens), WHOLE, false, NULL},
    {"engine", AT(engine), TEXT, false, NULL},
    {"family", AT(family), CHOICE, false, family_names},
    {"verdict", AT(verdict), TEXT, false, NULL},
    {"status", AT(ending), CHOICE, false, ending_names},
    {"seconds", AT(seconds), SECONDS, true, NULL},
    {"batch_seconds", AT(batch_seconds), SECONDS, true, NULL},
    {"encode_seconds", AT(encode_seconds), SECONDS, true, NULL},
    {"load_seconds", AT(load_seconds), SECONDS, true, NULL},
    {"search_seconds", AT(search_seconds), SECONDS, true, NULL},
    {"settled", AT(settled), WHOLE, true, NULL},
    {"guesses", AT(guesses), WHOLE, true, NULL},
    {"decisions", AT(decisions), WHOLE, true, NULL},
    {"propagations", AT(propagations), WHOLE, true, NULL},
    {"clauses", AT(clauses), WHOLE, true, NULL},
    {"task", AT(task), TEXT, false, NULL},
    {"timeout", AT(timeout), LIMIT, false, NULL},
    {"puzzles", AT(puzzles), WHOLE, false, NULL},
    {"planned", AT(planned), WHOLE, false, NULL},
    {"seed", AT(seed), TEXT, false, NULL},
    {"options", AT(options), TEXT, true, NULL},
    {"satdoku_version", AT(satdoku), TEXT, false, NULL},
    {"picosat_version", AT(picosat), TEXT, false, NULL},
    {"cpu", AT(cpu), TEXT, false, NULL},
    {"kernel", AT(kernel), TEXT, false, NULL},
    /* A file of revision 1 ends here. New columns go last, and are optional. */
    {"format_revision", AT(revision), WHOLE, true, NULL},
    {"repeats", AT(repeats), WHOLE, true, NULL},
    {"fastest_seconds", AT(fastest_seconds), SECONDS, true, NULL},
    {"slowest_seconds", AT(slowest_seconds), SECONDS, true, NULL},
    {"startup_seconds", AT(startup_seconds), SECONDS, true, NULL},
};

enum { COLUMNS = COUNT_OF(columns), FIRST_REVISION_COLUMNS = 31, MOST_FIELDS = 256 };
enum { MOST_RECORD_BYTES = 16 << 20, MOST_FILE_MIB = 2000 };

static void *field_of(const Row *row, const Column *column) { return (char *)row + column->offset; }

static void write_limit(Buffer *text, double seconds) {
  char digits[32];
  double read_back;
  snprintf(digits, sizeof digits, "%.9f", seconds);
  if (!parse_decimal(digits, &read_back) || read_back != seconds)
    snprintf(digits, sizeof digits, "%.17g", seconds);
  buffer_print(text, digits);
}

static void write_field(Buffer *text, const BenchRun *run, const Row *row, const Column *column) {
  const void *field = field_of(row, column);
  if (column->kind == TEXT)
    print_csv_field(text, text_of(run, *(const Text *)field));
  else if (column->kind == CHOICE)
    buffer_print(text, column->choices[*(const int *)field]);
  else if (column->kind == LIMIT)
    write_limit(text, *(const double *)field);
  else if (!isnan(*(const double *)field))
    buffer_printf(text, column->kind == WHOLE ? "%.0f" : "%.9f", *(const double *)field);
}

void write_run_file(Buffer *text, const BenchRun *run) {
  for (size_t i = 0; i < COLUMNS; i++)
    buffer_printf(text, "%s%c", columns[i].name, i + 1 < COLUMNS ? ',' : '\n');
  for (size_t row = 0; row < row_count(run); row++)
    for (size_t i = 0; i < COLUMNS; i++) {
      write_field(text, run, row_at(run, row), &columns[i]);
      buffer_put(text, i + 1 < COLUMNS ? ',' : '\n');
    }
}

typedef struct {
  FILE *file;
  size_t line, bytes, rows;
  bool lacks_line_end; /* after the current record */
  Buffer text;         /* the current record's fields, each ending in a NUL */
  size_t starts[MOST_FIELDS], count;
  size_t field_for[COLUMNS], header_count;
  Text engines[MAX_CONTESTANTS];
  size_t rows_of[MAX_CONTESTANTS];
} Parser;

static bool is_too_large(const Parser *parser) { return parser->bytes >> 20 >= MOST_FILE_MIB; }

static int peek(Parser *parser) { return ungetc(getc_unlocked(parser->file), parser->file); }

/* Editors add them, above all at the end. Returns whether anything follows. */
static bool skip_blank_lines(Parser *parser) {
  int byte;
  while ((byte = peek(parser)) != EOF && byte && strchr(" \t\r\n", byte) && !is_too_large(parser)) {
    getc_unlocked(parser->file);
    parser->bytes++;
    parser->line += byte == '\n';
  }
  return byte != EOF;
}

/* False if the record ends within quotes, holds a NUL, or is far too long. */
static bool next_record(Parser *parser) {
  parser->text.size = parser->count = parser->starts[0] = 0;
  parser->line++;
  bool quoted = false;
  for (size_t size = 1; size <= MOST_RECORD_BYTES && parser->count + 1 < MOST_FIELDS; size++) {
    int byte = getc_unlocked(parser->file);
    parser->bytes++;
    parser->lacks_line_end = byte == EOF;
    if (!byte || (byte == EOF && quoted))
      return false;
    if (byte == EOF)
      byte = '\n';
    if (byte == '"' && quoted && peek(parser) == '"') {
      buffer_put(&parser->text, (char)getc_unlocked(parser->file));
    } else if (byte == '"') {
      quoted = !quoted;
    } else if (!quoted && (byte == ',' || byte == '\n')) {
      buffer_put(&parser->text, '\0');
      parser->starts[++parser->count] = parser->text.size;
      if (byte == '\n')
        return !parser->text.failed;
    } else if (byte != '\r') {
      buffer_put(&parser->text, (char)byte);
    }
  }
  return false;
}

/* Without the apostrophe that keeps a spreadsheet from taking it for a formula. */
static const char *field_at(const Parser *parser, size_t field) {
  assert(field < parser->count);
  const char *text = parser->text.data + parser->starts[field];
  return text + (text[0] == '\'' && text[1] && strchr("=+-@", text[1]));
}

static bool read_header(Parser *parser, Buffer *problem) {
  parser->header_count = next_record(parser) ? parser->count : 0;
  if (parser->header_count && !strncmp(parser->text.data, "\xef\xbb\xbf", 3))
    parser->starts[0] = 3; /* a spreadsheet's byte order mark */
  for (size_t i = 0; i < COLUMNS; i++) {
    size_t *field = &parser->field_for[i];
    while (*field < parser->header_count && strcmp(field_at(parser, *field), columns[i].name) != 0)
      ++*field;
    if (*field == parser->header_count && i < FIRST_REVISION_COLUMNS) {
      buffer_printf(problem, "1: not a run of satdoku bench: it has no column '%s'",
                    columns[i].name);
      return false;
    }
  }
  return true;
}

static bool read_field(BenchRun *run, Row *row, const Column *column, const char *text) {
  void *field = field_of(row, column);

  if (column->kind == TEXT) {
    *(Text *)field = bench_run_text(run, text, *(Text *)field);
    return *text || column->optional;
  }
  if (column->kind == CHOICE)
    return (*(int *)field = find_name(column->choices, text, strlen(text))) >= 0;
  *(double *)field = NAN;
  return *text ? parse_decimal(text, field) : column->optional;
}

static const char *check_row(const Row *row) {
  if (row->side < FEWEST_DIGITS || row->side > MAX_SIDE || row->givens > MAX_CELLS)
    return "the side or the number of givens is out of range";
  if (row->ending == ENDING_SOLVED && (isnan(row->seconds) || isnan(row->batch_seconds)))
    return "a solved puzzle has no time";
  if (row->fastest_seconds > row->slowest_seconds)
    return "the fastest repeat is slower than the slowest";
  return row->timeout > 0 ? NULL : "the timeout is 0";
}

/* Returns false for one engine too many. */
static bool count_engine(Parser *parser, const BenchRun *run, Row *row) {
  for (size_t i = 0; i < MAX_CONTESTANTS; i++)
    if (!parser->engines[i] || same_text(run, parser->engines[i], row->engine)) {
      row->engine = parser->engines[i] = parser->engines[i] ? parser->engines[i] : row->engine;
      parser->rows_of[i]++;
      return true;
    }
  return false;
}

/* Without a line end, the last field may have lost digits. bench writes times with nine decimals,
 * and gives every timed run of a program its start-up. */
static bool lost_its_end(const Parser *parser, const Row *row) {
  const char *last = field_at(parser, parser->count - 1), *point = strchr(last, '.');
  if (!parser->lacks_line_end || parser->field_for[COLUMNS - 1] != parser->count - 1)
    return false;
  if (!*last)
    return row->family == FAMILY_PROGRAM && row->ending == ENDING_SOLVED;
  return !point || strlen(point + 1) < 9;
}

static bool read_row(Parser *parser, BenchRun *run, Row *row, Buffer *problem) {
  if (is_too_large(parser)) {
    buffer_printf(problem, "%zu: the file is larger than the limit of %d MiB", parser->line,
                  MOST_FILE_MIB);
    return false;
  }
  if (!next_record(parser) || parser->count != parser->header_count) {
    buffer_printf(problem, "%zu: this row is cut short, or has other fields than the header",
                  parser->line);
    return false;
  }
  for (size_t i = 0; i < COLUMNS; i++) {
    size_t field = parser->field_for[i];
    const char *text = field < parser->header_count ? field_at(parser, field) : "";
    if (!read_field(run, row, &columns[i], text) || row->version != RUN_FORMAT_VERSION) {
      buffer_printf(problem, "%zu: '%.40s' is no %s that this satdoku can read", parser->line, text,
                    columns[i].name);
      return false;
    }
  }
  const char *cause = count_engine(parser, run, row) ? check_row(row) : "too many engines";
  if (lost_its_end(parser, row))
    cause = "this row is cut short";
  if (cause)
    buffer_printf(problem, "%zu: %s", parser->line, cause);
  row->starts_file = ++parser->rows == 1;
  PUSH(run->rows, *row);
  return !cause;
}

/* More rows than all engines could have. This stops an endless input long before the size limit. */
static bool has_extra_rows(const Parser *parser, const Row *last) {
  return (double)parser->rows > MAX_CONTESTANTS * last->puzzles;
}

bool read_run_rows(BenchRun *run, FILE *file, Buffer *problem) {
  Parser parser = {.file = file};
  Row row = {0};
  bool valid = read_header(&parser, problem);
  while (valid && !has_extra_rows(&parser, &row) && skip_blank_lines(&parser))
    valid = read_row(&parser, run, &row, problem);
  for (size_t i = 0; valid && i < MAX_CONTESTANTS && parser.engines[i]; i++) {
    valid = (double)parser.rows_of[i] == row.puzzles;
    if (!valid)
      buffer_printf(problem,
                    "%zu: rows are missing or extra: engine '%s' has %zu, for %.0f puzzles",
                    parser.line, text_of(run, parser.engines[i]), parser.rows_of[i], row.puzzles);
  }
  run->rows.failed |= parser.text.failed;
  buffer_free(&parser.text);
  return valid;
}
