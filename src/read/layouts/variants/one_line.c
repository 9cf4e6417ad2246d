#include "read/layouts/variants/one_line.h"

#include "read/layouts/variants/parts.h"

enum { SIDE = 9, CELLS = 81 };

static bool is_numbered_killer(Piece line) {
  return line.size > 7 && !strncmp(line.text, "3x3:", 4) &&
         !strncmp(line.text + 4 + strcspn(line.text + 4, ":"), ":k:", 3);
}

/* Each number is 256 times its cage's sum, plus the cage's id. */
static bool read_numbered_killer(Draft *draft, Piece rest) {
  PartCell cells[CELLS];
  rest = piece_slice(rest, 3, rest.size - 3);
  Piece flag = take_part(&rest, ':');
  take_part(&rest, ':');
  if (flag.size && !piece_equals(flag, "d"))
    return note_fault(draft, flag, "the only flag that satdoku knows here is \"d\", for diagonals");
  for (int slope = 1; flag.size && slope >= -1; slope -= 2)
    add_rule(draft, &(Rule){.kind = RULE_DIAGONAL, .value = slope});
  for (int cell = 0; cell < CELLS; cell++) {
    Piece word = take_part(&rest, ':');
    int32_t number = 0;
    if (!word.size || piece_count(word, "0123456789") < word.size)
      return note_fault(draft, word, "expected number %d of this killer's 81", cell + 1);
    if (!parse_integer(draft, word, &number))
      return false;
    cells[cell] = (PartCell){number / 256 ? number : NO_PART, number / 256, word};
  }
  if (rest.size > 1)
    return note_fault(draft, rest, "this killer goes on after its 81 numbers");
  return add_parts(draft, RULE_CAGE, cells);
}

static bool is_pointer_killer(Piece line) {
  return line.size < 2 * (size_t)CELLS && line.size > CELLS - SIDE && strpbrk(line.text, "^`") &&
         piece_count(line, "<>^`") >= 16 && !piece_count(line, " /|");
}

static bool find_root(Draft *draft, Piece line, int cell, PartCell *part) {
  static const char pointers[] = "`^'< >,v.";
  static const char sums[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
  for (int steps = 0; steps < CELLS; steps++) {
    Piece here = piece_slice(line, (size_t)cell, 1);
    const char *sum = strchr(sums, *here.text), *pointer = strchr(pointers, *here.text);
    if (sum) {
      *part = (PartCell){cell, (int)(sum - sums), here};
      return true;
    }
    if (!pointer)
      return note_fault(draft, here, "this is neither a cage's sum nor a pointer");
    int row = cell / SIDE + (int)(pointer - pointers) / 3 - 1;
    int column = cell % SIDE + (int)(pointer - pointers) % 3 - 1;
    if (row < 0 || row >= SIDE || column < 0 || column >= SIDE)
      return note_fault(draft, here, "this pointer leaves the grid");
    cell = row * SIDE + column;
  }
  return note_fault(draft, piece_slice(line, (size_t)cell, 1),
                    "this pointer is part of a cycle, and so leads to no sum");
}

static bool read_pointer_killer(Draft *draft, Piece line) {
  PartCell cells[CELLS];
  if (line.size != CELLS)
    return note_fault(draft, line, "this killer has %zu cells, but needs 81", line.size);
  for (int cell = 0; cell < CELLS; cell++)
    if (!find_root(draft, line, cell, &cells[cell]))
      return false;
  return add_parts(draft, RULE_CAGE, cells);
}

/* A solution or another puzzle may also follow a puzzle. Only regions are nine patches. */
static bool is_jigsaw(Piece line) {
  if (line.size != 2 * (size_t)CELLS ||
      piece_count(piece_slice(line, 0, CELLS), "0123456789.") < CELLS)
    return false;
  const char *names = line.text + CELLS;
  int sizes[128] = {0}, joints = 0;
  for (int cell = 0; cell < CELLS; cell++) {
    if (++sizes[names[cell] & 127] > SIDE + 4)
      return false;
    joints += cell % SIDE && names[cell] == names[cell - 1];
    joints += cell >= SIDE && names[cell] == names[cell - SIDE];
  }
  return joints >= CELLS - 2 * SIDE;
}

static bool read_jigsaw(Draft *draft, Piece line) {
  PartCell cells[CELLS];
  for (size_t cell = 0; cell < CELLS; cell++) {
    if (line.text[cell] > '0')
      draft->allowed[cell] = (uint16_t)digit_bit((unsigned)(line.text[cell] - '1'));
    cells[cell] =
        (PartCell){(uint8_t)line.text[CELLS + cell], 0, piece_slice(line, CELLS + cell, 1)};
  }
  return add_rule(draft, &(Rule){.kind = RULE_NO_BOXES}) && add_parts(draft, RULE_JIGSAW, cells);
}

bool read_one_line_variant(Reader *reader, Origin origin, Piece line) {
  size_t indent = strspn(line.text, " \t");
  line = piece_slice(line, indent, line.size - indent);
  while (line.size && is_space(line.text[line.size - 1]))
    line.size--;
  bool (*read)(Draft *, Piece) = is_numbered_killer(line)  ? read_numbered_killer
                                 : is_pointer_killer(line) ? read_pointer_killer
                                 : is_jigsaw(line)         ? read_jigsaw
                                                           : NULL;
  if (!read)
    return false;
  Draft draft = {.shape = SHAPE_9X9};
  grid_fill((Grid){draft.shape, draft.allowed}, all_digits(draft.shape));
  read(&draft, line);
  accept_draft(reader, origin, line, &draft);
  return true;
}
