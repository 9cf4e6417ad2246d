/* The text is first squeezed: white space and comments go. The items that all others depend on
 * may come last, so they are read first: the shape, and then the boxes and extra cells.
 */
#include "read/formats/iss_text.h"

#include "read/formats/iss/board.h"
#include "read/formats/iss/forms.h"
#include "read/formats/iss/groups.h"
#include "read/formats/iss/item_names.h"
#include "read/formats/iss/replicate.h"

/* The offset of the next character that counts, at `at` or after it. */
static size_t skip_filler(const char *text, size_t size, size_t at) {
  for (bool in_comment = false; at < size; at++) {
    in_comment = text[at] == '#' || (in_comment && text[at] != '\n');
    if (!in_comment && !is_one_of(text[at], " \t\r\n"))
      break;
  }
  return at;
}

/* Stops one byte beyond the limit. */
static Piece squeeze(Buffer *squeezed, const char *text, size_t size) {
  for (size_t at = 0; (at = skip_filler(text, size, at)) < size && squeezed->size <= MAX_ISS_BYTES;)
    buffer_put(squeezed, text[at++]);
  const char *kept = buffer_string(squeezed);
  return (Piece){kept, squeezed->failed ? 0 : squeezed->size, 0};
}

/* Where a character of the squeezed text stood. Its end is just after its last character. */
static size_t original_offset(const char *text, size_t size, size_t offset) {
  size_t end = 0;
  for (size_t i = 0; i < offset; i++)
    end = skip_filler(text, size, end) + 1;
  assert(end <= size);
  size_t next = skip_filler(text, size, end);
  return next < size ? next : end;
}

/* Makes the next item the one being read. False at the end of the text. */
static bool next_item(IssParser *parser, Piece *text) {
  if (!text->size)
    return false;
  parser->item = parser->rest = piece_take_field(text, '.');
  parser->name = piece_take_until(&parser->rest, '~');
  parser->type = iss_item_named(parser->name);
  return true;
}

/* Other items then name those cells, so nothing can be read without them. */
static bool adds_cells(Piece name) {
  return piece_equals(name, "ChaosConstruction") || piece_equals(name, "Doppelganger");
}

/* A grid that stands beside the text has its shape already. */
static bool agrees_with_grid(IssParser *parser, Shape stated) {
  Shape grid = parser->draft->shape;
  if (grid.side && (grid.rows != stated.rows || grid.columns != stated.columns))
    return iss_fail(parser, parser->item,
                    "these rules are for a %ux%u grid, but the one with them is %ux%u", stated.rows,
                    stated.columns, grid.rows, grid.columns);
  bool is_raw = stated.layout == LAYOUT_RAW;
  return !grid.side ||
         (grid.side == stated.side && grid.from_zero == stated.from_zero &&
          is_raw == (grid.layout == LAYOUT_RAW)) ||
         iss_fail(parser, parser->item,
                  "the grid with these rules is a plain Sudoku; write its givens as .~R1C1_5");
}

/* Leaves `shape` zero if there is no .Shape. */
static bool survey_items(IssParser *parser, Piece text, Shape *shape) {
  while (next_item(parser, &text)) {
    const IssItem *type = parser->type;
    if (adds_cells(parser->name))
      return iss_fail(parser, parser->item, "\".%.*s\" is a rule that satdoku cannot apply",
                      (int)parser->name.size, parser->name.text);
    parser->is_strict |= type && (type->form == FORM_STRICT_KROPKI || type->kind == RULE_NO_XV);
    if (!piece_equals(parser->name, "Shape"))
      continue;
    if (shape->side)
      return iss_fail(parser, parser->item, "a second .Shape must begin a line, and a new puzzle");
    if (!parse_iss_shape(parser, shape) || !agrees_with_grid(parser, *shape))
      return false;
  }
  return true;
}

/* Takes the items of a group, and drops its ".End". The end of the text may stand for that. */
static Piece take_group(IssParser *parser, Piece *text) {
  Piece items = {text->text, 0, text->at};
  for (size_t depth = 1; depth && next_item(parser, text);) {
    depth = depth + is_iss_group(parser->name) - piece_equals(parser->name, "End");
    items.size = depth ? text->at - items.at : items.size;
  }
  return items;
}

