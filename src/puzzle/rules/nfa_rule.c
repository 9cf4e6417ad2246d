/* A setter's own automaton accepts the digits of a line. */
#include "puzzle/rules/blueprint.h"
#include "puzzle/rules/packed_nfa.h"

static const Arc *arcs_of(const Nfa *nfa, int state) {
  return nfa->arcs.items + nfa->first_arc[state];
}

static bool has_gaps(const Instance *it) {
  for (int place = 0; place <= it->size; place++)
    if (gaps_before(it->rule, place))
      return true;
  return false;
}

static void copy_nfa(const Instance *it, const Nfa *nfa, Blueprint *blueprint) {
  for (int state = 0; state < nfa->states; state++)
    add_state(blueprint, nfa->accepting[state]);
  for (const Arc *arc = arcs_of(nfa, 0); arc < arcs_of(nfa, nfa->states); arc++)
    add_arc(blueprint, arc->from, arc->to, (Digits)arc->digits & all_digits(it->shape));
}

/* A primitive has one start, and reads no gaps. So an automaton that needs more is unrolled: each
 * of its states gets a copy for each cell after which it can be reached. */
typedef struct {
  const Instance *it;
  const Nfa *nfa;
  Blueprint *blueprint;
  int place;                                         /* of the next cell */
  int before[MAX_NFA_STATES], after[MAX_NFA_STATES]; /* the copies around it, or NO_COPY */
  size_t arcs_seen;
} Unrolling;

enum { NO_COPY = -1, MAX_ARCS_SEEN = 20 * MAX_ARCS };

static void add_unrolled_arc(Unrolling *unrolling, int copy, const Arc *arc) {
  Digits digits = (Digits)arc->digits & all_digits(unrolling->it->shape);
  if (digits && unrolling->after[arc->to] == NO_COPY)
    unrolling->after[arc->to] = add_state(unrolling->blueprint, false);
  add_arc(unrolling->blueprint, copy, unrolling->after[arc->to], digits);
}

/* Gives a copy what the states can do that lie so many gaps beyond this one. */
/* NOLINTNEXTLINE(misc-no-recursion): at most INT8_MAX deep */
static void unroll_state(Unrolling *unrolling, int copy, int state, int gaps) {
  const Nfa *nfa = unrolling->nfa;
  Blueprint *blueprint = unrolling->blueprint;
  if (!gaps && unrolling->place == unrolling->it->size) {
    blueprint->accepting.items[copy] |= nfa->accepting[state];
    return;
  }
  const Arc *end = arcs_of(nfa, state + 1);
  for (const Arc *arc = arcs_of(nfa, state); arc < end && !blueprint->fault; arc++)
    if (++unrolling->arcs_seen > MAX_ARCS_SEEN)
      blueprint->fault = "its automaton has too many ways across the gaps";
    else if (!gaps)
      add_unrolled_arc(unrolling, copy, arc);
    else if (arc->digits >> unrolling->it->side & 1)
      unroll_state(unrolling, copy, arc->to, gaps - 1);
}

static void unroll_nfa(const Instance *it, const Nfa *nfa, Blueprint *blueprint) {
  Unrolling unrolling = {it, nfa, blueprint, .place = 0};
  int start = add_state(blueprint, false);
  for (int state = 0; state < nfa->states; state++)
    unrolling.after[state] = state < nfa->starts ? start : NO_COPY;
  for (; unrolling.place <= it->size && !blueprint->fault; unrolling.place++) {
    for (int state = 0; state < nfa->states; state++) {
      unrolling.before[state] = unrolling.after[state];
      unrolling.after[state] = NO_COPY;
    }
    int gaps = gaps_before(it->rule, unrolling.place);
    for (int state = 0; state < nfa->states; state++)
      if (unrolling.before[state] != NO_COPY)
        unroll_state(&unrolling, unrolling.before[state], state, gaps);
  }
  blueprint->source_size += unrolling.arcs_seen / (size_t)(it->size + 1); /* for each place */
}

void draw_up_nfa(const Instance *it, Blueprint *blueprint) {
  Nfa nfa = {0};
  blueprint->fault = unpack_nfa(&nfa, it->rule->text);
  blueprint->source_size = strlen(it->rule->text);
  if (!blueprint->fault && has_gaps(it) && nfa.symbols <= it->side)
    blueprint->fault = "its line has several segments, but its automaton was made for one";
  if (!blueprint->fault && (has_gaps(it) || nfa.starts > 1))
    unroll_nfa(it, &nfa, blueprint);
  else if (!blueprint->fault)
    copy_nfa(it, &nfa, blueprint);
  RELEASE(nfa.arcs);
}

static void reduce_nfa(const Instance *it, Primitives *out) {
  require_drawn(it, out, it->cells, draw_up_nfa);
}

static void read_symbol(const Nfa *nfa, bool *reached, int symbol) {
  bool before[MAX_NFA_STATES];
  memcpy(before, reached, (size_t)nfa->states);
  memset(reached, false, (size_t)nfa->states);
  for (int state = 0; state < nfa->states; state++)
    for (int i = nfa->first_arc[state]; before[state] && i < nfa->first_arc[state + 1]; i++)
      reached[nfa->arcs.items[i].to] |= nfa->arcs.items[i].digits >> symbol & 1;
}

static bool nfa_holds(const Instance *it, const int *grid, const int *line) {
  (void)grid;
  Nfa nfa = {0};
  bool reached[MAX_NFA_STATES] = {false}, accepts = false;
  if (!unpack_nfa(&nfa, it->rule->text)) {
    memset(reached, true, (size_t)nfa.starts);
    for (int i = 0; i <= it->size; i++) {
      for (int gaps = gaps_before(it->rule, i); gaps; gaps--)
        read_symbol(&nfa, reached, it->side);
      if (i < it->size)
        read_symbol(&nfa, reached, line[i] - it->lowest);
    }
    for (int state = 0; state < nfa.states; state++)
      accepts |= reached[state] && nfa.accepting[state];
  }
  RELEASE(nfa.arcs);
  return accepts;
}

const RuleType nfa_rule = {"automaton line", 1, ANY, reduce_nfa, nfa_holds};
