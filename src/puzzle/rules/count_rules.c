/* Rules on how often digits occur among some cells. */
#include "puzzle/rules/automaton.h"
#include "puzzle/rules/blueprint.h"

static int occurrences(const int *line, int size, int digit) {
  int count = 0;
  for (int i = 0; i < size; i++)
    count += line[i] == digit;
  return count;
}

/* The state has a place for each digit that the rule names, which counts up to its number. */
static int read_counts(Reading reading, int state, int digit) {
  const Rule *rule = reading.rule;
  int place = 1;
  for (Digits left = (Digits)rule->value; left; left &= left - 1) {
    int named = (int)lowest_digit(left), wanted = (uint8_t)rule->numbers[named];
    if (digit == named + reading.lowest) {
      if (state / place % (wanted + 1) < wanted)
        return state + place;
      return rule->kind == RULE_CONTAINS ? state : NO_STATE;
    }
    place *= wanted + 1;
  }
  return digit != END_OF_LINE || state == place - 1 ? state : NO_STATE;
}

/* One automaton counts several digits, since it then sees that they compete for the cells. */
static void reduce_counts(const Instance *it, Primitives *out) {
  enum { MOST_STATES = 128 };
  Rule share = *it->rule;
  int total = 0;
  for (Digits left = (Digits)it->value; left;) {
    share.value = 0;
    for (int states = 1; left; left &= left - 1) {
      int wanted = (uint8_t)share.numbers[lowest_digit(left)];
      states *= wanted + 1;
      if (states > MOST_STATES)
        break;
      share.value |= 1 << lowest_digit(left);
      total += wanted;
    }
    require_reading(out, &share, it->cells, read_counts);
  }
  for (int i = 0; total == it->size && i < it->size; i++)
    require_digits(out, it->cells[i], (Digits)it->value);
}

static bool counts_hold(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int digit = 0; digit < it->side; digit++) {
    int spare = occurrences(line, it->size, digit + it->lowest) - it->rule->numbers[digit];
    if (it->value >> digit & 1 && (it->rule->kind == RULE_CONTAINS ? spare < 0 : spare != 0))
      return false;
  }
  return true;
}

const RuleType required_digits_rule = {"required digits", 1, ANY, reduce_counts, counts_hold};
const RuleType contains_exactly_rule = {"exact digits", 1, ANY, reduce_counts, counts_hold};
const RuleType look_and_say_rule = {"look-and-say cage", 1, ANY, reduce_counts, counts_hold};

/* Counts the digit in `value`. It occurs that often, or not at all if numbers[0] allows that. */
static int read_circles(Reading reading, int state, int digit) {
  int counted = reading.rule->value;
  if (digit == END_OF_LINE)
    return state == counted || (!state && reading.rule->numbers[0]) ? state : NO_STATE;
  return digit != counted ? state : state < counted ? state + 1 : NO_STATE;
}

/* Do some different digits of the grid, other than this one, have this sum? */
static bool others_can_make(const Instance *it, int digit, int sum) {
  bool can_make[MAX_RULE_CELLS + 1] = {true};
  for (int other = 1; other <= it->highest; other++)
    for (int made = sum; other != digit && made >= other; made--)
      can_make[made] |= can_make[made - other];
  return sum >= 0 && can_make[sum];
}

/* The different digits in the circles add up to the number of circles. That bans some digits, and
 * demands others. */
static void reduce_circles(const Instance *it, Primitives *out) {
  Digits possible = 0;
  for (int digit = 1; digit <= it->highest; digit++)
    if (others_can_make(it, digit, it->size - digit)) {
      Rule counter = {.size = it->rule->size, .value = digit};
      counter.numbers[0] = (int8_t)others_can_make(it, digit, it->size);
      require_reading(out, &counter, it->cells, read_circles);
      possible |= digit_bit((unsigned)(digit - it->lowest));
    }
  for (int i = 0; i < it->size; i++)
    require_digits(out, it->cells[i], possible);
}

static bool circles_hold(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 0; i < it->size; i++)
    if (occurrences(line, it->size, line[i]) != line[i])
      return false;
  return true;
}

const RuleType counting_circles_rule = {"counting circles", 1, ANY, reduce_circles, circles_hold};

/* The state is the set of the digits so far. The counting cell is read last, and leads to the one
 * accepting state. */
void draw_up_count_distinct(const Instance *it, Blueprint *blueprint) {
  Digits all = all_digits(it->shape);
  for (Digits seen = 0; seen <= all; seen++)
    add_state(blueprint, false);
  int done = add_state(blueprint, true);
  for (Digits seen = 0; seen <= all; seen++) {
    int count = (int)count_digits(seen);
    if (count >= it->size)
      continue;
    add_arc(blueprint, (int)seen, (int)seen, seen);
    for (Digits left = all & ~seen; left && count + 1 < it->size; left &= left - 1)
      add_arc(blueprint, (int)seen, (int)(seen | (left & -left)), left & -left);
    if (count)
      add_arc(blueprint, (int)seen, done, all & digit_bit((unsigned)(count - it->lowest)));
  }
}

static void reduce_count_distinct(const Instance *it, Primitives *out) {
  int cells[MAX_RULE_CELLS];
  for (int i = 0; i < it->size; i++)
    cells[i] = it->cells[(i + 1) % it->size];
  require_drawn(it, out, cells, draw_up_count_distinct);
}

static bool count_distinct_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int distinct = 0;
  for (int digit = it->lowest; digit <= it->highest; digit++)
    distinct += occurrences(line + 1, it->size - 1, digit) > 0;
  return distinct == line[0];
}

const RuleType count_distinct_rule = {"count of different digits", 2, ANY, reduce_count_distinct,
                                      count_distinct_holds};

/* Reads two sets by turns, and counts the digit in `value`. The state is 2 * the first set's lead +
 * whose turn it is. The lead is taken modulo a number that it cannot reach. */
static int read_balance(Reading reading, int state, int digit) {
  int modulus = reading.rule->size / 2 + 1, lead = state / 2, turn = state % 2;
  if (digit == END_OF_LINE)
    return state ? NO_STATE : state;
  if (digit == reading.rule->value)
    lead = (lead + (turn ? modulus - 1 : 1)) % modulus;
  return 2 * lead + !turn;
}

static void require_same_digits(const Instance *it, Primitives *out, const int *other, int size) {
  int cells[MAX_RULE_CELLS];
  Summands summands = {{0}};
  for (int i = 0; i < 2 * size; i++) {
    cells[i] = (i % 2 ? other : it->cells)[i / 2];
    summands.coefficients[cells[i]] += i % 2 ? -1 : 1;
  }
  require_sum(out, &summands, 0); /* follows from the rest, but the engines would not see that */
  for (int digit = it->lowest; digit <= it->highest; digit++)
    require_reading(out, &(Rule){.size = (uint16_t)(2 * size), .value = digit}, cells,
                    read_balance);
}

static void reduce_same_values(const Instance *it, Primitives *out) {
  int size = it->size / it->value;
  for (int first = size; first < it->size; first += size)
    if (size == 1)
      require_equal(out, it->cells[0], it->cells[first]);
    else
      require_same_digits(it, out, it->cells + first, size);
}

static bool same_values_hold(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int size = it->size / it->value;
  for (int i = 0; i < it->size; i++)
    if (occurrences(line + i - i % size, size, line[i]) != occurrences(line, size, line[i]))
      return false;
  return true;
}

const RuleType same_values_rule = {"equal sets", 2, ANY, reduce_same_values, same_values_hold};
