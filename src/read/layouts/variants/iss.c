#include "read/layouts/variants/iss.h"

#include "read/formats/iss_text.h"
#include "read/layouts/variants/drafts.h"

/* More entries in a row than MAX_SECTIONS are a list of puzzles. */
enum { MAX_SECTIONS = 4, MAX_BYTES_AHEAD = 16 << 10 };

/* Where a stretch without white space stood. */
typedef struct {
  size_t offset;
  Place place;
} Run;

typedef struct {
  Place start;
  Buffer text, runs;
  bool has_shape;
  uint64_t sections; /* the last entries, which belong to this puzzle */
  const char *flaw;
} Text;

static void append_text(Text *text, Piece line) {
  for (size_t at = 0, size; at < line.size && line.text[at] != '#'; at += size + !size) {
    for (size = 0; at + size < line.size && !is_one_of(line.text[at + size], " \t#");)
      size++;
    if (text->text.size + size > MAX_ISS_BYTES) {
      text->flaw = "this puzzle's text is longer than 4 MB";
    } else if (size) {
      Run run = {text->text.size, piece_slice(line, at, size).place};
      buffer_append(&text->runs, &run, sizeof run);
      buffer_append(&text->text, line.text + at, size);
    }
  }
}

static Place place_of(const Text *text, size_t offset) {
  const Run *runs = (const Run *)(void *)text->runs.data;
  Place place = text->start;
  for (size_t i = 0; i < text->runs.size / sizeof *runs && runs[i].offset <= offset; i++)
    place = (Place){runs[i].place.line, runs[i].place.column + (uint32_t)(offset - runs[i].offset)};
  return place;
}

static const Entry *section_at(const Reader *reader, const Text *text, size_t index) {
  return chunk_entry(reader->chunk, chunk_size(reader->chunk) - text->sections + index);
}

static bool merge_sections(const Reader *reader, const Text *text, Draft *draft) {
  for (size_t i = 0, with_givens = 0; i < text->sections; i++) {
    Puzzle section = chunk_puzzle(reader->chunk, section_at(reader, text, i));
    Grid grid = draft_grid(draft);
    if (!same_shape(section.grid.shape, grid.shape))
      return note_problem(draft, 0, "these rules are for a %ux%u grid, unlike the one with them",
                          grid.shape.side, grid.shape.side);
    if (count_givens(section.grid) && with_givens++)
      return note_problem(draft, 0,
                          "these rules stand with several grids; part puzzles with a "
                          "line \"---\", or use --rules for all");
    for (unsigned cell = 0; cell < grid.shape.cells; cell++)
      if (grid_get(grid, cell) == all_digits(grid.shape))
        grid_set(grid, cell, grid_get(section.grid, cell));
    for (size_t j = 0; j < section.rules.count; j++)
      if (!add_rule(draft, 0, &section.rules.items[j]))
        return false;
  }
  return true;
}

static Shape shape_of_text(const char *text, size_t size, Shape box) {
  unsigned side = iss_side(text, size);
  return side && side != box.side ? usual_shape(side) : box;
}

static void compose(Reader *reader, Text *text, Draft *draft) {
  const char *items = buffer_string(&text->text);
  Shape box = text->sections ? section_at(reader, text, 0)->shape : reader->options.box;
  start_draft(draft, shape_of_text(items, text->text.size,
                                   box.side && box.side <= MAX_VARIANT_SIDE ? box : SHAPE_9X9));
  if (text->flaw)
    note_problem(draft, 0, "%s", text->flaw);
  else if (merge_sections(reader, text, draft))
    read_iss(draft, items, text->text.size);
}

/* A damaged section is the error of the whole puzzle. */
static bool keep_damaged_section(Reader *reader, const Text *text) {
  for (size_t i = 0; i < text->sections; i++)
    if (section_at(reader, text, i)->problem.size) {
      Entry error = *section_at(reader, text, i);
      error.index -= i;
      for (size_t j = 1; j < text->sections; j++)
        drop_entry(reader);
      chunk_drop_last(reader->chunk);
      chunk_add(reader->chunk, &error);
      return true;
    }
  return false;
}

/* Puts one entry in place of the sections, and frees the text. */
static void accept_text(Reader *reader, Origin origin, Text *text) {
  if (!reader->chunk->out_of_memory && !keep_damaged_section(reader, text)) {
    Draft draft = {0};
    compose(reader, text, &draft);
    Entry first = text->sections ? *section_at(reader, text, 0) : (Entry){0};
    for (size_t i = 0; i < text->sections; i++)
      drop_entry(reader);
    Entry *entry = accept_draft(reader, origin, place_of(text, draft.problem_offset), &draft);
    if (entry && text->sections) {
      entry->symbols = first.symbols;
      entry->title = first.title;
      entry->warning = first.warning.size ? first.warning : entry->warning;
    }
  }
  reader->chunk->out_of_memory |= text->text.failed || text->runs.failed;
  buffer_free(&text->text);
  buffer_free(&text->runs);
}

