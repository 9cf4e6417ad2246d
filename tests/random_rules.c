#include "random_rules.h"

#include "generate/fill.h"
#include "puzzle/rule_check.h"
#include "puzzle/rules/rules.h"

static int below(Random *random, unsigned bound) { return (int)random_below(random, bound); }

/* A king's walk, which may come back to a cell; or with two cells, an edge. */
static void walk(Random *random, Rule *rule, int side, int size) {
  int row = below(random, side), column = below(random, side);
  for (rule->size = 0; rule->size < size;) {
    int down = below(random, 3) - 1, across = below(random, 3) - 1;
    if (row + down < 0 || row + down >= side || column + across < 0 || column + across >= side ||
        (!down && !across) || (size == 2 && down && across))
      continue;
    row += down;
    column += across;
    rule->cells[rule->size++] = (uint16_t)(row * side + column);
  }
}

static void look_across(Random *random, Rule *rule, int side) {
  int line = below(random, side), way = below(random, 4);
  for (rule->size = 0; rule->size < side; rule->size++) {
    int at = way % 2 ? rule->size : side - 1 - rule->size;
    rule->cells[rule->size] = (uint16_t)(way / 2 ? line * side + at : at * side + line);
  }
}

/* A box, with perhaps two cells from elsewhere. */
static void bend_box(Random *random, Rule *rule, Shape shape) {
  for (rule->size = 0; rule->size < shape.side; rule->size++)
    rule->cells[rule->size] =
        (uint16_t)(rule->size / shape.box_width * shape.side + rule->size % shape.box_width);
  for (int i = below(random, 3); i > 0; i--)
    rule->cells[i] = (uint16_t)(shape.cells - 1 - (i - 1) * shape.side - below(random, shape.side));
}

static void choose_cells(Random *random, Rule *rule, Shape shape) {
  int side = (int)shape.side;
  if (rule->kind == RULE_JIGSAW)
    bend_box(random, rule, shape);
  else if (rule->kind >= RULE_SANDWICH)
    look_across(random, rule, side);
  else if (rule->kind >= RULE_DIFFERENCE && rule->kind <= RULE_GREATER)
    walk(random, rule, side, 2);
  else if (rule->kind >= RULE_MINIMUM && rule->kind <= RULE_COLUMN_INDEXER)
    walk(random, rule, side, rule->kind == RULE_CLONE ? 4 : 1 + below(random, 2));
  else if (rule->kind == RULE_EQUALITY || rule->kind == RULE_LUNCHBOX)
    walk(random, rule, side, 2 + below(random, 3));
  else if (rule->kind == RULE_CONTAINS)
    walk(random, rule, side, 5 + side);
  else if (rule->kind == RULE_COUNTING_CIRCLES)
    walk(random, rule, side, 1 + below(random, 4));
  else if (rule->kind > RULE_JIGSAW)
    walk(random, rule, side, 2 + below(random, 5));
}

static int choose_value(Random *random, const Rule *rule, unsigned side) {
  switch (rule->kind) {
  case RULE_DIAGONAL:
    return 2 * below(random, 2) - 1;
  case RULE_XV:
    return 5 + 5 * below(random, 2);
  case RULE_PAIRS:
    return below(random, 2);
  case RULE_ARROW:
  case RULE_QUADRUPLE:
    return 1 + below(random, 3);
  case RULE_SAME_VALUES:
    return 2 + below(random, 2);
  case RULE_RELLIK:
  case RULE_SUM_LINE:
  case RULE_LUNCHBOX:
    return below(random, 2 * side);
  case RULE_DIGITS:
    return below(random, 1U << side);
  case RULE_NO_DIFFERENCE:
  case RULE_NO_RATIO:
  case RULE_DIFFERENCE:
  case RULE_RATIO:
  case RULE_WHISPER:
  case RULE_MODULAR:
  case RULE_SKYSCRAPER:
  case RULE_HIDDEN_SKYSCRAPER:
  case RULE_NUMBERED_ROOM:
  case RULE_LOCKOUT:
    return 1 + below(random, side);
  case RULE_CAGE:
  case RULE_SUM:
  case RULE_LITTLE_KILLER:
  case RULE_SANDWICH:
  case RULE_X_SUM:
    return below(random, rule->size * (side + 2) / 2);
  default:
    return 0;
  }
}

