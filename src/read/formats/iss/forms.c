#include "read/formats/iss/forms.h"

#include "puzzle/extra_cells.h"
#include "read/formats/iss/groups.h"
#include "read/formats/iss/own_lines.h"
#include "read/formats/iss/pairs.h"

enum { MAX_LISTED_DIGITS = 4 };

static bool take_clue(IssParser *parser, Piece word, Rule *rule) {
  return parse_iss_number(parser, word, &rule->value) &&
         (rule->value >= 0 || iss_fail(parser, word, "this number cannot be negative"));
}

/* ISS keeps one quadruple or outside clue of a kind at each place, and drops the earlier one in
 * silence. Whoever wrote two may have meant either that, or both. */
static bool add_placed_clue(IssParser *parser, const Rule *clue) {
  Rules rules = draft_rules(parser->draft);
  if (parser->shift.depth) /* copies have no place */
    return add_item_rule(parser, clue);
  for (size_t i = first_iss_sibling(parser); i < rules.count; i++)
    if (parser->is_placed[i] && share_iss_place(&rules.items[i], clue))
      return same_rule(&rules.items[i], clue) ||
             iss_fail(parser, parser->item,
                      "there is another %s at this place, which ISS would drop; remove one",
                      rule_name(clue->kind));
  if (!add_item_rule(parser, clue))
    return false;
  parser->is_placed[rules.count] = true;
  return true;
}

static bool read_bare(IssParser *parser, Rule *rule) {
  return has_rule(draft_rules(parser->draft), rule->kind) || add_item_rule(parser, rule);
}

static bool read_strict_kropki(IssParser *parser, Rule *rule) {
  return add_item_rule(parser, rule) &&
         add_item_rule(parser, &(Rule){.kind = RULE_NO_RATIO, .value = 2});
}

static bool read_direction(IssParser *parser, Rule *rule) {
  Piece word = next_argument(parser);
  if (!piece_equals(word, "1") && !piece_equals(word, "-1"))
    return iss_expected(parser, word, "1 or -1");
  return parse_iss_number(parser, word, &rule->value) && add_item_rule(parser, rule);
}

static bool has_a_cell_twice(const Rule *rule) {
  for (int i = 0; i < rule->size; i++)
    if (is_among_first(rule, i, rule->cells[i]))
      return true;
  return false;
}

static bool read_cell_list(IssParser *parser, Rule *rule) {
  if (!append_remaining_cells(parser, rule))
    return false;
  if (rule->kind == RULE_RENBAN && has_a_cell_twice(rule))
    return iss_fail(parser, parser->item,
                    "a cell is listed twice, which ISS takes for a clash; list it once");
  return add_item_rule(parser, rule);
}

/* A whisper may leave out its number. A cage may leave its number empty, for no sum. */
static bool read_number_and_cells(IssParser *parser, Rule *rule) {
  if (rule->kind == RULE_WHISPER && is_letter(piece_at(parser->rest, 1)))
    return read_cell_list(parser, rule);
  Piece number = next_argument(parser);
  return ((rule->kind == RULE_CAGE && !number.size) || take_clue(parser, number, rule)) &&
         read_cell_list(parser, rule);
}

static bool read_touching(IssParser *parser, Rule *mark) {
  Rule list = {0};
  bool any = false;
  if (!append_remaining_cells(parser, &list))
    return false;
  mark->size = 2;
  for (int i = 0; i < list.size; i++)
    for (int j = i + 1; j < list.size; j++) {
      mark->cells[0] = list.cells[i];
      mark->cells[1] = list.cells[j];
      if (mark->kind == RULE_GREATER && list.cells[i] == list.cells[j])
        return iss_fail(parser, parser->item, "a cell is listed twice, so the order is unclear");
      if (!cells_touch(draft_puzzle(parser->draft), list.cells[i], list.cells[j]))
        continue;
      if (!add_item_rule(parser, mark))
        return false;
      any = true;
    }
  return any || iss_fail(parser, parser->item, "no two of these cells share an edge");
}

static bool read_pill(IssParser *parser, Rule *rule) {
  Piece size = next_argument(parser);
  if (!piece_equals(size, "2") && !piece_equals(size, "3"))
    return iss_expected(parser, size, "the pill's size, 2 or 3,");
  if (!take_clue(parser, size, rule) || !append_remaining_cells(parser, rule))
    return false;
  for (int i = 1; i < rule->value && i < rule->size; i++) /* into reading order */
    for (int j = i; j && rule->cells[j] < rule->cells[j - 1]; j--) {
      uint16_t cell = rule->cells[j];
      rule->cells[j] = rule->cells[j - 1];
      rule->cells[j - 1] = cell;
    }
  return add_item_rule(parser, rule);
}

