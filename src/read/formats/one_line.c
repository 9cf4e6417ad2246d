#include "read/formats/one_line.h"

#include "puzzle/symbols.h"
#include "read/formats/labelled_parts.h"
#include "read/formats/solo.h"

/* The killers are 9x9. */
enum { SIDE = 9, CELLS = 81 };

/* JSudoku's: "3x3:", a flag or none, ":k:", and then a number and a colon for each cell. */
static bool is_numbered_killer(Slice line) {
  if (!slice_equals(slice_take_until(&line, ':'), "3x3"))
    return false;
  slice_take_field(&line, ':');
  return slice_begins(line, ":k:");
}

/* Each number is 256 times its cage's sum, plus the cage's id. A sum of 0 means no cage. */
static bool read_numbered_killer(Draft *draft, Slice rest) {
  PartCell cells[CELLS];
  start_draft(draft, SHAPE_9X9);
  slice_take_until(&rest, ':');
  Slice flag = slice_take_field(&rest, ':');
  slice_take_field(&rest, ':');
  if (flag.size && !slice_equals(flag, "d"))
    return note_problem(draft, flag.offset,
                        "the only flag that satdoku knows here is \"d\", for diagonals");
  if (flag.size && !add_both_diagonals(draft))
    return false;
  for (int cell = 0; cell < CELLS; cell++) {
    Slice word = slice_take_field(&rest, ':');
    if (!word.size || slice_span(word, DECIMAL_DIGITS) < word.size)
      return note_problem(draft, word.offset, "expected number %d of this killer's 81", cell + 1);
    int number = slice_number(word), sum = number / 256;
    cells[cell] = (PartCell){sum ? number : NO_PART, sum, word.offset};
  }
  if (rest.size > 1)
    return note_problem(draft, rest.offset, "this killer goes on after its 81 numbers");
  return add_parts(draft, RULE_CAGE, cells);
}

/* One cell of each cage has its sum, and the others point at a neighbour on the way there. A line
 * of nearly the right length counts too, so that it gets an error about its length. */
static bool is_pointer_killer(Slice line) {
  return line.size > CELLS - SIDE && line.size < 2 * (size_t)CELLS && slice_count(line, "^`") &&
         slice_count(line, "<>^`") >= 16 && !slice_count(line, " /|");
}

static bool follow_pointers(Draft *draft, Slice line, int cell, PartCell *part) {
  static const char pointers[] = "`^'" /* each where it points, seen from the middle */
                                 "< >"
                                 ",v.";
  static const char sums[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
  for (int steps = 0; steps < CELLS; steps++) {
    char glyph = line.text[cell];
    size_t offset = line.offset + (size_t)cell;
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
  return note_problem(draft, line.offset + (size_t)cell,
                      "this pointer is part of a cycle, and so leads to no sum");
}

static bool read_pointer_killer(Draft *draft, Slice line) {
  PartCell cells[CELLS];
  start_draft(draft, SHAPE_9X9);
  if (line.size != CELLS)
    return note_problem(draft, line.offset, "this killer has %zu cells, but needs 81", line.size);
  for (int cell = 0; cell < CELLS; cell++)
    if (!follow_pointers(draft, line, cell, &cells[cell]))
      return false;
  return add_parts(draft, RULE_CAGE, cells);
}

/* A character for each cell, and then the name of each cell's region. Spaces may part the two. */
typedef struct {
  unsigned side;
  Slice givens, names;
} Jigsaw;

/* The side is 0 if the line does not have two such halves. */
static Jigsaw split_jigsaw(Slice line) {
  for (unsigned side = MAX_VARIANT_SIDE; side >= MIN_SIDE; side--) {
    size_t cells = (size_t)side * side;
    if (line.size < 2 * cells)
      continue;
    Slice names = line, givens = slice_take(&names, cells);
    slice_take(&names, slice_span(names, " \t"));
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

static bool is_jigsaw(Slice line) {
  Jigsaw jigsaw = split_jigsaw(line);
  const char *symbols = jigsaw.side > 9 ? ".0123456789ABCDEFGHIJKLMNOP" : ".0123456789";
  return jigsaw.side && are_regions(jigsaw.names.text, jigsaw.side) &&
         slice_count(jigsaw.givens, symbols) == jigsaw.givens.size;
}

/* Above 9x9, ISS writes the digits as letters from A. */
static bool read_jigsaw(Draft *draft, Slice line) {
  Jigsaw jigsaw = split_jigsaw(line);
  const char *alphabet = slice_count(jigsaw.givens, "123456789") ? from_one : letters_upper;
  PartCell cells[MAX_RULE_CELLS];
  start_draft(draft, usual_shape(jigsaw.side));
  for (size_t cell = 0; cell < draft->shape.cells; cell++) {
    char given = jigsaw.givens.text[cell];
    const char *symbol = memchr(alphabet, given, jigsaw.side);
    if (symbol)
      draft->cells[cell] = (uint16_t)digit_bit((unsigned)(symbol - alphabet));
    else if (!is_one_of(given, ".0"))
      return note_problem(draft, line.offset + cell, "%c is no digit of this %ux%u jigsaw", given,
                          jigsaw.side, jigsaw.side);
    cells[cell] = (PartCell){(uint8_t)jigsaw.names.text[cell], 0, jigsaw.names.offset + cell};
  }
  if (!add_rule(draft, line.offset, &(Rule){.kind = RULE_NO_BOXES}) ||
      !add_parts(draft, RULE_JIGSAW, cells))
    return false;
  turn_regions_into_boxes(draft);
  return true;
}

typedef struct {
  bool (*fits)(Slice line);
  bool (*read)(Draft *draft, Slice line);
} Form;

/* Takes the spaces off the line. NULL if it has none of the forms. */
static const Form *find_form(Slice *line) {
  static const Form forms[] = {{is_numbered_killer, read_numbered_killer},
                               {is_pointer_killer, read_pointer_killer},
                               {is_jigsaw, read_jigsaw},
                               {has_solo_id, read_solo_id}};
  slice_take(line, slice_span(*line, " \t"));
  while (line->size && is_space(line->text[line->size - 1]))
    line->size--;
  for (size_t i = 0; i < COUNT_OF(forms); i++)
    if (forms[i].fits(*line))
      return &forms[i];
  return NULL;
}

bool is_one_line_variant(const char *line, size_t size) {
  return find_form(&(Slice){line, size, 0});
}

void read_one_line_variant(Draft *draft, const char *line, size_t size) {
  Slice text = {line, size, 0};
  const Form *form = find_form(&text);
  assert(form);
  form->read(draft, text);
}
