/* A rule is written as the ISS item of its kind if it fits that item's arguments, and if ISS would
 * take the item in the same sense. Any other rule is spelled out (see iss_words.h). */
#include "write/iss.h"

#include "puzzle/extra_cells.h"
#include "write/iss_patterns.h"
#include "write/iss_words.h"

#include <assert.h>

static bool is_two_by_two(const Rule *rule, Puzzle puzzle) {
  bool square = rule->size == 4;
  for (int i = 0; square && i < 4; i++)
    square = rule_has_cell(rule, cell_moved(puzzle, rule->cells[0], i / 2, i % 2));
  return square;
}

static bool is_diagonal(const Rule *rule, Shape shape) {
  Rule diagonal = {.kind = rule->kind, .value = rule->value};
  return rule->size > 1 && follow_diagonal(&diagonal, shape, rule->cells[0]) &&
         same_rule(&diagonal, rule);
}

/* A dot without a number, an X or a V, between two neighbours. */
static bool is_plain_mark(const Rule *rule, Puzzle puzzle) {
  bool usual = rule->kind == RULE_XV ? rule->value == 5 || rule->value == 10
                                     : rule->value == (rule->kind == RULE_RATIO ? 2 : 1);
  return usual && cells_touch(puzzle, rule->cells[0], rule->cells[1]);
}

/* .StrictKropki and .StrictXV spare only the marks that are written as ISS's own items, and not a
 * dot with a number, which is a .Pair. .StrictKropki also bans both kinds of dot at once. */
static bool can_be_strict(Puzzle puzzle, bool xv) {
  bool differences = false, ratios = false;
  if (has_mark_as_part(puzzle.rules, xv))
    return false;
  for (size_t i = 0; i < puzzle.rules.count; i++) {
    const Rule *rule = &puzzle.rules.items[i];
    bool is_dot = rule->kind == RULE_DIFFERENCE || rule->kind == RULE_RATIO;
    if ((xv ? rule->kind == RULE_XV : is_dot) && !is_plain_mark(rule, puzzle))
      return false;
    differences |= rule->kind == RULE_NO_DIFFERENCE && rule->value == 1;
    ratios |= rule->kind == RULE_NO_RATIO && rule->value == 2;
  }
  return xv || (differences && ratios);
}

/* ISS has entropic lines only for nine digits, and it takes groups and windows from the usual
 * boxes. */
static bool means_the_same(Puzzle puzzle, const Rule *rule) {
  switch (rule->kind) {
  case RULE_NO_BOXES:
  case RULE_DIAGONAL:
  case RULE_ANTI_KNIGHT:
  case RULE_ANTI_KING:
  case RULE_LITTLE_KILLER:
    return puzzle.grid.shape.layout != LAYOUT_RAW; /* there ISS refuses them */
  case RULE_DISJOINT:
    return !has_unusual_boxes(puzzle.grid.shape);
  case RULE_REGION_SUM:
    return !has_unusual_boxes(puzzle.grid.shape) || !has_boxes(puzzle) ||
           !has_rule(puzzle.rules, RULE_JIGSAW);
  case RULE_WINDOKU:
  case RULE_ENTROPIC:
    return puzzle.grid.shape.side == 9 &&
           (rule->kind == RULE_ENTROPIC || box_size(puzzle.grid.shape) == 9);
  case RULE_GLOBAL_ENTROPY:
  case RULE_GLOBAL_MOD:
  case RULE_FLATMATES:
    return puzzle.grid.shape.side == 9;
  case RULE_NO_DIFFERENCE:
  case RULE_NO_XV:
    return can_be_strict(puzzle, rule->kind == RULE_NO_XV);
  default:
    return true;
  }
}

/* ISS sorts a pill's cells, and wants each to the right of the last, below it, or both. */
static bool is_iss_pill(const Rule *rule, Puzzle puzzle) {
  for (int i = 1; i < rule->value; i++) {
    int last = rule->cells[i - 1], cell = rule->cells[i];
    if (cell != cell_moved(puzzle, last, 0, 1) && cell != cell_moved(puzzle, last, 1, 0) &&
        cell != cell_moved(puzzle, last, 1, 1))
      return false;
  }
  return true;
}

/* For a loop over the puzzle's rules. All of them count as earlier than a part of a rule. */
static bool is_earlier(Puzzle puzzle, const Rule *other, const Rule *rule) {
  return other != rule && other < puzzle.rules.items + puzzle.rules.count;
}

