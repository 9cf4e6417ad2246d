/* A sum is split into parts. The cells of a part differ and have one coefficient, so the set of
 * their digits tells what the part adds. An arrow a = b + c, with b and c in one row, has the parts
 * {a} and {b, c}. The parts are then added up one by one:
 *
 *     0 --(+)-- subtotal --(+)-- subtotal --(+)-- total
 *          |                |                |
 *        part 1           part 2           part 3
 */
#include "sum_clauses.h"

/* A value from `least` to `most`, in the order encoding: helper `first + i` means that the value is
 * above least + i. So one from 3 to 5 has two helpers, "at least 4" and "at least 5". */
typedef struct {
  int64_t least, most;
  int first;
} Number;

typedef struct {
  CellGroup group;
  int64_t coefficient;
  int64_t least, most; /* of what it can add to the sum */
} LineKind;

static int64_t smaller(int64_t a, int64_t b) { return a < b ? a : b; }
static int64_t larger(int64_t a, int64_t b) { return a > b ? a : b; }

static int at_least(Number number, int64_t value) {
  if (value <= number.least)
    return CNF_TRUE;
  return value > number.most ? CNF_FALSE : number.first + (int)(value - number.least - 1);
}

static int at_most(Number number, int64_t value) { return -at_least(number, value + 1); }

/* The value must lie in this range in every solution. So an empty range means that
 * there is none. */
static Number new_number(Cnf *cnf, int64_t least, int64_t most) {
  if (least > most)
    cnf_put(cnf, 0);
  Number number = {least, most, cnf_helpers(cnf, larger(most - least, 0))};
  if (is_too_large(cnf))
    number.most = least;
  for (int64_t value = least + 1; value < number.most; value++)
    cnf_binary(cnf, -at_least(number, value + 1), at_least(number, value));
  return number;
}

static int sum_of_set(int set) {
  int sum = 0;
  for (int digit = 0; set >> digit; digit++)
    sum += (set >> digit & 1) * (digit + 1);
  return sum;
}

/* The sum of a group's digits, from the helpers of its sets. */
static Number state_digit_sum(Cnf *cnf, List sets, int first) {
  int64_t least = INT32_MAX, most = 0;
  for (int i = 0; i < sets.size; i++) {
    least = smaller(least, sum_of_set(sets.items[i]));
    most = larger(most, sum_of_set(sets.items[i]));
  }
  Number sum = new_number(cnf, least, most);
  for (int i = 0; i < sets.size; i++) {
    cnf_binary(cnf, -(first + i), at_least(sum, sum_of_set(sets.items[i])));
    cnf_binary(cnf, -(first + i), at_most(sum, sum_of_set(sets.items[i])));
  }
  for (int64_t value = least; value <= most; value++) {
    cnf_put(cnf, -at_least(sum, value));
    cnf_put(cnf, -at_most(sum, value));
    for (int i = 0; i < sets.size; i++)
      if (sum_of_set(sets.items[i]) == value)
        cnf_put(cnf, first + i);
    cnf_put(cnf, 0);
  }
  return sum;
}

/* after = before + coefficient * term: lower bounds add up, and so do upper ones. */
static void state_addition(Cnf *cnf, Number before, int64_t coefficient, Number term,
                           Number after) {
  for (int64_t a = before.least; a <= before.most && !is_too_large(cnf); a++)
    for (int64_t b = term.least; b <= term.most; b++) {
      int adds_at_least = coefficient > 0 ? at_least(term, b) : at_most(term, b);
      int adds_at_most = coefficient > 0 ? at_most(term, b) : at_least(term, b);
      int64_t value = a + coefficient * b;
      cnf_ternary(cnf, -at_least(before, a), -adds_at_least, at_least(after, value));
      cnf_ternary(cnf, -at_most(before, a), -adds_at_most, at_most(after, value));
    }
}

static bool may_join(const Builder *builder, const LineKind *part, int cell, int coefficient) {
  for (int i = 0; i < part->group.size; i++)
    if (!builder->differ[cell][part->group.cells[i]])
      return false;
  return part->coefficient == coefficient && part->group.size < builder->claim->side;
}

/* Each cell joins the first part that it may, or starts a new one. Returns the number of parts. */
static int split(const Builder *builder, const Fact *sum, LineKind *parts) {
  int count = 0;
  for (int i = 0; i < sum->cells.size; i++) {
    int cell = sum->cells.items[i], coefficient = sum->data.items[i];
    LineKind *part = parts;
    while (part < parts + count && !may_join(builder, part, cell, coefficient))
      part++;
    if (part == parts + count)
      parts[count++] = (LineKind){.coefficient = coefficient};
    part->group.cells[part->group.size++] = cell;
    /* Three different digits of a 9x9 add at least 1 + 2 + 3, and at most 9 + 8 + 7. */
    int small = part->group.size, large = builder->claim->side + 1 - small;
    part->least += part->coefficient * (coefficient > 0 ? small : large);
    part->most += part->coefficient * (coefficient > 0 ? large : small);
  }
  return count;
}

/* Lists the sets of digits with which the part would add between `least` and `most`. */
static List list_sets(Builder *builder, const LineKind *part, int64_t least, int64_t most) {
  List sets = {0};
  for (int set = 1; set < 1 << builder->claim->side; set++) {
    if (__builtin_popcount((unsigned)set) != part->group.size)
      continue;
    int64_t value = part->coefficient * sum_of_set(set);
    if (value >= least && value <= most)
      list_push(&sets, set);
  }
  builder->cnf->work += 1 << builder->claim->side >> 4;
  builder->cnf->literals.failed |= sets.failed;
  return sets;
}

void state_sum(Builder *builder, const Fact *sum) {
  Cnf *cnf = builder->cnf;
  LineKind parts[FACT_MAX_CELLS];
  assert(sum->cells.size <= FACT_MAX_CELLS && sum->data.size == sum->cells.size);
  int count = split(builder, sum, parts);
  if (count == 0 && sum->total != 0)
    cnf_put(cnf, 0);
  /* The subtotal must stay in this range, or the parts still to come could not reach the total. */
  int64_t least = sum->total, most = sum->total;
  for (int i = 0; i < count; i++) {
    least -= parts[i].most;
    most -= parts[i].least;
  }
  /* The others limit a part: it adds at least low + its most, and at most high + its least. */
  int64_t low = least, high = most;
  Number subtotal = {0};
  for (const LineKind *part = parts; part < parts + count && !is_too_large(cnf); part++) {
    List sets = list_sets(builder, part, low + part->most, high + part->least);
    int first = state_sets(builder, part->group, sets);
    least += part->most;
    most += part->least;
    if (count > 1) {
      Number term = state_digit_sum(cnf, sets, first);
      Number next = new_number(cnf, larger(least, subtotal.least + part->least),
                               smaller(most, subtotal.most + part->most));
      state_addition(cnf, subtotal, part->coefficient, term, next);
      subtotal = next;
    }
    free(sets.items);
  }
}
