#include "read/cells/bars.h"

/* The most boxes side by side, unless they are taller than wide. */
enum { MOST_STACKS = 7 };

/* Bars between boxes are fewer than those between cells, or further apart: "|5||3|1|" has cells,
 * and "|12.4|.6..|9...|..3.|" boxes. */
bool split_at_bars(Piece line, TokenList *tokens) {
  line = piece_trim(line);
  size_t boxes = piece_count(line, "|") - 1, widest = 0;
  if (line.size < 2 || line.text[0] != '|' || line.text[line.size - 1] != '|' || boxes < MIN_SIDE)
    return false;
  line = piece_slice(line, 1, line.size - 2);
  Piece rest = line, field;
  while (next_field(&rest, '|', &field)) {
    if (piece_count(field, " "))
      return false;
    widest = field.size > widest ? field.size : widest;
  }
  size_t narrowest_box = boxes + 1; /* with its bar */
  if (boxes <= MOST_STACKS && (widest > 2 || line.size + 1 >= boxes * narrowest_box))
    return false;
  while (next_field(&line, '|', &field))
    push_token(tokens, field);
  return true;
}

/* The pitch is how many columns each cell takes, where spaces are the blanks. 0 if none fits.
 *
 *     | 5 |   | 3 |    pitch 3, a bar after every cell
 *     | 5   3 |        pitch 2, and a margin
 *     |5 3|            pitch 1
 */
static size_t find_pitch(size_t boxes, size_t box_columns) {
  if (boxes >= MIN_SIDE && box_columns <= 4 && (boxes > MIN_SIDE || box_columns < 4))
    return box_columns; /* a bar after every cell */
  for (size_t pitch = 4; pitch; pitch--) {
    size_t cells = box_columns / pitch, margin = box_columns % pitch;
    bool roomy_and_small = pitch > 2 && margin && cells * boxes < 9;
    if (margin <= 1 && cells >= boxes && cells <= 2 * boxes && !roomy_and_small)
      return pitch;
  }
  return box_columns % 2 && box_columns >= 5 ? 2 : 0;
}

static size_t offset_in_box(Piece box, size_t column, size_t shift) {
  if (column < shift)
    return 0;
  return column - shift < box.size ? column - shift : box.size;
}

/* `shift` is how many columns a box at the start of the line has lost. A value of two glyphs, such
 * as "12", needs a wide place in a large grid. */
static bool split_box(Piece box, size_t shift, size_t columns, size_t pitch, TokenList *tokens) {
  for (size_t cell = 0, cells = columns / pitch; cell < cells; cell++) {
    size_t first = cell * pitch, end = cell + 1 < cells ? first + pitch : columns;
    first = offset_in_box(box, first, shift);
    end = offset_in_box(box, end, shift);
    Piece value = piece_trim(piece_slice(box, first, end - first));
    if (value.size > (pitch > 2 ? 2U : 1U) || (value.size == 2 && cells * cells < 10))
      return false;
    push_token(tokens, value);
  }
  return box.size + shift <= columns;
}

/* Does the box fall into several places of this width, each with a value? */
static bool fills_places(Piece box, size_t pitch) {
  for (size_t at = pitch - 2; at < box.size; at += pitch)
    if (is_space(box.text[at]))
      return false;
  return box.size > pitch && box.size % pitch == 0;
}

/* A row that has a word for every cell has no blanks to find by position, and is read as words. */
static bool is_full_row(Piece line, size_t boxes, Piece box) {
  size_t words = 0;
  for (Piece word; next_word(&line, is_cell_glyph, &word);)
    words++;
  for (size_t pitch = 3; pitch <= 4; pitch++)
    if (words * pitch == boxes * box.size && fills_places(box, pitch))
      return true;
  return boxes == 3 && words == 9;
}

bool split_by_position(Piece line, TokenList *tokens) {
  size_t bars = piece_count(line, "|"), start = tokens->size;
  if (bars < 2 || piece_count(line, "._-*?xX"))
    return false;
  while (is_space(line.text[line.size - 1]))
    line.size--;
  size_t at = piece_find(line, "|"), columns = piece_find(piece_from(line, at + 1), "|");
  Piece before = piece_slice(line, 0, at);
  bool open_sides = piece_trim(before).size || line.text[line.size - 1] != '|' || bars == 2;
  bool labelled =
      bars == 4 && at <= 2 && piece_trim(before).size && line.text[line.size - 1] == '|';
  open_sides &= !labelled;
  size_t boxes = open_sides ? bars + 1 : bars - 1, pitch = find_pitch(boxes, columns);
  bool fits = pitch && !is_full_row(line, boxes, piece_slice(line, at + 1, columns));
  if (fits && labelled)
    push_token(tokens, piece_trim(before));
  if (fits && open_sides)
    fits = at <= columns && split_box(before, columns - at, columns, pitch, tokens);
  size_t end = open_sides ? bars + 1 : bars;
  for (size_t bar = 1; fits && bar < end; bar++) {
    size_t size = piece_find(piece_from(line, at + 1), "|");
    fits = (bar == bars || size == columns) &&
           split_box(piece_slice(line, at + 1, size), 0, columns, pitch, tokens);
    at += size + 1;
  }
  if (!fits)
    tokens->size = start;
  return fits;
}