/* Does an earlier, different clue stand where ISS would put this one? */
static bool is_place_taken(Puzzle puzzle, const Rule *rule) {
  for (const Rule *earlier = puzzle.rules.items; is_earlier(puzzle, earlier, rule); earlier++)
    if (share_iss_place(earlier, rule) && !same_rule(earlier, rule))
      return true;
  return false;
}

static bool fits(const IssItem *item, Puzzle puzzle, const Rule *rule) {
  Shape shape = puzzle.grid.shape;
  switch (item->form) {
  case FORM_CELLS:
  case FORM_STRICT_KROPKI:
    return !item->value || rule->value == item->value;
  case FORM_TOUCHING:
    return (!item->value || rule->value == item->value) &&
           cells_touch(puzzle, rule->cells[0], rule->cells[1]);
  case FORM_PILL:
    return is_iss_pill(rule, puzzle);
  case FORM_QUAD:
    return is_two_by_two(rule, puzzle) && !is_place_taken(puzzle, rule);
  case FORM_LITTLE_KILLER:
    return is_diagonal(rule, shape) && !is_place_taken(puzzle, rule);
  case FORM_PAIR:
    return !rule->value == !item->value && (!item->value || has_symmetric_table(rule));
  case FORM_OLD_PAIR:
    return false;
  default:
    return true;
  }
}

static const IssItem *item_for(Puzzle puzzle, const Rule *rule) {
  RuleKind kind = rule->kind == RULE_COLUMN_INDEXER ? RULE_ROW_INDEXER : rule->kind;
  for (const IssItem *item = iss_items; item->name; item++)
    if (item->kind == kind && fits(item, puzzle, rule))
      return means_the_same(puzzle, rule) ? item : NULL;
  return NULL;
}

static void print_clue(Buffer *text, Shape shape, const Rule *rule) {
  unsigned first = rule->cells[0];
  bool is_row = first / shape.columns == rule->cells[1] / shape.columns;
  if (rule->kind == RULE_SANDWICH)
    buffer_printf(text, "~%d", rule->value);
  buffer_printf(text, "~%c%u", is_row ? 'R' : 'C',
                (is_row ? first / shape.columns : first % shape.columns) + 1);
  if (rule->kind != RULE_SANDWICH)
    buffer_printf(text, first < rule->cells[1] ? "~%d~" : "~~%d", rule->value);
}

static void print_sum(Buffer *text, const Rule *rule) {
  bool weighted = false;
  for (int i = 0; i < rule->size; i++)
    weighted |= rule->numbers[i] != 1;
  buffer_printf(text, "~%d%s", rule->value, weighted ? "_=" : "");
  for (int i = 0; weighted && i < rule->size; i++)
    buffer_printf(text, "_%d", rule->numbers[i]);
}

static void print_table(Buffer *text, Shape shape, const Rule *rule) {
  int followers[MAX_VARIANT_SIDE] = {0};
  for (int i = 0; i < MAX_RULE_CELLS; i++)
    followers[i / MAX_VARIANT_SIDE] |= (rule->numbers[i] != 0) << i % MAX_VARIANT_SIDE;
  print_iss_key(text, shape, followers);
  print_iss_name(text, rule);
}

static void print_counts(Buffer *text, Shape shape, const Rule *rule) {
  char before = '~';
  if (rule->kind == RULE_LOOK_AND_SAY)
    buffer_put(text, before);
  for (Digits left = (Digits)rule->value; left; left &= left - 1) {
    int value = (int)lowest_digit(left) + lowest_value(shape);
    int count = (uint8_t)rule->numbers[lowest_digit(left)];
    if (rule->kind == RULE_LOOK_AND_SAY)
      buffer_printf(text, "%d%d", count, value);
    for (; rule->kind != RULE_LOOK_AND_SAY && count--; before = '_')
      buffer_printf(text, "%c%d", before, value);
  }
}

