#include "puzzle/plain_deduction.h"

#include <assert.h>

static Digits digits_at(const Primitive *primitive, Grid grid, int i) {
  return grid_get(grid, (unsigned)primitive->cells[i]);
}

/* Removes the other candidates of the primitive's i-th cell, and returns whether any is left. */
static bool keep_only(const Primitive *primitive, Grid grid, int i, Digits digits) {
  grid_set(grid, (unsigned)primitive->cells[i], digits_at(primitive, grid, i) & digits);
  return digits_at(primitive, grid, i);
}

static bool narrow_different(const Primitive *different, Grid grid) {
  for (int i = 0; i < different->size; i++) {
    Digits digit = digits_at(different, grid, i);
    for (int j = 0; j < different->size && one_digit(digit); j++)
      if (j != i && !keep_only(different, grid, j, ~digit))
        return false;
  }
  return true;
}

static bool narrow_set(const Primitive *set, Grid grid) {
  for (int choice = 0; choice < set->count; choice++) {
    int fitting = 0;
    while (fitting < set->size && digits_at(set, grid, fitting) & (Digits)set->data[choice])
      fitting++;
    if (fitting == set->size)
      return narrow_different(set, grid);
  }
  return false;
}

static bool narrow_pair(const Primitive *pair, Grid grid) {
  Digits firsts = 0, seconds = 0;
  for (Digits left = digits_at(pair, grid, 0); left; left &= left - 1) {
    Digits followers = (Digits)pair->data[lowest_digit(left)] & digits_at(pair, grid, 1);
    firsts |= followers ? left & -left : 0;
    seconds |= followers;
  }
  return keep_only(pair, grid, 0, firsts) && keep_only(pair, grid, 1, seconds);
}

static bool total_is_in_range(const Primitive *sum, Grid grid) {
  int least = 0, most = 0;
  for (int i = 0; i < sum->size; i++) {
    Digits digits = digits_at(sum, grid, i);
    assert(digits);
    int low = (int)lowest_digit(digits) + 1, high = 64 - __builtin_clzll(digits);
    least += sum->data[i] * (sum->data[i] > 0 ? low : high);
    most += sum->data[i] * (sum->data[i] > 0 ? high : low);
  }
  return least <= sum->total && sum->total <= most;
}

/* Also true if memory ran out, since that rules nothing out. */
static bool can_accept(const Primitive *automaton, Grid grid) {
  size_t count = (size_t)automaton->count;
  bool *reached = calloc(2 * count, sizeof *reached), accepts = false;
  if (!reached)
    return true;
  bool *next = reached + count;
  reached[0] = true;
  for (int i = 0; i < automaton->size; i++) {
    for (const Arc *arc = first_arc(automaton, 0); arc < first_arc(automaton, automaton->count);
         arc++)
      next[arc->to] |= reached[arc->from] && (Digits)arc->digits & digits_at(automaton, grid, i);
    memcpy(reached, next, count);
    memset(next, 0, count);
  }
  for (int state = 0; state < automaton->count; state++)
    accepts |= reached[state] && is_accepting(automaton, state);
  free(reached);
  return accepts;
}

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING deep */
static bool has_open_option(const Primitive *choice, Grid grid) {
  for (int i = 0; i < choice->count; i++)
    if (can_hold(&choice->options[i], grid))
      return true;
  return false;
}

bool narrow(const Primitive *primitive, Grid grid) {
  switch (primitive->kind) {
  case PRIMITIVE_DIFFERENT:
    return narrow_different(primitive, grid);
  case PRIMITIVE_SET:
    return narrow_set(primitive, grid);
  case PRIMITIVE_PAIR:
    return narrow_pair(primitive, grid);
  case PRIMITIVE_SUM:
    return total_is_in_range(primitive, grid);
  case PRIMITIVE_CHOICE:
    return has_open_option(primitive, grid);
  default:
    return can_accept(primitive, grid);
  }
}

bool can_hold(const Primitives *primitives, Grid candidates) {
  uint16_t cells[MAX_VARIANT_CELLS], before[MAX_VARIANT_CELLS];
  Grid grid = {candidates.shape, cells}, earlier = {candidates.shape, before};
  for (unsigned cell = 0; cell < grid.shape.cells; cell++) {
    cells[cell] = (uint16_t)grid_get(candidates, cell) & primitives->allowed[cell];
    if (!cells[cell])
      return false;
  }
  do {
    grid_copy(earlier, grid);
    for (size_t i = 0; i < primitives->count; i++)
      if (!narrow(&primitives->items[i], grid))
        return false;
  } while (!grid_equal(earlier, grid));
  return true;
}
/* NOLINTEND(misc-no-recursion) */