static void choose_counts(Random *random, Rule *rule, Shape shape) {
  bool says = rule->kind == RULE_LOOK_AND_SAY;
  for (int i = rule->kind == RULE_CONTAINS ? 5 : 1 + below(random, 3); i > 0; i--) {
    int digit = below(random, says && shape.side > 9 ? 9 : shape.side);
    rule->value |= 1 << digit;
    rule->numbers[digit] = (int8_t)(says ? below(random, 3) : rule->numbers[digit] + 1);
  }
}

/* The automata are random ones of sixteen symbols: two that guess, with one start and with two,
 * and one in the format with masks. */
static const char *choose_text(Random *random, RuleKind kind) {
  static const char *const patterns[] = {"([13].)*[^2]?",     ".*1.{1,3}",        "[1-3]+[^1-3]+",
                                         "(12|[2-4]|.1){2,}", "(.*[24]){2}.*",    "((1*2?)*[^1])+",
                                         "(|3|4{0})[^3]*4?.", "[^12]{0,2}(1|2).*"};
  static const char *const automata[] = {
      "B9StAFGIJPVZlmn39kACIOQWaquw25Zjpv9_II1FNRd2KOWim6_Hfj-ogw5JaSirkMlNlt2emu2_QA",
      "B-VZBCEErtRSWXX45Z67cfzDGKLMUZhiopqtw1236-kacmoqs0_BFNVfhlr19IMkw9FlqCOW6_DHTXv0",
      "R9X_90f12Idv87qmS__-EmVSBf_mO8GL4A"};
  if (kind == RULE_REGEX)
    return patterns[below(random, COUNT_OF(patterns))];
  return kind == RULE_NFA ? automata[below(random, COUNT_OF(automata))] : NULL;
}

static void choose_details(Random *random, Rule *rule, Shape shape) {
  RuleKind kind = rule->kind;
  bool has_segments = kind == RULE_EQUAL_SUM || (kind == RULE_NFA && shape.side < 16);
  if (kind >= RULE_CONTAINS && kind <= RULE_LOOK_AND_SAY)
    choose_counts(random, rule, shape);
  for (int i = 0; has_segments && i <= rule->size; i++)
    while (!below(random, kind == RULE_NFA ? 8 : 2))
      rule->numbers[i]++;
  if (kind == RULE_SUM_LINE)
    rule->numbers[0] = (int8_t)below(random, 2);
  rule->text = choose_text(random, kind);
}

/* Any kind that ISS takes within a group, and more often a group again. */
static RuleKind kind_of_part(Random *random, int depth) {
  if (depth < 2 && !below(random, 4))
    return below(random, 2) ? RULE_OR : RULE_AND;
  return (RuleKind)(RULE_JIGSAW + 1 + below(random, RULE_OR - RULE_JIGSAW - 1));
}

/* The parts lie in a ring, which is long enough that no test still has those that it reuses. */
/* NOLINTNEXTLINE(misc-no-recursion): three deep */
static Rule random_group(Random *random, RuleKind kind, Shape shape, int depth) {
  static Rule ring[1 << 14];
  static size_t used;
  size_t count = kind == RULE_OR ? 2 + random_below(random, 2) : 1 + random_below(random, 2);
  if (used + count > COUNT_OF(ring))
    used = 0;
  Rule *parts = &ring[used];
  used += count;
  for (size_t i = 0; i < count; i++) {
    RuleKind own = kind_of_part(random, depth);
    parts[i] = own >= RULE_OR ? random_group(random, own, shape, depth + 1)
                              : random_rule(random, own, shape);
    if (own == RULE_MINIMUM || own == RULE_MAXIMUM) /* those depend on the puzzle's other ones */
      parts[i] = random_rule(random, RULE_DIGITS, shape);
  }
  return group_of(kind, (Rules){parts, count});
}

