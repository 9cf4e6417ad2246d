#include "read/layouts/data/table.h"

#include "read/layouts/common/answer_choice.h"
#include "read/layouts/common/context.h"
#include "read/layouts/common/unapplied_rules.h"
#include "read/layouts/lines/inline.h"
#include "read/layouts/lines/plain.h"
#include "read/layouts/variants/iss.h"
#include "read/tokens/cells.h"
#include "read/tokens/names.h"
#include "read/tokens/scan.h"
#include "read/tokens/stretch.h"

enum { MAX_HEADER_BYTES = 1 << 20, MAX_RECORD_LINES = 64 };

/* "1,2,…,81" takes over 200 glyphs, and "c0,c1,…,c80" has a 79 as well. */
bool numbers_cell_columns(Piece line) {
  if (line.size <= 200 || !piece_has(line, "79"))
    return false;
  size_t delimiters;
  char delimiter = find_delimiter(line, &delimiters);
  int next = 1;
  for (Piece field; next < 81 && next_field(&line, delimiter, &field);) {
    Token token = token_of(field);
    next += token_label(&token) == next;
  }
  return next == 81;
}

void table_note_text(Reader *reader, Line line) {
  size_t size = reader->lines.cursor.offset - line.mark.offset;
  reader->table.candidate.size = 0;
  if (size <= MAX_HEADER_BYTES)
    buffer_append(&reader->table.candidate, lines_at(&reader->lines, line.mark.offset), size);
}

static size_t count_fields(Piece line, char delimiter) {
  size_t count = 0;
  for (Piece field; next_field(&line, delimiter, &field);)
    count++;
  return count;
}

/* A field that holds a puzzle beats a name that promises one, unless it is called a solution. */
static unsigned rate_column(Piece name, Piece field, NameKind promising) {
  NameKind kind = classify_name(name);
  Stretch stretch = find_stretches(field, 16).puzzle;
  bool holds_puzzle = stretch.cells > LONGEST_ROW || is_puzzle_size(stretch.cells);
  if (kind == NAME_SOLUTION)
    return holds_puzzle;
  if (!holds_puzzle)
    return kind >= promising && (kind > NAME_HINTS_AT_PUZZLE || !field.size) ? 2 : 0;
  unsigned rating = (stretch.blanks ? 4 : 3) + 2 * kind;
  return stretch.cells > LONGEST_ROW ? rating + 2 * NAME_PUZZLE : rating;
}

/* Beside a solution, a hint at a puzzle is promise enough. Elsewhere it may be a title. */
static NameKind least_promise(Piece names, Piece row, char delimiter) {
  size_t single_words = 0;
  if (find_stretches(row, LONGEST_ROW).puzzle.packed)
    return NAME_HINTS_AT_PUZZLE;
  for (Piece name; next_field(&names, delimiter, &name);)
    single_words += name.size && !piece_count(name, " ");
  return single_words > 1 ? NAME_PUZZLE : NAME_KINDS;
}

static bool choose_column(Reader *reader, Piece names, Piece row) {
  Table *table = &reader->table;
  NameKind promising = least_promise(names, row, table->delimiter);
  unsigned best = 0;
  Piece name, field;
  for (size_t column = 0;
       next_field(&names, table->delimiter, &name) && next_field(&row, table->delimiter, &field);
       column++) {
    unsigned rating = rate_column(name, field, promising);
    if (rating > best && !is_chosen_name(&reader->options, name)) {
      best = rating;
      table->column = column;
    }
  }
  table->span = 1;
  return best;
}

static bool is_key_name(Piece name) {
  return !name.size || piece_is(name, "index") || piece_is(name, "name") ||
         (piece_has(name, "id") && !piece_has(name, "grid"));
}

/* A column for each of 81 cells, after those that number the rows. Up to 8 more may follow, such as
 * a rating, or the 81 of a solution and up to 6. */
