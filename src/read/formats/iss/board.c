#include "read/formats/iss/board.h"

#include "puzzle/extra_cells.h"

static bool parse_size(IssParser *parser, Piece word, int32_t *rows, int32_t *columns) {
  return parse_iss_number(parser, piece_take_until(&word, 'x'), rows) &&
         parse_iss_number(parser, piece_from(word, word.size > 0), columns);
}

/* Leaves the shape's digits as they are if the word is empty. */
static bool parse_digits(IssParser *parser, Piece word, Shape *shape) {
  Piece last = word, first = piece_take_until(&last, '-');
  int32_t lowest = 1, highest = (int32_t)shape->side;
  if (last.size && !(parse_iss_number(parser, first, &lowest) &&
                     parse_iss_number(parser, piece_from(last, 1), &highest)))
    return false;
  if (word.size && !last.size && !parse_iss_number(parser, word, &highest))
    return false;
  int32_t count = highest - lowest + 1;
  if (lowest != 0 && lowest != 1)
    return iss_fail(parser, word, "the digits must begin at 0 or 1");
  if (count < FEWEST_DIGITS || count > MAX_VARIANT_SIDE)
    return iss_fail(parser, word, "a variant has from 2 to 16 digits");
  shape->side = (unsigned)count;
  shape->from_zero = !lowest;
  return true;
}

static bool is_extent(int32_t count) { return count >= 1 && count <= MAX_VARIANT_SIDE; }

bool parse_iss_shape(IssParser *parser, Shape *shape) {
  Piece size = next_argument(parser), digits = next_argument(parser), type = next_argument(parser);
  int32_t rows = 0, columns = 0;
  if (!parse_size(parser, size, &rows, &columns))
    return false;
  if (!is_extent(rows) || !is_extent(columns))
    return iss_fail(parser, size, "variant rules are for grids up to 16x16");
  Shape read = {
      .cells = (unsigned)(rows * columns), .rows = (uint8_t)rows, .columns = (uint8_t)columns};
  read.side = longer_side(read);
  read = with_boxes_of(read, read.side);
  if (!parse_digits(parser, digits, &read))
    return false;
  if (piece_equals(type, "Raw")) {
    read.layout = LAYOUT_RAW;
    read.box_height = 1;
    read.box_width = (uint8_t)longer_side(read);
  } else if (type.size && !piece_equals(type, "Sudoku")) {
    return iss_fail(parser, type, "the type of a grid is Sudoku or Raw");
  } else if (read.side < longer_side(read)) {
    return iss_fail(parser, digits,
                    "%u digits cannot fill a line of %u cells, unless \"~Raw\" follows", read.side,
                    longer_side(read));
  }
  *shape = with_layout(read);
  return !parser->rest.size || iss_expected(parser, parser->rest, "nothing more");
}

bool parse_region_size(IssParser *parser, Shape *shape) {
  Piece word = next_argument(parser);
  int32_t size = 0;
  if (!parse_iss_number(parser, word, &size))
    return false;
  if (shape->layout == LAYOUT_RAW)
    return iss_fail(parser, parser->item, "a Raw grid has no regions");
  if (size < 1 || size > (int32_t)shape->side)
    return iss_fail(parser, word, "a region has from 1 to %u cells here", shape->side);
  if ((unsigned)size != box_size(*shape))
    *shape = with_layout(with_boxes_of(*shape, (unsigned)size));
  return !parser->rest.size || iss_expected(parser, parser->rest, "nothing more");
}