/* NOLINTNEXTLINE(misc-no-recursion): three deep */
Rule random_rule(Random *random, RuleKind kind, Shape shape) {
  if (kind == RULE_OR || kind == RULE_AND)
    return random_group(random, kind, shape, 0);
  for (;;) {
    Rule rule = {.kind = (uint16_t)kind};
    choose_cells(random, &rule, shape);
    rule.value = choose_value(random, &rule, shape.side);
    for (int i = 0; kind == RULE_SUM && i < rule.size; i++)
      rule.numbers[i] = (int8_t)(below(random, 6) - 2);
    for (int i = 0; kind == RULE_QUADRUPLE && i < rule.value; i++)
      rule.numbers[i] = (int8_t)(1 + below(random, shape.side));
    for (unsigned i = 0; kind == RULE_PAIRS && i < shape.cells; i++)
      rule.numbers[i / shape.side * MAX_VARIANT_SIDE + i % shape.side] =
          (int8_t)(below(random, 4) > 0);
    choose_details(random, &rule, shape);
    if (!rule_fault(&rule, shape))
      return rule;
  }
}

size_t random_true_rules(Random *random, RuleKind kind, Grid grid, Rule *rules, size_t most) {
  size_t count = 0;
  fill_randomly(random, grid);
  for (int tries = 0; tries < 3000 && count < most; tries++) {
    rules[count] = random_rule(random, kind, grid.shape);
    if (rule_holds((Puzzle){grid, {rules, count + 1}}, &rules[count], grid))
      count++;
    else if (!count && !rules->size && grid.shape.side <= 6) /* a larger one never has the luck */
      fill_randomly(random, grid);
  }
  return count;
}

size_t cut_into_cages(Random *random, Grid grid, Rule *rules) {
  unsigned side = grid.shape.side;
  size_t count = 0;
  Digits held = 0;
  for (unsigned i = 0; i < grid.shape.cells; i++) {
    unsigned cell = i / side % 2 ? i / side * side + side - 1 - i % side : i;
    Digits digit = grid_get(grid, cell);
    if (!count || held & digit || (several_digits(held) && !random_below(random, 3))) {
      rules[count++] = (Rule){.kind = RULE_CAGE};
      held = 0;
    }
    Rule *cage = &rules[count - 1];
    held |= digit;
    cage->cells[cage->size++] = (uint16_t)cell;
    cage->value += (int)lowest_digit(digit) + 1;
  }
  return count;
}

/* With a cell that is filled in before it, or a given after it. */
static bool clashes(Puzzle puzzle, Grid grid, unsigned cell) {
  Shape shape = grid.shape;
  unsigned row = cell / shape.side, column = cell % shape.side;
  for (unsigned other = 0; other < shape.cells; other++) {
    unsigned r = other / shape.side, c = other % shape.side;
    bool same_box = has_boxes(puzzle) && r / shape.box_height == row / shape.box_height &&
                    c / shape.box_width == column / shape.box_width;
    Digits digits = grid_get(other < cell ? grid : puzzle.grid, other);
    if (other != cell && (r == row || c == column || same_box) && digits == grid_get(grid, cell))
      return true;
  }
  return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as there are cells */
static uint64_t count_from(Puzzle puzzle, Grid grid, unsigned cell) {
  if (cell == grid.shape.cells)
    return is_solution(puzzle, grid);
  uint64_t count = 0;
  for (Digits rest = grid_get(puzzle.grid, cell); rest; rest &= rest - 1) {
    grid_set(grid, cell, digit_bit(lowest_digit(rest)));
    if (!clashes(puzzle, grid, cell))
      count += count_from(puzzle, grid, cell + 1);
  }
  return count;
}

uint64_t count_by_brute_force(Puzzle puzzle) {
  uint16_t cells[MAX_RULE_CELLS];
  return count_from(puzzle, (Grid){puzzle.grid.shape, cells}, 0);
}
