/* A setter's own automaton accepts the digits of a line. */
#include "puzzle/rules/blueprint.h"
#include "puzzle/rules/packed_nfa.h"

static const Arc *arcs_of(const Nfa *nfa, int state) {
  return nfa->arcs.items + nfa->first_arc[state];
}

static bool has_gaps(const Instance *it) { return memchr(it->rule->numbers, 1, (size_t)it->size); }

static void copy_nfa(const Instance *it, const Nfa *nfa, Blueprint *blueprint) {
  for (int state = 0; state < nfa->states; state++)
    add_state(blueprint, nfa->accepting[state]);
  for (const Arc *arc = arcs_of(nfa, 0); arc < arcs_of(nfa, nfa->states); arc++)
    add_arc(blueprint, arc->from, arc->to, (Digits)arc->digits & all_digits(it->shape));
}

/* A primitive has one start, and reads no gaps. So an automaton that needs more is unrolled: each
 * of its states gets a copy for each cell after which it can be reached. */
typedef struct {
  const Nfa *nfa;
  Blueprint *blueprint;
  int before[MAX_NFA_STATES], after[MAX_NFA_STATES]; /* the copies around one cell, or NO_COPY */
} Unrolling;

enum { NO_COPY = -1 };

static void add_unrolled_arc(Unrolling *unrolling, int from, int to, Digits digits) {
  if (digits && unrolling->after[to] == NO_COPY)
    unrolling->after[to] = add_state(unrolling->blueprint, unrolling->nfa->accepting[to]);
  add_arc(unrolling->blueprint, unrolling->before[from], unrolling->after[to], digits);
}

static void unroll_cell(const Instance *it, Unrolling *unrolling, bool gap_follows) {
  const Nfa *nfa = unrolling->nfa;
  for (const Arc *arc = arcs_of(nfa, 0); arc < arcs_of(nfa, nfa->states); arc++) {
    Digits digits = (Digits)arc->digits & all_digits(it->shape);
    if (unrolling->before[arc->from] == NO_COPY || !digits || unrolling->blueprint->fault)
      continue;
    if (!gap_follows)
      add_unrolled_arc(unrolling, arc->from, arc->to, digits);
    else
      for (const Arc *gap = arcs_of(nfa, arc->to); gap < arcs_of(nfa, arc->to + 1); gap++)
        add_unrolled_arc(unrolling, arc->from, gap->to, gap->digits >> it->side & 1 ? digits : 0);
  }
}

static void unroll_nfa(const Instance *it, const Nfa *nfa, Blueprint *blueprint) {
  Unrolling unrolling = {.nfa = nfa, .blueprint = blueprint};
  int start = add_state(blueprint, false);
  for (int state = 0; state < nfa->states; state++)
    unrolling.after[state] = state < nfa->starts ? start : NO_COPY;
  for (int i = 0; i < it->size && !blueprint->fault; i++) {
    for (int state = 0; state < nfa->states; state++) {
      unrolling.before[state] = unrolling.after[state];
      unrolling.after[state] = NO_COPY;
    }
    unroll_cell(it, &unrolling, i + 1 < it->size && it->rule->numbers[i + 1]);
  }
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
    for (int i = 0; i < it->size; i++) {
      if (it->rule->numbers[i])
        read_symbol(&nfa, reached, it->side);
      read_symbol(&nfa, reached, line[i] - it->lowest);
    }
    for (int state = 0; state < nfa.states; state++)
      accepts |= reached[state] && nfa.accepting[state];
  }
  RELEASE(nfa.arcs);
  return accepts;
}

const RuleType nfa_rule = {"automaton line", 1, ANY, reduce_nfa, nfa_holds};
