#include "read/formats/one_line.h"

#include "puzzle/symbols.h"
#include "read/formats/labelled_parts.h"
#include "read/formats/solo.h"

/* The killers are 9x9. */
enum { SIDE = 9, CELLS = 81 };

/* JSudoku's: "3x3:", a flag or none, ":k:", and then a number and a colon for each cell. */
static bool is_numbered_killer(Piece line) {
  if (!piece_equals(piece_take_until(&line, ':'), "3x3"))
    return false;
  piece_take_field(&line, ':');
  return piece_begins(line, ":k:");
}

/* Each number is 256 times its cage's sum, plus the cage's id. A sum of 0 means no cage. */
static bool read_numbered_killer(Draft *draft, Piece rest) {
  PartCell cells[CELLS];
  start_draft(draft, SHAPE_9X9);
  piece_take_until(&rest, ':');
  Piece flag = piece_take_field(&rest, ':');
  piece_take_field(&rest, ':');
  if (flag.size && !piece_equals(flag, "d"))
    return note_problem(draft, flag.at,
                        "the only flag that satdoku knows here is \"d\", for diagonals");
  if (flag.size && !add_both_diagonals(draft))
    return false;
  for (int cell = 0; cell < CELLS; cell++) {
    Piece word = piece_take_field(&rest, ':');
    int number = piece_number(word), sum = number / 256;
    if (number < 0)
      return note_problem(draft, word.at, "expected number %d of this killer's 81", cell + 1);
    cells[cell] = (PartCell){sum ? number : NO_PART, sum, word.at};
  }
  if (rest.size > 1)
    return note_problem(draft, rest.at, "this killer goes on after its 81 numbers");
  return add_parts(draft, RULE_CAGE, cells);
}

/* One cell of each cage has its sum, and the others point at a neighbour on the way there. A line
 * of nearly the right length counts too, so that it gets an error about its length. */
static bool is_pointer_killer(Piece line) {
  return line.size > CELLS - SIDE && line.size < 2 * (size_t)CELLS && piece_count(line, "^`") &&
         piece_count(line, "<>^`") >= 16 && !piece_count(line, " /|");
}