static bool is_left_out(Piece name) {
  static const char *const names[] = {"ChaosArrow", "ChaosCount", "ConnectedValues", "FullRank",
                                      "FullRankTies"};
  for (size_t i = 0; i < COUNT_OF(names); i++)
    if (piece_equals(name, names[i]))
      return true;
  return false;
}

static void note_unknown_item(IssParser *parser) {
  enum { LONGEST_SHOWN = 40 };
  Piece name = parser->name;
  const IssItem *meant = iss_item_meant(name);
  int shown = name.size < LONGEST_SHOWN ? (int)name.size : LONGEST_SHOWN;
  if (meant)
    note_unknown_rule(parser->draft, name.at, "the item \".%.*s\" (did you mean \".%s\"?)", shown,
                      name.text, meant->name);
  else
    note_unknown_rule(parser->draft, name.at, "the item \".%.*s\"%s", shown, name.text,
                      is_left_out(name) ? " (a rule of ISS that satdoku lacks)" : "");
}

static bool is_name(Piece name) {
  for (size_t i = 0; i < name.size; i++)
    if (!is_letter(name.text[i]) && !is_one_of(name.text[i], "-_"))
      return false;
  return true;
}

/* As in ".Cage12~R1C1", or where other text follows ".AntiKing". */
static bool fail_in_name(IssParser *parser) {
  size_t letters = 0;
  while (is_letter(piece_at(parser->name, letters)))
    letters++;
  return iss_fail(parser, piece_slice(parser->name, letters, 0),
                  "expected a \"~\" or the \".\" of the next item here");
}

static bool read_items(IssParser *parser, Piece text) {
  while (next_item(parser, &text)) {
    if ((parser->type && !check_movable(parser)) || !begin_iss_item(parser))
      return false;
    if (parser->type) {
      if (!read_iss_arguments(parser))
        return false;
    } else if (piece_equals(parser->name, "Replicate")) {
      Piece arguments = parser->rest;
      if (!read_iss_copies(parser, arguments, take_group(parser, &text), read_items))
        return false;
      parser->type = NULL; /* it was that of the last item copied */
    } else if (!is_name(parser->name)) {
      return fail_in_name(parser);
    } else if (!piece_equals(parser->name, "SearchPriority")) { /* only advice to ISS's search */
      note_unknown_item(parser);
    }
    if (!end_iss_item(parser))
      return false;
  }
  return parser->shift.depth || end_iss_groups(parser);
}

/* A cell with one allowed digit is a given. Several digits are a rule, and so is a digit that
 * contradicts the draft's own grid. Cells that allow the same digits share their rule. */
static bool apply_allowed(IssParser *parser) {
  Grid grid = draft_grid(parser->draft);
  uint16_t *allowed = parser->allowed, all = (uint16_t)all_digits(grid.shape);
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    if (one_digit(allowed[cell]) && allowed[cell] & grid_get(grid, cell)) {
      grid_set(grid, cell, allowed[cell]);
      allowed[cell] = all;
    }
  for (unsigned first = 0; first < grid.shape.cells; first++) {
    Rule rule = {.kind = RULE_DIGITS, .value = allowed[first]};
    for (unsigned cell = first;
         rule.value != all && cell < grid.shape.cells && rule.size < MAX_RULE_CELLS; cell++)
      if (allowed[cell] == rule.value) {
        rule.cells[rule.size++] = (uint16_t)cell;
        allowed[cell] = all;
      }
    if (rule.size && !add_item_rule(parser, &rule))
      return false;
  }
  return true;
}

/* Cages may overlap. But if they have just enough cells to fill the grid, one is likely mistyped.
 */
