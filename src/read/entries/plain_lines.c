#include "read/entries/plain_lines.h"

#include "read/blocks/cutter.h"
#include "read/cells/plain.h"
#include "read/entries/held.h"
#include "read/entries/output.h"
#include "read/entries/remarks.h"
#include "read/rule_switches.h"

/* Converts the line at the start of the text. Returns its size with its line end, or 0. */
static size_t read_plain_line(Piece text, uint16_t *cells) {
  if (text.size < 83)
    return 0;
  size_t size = text.text[81] == '\r' ? 83 : 82;
  return text.text[size - 1] == '\n' && read_plain_cells(text.text, cells) ? size : 0;
}

/* Nothing that came before may have a claim on the next puzzle. */
static bool is_plain_sailing(const Reader *reader) {
  const ReadOptions *options = &reader->options;
  const Found *held = &reader->held;
  bool held_is_whole = !reader->holds || (chunk_size(&held->puzzle) && !held->context.iss.size &&
                                          !reader->holds_short_link);
  return allows_plain_cells(options) && is_between_puzzles(&reader->cutter) && held_is_whole &&
         !has_remarks(&reader->remarks) && !reader->section.has_rules &&
         !(options->holds_answers && options->answer_name && !reader->is_under_name);
}

static bool add_line(Reader *reader, Piece line, uint64_t number, const uint16_t *cells) {
  Chunk *chunk = reader->chunk;
  Entry puzzle = {.index = ++*reader->index,
                  .line = number,
                  .symbols = {.alphabet = from_one, .first_number = 1},
                  .shape = SHAPE_9X9};
  if (reader->options.keep_text) {
    Piece original = window_original(window_of(reader), line.at, piece_end(line));
    puzzle.text = chunk_keep(chunk, original.text, original.size);
  }
  Entry *entry = chunk_add(chunk, &puzzle);
  if (!entry)
    return false;
  memcpy(chunk->grids.data + entry->grid, cells, 81 * sizeof *cells);
  if (reader->options.switches)
    apply_switches(chunk, entry, reader->options.switches);
  return true;
}

size_t read_plain_lines(Reader *reader, size_t wanted) {
  Window *window = window_of(reader);
  Piece rest = window_piece(window, reader->cutter.state.at, window_end(window));
  uint16_t cells[2][81];
  size_t size = read_plain_line(rest, cells[0]), count = 0;
  size_t next_size = size ? read_plain_line(piece_from(rest, size), cells[1]) : 0;
  if (!next_size || window->outer || !is_plain_sailing(reader))
    return 0;
  release_held(reader);
  decide_answer_layout(reader, ANSWERS_ON_LINES);
  char blank = memchr(rest.text, '.', 81) ? '.' : '0';
  uint64_t line = line_of(reader, rest.at);
  while (next_size &&
         add_line(reader, piece_slice(rest, 0, size), line + count, cells[count % 2])) {
    memcpy(reader->last_cells, cells[count % 2], sizeof reader->last_cells);
    rest = piece_from(rest, size);
    size = next_size;
    next_size =
        ++count < wanted ? read_plain_line(piece_from(rest, size), cells[(count + 1) % 2]) : 0;
  }
  window_note_line(window, rest.at, line + count);
  skip_plain_lines(&reader->cutter, rest.at, count, blank);
  reader->entries += count;
  reader->section.has_bare_grid = reader->has_written_puzzle = true;
  reader->remarks.held_has_title = reader->last_record_had_one = false;
  return count;
}
