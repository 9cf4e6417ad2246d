/* A cell is its digit, a dot, or its candidates, and each column is as wide as its widest cell:
 *
 *         c1    c2      c3
 *      ┌─────────────────────┬
 *   r1 │  4    2[3]9   (3)8  │
 */
#include "commands/hint/drawing.h"

/* How much of the candidates is drawn. The most is chosen that the width allows. */
typedef enum { DETAIL_NONE, DETAIL_OF_STEP, DETAIL_WITHOUT_REASON, DETAIL_ALL } Detail;

typedef enum { ROLE_OPEN, ROLE_FILLED, ROLE_USED, ROLE_REMOVED, ROLE_PLACED, ROLES } Role;

/* The brackets stay with colour, which not everybody can tell apart. */
static const struct {
  const char *open, *close, *colour, *meaning;
} looks[ROLES] = {
    [ROLE_OPEN] = {"", "", "\033[36m", NULL},
    [ROLE_FILLED] = {"", "", "\033[1m", NULL},
    [ROLE_USED] = {"[", "]", "\033[1;33m", "the reason"},
    [ROLE_REMOVED] = {"(", ")", "\033[1;31m", "rule out"},
    [ROLE_PLACED] = {"<", ">", "\033[1;32m", "write in"},
};

typedef struct {
  Buffer *out;
  const Step *step;
  const Human *human;
  Shape shape;
  Symbols symbols;
  bool colour;
  Detail detail;
  size_t widths[MAX_SIDE];
  bool seen[ROLES];
} Drawing;

static void begin_role(Drawing *drawing, Role role) {
  drawing->seen[role] = true;
  buffer_printf(drawing->out, "%s%s", drawing->colour ? looks[role].colour : "", looks[role].open);
}

static void end_role(const Drawing *drawing, Role role) {
  buffer_printf(drawing->out, "%s%s", looks[role].close, drawing->colour ? "\033[0m" : "");
}

static Role role_of(const Drawing *drawing, unsigned cell, Digits digits) {
  if (drawing->step->places[cell] & digits)
    return ROLE_PLACED;
  if (drawing->step->removes[cell] & digits)
    return ROLE_REMOVED;
  if (drawing->step->uses[cell] & digits && drawing->detail != DETAIL_WITHOUT_REASON)
    return ROLE_USED;
  return human_has_filled(drawing->human, cell) ? ROLE_FILLED : ROLE_OPEN;
}

static Digits shown_digits(const Drawing *drawing, unsigned cell) {
  const Step *step = drawing->step;
  if (drawing->detail > DETAIL_OF_STEP || human_has_filled(drawing->human, cell))
    return human_candidates(drawing->human, cell);
  return step->places[cell] | step->removes[cell] |
         (drawing->detail == DETAIL_OF_STEP ? step->uses[cell] : 0);
}

static void draw_cell(Drawing *drawing, unsigned cell) {
  Digits digits = shown_digits(drawing, cell);
  Role role = role_of(drawing, cell, digits ? digits & -digits : all_digits(drawing->shape));
  begin_role(drawing, role);
  if (!digits)
    buffer_put(drawing->out, '.');
  while (digits) {
    print_symbol(drawing->out, drawing->symbols, lowest_digit(digits));
    digits &= digits - 1;
    Role next = digits ? role_of(drawing, cell, digits & -digits) : role;
    if (next != role) {
      end_role(drawing, role);
      begin_role(drawing, next);
      role = next;
    } else if (digits && !drawing->symbols.alphabet) {
      buffer_put(drawing->out, ',');
    }
  }
  end_role(drawing, role);
}

/* Draws it without colour, and takes that back. */
static size_t cell_width(const Drawing *drawing, unsigned cell) {
  Drawing plain = *drawing;
  size_t start = plain.out->size;
  plain.colour = false;
  draw_cell(&plain, cell);
  size_t width = plain.out->size - start;
  plain.out->size = start;
  return width;
}

