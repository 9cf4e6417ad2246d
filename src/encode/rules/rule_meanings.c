#include "encode/rules/rule_meanings.h"

#include "puzzle/breach.h"
#include "puzzle/extra_cells.h"

/* Begins with where the constraint comes from, in the order of constraint_at. */
static Buffer *begin(Writer *writer) {
  const Primitives *primitives = &writer->constraints->primitives;
  Puzzle puzzle = writer->formula->puzzle;
  Buffer *text = sink_comment(&writer->sink);
  if (writer->current < primitives->count)
    print_rule(text, puzzle, &puzzle.rules.items[primitives->items[writer->current].rule]);
  else if (writer->current < primitives->count + writer->constraints->layout.outline.count)
    buffer_print(text, "a row, column or box");
  else
    buffer_print(text, "derived from the totals of houses and cages");
  if (is_guarded(writer))
    buffer_printf(text, ", if helper %d is true", writer->guard);
  buffer_print(text, ": ");
  return text;
}

static void print_cells(Buffer *text, Puzzle puzzle, const Primitive *primitive) {
  for (int i = 0; i < primitive->size; i++) {
    buffer_print(text, !i ? "" : i + 1 < primitive->size ? ", " : " and ");
    print_cell_of(text, puzzle, (unsigned)primitive->cells[i]);
  }
}

/* The primitive counts digits from 1 on any shape, and the comment by what they are worth. */
static void print_equation(Buffer *text, Puzzle puzzle, const Primitive *sum) {
  int total = sum->total;
  for (int i = 0; i < sum->size; i++) {
    int coefficient = sum->data[i];
    buffer_print(text, coefficient < 0 ? (i ? " - " : "-") : (i ? " + " : ""));
    if (abs(coefficient) != 1)
      buffer_printf(text, "%d*", abs(coefficient));
    print_cell_of(text, puzzle, (unsigned)sum->cells[i]);
    total -= puzzle.grid.shape.from_zero ? coefficient : 0;
  }
  buffer_printf(text, " = %d", total);
}

void explain_primitive(Writer *writer, const Primitive *primitive) {
  static const char *const meanings[] = {
      [PRIMITIVE_DIFFERENT] = " hold different digits",
      [PRIMITIVE_SET] = " hold a combination of different digits that the rule allows; helpers "
                        "say which combination, and which digits are in it",
      [PRIMITIVE_PAIR] = " go together: a digit in either needs one in the other that the rule "
                         "allows with it",
      [PRIMITIVE_SUM] = "; helpers stand for combinations of digits, and for subtotals",
      [PRIMITIVE_AUTOMATON] = ", read in this order, obey the rule; helpers are the states of an "
                              "automaton after each cell",
      [PRIMITIVE_CHOICE] = " obey at least one of the rule's options; each has a helper"};
  Buffer *text = begin(writer);
  (primitive->kind == PRIMITIVE_SUM ? print_equation : print_cells)(text, writer->formula->puzzle,
                                                                    primitive);
  buffer_print(text, meanings[primitive->kind]);
}

void explain_option(Writer *writer) { buffer_print(begin(writer), "these digits are ruled out"); }
