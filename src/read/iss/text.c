#include "read/iss/text.h"

#include "read/iss/forms.h"
#include "read/tokens/rules.h"
#include "read/tokens/scan.h"

enum { LONGEST_NAME = 30 };

static Piece leading_name(const char *text, size_t most) {
  Piece name = {text, 0, {{0}, 0}};
  while (name.size < most && name.size < LONGEST_NAME && is_letter(text[name.size]))
    name.size++;
  return name;
}

static const IssItem *find_item(Piece name, bool (*matches)(Piece, const char *)) {
  for (const IssItem *item = iss_items; item->name; item++)
    if (matches(name, item->name))
      return item;
  return NULL;
}

/* As ".Cage~" and ".AntiKing" do anywhere, and "Cage~" even without its dot. */
static bool shows_item(Piece name, bool dotted) {
  bool has_arguments = name.text[name.size] == '~';
  const IssItem *item = dotted || has_arguments ? find_item(name, piece_equals) : NULL;
  return item && (has_arguments ? dotted || name.size > 3 : !*item->example);
}

Piece find_iss_item(Piece line) {
  Piece rest = line;
  for (Piece name; next_word(&rest, is_letter, &name);)
    if (shows_item(name, name.text > line.text && name.text[-1] == '.'))
      return name;
  return (Piece){0};
}

/* ".AntiTaxicab" is an item, and ".Abc.D" the row of a large grid. */
bool begins_iss(const char *glyphs) {
  static const char others[] =
      "Or And Replicate AntiTaxicab GlobalEntropy GlobalMod DutchFlatmates "
      "ChaosConstruction RegionSameValues Doppelganger End";
  glyphs = skip_spaces(glyphs);
  if (*glyphs != '.')
    return is_letter(*glyphs) && shows_item(leading_name(glyphs, SIZE_MAX), false);
  glyphs += strspn(glyphs, ".");
  Piece name = leading_name(glyphs, SIZE_MAX);
  const char *after = skip_spaces(glyphs + name.size);
  if (*after == '~')
    return name.size || is_one_of(*skip_spaces(after + 1), "Rr");
  if (name.size > 3 && find_item(name, name.size > 6 ? piece_is : piece_equals))
    return true;
  if (name.size > 3 && !*after && is_lower(name.text[1]) && rule_of_name(name) == KEY_SWITCH)
    return true; /* a guess at a name, such as ".Nonconsecutive" */
  return name.size > 1 && is_among(name, others) && (name.size > 3 || strchr(glyphs, '~'));
}

/* Makes the next item the one at hand. Its type is NULL if that is unknown. */
static bool next_item(Draft *draft, Piece *text) {
  if (!text->size)
    return false;
  Piece item = draft->item = take_part(text, '.');
  Piece name = leading_name(item.text, item.size);
  draft->type = find_item(name, piece_equals);
  draft->rest = piece_slice(item, name.size, item.size - name.size);
  return true;
}

static bool parse_side(Draft *draft, int32_t *side) {
  Piece size = draft->rest, word = next_argument(draft);
  size.size -= draft->rest.size;
  int32_t width = 0;
  if (!parse_integer(draft, take_part(&size, 'x'), side) ||
      !parse_integer(draft, take_part(&size, 'x'), &width))
    return false;
  if (size.size || width != *side || width < MIN_SIDE || width > MAX_VARIANT_SIDE)
    return note_fault(draft, word, "variant rules are for square grids from 4x4 to 16x16");
  return !draft->rest.size ||
         note_fault(draft, draft->rest, "the digits must run from 1 to the grid's side");
}

bool read_iss_shape(Draft *draft, Piece text) {
  for (bool named = false; next_item(draft, &text);) {
    int32_t side = 0;
    if (!draft->type)
      continue;
    draft->is_strict |= draft->type->form == FORM_STRICT_KROPKI || draft->type->kind == RULE_NO_XV;
    if (draft->type->form != FORM_SHAPE)
      continue;
    if (named)
      return note_fault(draft, draft->item, "a second .Shape must begin a line, and a new puzzle");
    named = true;
    if (!parse_side(draft, &side))
      return false;
    if ((unsigned)side != draft->shape.side && !shape_for_side((unsigned)side, &draft->shape))
      draft->shape = shape_of(1, (unsigned)side);
  }
  return true;
}

static bool read_item(Draft *draft) {
  Piece name = leading_name(draft->item.text, draft->item.size);
  const IssItem *meant = draft->type ? NULL : find_item(name, piece_is);
  if (meant)
    return note_fault(draft, draft->item, "\".%.*s\" is written \".%s\"", (int)name.size, name.text,
                      meant->name);
  if (!draft->type)
    return note_fault(draft, draft->item, "\".%.*s\" is no rule that satdoku applies",
                      (int)name.size, name.text);
  if (draft->rest.size && draft->rest.text[0] != '~')
    return note_expected(draft, draft->rest, "a \"~\"");
  return read_arguments(draft);
}

/* One digit is a given. Several are a rule, and so is one that contradicts the grid. */
static bool apply_allowed(Draft *draft, Grid grid) {
  uint16_t all = (uint16_t)all_digits(grid.shape);
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    if (one_digit(draft->allowed[cell]) && draft->allowed[cell] & grid_get(grid, cell)) {
      grid_set(grid, cell, draft->allowed[cell]);
      draft->allowed[cell] = all;
    }
  for (unsigned first = 0; first < grid.shape.cells; first++) {
    Rule rule = {.kind = RULE_DIGITS, .value = draft->allowed[first]};
    for (unsigned cell = first; rule.value != all && cell < grid.shape.cells; cell++)
      if (draft->allowed[cell] == rule.value) {
        rule.cells[rule.size++] = (uint8_t)cell;
        draft->allowed[cell] = all;
      }
    if (rule.size && !add_rule(draft, &rule))
      return false;
  }
  return true;
}

bool read_iss_items(Draft *draft, Piece text, Grid grid) {
  grid_fill((Grid){draft->shape, draft->allowed}, all_digits(draft->shape));
  if (text.size && text.text[0] != '.')
    return note_fault(draft, text, "an item begins with a dot, as in .Cage~12~R1C1~R1C2");
  while (next_item(draft, &text))
    if (!read_item(draft))
      return false;
  if (draft->shape.box_height == 1 && !has_rule(draft_rules(draft), RULE_NO_BOXES) &&
      !add_rule(draft, &(Rule){.kind = RULE_NO_BOXES}))
    return false;
  return apply_allowed(draft, grid);
}
