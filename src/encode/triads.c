/* A triad is the cells that a box shares with a row or a column; on 9x9 there are three. A helper
 * says that a triad holds a digit. In a band, exactly one triad of each line holds it, and exactly
 * one of each box:
 *
 *              box 1   box 2   box 3
 *     line 1     t       t       t      <- exactly one
 *     line 2     t       t       t
 *     line 3     t       t       t
 *                ^ exactly one
 *
 * A digit that a box confines to one line then leaves the rest of that line by unit propagation,
 * and the other way round: locked candidates. */
#include "encode/triads.h"

#include "encode/group.h"
#include "encode/meanings.h"

/* Returns 0 if the digit is open in none of the cells. */
static int emit_triad(Formula *formula, const uint16_t *cells, unsigned size, unsigned digit,
                      Sink *sink) {
  Group group;
  group.size = 0;
  for (unsigned i = 0; i < size; i++)
    if (formula->open[cells[i]] & digit_bit(digit))
      group_add(&group, formula_variable(formula, cells[i], digit));
  if (group.size < 2)
    return group.size ? group.variables[0] : 0;
  if (sink->commentary)
    explain_triad(formula, sink, cells, size, digit, 0);
  emit_at_most_one(formula, &group, sink);
  if (sink->commentary)
    explain_triad(formula, sink, cells, size, digit, formula->variables + 1);
  return emit_either(formula, group.variables, group.size, sink);
}

static void emit_exactly_one(Formula *formula, const Group *group, unsigned unit, unsigned digit,
                             Sink *sink) {
  if (!group->size) /* the digit is placed there */
    return;
  if (sink->commentary)
    explain_triads_of(formula, sink, unit, digit);
  emit_at_least_one(group, sink);
  emit_at_most_one(formula, group, sink);
}

static void emit_band(Formula *formula, Band band, unsigned digit, Sink *sink) {
  Group boxes[MAX_BOX_EDGE], line;
  for (unsigned box = 0; box < band.lines; box++)
    boxes[box].size = 0;
  for (unsigned unit = band.first_unit; unit < band.first_unit + band.lines; unit++) {
    const uint16_t *cells = unit_cells(&formula->units, unit);
    line.size = 0;
    for (unsigned box = 0; box < band.lines; box++, cells += band.triad_size) {
      int triad = emit_triad(formula, cells, band.triad_size, digit, sink);
      if (!triad)
        continue;
      group_add(&line, triad);
      group_add(&boxes[box], triad);
    }
    emit_exactly_one(formula, &line, unit, digit, sink);
  }
  const Units *units = &formula->units;
  for (unsigned box = 0; box < band.lines; box++) {
    unsigned corner = unit_cells(units, band.first_unit)[(size_t)box * band.triad_size];
    emit_exactly_one(formula, &boxes[box], 2 * units->shape.side + units->box_of[corner], digit,
                     sink);
  }
}

void emit_triads(Formula *formula, Sink *sink) {
  Shape shape = formula->units.shape;
  for (unsigned unit = 0; unit < 2 * shape.side && !sink->refused;) {
    Band band = band_at(&formula->units, unit);
    for (unsigned digit = 0; digit < shape.side; digit++)
      emit_band(formula, band, digit, sink);
    unit += band.lines;
  }
}
