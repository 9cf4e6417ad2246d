#include "read/layouts/data/literal.h"

#include "read/layouts/common/json_syntax.h"
#include "read/layouts/data/json.h"
#include "read/layouts/data/nest.h"
#include "read/layouts/data/opening.h"
#include "read/layouts/data/spot.h"
#include "read/layouts/lines/inline.h"
#include "read/tokens/evidence.h"
#include "read/tokens/names.h"
#include "read/tokens/stretch.h"

enum { MAX_PUZZLE_BYTES = 1 << 20, MAX_RETREATS = 16 };

static const char too_deep[] = "brackets nest deeper than the limit of 64";
static const char too_large[] = "a JSON object is larger than the limit of 16 MiB; write its "
                                "puzzles as an array or as JSON Lines";
static const char too_intricate[] =
    "a JSON object has so many values that it would pass the limit of "
    "256 MiB of memory; write its puzzles as an array or as JSON Lines";

/* Did it open amid code or prose, on a line that names no puzzle, and then show no cells? */
static bool was_other_text(Reader *reader) {
  const Literal *literal = &reader->literal;
  Tokens waiting = tokens_from(&literal->nest.tokens, 0);
  waiting.count = waiting.count < 18 ? waiting.count : 18;
  return literal->in_code && !literal->names_puzzle && !reader->options.holds_answers &&
         reader->entries == literal->entries_before && !line_shows_puzzle(waiting);
}

/* The lines that an unclosed bracket of other text took in get a fresh look. A limit on that keeps
 * the time linear. */
static void give_up(Reader *reader, Spot spot, const char *problem) {
  Literal *literal = &reader->literal;
  if (was_other_text(reader) && literal->second_line.offset >= reader->lines.released &&
      literal->retreats++ < MAX_RETREATS)
    reader->lines.cursor = literal->second_line;
  else
    reject(reader, (Origin){spot.place.line.number, spot.byte, spot.byte, LAYOUT_OTHER}, spot.place,
           "%s", problem);
  literal->active = false;
}

/* Past a limit there is no telling where the next puzzle begins, so the input ends. */
static void exceed_limit(Reader *reader, Spot spot, const char *problem) {
  reader->lines.cursor = spot.place.line;
  lines_fail(&reader->lines, problem);
  reader->literal.active = false;
}

/* A record of JSON Lines that lost its end must not swallow the next. */
static bool starts_new_record(Reader *reader, Spot first, char last) {
  bool next_record = !first.place.column && spot_peek(reader) == '{' && !is_one_of(last, "[:") &&
                     reader->literal.spot.place.line.number == first.place.line.number + 1;
  if (next_record)
    reader->lines.cursor = reader->literal.spot.place.line;
  return next_record;
}

static const char *find_excess(size_t depth, uint64_t bytes, size_t memory) {
  if (depth > MAX_NESTING)
    return too_deep;
  if (bytes > MAX_OBJECT_BYTES)
    return too_large;
  return memory > MAX_OBJECT_MEMORY ? too_intricate : NULL;
}

static void read_object(Reader *reader) {
  Literal *literal = &reader->literal;
  Spot first = literal->spot;
  size_t depth = literal->nest.depth, memory = 0;
  char last = '\0';
  do {
    char glyph = spot_peek(reader);
    if (glyph == END_OF_LINE &&
        (!spot_next_line(reader) || starts_new_record(reader, first, last))) {
      give_up(reader, first, "this JSON object is never closed");
      return;
    }
    if (glyph == '"' || (glyph == '\'' && is_one_of(last, "{[(,:")))
      take_string(reader);
    else if (glyph != END_OF_LINE)
      spot_advance(reader);
    last = (char)(is_space(glyph) ? last : glyph);
    if (is_one_of(glyph, "{["))
      depth++;
    else if (is_one_of(glyph, "]}"))
      depth--;
    memory += json_memory_for(glyph);
    const char *excess = find_excess(depth, literal->spot.byte - first.byte, memory);
    if (excess) {
      exceed_limit(reader, first, excess);
      return;
    }
  } while (depth > literal->nest.depth);
  read_json_object(reader, first, literal->spot);
}

static void skip_comment(Reader *reader, Piece first_word) {
  bool to_line_end = first_word.text[1] == '/';
  bool closed = !to_line_end && piece_has(first_word, "*/");
  for (char last = '\0'; !closed && spot_peek(reader) != END_OF_LINE;) {
    char glyph = spot_advance(reader);
    closed = !to_line_end && last == '*' && glyph == '/';
    last = glyph;
  }
}

/* NumPy writes the items of a list as np.int64(5). */
static Piece take_word(Reader *reader) {
  Piece word = take_until(reader, " \t\n,;|[]{}()#%\"'");
  if (spot_peek(reader) != '(' || !piece_has(word, "np.") ||
      !(piece_has(word, "int") || piece_has(word, "float")))
    return word;
  spot_advance(reader);
  word = take_until(reader, ")\n");
  spot_advance(reader);
  return word;
}

