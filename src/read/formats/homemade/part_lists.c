/* A list such as "10 1,1 1,2" does not say which number is the sum, how a cell is written, or
 * whether rows count from 0. So each reading is tried, until one names every cell once. */
#include "read/formats/homemade/homemade.h"

typedef enum { CELL_AS_PAIR, CELL_RUN_TOGETHER, CELL_AS_INDEX, CELL_FORMS } CellForm;

/* A line may also say how many cells it has: before them, or before all else. */
typedef enum {
  SUM_CELLS,
  CELLS_SUM,
  SUM_COUNT_CELLS,
  COUNT_CELLS_SUM,
  COUNT_SUM_CELLS,
  ORDERS
} Order;

typedef struct {
  PartList kind;
  int side, base;
  CellForm form;
  Order order;
} Reading;

enum { MOST_NUMBERS = 2 * MAX_VARIANT_SIDE + 2 };

/* NO_CELL if it is off the grid. */
static int cell_of(Reading reading, const int *numbers) {
  int side = reading.side, index = numbers[0] - reading.base;
  if (reading.form == CELL_AS_INDEX)
    return index >= 0 && index < side * side ? index : NO_CELL;
  bool is_pair = reading.form == CELL_AS_PAIR;
  return cell_at(usual_shape((unsigned)side),
                 (is_pair ? numbers[0] : numbers[0] / 10) - reading.base,
                 (is_pair ? numbers[1] : numbers[0] % 10) - reading.base);
}

static bool read_part(Reading reading, Piece line, Rule *part) {
  int numbers[MOST_NUMBERS], end = 0, at = 0, width = reading.form == CELL_AS_PAIR ? 2 : 1;
  for (Piece word; next_word(&line, is_digit, &word);)
    if (end == MOST_NUMBERS || (numbers[end++] = piece_number(word)) < 0)
      return false;
  *part = (Rule){.kind = reading.kind == LIST_OF_REGIONS ? RULE_JIGSAW : RULE_CAGE};
  Order order = reading.order;
  if (end < width + (part->kind == RULE_CAGE) + (order >= SUM_COUNT_CELLS))
    return false;
  int count = order >= COUNT_CELLS_SUM ? numbers[at++] : 0;
  if (part->kind == RULE_CAGE)
    part->value = numbers[order == CELLS_SUM || order == COUNT_CELLS_SUM ? --end : at++];
  if (order <= SUM_COUNT_CELLS)
    count = order == SUM_COUNT_CELLS ? numbers[at++] : (end - at) / width;
  if (count > reading.side || count * width != end - at)
    return false;
  for (; at < end; at += width) {
    int cell = cell_of(reading, numbers + at);
    if (cell == NO_CELL)
      return false;
    part->cells[part->size++] = (uint16_t)cell;
  }
  return part->kind == RULE_CAGE || count == reading.side;
}

static bool next_part(Piece *lines, Piece *line) {
  *line = piece_take_until(lines, '\n');
  piece_take(lines, lines->size > 0);
  return line->size || lines->size;
}

typedef struct {
  bool fits; /* its cells are on the grid, and none is named twice */
  bool covers;
  size_t total;
} Trial;

static Trial try_reading(Reading reading, Piece lines) {
  bool taken[MAX_RULE_CELLS] = {false};
  int cells = 0;
  size_t total = 0;
  Rule part;
  for (Piece line; next_part(&lines, &line); total += (size_t)part.value) {
    if (!read_part(reading, line, &part))
      return (Trial){0};
    for (int i = 0; i < part.size; i++, cells++) {
      if (taken[part.cells[i]])
        return (Trial){0};
      taken[part.cells[i]] = true;
    }
  }
  return (Trial){cells > 0, cells == reading.side * reading.side, total};
}

static bool add_list(Draft *draft, Reading reading, Piece lines) {
  Rule part;
  if (!draft->shape.side)
    start_draft(draft, usual_shape((unsigned)reading.side));
  if (reading.kind == LIST_OF_REGIONS && !add_rule(draft, 0, &(Rule){.kind = RULE_NO_BOXES}))
    return false;
  for (Piece line; next_part(&lines, &line);)
    if (!read_part(reading, line, &part) || !add_rule(draft, 0, &part))
      return false;
  turn_regions_into_boxes(draft);
  return true;
}

enum { READINGS_OF_A_SIDE = 2 * CELL_FORMS * ORDERS };

static Reading nth_reading(PartList kind, int side, int n) {
  return (Reading){kind, side, n % 2, (CellForm)(n / 2 % CELL_FORMS), (Order)(n / 2 / CELL_FORMS)};
}

/* Names such as r1c2 count from 1. */
static bool is_possible(Reading reading, Piece lines) {
  if (reading.form == CELL_RUN_TOGETHER && reading.side > 9)
    return false;
  return reading.kind != LIST_OF_SOME_CAGES ||
         (reading.order == SUM_CELLS &&
          (reading.form == CELL_AS_PAIR) == (piece_count(lines, ",") > 0) &&
          (reading.base || !piece_count(lines, "r")));
}

/* They are proved only if they can be read in just one way. */
static bool read_some_cages(Draft *draft, Piece lines) {
  Reading found = {0};
  for (int n = 0; n < READINGS_OF_A_SIDE; n++) {
    Reading reading = nth_reading(LIST_OF_SOME_CAGES, (int)draft->shape.side, n);
    if (!is_possible(reading, lines) || !try_reading(reading, lines).fits)
      continue;
    if (found.side)
      return note_problem(draft, 0, "its cells can be read in two ways; write them as \"r1c2\"");
    found = reading;
  }
  return found.side ? add_list(draft, found, lines)
                    : note_problem(draft, 0, "its cages overlap, or leave the grid");
}

bool read_part_list(Draft *draft, Piece lines, PartList kind) {
  int known = (int)draft->shape.side;
  for (int side = known ? known : MIN_SIDE; side <= (known ? known : MAX_VARIANT_SIDE); side++)
    for (int n = 0; n < READINGS_OF_A_SIDE; n++) {
      Reading reading = nth_reading(kind, side, n);
      Trial trial = is_possible(reading, lines) ? try_reading(reading, lines) : (Trial){0};
      if (!trial.covers)
        continue;
      if (kind != LIST_OF_CAGES || trial.total == grid_total((size_t)side))
        return add_list(draft, reading, lines);
      return note_problem(draft, 0, "its sums add up to %zu, and not to %zu", trial.total,
                          grid_total((size_t)side));
    }
  if (kind == LIST_OF_SOME_CAGES && known)
    return read_some_cages(draft, lines);
  return note_problem(draft, 0, "they do not cover %s grid's cells once each", known ? "the" : "a");
}
