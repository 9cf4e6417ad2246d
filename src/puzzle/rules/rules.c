#include "puzzle/rules/rules.h"

#include "puzzle/rules/blueprint.h"

#include <assert.h>
#include <stdlib.h>

extern const RuleType or_rule, and_rule;
extern const RuleType no_boxes_rule, extra_cells_rule, diagonal_rule, anti_knight_rule,
    anti_king_rule, disjoint_rule, windoku_rule, nonconsecutive_rule, no_difference_rule,
    no_ratio_rule, no_xv_rule, jigsaw_rule, different_rule, cage_rule, sum_rule, digits_rule,
    quadruple_rule, minimum_rule, maximum_rule, clone_rule, row_indexer_rule, column_indexer_rule,
    difference_rule, ratio_rule, xv_rule, greater_rule, thermo_rule, slow_thermo_rule, renban_rule,
    whisper_rule, palindrome_rule, between_rule, entropic_rule, modular_rule, pairs_rule,
    arrow_rule, double_arrow_rule, zipper_rule, region_sum_rule, little_killer_rule, sandwich_rule,
    x_sum_rule, skyscraper_rule, global_entropy_rule, global_mod_rule, flatmates_rule,
    anti_taxicab_rule, rellik_rule, equality_rule, required_digits_rule, contains_exactly_rule,
    look_and_say_rule, counting_circles_rule, count_distinct_rule, same_values_rule, equal_sum_rule,
    lockout_rule, sum_line_rule, lunchbox_rule, value_indexing_rule, regex_rule, nfa_rule,
    hidden_skyscraper_rule, numbered_room_rule;

static const RuleType *const types[RULE_KINDS] = {
    [RULE_NO_BOXES] = &no_boxes_rule,
    [RULE_EXTRA_CELLS] = &extra_cells_rule,
    [RULE_DIAGONAL] = &diagonal_rule,
    [RULE_ANTI_KNIGHT] = &anti_knight_rule,
    [RULE_ANTI_KING] = &anti_king_rule,
    [RULE_DISJOINT] = &disjoint_rule,
    [RULE_WINDOKU] = &windoku_rule,
    [RULE_NONCONSECUTIVE] = &nonconsecutive_rule,
    [RULE_NO_DIFFERENCE] = &no_difference_rule,
    [RULE_NO_RATIO] = &no_ratio_rule,
    [RULE_NO_XV] = &no_xv_rule,
    [RULE_JIGSAW] = &jigsaw_rule,
    [RULE_DIFFERENT] = &different_rule,
    [RULE_CAGE] = &cage_rule,
    [RULE_SUM] = &sum_rule,
    [RULE_DIGITS] = &digits_rule,
    [RULE_QUADRUPLE] = &quadruple_rule,
    [RULE_MINIMUM] = &minimum_rule,
    [RULE_MAXIMUM] = &maximum_rule,
    [RULE_CLONE] = &clone_rule,
    [RULE_ROW_INDEXER] = &row_indexer_rule,
    [RULE_COLUMN_INDEXER] = &column_indexer_rule,
    [RULE_DIFFERENCE] = &difference_rule,
    [RULE_RATIO] = &ratio_rule,
    [RULE_XV] = &xv_rule,
    [RULE_GREATER] = &greater_rule,
    [RULE_THERMO] = &thermo_rule,
    [RULE_SLOW_THERMO] = &slow_thermo_rule,
    [RULE_RENBAN] = &renban_rule,
    [RULE_WHISPER] = &whisper_rule,
    [RULE_PALINDROME] = &palindrome_rule,
    [RULE_BETWEEN] = &between_rule,
    [RULE_ENTROPIC] = &entropic_rule,
    [RULE_MODULAR] = &modular_rule,
    [RULE_PAIRS] = &pairs_rule,
    [RULE_ARROW] = &arrow_rule,
    [RULE_DOUBLE_ARROW] = &double_arrow_rule,
    [RULE_ZIPPER] = &zipper_rule,
    [RULE_REGION_SUM] = &region_sum_rule,
    [RULE_LITTLE_KILLER] = &little_killer_rule,
    [RULE_SANDWICH] = &sandwich_rule,
    [RULE_X_SUM] = &x_sum_rule,
    [RULE_SKYSCRAPER] = &skyscraper_rule,
    [RULE_GLOBAL_ENTROPY] = &global_entropy_rule,
    [RULE_GLOBAL_MOD] = &global_mod_rule,
    [RULE_FLATMATES] = &flatmates_rule,
    [RULE_ANTI_TAXICAB] = &anti_taxicab_rule,
    [RULE_RELLIK] = &rellik_rule,
    [RULE_EQUALITY] = &equality_rule,
    [RULE_CONTAINS] = &required_digits_rule,
    [RULE_CONTAINS_EXACTLY] = &contains_exactly_rule,
    [RULE_LOOK_AND_SAY] = &look_and_say_rule,
    [RULE_COUNTING_CIRCLES] = &counting_circles_rule,
    [RULE_COUNT_DISTINCT] = &count_distinct_rule,
    [RULE_SAME_VALUES] = &same_values_rule,
    [RULE_EQUAL_SUM] = &equal_sum_rule,
    [RULE_LOCKOUT] = &lockout_rule,
    [RULE_SUM_LINE] = &sum_line_rule,
    [RULE_LUNCHBOX] = &lunchbox_rule,
    [RULE_VALUE_INDEXING] = &value_indexing_rule,
    [RULE_REGEX] = &regex_rule,
    [RULE_NFA] = &nfa_rule,
    [RULE_HIDDEN_SKYSCRAPER] = &hidden_skyscraper_rule,
    [RULE_NUMBERED_ROOM] = &numbered_room_rule,
    [RULE_OR] = &or_rule,
    [RULE_AND] = &and_rule,
};