/* Returns the width of the whole drawing. */
static size_t measure_columns(Drawing *drawing) {
  size_t least = symbol_width(drawing->symbols) + 2,
         gap = drawing->detail != DETAIL_NONE || drawing->shape.side > 9;
  memset(drawing->widths, 0, sizeof drawing->widths);
  for (unsigned cell = 0; cell < drawing->shape.cells; cell++) {
    size_t width = cell_width(drawing, cell),
           *widest = &drawing->widths[cell % drawing->shape.side];
    width = (width > least ? width : least) + gap;
    *widest = width > *widest ? width : *widest;
  }
  size_t total = strlen(" r1 |") + drawing->shape.side / drawing->shape.box_width;
  for (unsigned column = 0; column < drawing->shape.side; column++)
    total += drawing->widths[column];
  return total;
}

static void draw_column_names(const Drawing *drawing) {
  size_t owed = 4; /* spaces, which are left out at the end of the line */
  for (unsigned column = 0; column < drawing->shape.side; column++) {
    size_t spare = drawing->widths[column] - (column < 9 ? 2 : 3);
    buffer_repeat(drawing->out, " ", owed + (column % drawing->shape.box_width == 0) + spare / 2);
    buffer_printf(drawing->out, "c%u", column + 1);
    owed = spare - spare / 2;
  }
  buffer_put(drawing->out, '\n');
}

static void draw_wall(const Drawing *drawing, const char *left, const char *joint,
                      const char *right) {
  buffer_printf(drawing->out, "    %s", left);
  for (unsigned column = 0; column < drawing->shape.side; column++) {
    if (column && column % drawing->shape.box_width == 0)
      buffer_print(drawing->out, joint);
    buffer_repeat(drawing->out, "─", drawing->widths[column]);
  }
  buffer_printf(drawing->out, "%s\n", right);
}

static void draw_row(Drawing *drawing, unsigned row) {
  buffer_printf(drawing->out, "%sr%u ", row < 9 ? " " : "", row + 1);
  for (unsigned column = 0; column < drawing->shape.side; column++) {
    unsigned cell = row * drawing->shape.side + column;
    size_t width = cell_width(drawing, cell);
    size_t spare = drawing->widths[column] > width ? drawing->widths[column] - width : 0;
    if (column % drawing->shape.box_width == 0)
      buffer_print(drawing->out, "│");
    buffer_repeat(drawing->out, " ", spare - spare / 2);
    draw_cell(drawing, cell);
    buffer_repeat(drawing->out, " ", spare / 2);
  }
  buffer_print(drawing->out, "│\n");
}

static void draw_key(Drawing *drawing) {
  buffer_print(drawing->out, "   ");
  for (Role role = ROLE_USED; role < ROLES; role++) {
    if (!drawing->seen[role])
      continue;
    buffer_print(drawing->out, "  ");
    begin_role(drawing, role);
    buffer_print(drawing->out, looks[role].meaning);
    end_role(drawing, role);
  }
  if (drawing->detail == DETAIL_OF_STEP)
    buffer_print(drawing->out, "  No room for the other candidates.");
  buffer_put(drawing->out, '\n');
}

void draw_step(Buffer *out, const Entry *entry, const Step *step, const Human *human, bool colour,
               size_t width) {
  static const Step no_step;
  bool needs_candidates = step ? step->needs_candidates : human_has_marks(human);
  Drawing drawing = {.out = out,
                     .step = step ? step : &no_step,
                     .detail = needs_candidates ? DETAIL_ALL : DETAIL_NONE,
                     .human = human,
                     .shape = entry->shape,
                     .symbols = entry->symbols,
                     .colour = colour};
  while (measure_columns(&drawing) > width && drawing.detail > DETAIL_OF_STEP)
    drawing.detail--;
  draw_column_names(&drawing);
  draw_wall(&drawing, "┌", "┬", "┐");
  for (unsigned row = 0; row < entry->shape.side; row++) {
    if (row && row % entry->shape.box_height == 0)
      draw_wall(&drawing, "├", "┼", "┤");
    draw_row(&drawing, row);
  }
  draw_wall(&drawing, "└", "┴", "┘");
  if (step || drawing.detail == DETAIL_OF_STEP)
    draw_key(&drawing);
}
