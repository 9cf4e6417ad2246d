#include "encode/meanings.h"

#include "puzzle/extra_cells.h"

static void print_words(Buffer *out, const char *words) {
  print_as_comment(out, words, strlen(words));
}

void print_how_to_read(Buffer *out, const Formula *formula) {
  static const char *const at_most_one[] = {
      [AMO_PAIRWISE] = "\"At most one\" is a clause for each pair: -1 -2 0 says \"not both\".",
      [AMO_SEQUENTIAL] = "\"At most one\" is a chain. The helper after each variable says that it "
                         "or an earlier one is true, and so forbids the next.",
      [AMO_COMMANDER] = "\"At most one\" is a tree. The variables form threes, each with a helper "
                        "that says that one of them is true. At most one is true in each three, "
                        "and the helpers are then treated in the same way."};
  print_words(out, "Each line of numbers is a clause, and ends in 0. It demands that at least one "
                   "of its numbers holds: n holds if variable n is true, and -n if it is false.");
  int first = lowest_value(formula->units.shape);
  if (formula->units.shape.columns > 1)
    buffer_printf(out, "c Variable 1 is r1c1=%d (row 1, column 1 holds %d), and %u is r1c2=%d.\n",
                  first, first, formula->units.shape.side + 1, first);
  print_words(out, at_most_one[formula->encoding.at_most_one]);
  if (formula->encoding.scheme == SCHEME_TRIAD && formula->units.has_boxes)
    print_words(out, "A triad is the cells that a box shares with a row or a column.");
  if (formula->encoding.form != FORM_PLAIN)
    print_words(out, "Simplifying has left out the variables that it decided, which have unit "
                     "clauses at the end, and the clauses that other ones repeat.");
}

static int value_of(const Formula *formula, unsigned digit) {
  return (int)digit + lowest_value(formula->units.shape);
}

static Buffer *begin_with_cell(const Formula *formula, Sink *sink, unsigned cell) {
  Buffer *text = sink_comment(sink);
  print_cell_of(text, formula->puzzle, cell);
  return text;
}

static Buffer *begin_with_unit(const Formula *formula, Sink *sink, unsigned unit) {
  static const char *const kinds[] = {"row", "column", "box"};
  unsigned side = formula->units.shape.side;
  Buffer *text = sink_comment(sink);
  buffer_printf(text, "%s %u", kinds[unit / side], unit % side + 1);
  return text;
}

void explain_cell(const Formula *formula, Sink *sink, unsigned cell, const char *how_many) {
  buffer_printf(begin_with_cell(formula, sink, cell), " holds %s one digit", how_many);
}

void explain_unit(const Formula *formula, Sink *sink, unsigned unit, unsigned digit,
                  const char *how_many) {
  buffer_printf(begin_with_unit(formula, sink, unit), " holds digit %d %s once",
                value_of(formula, digit), how_many);
}

void explain_decided(const Formula *formula, Sink *sink, unsigned cell) {
  Digits candidates = formula->candidates[cell];
  Buffer *text = begin_with_cell(formula, sink, cell);
  if (one_digit(candidates)) {
    bool is_given = candidates == grid_get(formula->puzzle.grid, cell);
    buffer_printf(text, "=%d %s%s", value_of(formula, lowest_digit(candidates)),
                  is_given ? "is given" : "follows from the givens and the rules",
                  formula->encoding.form == FORM_PLAIN ? "" : ", so it holds no other digit");
    return;
  }
  buffer_print(text, " cannot hold");
  for (Digits out = all_digits(formula->units.shape) & ~candidates; out; out &= out - 1)
    buffer_printf(text, " %d%s", value_of(formula, lowest_digit(out)),
                  several_digits(out) ? "," : "");
}

void explain_triad(const Formula *formula, Sink *sink, const uint16_t *cells, unsigned size,
                   unsigned digit, int helper) {
  Buffer *text = sink_comment(sink);
  if (helper)
    buffer_printf(text, "helper %d says that ", helper);
  print_cell_of(text, formula->puzzle, cells[0]);
  buffer_print(text, " to ");
  print_cell_of(text, formula->puzzle, cells[size - 1]);
  buffer_printf(text, " hold digit %d%s", value_of(formula, digit), helper ? "" : " at most once");
}

void explain_triads_of(const Formula *formula, Sink *sink, unsigned unit, unsigned digit) {
  buffer_printf(begin_with_unit(formula, sink, unit),
                " holds digit %d in exactly one of its triads", value_of(formula, digit));
}