const char *rule_name(RuleKind kind) {
  assert(kind < RULE_KINDS);
  return types[kind]->name;
}

static bool is_value(int value, Shape shape) {
  return value >= lowest_value(shape) && value <= highest_value(shape);
}

static bool lists_digits(const Rule *rule, Shape shape) {
  for (int i = 0; i < rule->value && i < 4; i++)
    if (!is_value(rule->numbers[i], shape))
      return false;
  return rule->value >= 0 && rule->value <= 4;
}

bool is_on_grid(const Rule *rule, Shape shape) {
  for (int i = 0; i < rule->size; i++)
    if (rule->cells[i] >= grid_cells(shape))
      return false;
  return true;
}

/* Is it a whole row or column, from either end, in which no digit can repeat? */
static bool is_whole_line(const Rule *rule, Shape shape) {
  int step = rule->cells[1] - rule->cells[0], width = shape.columns;
  for (int i = 1; i < rule->size; i++)
    if (rule->cells[i] - rule->cells[i - 1] != step)
      return false;
  bool in_one_row = rule->cells[0] / width == rule->cells[rule->size - 1] / width;
  bool is_row = abs(step) == 1 && in_one_row && rule->size == width;
  bool is_column = abs(step) == width && rule->size == shape.rows;
  return (is_row || is_column) && is_on_grid(rule, shape) && shape.layout != LAYOUT_RAW;
}

static bool has_a_cell_twice(const Rule *rule) {
  for (int i = 0; i < rule->size; i++)
    if (is_among_first(rule, i, rule->cells[i]))
      return true;
  return false;
}

static const char *fault_in_shape(const Rule *rule, Shape shape) {
  switch (rule->kind) {
  case RULE_DIAGONAL:
    return shape.rows == shape.columns ? NULL : "it needs as many rows as columns";
  case RULE_DISJOINT:
  case RULE_WINDOKU:
    return shape.box_height > 1 && shape.rows == shape.columns
               ? NULL
               : "it needs a square size that has boxes";
  case RULE_JIGSAW:
    return shape.layout == LAYOUT_RAW ? "a Raw grid has no regions" : NULL;
  case RULE_GLOBAL_ENTROPY:
  case RULE_GLOBAL_MOD:
    if (shape.side < 3 || shape.rows < 2 || shape.columns < 2)
      return "it needs three digits, two rows and two columns";
    return rule->kind == RULE_GLOBAL_ENTROPY && shape.from_zero ? "it needs digits from 1" : NULL;
  case RULE_FLATMATES:
  case RULE_ANTI_TAXICAB:
  case RULE_ENTROPIC:
    return shape.from_zero ? "it needs digits from 1" : NULL;
  default:
    return NULL;
  }
}

