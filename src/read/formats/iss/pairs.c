#include "read/formats/iss/pairs.h"

#include "base/base64.h"
#include "puzzle/rules/rules.h"

static bool parse_key(IssParser *parser, Piece key, Rule *table) {
  unsigned side = parser->shape.side;
  for (unsigned i = 0; i < key.size; i++) {
    char glyph = key.text[i];
    if (parser->type->form == FORM_OLD_PAIR && is_one_of(glyph, "-_"))
      glyph = glyph == '-' ? '_' : '-';
    const char *letter = glyph ? strchr(base64_letters, glyph) : NULL;
    if (!letter || 6 * i >= side * side)
      return iss_fail(parser, piece_slice(key, i, 0), "this is no table for %u digits", side);
    for (unsigned bit = 6 * i; bit < 6 * i + 6 && bit < side * side; bit++)
      table->numbers[MAX_VARIANT_SIDE * (bit / side) + bit % side] =
          (int8_t)((letter - base64_letters) >> bit % 6 & 1);
  }
  return true;
}

/* Does a rule on the first two cells of a grid allow just the pairs in the table? */
static bool has_table(const Rule *rule, const Rule *table, Shape shape) {
  uint16_t cells[MAX_RULE_CELLS];
  Grid grid = {shape, cells};
  grid_fill(grid, 1);
  for (unsigned a = 0; a < shape.side; a++)
    for (unsigned b = 0; b < shape.side; b++) {
      grid_set(grid, 0, digit_bit(a));
      grid_set(grid, 1, digit_bit(b));
      if (rule_holds((Puzzle){grid, {rule, 1}}, rule, grid) !=
          table->numbers[MAX_VARIANT_SIDE * a + b])
        return false;
    }
  return true;
}

static bool is_named(Piece name, RuleKind kind) {
  Buffer text = {0};
  print_pair_name(&text, kind);
  bool same = piece_equals(name, buffer_string(&text));
  buffer_free(&text);
  return same;
}

/* The rule, still without cells, that has this name and this table, or else the table itself.
 * Beside a negative rule it does not become a dot, since a dot would be spared by that and a .Pair
 * is not. */
static Rule named_rule(const IssParser *parser, Piece name, const Rule *table) {
  static const struct {
    RuleKind kind;
    int least, most; /* of its value */
  } known[] = {{RULE_SLOW_THERMO, 0, 0}, {RULE_CLONE, 0, 0},  {RULE_GREATER, 0, 0},
               {RULE_DIFFERENCE, 1, 15}, {RULE_RATIO, 2, 16}, {RULE_XV, 5, 10}};
  for (size_t i = 0; i < COUNT_OF(known) && !table->value; i++) {
    if (!is_named(name, known[i].kind) || (known[i].most && parser->is_strict))
      continue;
    for (int value = known[i].least; value <= known[i].most; value++) {
      Rule rule = {(uint16_t)known[i].kind, 2, value, .cells = {0, 1}};
      if (has_table(&rule, table, parser->shape))
        return (Rule){.kind = rule.kind, .value = value};
    }
  }
  return *table;
}

static bool add_line(IssParser *parser, const Rule *line, const Rule *named, const Rule *table) {
  Rule rule = line->size == 2 || named->kind == RULE_SLOW_THERMO ? *named : *table;
  rule.size = line->size;
  memcpy(rule.cells, line->cells, sizeof rule.cells);
  return !line->size || add_item_rule(parser, &rule);
}

/* A clone is written as a line for each two equal cells. This joins them into one rule again. */
static void join_clones(IssParser *parser, size_t first) {
  Rules rules = draft_rules(parser->draft);
  size_t count = rules.count - first;
  if (count < 2 || 2 * count > MAX_RULE_CELLS)
    return;
  Rule clone = {.kind = RULE_CLONE, .size = (uint16_t)(2 * count)};
  for (size_t i = 0; i < count; i++) {
    if (rules.items[first + i].kind != RULE_CLONE)
      return;
    clone.cells[i] = rules.items[first + i].cells[0];
    clone.cells[count + i] = rules.items[first + i].cells[1];
  }
  parser->draft->rules.items[first] = clone;
  parser->draft->rules.size = first + 1;
}

bool read_iss_pairs(IssParser *parser, Rule *type) {
  Rule table = *type;
  if (!parse_key(parser, next_argument(parser), &table))
    return false;
  if (table.value && !has_symmetric_table(&table))
    return iss_fail(parser, parser->item, "a table for all pairs must be the same in both orders");
  size_t first = draft_rules(parser->draft).count;
  Rule line = {0}, named = table;
  char label[MAX_LABEL_BYTES + 1];
  while (parser->rest.size) {
    Piece word = next_argument(parser);
    if (word.size && word.text[0] != '_') {
      if (!append_iss_cell(parser, word, &line))
        return false;
      continue;
    }
    if (!add_line(parser, &line, &named, &table))
      return false;
    line = (Rule){0};
    if (word.size) {
      table.label = is_named(word, RULE_PAIRS) ? NULL : parse_iss_label(word, label);
      named = named_rule(parser, word, &table);
    }
  }
  if (!add_line(parser, &line, &named, &table))
    return false;
  join_clones(parser, first);
  return draft_rules(parser->draft).count > first || iss_expected(parser, parser->rest, "a cell");
}