/* It was code or prose. A line after its first gets a fresh look, since it may hold a puzzle. */
static void abandon(Reader *reader) {
  Literal *literal = &reader->literal;
  literal->active = false;
  if (literal->spot.place.line.number > literal->nest.opened[0].place.line.number)
    reader->lines.cursor = literal->spot.place.line;
}

/* In a list of answers no item may be passed over, or the later ones would shift. */
static bool is_at_answer(const Reader *reader) {
  return reader->one_an_item && reader->literal.nest.depth == 1;
}

static void read_answer_item(Reader *reader, Piece item) {
  Origin origin = origin_without_text(item.place);
  if (find_stretches(item, SHORTEST_PUZZLE).puzzle.cells)
    read_field(reader, origin, piece_trim(item));
  else
    reject(reader, origin, item.place, "expected an answer in this item");
}

static void open_list(Reader *reader) {
  if (is_at_answer(reader))
    reader->literal.entries_before_item = reader->entries;
  nest_open(reader, reader->literal.spot);
  spot_advance(reader);
}

static void close_list(Reader *reader) {
  Place place = reader->literal.spot.place;
  spot_advance(reader);
  nest_close(reader, reader->literal.spot);
  if (!is_at_answer(reader))
    return;
  nest_settle(reader);
  if (reader->entries == reader->literal.entries_before_item)
    read_answer_item(reader, (Piece){"", 0, place});
}

/* In [[A, null, A]] the answers lie deeper, and a record's other fields may lie among them. */
static bool is_missing_inner_answer(const Reader *reader, Piece word) {
  Token token = token_of(word);
  return reader->one_an_item && reader->literal.nest.depth == reader->literal.answer_depth &&
         token_is_blank(&token) && (!word.size || is_letter(word.text[0]));
}

/* Matlab's "..." and a backslash carry a line on, and are no part of a cell. */
static Piece without_continuation(Reader *reader, Piece word) {
  size_t size = word.size && word.text[word.size - 1] == '\\';
  if (word.size >= 3 && word.size <= 5 && !memcmp(word.text + word.size - 3, "...", 3))
    size = 3;
  Piece ahead = size ? piece_trim(text_ahead(reader)) : word;
  return piece_slice(word, 0, !ahead.size || *ahead.text == '%' ? word.size - size : word.size);
}

/* A block of statements begins as a list does. */
static bool may_be_code(const Reader *reader) {
  const Literal *literal = &reader->literal;
  return literal->nest.depth == 1 &&
         reader->entries == (literal->outer_bracket == '[' ? 0 : literal->entries_before);
}

/* A name, as in dtype=int8, is passed over where no cells are waiting. Elsewhere it is an error. */
static void read_word(Reader *reader) {
  Nest *nest = &reader->literal.nest;
  Piece word = cell_of_word(without_continuation(reader, take_word(reader)));
  Token token = token_of(word);
  if (!word.size ||
      (reader->literal.last_sign == '(' && (piece_is(word, "list") || piece_is(word, "vector"))))
    return;
  if (word.size >= 2 && (!memcmp(word.text, "//", 2) || !memcmp(word.text, "/*", 2))) {
    skip_comment(reader, word);
  } else if (is_at_answer(reader) && spot_peek(reader) != '(' && !piece_count(word, "=")) {
    read_answer_item(reader, word);
  } else if (is_missing_inner_answer(reader, word)) {
    nest_settle(reader);
    read_answer_item(reader, word);
  } else if (word.size > LONGEST_ROW) {
    nest_string(reader, word);
  } else if (token_is_cell(&token) || !nest_is_idle(nest)) {
    nest_cell(reader, word);
  } else if (spot_peek(reader) != '(' && may_be_code(reader)) {
    abandon(reader);
  }
}

/* Lisp's '(1 2) is a list, as long as no later quote closes a string. */
static bool at_quoted_list(const Reader *reader) {
  Piece ahead = text_ahead(reader);
  if (ahead.size < 2 || memcmp(ahead.text, "'(", 2) != 0 || piece_count(ahead, ","))
    return false;
  return reader->literal.outer_bracket == '(' && !piece_has(ahead, ")'");
}

/* A semicolon ends a row in Matlab, and begins a comment in Lisp. A hash may be Lisp's too. */
static bool at_comment(const Reader *reader, char glyph) {
  if (!is_one_of(glyph, "%#;"))
    return false;
  Piece ahead = text_ahead(reader);
  if (glyph == ';')
    return reader->literal.outer_bracket == '(' && !piece_count(ahead, ",") && ahead.size > 2 &&
           (ahead.text[1] == ';' || is_letter(ahead.text[2]));
  return glyph == '%' || ahead.size < 3 ||
         !(ahead.text[1] == '(' || (ahead.text[1] == 'f' && is_one_of(ahead.text[2], " )]")));
}

/* With no item before it, a comma leaves one of JavaScript's holes. */
static void read_comma(Reader *reader) {
  if (is_one_of(reader->literal.last_sign, ",[") && !is_at_answer(reader))
    nest_hole(reader, reader->literal.spot.place);
  spot_advance(reader);
}