static const char *fault_in_cells(const Rule *rule, Shape shape) {
  switch (rule->kind) {
  case RULE_JIGSAW:
    return rule->size == box_size(shape) ? NULL : "a region needs as many cells as a box has";
  case RULE_ROW_INDEXER:
  case RULE_COLUMN_INDEXER:
    return is_on_grid(rule, shape) && shape.layout != LAYOUT_RAW
               ? NULL
               : "it needs cells in rows and columns";
  case RULE_MINIMUM:
  case RULE_MAXIMUM:
    return is_on_grid(rule, shape) ? NULL : "it has a cell off the grid";
  case RULE_CLONE:
    return rule->size % 2 ? "its two halves differ in size" : NULL;
  case RULE_EQUALITY:
  case RULE_RELLIK:
  case RULE_LUNCHBOX:
    if (rule->kind == RULE_EQUALITY && rule->size % 2)
      return "it needs an even number of cells";
    return has_a_cell_twice(rule) ? "it has a cell twice" : NULL;
  case RULE_SANDWICH:
    return is_whole_line(rule, shape) && rule->size == shape.side
               ? NULL
               : "it must look along a whole row or column that has every digit";
  case RULE_X_SUM:
  case RULE_SKYSCRAPER:
  case RULE_HIDDEN_SKYSCRAPER:
  case RULE_NUMBERED_ROOM:
    return is_whole_line(rule, shape) ? NULL : "it must look along a whole row or column";
  default:
    return NULL;
  }
}

static const char *fault_in_numbers(const Rule *rule, Shape shape) {
  int value = rule->value;
  switch (rule->kind) {
  case RULE_QUADRUPLE:
    return lists_digits(rule, shape) ? NULL : "it takes up to four digits of the grid";
  case RULE_RELLIK:
    return value >= 1 ? NULL : "its sum must be at least 1";
  case RULE_LUNCHBOX:
    return value >= 0 ? NULL : "its sum must be at least 0";
  case RULE_SAME_VALUES:
    return value >= 1 && rule->size % value == 0 ? NULL
                                                 : "its cells do not make so many sets of one size";
  case RULE_SUM_LINE:
    return value >= 1 && value <= 30 ? NULL : "its sum must be from 1 to 30";
  case RULE_MODULAR:
    return value >= 1 && value <= (int)shape.side ? NULL : "its modulus is no digit of the grid";
  case RULE_ARROW:
    return value >= 1 && value <= 3 && value < rule->size
               ? NULL
               : "it needs a circle or pill of up to three cells, and a shaft";
  case RULE_HIDDEN_SKYSCRAPER:
  case RULE_NUMBERED_ROOM:
    return is_value(value, shape) ? NULL : "its clue is no digit of the grid";
  default:
    return NULL;
  }
}

const char *rule_fault(const Rule *rule, Shape shape) {
  const RuleType *type = types[rule->kind];
  if (shape.side > MAX_VARIANT_SIDE)
    return "variant rules are for grids up to 16x16";
  if (is_samurai(shape))
    return "a samurai takes no further rules";
  if (rule->size < type->least_cells || rule->size > type->most_cells)
    return rule->size < type->least_cells ? "it has too few cells" : "it has too many cells";
  for (int i = 0; i < rule->size; i++)
    if (rule->cells[i] >= shape.cells)
      return "it has a cell off the grid";
  if (rule->value > MAX_RULE_VALUE || rule->value < -MAX_RULE_VALUE)
    return "its number is beyond a million";
  const char *fault = fault_in_shape(rule, shape);
  if (!fault)
    fault = fault_in_cells(rule, shape);
  return fault ? fault : fault_in_numbers(rule, shape);
}

size_t rule_weight(const Rule *rule, Shape shape) {
  size_t size = rule->size;
  switch (rule->kind) {
  case RULE_EXTRA_CELLS:
  case RULE_AND: /* its parts have been weighed */
    return 1;
  case RULE_OR:
    return 1 + size * rule->part_count / 8;
  case RULE_PAIRS:
    return rule->value ? size * size / 2 : size;
  case RULE_MODULAR:
    return size * (size_t)rule->value;
  case RULE_ROW_INDEXER:
  case RULE_COLUMN_INDEXER:
  case RULE_CONTAINS:
  case RULE_CONTAINS_EXACTLY:
  case RULE_LOOK_AND_SAY:
  case RULE_COUNTING_CIRCLES:
    return size * shape.side;
  case RULE_SAME_VALUES:
    return size * size / (size_t)rule->value;
  case RULE_RELLIK:
  case RULE_EQUALITY:
    return size + ((size_t)1 << shape.side) / 256; /* for the list of its sets */
  case RULE_ANTI_TAXICAB:
    return (size_t)grid_cells(shape) * grid_cells(shape) / 2;
  default:
    return size ? size
                : 2 * (size_t)grid_cells(shape); /* a rule without cells is on the whole grid */
  }
}

static void reduce_rule(Puzzle puzzle, const Rule *rule, Primitives *out);
static bool holds_of(Puzzle puzzle, const Rule *rule, const int *digits);

