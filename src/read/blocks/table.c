#include "read/blocks/table.h"

#include "read/cells/likeness.h"
#include "read/cells/stretch.h"

enum { LONGEST_RECORD = 1 << 20, CELL_COLUMNS = 81 };

typedef enum { QUOTES_CLOSED, QUOTES_OPEN, QUOTES_BROKEN } Quotes;

/* A quote opens a field at its start. One that closes in the middle of a field was meant to open
 * another, so the first was never closed. */
static Quotes follow_quotes(Piece line, bool quoted, char delimiter) {
  for (size_t at = 0; (at += piece_find(piece_from(line, at), "\"")) < line.size; at++) {
    char next = piece_at(line, at + 1), before = (char)(at ? line.text[at - 1] : delimiter);
    if (quoted && next && next != delimiter && !is_one_of(next, "\" "))
      return QUOTES_BROKEN;
    if (quoted || before == delimiter || before == '"')
      quoted = !quoted;
  }
  return quoted ? QUOTES_OPEN : QUOTES_CLOSED;
}

Line record_at(Cutter *cutter, uint64_t offset, char delimiter) {
  Line line = line_at(cutter, offset);
  if (!memchr(line.text.text, '"', line.text.size))
    return line;
  Quotes quotes = follow_quotes(line.text, false, delimiter);
  while (quotes == QUOTES_OPEN && line.end - offset <= LONGEST_RECORD &&
         window_line(&cutter->window, line.end, LONGEST_RECORD, &line))
    quotes = follow_quotes(line.text, true, delimiter);
  if (quotes != QUOTES_CLOSED)
    return line_at(cutter, offset);
  return (Line){window_piece(&cutter->window, offset, piece_end(line.text)), line.end, false};
}

/* Markdown puts a bar at either end of a row as well. */
static Piece without_outer_bars(Piece row, char delimiter) {
  if (delimiter != '|')
    return row;
  row = piece_trim(row);
  row = piece_from(row, piece_at(row, 0) == '|');
  row.size -= row.size && row.text[row.size - 1] == '|';
  return row;
}

static size_t count_fields(Piece row, char delimiter) {
  size_t count = 0;
  row = without_outer_bars(row, delimiter);
  for (Piece field; next_field(&row, delimiter, &field);)
    count++;
  return count;
}

static bool is_only_signs(Piece line) { return piece_count(line, " \t,;\"|:-") == line.size; }

static bool has_grid(Cutter *cutter, Piece text) {
  Stretches stretches = stretches_of(text);
  for (Stretch stretch; next_stretch(&stretches, &stretch);) {
    if (stretch.cells < FEWEST_CELLS - 1)
      continue;
    split_stretch(&stretch, &cutter->tokens);
    if (resembles_puzzle(tokens_of(&cutter->tokens), cutter->options->symbols))
      return true;
  }
  return false;
}

static bool has_field_with_grid(Cutter *cutter, Piece row, char delimiter) {
  for (Piece field; next_field(&row, delimiter, &field);)
    if (field.size >= FEWEST_CELLS - 1 && has_grid(cutter, field))
      return true;
  return false;
}

typedef struct {
  size_t count, empty;
  size_t keys;   /* the leading columns that only number the rows */
  size_t cells;  /* names that could as well be cells */
  size_t labels; /* the longest run of names that count up */
  bool promises; /* a puzzle, or in a file of answers an answer */
  bool is_code;
} Header;

static Header measure_header(const ReadOptions *options, Piece line, char delimiter) {
  Header header = {.is_code = piece_has(line, " = ") || piece_count(line, "{}")};
  Piece rest = without_outer_bars(line, delimiter), name;
  size_t run = 0;
  for (int last = -2; next_field(&rest, delimiter, &name); header.count++) {
    Role role = role_of(name);
    Token token = token_of(name);
    run = token_label(&token) == last + 1 ? run + 1 : 1;
    last = token_label(&token);
    header.labels = run > header.labels ? run : header.labels;
    header.empty += !name.size && header.count;
    header.cells += token_is_cell(&token);
    header.keys +=
        header.keys == header.count && (!name.size || role == ROLE_HARMLESS || role == ROLE_LABEL);
    header.promises |= role == ROLE_PUZZLE || role == ROLE_RULES ||
                       (options->holds_answers && role == ROLE_ANSWER) ||
                       (options->answer_name && piece_is(name, options->answer_name));
  }
  return header;
}

