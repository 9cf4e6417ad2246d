/* The clauses for different cells and for automata are made here. state_facts, at the end, fixes
 * the order of all of a variant's clauses. */
#include "fact_clauses.h"

#include "sum_clauses.h"

static void state_different(Builder *builder, const Fact *fact) {
  const Claim *claim = builder->claim;
  const int *cells = fact->cells.items;
  for (int i = 0; i < fact->cells.size; i++)
    for (int j = 0; j < i; j++) {
      int a = cells[i], b = cells[j];
      for (int digit = 0; digit < claim->side && !builder->differ[a][b]; digit++)
        if (!are_peers(claim, a, b))
          cnf_binary(builder->cnf, -cnf_digit(claim, a, digit), -cnf_digit(claim, b, digit));
      builder->differ[a][b] = builder->differ[b][a] = true;
    }
}

/* A step of an automaton is a state before a cell, the cell's digit, and the state after it. */
enum { BEFORE, DIGIT, AFTER, STEP_LITERALS };

/* If the literal is true, some step is taken that has it in this role. For example, a cell that
 * holds a 4 needs a step that reads a 4. */
static void support(Cnf *cnf, int literal, int role, List steps, int first_step) {
  if (literal == CNF_FALSE)
    return;
  cnf_put(cnf, -literal);
  for (int i = role; i < steps.size; i += STEP_LITERALS)
    if (steps.items[i] == literal)
      cnf_put(cnf, first_step + i / STEP_LITERALS);
  cnf_put(cnf, 0);
  cnf->work += steps.size / 64;
}

/* `before` and `after` have a literal for each state. A step's helper means that it is taken. */
static void state_steps(Builder *builder, const Fact *fact, int cell, int states, const int *before,
                        const int *after) {
  const Claim *claim = builder->claim;
  Cnf *cnf = builder->cnf;
  List steps = {0};
  for (int state = 0; state < states; state++)
    for (int digit = 0; digit < claim->side && before[state] != CNF_FALSE; digit++) {
      int next = fact_step(fact, state, digit);
      if (next != FACT_NO_STATE && after[next] != CNF_FALSE) {
        list_push(&steps, before[state]);
        list_push(&steps, cnf_digit(claim, cell, digit));
        list_push(&steps, after[next]);
      }
    }
  int first = cnf_helpers(cnf, steps.size / STEP_LITERALS);
  for (int i = 0; i < steps.size; i++)
    cnf_binary(cnf, -(first + i / STEP_LITERALS), steps.items[i]);
  for (int digit = 0; digit < claim->side; digit++)
    support(cnf, cnf_digit(claim, cell, digit), DIGIT, steps, first);
  for (int state = 0; state < states && !is_too_large(cnf); state++) {
    support(cnf, before[state], BEFORE, steps, first);
    support(cnf, after[state], AFTER, steps, first);
  }
  cnf->literals.failed |= steps.failed;
  free(steps.items);
}

/* Makes layers[states * i + s] a helper that means: after i cells, the state is s. A pass forwards
 * marks the states that can be reached, and a pass backwards finds those that can still lead to
 * acceptance. Only a state that is both gets a helper, and the others are CNF_FALSE. */
static void name_states(Builder *builder, const Fact *fact, int states, int *layers) {
  const Claim *claim = builder->claim;
  int last = states * fact->cells.size;
  layers[0] = true;
  for (int at = 0; at < last; at++)
    for (int digit = 0; digit < claim->side && layers[at]; digit++) {
      int next = fact_step(fact, at % states, digit);
      if (next != FACT_NO_STATE)
        layers[(at / states + 1) * states + next] = true;
    }
  for (int at = last + states - 1; at >= 0; at--) {
    bool leads_on = at >= last && fact_step(fact, at % states, claim->side);
    for (int digit = 0; digit < claim->side && at < last; digit++) {
      int next = fact_step(fact, at % states, digit);
      leads_on |= next != FACT_NO_STATE && layers[(at / states + 1) * states + next] != CNF_FALSE;
    }
    layers[at] = layers[at] && leads_on ? cnf_helpers(builder->cnf, 1) : CNF_FALSE;
  }
}

static void state_automaton(Builder *builder, const Fact *fact) {
  Cnf *cnf = builder->cnf;
  int states = fact->data.size / (builder->claim->side + 1);
  size_t entries = (size_t)states * (size_t)(fact->cells.size + 1);
  cnf->work += (int64_t)entries;
  int *layers = is_too_large(cnf) ? NULL : calloc(entries, sizeof *layers);
  if (!layers) {
    cnf->literals.failed |= !is_too_large(cnf);
    return;
  }
  name_states(builder, fact, states, layers);
  for (int i = 0; i < fact->cells.size && !is_too_large(cnf); i++)
    state_steps(builder, fact, fact->cells.items[i], states, layers + states * i,
                layers + states * (i + 1));
  free(layers);
}

static void state_set(Builder *builder, const Fact *fact) {
  CellGroup group = {.size = fact->cells.size};
  if (group.size > builder->claim->side) { /* so many cells cannot differ */
    cnf_put(builder->cnf, 0);
    return;
  }
  for (int i = 0; i < group.size; i++)
    group.cells[i] = fact->cells.items[i];
  state_sets(builder, group, fact->data);
}

const char *state_facts(Cnf *cnf, const Claim *claim) {
  Builder *builder = calloc(1, sizeof *builder);
  if (!builder)
    return NO_MEMORY;
  assert(claim->side <= FACT_MAX_SIDE);
  builder->cnf = cnf;
  builder->claim = claim;
  const Fact *end = claim->facts + claim->fact_count;
  for (const Fact *fact = claim->facts; fact < end; fact++)
    if (says_different(fact))
      state_different(builder, fact);
  for (const Fact *fact = claim->facts; fact < end && !is_too_large(cnf); fact++)
    if (fact->kind == FACT_SET)
      state_set(builder, fact);
    else if (fact->kind == FACT_PAIR)
      state_pair(builder, fact->cells.items, fact->data.items);
    else if (fact->kind == FACT_SUM)
      state_sum(builder, fact);
    else if (fact->kind == FACT_AUTOMATON)
      state_automaton(builder, fact);
  for (const Fact *fact = claim->facts; fact < end && !is_too_large(cnf); fact++)
    if (is_house(fact))
      state_house_by_groups(builder, fact);
  free(builder);
  if (is_too_large(cnf))
    return "the formula of these rules would be too large";
  return NULL;
}
