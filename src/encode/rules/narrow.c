/* Simplifies a variant before its clauses are written. It goes round all constraints, and each
 * takes away the candidates that it rules out by itself. */
#include "encode/rules/narrow.h"

#include "encode/hall.h"
#include "encode/simplify.h"

/* Narrowing only makes the formula smaller, so it may stop at this much work. */
enum { MOST_WORK = 4000000 };

typedef struct {
  Constraints *constraints;
  Digits *candidates;
  unsigned side;
  bool refuted;
  int round, changed_in[MAX_VARIANT_CELLS], last_change; /* rounds count from 1 */
} Narrower;

static void keep(Narrower *narrower, int cell, Digits digits) {
  if (!(narrower->candidates[cell] & ~digits))
    return;
  narrower->candidates[cell] &= digits;
  narrower->refuted |= !narrower->candidates[cell];
  narrower->last_change = narrower->changed_in[cell] = narrower->round;
}

static void narrow_different(Narrower *narrower, const Primitive *it) {
  Digits placed = 0, left[MAX_VARIANT_SIDE];
  for (int i = 0; i < it->size; i++) {
    left[i] = narrower->candidates[it->cells[i]];
    if (one_digit(left[i])) {
      narrower->refuted |= (placed & left[i]) != 0;
      placed |= left[i];
    }
  }
  bool all_open_or_placed = true; /* Hall sets need each decided digit gone from the other cells */
  for (int i = 0; i < it->size; i++)
    if (several_digits(left[i])) {
      left[i] &= ~placed;
      all_open_or_placed &= several_digits(left[i]);
    }
  if (it->size == (int)narrower->side && all_open_or_placed && !narrower->refuted)
    narrower->refuted = !narrow_to_hall_sets(left, narrower->side);
  for (int i = 0; i < it->size; i++)
    keep(narrower, it->cells[i], left[i]);
}

static void narrow_set(Narrower *narrower, const Primitive *it) {
  Digits possible = 0;
  for (int i = 0; i < it->count; i++)
    if (may_hold(it->cells, it->size, (Digits)it->data[i], narrower->candidates))
      possible |= (Digits)it->data[i];
  for (int i = 0; i < it->size; i++)
    keep(narrower, it->cells[i], possible);
  narrow_different(narrower, it);
}

static void narrow_pair(Narrower *narrower, const Primitive *it) {
  Digits firsts = 0, seconds = 0;
  for (Digits rest = narrower->candidates[it->cells[0]]; rest; rest &= rest - 1) {
    Digits followers = (Digits)it->data[lowest_digit(rest)] & narrower->candidates[it->cells[1]];
    firsts |= followers ? digit_bit(lowest_digit(rest)) : 0;
    seconds |= followers;
  }
  keep(narrower, it->cells[0], firsts);
  keep(narrower, it->cells[1], seconds);
}

static void narrow_sum(Narrower *narrower, const Primitive *it) {
  assert(!narrower->refuted); /* so every cell has a candidate */
  Constraints *constraints = narrower->constraints;
  Parts *parts = &constraints->parts;
  split_sum(parts, it, &constraints->layout, narrower->candidates);
  narrower->refuted |= !parts->count && parts->total;
  for (const Part *part = parts->items; part < parts->items + parts->count; part++) {
    Combinations combinations;
    constraints->work += list_combinations(&combinations, parts, part, narrower->candidates);
    Digits possible = 0;
    for (int i = 0; i < combinations.count; i++)
      possible |= combinations.items[i];
    for (int i = 0; i < part->size; i++)
      keep(narrower, part->cells[i], possible);
  }
}

static void narrow_automaton(Narrower *narrower, const Primitive *it) {
  Layers *layers = &narrower->constraints->layers;
  if (!unroll(layers, it, narrower->candidates))
    return;
  narrower->constraints->work += layers->work;
  for (int place = 0; place < it->size; place++)
    keep(narrower, it->cells[place], layers->useful[place]);
}

static void narrow_choice(Narrower *narrower, const Primitive *it);

static void narrow_by(Narrower *narrower, const Primitive *it) {
  static void (*const narrow[])(Narrower *, const Primitive *) = {
      [PRIMITIVE_DIFFERENT] = narrow_different, [PRIMITIVE_SET] = narrow_set,
      [PRIMITIVE_PAIR] = narrow_pair,           [PRIMITIVE_SUM] = narrow_sum,
      [PRIMITIVE_AUTOMATON] = narrow_automaton, [PRIMITIVE_CHOICE] = narrow_choice,
  };
  narrow[it->kind](narrower, it);
}

/* Tries each option on a copy of the cells, and keeps what any of them leaves. */
static void narrow_choice(Narrower *narrower, const Primitive *it) {
  Digits copy[MAX_VARIANT_CELLS] = {0}, left[MAX_VARIANT_CELLS] = {0};
  Narrower trial = {
      .constraints = narrower->constraints, .candidates = copy, .side = narrower->side};
  for (const Primitives *option = it->options; option < it->options + it->count; option++) {
    trial.refuted = false;
    for (int i = 0; i < it->size; i++) {
      copy[it->cells[i]] = narrower->candidates[it->cells[i]];
      keep(&trial, it->cells[i], option->allowed[it->cells[i]]);
    }
    for (size_t i = 0; i < option->count && !trial.refuted; i++)
      narrow_by(&trial, &option->items[i]);
    for (int i = 0; i < it->size && !trial.refuted; i++)
      left[i] |= copy[it->cells[i]];
    narrower->constraints->work += (uint64_t)it->size + option->count * narrower->side;
  }
  for (int i = 0; i < it->size; i++)
    keep(narrower, it->cells[i], left[i]);
}

/* Has a cell changed since the constraint's turn in the round before? */
static bool is_due(const Narrower *narrower, const Primitive *it) {
  for (int i = 0; i < it->size; i++)
    if (narrower->changed_in[it->cells[i]] >= narrower->round - 1)
      return true;
  return false;
}

static void narrow_each(Narrower *narrower) {
  Constraints *constraints = narrower->constraints;
  for (size_t i = 0; i < constraint_count(constraints); i++) {
    if (narrower->refuted || constraints->work > MOST_WORK)
      return;
    Primitive it = constraint_at(constraints, i);
    constraints->work += (uint64_t)it.size * narrower->side;
    if (is_due(narrower, &it))
      narrow_by(narrower, &it);
  }
}

static void narrow_units(Narrower *narrower, const Units *units) {
  Digits left[MAX_VARIANT_CELLS];
  memcpy(left, narrower->candidates, units->shape.cells * sizeof *left);
  narrower->refuted = !propagate_hall_sets(units, left);
  narrower->constraints->work += (uint64_t)units->shape.cells * narrower->side;
  for (int cell = 0; cell < (int)units->shape.cells; cell++)
    keep(narrower, cell, left[cell]);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the narrower writes to the candidates */
bool narrow_by_constraints(Constraints *constraints, const Units *units, Digits *candidates) {
  Narrower narrower = {.constraints = constraints, .candidates = candidates};
  narrower.side = units->shape.side;
  do {
    narrower.round++;
    narrow_each(&narrower);
    if (!narrower.refuted)
      narrow_units(&narrower, units);
  } while (!narrower.refuted && narrower.last_change == narrower.round);
  return !narrower.refuted;
}