static void read_string(Reader *reader) {
  Piece string = take_string(reader);
  bool has_lines = memchr(string.text, '\n', string.size);
  if (has_lines && nest_text(reader, origin_without_text(string.place), string))
    return;
  for (size_t i = 0; has_lines && i < reader->literal.word.size; i++)
    if (string.text[i] == '\n')
      reader->literal.word.data[i] = ' ';
  if (is_at_answer(reader))
    read_answer_item(reader, string);
  else
    nest_string(reader, string);
}

static void read_item(Reader *reader) {
  Literal *literal = &reader->literal;
  char glyph = spot_peek(reader);
  if (glyph == '{' && at_object(reader)) {
    read_object(reader);
  } else if (is_one_of(glyph, "[{(") && literal->nest.depth == MAX_NESTING) {
    exceed_limit(reader, literal->spot, too_deep);
  } else if (is_one_of(glyph, "[{(")) {
    open_list(reader);
  } else if (is_one_of(glyph, "]})")) {
    close_list(reader);
  } else if (at_comment(reader, glyph)) {
    take_until(reader, "\n");
    return;
  } else if (glyph == ',') {
    read_comma(reader);
  } else if (is_one_of(glyph, " \t;|#") || (glyph == '\'' && at_quoted_list(reader))) {
    spot_advance(reader);
    if (glyph == '#' && spot_peek(reader) == 'f')
      nest_cell(reader, (Piece){".", 1, take_word(reader).place});
  } else if (is_one_of(glyph, "\"'")) {
    read_string(reader);
  } else {
    read_word(reader);
  }
  literal->last_sign = (char)(is_space(glyph) ? literal->last_sign : glyph);
}

/* The survey of a file of answers finds them in the list that holds the first two. */
static void track_answer_depth(Reader *reader, uint64_t before) {
  Literal *literal = &reader->literal;
  size_t depth = literal->nest.depth;
  if (!before && reader->entries)
    literal->answer_depth = depth + (reader->entries > 1);
  else if (reader->entries == 1 && depth < literal->answer_depth)
    literal->answer_depth = depth;
}

/* Another literal may follow on the same line. */
static bool find_next_opening(Reader *reader) {
  while (is_one_of(spot_peek(reader), " \t,;)"))
    spot_advance(reader);
  return is_one_of(spot_peek(reader), "[{");
}

/* Lets go of the lines before this one. Lists that opened there can have no text of their own. */
static void release_behind(Reader *reader) {
  Literal *literal = &reader->literal;
  reader->lines.released = literal->spot.place.line.offset;
  for (size_t i = 0; i < literal->nest.depth; i++)
    literal->nest.opened[i] = literal->spot;
}

void literal_continue(Reader *reader) {
  Literal *literal = &reader->literal;
  Nest *nest = &literal->nest;
  uint64_t before = reader->entries;
  while (literal->active && reader->entries == before && !reader->chunk->out_of_memory) {
    if (spot_peek(reader) != END_OF_LINE) {
      read_item(reader);
      if (!reader->surveyed)
        track_answer_depth(reader, before);
      literal->active = literal->active && (nest->depth || find_next_opening(reader));
    } else if (nest_is_idle(nest) &&
               literal->spot.byte - reader->lines.released > MAX_PUZZLE_BYTES &&
               reader->lines.released < literal->spot.place.line.offset) {
      release_behind(reader);
    } else if (literal->spot.place.line.offset - reader->lines.released > MAX_LINE_BYTES ||
               !spot_next_line(reader)) {
      give_up(reader, nest->opened[nest->depth - 1], "this bracket is never closed");
    }
  }
  if (literal->active && nest_is_idle(nest))
    release_behind(reader);
}

/* R fills a matrix column by column, unless byrow is true. t() turns it over again. */
static bool is_by_column(Reader *reader, Piece code) {
  bool vector = code.size && code.text[code.size - 1] == 'c';
  bool turned = piece_has(code, " t(") || piece_has(code, "-t(") || piece_has(code, "=t(");
  if (!vector || !(piece_has(code, "matrix(") || piece_has(code, "structure(")))
    return code.size >= 5 && piece_is(piece_slice(code, code.size - 5, 5), "cbind") && !turned;
  bool by_row = piece_has(code, "byrow=T") || piece_has(code, "byrow = T") || true_follows(reader);
  return by_row == turned;
}

bool literal_begin(Reader *reader, Line line, Piece glyphs) {
  const char *opening = find_literal(glyphs, reader->options.holds_answers);
  if (!opening)
    return false;
  Piece code = piece_slice(glyphs, 0, (size_t)(opening - glyphs.text));
  Literal *literal = &reader->literal;
  literal->active = true;
  literal->entries_before = reader->entries;
  literal->in_code = piece_trim(code).size;
  literal->names_puzzle = literal->in_code && classify_name(glyphs) > NAME_OTHER;
  literal->last_sign = '\0';
  literal->second_line = reader->lines.cursor;
  nest_reset(&literal->nest);
  spot_enter_line(literal, line);
  for (size_t i = 0; i < code.size; i++)
    spot_advance(reader);
  literal->outer_bracket = *opening;
  literal->nest.by_column = is_by_column(reader, code);
  return true;
}

bool literal_is_list(const Reader *reader) { return spot_peek(reader) == '['; }
