#include "read/layouts/lines/inline.h"

#include "read/layouts/common/context.h"
#include "read/layouts/lines/hodoku.h"
#include "read/layouts/lines/plain.h"
#include "read/tokens/cells.h"
#include "read/tokens/evidence.h"
#include "read/tokens/stretch.h"

static bool is_not_space(char glyph) { return !is_space(glyph); }

/* An answer, even a wrong or unfinished one, keeps nearly all of its puzzle's givens. A grid with
 * blanks that keeps 20 of 30, under three quarters, is another puzzle. */
static bool are_two_puzzles(Reader *reader, const Sighting *sighting) {
  if (sighting->other.cells != sighting->puzzle.cells || !sighting->other.blanks)
    return false;
  Tokens first = stretch_tokens(&reader->tokens, &sighting->puzzle);
  Tokens second = stretch_tokens(&reader->spare, &sighting->other);
  size_t givens = 0, kept = 0;
  for (size_t i = 0; i < first.count && i < second.count; i++) {
    givens += !token_is_blank(&first.items[i]);
    kept += !token_is_blank(&first.items[i]) && !strcmp(first.items[i].text, second.items[i].text);
  }
  return 4 * kept < 3 * givens;
}

/* An answer may repeat its puzzle, which has blanks, or itself. Any other second grid is an error.
 * False if there is just one grid. */
static bool read_answer_among_grids(Reader *reader, Origin origin, Piece text) {
  Sighting sighting = find_stretches(text, SHORTEST_PUZZLE);
  const Stretch *puzzle = &sighting.puzzle, *answer = &sighting.other;
  if (!is_second_grid(answer, puzzle))
    return false;
  bool repeats =
      puzzle->blanks ? !are_two_puzzles(reader, &sighting) : have_same_cells(puzzle, answer);
  Stretch rival = repeats ? find_third_grid(text, &sighting) : *answer;
  if (rival.cells) {
    reject(reader, origin, rival.piece.place, "this answer has two different grids; keep one");
    return true;
  }
  if (puzzle->blanks && puzzle->piece.text > answer->piece.text)
    note_once(reader, "passed over a grid with blanks after an answer, as its puzzle");
  accept_tokens(reader, origin, stretch_tokens(&reader->tokens, answer));
  return true;
}

void read_field(Reader *reader, Origin origin, Piece field) {
  if (field.size == 81 && read_plain_puzzle(reader, origin, field.text))
    return;
  if (read_hodoku(reader, origin, field))
    return;
  if ((reader->in_answer || reader->options.holds_answers) &&
      read_answer_among_grids(reader, origin, field))
    return;
  Stretch stretch = find_stretches(field, MIN_SIDE).puzzle;
  Piece rest = field, word;
  bool right_length = !is_puzzle_size(stretch.cells) && is_puzzle_size(field.size) &&
                      next_word(&rest, is_not_space, &word) && word.size == field.size;
  if (right_length || (reader->options.holds_answers && is_prime_sided_answer(field))) {
    reader->tokens.size = 0; /* each character is a cell, so that a stray one is named */
    push_each_glyph(&reader->tokens, field);
    accept_tokens(reader, origin, tokens_from(&reader->tokens, 0));
  } else if (stretch.cells) {
    accept_tokens(reader, origin, stretch_tokens(&reader->tokens, &stretch));
  } else {
    reject(reader, origin, field.place, "expected a puzzle here");
  }
}

/* 16 or 36 cells alone on a line may be a row, and an id of that length is no puzzle. */
static bool is_small_puzzle_among_fields(const Stretch *stretch, Piece line) {
  const char *symbols = stretch->cells == 16 ? "1234" : "123456";
  return (stretch->cells == 16 || stretch->cells == 36) && stretch->packed &&
         piece_count(stretch->piece, symbols) + stretch->blanks == stretch->cells &&
         (stretch->piece.size == stretch->cells ? piece_trim(line).size > stretch->cells + 1
                                                : !piece_count(line, " |"));
}

/* A stray character splits a puzzle, and the first part may happen to have a puzzle's size. 64
 * cells, a "?" and 16 more are a 9x9, and no 8x8. */
