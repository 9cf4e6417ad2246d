#include "read/iss/forms.h"

#include "read/iss/pairs.h"

enum { MAX_COEFFICIENT = 100, MAX_LISTED_DIGITS = 4 };

static bool take_clue(Draft *draft, Piece word, Rule *rule) {
  return parse_integer(draft, word, &rule->value) &&
         (rule->value >= 0 || note_fault(draft, word, "this number cannot be negative"));
}

static bool read_bare(Draft *draft, Rule *rule) {
  return has_rule(draft_rules(draft), rule->kind) || add_rule(draft, rule);
}

static bool read_strict_kropki(Draft *draft, Rule *rule) {
  return add_rule(draft, rule) && add_rule(draft, &(Rule){.kind = RULE_NO_RATIO, .value = 2});
}

static bool read_direction(Draft *draft, Rule *rule) {
  Piece word = next_argument(draft);
  if (!piece_equals(word, "1") && !piece_equals(word, "-1"))
    return note_expected(draft, word, "1 or -1");
  return parse_integer(draft, word, &rule->value) && add_rule(draft, rule);
}

static bool read_cell_list(Draft *draft, Rule *rule) {
  return take_cells(draft, rule) && add_rule(draft, rule);
}

/* A number that has a default may be left out. */
static bool read_number_and_cells(Draft *draft, Rule *rule) {
  bool omitted = rule->value && draft->rest.size > 1 && is_letter(draft->rest.text[1]);
  return (omitted || take_clue(draft, next_argument(draft), rule)) && read_cell_list(draft, rule);
}

static bool read_touching(Draft *draft, Rule *mark) {
  Rule list = {0};
  bool any = false;
  if (!take_cells(draft, &list))
    return false;
  mark->size = 2;
  for (int i = 0; i < list.size; i++)
    for (int j = i + 1; j < list.size; j++) {
      mark->cells[0] = list.cells[i];
      mark->cells[1] = list.cells[j];
      if (mark->kind == RULE_GREATER && list.cells[i] == list.cells[j])
        return note_fault(draft, draft->item, "a cell is listed twice, so the order is unclear");
      if (!cells_touch(draft->shape, list.cells[i], list.cells[j]))
        continue;
      if (!add_rule(draft, mark))
        return false;
      any = true;
    }
  return any || note_fault(draft, draft->item, "no two of these cells share an edge");
}

static bool read_pill(Draft *draft, Rule *rule) {
  Piece size = next_argument(draft);
  if (!piece_equals(size, "2") && !piece_equals(size, "3"))
    return note_expected(draft, size, "the pill's size, 2 or 3,");
  if (!take_clue(draft, size, rule) || !take_cells(draft, rule))
    return false;
  for (int i = 1; i < rule->value && i < rule->size; i++) /* into reading order */
    for (int j = i; j && rule->cells[j] < rule->cells[j - 1]; j--) {
      uint8_t cell = rule->cells[j];
      rule->cells[j] = rule->cells[j - 1];
      rule->cells[j - 1] = cell;
    }
  return add_rule(draft, rule);
}

/* "12", or "12_=_1_-2" with a coefficient for each cell. */
static bool read_sum(Draft *draft, Rule *rule) {
  Piece list = next_argument(draft);
  if (!parse_integer(draft, take_head(&list), &rule->value) || !take_cells(draft, rule))
    return false;
  bool weighted = list.size;
  if (weighted && !piece_equals(take_part(&list, '_'), "="))
    return note_fault(draft, draft->item, "coefficients follow \"_=_\", as in .Sum~0_=_1_-2");
  if (weighted && piece_count(list, "_") != rule->size)
    return note_fault(draft, list, "there are %zu coefficients for %d cells",
                      piece_count(list, "_"), rule->size);
  for (int i = 0; i < rule->size; i++) {
    Piece word = take_part(&list, '_');
    int32_t coefficient = 1;
    if (weighted && !parse_integer(draft, word, &coefficient))
      return false;
    if (coefficient > MAX_COEFFICIENT || coefficient < -MAX_COEFFICIENT)
      return note_fault(draft, word, "a coefficient is at most %d in size", MAX_COEFFICIENT);
    rule->numbers[i] = (int8_t)coefficient;
  }
  return add_rule(draft, rule);
}

static bool list_digits(Draft *draft, Piece *list, char separator, Rule *rule) {
  while (list->size) {
    Piece word = take_part(list, separator);
    int32_t digit = 0;
    if (!parse_digit(draft, word, &digit))
      return false;
    if (rule->value == MAX_LISTED_DIGITS)
      return note_fault(draft, word, "at most %d digits can be listed", MAX_LISTED_DIGITS);
    rule->numbers[rule->value++] = (int8_t)digit;
  }
  return true;
}

static bool read_quad(Draft *draft, Rule *rule) {
  unsigned corner = 0, side = draft->shape.side;
  Piece word = next_argument(draft);
  if (!parse_iss_cell(draft, word, &corner))
    return false;
  if (corner % side == side - 1 || corner / side == side - 1)
    return note_fault(draft, word, "this must be the top left of four cells on the grid");
  for (unsigned i = 0; i < 4; i++)
    rule->cells[rule->size++] = (uint8_t)(corner + i / 2 * side + i % 2);
  return list_digits(draft, &draft->rest, '~', rule) && add_rule(draft, rule);
}

