/* The clauses of a sum. Each of its parts (parts.h) chooses a combination of digits. With one part,
 * the sum is a cage, and that is all. With two, each combination of one implies a combination of
 * the other that makes up the total. More are added up one by one, in the order encoding (Tamura
 * et al., 2009):
 *
 *     part 1 --(+)-- subtotal --(+)-- subtotal --(+)-- total
 *               |                |                |
 *             part 2           part 3           part 4
 */
#include "encode/rules/sums.h"

#include "encode/rules/distinct.h"

#include <stdlib.h>

/* A part's combinations: the literal that chooses each, and what it adds to the sum. */
typedef struct {
  int count;
  int selectors[MAX_COMBINATIONS], values[MAX_COMBINATIONS];
} Choice;

/* A number in the order encoding. If it may be 3, 5 or 8, its helpers are "at least 5" and "at
 * least 8". The values rise. */
typedef struct {
  int count, first_helper;
  const int *values;
} Number;

static void write_choice(Writer *writer, const Part *part, Choice *choice) {
  Constraints *constraints = writer->constraints;
  Combinations combinations;
  constraints->work += list_combinations(&combinations, &constraints->parts, part, writer->digits);
  write_combinations(writer, part->cells, part->size, &combinations, choice->selectors);
  if (constraints->parts.count == 1)
    write_pieces(writer, part->cells, part->size);
  choice->count = combinations.count;
  for (int i = 0; i < choice->count; i++)
    choice->values[i] = value_of(part, combinations.items[i]);
}

static void put_selectors(Writer *writer, const Choice *choice, int value) {
  writer->constraints->work += (uint64_t)choice->count / 4;
  for (int i = 0; i < choice->count; i++)
    if (choice->values[i] == value)
      put_literal(writer, choice->selectors[i]);
}

static void write_complements(Writer *writer, const Choice *own, const Choice *other, int total) {
  for (int i = 0; i < own->count; i++) {
    put_literal(writer, -own->selectors[i]);
    put_selectors(writer, other, total - own->values[i]);
    end_clause(writer);
  }
}

static int at_least_index(Number number, int index) {
  assert(index >= 0 && index <= number.count);
  if (index == number.count)
    return NEVER;
  return index ? number.first_helper + index - 1 : ALWAYS;
}

static int at_least(Number number, int value) {
  int low = 0, high = number.count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (number.values[middle] < value)
      low = middle + 1;
    else
      high = middle;
  }
  return at_least_index(number, low);
}

static Number write_number(Writer *writer, const int *values, int count) {
  Number number = {count, writer->formula->variables + 1, values};
  for (int i = 1; i < count; i++) {
    assert(values[i - 1] < values[i]);
    write_binary(writer, -new_helper(writer->formula), at_least_index(number, i - 1));
  }
  return number;
}

static int compare_values(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

/* The number that a part adds, tied to its selectors. Its values are kept in `values`. */
static Number write_value(Writer *writer, const Choice *choice, int *values) {
  memcpy(values, choice->values, (size_t)choice->count * sizeof *values);
  qsort(values, (size_t)choice->count, sizeof *values, compare_values);
  int count = 0;
  for (int i = 0; i < choice->count; i++)
    if (!count || values[i] != values[count - 1])
      values[count++] = values[i];
  Number number = write_number(writer, values, count);
  for (int i = 0; i < choice->count; i++) {
    write_binary(writer, -choice->selectors[i], at_least(number, choice->values[i]));
    write_binary(writer, -choice->selectors[i], -at_least(number, choice->values[i] + 1));
  }
  for (int i = 0; i < count; i++) {
    put_literal(writer, -at_least_index(number, i));
    put_literal(writer, at_least_index(number, i + 1));
    put_selectors(writer, choice, values[i]);
    end_clause(writer);
  }
  return number;
}

/* A number with the values of a + b that lie in the range. They are kept in `storage`. */
static Number write_subtotal(Writer *writer, Number a, Number b, Range range, Values *storage) {
  if (!a.count || !b.count)
    return (Number){0};
  int least = a.values[0] + b.values[0], most = a.values[a.count - 1] + b.values[b.count - 1];
  least = least > range.least ? least : range.least;
  most = most < range.most ? most : range.most;
  int width = most < least ? 0 : most - least + 1, count = 0;
  int *values = ZEROED(*storage, (size_t)width);
  writer->out_of_memory |= !values;
  if (!values)
    return (Number){0};
  writer->constraints->work += (uint64_t)width;
  for (int i = 0; i < a.count; i++)
    for (int j = 0; j < b.count; j++) {
      int value = a.values[i] + b.values[j];
      if (value >= least && value <= most)
        values[value - least] = true;
    }
  for (int i = 0; i < width; i++)
    if (values[i])
      values[count++] = least + i;
  return write_number(writer, values, count);
}

/* If a is at least i and b at least j, the sum is at least i + j; and the same for "at most". */
static void write_adder(Writer *writer, Number a, Number b, Number sum) {
  if (!sum.count) {
    end_clause(writer);
    return;
  }
  for (int i = 0; i < a.count && !writer_stop(writer); i++)
    for (int j = 0; j < b.count; j++) {
      int value = a.values[i] + b.values[j];
      write_ternary(writer, -at_least_index(a, i), -at_least_index(b, j), at_least(sum, value));
      write_ternary(writer, at_least_index(a, i + 1), at_least_index(b, j + 1),
                    -at_least(sum, value + 1));
    }
}

static void write_chain(Writer *writer, const Parts *parts) {
  int first_values[MAX_COMBINATIONS], values[MAX_COMBINATIONS];
  Range rest = parts->range;
  Number so_far = {0};
  for (int i = 0; i < parts->count && !writer_stop(writer); i++) {
    Choice choice;
    write_choice(writer, &parts->items[i], &choice);
    rest.least -= parts->items[i].range.least;
    rest.most -= parts->items[i].range.most;
    if (!i) {
      so_far = write_value(writer, &choice, first_values);
      continue;
    }
    Number term = write_value(writer, &choice, values);
    Range range = {parts->total - rest.most, parts->total - rest.least};
    Number subtotal = write_subtotal(writer, so_far, term, range, &writer->subtotals[i % 2]);
    write_adder(writer, so_far, term, subtotal);
    so_far = subtotal;
  }
}

void write_sum(Writer *writer, const Primitive *sum) {
  Parts *parts = &writer->constraints->parts;
  split_sum(parts, sum, &writer->constraints->layout, writer->digits);
  if (parts->count > 2) {
    write_chain(writer, parts);
    return;
  }
  Choice choices[2];
  for (int i = 0; i < parts->count; i++)
    write_choice(writer, &parts->items[i], &choices[i]);
  if (parts->count == 2) {
    write_complements(writer, &choices[0], &choices[1], parts->total);
    write_complements(writer, &choices[1], &choices[0], parts->total);
  }
  if (!parts->count && parts->total)
    end_clause(writer);
}
