/* An id has parameters, a colon and a description. The parameters are the box shape ("3x3") or a
 * jigsaw's side ("9j"), then "x" for diagonals and "k" for cages. The description has the givens,
 * and after commas the walls of the regions, the walls of the cages, and the cages' sums. */
#include "read/formats/solo.h"

#include "read/formats/labelled_parts.h"

#define SMALL_LETTERS "abcdefghijklmnopqrstuvwxyz"

typedef struct {
  unsigned box_height, box_width; /* "9j" is 9 by 1 */
  bool jigsaw, diagonals, killer;
  bool is_seed; /* "3x3#123" only seeds Solo's generator */
  Piece description;
} GameId;

static bool is_variant(const GameId *id) { return id->jigsaw || id->diagonals || id->killer; }

static Piece take_digits(Piece *rest) {
  return piece_take(rest, piece_span(*rest, DECIMAL_DIGITS));
}

static unsigned take_size(Piece *rest) {
  int size = piece_number(take_digits(rest));
  if (size < 0)
    return 0;
  return size > MAX_SIDE ? MAX_SIDE + 1 : (unsigned)size;
}

static bool take_parameters(Piece *rest, GameId *id) {
  *id = (GameId){.box_height = take_size(rest), .box_width = 1};
  if (piece_at(*rest, 0) == 'x' && is_digit(piece_at(*rest, 1))) {
    piece_take(rest, 1);
    id->box_width = take_size(rest);
  } else if (piece_at(*rest, 0) != 'j') {
    return false;
  }
  Piece letters = piece_take(rest, piece_span(*rest, "jxk"));
  id->jigsaw = piece_count(letters, "j");
  id->diagonals = piece_count(letters, "x");
  id->killer = piece_count(letters, "k");
  piece_take(rest, piece_span(*rest, "jxkrmdabeituy248")); /* symmetry and difficulty */
  return id->box_height && id->box_width;
}

/* "9x9:" may also be a label before plain cells. Those have no letters, but for x as a blank. */
static bool is_description(const GameId *id, Piece text) {
  size_t letters = piece_count(text, SMALL_LETTERS "_");
  if (!letters || is_variant(id))
    return letters;
  bool is_plain_cells = text.size >= 16 && text.size <= 81 && letters == piece_count(text, "x_");
  bool is_empty_grid = piece_count(text, "z") + 1 >= text.size; /* "zzzc" */
  return !is_plain_cells && (piece_count(text, DECIMAL_DIGITS) || is_empty_grid);
}

static bool parse_id(Piece word, GameId *id) {
  if (!is_digit(word.text[0])) { /* in a link, the id follows a "#" */
    piece_take_until(&word, '#');
    piece_take(&word, word.size > 0);
  }
  if (!take_parameters(&word, id) || word.size < 2 || !is_one_of(word.text[0], ":#") ||
      is_one_of(word.text[1], ":#"))
    return false;
  id->is_seed = piece_take(&word, 1).text[0] == '#';
  id->description = word;
  return id->is_seed ? piece_count_if(word, is_digit) == word.size : is_description(id, word);
}

static bool store_number(Draft *draft, PartCell *cages, size_t cell, Piece digits) {
  if (piece_number(digits) < 0)
    return note_problem(draft, digits.at, "this number is too long");
  unsigned number = (unsigned)piece_number(digits);
  if (cages) {
    cages[cell].sum = (int)number;
    cages[cell].offset = digits.at;
  } else if (number > draft->shape.side) {
    return note_problem(draft, digits.at, "%u is no digit of this grid", number);
  } else if (number) {
    grid_set(draft_grid(draft), (unsigned)cell, digit_bit(number - 1));
  }
  return true;
}

/* Numbers with "_" between two, and "a" to "z" for 1 to 26 blanks. They are the sums of `cages`, or
 * the givens if that is NULL. */
static bool read_numbers(Draft *draft, Piece *rest, PartCell *cages) {
  size_t cell = 0;
  while (is_one_of(piece_at(*rest, 0), DECIMAL_DIGITS SMALL_LETTERS "_")) {
    if (!is_digit(rest->text[0])) {
      char letter = piece_take(rest, 1).text[0];
      cell += letter == '_' ? 0 : (size_t)(letter - 'a' + 1);
      continue;
    }
    Piece digits = take_digits(rest);
    if (cell < draft->shape.cells && !store_number(draft, cages, cell, digits))
      return false;
    cell++;
  }
  return cell == draft->shape.cells ||
         note_problem(draft, rest->at, "this Solo game id has %zu cells up to here, but needs %u",
                      cell, draft->shape.cells);
}