static const char *find_stray(const Stretch *stretch, Piece line) {
  size_t start = (size_t)(stretch->piece.text - line.text), end = start + stretch->piece.size;
  if (!stretch->packed || stretch->cells >= 81)
    return NULL;
  Piece after = piece_slice(line, end, line.size - end), word;
  if (next_word(&after, is_cell_glyph, &word) && word.text == line.text + end + 1 &&
      stretch->cells + word.size >= 80 && stretch->cells + word.size <= 81)
    return line.text + end;
  size_t first = start ? start - 1 : 0;
  while (first && is_cell_glyph(line.text[first - 1]))
    first--;
  bool completes = end - first == 81 || end - first == 82;
  return start && completes && !is_delimiter(line.text[start - 1]) ? line.text + start - 1 : NULL;
}

static void accept_sighting(Reader *reader, Origin origin, Piece line, const Sighting *sighting) {
  Aside aside;
  uint64_t before = reader->entries;
  accept_unless_solution(reader, origin, stretch_tokens(&reader->tokens, &sighting->puzzle));
  if (reader->entries > before && !reader->options.answer_name &&
      is_second_grid(&sighting->other, &sighting->puzzle) && begin_answer(reader, &aside)) {
    accept_tokens(reader, origin, stretch_tokens(&reader->tokens, &sighting->other));
    end_answer(reader, &aside);
    if (find_third_grid(line, sighting).cells)
      note_once(reader, "answers from the first grid beside the puzzle; passed over another on the "
                        "line (name the columns in a header, and choose with --answer-column)");
  }
}

static bool has_letters(Piece text) {
  Piece word;
  return next_word(&text, is_letter, &word);
}

/* A row of a 64x64 or 100x100 grid, which is refused as too large. */
static bool is_wide_row(Tokens tokens) {
  Evidence row = {0};
  weigh_cells(&row, tokens, tokens.count);
  return shows_puzzle(row, true);
}

/* Blanks only. Words after them, as in "....... done", count as those before them do. */
static bool is_meant_as_empty_puzzle(Reader *reader, const Stretch *stretch, Piece line) {
  size_t end = (size_t)(stretch->piece.text - line.text) + stretch->piece.size;
  Piece after = piece_slice(line, end, line.size - end);
  bool has_fields = piece_count(line, ",;\t"), written = piece_count(stretch->piece, "01");
  if (!is_puzzle_size(stretch->cells))
    return written && line.size >= 79 && line.size <= 83;
  if (!has_fields && (piece_count(after, "%") || (stretch->cells != 81 && has_letters(line))))
    return false;
  if (!has_fields && has_letters(after) && !piece_count(after, "#="))
    note_heading(reader, line);
  return written || is_empty_puzzle(reader, stretch->piece.text[0]);
}

/* Is the stretch a puzzle, whole or damaged, rather than a ruled line, a hash or a list of numbers?
 * The words before it are its heading. */
static bool is_meant_as_puzzle(Reader *reader, const Stretch *stretch, Piece line) {
  if (reader->options.holds_answers || reader->options.symbols || reader->options.box.side > 9)
    return true;
  Piece before = piece_slice(line, 0, (size_t)(stretch->piece.text - line.text));
  bool alone = piece_trim(line).size <= stretch->piece.size + 1;
  if (has_letters(before) && !piece_count(before, ",;\t"))
    note_heading(reader, before);
  if (stretch->blanks == stretch->cells)
    return is_meant_as_empty_puzzle(reader, stretch, line);
  Tokens tokens = stretch_tokens(&reader->tokens, stretch);
  if (line_shows_puzzle(tokens))
    return true;
  if (!is_puzzle_size(tokens.count))
    return alone && !stretch->letters &&
           (tokens.count > MAX_CELLS || (stretch->packed && tokens.count <= 83));
  Evidence evidence = {0};
  weigh_cells(&evidence, tokens, side_of(tokens.count));
  if (tokens.count == 81 || tokens.count == 729 || (alone && stretch->packed))
    return (!stretch->letters && stretch->packed) ||
           4 * evidence.strays <= evidence.values + evidence.repeats;
  return alone && (!evidence.strays || is_wide_row(tokens));
}

