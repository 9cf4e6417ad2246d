#include "read/layouts/answer_lines.h"

#include "read/layouts/common/answer_choice.h"
#include "read/layouts/common/trial.h"
#include "read/layouts/data/literal.h"
#include "read/layouts/grids/grid.h"
#include "read/layouts/lines/inline.h"
#include "read/tokens/cells.h"
#include "read/tokens/names.h"

enum { SHORTEST_FRAME = 9 }; /* "+---+---+" is passed over, and "-" is a missing answer */

static bool read_literal_within_line(Reader *reader, Line line, Piece glyphs) {
  if (!literal_begin(reader, line, glyphs))
    return false;
  Trial trial = begin_trial(reader);
  const Mark *cursor = &reader->lines.cursor;
  while (reader->literal.active && cursor->offset == trial.cursor.offset &&
         !reader->chunk->out_of_memory)
    literal_continue(reader);
  bool within = cursor->offset == trial.cursor.offset && reader->entries > trial.entries;
  bool past_limit = cursor->offset < trial.cursor.offset; /* which has ended the input */
  end_trial(reader, &trial, within || past_limit);
  return within || past_limit;
}

/* A small puzzle, or a grid of rows or its frame, as solve mixes them with lines. */
static bool read_grid_among_lines(Reader *reader, Line line) {
  Trial trial = begin_trial(reader);
  reader->lines.cursor = line.mark;
  bool keep = read_grid(reader);
  if (reader->entries == trial.entries)
    keep &= line.size >= SHORTEST_FRAME;
  else
    keep =
        reader->lines.cursor.offset == trial.cursor.offset || spans_rows(reader, line.mark.number);
  end_trial(reader, &trial, keep);
  return keep;
}

static bool is_heading(Reader *reader, Piece text) {
  if (reader->entries ||
      !(is_answer_heading(&reader->options, text) || classify_name(text) >= NAME_GRID))
    return false;
  reader->under_chosen_name = is_chosen_name(&reader->options, text);
  return true;
}

void read_answer_line(Reader *reader, Line line, Piece glyphs) {
  Origin origin = origin_since(reader, line.mark, LAYOUT_LINE);
  const char *start = skip_spaces(glyphs.text);
  uint64_t before = reader->entries;
  if (!*start || !strncmp(start, "```", 3) || is_heading(reader, piece_trim(glyphs)))
    return;
  if (read_attributes(reader, origin, glyphs) || read_literal_within_line(reader, line, glyphs))
    return;
  glyphs.text = to_glyphs(&reader->glyphs, lines_at(&reader->lines, line.mark.offset), line.size);
  if (reader->glyphs.failed)
    return;
  if (is_prime_sided_answer(piece_trim(glyphs)))
    read_field(reader, origin, piece_trim(glyphs));
  else if (!read_inline_puzzle(reader, origin, glyphs) && !read_grid_among_lines(reader, line))
    reject(reader, origin, glyphs.place, "expected an answer on this line");
  if (reader->under_chosen_name && reader->entries > before && !reader->chunk->out_of_memory &&
      reader->chunk->answers)
    chunk_copy(reader->chunk->answers, reader->chunk, last_entry(reader->chunk));
}