static void warn_of_overlap(Draft *draft) {
  bool caged[MAX_VARIANT_CELLS] = {false};
  unsigned listed = 0, twice = MAX_VARIANT_CELLS, cells = draft->shape.cells;
  for (size_t i = 0; i < draft->rules.size; i++) {
    const Rule *rule = &draft->rules.items[i];
    for (int j = 0; rule->kind == RULE_CAGE && j < rule->size; j++, listed++) {
      if (caged[rule->cells[j]])
        twice = rule->cells[j];
      caged[rule->cells[j]] = true;
    }
  }
  if (twice == MAX_VARIANT_CELLS || listed < cells || listed > cells + 1 ||
      draft->shape.extra_cells)
    return;
  Place place = place_of(draft->shape, twice);
  note_warning(draft, "r%dc%d is listed twice among the cages", place.row + 1, place.column + 1);
  const bool *open = memchr(caged, false, draft->shape.cells);
  if (open) {
    buffer_print(&draft->warning, ", and ");
    print_cell(&draft->warning, draft->shape, (unsigned)(open - caged));
    buffer_print(&draft->warning, " is in none");
  }
}

static bool apply_region_size(IssParser *parser, Piece text, Shape *shape) {
  for (bool is_second = false; next_item(parser, &text);)
    if (piece_equals(parser->name, "RegionSize")) {
      Shape before = *shape;
      if (!parse_region_size(parser, shape))
        return false;
      if ((is_second || parser->draft->rules.size) && !same_shape(before, *shape))
        return iss_fail(parser, parser->item, "this puzzle has regions of another size already");
      is_second = true;
    }
  return true;
}

/* Gives the draft all its cells. */
static bool read_board(IssParser *parser, Piece text) {
  Draft *draft = parser->draft;
  Shape stated = {0};
  if (!survey_items(parser, text, &stated))
    return false;
  if (longer_side(draft->shape) > MAX_VARIANT_SIDE)
    return iss_fail(parser, text, "variant rules are for grids up to 16x16");
  if (!draft->shape.side)
    start_draft(draft, stated.side ? stated : SHAPE_9X9);
  if (!apply_region_size(parser, text, &draft->shape))
    return false;
  while (next_item(parser, &text))
    if (piece_equals(parser->name, "Var") && !read_extra_cells(parser))
      return false;
  return true;
}

static bool equate_regions(IssParser *parser, Piece text) {
  while (next_item(parser, &text))
    if (piece_equals(parser->name, "RegionSameValues"))
      return read_region_same_values(parser);
  return true;
}

static bool read_squeezed(Draft *draft, Piece text) {
  IssParser parser = {.draft = draft};
  if (text.size > MAX_ISS_BYTES)
    return iss_fail(&parser, text, "this puzzle's text is longer than 4 MB");
  if (text.size && text.text[0] != '.')
    return iss_fail(&parser, text, "an item begins with a dot, as in .Cage~12~R1C1~R1C2");
  if (!read_board(&parser, text))
    return false;
  parser.shape = draft->shape;
  grid_fill((Grid){parser.shape, parser.allowed}, all_digits(parser.shape));
  if (!read_items(&parser, text) || !equate_regions(&parser, text))
    return false;
  if (is_square(parser.shape) && parser.shape.box_height == 1 &&
      !has_rule(draft_rules(draft), RULE_NO_BOXES) &&
      !add_item_rule(&parser, &(Rule){.kind = RULE_NO_BOXES}))
    return false;
  return apply_allowed(&parser);
}

void read_iss(Draft *draft, const char *text, size_t size) {
  if (draft->problem.size)
    return;
  Buffer squeezed = {0};
  bool had_unknown_rule = draft->has_unknown_rule;
  if (read_squeezed(draft, squeeze(&squeezed, text, size))) {
    turn_regions_into_boxes(draft);
    warn_of_overlap(draft);
  }
  if (draft->problem.size || draft->has_unknown_rule != had_unknown_rule)
    draft->problem_offset = original_offset(text, size, draft->problem_offset);
  draft->out_of_memory |= squeezed.failed;
  buffer_free(&squeezed);
}

Shape iss_shape(const char *text, size_t size) {
  Buffer squeezed = {0};
  Draft scratch = {0};
  IssParser parser = {.draft = &scratch};
  Piece items = squeeze(&squeezed, text, size);
  Shape shape = {0};
  if (survey_items(&parser, items, &shape) && shape.side)
    apply_region_size(&parser, items, &shape);
  draft_free(&scratch);
  buffer_free(&squeezed);
  return shape;
}