static void instantiate(Instance *it, Puzzle puzzle, const Rule *rule) {
  assert(!rule_fault(rule, puzzle.grid.shape));
  it->rule = rule;
  it->all = puzzle.rules;
  it->shape = puzzle.grid.shape;
  it->side = (int)it->shape.side;
  it->rows = it->shape.rows;
  it->columns = it->shape.columns;
  it->lowest = lowest_value(it->shape);
  it->highest = highest_value(it->shape);
  it->size = rule->size;
  it->value = rule->value;
  for (int i = 0; i < rule->size; i++)
    it->cells[i] = rule->cells[i];
  it->reduce_part = reduce_rule;
  it->part_holds = holds_of;
}

const char *measure_automaton(const Rule *rule, Shape shape, size_t *size) {
  enum { FEWEST_CELLS = 8 }; /* drawing it up takes as long as reading so many */
  static DrawUp *const drawers[RULE_KINDS] = {[RULE_COUNT_DISTINCT] = draw_up_count_distinct,
                                              [RULE_SUM_LINE] = draw_up_sum_line,
                                              [RULE_LUNCHBOX] = draw_up_lunchbox,
                                              [RULE_REGEX] = draw_up_regex,
                                              [RULE_NFA] = draw_up_nfa};
  *size = 0;
  if (!drawers[rule->kind])
    return NULL;
  Instance it;
  Blueprint blueprint = {0};
  instantiate(&it, (Puzzle){.grid.shape = shape}, rule);
  drawers[rule->kind](&it, &blueprint);
  size_t parts = blueprint.accepting.size + blueprint.arcs.size + blueprint.source_size;
  *size = parts * (rule->size > FEWEST_CELLS ? rule->size : FEWEST_CELLS);
  blueprint_free(&blueprint);
  return blueprint.fault;
}

static bool holds_of(Puzzle puzzle, const Rule *rule, const int *digits) {
  int line[MAX_RULE_CELLS];
  Instance it;
  instantiate(&it, puzzle, rule);
  for (int i = 0; i < rule->size; i++)
    line[i] = digits[rule->cells[i]];
  return types[rule->kind]->holds(&it, digits, line);
}

bool rule_holds(Puzzle puzzle, const Rule *rule, Grid grid) {
  int digits[MAX_VARIANT_CELLS];
  for (unsigned cell = 0; cell < grid.shape.cells; cell++)
    digits[cell] = (int)lowest_digit(grid_get(grid, cell)) + lowest_value(grid.shape);
  return holds_of(puzzle, rule, digits);
}

static void reduce_rule(Puzzle puzzle, const Rule *rule, Primitives *out) {
  Instance it;
  instantiate(&it, puzzle, rule);
  types[rule->kind]->reduce(&it, out);
}

static bool reduce(Primitives *primitives, Puzzle puzzle, Rules rules) {
  primitives_start(primitives, puzzle.grid.shape);
  CLEAR(primitives->rules);
  clear_texts(&primitives->rule_texts);
  for (size_t i = 0; i < rules.count; i++) {
    PUSH(primitives->rules, keep_rule(&primitives->rule_texts, &rules.items[i]));
    size_t first = primitives->storage.size;
    reduce_rule(puzzle, &rules.items[i], primitives);
    for (size_t j = first; j < primitives->storage.size; j++)
      primitives->storage.items[j].rule = i;
  }
  if (primitives_finish(primitives) && !primitives->rules.failed &&
      !primitives->rule_texts.list.failed)
    return true;
  primitives->shape = (Shape){0};
  return false;
}

Reduced reduce_rules(Primitives *primitives, Puzzle puzzle) {
  Rules last = {primitives->rules.items, primitives->rules.size};
  if (same_shape(primitives->shape, puzzle.grid.shape) && same_rules(last, puzzle.rules))
    return REDUCED_BEFORE;
  return reduce(primitives, puzzle, puzzle.rules) ? REDUCED_ANEW : REDUCED_NO_MEMORY;
}

Rule group_of(RuleKind kind, Rules parts) {
  Rule group = {.kind = (uint16_t)kind, .parts = parts.items, .part_count = parts.count};
  for (size_t i = 0; i < parts.count; i++)
    for (int j = 0; j < parts.items[i].size && group.size < MAX_RULE_CELLS; j++)
      if (!rule_has_cell(&group, parts.items[i].cells[j]))
        group.cells[group.size++] = parts.items[i].cells[j];
  return group;
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING deep */
bool has_part(Rules rules, RuleKind kind) {
  for (size_t i = 0; i < rules.count; i++)
    if (has_rule(parts_of(&rules.items[i]), kind) || has_part(parts_of(&rules.items[i]), kind))
      return true;
  return false;
}

bool reduce_one_rule(Primitives *primitives, Puzzle puzzle, const Rule *rule) {
  return reduce(primitives, puzzle, (Rules){rule, 1});
}
