/* The clauses of a formula. Each rule is about a group of variables of which exactly one holds: the
 * digits of a cell, or the places of a digit in a unit. The encodings differ in how much of that
 * they spell out. */
#include "encode/group.h"
#include "encode/meanings.h"
#include "encode/triads.h"

static void emit_cell(Formula *formula, unsigned cell, Sink *sink) {
  Group group;
  group.size = 0;
  for (Digits open = formula->open[cell]; open; open &= open - 1)
    group_add(&group, formula_variable(formula, cell, lowest_digit(open)));
  if (!group.size)
    return;
  if (sink->commentary)
    explain_cell(formula, sink, cell, "at least");
  emit_at_least_one(&group, sink);
  if (sink->commentary)
    explain_cell(formula, sink, cell, "at most");
  /* Only in a square do the units leave no room for a second digit. */
  if (formula->encoding.scheme != SCHEME_MINIMAL || !is_square(formula->units.shape))
    emit_at_most_one(formula, &group, sink);
}

/* Two cells of a box that share a line are kept apart by that line already. The plain form
 * repeats those pairs, as the published clause counts do. */
static void emit_box_pairs(const Formula *formula, const Group *group, const unsigned *cells,
                           Sink *sink) {
  for (unsigned i = 0; i < group->size; i++)
    for (unsigned j = i + 1; j < group->size; j++)
      if (!share_a_line(&formula->units, cells[i], cells[j]))
        sink_binary(sink, -group->variables[i], -group->variables[j]);
}

static void emit_places(Formula *formula, unsigned unit, unsigned digit, Sink *sink) {
  const uint16_t *cells = unit_cells(&formula->units, unit);
  unsigned places[MAX_SIDE];
  Group group;
  group.size = 0;
  for (unsigned i = 0; i < formula->units.shape.side; i++)
    if (formula->open[cells[i]] & digit_bit(digit)) {
      places[group.size] = cells[i];
      group_add(&group, formula_variable(formula, cells[i], digit));
    }
  assert(group.size > 0); /* an empty clause would refute the puzzle */
  if (sink->commentary)
    explain_unit(formula, sink, unit, digit, "at least");
  if (formula->encoding.scheme >= SCHEME_EXTENDED)
    emit_at_least_one(&group, sink);
  if (sink->commentary)
    explain_unit(formula, sink, unit, digit, "at most");
  if (is_box(&formula->units, unit) && formula->encoding.form != FORM_PLAIN &&
      at_most_one_for(formula, &group) == AMO_PAIRWISE)
    emit_box_pairs(formula, &group, places, sink);
  else
    emit_at_most_one(formula, &group, sink);
}

static void emit_units(Formula *formula, Sink *sink) {
  for (unsigned unit = 0; unit < unit_count(&formula->units) && !sink->refused; unit++) {
    Digits open = 0;
    for (unsigned i = 0; i < formula->units.shape.side; i++)
      open |= formula->open[unit_cells(&formula->units, unit)[i]];
    for (; open; open &= open - 1)
      emit_places(formula, unit, lowest_digit(open), sink);
  }
}

/* Unit clauses for what is known of a cell. In the plain form a given needs only its one true
 * variable, from which the rules make the cell's other variables false. */
static void emit_decided(const Formula *formula, unsigned cell, Sink *sink) {
  Shape shape = formula->units.shape;
  Digits candidates = formula->candidates[cell];
  bool given = one_digit(candidates);
  if (sink->commentary)
    explain_decided(formula, sink, cell);
  if (given)
    sink_unit(sink, plain_variable(shape, cell, lowest_digit(candidates)));
  if (given && formula->encoding.form == FORM_PLAIN)
    return;
  for (Digits out = all_digits(shape) & ~candidates; out; out &= out - 1)
    sink_unit(sink, -plain_variable(shape, cell, lowest_digit(out)));
}

static void emit_rule_clauses(const Formula *formula, Sink *sink) {
  const int *literals = formula->rule_clauses.items;
  if (sink->commentary)
    add_comments(sink->commentary, &formula->rule_comments, sink->clauses);
  for (size_t i = 0; i < formula->rule_clauses.size; i++)
    if (literals[i])
      sink_literal(sink, literals[i]);
    else
      sink_end_clause(sink);
}

bool formula_emit(Formula *formula, Sink *sink) {
  unsigned cells = formula->units.shape.cells;
  formula->variables = formula->prepared_variables;
  if (formula->failure)
    return false;
  if (formula->refuted) {
    if (sink->commentary)
      buffer_print(sink_comment(sink),
                   "simplifying found a conflict: the empty clause never holds");
    sink_end_clause(sink);
    return sink_flush(sink);
  }
  for (unsigned cell = 0; cell < cells; cell++)
    emit_cell(formula, cell, sink);
  bool has_triads = formula->encoding.scheme == SCHEME_TRIAD && formula->units.has_boxes;
  (has_triads ? emit_triads : emit_units)(formula, sink);
  emit_rule_clauses(formula, sink);
  if (formula->encoding.form != FORM_TUNED)
    for (unsigned cell = 0; cell < cells; cell++)
      emit_decided(formula, cell, sink);
  return sink_flush(sink);
}
