/* Clues that look along a whole row or column, in which no digit repeats. */
#include "puzzle/rules/automaton.h"
#include "puzzle/rules/type.h"

/* An automaton that adds digits keeps a tally of them. Up to 9x9 the tally is the set of the
 * digits, such as {2, 5}. That also rules out a repeat, and so tells the engines more. On larger
 * grids there would be too many sets, and the tally is just the sum, 7. */
enum { TALLIES = 1 << 9 };

static bool tallies_sets(int side) { return side <= 9; }

static int sum_of_tally(Reading reading, int tally) {
  if (!tallies_sets(reading.side))
    return tally;
  int sum = 0;
  for (; tally; tally &= tally - 1)
    sum += (int)lowest_digit((Digits)tally) + reading.lowest;
  return sum;
}

/* NO_STATE for a repeat, and for a sum above the clue or above that of a whole row. */
static int add_to_tally(Reading reading, int tally, int digit) {
  int side = reading.side, sum = sum_of_tally(reading, tally) + digit;
  if (sum > reading.rule->value || sum > side * (side + 1) / 2)
    return NO_STATE;
  if (!tallies_sets(side))
    return sum;
  int bit = 1 << (digit - reading.lowest);
  return tally & bit ? NO_STATE : tally | bit;
}

/* The crusts are the lowest and the highest digit, and the filling lies between them. The state is
 * TALLIES * the stage + the tally of the filling. */
static int read_sandwich(Reading reading, int state, int digit) {
  enum { BEFORE, AFTER_BOTTOM, AFTER_TOP, CLOSED };
  int stage = state / TALLIES, tally = state % TALLIES;
  int crust = digit == reading.lowest ? AFTER_BOTTOM : AFTER_TOP;
  if (digit == END_OF_LINE)
    return stage == CLOSED ? state : NO_STATE;
  if (digit != reading.lowest && digit != reading.highest) {
    tally = stage == BEFORE || stage == CLOSED ? 0 : add_to_tally(reading, tally, digit);
    return tally == NO_STATE ? NO_STATE : TALLIES * stage + tally;
  }
  if (stage == BEFORE)
    return TALLIES * crust;
  bool closes = stage != CLOSED && stage != crust;
  return closes && sum_of_tally(reading, tally) == reading.rule->value ? TALLIES * CLOSED
                                                                       : NO_STATE;
}

static void reduce_sandwich(const Instance *it, Primitives *out) {
  require_reading(out, it->rule, it->cells, read_sandwich);
}

static bool sandwich_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int crusts = 0, sum = 0;
  for (int i = 0; i < it->size; i++)
    if (line[i] == it->lowest || line[i] == it->highest)
      crusts++;
    else if (crusts == 1)
      sum += line[i];
  return sum == it->value;
}

const RuleType sandwich_rule = {"sandwich", 2, MAX_VARIANT_SIDE, reduce_sandwich, sandwich_holds};

/* The state is TALLIES * the cells still to be added + the tally. */
static int read_x_sum(Reading reading, int state, int digit) {
  enum { DONE = 1 };
  if (state == DONE || digit == END_OF_LINE)
    return state == DONE ? DONE : NO_STATE;
  int left = (state ? state / TALLIES : digit) - 1;
  int tally = add_to_tally(reading, state % TALLIES, digit);
  if (tally == NO_STATE || left < 0)
    return NO_STATE;
  if (left)
    return TALLIES * left + tally;
  return sum_of_tally(reading, tally) == reading.rule->value ? DONE : NO_STATE;
}

static void reduce_x_sum(const Instance *it, Primitives *out) {
  require_reading(out, it->rule, it->cells, read_x_sum);
}

static bool x_sum_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return line[0] >= 1 && line[0] <= it->size && sum_of(line, line[0]) == it->value;
}

const RuleType x_sum_rule = {"X-sum", 2, MAX_VARIANT_SIDE, reduce_x_sum, x_sum_holds};

/* The state packs three numbers in base 17: how many digits have been read, how many of those can
 * be seen from the clue, and the highest. */
static int read_skyscraper(Reading reading, int state, int digit) {
  int read = state / 17 / 17, seen = state / 17 % 17, highest = state % 17;
  if (digit == END_OF_LINE)
    return seen == reading.rule->value && read == reading.rule->size ? state : NO_STATE;
  if (read == reading.rule->size)
    return NO_STATE;
  if (digit > highest)
    return 17 * (17 * (read + 1) + seen + 1) + digit;
  /* This digit is hidden, as a 0 always is. Only so many digits can lie below the highest, which
   * bounds `read`. */
  bool has_room = read <= highest - reading.lowest;
  return (digit < highest || !digit) && has_room ? state + 17 * 17 : NO_STATE;
}

static void reduce_skyscraper(const Instance *it, Primitives *out) {
  require_reading(out, it->rule, it->cells, read_skyscraper);
}

static bool skyscraper_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  int seen = 0;
  for (int i = 0, highest = 0; i < it->size; i++)
    if (line[i] > highest) {
      highest = line[i];
      seen++;
    }
  return seen == it->value;
}

const RuleType skyscraper_rule = {"skyscraper", 2, MAX_VARIANT_SIDE, reduce_skyscraper,
                                  skyscraper_holds};

/* While the digits rise, the state is the last one + 1. */
static int read_hidden_skyscraper(Reading reading, int state, int digit) {
  enum { DONE = 32 };
  if (state == DONE || digit == END_OF_LINE)
    return state == DONE && digit != reading.rule->value ? DONE : NO_STATE;
  if (digit == reading.rule->value)
    return digit + 1 < state ? DONE : NO_STATE;
  return digit >= state ? digit + 1 : NO_STATE;
}

static void reduce_hidden_skyscraper(const Instance *it, Primitives *out) {
  require_reading(out, it->rule, it->cells, read_hidden_skyscraper);
}

static bool hidden_skyscraper_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  for (int i = 1; i < it->size; i++)
    if (line[i] < line[i - 1])
      return line[i] == it->value;
  return false;
}

const RuleType hidden_skyscraper_rule = {"hidden skyscraper", 2, MAX_VARIANT_SIDE,
                                         reduce_hidden_skyscraper, hidden_skyscraper_holds};

/* `room` is 32 * its number + the clue. The line has the clue only once, so this works both ways.
 */
static bool points_at_clue(int first, int digit, int room) {
  return (first == room / 32) == (digit == room % 32);
}

static void reduce_numbered_room(const Instance *it, Primitives *out) {
  require_digits(out, it->cells[0], (digit_bit((unsigned)it->size) - 1) << (1 - it->lowest));
  for (int i = 0; i < it->size; i++)
    require_pair(out, it->cells[0], it->cells[i], points_at_clue, 32 * (i + 1) + it->value);
}

static bool numbered_room_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  return line[0] >= 1 && line[0] <= it->size && line[line[0] - 1] == it->value;
}

const RuleType numbered_room_rule = {"numbered room", 2, MAX_VARIANT_SIDE, reduce_numbered_room,
                                     numbered_room_holds};
