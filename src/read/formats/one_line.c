#include "read/formats/one_line.h"

#include "read/formats/parts.h"
#include "read/formats/solo.h"

/* All but Solo's ids are 9x9. */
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
  if (line.size != CELLS)
    return note_problem(draft, line.offset, "this killer has %zu cells, but needs 81", line.size);
  for (int cell = 0; cell < CELLS; cell++)
    if (!follow_pointers(draft, line, cell, &cells[cell]))
      return false;
  return add_parts(draft, RULE_CAGE, cells);
}

/* 81 cells, and 81 names of regions. The second half could also be a solution or another puzzle.
 * But only in regions do most cells have a neighbour with the same character, while no character
 * stands much more than nine times. Both tests leave room for a typo, which then gets its error. */
static bool is_jigsaw(Slice line) {
  if (line.size != 2 * (size_t)CELLS ||
      slice_count(subslice(line, 0, CELLS), "0123456789.") < CELLS)
    return false;
  const char *names = line.text + CELLS;
  int sizes[UINT8_MAX + 1] = {0}, equal_neighbours = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    if (++sizes[(uint8_t)names[cell]] > SIDE + 4)
      return false;
    equal_neighbours += cell % SIDE && names[cell] == names[cell - 1];
    equal_neighbours += cell >= SIDE && names[cell] == names[cell - SIDE];
  }
  return equal_neighbours >= CELLS - 2 * SIDE;
}

static bool read_jigsaw(Draft *draft, Slice line) {
  PartCell cells[CELLS];
  for (size_t cell = 0; cell < CELLS; cell++) {
    if (line.text[cell] > '0')
      draft->cells[cell] = (uint16_t)digit_bit((unsigned)(line.text[cell] - '1'));
    cells[cell] = (PartCell){(uint8_t)line.text[CELLS + cell], 0, line.offset + CELLS + cell};
  }
  return add_rule(draft, line.offset, &(Rule){.kind = RULE_NO_BOXES}) &&
         add_parts(draft, RULE_JIGSAW, cells);
}

bool read_one_line_variant(Draft *draft, const char *line, size_t size) {
  static const struct {
    bool (*fits)(Slice line);
    bool (*read)(Draft *draft, Slice line);
  } forms[] = {{is_numbered_killer, read_numbered_killer},
               {is_pointer_killer, read_pointer_killer},
               {is_jigsaw, read_jigsaw}};
  Slice text = {line, size, 0};
  slice_take(&text, slice_span(text, " \t"));
  while (text.size && is_space(text.text[text.size - 1]))
    text.size--;
  for (size_t i = 0; i < COUNT_OF(forms); i++)
    if (forms[i].fits(text)) {
      start_draft(draft, SHAPE_9X9);
      forms[i].read(draft, text);
      return true;
    }
  return read_solo_id(draft, text);
}