static bool choose_cell_columns(Table *table, Piece names, size_t fields) {
  table->column = 0;
  for (Piece name; next_field(&names, table->delimiter, &name) && is_key_name(name);)
    table->column++;
  table->span = 81;
  fields -= table->column;
  return (fields >= 81 && fields < 90) || (fields >= 162 && fields < 169);
}

/* A file of answers needs no puzzles, and its first answer may be missing. */
static bool choose_lone_answers(Reader *reader, Piece names) {
  Table *table = &reader->table;
  Piece name;
  for (size_t column = 0; next_field(&names, table->delimiter, &name); column++)
    if (reader->options.holds_answers && is_answer_heading(&reader->options, name)) {
      table->column = column;
      return true;
    }
  return false;
}

static void choose_answer_column(Reader *reader, Piece names) {
  Table *table = &reader->table;
  const ReadOptions *options = &reader->options;
  Piece name;
  table->answer_column = NO_COLUMN;
  for (size_t column = 0; next_field(&names, table->delimiter, &name); column++) {
    bool fits = options->answer_name ? is_chosen_name(options, name)
                                     : table->span == 1 && sounds_like_answer(name) &&
                                           (column != table->column || options->holds_answers);
    if (fits && (table->answer_column == NO_COLUMN || piece_is(name, "solution")))
      table->answer_column = column;
  }
}

static void note_answer_column(Reader *reader, Piece names, Piece row) {
  const Table *table = &reader->table;
  size_t used = table->answer_column;
  if (used == NO_COLUMN && reader->options.holds_answers && !reader->options.answer_name)
    used = table->column;
  Choice choice = {0};
  Piece name, field;
  for (size_t column = 0; table->span == 1 && next_field(&names, table->delimiter, &name);
       column++) {
    bool grid = next_field(&row, table->delimiter, &field) && holds_grid(field);
    if (column == used)
      list_name(&choice.used, name);
    else if (is_answer_heading(&reader->options, name) || (grid && column != table->column))
      list_name(&choice.passed_over, name);
  }
  note_choice(reader, "column", &choice);
}

static void adopt_header(Table *table) {
  Buffer old = table->header;
  table->header = table->candidate;
  table->candidate = old;
}

typedef enum { QUOTES_CLOSED, QUOTES_OPEN, QUOTES_BROKEN } Quotes;

/* A quote that closes in the middle of a field was meant to open another. */
static Quotes check_quotes(const char *text, size_t size, char delimiter) {
  const char *end = text + size;
  bool quoted = false;
  for (const char *quote = text; (quote = memchr(quote, '"', (size_t)(end - quote))); quote++) {
    if (quoted && quote + 1 < end && quote[1] != delimiter && !is_one_of(quote[1], "\" "))
      return QUOTES_BROKEN;
    if (quoted || quote == text || quote[-1] == delimiter || quote[-1] == '"')
      quoted = !quoted;
  }
  return quoted ? QUOTES_OPEN : QUOTES_CLOSED;
}

/* A quoted field may hold line ends. A quote that is never closed swallows nothing. */
static bool next_record(Reader *reader, Line *record) {
  Lines *lines = &reader->lines;
  if (!lines_next(lines, record))
    return false;
  Mark after_first = lines->cursor;
  uint64_t start = record->mark.offset;
  size_t size = record->size, count = 1;
  Quotes quotes = check_quotes(lines_at(lines, start), size, reader->table.delimiter);
  for (Line more; quotes == QUOTES_OPEN && count < MAX_RECORD_LINES && size <= MAX_HEADER_BYTES &&
                  lines_next(lines, &more);
       count++) {
    size = more.mark.offset + more.size - start;
    quotes = check_quotes(lines_at(lines, start), size, reader->table.delimiter);
  }
  if (quotes == QUOTES_CLOSED)
    record->size = size;
  else
    lines->cursor = after_first;
  record->text = lines_at(lines, start);
  return true;
}