static bool parse_group_name(IssParser *parser, Piece name, CellGroup *group) {
  if (!name.size || name.size > MAX_GROUP_NAME ||
      piece_span(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") < name.size)
    return iss_expected(parser, name, "a name of up to 16 capitals");
  if (group_named(draft_rules(parser->draft), name.text, name.size).count)
    return iss_fail(parser, name, "there is another .Var of this name");
  memcpy(group->name, name.text, name.size);
  return true;
}

static bool parse_group_size(IssParser *parser, Piece word, CellGroup *group) {
  int32_t rows = 1;
  if (piece_count(word, "x")) {
    if (!parse_size(parser, word, &rows, &group->columns))
      return false;
    if (!is_extent(group->columns))
      return iss_fail(parser, word, "a group has from 1 to 16 columns");
    group->count = rows * group->columns;
  } else if (word.size && !parse_iss_number(parser, word, &group->count)) {
    return false;
  }
  if (group->count < 1)
    return iss_fail(parser, word, "a group needs at least one cell");
  return group->first + group->count <= MAX_VARIANT_CELLS ||
         iss_fail(parser, word, "a puzzle has at most %d cells, the extra ones included",
                  MAX_VARIANT_CELLS);
}

bool read_extra_cells(IssParser *parser) {
  Draft *draft = parser->draft;
  CellGroup group = {.first = (int)draft->shape.cells, .count = 1, .columns = draft->shape.columns};
  Piece name = next_argument(parser);
  next_argument(parser); /* a label, for ISS's display */
  if (!parse_group_name(parser, name, &group) ||
      !parse_group_size(parser, next_argument(parser), &group))
    return false;
  if (parser->rest.size)
    return iss_expected(parser, parser->rest, "nothing more");
  draft->shape.cells += (unsigned)group.count;
  draft->shape.extra_cells = (uint16_t)(draft->shape.extra_cells + group.count);
  draft->shape = with_layout(draft->shape);
  for (unsigned cell = (unsigned)group.first; cell < draft->shape.cells; cell++)
    grid_set(draft_grid(draft), cell, all_digits(draft->shape));
  Rule rule = rule_of_group(group);
  return add_item_rule(parser, &rule);
}

typedef struct {
  IssParser *parser;
  unsigned size; /* of the regions that count */
  Rule pair;     /* the first of those, and then the latest */
} EqualRegions;

static bool add_region(EqualRegions *regions, const Rule *region) {
  Rule *pair = &regions->pair;
  if (region->size != regions->size)
    return true;
  bool is_first = !pair->size;
  memcpy(pair->cells + (is_first ? 0 : region->size), region->cells,
         region->size * sizeof *region->cells);
  pair->size = (uint16_t)(2 * region->size);
  return is_first || add_item_rule(regions->parser, pair);
}

/* The rectangles of one size that tile the grid. */
static bool add_rectangles(EqualRegions *regions, int height, int width) {
  Shape shape = regions->parser->shape;
  for (int top = 0; top < shape.rows; top += height)
    for (int left = 0; left < shape.columns; left += width) {
      Rule region = {.size = (uint16_t)(height * width)};
      for (int i = 0; i < region.size; i++)
        region.cells[i] = (uint16_t)cell_at(shape, top + i / width, left + i % width);
      if (!add_region(regions, &region))
        return false;
    }
  return true;
}

bool read_region_same_values(IssParser *parser) {
  Draft *draft = parser->draft;
  Shape shape = parser->shape;
  bool boxed = has_boxes(draft_puzzle(draft));
  EqualRegions regions = {parser, longer_side(shape), {.kind = RULE_SAME_VALUES, .value = 2}};
  if (shape.layout == LAYOUT_RAW)
    return iss_fail(parser, parser->item, "a Raw grid has no regions");
  if (parser->rest.size)
    return iss_expected(parser, parser->rest, "nothing more");
  if ((boxed || has_rule(draft_rules(draft), RULE_JIGSAW)) && box_size(shape) > regions.size)
    regions.size = box_size(shape);
  if (regions.size == shape.side) /* each has every digit */
    return true;
  for (size_t i = 0, count = draft->rules.size; i < count; i++)
    if (draft->rules.items[i].kind == RULE_JIGSAW && !add_region(&regions, &draft->rules.items[i]))
      return false;
  return add_rectangles(&regions, 1, shape.columns) && add_rectangles(&regions, shape.rows, 1) &&
         (!boxed || add_rectangles(&regions, shape.box_height, shape.box_width));
}