static bool follow_pointers(Draft *draft, Piece line, int cell, PartCell *part) {
  static const char pointers[] = "`^'" /* each where it points, seen from the middle */
                                 "< >"
                                 ",v.";
  static const char sums[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
  for (int steps = 0; steps < CELLS; steps++) {
    char glyph = line.text[cell];
    size_t offset = line.at + (size_t)cell;
    if (is_one_of(glyph, sums)) {
      *part = (PartCell){cell, (int)(strchr(sums, glyph) - sums), offset};
      return true;
    }
    if (!is_one_of(glyph, pointers))
      return note_problem(draft, offset, "this is neither a cage's sum nor a pointer");
    int direction = (int)(strchr(pointers, glyph) - pointers);
    int row = cell / SIDE + direction / 3 - 1, column = cell % SIDE + direction % 3 - 1;
    if (row < 0 || row >= SIDE || column < 0 || column >= SIDE)
      return note_problem(draft, offset, "this pointer leaves the grid");
    cell = row * SIDE + column;
  }
  return note_problem(draft, line.at + (size_t)cell,
                      "this pointer is part of a cycle, and so leads to no sum");
}

static bool read_pointer_killer(Draft *draft, Piece line) {
  PartCell cells[CELLS];
  start_draft(draft, SHAPE_9X9);
  if (line.size != CELLS)
    return note_problem(draft, line.at, "this killer has %zu cells, but needs 81", line.size);
  for (int cell = 0; cell < CELLS; cell++)
    if (!follow_pointers(draft, line, cell, &cells[cell]))
      return false;
  return add_parts(draft, RULE_CAGE, cells);
}

/* A character for each cell, and then the name of each cell's region. Spaces may part the two. */
typedef struct {
  unsigned side;
  Piece givens, names;
} Jigsaw;

/* The side is 0 if the line does not have two such halves. */
static Jigsaw split_jigsaw(Piece line) {
  for (unsigned side = MAX_VARIANT_SIDE; side >= MIN_SIDE; side--) {
    size_t cells = (size_t)side * side;
    if (line.size < 2 * cells)
      continue;
    Piece names = line, givens = piece_take(&names, cells);
    piece_take(&names, piece_span(names, " \t"));
    if (names.size == cells)
      return (Jigsaw){side, givens, names};
  }
  return (Jigsaw){0};
}

/* The second half could also be a solution or another puzzle. But only in regions do most cells
 * have a neighbour with the same character, while no character fills much more than a row. Both
 * tests leave room for a typo, which then gets its error. */
static bool are_regions(const char *names, unsigned side) {
  unsigned sizes[UINT8_MAX + 1] = {0}, equal_neighbours = 0;
  for (unsigned cell = 0; cell < side * side; cell++) {
    if (++sizes[(uint8_t)names[cell]] > side + side / 2)
      return false;
    equal_neighbours += cell % side && names[cell] == names[cell - 1];
    equal_neighbours += cell >= side && names[cell] == names[cell - side];
  }
  return equal_neighbours >= side * side - 2 * side;
}

static bool is_jigsaw(Piece line) {
  Jigsaw jigsaw = split_jigsaw(line);
  const char *symbols = jigsaw.side > 9 ? ".0123456789ABCDEFGHIJKLMNOP" : ".0123456789";
  return jigsaw.side && are_regions(jigsaw.names.text, jigsaw.side) &&
         piece_count(jigsaw.givens, symbols) == jigsaw.givens.size;
}

/* Above 9x9, ISS writes the digits as letters from A. */
static bool read_jigsaw(Draft *draft, Piece line) {
  Jigsaw jigsaw = split_jigsaw(line);
  const char *alphabet = piece_count(jigsaw.givens, "123456789") ? from_one : letters_upper;
  PartCell cells[MAX_RULE_CELLS];
  start_draft(draft, usual_shape(jigsaw.side));
  for (size_t cell = 0; cell < draft->shape.cells; cell++) {
    char given = jigsaw.givens.text[cell];
    const char *symbol = memchr(alphabet, given, jigsaw.side);
    if (symbol)
      draft->cells[cell] = (uint16_t)digit_bit((unsigned)(symbol - alphabet));
    else if (!is_one_of(given, ".0"))
      return note_problem(draft, line.at + cell, "%c is no digit of this %ux%u jigsaw", given,
                          jigsaw.side, jigsaw.side);
    cells[cell] = (PartCell){(uint8_t)jigsaw.names.text[cell], 0, jigsaw.names.at + cell};
  }
  if (!add_rule(draft, line.at, &(Rule){.kind = RULE_NO_BOXES}) ||
      !add_parts(draft, RULE_JIGSAW, cells))
    return false;
  turn_regions_into_boxes(draft);
  return true;
}

typedef struct {
  bool (*fits)(Piece line);
  bool (*read)(Draft *draft, Piece line);
} Form;

/* Takes the spaces off the line. NULL if it has none of the forms. */
static const Form *find_form(Piece *line) {
  static const Form forms[] = {{is_numbered_killer, read_numbered_killer},
                               {is_pointer_killer, read_pointer_killer},
                               {is_jigsaw, read_jigsaw},
                               {has_solo_id, read_solo_id}};
  piece_take(line, piece_span(*line, " \t"));
  while (line->size && is_space(line->text[line->size - 1]))
    line->size--;
  for (size_t i = 0; i < COUNT_OF(forms); i++)
    if (forms[i].fits(*line))
      return &forms[i];
  return NULL;
}

bool is_one_line_variant(const char *line, size_t size) {
  return find_form(&(Piece){line, size, 0});
}

void read_one_line_variant(Draft *draft, const char *line, size_t size) {
  Piece text = {line, size, 0};
  const Form *form = find_form(&text);
  assert(form);
  form->read(draft, text);
}
