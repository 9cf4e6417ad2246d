#include "read/layouts/step.h"

#include "puzzle/verdict.h"
#include "read/layouts/answer_lines.h"
#include "read/layouts/common/unapplied_rules.h"
#include "read/layouts/data/items.h"
#include "read/layouts/data/literal.h"
#include "read/layouts/data/table.h"
#include "read/layouts/grids/grid.h"
#include "read/layouts/lines/foreign.h"
#include "read/layouts/lines/inline.h"
#include "read/layouts/lines/plain.h"
#include "read/layouts/lines/triples.h"
#include "read/layouts/lines/words.h"
#include "read/layouts/variants/drafts.h"
#include "read/layouts/variants/fpuzzles.h"
#include "read/layouts/variants/iss.h"
#include "read/tokens/markup.h"

/* In a .sdk file, only [Puzzle] is the puzzle. */
static bool is_other_section(Reader *reader, Piece line) {
  line = piece_trim(line);
  if (line.size > 3 && line.text[0] == '[' && line.text[line.size - 1] == ']' &&
      is_letter(line.text[1]) && is_letter(line.text[2]) && !piece_count(line, ", /")) {
    reader->in_sections |= piece_is(line, "[Puzzle]");
    reader->skipping_section =
        piece_is(line, "[State]") || (reader->in_sections && !piece_is(line, "[Puzzle]"));
    return true;
  }
  return reader->skipping_section;
}

static bool is_comment(Piece line) {
  const char *text = skip_spaces(line.text);
  return *text == '#' || *text == '%' || !strncmp(text, "//", 2);
}

static bool is_missing_answer(Reader *reader, Origin origin, Piece line) {
  for (size_t i = 0; reader->options.holds_answers && i < VERDICTS; i++)
    if (piece_is(piece_trim(line), verdict_names[i])) {
      reject(reader, origin, line.place, "this is a verdict, where an answer should be");
      return true;
    }
  return false;
}

static bool has_long_run(const char *text) {
  static const char cells[] = "0123456789.";
  size_t run = 0;
  while (run < 81 && (text = strpbrk(text + run, cells)))
    run = strspn(text, cells);
  return text;
}

/* A record of JSON Lines with a puzzle in a string, and no list. */
static bool is_flat_record(Piece line) {
  return line.size > 81 && line.text[0] == '{' && line.text[line.size - 1] == '}' &&
         !strpbrk(line.text + 1, "[{(") && has_long_run(line.text);
}

/* Layouts that look ahead. One that declines has moved the text, but not the line's glyphs. */
static bool read_list(Reader *reader, Line *line, Piece glyphs) {
  static const struct {
    const char *signs;        /* one of which its first line has */
    size_t shortest, longest; /* of that line */
    bool (*read)(Reader *);
  } layouts[] = {{"<", 1, SIZE_MAX, read_elements},
                 {"[{", 1, SIZE_MAX, read_objects},
                 {"0123456789[({", 1, SIZE_MAX, read_triples},
                 {"0123456789.-_*xX", 1, 80, read_cell_lines},
                 {" ,;|\t", 150, SIZE_MAX, read_candidate_line}};
  if (is_flat_record(glyphs))
    return false;
  Mark after = reader->lines.cursor;
  uint64_t before = reader->entries;
  for (size_t i = 0; i < COUNT_OF(layouts); i++) {
    reader->lines.cursor = line->mark;
    if (glyphs.size >= layouts[i].shortest && glyphs.size <= layouts[i].longest &&
        strpbrk(glyphs.text, layouts[i].signs) && layouts[i].read(reader)) {
      reject_if_text_sets_rule(reader, before, line->mark);
      if (layouts[i].read == read_objects)
        warn_if_like_fpuzzles(reader, line->mark, before);
      return true;
    }
  }
  reader->lines.cursor = after;
  line->text = lines_at(&reader->lines, line->mark.offset);
  return false;
}

/* Formats that their first line gives away. */
static bool read_named_format(Reader *reader, Origin origin, Piece line) {
  if (is_iss_divider(line))
    reader->divided_entries = reader->entries;
  return (!table_may_begin_with_iss(reader) && accept_iss(reader, line, read_step)) ||
         accept_one_line_variant(reader, origin, line) ||
         reject_foreign_file(reader, origin, line) ||
         (!strchr(line.text, '{') && !has_long_run(line.text) &&
          accept_links(reader, origin, line));
}

static void read_line(Reader *reader, Line line) {
  const char *text = to_glyphs(&reader->glyphs, line.text, line.size);
  Piece glyphs = {text, strlen(text), {line.mark, 0}};
  Origin origin = origin_since(reader, line.mark, LAYOUT_LINE);
  if (!glyphs.size || (!reader->one_a_line && is_other_section(reader, glyphs)) ||
      is_missing_answer(reader, origin, glyphs))
    return;
  if (is_comment(glyphs)) {
    table_consider_comment(reader, glyphs);
    return;
  }
  if (reader->one_a_line) {
    read_answer_line(reader, line, glyphs);
    return;
  }
  if (read_named_format(reader, origin, glyphs))
    return;
  if (strspn(text, " \t,;") < glyphs.size)
    table_consider(reader, glyphs);
  if (reader->table.active) {
    reader->lines.cursor = line.mark;
    reader->table.active = read_table_row(reader);
    return;
  }
  reader->lines.cursor = line.mark; /* looking ahead may have moved the text */
  lines_next(&reader->lines, &line);
  if (accept_solo_id(reader, origin, glyphs) || read_list(reader, &line, glyphs))
    return;
  if (numbers_cell_columns(glyphs)) {
    table_note_text(reader, line);
    return;
  }
  if (read_attributes(reader, origin, glyphs))
    return;
  if (strchr(text, '<') &&
      piece_count(glyphs, "<") >= 2 * (size_t)MIN_SIDE) /* rows, all on one line */
    strip_tags(reader->glyphs.data);
  if (literal_begin(reader, line, glyphs) || reject_stray_iss(reader, origin, glyphs) ||
      read_inline_puzzle(reader, origin, glyphs))
    return;
  reader->lines.cursor = line.mark;
  if (read_grid(reader))
    return;
  reader->lines.cursor = line.mark; /* looking ahead has moved the text */
  lines_next(&reader->lines, &line);
  glyphs.text = to_glyphs(&reader->glyphs, line.text, line.size);
  if (!reader->glyphs.failed && !reject_if_damaged(reader, origin, glyphs))
    table_note_text(reader, line);
}

bool read_step(Reader *reader, size_t wanted) {
  Table *table = &reader->table;
  if (reader->literal.active) {
    literal_continue(reader);
    return true;
  }
  lines_release(&reader->lines);
  table->active = table->active && read_table_row(reader);
  if (table->active)
    return true;
  if (!table->candidate.size && !reader->skipping_section && !reader->under_chosen_name &&
      read_plain_lines(reader, wanted))
    return true;
  Line line;
  if (!lines_next(&reader->lines, &line))
    return false;
  read_line(reader, line);
  return true;
}
