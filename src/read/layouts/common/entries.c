#include "read/layouts/common/entries.h"

#include "base/escape.h"
#include "base/utf8.h"
#include "read/tokens/cells.h"

#include <assert.h>

/* Finding a column takes a walk along its line, which a flood of errors must not repeat. */
enum { EXCERPTS = 100, EXCERPT_BEFORE = 90, EXCERPT_AFTER = 30 };

enum { MAX_NOTES_BYTES = 4000 };

static Entry *add_entry(Reader *reader, Origin origin, Entry *entry) {
  entry->index = ++*reader->index;
  entry->layout = origin.layout;
  reader->entries++;
  reader->context.last_start = (Mark){origin.first_byte, origin.line};
  if (reader->options.keep_text)
    entry->text = chunk_keep(reader->chunk, lines_at(&reader->lines, origin.first_byte),
                             origin.end_byte - origin.first_byte);
  return chunk_add(reader->chunk, entry);
}

Entry *add_puzzle(Reader *reader, Origin origin, Shape shape) {
  return add_entry(reader, origin,
                   &(Entry){.line = origin.line,
                            .symbols = {.alphabet = from_one, .first_number = 1},
                            .shape = shape});
}

void add_variant(Reader *reader, Origin origin, Puzzle puzzle) {
  Entry *entry = add_puzzle(reader, origin, puzzle.grid.shape);
  if (!entry)
    return;
  Grid grid = chunk_grid(reader->chunk, entry);
  assert(grid.cells);
  grid_copy(grid, puzzle.grid);
  for (size_t i = 0; i < puzzle.rules.count; i++)
    chunk_add_rule(reader->chunk, &puzzle.rules.items[i]);
}

static size_t display_width(const char *text, const char *end) {
  size_t width = 0;
  while (text < end) {
    uint32_t character = utf8_next(&text, end);
    bool wide = (character >= 0x2e80 && character <= 0xd7a3) ||
                (character >= 0xff01 && character <= 0xff60);
    if (character != 0xfeff)
      width += wide ? 2 : 1;
  }
  return width;
}

static void print_excerpt(Buffer *out, const Lines *lines, Place place) {
  const char *text = lines_at(lines, place.line.offset);
  const char *end = text + lines_available(lines, place.line.offset);
  size_t start = out->size, indent = 0;
  uint32_t column = 0;
  while (text < end && *text != '\n' && *text != '\r' && column < place.column + EXCERPT_AFTER &&
         out->size - start < 4096) {
    const char *from = text;
    bool counts = next_glyph(&text, end) != GLYPH_NONE;
    size_t before = out->size;
    if (column + EXCERPT_BEFORE >= place.column)
      print_visible(out, *from == '\t' ? "→" : from, *from == '\t' ? 3 : (size_t)(text - from));
    if (column < place.column && !out->failed && out->size > before)
      indent += display_width(out->data + before, out->data + out->size);
    column += counts;
  }
  buffer_put(out, '\n');
  buffer_repeat(out, " ", indent);
  buffer_put(out, '^');
}

void reject(Reader *reader, Origin origin, Place place, const char *format, ...) {
  Chunk *chunk = reader->chunk;
  Entry entry = {.line = place.line.number,
                 .column = lines_indent(&reader->lines, place.line) + place.column + 1};
  size_t start = chunk->text.size;
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&chunk->text, format, arguments);
  va_end(arguments);
  entry.problem = chunk_end_span(chunk, start);
  reader->errors++;
  if (reader->errors <= EXCERPTS) {
    start = chunk->text.size;
    print_excerpt(&chunk->text, &reader->lines, place);
    entry.excerpt = chunk_end_span(chunk, start);
  }
  add_entry(reader, origin, &entry);
}

void drop_entry(Reader *reader) {
  chunk_drop_last(reader->chunk);
  --*reader->index;
  reader->entries--;
}

void report_fault(Reader *reader, uint64_t line, const char *problem) {
  Entry entry = {.line = line, .problem = chunk_keep(reader->chunk, problem, strlen(problem))};
  chunk_add(reader->chunk, &entry);
}

/* Returns the token at fault, if any. */
static const Token *try_tokens(Reader *reader, Origin origin, Tokens tokens) {
  const ReadOptions *options = &reader->options;
  bool marks = options->box.cells != tokens.count && are_pencil_marks(tokens);
  Shape shape;
  if (!choose_shape(marks ? 81 : tokens.count, options, &shape, &reader->problem))
    return &tokens.items[tokens.count - 1];
  Entry *entry = add_puzzle(reader, origin, shape);
  const Token *culprit = NULL;
  if (!entry || read_cells(tokens, options, chunk_grid(reader->chunk, entry), &entry->symbols,
                           &culprit, &reader->problem))
    return NULL;
  drop_entry(reader);
  return culprit;
}

void accept_tokens(Reader *reader, Origin origin, Tokens tokens) {
  reader->problem.size = 0;
  reader->chunk->out_of_memory |= reader->tokens.failed;
  const Token *culprit = reader->chunk->out_of_memory ? NULL : try_tokens(reader, origin, tokens);
  reader->chunk->out_of_memory |= reader->problem.failed;
  if (culprit)
    reject(reader, origin, culprit->place, "%s", buffer_string(&reader->problem));
}

void note_once(Reader *reader, const char *format, ...) {
  Buffer *notes = reader->options.answer_notes, note = {0};
  if (!notes || notes->size >= MAX_NOTES_BYTES)
    return;
  const char *file = reader->lines.decoder.source.input.name;
  print_visible(&note, file, strlen(file));
  buffer_print(&note, ": ");
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&note, format, arguments);
  va_end(arguments);
  buffer_put(&note, '\n');
  if (!strstr(buffer_string(notes), buffer_string(&note)))
    buffer_append(notes, note.data, note.size);
  reader->chunk->out_of_memory |= note.failed || notes->failed;
  buffer_free(&note);
}

bool begin_answer(Reader *reader, Aside *aside) {
  *aside = (Aside){reader->chunk, *reader->index, reader->entries};
  if (!reader->chunk->answers)
    return false;
  reader->chunk = reader->chunk->answers;
  reader->in_answer = true;
  --*reader->index;
  return true;
}

/* Six digits are what a spreadsheet leaves of a grid. One in letters has none, but is long. */
bool is_placeholder(Piece answer) {
  return piece_count(answer, "0123456789") < 6 && answer.size < 81;
}

void mark_placeholder(Reader *reader, const Aside *aside) {
  if (reader->entries > aside->entries && chunk_size(reader->chunk))
    chunk_entry(reader->chunk, chunk_size(reader->chunk) - 1)->is_placeholder = true;
}

void end_answer(Reader *reader, const Aside *aside) {
  Chunk *answers = reader->chunk;
  assert(reader->in_answer && answers == aside->chunk->answers);
  while (chunk_size(answers) && chunk_entry(answers, chunk_size(answers) - 1)->index > aside->index)
    chunk_drop_last(answers); /* of a list of solutions, the first will do */
  aside->chunk->out_of_memory |= answers->out_of_memory;
  reader->chunk = aside->chunk;
  reader->in_answer = false;
  *reader->index = aside->index;
  reader->entries = aside->entries;
}