static bool read_contains(Draft *draft, Rule *rule) {
  Piece list = draft->rest;
  next_argument(draft);
  list.size -= draft->rest.size;
  return list_digits(draft, &list, '_', rule) && read_cell_list(draft, rule);
}

static bool read_indexing(Draft *draft, Rule *rule) {
  Piece word = next_argument(draft);
  if (piece_equals(word, "C"))
    rule->kind = RULE_COLUMN_INDEXER;
  else if (!piece_equals(word, "R"))
    return note_expected(draft, word, "R or C");
  return read_cell_list(draft, rule);
}

static bool read_little_killer(Draft *draft, Rule *rule) {
  unsigned cell = 0;
  if (!take_clue(draft, next_argument(draft), rule))
    return false;
  Piece word = next_argument(draft);
  if (!parse_iss_cell(draft, word, &cell))
    return false;
  return follow_diagonal(rule, draft->shape, cell)
             ? add_rule(draft, rule)
             : note_fault(draft, word,
                          "a little killer begins at an edge, but in no bottom corner");
}

static bool read_sandwich(Draft *draft, Rule *rule) {
  return take_clue(draft, next_argument(draft), rule) &&
         parse_row_or_column(draft, next_argument(draft), rule) && add_rule(draft, rule);
}

static bool read_both_ends(Draft *draft, Rule *rule) {
  if (!parse_row_or_column(draft, next_argument(draft), rule))
    return false;
  Piece near = next_argument(draft), far = next_argument(draft);
  if (!near.size && !far.size)
    return note_expected(draft, near, "a number");
  if (near.size && !(take_clue(draft, near, rule) && add_rule(draft, rule)))
    return false;
  Rule reversed = *rule;
  for (int i = 0; i < rule->size; i++)
    reversed.cells[i] = rule->cells[rule->size - 1 - i];
  return !far.size || (take_clue(draft, far, &reversed) && add_rule(draft, &reversed));
}

/* The cells of one name may be in no region. With right sizes elsewhere, that is no typo. */
static bool read_jigsaw(Draft *draft, Rule *type) {
  Piece layout = next_argument(draft);
  while (draft->rest.size) /* a size may come first */
    layout = next_argument(draft);
  Shape shape = draft->shape;
  if (layout.size != shape.cells)
    return note_fault(draft, layout, "this layout has %zu cells, but the %ux%u grid has %u",
                      layout.size, shape.side, shape.side, shape.cells);
  for (size_t first = 0, gaps = 0; first < shape.cells; first++) {
    if (memchr(layout.text, layout.text[first], first))
      continue;
    Rule region = *type;
    for (size_t cell = first; cell < shape.cells; cell++)
      if (layout.text[cell] == layout.text[first])
        region.cells[region.size++] = (uint8_t)cell;
    bool is_gap = region.size > shape.side && region.size % shape.side == 0 && !gaps++;
    if (region.size != shape.side && !is_gap)
      return note_fault(draft, piece_slice(layout, first, 1),
                        "this region has %d cells, but needs %u", region.size, shape.side);
    if (!is_gap && !add_rule(draft, &region))
      return false;
  }
  return true;
}

static bool read_given(Draft *draft, Piece word) {
  unsigned cell = 0;
  Digits digits = 0;
  if (!parse_iss_cell(draft, take_head(&word), &cell))
    return false;
  do {
    int32_t digit = 0;
    if (!parse_digit(draft, take_part(&word, '_'), &digit))
      return false;
    digits |= digit_bit((unsigned)digit - 1);
  } while (word.size);
  draft->allowed[cell] &= (uint16_t)digits;
  return true;
}

bool read_arguments(Draft *draft) {
  static bool (*const readers[])(Draft *, Rule *) = {[FORM_BARE] = read_bare,
                                                     [FORM_NUMBER] = read_direction,
                                                     [FORM_CELLS] = read_cell_list,
                                                     [FORM_NUMBER_CELLS] = read_number_and_cells,
                                                     [FORM_TOUCHING] = read_touching,
                                                     [FORM_PILL] = read_pill,
                                                     [FORM_SUM] = read_sum,
                                                     [FORM_QUAD] = read_quad,
                                                     [FORM_CONTAINS] = read_contains,
                                                     [FORM_INDEXING] = read_indexing,
                                                     [FORM_LITTLE_KILLER] = read_little_killer,
                                                     [FORM_SANDWICH] = read_sandwich,
                                                     [FORM_BOTH_ENDS] = read_both_ends,
                                                     [FORM_JIGSAW] = read_jigsaw,
                                                     [FORM_PAIR] = read_pairs,
                                                     [FORM_STRICT_KROPKI] = read_strict_kropki};
  const IssItem *type = draft->type;
  while (type->form == FORM_GIVEN && draft->rest.size)
    if (!read_given(draft, next_argument(draft)))
      return false;
  if (type->form == FORM_GIVEN || type->form == FORM_SHAPE)
    return true;
  if (!readers[type->form](draft, &(Rule){.kind = (uint16_t)type->kind, .value = type->value}))
    return false;
  return !draft->rest.size || note_expected(draft, draft->rest, "nothing more");
}