/* "12", or "12_=_1_-2" with a coefficient for each cell. */
static bool read_sum(IssParser *parser, Rule *rule) {
  Piece list = next_argument(parser);
  if (!parse_iss_number(parser, piece_take_until(&list, '_'), &rule->value) ||
      !append_remaining_cells(parser, rule))
    return false;
  bool weighted = list.size;
  if (weighted && !piece_equals(piece_take_field(&list, '_'), "="))
    return iss_fail(parser, parser->item, "coefficients follow \"_=_\", as in .Sum~0_=_1_-2");
  if (weighted && piece_count(list, "_") != rule->size)
    return iss_fail(parser, list, "there are %zu coefficients for %d cells", piece_count(list, "_"),
                    rule->size);
  for (int i = 0; i < rule->size; i++) {
    Piece word = piece_take_field(&list, '_');
    int32_t coefficient = 1;
    if (weighted && !parse_iss_number(parser, word, &coefficient))
      return false;
    if (coefficient > MAX_ISS_COEFFICIENT || coefficient < -MAX_ISS_COEFFICIENT)
      return iss_fail(parser, word, "a coefficient is at most %d in size", MAX_ISS_COEFFICIENT);
    rule->numbers[i] = (int8_t)coefficient;
  }
  return add_item_rule(parser, rule);
}

static bool list_digits(IssParser *parser, Piece *list, char separator, Rule *rule) {
  while (list->size) {
    Piece word = piece_take_field(list, separator);
    int32_t digit = 0;
    if (!parse_iss_digit(parser, word, &digit))
      return false;
    if (rule->value == MAX_LISTED_DIGITS)
      return iss_fail(parser, word, "at most %d digits can be listed", MAX_LISTED_DIGITS);
    rule->numbers[rule->value++] = (int8_t)digit;
  }
  return true;
}

static bool read_quad(IssParser *parser, Rule *rule) {
  unsigned corner = 0;
  Piece word = next_argument(parser);
  if (!parse_iss_cell(parser, word, &corner))
    return false;
  Puzzle puzzle = draft_puzzle(parser->draft);
  if (cell_moved(puzzle, (int)corner, 1, 1) == NO_CELL)
    return iss_fail(parser, word, "this must be the top left of four cells on the grid");
  for (int i = 0; i < 4; i++)
    rule->cells[rule->size++] = (uint16_t)cell_moved(puzzle, (int)corner, i / 2, i % 2);
  return list_digits(parser, &parser->rest, '~', rule) && add_placed_clue(parser, rule);
}

/* Takes the next argument together with its "~", so that every field has a separator before it. */
static Piece take_list(IssParser *parser) {
  Piece list = parser->rest;
  next_argument(parser);
  list.size -= parser->rest.size;
  return list;
}

static bool read_counts(IssParser *parser, Rule *rule) {
  Piece list = take_list(parser);
  do {
    Piece word = piece_take_field(&list, '_');
    int32_t digit = 0;
    if (!parse_iss_digit(parser, word, &digit))
      return false;
    digit -= lowest_value(parser->shape);
    if (rule->numbers[digit] == INT8_MAX)
      return iss_fail(parser, word, "a digit can be listed at most %d times", INT8_MAX);
    rule->numbers[digit]++;
    rule->value |= 1 << digit;
  } while (list.size);
  return read_cell_list(parser, rule);
}

/* "1304" is one 3 and no 4. */
static bool read_look_and_say(IssParser *parser, Rule *rule) {
  Piece clue = next_argument(parser);
  if (!clue.size || clue.size % 2 || piece_span(clue, DECIMAL_DIGITS) < clue.size)
    return iss_expected(parser, clue, "pairs of a count and a digit");
  for (size_t i = 0; i < clue.size; i += 2) {
    int32_t digit = 0;
    if (!parse_iss_digit(parser, piece_slice(clue, i + 1, 1), &digit))
      return false;
    digit -= lowest_value(parser->shape);
    if (rule->value >> digit & 1)
      return iss_fail(parser, piece_from(clue, i), "this digit has a count already");
    rule->numbers[digit] = (int8_t)(clue.text[i] - '0');
    rule->value |= 1 << digit;
  }
  return read_cell_list(parser, rule);
}

/* As long as the list is short enough, this is a quadruple. */
static bool read_contains(IssParser *parser, Rule *rule) {
  if (piece_count(parser->rest, "_") >= MAX_LISTED_DIGITS)
    return read_counts(parser, &(Rule){.kind = RULE_CONTAINS});
  Piece list = take_list(parser);
  return list_digits(parser, &list, '_', rule) && read_cell_list(parser, rule);
}

static bool read_indexing(IssParser *parser, Rule *rule) {
  Piece word = next_argument(parser);
  if (piece_equals(word, "C"))
    rule->kind = RULE_COLUMN_INDEXER;
  else if (!piece_equals(word, "R"))
    return iss_expected(parser, word, "R or C");
  return read_cell_list(parser, rule);
}