/* Typographic quotes enclose a field only in pairs, and in a record without plain ones. */
static Piece record_glyphs(Buffer *buffer, Line record) {
  const char *glyphs = to_glyphs(buffer, record.text, record.size),
             *end = record.text + record.size;
  Piece piece = {glyphs, strlen(glyphs), {record.mark, 0}};
  if (!memchr(record.text, '"', record.size) && piece_count(piece, "\"") % 2 == 0)
    return piece;
  size_t column = 0;
  for (const char *text = record.text; text < end && column < piece.size;) {
    bool plain = *text == '"';
    char glyph = next_glyph(&text, end);
    if (glyph == '"' && !plain)
      buffer->data[column] = '\'';
    column += glyph != GLYPH_NONE;
  }
  return piece;
}

/* The whole record that begins at the mark. The cursor stays. */
static Piece peek_record(Reader *reader, Mark mark) {
  Mark cursor = reader->lines.cursor;
  Line record = {.text = "", .mark = mark};
  reader->lines.cursor = mark;
  next_record(reader, &record);
  reader->lines.cursor = cursor;
  return record_glyphs(&reader->problem, record);
}

static bool may_be_data_row(Piece line) {
  Stretch stretch = find_stretches(line, 16).puzzle;
  return stretch.cells > LONGEST_ROW || is_puzzle_size(stretch.cells);
}

bool table_may_begin_with_iss(Reader *reader) {
  const Buffer *header = &reader->table.candidate;
  if (!header->size)
    return false;
  Piece names = piece_of_text(to_glyphs(&reader->spare, header->data, header->size)), first;
  size_t delimiters;
  char delimiter = find_delimiter(names, &delimiters);
  return delimiters && next_field(&names, delimiter, &first) && is_among(first, "rules iss");
}

void table_consider(Reader *reader, Piece line) {
  Table *table = &reader->table;
  if (!table->candidate.size)
    return;
  const char *glyphs = to_glyphs(&reader->spare, table->candidate.data, table->candidate.size);
  Piece names = {glyphs, strlen(glyphs), line.place};
  size_t delimiters;
  table->delimiter = find_delimiter(names, &delimiters);
  note_heading(reader, names);
  if (delimiters && piece_count(line, "\"") && memchr(line.text, table->delimiter, line.size) &&
      !piece_count(names, "(){}=") && names.text[names.size - 1] != table->delimiter)
    line = peek_record(reader, line.place.line);
  size_t fields = count_fields(line, table->delimiter);
  if (!delimiters) {
    if (classify_name(piece_trim(names)) >= NAME_GRID && !reader->entries &&
        find_stretches(line, LONGEST_ROW).puzzle.cells)
      adopt_header(table); /* of one column, which needs no table */
  } else if (!piece_has(names, " = ") && fields >= delimiters && fields <= delimiters + 2 &&
             fields > 1) {
    table->fields = fields;
    table->active = choose_column(reader, names, line) || choose_lone_answers(reader, names) ||
                    choose_cell_columns(table, names, fields);
    if (table->active) {
      table->has_rule_column =
          !reader->options.holds_answers && has_rule_column(names, table->delimiter);
      choose_answer_column(reader, names);
      if (reader->chunk->answers)
        note_answer_column(reader, names, line);
      adopt_header(table);
    }
  }
  table->candidate.size = 0;
}

void table_consider_comment(Reader *reader, Piece line) {
  if (reader->table.candidate.size && piece_count(line, ",;\t") &&
      (may_be_data_row(line) || piece_count(line, "\"") % 2))
    table_consider(reader, line);
  if (reader->table.active)
    reader->lines.cursor = line.place.line;
}

/* The fast path: the 81 bytes of a column, if the row is unquoted up to there. */
static const char *plain_column(Line row, char delimiter, size_t column) {
  const char *field = row.text, *end = row.text + row.size;
  for (; column; column--) {
    const char *found = memchr(field, delimiter, (size_t)(end - field));
    if (!found)
      return NULL;
    field = found + 1;
  }
  if (end - field < 81 || (end - field > 81 && field[81] != delimiter) ||
      memchr(row.text, '"', (size_t)(field - row.text)))
    return NULL;
  return field;
}