/* What stands between an item's name and its cells: the 10 of ".Cage~10~R1C1~R1C2". */
static void print_arguments(Buffer *text, Puzzle puzzle, IssForm form, const Rule *rule) {
  Shape shape = puzzle.grid.shape;
  if (form == FORM_NUMBER || form == FORM_NUMBER_CELLS || form == FORM_PILL ||
      form == FORM_LITTLE_KILLER || form == FORM_LOOP)
    buffer_printf(text, "~%d", rule->value);
  if (form == FORM_QUAD || form == FORM_LITTLE_KILLER)
    print_iss_cell(text, puzzle, rule->cells[0]);
  for (int i = 0; rule->kind == RULE_QUADRUPLE && i < rule->value; i++)
    buffer_printf(text, "%c%d", i && form == FORM_CONTAINS ? '_' : '~', rule->numbers[i]);
  for (int i = 0; form == FORM_GIVEN && i < rule->size; i++)
    print_allowed(text, puzzle, rule->cells[i], (Digits)rule->value & all_digits(shape));
  if (form == FORM_SUM)
    print_sum(text, rule);
  if (form == FORM_PAIR)
    print_table(text, shape, rule);
  if (form == FORM_COUNTS || form == FORM_LOOK_AND_SAY)
    print_counts(text, shape, rule);
  if (form == FORM_REGEX)
    print_iss_pattern(text, rule->text);
  if (form == FORM_NFA)
    buffer_printf(text, "~%s", rule->text);
  if (form == FORM_NFA && rule->label)
    print_iss_name(text, rule);
  if (form == FORM_INDEXING)
    buffer_print(text, rule->kind == RULE_ROW_INDEXER ? "~R" : "~C");
}

static void print_item(Buffer *text, Puzzle puzzle, const IssItem *item, const Rule *rule) {
  IssForm form = item->form;
  buffer_printf(text, ".%s", item->name);
  print_arguments(text, puzzle, form, rule);
  if (form == FORM_SANDWICH || form == FORM_BOTH_ENDS)
    print_clue(text, puzzle.grid.shape, rule);
  else if (form != FORM_QUAD && form != FORM_LITTLE_KILLER && form != FORM_GIVEN)
    print_iss_cells(text, puzzle, rule);
  if (form == FORM_LOOP && rule->numbers[0])
    buffer_print(text, "~LOOP");
}

/* Names each cell's region, for as many of the leading rules as are regions, and returns how many.
 * The other cells get a 0. */
static size_t lay_out(char *layout, Shape shape, Rules rest) {
  memset(layout, '0', grid_cells(shape));
  size_t count = 0, most = grid_cells(shape) / box_size(shape);
  most = most < MAX_VARIANT_SIDE ? most : MAX_VARIANT_SIDE; /* so many have a name */
  for (; count < most && count < rest.count && rest.items[count].kind == RULE_JIGSAW; count++)
    for (unsigned i = 0; i < rest.items[count].size; i++)
      layout[rest.items[count].cells[i]] = iss_coordinates[count];
  return count;
}

/* Regions that fill the grid share a layout, and others get one each. Returns how many it took. */
static size_t print_regions(Buffer *text, Shape shape, Rules rest) {
  char layout[MAX_RULE_CELLS];
  size_t count = lay_out(layout, shape, rest);
  if (memchr(layout, '0', grid_cells(shape)))
    count = lay_out(layout, shape, (Rules){rest.items, 1});
  buffer_print(text, ".Jigsaw~");
  buffer_append(text, layout, grid_cells(shape));
  return count;
}

/* ISS knows only the usual boxes of each size, so others are written as a jigsaw. */
static void print_boxes(Buffer *text, Shape shape) {
  buffer_print(text, ".NoBoxes.Jigsaw~");
  for (unsigned cell = 0; cell < grid_cells(shape); cell++)
    buffer_put(text, iss_coordinates[box_of_cell(shape, cell)]);
}

/* ISS takes no second clue for a row, and no X-sum or skyscraper of 0. No grid fits those. */
static bool is_impossible_clue(Puzzle puzzle, const Rule *rule) {
  if (rule->kind == RULE_X_SUM || rule->kind == RULE_SKYSCRAPER)
    return !rule->value || is_place_taken(puzzle, rule);
  if (rule->kind == RULE_HIDDEN_SKYSCRAPER || rule->kind == RULE_NUMBERED_ROOM)
    return is_place_taken(puzzle, rule);
  for (const Rule *other = puzzle.rules.items;
       rule->kind == RULE_SANDWICH && is_earlier(puzzle, other, rule); other++)
    if (share_iss_place(other, rule) && other->value != rule->value)
      return true;
  return false;
}

static void print_impossible(Buffer *text, Puzzle puzzle, unsigned cell) {
  buffer_put(text, '.');
  print_allowed(text, puzzle, cell, 0);
}

/* It binds nothing, or .StrictKropki says it already. */
static bool needs_no_item(Puzzle puzzle, const Rule *rule) {
  return (rule->kind == RULE_QUADRUPLE && !rule->value) ||
         (rule->kind == RULE_BETWEEN && rule->size == 2) ||
         (rule->kind == RULE_NO_RATIO && rule->value == 2 && can_be_strict(puzzle, false));
}