bool is_iss_divider(Piece line) { return line.size < 8 && piece_is(piece_trim(line), "---"); }

/* An item may be broken anywhere, but then a "~" is at the break or after it. */
static bool continues_item(const Text *text, Piece line) {
  return strchr(line.text, '~') || (text->text.size && text->text.data[text->text.size - 1] == '~');
}

/* A grid needs no empty line before it. Other text there is a damaged item. */
static bool holds_grid_row(Piece line) {
  return piece_count(line, "0123456789.<>^:|+-_ ") > line.size / 2 && line.size >= MIN_SIDE &&
         !(is_one_of(*skip_spaces(line.text), "Rr") && line.size < 81);
}

/* Such as ".Lockout". A variant's grid has letters of one case, but for x as a blank. */
static bool has_form_of_item(Piece line) {
  const char *text = skip_spaces(line.text);
  return text[0] == '.' && is_letter(text[1]) && !is_lower(text[1]) && is_lower(text[2]) &&
         text[2] != 'x';
}

static void read_section(Reader *reader, Text *text, ReadStep *step) {
  uint64_t before = reader->entries;
  while (step(reader, 1) && reader->literal.active && !reader->chunk->out_of_memory)
    continue;
  text->sections += reader->entries - before;
}

static void gather(Reader *reader, Text *text, bool takes_grids, ReadStep *step) {
  bool in_items = true;
  for (Line next; !reader->chunk->out_of_memory && lines_next(&reader->lines, &next);) {
    Piece line = piece_of_line(&reader->glyphs, next);
    char first = *skip_spaces(line.text);
    if (first == '#')
      continue;
    if (is_iss_divider(line))
      return;
    bool is_text = begins_iss(line.text) || has_form_of_item(line) || continues_item(text, line) ||
                   (in_items && first && !holds_grid_row(line));
    in_items = is_text;
    if (is_text && !(text->has_shape && begins_with_iss_shape(line.text)) &&
        !is_whole_iss_puzzle(line.text)) {
      append_text(text, line);
      text->has_shape |= piece_has(line, ".Shape");
    } else if (first) {
      reader->lines.cursor = next.mark;
      if (is_text || !takes_grids || text->sections > MAX_SECTIONS)
        return;
      read_section(reader, text, step);
    }
  }
}

bool accept_iss(Reader *reader, Piece line, ReadStep *step) {
  if (!begins_iss(line.text))
    return false;
  Text text = {.start = line.place, .has_shape = piece_has(line, ".Shape")};
  bool takes_grids = !is_whole_iss_puzzle(line.text);
  uint64_t earlier = takes_grids ? reader->entries - reader->divided_entries : 0;
  if (earlier > MAX_SECTIONS || earlier > chunk_size(reader->chunk))
    text.flaw = "these rules come too late, and what stands above was read without them; put them "
                "first, or a line \"---\" before them if they are a new puzzle";
  else
    text.sections = earlier;
  append_text(&text, line);
  bool was_pinned = reader->lines.pinned;
  reader->lines.pinned = true;
  gather(reader, &text, takes_grids, step);
  reader->lines.pinned = was_pinned;
  Origin origin = origin_without_text(text.start);
  origin.layout = LAYOUT_OTHER;
  accept_text(reader, origin, &text);
  reader->divided_entries = reader->entries;
  return true;
}

bool reject_stray_iss(Reader *reader, Origin origin, Piece line) {
  const char *name = reader->options.holds_answers ? NULL : find_iss_item(line.text);
  if (!name || name >= line.text + line.size)
    return false;
  reject(reader, origin, piece_slice(line, (size_t)(name - line.text), 0).place,
         "ISS text needs a line of its own, or a column or key named \"rules\"");
  return true;
}

/* Titles, comments and further sections may stand between an entry and its rules. So may a "---",
 * which divides nothing if a grid takes it for one of its lines. */
bool iss_may_follow(Reader *reader) {
  uint64_t earlier = reader->entries - reader->divided_entries;
  if (!earlier || earlier > MAX_SECTIONS)
    return false;
  Lines *lines = &reader->lines;
  Mark cursor = lines->cursor;
  Buffer glyphs = {0};
  bool follows = false;
  for (Line next; !follows && lines_ready(lines, 0) && lines_next(lines, &next) &&
                  next.mark.offset - cursor.offset < MAX_BYTES_AHEAD;) {
    Piece line = piece_of_line(&glyphs, next);
    follows = begins_iss(line.text) && !is_whole_iss_puzzle(line.text);
  }
  lines->cursor = cursor;
  reader->chunk->out_of_memory |= glyphs.failed;
  buffer_free(&glyphs);
  return follows;
}

Shape shape_of_iss_field(Reader *reader, Piece field) {
  return field.size ? shape_of_text(field.text, field.size, reader->options.box)
                    : reader->options.box;
}

void apply_iss_field(Reader *reader, Origin origin, Piece field) {
  Text text = {.start = field.place, .sections = 1};
  append_text(&text, field);
  accept_text(reader, origin, &text);
}
