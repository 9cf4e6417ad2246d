/* The clauses of an automaton. Each live state of each layer gets a helper, which says that the
 * automaton is in that state there. The steps between two layers get no helpers, since there are
 * several times as many. Instead, a state implies one of the states that can follow it, and one of
 * those that can come before it. That holds of any one way to acceptance, so the automaton need not
 * be deterministic. */
#include "encode/rules/automata.h"

#include <stdlib.h>

static int compare_steps(const void *first, const void *second) {
  const Step *a = first, *b = second;
  if (a->from != b->from)
    return a->from - b->from;
  return a->to != b->to ? a->to - b->to : (int)a->digit - (int)b->digit;
}

/* Takes the sorted steps from one state. The state implies one of the states that they lead to, and
 * one of their digits. Together with a digit, it implies a state that this digit leads to. */
static void write_state(Writer *writer, int cell, const Step *steps, const Step *end) {
  Digits digits = 0;
  put_literal(writer, -steps->from);
  for (const Step *step = steps; step < end; step++) {
    digits |= digit_bit(step->digit);
    if (step == steps || step->to != step[-1].to)
      put_literal(writer, step->to);
  }
  end_clause(writer);
  if (digits != writer->digits[cell]) {
    put_literal(writer, -steps->from);
    put_digits(writer, cell, digits);
    end_clause(writer);
  }
  for (; digits && steps->to != end[-1].to; digits &= digits - 1) {
    put_literal(writer, -steps->from);
    put_literal(writer, -cell_literal(writer, cell, lowest_digit(digits)));
    for (const Step *step = steps; step < end; step++)
      if (step->digit == lowest_digit(digits))
        put_literal(writer, step->to);
    end_clause(writer);
  }
}

static void write_steps(Writer *writer, int cell, Step *steps, size_t count) {
  qsort(steps, count, sizeof *steps, compare_steps);
  for (size_t first = 0, end = 0; first < count; first = end) {
    while (end < count && steps[end].from == steps[first].from)
      end++;
    write_state(writer, cell, steps + first, steps + end);
  }
  for (unsigned digit = 0; digit < writer->side; digit++) { /* a digit needs a state to take it */
    put_literal(writer, -cell_literal(writer, cell, digit));
    int last = 0;
    for (size_t i = 0; i < count; i++)
      if (steps[i].digit == digit && steps[i].from != last)
        put_literal(writer, last = steps[i].from);
    end_clause(writer);
  }
}

/* Turns the marks of live states into their literals. */
static void name_states(Writer *writer, int *layer, int width) {
  size_t count = 0;
  for (int state = 0; state < width; state++)
    count += layer[state] != 0;
  for (int state = 0; state < width; state++)
    if (layer[state])
      layer[state] = count == 1 ? ALWAYS : new_helper(writer->formula);
}

static void list_steps(Writer *writer, const Primitive *automaton, int place) {
  const Layers *layers = &writer->constraints->layers;
  const int *here = layer_at(layers, place), *after = layer_at(layers, place + 1);
  SCRATCH(writer->steps, 0);
  for (int state = 0; state < layers->width; state++) {
    if (!here[state])
      continue;
    for (const Arc *arc = first_arc(automaton, state); arc < first_arc(automaton, state + 1);
         arc++) {
      Digits digits = after[arc->to] ? (Digits)arc->digits & layers->useful[place] : 0;
      for (; digits; digits &= digits - 1)
        PUSH(writer->steps, (Step){here[state], after[arc->to], lowest_digit(digits)});
    }
  }
}

void write_automaton(Writer *writer, const Primitive *automaton) {
  Layers *layers = &writer->constraints->layers;
  if (!unroll(layers, automaton, writer->digits)) {
    writer->out_of_memory = true;
    return;
  }
  writer->constraints->work += layers->work;
  name_states(writer, layer_at(layers, 0), layers->width);
  for (int place = 0; place < automaton->size && !writer_stop(writer); place++) {
    name_states(writer, layer_at(layers, place + 1), layers->width);
    list_steps(writer, automaton, place);
    writer->out_of_memory |= writer->steps.failed;
    if (writer->steps.failed)
      return;
    Step *steps = writer->steps.items;
    size_t count = writer->steps.size;
    write_steps(writer, automaton->cells[place], steps, count);
    for (size_t i = 0; i < count; i++) /* and the same backwards */
      steps[i] = (Step){steps[i].to, steps[i].from, steps[i].digit};
    write_steps(writer, automaton->cells[place], steps, count);
  }
}