/* Empty, a comment, the header once more, or a closing word. */
static bool is_filler(const Table *table, Line row, Piece line) {
  Piece trimmed = piece_trim(line);
  return piece_count(line, " \t,;\"") == line.size || piece_is(trimmed, "end") ||
         (is_one_of(trimmed.text[0], "#%") && !may_be_data_row(line)) ||
         (row.size < table->header.size && is_one_of(table->header.data[row.size], "\r\n") &&
          !memcmp(table->header.data, row.text, row.size));
}

/* Another header or another layout ends it. A lone id or solution is a row that was cut short.
 * "1040" is such an id, but "530070000" is the row of a grid. */
static bool ends_table(const Table *table, Piece line) {
  if (!memchr(line.text, table->delimiter, line.size))
    return piece_count(line, line.size < 9 ? "0123456789" : "123456789") < line.size;
  bool has_digits = piece_count(line, "0123456789.");
  for (Piece name; !has_digits && next_field(&line, table->delimiter, &name);)
    if (classify_name(name) != NAME_OTHER)
      return true;
  return false;
}

static void read_columns(Reader *reader, Origin origin, Piece line) {
  const Table *table = &reader->table;
  Piece rest = line, field = line;
  reader->tokens.size = 0;
  for (size_t column = 0; column < table->column + table->span; column++) {
    if (!next_field(&rest, table->delimiter, &field)) {
      reject(reader, origin, piece_slice(line, line.size, 0).place,
             "this row ends before column %zu, which the header gives to the puzzle", column + 1);
      return;
    }
    if (column >= table->column)
      push_token(&reader->tokens, field);
  }
  if (table->span == 1)
    read_field(reader, origin, field);
  else if (count_fields(line, table->delimiter) != table->fields)
    reject(reader, origin, field.place, "this row has %zu fields, but the first has %zu",
           count_fields(line, table->delimiter), table->fields);
  else
    accept_tokens(reader, origin, tokens_from(&reader->tokens, 0));
}

static void read_answer_column(Reader *reader, Origin origin, Line row) {
  const Table *table = &reader->table;
  Aside aside;
  if (table->answer_column == NO_COLUMN || !begin_answer(reader, &aside))
    return;
  const char *plain = plain_column(row, table->delimiter, table->answer_column);
  if (!plain || !read_plain_puzzle(reader, origin, plain)) {
    Piece rest = record_glyphs(&reader->glyphs, row), end = piece_slice(rest, rest.size, 0),
          field = end;
    for (size_t column = 0; column <= table->answer_column; column++)
      if (!next_field(&rest, table->delimiter, &field))
        field = end;
    read_field(reader, origin, field);
    if (is_placeholder(field))
      mark_placeholder(reader, &aside);
  }
  end_answer(reader, &aside);
}

bool read_table_row(Reader *reader) {
  Table *table = &reader->table;
  Line row;
  if (!next_record(reader, &row))
    return false;
  Origin origin = origin_since(reader, row.mark, LAYOUT_LINE);
  const char *plain =
      table->has_rule_column ? NULL : plain_column(row, table->delimiter, table->column);
  if (plain && read_plain_puzzle(reader, origin, plain)) {
    read_answer_column(reader, origin, row);
    return true;
  }
  Piece line = record_glyphs(&reader->glyphs, row);
  if (is_filler(table, row, line))
    return true;
  bool missing_answer =
      reader->options.holds_answers && !memchr(line.text, table->delimiter, line.size);
  if (!missing_answer && ends_table(table, line)) {
    reader->lines.cursor = row.mark;
    return false;
  }
  Piece rules = {0};
  if (table->has_rule_column && reject_if_variant(reader, origin, line, &rules))
    return true;
  Shape box = reader->options.box;
  uint64_t before = reader->entries;
  reader->options.box = shape_of_iss_field(reader, rules);
  read_columns(reader, origin, line);
  if (rules.size && reader->entries > before)
    apply_iss_field(reader, origin, rules);
  read_answer_column(reader, origin, row);
  reader->options.box = box;
  return true;
}