/* After the keys come 81 cells, then perhaps those of a solution, and then a few other columns. */
static bool has_cell_columns(Header header) {
  size_t columns = header.count - header.keys;
  return columns >= CELL_COLUMNS && columns % CELL_COLUMNS < 9 &&
         columns < 3 * (size_t)CELL_COLUMNS &&
         (2 * header.cells < header.count || header.labels >= CELL_COLUMNS - 1);
}

/* Only a row that is no row of a grid makes "Puzzle,Easy" a header, and not a title. */
static bool is_row_under(Cutter *cutter, Header header, Piece row, char delimiter) {
  size_t fields = count_fields(row, delimiter);
  if (fields < 2 || fields + 1 < header.count || fields > header.count + 1)
    return false;
  if (has_cell_columns(header) || has_field_with_grid(cutter, row, delimiter))
    return true;
  size_t cells = 0;
  for (Piece field; next_field(&row, delimiter, &field);)
    cells += piece_is_cell(field);
  return header.promises && !header.empty && (fields < MIN_SIDE || cells < fields);
}

static void keep_header(Cutter *cutter, uint64_t start, char delimiter) {
  Line line = line_at(cutter, start);
  Piece original = window_original(&cutter->window, start, line.end);
  cutter->header.size = cutter->header_glyphs.size = cutter->columns.size = 0;
  buffer_append(&cutter->header, original.text, original.size);
  buffer_append(&cutter->header_glyphs, line.text.text, line.text.size);
  Piece names = without_outer_bars(piece_of(buffer_string(&cutter->header_glyphs)), delimiter);
  for (Piece name; next_field(&names, delimiter, &name);)
    PUSH(cutter->columns, (Node){.name = name.text,
                                 .name_size = (uint16_t)name.size,
                                 .role = (uint8_t)role_of(name)});
}

/* A lone name above a list needs no table, but is printed as its header. */
static bool keep_lone_name(Cutter *cutter, Line line) {
  if (!cutter->state.has_puzzle && role_of(piece_unquote(line.text)) == ROLE_PUZZLE &&
      piece_count_if(line.text, is_lower) == piece_unquote(line.text).size)
    keep_header(cutter, line.text.at, ',');
  return false;
}

static bool find_first_row(Cutter *cutter, uint64_t offset, Line *row) {
  enum { MOST_LINES_BETWEEN = 3 };
  for (size_t i = 0; i < MOST_LINES_BETWEEN && peek_line(cutter, offset, row); i++) {
    if (!is_only_signs(row->text) || is_divider(row->text))
      return true;
    offset = row->end;
  }
  return false;
}

bool cut_table_header(Cutter *cutter, Block *block) {
  Line line = line_at(cutter, block->start), row;
  size_t delimiters;
  char delimiter = find_delimiter(line.text, &delimiters);
  if (!delimiters && piece_count(line.text, "|"))
    delimiter = '|';
  else if (!delimiters)
    return line.text.size < 16 && keep_lone_name(cutter, line);
  bool has_names = piece_count_if(line.text, is_letter) > 1 || delimiters >= CELL_COLUMNS - 1;
  if (!has_names || line.text.size > LONGEST_PEEK ||
      has_field_with_grid(cutter, line.text, delimiter))
    return false;
  Header header = measure_header(cutter->options, line.text, delimiter);
  if (header.count < 2 || header.is_code ||
      (header.cells == header.count && !has_cell_columns(header)) ||
      !find_first_row(cutter, line.end, &row) ||
      !is_row_under(cutter, header, record_at(cutter, row.text.at, delimiter).text, delimiter) ||
      cutter->window.starved)
    return false;
  keep_header(cutter, block->start, delimiter);
  cutter->state.table =
      (Table){delimiter, header.count, has_cell_columns(header), header.keys, row.text.at};
  return end_block(block, BLOCK_COMMENT, row.text.at);
}

