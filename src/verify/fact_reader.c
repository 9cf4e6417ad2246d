#include "fact_reader.h"

#include <string.h>

enum { NO_NUMBER = 1000000000 };

static bool takes(char **rest, const char *word) { return strcmp(take_word(rest), word) == 0; }

/* Such as 17 or -3. NO_NUMBER for anything else, and for ten figures or more. */
static int integer_in(const char *word) {
  int64_t size = number_in(word + (*word == '-'));
  if (size < 0 || size >= NO_NUMBER)
    return NO_NUMBER;
  return (int)(*word == '-' ? -size : size);
}

/* Such as r4c7; -1 for anything else. */
static int cell_in(const Claim *claim, char *word) {
  char *middle = strchr(word, 'c');
  if (*word != 'r' || !middle)
    return -1;
  *middle = '\0';
  int64_t row = number_in(word + 1), column = number_in(middle + 1), side = claim->side;
  if (row < 1 || row > side || column < 1 || column > side)
    return -1;
  return (int)(side * (row - 1) + column - 1);
}

/* Reads cells up to a colon, or to the line's end. */
static bool read_cells(const Claim *claim, Fact *fact, char **rest) {
  bool used[FACT_MAX_CELLS] = {false};
  for (char *word; *rest && strcmp(word = take_word(rest), ":") != 0;) {
    int cell = cell_in(claim, word);
    if (cell < 0 || (used[cell] && fact->kind != FACT_AUTOMATON))
      return false;
    used[cell] = true;
    list_push(&fact->cells, cell);
  }
  return fact->cells.size <= FACT_MAX_CELLS && (fact->cells.size > 0 || fact->kind == FACT_SUM);
}

/* Words such as 1379, or a dash for no digit. */
static bool read_sets(const Claim *claim, Fact *fact, char **rest) {
  while (*rest) {
    const char *word = take_word(rest);
    int set = 0;
    for (; digit_in(claim, *word) >= 0; word++)
      set |= 1 << digit_in(claim, *word);
    if (strcmp(word, set ? "" : "-") != 0)
      return false;
    list_push(&fact->data, set);
  }
  return fact->kind == FACT_SET || (fact->cells.size == 2 && fact->data.size == claim->side);
}

static bool read_sum(Fact *fact, char **rest) {
  for (int i = 0; i < fact->cells.size; i++) {
    int coefficient = integer_in(take_word(rest));
    if (coefficient == 0 || coefficient == NO_NUMBER)
      return false;
    list_push(&fact->data, coefficient);
  }
  fact->total = takes(rest, "=") ? integer_in(take_word(rest)) : NO_NUMBER;
  return fact->total != NO_NUMBER;
}

static bool read_automaton(const Claim *claim, Fact *fact, char **rest) {
  int states = 0, highest = 0;
  for (; *rest; states++) {
    for (int digit = 0; digit < claim->side; digit++) {
      const char *word = take_word(rest);
      int next = *word == '-' && !word[1] ? FACT_NO_STATE : integer_in(word);
      if (next < FACT_NO_STATE)
        return false;
      highest = next > highest ? next : highest;
      list_push(&fact->data, next);
    }
    const char *verdict = take_word(rest);
    if (strcmp(verdict, "accept") != 0 && strcmp(verdict, "reject") != 0)
      return false;
    list_push(&fact->data, *verdict == 'a');
  }
  return highest < states;
}

/* Reads "row 3" or "line 4", which must be earlier. NULL unless that fact is a sum or a house,
 * since only those give an equation. */
static const Fact *read_source(const Claim *claim, char **rest) {
  static const char *const units[] = {"row", "column", "box"};
  const char *word = take_word(rest);
  int64_t number = number_in(take_word(rest));
  int first = claim_units(claim), count = 0;
  if (strcmp(word, "line") == 0)
    count = claim->fact_count - first - 1;
  for (int i = 0; i < 3; i++) /* a jigsaw has rows and columns, but no boxes */
    if (strcmp(word, units[i]) == 0 && i * claim->side < claim_units(claim)) {
      first = i * claim->side;
      count = claim->side;
    }
  const Fact *source = number >= 1 && number <= count ? &claim->facts[first + number - 1] : NULL;
  return source && (source->kind == FACT_SUM || is_house(source)) ? source : NULL;
}

/* Adds a fact's equation so many times. A house's cells add up to 1 + 2 + ... + side. */
static void add_equation(const Claim *claim, const Fact *fact, int times, int64_t *coefficients,
                         int64_t *total) {
  bool is_sum = fact->kind == FACT_SUM;
  assert(is_sum ? fact->data.size == fact->cells.size : is_house(fact));
  for (int i = 0; i < fact->cells.size; i++)
    coefficients[fact->cells.items[i]] += times * (is_sum ? fact->data.items[i] : 1);
  *total += times * (is_sum ? fact->total : claim->side * (claim->side + 1) / 2);
}