static void print_shape(Buffer *text, Shape shape) {
  bool is_raw = shape.layout == LAYOUT_RAW;
  buffer_printf(text, ".Shape~%ux%u", shape.rows, shape.columns);
  if (shape.from_zero)
    buffer_printf(text, "~0-%d", highest_value(shape));
  else if (is_raw || shape.side != longer_side(shape))
    buffer_printf(text, "~%u", shape.side);
  if (is_raw)
    buffer_print(text, "~Raw");
  else if (box_size(shape) != longer_side(shape))
    buffer_printf(text, ".RegionSize~%u", box_size(shape));
}

static void print_group(Buffer *text, Shape shape, CellGroup group) {
  buffer_printf(text, ".Var~%s~~", group.name);
  if (group.columns == shape.columns)
    buffer_printf(text, "%d", group.count);
  else
    buffer_printf(text, "%dx%d", group.count / group.columns, group.columns);
}

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING deep */
static void print_one_rule(Buffer *text, Puzzle puzzle, const Rule *rule);

static bool is_one_item(Buffer *items) {
  const char *text = buffer_string(items);
  return *text && !strchr(text + 1, '.');
}

/* A part gets an .And of its own unless it is one item, since each item of an .Or is an option.
 * So does a clue that would drop another at its place. */
static void print_part(Buffer *text, Puzzle puzzle, const Rule *whole, const Rule *part) {
  Buffer items = {0};
  print_one_rule(&items, puzzle, part);
  bool is_wrapped = whole->kind == RULE_OR && !is_group(part) && !is_one_item(&items);
  for (const Rule *earlier = whole->parts; whole->kind == RULE_AND && earlier < part; earlier++)
    is_wrapped |= share_iss_place(earlier, part);
  buffer_printf(text, is_wrapped ? ".And%s.End" : "%s", buffer_string(&items));
  text->failed |= items.failed;
  buffer_free(&items);
}

static void print_one_rule(Buffer *text, Puzzle puzzle, const Rule *rule) {
  const IssItem *item = item_for(puzzle, rule);
  if (needs_no_item(puzzle, rule))
    return;
  if (is_impossible_clue(puzzle, rule)) {
    print_impossible(text, puzzle, rule->cells[0]);
  } else if (!item) {
    if (!spell_as_patterns(text, puzzle, rule))
      spell_out(text, puzzle, rule);
  } else if (item->form == FORM_GROUP) {
    buffer_printf(text, ".%s", item->name);
    for (size_t i = 0; i < rule->part_count; i++)
      print_part(text, puzzle, rule, &rule->parts[i]);
    buffer_print(text, ".End");
  } else {
    print_item(text, puzzle, item, rule);
  }
}
/* NOLINTEND(misc-no-recursion) */

static void print_items(Buffer *text, Puzzle puzzle, bool with_shape) {
  Shape shape = puzzle.grid.shape;
  assert(fits_iss(shape));
  if (with_shape)
    print_shape(text, shape);
  if (has_unusual_boxes(shape) && has_boxes(puzzle))
    print_boxes(text, shape);
  for (size_t i = 0; i < puzzle.rules.count; i++) {
    const Rule *rule = &puzzle.rules.items[i];
    if (rule->kind == RULE_EXTRA_CELLS)
      print_group(text, shape, group_of_rule(rule));
    else if (rule->kind == RULE_JIGSAW)
      i += print_regions(text, shape, (Rules){rule, puzzle.rules.count - i}) - 1;
    else
      print_one_rule(text, puzzle, rule);
  }
}

/* A record shows only the grid's cells, so the givens of extra cells go with its rules. */
void print_iss_rules(Buffer *text, Puzzle puzzle) {
  Shape shape = puzzle.grid.shape;
  print_items(text, puzzle, !is_9x9(shape));
  for (unsigned cell = grid_cells(shape); cell < shape.cells; cell++)
    if (grid_get(puzzle.grid, cell) != all_digits(shape)) {
      buffer_put(text, '.');
      print_allowed(text, puzzle, cell, grid_get(puzzle.grid, cell));
    }
}

void print_iss(Buffer *text, Puzzle puzzle) {
  Shape shape = puzzle.grid.shape;
  print_items(text, puzzle, true);
  buffer_put(text, '.');
  for (unsigned cell = 0; cell < shape.cells; cell++)
    if (grid_get(puzzle.grid, cell) != all_digits(shape))
      print_allowed(text, puzzle, cell, grid_get(puzzle.grid, cell));
}