/* The columns of a puzzle's cells, and those of its solution, each become one list. */
static const char *name_of_cells_at(const Table *table, size_t column) {
  if (!table->has_cell_columns || column + CELL_COLUMNS > table->fields)
    return NULL;
  return column == table->first_cell                  ? "puzzle"
         : column == table->first_cell + CELL_COLUMNS ? "solution"
                                                      : NULL;
}

static void add_cell_columns(Tree *tree, const char *name, Piece *rest, char delimiter) {
  size_t list = tree->nodes.size, count = 0;
  Piece field = *rest;
  if (!tree_add(tree, NODE_LIST, piece_of(name), *rest))
    return;
  for (; count < CELL_COLUMNS && next_field(rest, delimiter, &field); count++)
    tree_add(tree, NODE_STRING, (Piece){0}, field);
  tree_close(tree, list, field.text + field.size);
  tree->nodes.items[list].count = (uint32_t)count;
}

static void split_into_tree(const Cutter *cutter, Piece row, Tree *tree) {
  const Table *table = &cutter->state.table;
  Piece rest = without_outer_bars(row, table->delimiter), field;
  uint32_t count = 0;
  tree_start(tree, row, SYNTAX_TABLE);
  tree_add(tree, NODE_OBJECT, (Piece){0}, row);
  for (size_t column = 0; rest.text && column < MOST_TOKENS; count++) {
    const char *name = name_of_cells_at(table, column);
    if (name) {
      add_cell_columns(tree, name, &rest, table->delimiter);
      column += CELL_COLUMNS;
      continue;
    }
    const Node *named = column < cutter->columns.size ? &cutter->columns.items[column] : NULL;
    next_field(&rest, table->delimiter, &field);
    Node *node = tree_add(tree, NODE_STRING, named ? node_name(named) : (Piece){0}, field);
    if (node && named)
      node->role = named->role;
    column++;
  }
  if (tree->nodes.failed)
    return;
  tree_close(tree, 0, row.text + row.size);
  tree->nodes.items->count = count;
}

/* A line without a delimiter is a row that was cut short if it is a bare id or solution, or if the
 * rows go on below it. Else another layout has begun, as it has at another header. */
static bool ends_table(Cutter *cutter, Line line) {
  const Table *table = &cutter->state.table;
  if (memchr(line.text.text, table->delimiter, line.text.size)) {
    if (piece_find(line.text, "0123456789.") < line.text.size)
      return false;
    return measure_header(cutter->options, line.text, table->delimiter).promises;
  }
  bool is_row_of_grid = line.text.size >= 9 && piece_count(line.text, "0.");
  if (cutter->options->holds_answers ||
      (!is_row_of_grid && piece_count_if(line.text, is_digit) == line.text.size))
    return false;
  Line next;
  return has_grid(cutter, line.text) || !peek_line(cutter, line.end, &next) ||
         count_fields(next.text, table->delimiter) != table->fields ||
         !has_field_with_grid(cutter, next.text, table->delimiter);
}

/* An id may begin with '#', so a comment is a line that holds no puzzle. */
static bool is_filler(Cutter *cutter, Piece row) {
  const Buffer *header = &cutter->header_glyphs;
  return (!is_alphanumeric(*row.text) && is_only_signs(row)) ||
         (is_comment(row) && !has_field_with_grid(cutter, row, cutter->state.table.delimiter)) ||
         (row.size == header->size && !memcmp(row.text, header->data, row.size));
}

bool cut_table_row(Cutter *cutter, Block *block) {
  Table *table = &cutter->state.table;
  if (!table->delimiter)
    return false;
  Line row = record_at(cutter, block->start, table->delimiter);
  if (is_filler(cutter, row.text))
    return end_block(block, BLOCK_COMMENT, row.end);
  block->is_first_row = block->start == table->first_row;
  if (!block->is_first_row && ends_table(cutter, row)) {
    *table = (Table){0};
    return false;
  }
  Piece text = window_piece(&cutter->window, block->start, piece_end(row.text));
  if (table->has_cell_columns && count_fields(text, table->delimiter) != table->fields)
    note_damage(&block->damage, piece_end(text), "this row has %zu fields, but the header has %zu",
                count_fields(text, table->delimiter), table->fields);
  split_into_tree(cutter, text, &block->tree);
  return end_block(block, BLOCK_RECORD, row.end);
}