static bool take_comma(Draft *draft, Piece *rest) {
  if (piece_at(*rest, 0) != ',')
    return note_problem(draft, rest->at, "this Solo game id lacks its regions, cages or sums");
  piece_take(rest, 1);
  return true;
}

/* Joins the parts on both sides of an edge. The upright inner edges are numbered first, row by row,
 * and then the level ones, column by column. */
static void open_edge(PartCell *cells, unsigned side, unsigned edge) {
  unsigned line = edge / (side - 1), along = edge % (side - 1);
  assert(line < 2 * side);
  unsigned cell = line < side ? line * side + along : along * side + line - side;
  int kept = cells[cell].label, gone = cells[cell + (line < side ? 1 : side)].label;
  for (unsigned i = 0; i < side * side; i++)
    if (cells[i].label == gone)
      cells[i].label = kept;
}

/* "_" is a wall, "a" to "y" are 1 to 25 open edges and then a wall, and "z" is 25 open edges alone.
 * One more wall follows the last edge. */
static bool read_walls(Draft *draft, Piece *rest, PartCell *cells) {
  unsigned side = draft->shape.side, edges = 2 * side * (side - 1), edge = 0;
  if (!take_comma(draft, rest))
    return false;
  for (unsigned cell = 0; cell < draft->shape.cells; cell++)
    cells[cell] = (PartCell){(int)cell, 0, rest->at};
  while (edge <= edges && is_one_of(piece_at(*rest, 0), SMALL_LETTERS "_")) {
    char glyph = piece_take(rest, 1).text[0];
    for (char run = 'a'; run <= glyph && run < 'z'; run++, edge++)
      if (edge < edges)
        open_edge(cells, side, edge);
    edge += glyph != 'z';
  }
  return edge == edges + 1 || note_problem(draft, rest->at, "these walls do not fit the grid");
}

static bool start_grid(Draft *draft, const GameId *id) {
  unsigned side = id->box_height * id->box_width;
  bool has_boxes = id->box_height > 1 && id->box_width > 1;
  if (is_variant(id) && (side < MIN_SIDE || side > MAX_VARIANT_SIDE))
    return note_problem(draft, id->description.at, "variant rules are for grids from 4x4 to 16x16");
  if (side > MAX_SIDE || (!has_boxes && !id->jigsaw))
    return note_problem(draft, id->description.at,
                        "this Solo game id has no box shape up to 49x49");
  start_draft(draft, id->jigsaw ? usual_shape(side) : shape_of(id->box_height, id->box_width));
  return true;
}

static bool read_description(Draft *draft, const GameId *id) {
  PartCell cells[MAX_RULE_CELLS] = {0};
  Piece rest = id->description;
  if (!start_grid(draft, id) || !read_numbers(draft, &rest, NULL))
    return false;
  if (id->diagonals && !add_both_diagonals(draft))
    return false;
  if (id->jigsaw && !(add_rule(draft, rest.at, &(Rule){.kind = RULE_NO_BOXES}) &&
                      read_walls(draft, &rest, cells) && add_parts(draft, RULE_JIGSAW, cells)))
    return false;
  if (id->killer && !(read_walls(draft, &rest, cells) && take_comma(draft, &rest) &&
                      read_numbers(draft, &rest, cells) && add_parts(draft, RULE_CAGE, cells)))
    return false;
  bool ends = !rest.size || (!is_variant(id) && rest.text[0] == ','); /* as in a table's row */
  return ends || note_problem(draft, rest.at, "this Solo game id goes on after its end");
}

static bool is_in_id(char glyph) {
  return is_digit(glyph) || is_letter(glyph) || is_one_of(glyph, ":#_,");
}

/* Gives the id's word as well. */
static bool find_id(Piece line, GameId *id, Piece *word) {
  if (!memchr(line.text, ':', line.size) && !memchr(line.text, '#', line.size))
    return false;
  while (next_word(&line, is_in_id, word))
    if (parse_id(*word, id))
      return true;
  return false;
}

bool has_solo_id(Piece line) {
  GameId id;
  Piece word;
  return find_id(line, &id, &word);
}

bool read_solo_id(Draft *draft, Piece line) {
  GameId id;
  Piece word;
  if (!find_id(line, &id, &word))
    return false;
  if (id.is_seed)
    return note_problem(draft, word.at, "this is a random seed for Solo; copy the game id instead");
  return read_description(draft, &id);
}
