#include "encode/rules/variant.h"

#include "encode/rules/automata.h"
#include "encode/rules/distinct.h"
#include "encode/rules/narrow.h"
#include "encode/rules/rule_meanings.h"
#include "encode/rules/sums.h"
#include "encode/simplify.h"
#include "puzzle/rules/rules.h"

#include <assert.h>
#include <stdlib.h>

struct Variant {
  Constraints constraints;
  Writer writer;
};

static Bitset decided_cells(const Formula *formula) {
  Bitset decided = {0};
  for (int cell = 0; cell < (int)formula->units.shape.cells; cell++)
    if (formula->encoding.form != FORM_PLAIN && one_digit(formula->candidates[cell]))
      bitset_add(&decided, cell);
  return decided;
}

/* Returns false if there is no solution. */
static bool narrow(Formula *formula) {
  for (unsigned cell = 0; cell < formula->units.shape.cells; cell++)
    if (!formula->candidates[cell])
      return formula->encoding.form == FORM_PLAIN;
  if (formula->encoding.form == FORM_TUNED)
    return narrow_by_constraints(&formula->variant->constraints, &formula->units,
                                 formula->candidates);
  return formula->encoding.form == FORM_PLAIN ||
         propagate_singles(&formula->units, formula->candidates);
}

Stop variant_simplify(Formula *formula) {
  if (!formula->variant)
    formula->variant = calloc(1, sizeof(Variant));
  if (!formula->variant)
    return STOP_MEMORY;
  Constraints *constraints = &formula->variant->constraints;
  Reduced reduced = reduce_rules(&constraints->primitives, formula->puzzle);
  if (reduced == REDUCED_NO_MEMORY)
    return STOP_MEMORY;
  if (reduced == REDUCED_ANEW)
    find_layout(&constraints->layout, &formula->units, &constraints->primitives);
  constraints->work = 0;
  constraints->derived.count = 0;
  for (unsigned cell = 0; cell < formula->units.shape.cells; cell++)
    formula->candidates[cell] &= constraints->primitives.allowed[cell];
  formula->refuted = !narrow(formula);
  if (!formula->refuted && !formula->omits_derived_sums)
    constraints->work +=
        derive_sums(&constraints->derived, &constraints->layout, decided_cells(formula));
  if (constraints->derived.count)
    formula->refuted = !narrow(formula);
  formula->rule_work = constraints->work;
  return STOP_NONE;
}

static void write_set(Writer *writer, const Primitive *set) {
  Combinations combinations;
  int selectors[MAX_COMBINATIONS];
  write_different(writer, set->cells, set->size);
  if (set->count > MAX_COMBINATIONS) {
    forbid_other_combinations(writer, set);
    return;
  }
  combinations.count = 0;
  for (int i = 0; i < set->count; i++)
    if (may_hold(set->cells, set->size, (Digits)set->data[i], writer->digits))
      combinations.items[combinations.count++] = (Digits)set->data[i];
  write_combinations(writer, set->cells, set->size, &combinations, selectors);
  write_pieces(writer, set->cells, set->size);
}

/* NOLINTBEGIN(misc-no-recursion): MAX_NESTING deep */
static void write_constraint(Writer *writer, Primitive it);

static void write_option(Writer *writer, const Primitive *choice, const Primitives *option) {
  if (writer->sink.commentary)
    explain_option(writer);
  for (int i = 0; i < choice->size; i++) {
    int cell = choice->cells[i];
    for (Digits rest = writer->digits[cell] & ~(Digits)option->allowed[cell]; rest;
         rest &= rest - 1)
      write_binary(writer, NEVER, -cell_literal(writer, cell, lowest_digit(rest)));
  }
  for (size_t i = 0; i < option->count && !writer_stop(writer); i++)
    write_constraint(writer, option->items[i]);
}

/* Each option gets a helper, its guard, and one of those must hold. Every clause of an option also
 * holds where its guard does not. */
static void write_choice(Writer *writer, const Primitive *choice) {
  int outer_guard = writer->guard, first_guard = writer->formula->variables + 1;
  for (int i = 0; i < choice->count; i++)
    put_literal(writer, new_helper(writer->formula));
  end_clause(writer);
  for (int i = 0; i < choice->count; i++) {
    writer->guard = first_guard + i;
    write_option(writer, choice, &choice->options[i]);
  }
  writer->guard = outer_guard;
}

static void write_constraint(Writer *writer, Primitive it) {
  if (writer->sink.commentary)
    explain_primitive(writer, &it);
  switch (it.kind) {
  case PRIMITIVE_DIFFERENT:
    write_different(writer, it.cells, it.size);
    break;
  case PRIMITIVE_SET:
    write_set(writer, &it);
    break;
  case PRIMITIVE_PAIR:
    write_pair(writer, it.cells, it.data);
    break;
  case PRIMITIVE_SUM:
    write_sum(writer, &it);
    break;
  case PRIMITIVE_AUTOMATON:
    write_automaton(writer, &it);
    break;
  case PRIMITIVE_CHOICE:
    write_choice(writer, &it);
    break;
  }
}
/* NOLINTEND(misc-no-recursion) */

Stop variant_write(Formula *formula) {
  Constraints *constraints = &formula->variant->constraints;
  Writer *writer = &formula->variant->writer;
  assert(!formula->refuted && formula->variables == formula->cell_variables);
  writer_start(writer, formula, constraints);
  for (size_t i = 0; i < constraint_count(constraints) && !writer_stop(writer); i++) {
    writer->current = i;
    write_constraint(writer, constraint_at(constraints, i));
  }
  if (writer->sink.commentary)
    buffer_print(
        sink_comment(&writer->sink),
        "rows, columns and boxes hold each digit once, said again with the rules' helpers");
  restate_houses(writer);
  sink_flush(&writer->sink);
  formula->rule_work = constraints->work + writer->literals;
  return writer_stop(writer);
}

void variant_free(Variant *variant) {
  if (!variant)
    return;
  primitives_free(&variant->constraints.primitives);
  RELEASE(variant->constraints.layers.storage);
  writer_free(&variant->writer);
  free(variant);
}