bool read_inline_puzzle(Reader *reader, Origin origin, Piece line) {
  if (read_hodoku(reader, origin, line))
    return true;
  Sighting sighting = find_stretches(line, 16);
  const Stretch *puzzle = &sighting.puzzle;
  if (reader->options.symbols && piece_trim(line).size == 81 && !piece_count(line, " ,;\t|")) {
    read_field(reader, origin, piece_trim(line));
    return true;
  }
  const char *stray = puzzle->cells ? find_stray(puzzle, line) : NULL;
  if (stray && puzzle->blanks < puzzle->cells &&
      line_shows_puzzle(stretch_tokens(&reader->tokens, puzzle)))
    reject(reader, origin, piece_slice(line, (size_t)(stray - line.text), 1).place,
           "a stray character in the puzzle: expected 1 to 9 or a blank");
  else if ((puzzle->cells <= LONGEST_ROW && !is_small_puzzle_among_fields(puzzle, line)) ||
           !is_meant_as_puzzle(reader, puzzle, line))
    return false;
  else if (reader->options.holds_answers && read_answer_among_grids(reader, origin, line))
    return true;
  else if (are_two_puzzles(reader, &sighting))
    reject(reader, origin, sighting.other.piece.place,
           "two puzzles on one line; give each its own, or name the column in a header line");
  else
    accept_sighting(reader, origin, line, &sighting);
  return true;
}

/* A puzzle that other characters or uneven gaps break up, as in "53..7.... 6..195 ...98...". */
static bool glyphs_show_puzzle(Reader *reader, Piece line) {
  bool spaces_are_blanks = line.size == 81 && piece_count(line, " 123456789") == 81;
  reader->tokens.size = 0;
  for (size_t i = 0; i < line.size && i < MOST_TOKENS; i++)
    if (spaces_are_blanks || !is_one_of(line.text[i], " \t,;|"))
      push_token(&reader->tokens, piece_slice(line, i, 1));
  Tokens tokens = tokens_from(&reader->tokens, 0);
  size_t fewest = piece_count(line, "0123456789.") == tokens.count || spaces_are_blanks ? 20 : 50;
  return tokens.count >= fewest && piece_count(line, "0123456789.") >= fewest / 2 &&
         4 * piece_count(line, ".") < 3 * tokens.count + 4 * piece_count(line, "123456789") &&
         line_shows_puzzle(tokens);
}

/* "53..7....6..195....98" is a puzzle cut short; a time like "20240115093000" is too short. */
bool reject_if_damaged(Reader *reader, Origin origin, Piece line) {
  Stretch stretch = find_stretches(line, 10).puzzle;
  Tokens tokens = stretch.cells ? stretch_tokens(&reader->tokens, &stretch) : (Tokens){0};
  if (tokens_ascend(tokens)) /* the labels above a large grid */
    return false;
  bool small = stretch.packed && stretch.cells >= 15 && stretch.cells <= 17 &&
               4 * stretch.blanks >= stretch.cells;
  bool wrong_size = stretch.cells >= 20 && !is_puzzle_size(stretch.cells);
  if ((small || wrong_size || stretch.cells == 36) && line_shows_puzzle(tokens))
    accept_tokens(reader, origin, tokens);
  else if (glyphs_show_puzzle(reader, line))
    reject(reader, origin, piece_trim(line).place,
           "this looks like a puzzle, but other characters or uneven gaps break it up");
  else
    return false;
  return true;
}

static const char *find_attribute(const char *glyphs) {
  for (const char *name = glyphs; (name = strstr(name, "data")); name += 4) {
    const char *equals = skip_spaces(name + 4);
    if ((name == glyphs || is_space(name[-1])) && *equals == '=' &&
        is_one_of(*skip_spaces(equals + 1), "\"'"))
      return skip_spaces(equals + 1) + 1;
  }
  return NULL;
}

bool read_attributes(Reader *reader, Origin origin, Piece line) {
  const char *value = find_attribute(line.text);
  bool is_assignment = value && !piece_count(line, "<>") && piece_has(line, "data = ");
  if (!value || is_assignment)
    return false;
  if (find_attribute(value)) /* then the line is no puzzle's own text */
    origin.end_byte = origin.first_byte;
  for (; value; value = find_attribute(value))
    read_field(reader, origin,
               piece_slice(line, (size_t)(value - line.text), strcspn(value, "\"'")));
  return true;
}
