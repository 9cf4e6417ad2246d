/* The text is first squeezed: white space and comments go. One pass over its items then finds what
 * the others depend on, above all the grid's size, which may come last. A second pass reads them.
 */
#include "read/formats/iss_text.h"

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

static bool parse_side(IssParser *parser, unsigned *side) {
  Piece size = next_argument(parser), rest = size;
  int32_t height = 0, width = 0;
  if (!parse_iss_number(parser, piece_take_until(&rest, 'x'), &height) ||
      !parse_iss_number(parser, piece_take_field(&rest, 'x'), &width))
    return false;
  if (rest.size || width != height || width < MIN_SIDE || width > MAX_VARIANT_SIDE)
    return iss_fail(parser, size, "variant rules are for square grids from 4x4 to 16x16");
  *side = (unsigned)width;
  char range[16];
  snprintf(range, sizeof range, "~1-%d", width);
  bool is_usual = !parser->rest.size || piece_equals(parser->rest, range);
  snprintf(range, sizeof range, "~%d", width);
  return is_usual || piece_equals(parser->rest, range) ||
         iss_fail(parser, parser->rest, "the digits must run from 1 to the grid's side");
}

/* Other items then name those cells, so nothing can be read without them. */
static bool adds_cells(Piece name) {
  return piece_equals(name, "Var") || piece_equals(name, "ChaosConstruction") ||
         piece_equals(name, "Doppelganger");
}

/* The first pass. Leaves `side` at 0 if there is no .Shape. */
static bool survey_items(IssParser *parser, Piece text, unsigned *side) {
  unsigned draft_side = parser->draft->shape.side;
  while (next_item(parser, &text)) {
    const IssItem *type = parser->type;
    if (adds_cells(parser->name))
      return iss_fail(parser, parser->item,
                      "\".%.*s\" adds cells outside the grid, which satdoku cannot do",
                      (int)parser->name.size, parser->name.text);
    parser->is_strict |= type && (type->form == FORM_STRICT_KROPKI || type->kind == RULE_NO_XV);
    if (!type || type->form != FORM_SHAPE)
      continue;
    if (*side)
      return iss_fail(parser, parser->item, "a second .Shape must begin a line, and a new puzzle");
    if (!parse_side(parser, side))
      return false;
    if (draft_side && draft_side != *side)
      return iss_fail(parser, parser->item,
                      "these rules are for a %ux%u grid, but the one with them is %ux%u", *side,
                      *side, draft_side, draft_side);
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

static void note_unknown_item(IssParser *parser) {
  enum { LONGEST_SHOWN = 40 };
  Piece name = parser->name;
  const IssItem *meant = iss_item_meant(name);
  int shown = name.size < LONGEST_SHOWN ? (int)name.size : LONGEST_SHOWN;
  if (meant)
    note_unknown_rule(parser->draft, name.at, "the item \".%.*s\" (did you mean \".%s\"?)", shown,
                      name.text, meant->name);
  else
    note_unknown_rule(parser->draft, name.at, "the item \".%.*s\"", shown, name.text);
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

/* The second pass. */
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
    for (unsigned cell = first; rule.value != all && cell < grid.shape.cells; cell++)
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
  bool caged[MAX_RULE_CELLS] = {false};
  unsigned listed = 0, twice = MAX_RULE_CELLS, side = draft->shape.side;
  for (size_t i = 0; i < draft->rules.size; i++) {
    const Rule *rule = &draft->rules.items[i];
    for (int j = 0; rule->kind == RULE_CAGE && j < rule->size; j++, listed++) {
      if (caged[rule->cells[j]])
        twice = rule->cells[j];
      caged[rule->cells[j]] = true;
    }
  }
  if (twice == MAX_RULE_CELLS || listed < side * side || listed > side * side + 1)
    return;
  note_warning(draft, "r%uc%u is listed twice among the cages", twice / side + 1, twice % side + 1);
  const bool *open = memchr(caged, false, draft->shape.cells);
  if (open) {
    buffer_print(&draft->warning, ", and ");
    print_cell(&draft->warning, draft->shape, (unsigned)(open - caged));
    buffer_print(&draft->warning, " is in none");
  }
}

static bool read_squeezed(Draft *draft, Piece text) {
  IssParser parser = {.draft = draft};
  unsigned side = 0;
  if (text.size > MAX_ISS_BYTES)
    return iss_fail(&parser, text, "this puzzle's text is longer than 4 MB");
  if (text.size && text.text[0] != '.')
    return iss_fail(&parser, text, "an item begins with a dot, as in .Cage~12~R1C1~R1C2");
  if (!survey_items(&parser, text, &side))
    return false;
  if (draft->shape.side > MAX_VARIANT_SIDE)
    return iss_fail(&parser, text, "variant rules are for grids up to 16x16");
  if (!draft->shape.side)
    start_draft(draft, side ? usual_shape(side) : SHAPE_9X9);
  parser.shape = draft->shape;
  grid_fill((Grid){parser.shape, parser.allowed}, all_digits(parser.shape));
  if (!read_items(&parser, text))
    return false;
  if (parser.shape.box_height == 1 && !has_rule(draft_rules(draft), RULE_NO_BOXES) &&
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

unsigned iss_side(const char *text, size_t size) {
  Buffer squeezed = {0};
  Draft scratch = {0};
  unsigned side = 0;
  survey_items(&(IssParser){.draft = &scratch}, squeeze(&squeezed, text, size), &side);
  draft_free(&scratch);
  buffer_free(&squeezed);
  return side;
}
