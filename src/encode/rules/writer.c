#include "encode/rules/writer.h"

static bool store(void *receiver, const int *literals, size_t count) {
  Formula *formula = receiver;
  int *room = EXTEND(formula->rule_clauses, count);
  if (room)
    memcpy(room, literals, count * sizeof *literals);
  return room != NULL;
}

void writer_start(Writer *writer, Formula *formula, Constraints *constraints) {
  writer->formula = formula;
  writer->constraints = constraints;
  writer->side = formula->units.shape.side;
  for (unsigned cell = 0; cell < formula->units.shape.cells; cell++)
    writer->digits[cell] = formula->open[cell] ? formula->open[cell] : formula->candidates[cell];
  writer->literals = 0;
  writer->out_of_memory = false;
  writer->satisfied = false;
  writer->guard = ALWAYS;
  CLEAR(writer->clause);
  CLEAR(writer->holders);
  sink_start(&writer->sink, store, formula);
  writer->sink.commentary = formula->explains ? &formula->rule_comments : NULL;
}

void writer_free(Writer *writer) {
  RELEASE(writer->clause);
  RELEASE(writer->holders);
  RELEASE(writer->steps);
  for (size_t i = 0; i < COUNT_OF(writer->subtotals); i++)
    RELEASE(writer->subtotals[i]);
}

Stop writer_stop(const Writer *writer) {
  if (writer->out_of_memory || writer->sink.refused || writer->clause.failed ||
      writer->holders.failed)
    return STOP_MEMORY;
  bool too_large = writer->literals > MAX_RULE_LITERALS ||
                   writer->formula->rule_clauses.size > MAX_RULE_LITERALS ||
                   writer->constraints->work > (uint64_t)MAX_RULE_LITERALS * 4;
  return too_large ? STOP_TOO_LARGE : STOP_NONE;
}

void put_digits(Writer *writer, int cell, Digits digits) {
  for (digits &= writer->digits[cell]; digits; digits &= digits - 1)
    put_literal(writer, cell_literal(writer, cell, lowest_digit(digits)));
}

void end_clause(Writer *writer) {
  if (is_guarded(writer))
    put_literal(writer, -writer->guard);
  if (!writer->satisfied)
    sink_clause(&writer->sink, writer->clause.items, writer->clause.size);
  writer->satisfied = false;
  writer->clause.size = 0;
}

void write_ternary(Writer *writer, int a, int b, int c) {
  put_literal(writer, a);
  put_literal(writer, b);
  put_literal(writer, c);
  end_clause(writer);
}

void write_binary(Writer *writer, int a, int b) {
  put_literal(writer, a);
  put_literal(writer, b);
  end_clause(writer);
}

/* Sets the constants aside, and returns how many of them hold. */
static unsigned keep_variables(const Group *literals, Group *variables) {
  unsigned holding = 0;
  variables->size = 0;
  for (unsigned i = 0; i < literals->size; i++)
    if (literals->variables[i] == ALWAYS)
      holding++;
    else if (literals->variables[i] != NEVER)
      group_add(variables, literals->variables[i]);
  return holding;
}

int write_either(Writer *writer, const Group *literals) {
  Group open;
  if (keep_variables(literals, &open))
    return ALWAYS;
  if (open.size < 2)
    return open.size ? open.variables[0] : NEVER;
  return emit_either(writer->formula, open.variables, open.size, &writer->sink);
}

void write_at_least_one(Writer *writer, const Group *literals) {
  for (unsigned i = 0; i < literals->size; i++)
    put_literal(writer, literals->variables[i]);
  end_clause(writer);
}

void write_at_most_one(Writer *writer, const Group *literals) {
  assert(!is_guarded(writer));
  Group open;
  unsigned holding = keep_variables(literals, &open);
  if (!holding)
    emit_at_most_one(writer->formula, &open, &writer->sink);
  else if (holding > 1)
    end_clause(writer);
  else
    for (unsigned i = 0; i < open.size; i++)
      sink_unit(&writer->sink, -open.variables[i]);
}