/* Checks the end of a derived sum's line, such as "from + row 1 - line 4". Adding up those
 * equations and taking away the sum itself must leave 0 = 0. */
static const char *justify(const Claim *claim, const Fact *sum, char *rest) {
  int64_t coefficients[FACT_MAX_CELLS] = {0}, total = 0;
  bool follows = takes(&rest, "from");
  add_equation(claim, sum, -1, coefficients, &total);
  while (rest) {
    const char *sign = take_word(&rest);
    const Fact *source = read_source(claim, &rest);
    if (!source || (strcmp(sign, "+") != 0 && strcmp(sign, "-") != 0))
      return "expected + or -, and a unit or an earlier line that is a sum or a house";
    add_equation(claim, source, *sign == '+' ? 1 : -1, coefficients, &total);
  }
  for (int cell = 0; cell < claim->cells; cell++)
    follows &= coefficients[cell] == 0;
  if (!follows || total != 0)
    return "this sum does not follow from the equations that it names";
  return NULL;
}

static const char *read_fact(Claim *claim, char *rest, bool is_derived) {
  static const char *const kinds[] = {"different", "set", "pair", "sum", "automaton"};
  const char *word = take_word(&rest);
  if (is_derived && strcmp(word, "derived") != 0)
    return "a rule after the first derived sum";
  Fact *fact = &claim->facts[claim->fact_count++];
  while (strcmp(is_derived ? "sum" : word, kinds[fact->kind]) != 0)
    if (fact->kind++ == FACT_AUTOMATON)
      return "expected different, set, pair, sum, automaton or derived";
  bool has_cells = read_cells(claim, fact, &rest), has_data = true;
  if (fact->kind == FACT_SET || fact->kind == FACT_PAIR)
    has_data = read_sets(claim, fact, &rest);
  else if (fact->kind != FACT_DIFFERENT)
    has_data = fact->kind == FACT_SUM ? read_sum(fact, &rest) : read_automaton(claim, fact, &rest);
  if (fact->cells.failed || fact->data.failed)
    return NO_MEMORY;
  if (!has_cells)
    return "expected cells of the grid, such as r4c7, and none of them twice";
  if (!has_data || (rest && !is_derived))
    return "what follows the cells does not fit this kind of rule";
  return is_derived ? justify(claim, fact, rest) : NULL;
}

/* Makes room for one more fact, which is zeroed but for its side. */
static bool make_room(Claim *claim) {
  size_t count = (size_t)claim->fact_count;
  if (!(count & (count - 1))) { /* the room doubles at each power of two */
    Fact *facts = realloc(claim->facts, (2 * count + 1) * sizeof *facts);
    if (!facts)
      return false;
    claim->facts = facts;
  }
  claim->facts[count] = (Fact){.side = claim->side};
  return true;
}

static const char *state_units(Claim *claim) {
  for (int unit = 0; unit < claim_units(claim); unit++) {
    if (!make_room(claim))
      return NO_MEMORY;
    List *cells = &claim->facts[claim->fact_count++].cells;
    for (int place = 0; place < claim->side; place++)
      list_push(cells, cell_of_unit(claim, unit, place));
    if (cells->failed)
      return NO_MEMORY;
  }
  return NULL;
}

/* The lines up to the first derived sum are the rules, and only those are shown to the user. */
static const char *read_lines(Claim *claim, Scanner *scanner, FILE *shown) {
  const char *problem = state_units(claim);
  bool is_derived = false;
  size_t bytes = 0;
  for (char *line; !problem && (line = scan_line(scanner));) {
    bytes += strlen(line) + 1;
    if (bytes > MOST_TEXT_BYTES)
      return "rules of more than 256 MB";
    is_derived |= strncmp(line, "derived ", strlen("derived ")) == 0;
    if (!is_derived && fprintf(shown, "%s\n", line) < 0)
      return NO_MEMORY;
    problem = make_room(claim) ? read_fact(claim, line, is_derived) : NO_MEMORY;
  }
  return problem;
}

const char *read_rules(Claim *claim, Scanner *scanner) {
  if (claim->side > FACT_MAX_SIDE)
    return "rules on a grid above 16x16";
  size_t size;
  FILE *shown = open_memstream(&claim->rules_text, &size);
  if (!shown)
    return NO_MEMORY;
  const char *problem = read_lines(claim, scanner, shown);
  return fclose(shown) == 0 && claim->rules_text ? problem : NO_MEMORY;
}