static bool read_little_killer(IssParser *parser, Rule *rule) {
  unsigned cell = 0;
  if (!take_clue(parser, next_argument(parser), rule))
    return false;
  Piece word = next_argument(parser);
  if (!parse_iss_cell(parser, word, &cell))
    return false;
  return follow_diagonal(rule, parser->shape, cell)
             ? add_placed_clue(parser, rule)
             : iss_fail(parser, word, "a little killer begins at an edge, but in no bottom corner");
}

/* In a line that lacks some digits, the crusts are the lowest and the highest that it has. */
static bool read_sandwich(IssParser *parser, Rule *rule) {
  if (!take_clue(parser, next_argument(parser), rule) ||
      !append_row_or_column(parser, next_argument(parser), rule))
    return false;
  if (rule->size < parser->shape.side && parser->shape.layout != LAYOUT_RAW)
    rule->kind = RULE_LUNCHBOX;
  return add_placed_clue(parser, rule);
}

static bool read_both_ends(IssParser *parser, Rule *rule) {
  if (!append_row_or_column(parser, next_argument(parser), rule))
    return false;
  Piece near = next_argument(parser), far = next_argument(parser);
  if (!near.size && !far.size)
    return iss_expected(parser, near, "a number");
  if (near.size && !(take_clue(parser, near, rule) && add_placed_clue(parser, rule)))
    return false;
  Rule reversed = *rule;
  for (int i = 0; i < rule->size; i++)
    reversed.cells[i] = rule->cells[rule->size - 1 - i];
  return !far.size || (take_clue(parser, far, &reversed) && add_placed_clue(parser, &reversed));
}

/* The cells of one name may be in no region. If they are as many as whole regions would leave,
 * that is no typo. A region that comes again keeps its first place in the order, as in ISS. */
static bool read_jigsaw(IssParser *parser, Rule *type) {
  Piece layout = next_argument(parser);
  while (parser->rest.size) /* a size may come first */
    layout = next_argument(parser);
  Shape shape = without_extra_cells(parser->shape);
  unsigned size = box_size(shape);
  if (layout.size != shape.cells)
    return iss_fail(parser, layout, "this layout has %zu cells, but the %ux%u grid has %u",
                    layout.size, shape.rows, shape.columns, shape.cells);
  for (size_t first = 0, gaps = 0; first < shape.cells; first++) {
    if (memchr(layout.text, layout.text[first], first))
      continue;
    Rule region = *type;
    for (size_t cell = first; cell < shape.cells; cell++)
      if (layout.text[cell] == layout.text[first])
        region.cells[region.size++] = (uint16_t)cell;
    bool is_gap = region.size != size && region.size % size == shape.cells % size && !gaps++;
    if (region.size != size && !is_gap)
      return iss_fail(parser, piece_slice(layout, first, 1),
                      "this region has %d cells, but needs %u", region.size, size);
    if (!is_gap && !contains_rule(draft_rules(parser->draft), &region) &&
        !add_item_rule(parser, &region))
      return false;
  }
  return true;
}

static bool read_given(IssParser *parser, Piece word) {
  unsigned cell = 0;
  Digits digits = 0;
  if (!parse_iss_cell(parser, piece_take_until(&word, '_'), &cell))
    return false;
  do {
    int32_t digit = 0;
    if (!parse_iss_digit(parser, piece_take_field(&word, '_'), &digit))
      return false;
    digits |= digit_bit((unsigned)(digit - lowest_value(parser->shape)));
  } while (word.size);
  if (is_in_choice(parser))
    return add_item_rule(parser,
                         &(Rule){RULE_DIGITS, 1, (int32_t)digits, .cells = {(uint16_t)cell}});
  parser->allowed[cell] &= (uint16_t)digits;
  return true;
}

bool read_iss_arguments(IssParser *parser) {
  static bool (*const readers[])(IssParser *,
                                 Rule *) = {[FORM_BARE] = read_bare,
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
                                            [FORM_PAIR] = read_iss_pairs,
                                            [FORM_OLD_PAIR] = read_iss_pairs,
                                            [FORM_SEGMENTS] = read_iss_segments,
                                            [FORM_LOOP] = read_iss_loop,
                                            [FORM_COUNTS] = read_counts,
                                            [FORM_LOOK_AND_SAY] = read_look_and_say,
                                            [FORM_REGEX] = read_iss_regex,
                                            [FORM_NFA] = read_iss_nfa,
                                            [FORM_STRICT_KROPKI] = read_strict_kropki};
  const IssItem *type = parser->type;
  while (type->form == FORM_GIVEN && parser->rest.size)
    if (!read_given(parser, next_argument(parser)))
      return false;
  if (type->form == FORM_GIVEN || type->form == FORM_SHAPE)
    return true;
  bool has_rules = type->form != FORM_GROUP && type->form != FORM_END;
  if (has_rules &&
      !readers[type->form](parser, &(Rule){.kind = (uint16_t)type->kind, .value = type->value}))
    return false;
  return !parser->rest.size || iss_expected(parser, parser->rest, "nothing more");
}
