#include "encode/rules/parts.h"

#include <assert.h>
#include <stdlib.h>

static int least_of(Digits digits) { return (int)lowest_digit(digits) + 1; }
static int most_of(Digits digits) { return 64 - __builtin_clzll(digits); }

int value_of(const Part *part, Digits combination) {
  int sum = 0;
  for (; combination; combination &= combination - 1)
    sum += least_of(combination);
  return part->coefficient * sum;
}

static Digits digits_of(const Part *part, const Digits *candidates) {
  Digits digits = 0;
  for (int i = 0; i < part->size; i++)
    digits |= candidates[part->cells[i]];
  return digits;
}

/* From the part's smallest and largest digits, as if any cell could take any. */
static Range range_of(const Part *part, const Digits *candidates) {
  Digits low = digits_of(part, candidates), high = low;
  while ((int)count_digits(low) > part->size) {
    low &= ~digit_bit((unsigned)most_of(low) - 1);
    high &= high - 1;
  }
  int a = value_of(part, low), b = value_of(part, high);
  return a < b ? (Range){a, b} : (Range){b, a};
}

/* The most cells whose combinations, of all totals, are within MAX_COMBINATIONS. */
static int largest_part(int side) {
  for (int size = 0, ways = 1; size < side; size++) {
    ways = ways * (side - size) / (size + 1);
    if (ways > MAX_COMBINATIONS)
      return size;
  }
  return side;
}

static bool may_join(const Part *part, int cell, int coefficient, const Layout *layout) {
  return part->coefficient == coefficient &&
         bitset_within(bitset_of(part->cells, part->size), layout->seen_by[cell]);
}

static Part *insert_part(Parts *parts, int coefficient) {
  Part *part = &parts->items[parts->count++];
  for (; part > parts->items && abs(part[-1].coefficient) < abs(coefficient); part--)
    *part = part[-1];
  *part = (Part){.coefficient = coefficient};
  return part;
}

/* Each cell joins the first part that will have it. */
static void gather(Parts *parts, const Primitive *sum, const Layout *layout,
                   const Digits *candidates, int largest) {
  parts->count = 0;
  parts->total = sum->total;
  for (int i = 0; i < sum->size; i++) {
    int cell = sum->cells[i], coefficient = sum->data[i];
    assert(candidates[cell] && coefficient);
    if (one_digit(candidates[cell])) {
      parts->total -= coefficient * least_of(candidates[cell]);
      continue;
    }
    Part *part = parts->items, *end = part + parts->count;
    while (part < end && (part->size == largest || !may_join(part, cell, coefficient, layout)))
      part++;
    if (part == end)
      part = insert_part(parts, coefficient);
    part->cells[part->size++] = cell;
  }
}

void split_sum(Parts *parts, const Primitive *sum, const Layout *layout, const Digits *candidates) {
  int side = (int)layout->side;
  gather(parts, sum, layout, candidates, side);
  if (parts->count > 1 && largest_part(side) < side)
    gather(parts, sum, layout, candidates, largest_part(side));
  parts->range = (Range){0};
  for (Part *part = parts->items; part < parts->items + parts->count; part++) {
    part->range = range_of(part, candidates);
    parts->range.least += part->range.least;
    parts->range.most += part->range.most;
  }
}

bool may_hold(const int *cells, int size, Digits combination, const Digits *candidates) {
  Digits placeable = 0;
  for (int i = 0; i < size; i++) {
    if (!(candidates[cells[i]] & combination))
      return false;
    placeable |= candidates[cells[i]];
  }
  return !(combination & ~placeable);
}

/* The next larger number with as many bits (Gosper). */
static Digits next_combination(Digits combination) {
  Digits carried = combination + (combination & -combination);
  return carried | (combination ^ carried) >> (lowest_digit(combination) + 2);
}

uint64_t list_combinations(Combinations *out, const Parts *parts, const Part *part,
                           const Digits *candidates) {
  int least = parts->total - (parts->range.most - part->range.most);
  int most = parts->total - (parts->range.least - part->range.least);
  Digits digits = digits_of(part, candidates);
  uint64_t work = 1;
  out->count = 0;
  for (Digits next = digit_bit((unsigned)part->size) - 1; next <= digits;
       next = next_combination(next), work++) {
    if (next & ~digits)
      continue;
    int value = value_of(part, next);
    if (value >= least && value <= most && may_hold(part->cells, part->size, next, candidates)) {
      assert(out->count < MAX_COMBINATIONS);
      out->items[out->count++] = next;
    }
  }
  return work;
}
