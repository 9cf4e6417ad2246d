/* A small search that learns a clause from each conflict, as a SAT solver does. The reasons that it
 * meets on the way back from the conflict are that clause's hints.
 *
 * A literal is settled if it is true without any guess. Each settled literal gets a unit clause,
 * and a group's "at least one" is shortened by the members that are settled to be false. These are
 * obvious steps, which certify/trim.c writes out only where that saves repeating them. */
#include "certify/direct/direct.h"

#include "certify/direct/trail.h"

/* A conflict counts so much more than the one before it. There are no more conflicts than guesses,
 * so weights stay far below the largest double. */
#define WEIGHT_GROWTH 1.02

typedef struct {
  int number;    /* of its shortest "at least one" so far */
  Digits places; /* of the members in that clause */
  double weight; /* its part in recent conflicts */
} GroupClause;

typedef struct {
  int unit;    /* the number of the unit clause that settles it, or 0 */
  bool marked; /* it has a part in the conflict */
} Variable;

typedef struct {
  const Claim *claim;
  Derivation *out;
  Trail trail;
  int settled; /* so many of the trail's first literals have their unit clause */
  GroupClause *groups;
  Variable *variables;
  double bump;                 /* the weight of the current conflict */
  int members[CLAIM_MAX_SIDE]; /* room for the literals of a group's clause */
  List lemma, hints;           /* of the step that is being learned */
  bool failed;
} Search;

typedef struct {
  int number, size;
  const int *literals;
} Clause;

static void push(Search *search, List *list, int item) {
  list_push(list, item);
  search->failed |= list->failed;
}

static int unit_of(const Search *search, int literal) {
  return search->variables[abs(literal)].unit;
}

static int level_of(const Search *search, int literal) {
  return search->trail.causes[abs(literal)].level;
}

/* It is valid until the next call, and no longer than the reason. */
static Clause clause_of(Search *search, const Reason *reason) {
  const Trail *trail = &search->trail;
  if (reason->kind == BY_PAIR)
    return (Clause){reason->index, 2, reason->pair};
  if (reason->kind == BY_STORED) {
    Stored stored = trail->stored.items[reason->index];
    return (Clause){stored.number, stored.size, trail->stored_literals.items + stored.start};
  }
  assert(reason->kind == BY_GROUP);
  const GroupClause *group = &search->groups[reason->index];
  int size = 0;
  for (Digits places = group->places; places; places &= places - 1)
    search->members[size++] = member_at(&trail->groups, reason->index, (int)lowest_digit(places));
  return (Clause){group->number, size, search->members};
}

static ProofStep begin_step(const Search *search) {
  return (ProofStep){.literals = search->out->literals.size, .hints = search->out->hints.size};
}

/* Returns the step's number. */
static int end_step(Search *search, ProofStep step) {
  Derivation *out = search->out;
  push(search, &out->literals, 0);
  step.hint_count = out->hints.size - step.hints;
  search->failed |= !PUSH(out->steps, step);
  return last_clause(out);
}

/* Derives a clause without its settled literals, which must all be false. Returns its number. */
static int shorten(Search *search, const Reason *reason) {
  Derivation *out = search->out;
  Clause clause = clause_of(search, reason);
  ProofStep step = begin_step(search);
  push(search, &out->hints, clause.number);
  for (int i = 0; i < clause.size; i++)
    if (unit_of(search, clause.literals[i]))
      push(search, &out->hints, unit_of(search, clause.literals[i]));
    else
      push(search, &out->literals, clause.literals[i]);
  step.is_obvious = reason->kind != BY_STORED && out->literals.size > step.literals;
  return end_step(search, step);
}

/* Shortening the reason of a settled literal leaves just that literal. */
static void settle(Search *search) {
  const Trail *trail = &search->trail;
  for (; search->settled < trail->size; search->settled++) {
    int variable = abs(trail->literals[search->settled]);
    if (!search->variables[variable].unit)
      search->variables[variable].unit = shorten(search, &trail->causes[variable].reason);
  }
}

static void assign_unit(Search *search, int literal, int number) {
  trail_assign(&search->trail, literal, (Reason){.kind = NO_REASON});
  search->variables[abs(literal)].unit = number;
}

/* A group has a part in a conflict: it gains weight, and its clause is brought up to date. */
static void use_group(Search *search, const Reason *reason) {
  GroupClause *group = &search->groups[reason->index];
  group->weight += search->bump;
  Digits unsettled = 0;
  for (Digits places = group->places; places; places &= places - 1) {
    unsigned place = lowest_digit(places);
    if (!unit_of(search, member_at(&search->trail.groups, reason->index, (int)place)))
      unsettled |= digit_bit(place);
  }
  if (unsettled != group->places)
    group->number = shorten(search, reason);
  group->places = unsettled;
}

/* Gives a clause as a hint, and marks its variables. Literals of earlier levels join the lemma.
 * Returns how many of the current level it marked. */
static int use_reason(Search *search, const Reason *reason) {
  if (reason->kind == BY_GROUP)
    use_group(search, reason);
  Clause clause = clause_of(search, reason);
  push(search, &search->hints, clause.number);
  int marked = 0;
  for (int i = 0; i < clause.size; i++) {
    int literal = clause.literals[i];
    Variable *variable = &search->variables[abs(literal)];
    if (variable->unit) {
      push(search, &search->hints, variable->unit);
    } else if (!variable->marked && !search->trail.is_true[literal]) {
      variable->marked = true;
      if (level_of(search, literal) == search->trail.level)
        marked++;
      else
        push(search, &search->lemma, literal);
    }
  }
  return marked;
}

/* Walks back from a conflict until one literal of the current level explains it. The lemma forbids
 * that literal, which comes last in it, together with those of earlier levels. */
static void analyze(Search *search, Reason conflict) {
  const Trail *trail = &search->trail;
  search->lemma.size = search->hints.size = 0;
  int unexplained = use_reason(search, &conflict);
  for (int i = trail->size - 1; unexplained; i--) {
    int literal = trail->literals[i];
    if (!search->variables[abs(literal)].marked)
      continue;
    search->variables[abs(literal)].marked = false;
    if (--unexplained)
      unexplained += use_reason(search, &trail->causes[abs(literal)].reason);
    else
      push(search, &search->lemma, -literal);
  }
  for (int i = 0; i < search->lemma.size; i++)
    search->variables[abs(search->lemma.items[i])].marked = false;
}

/* Swaps the lemma's literal of the highest level, among those from `position` on, to there. */
static void bring_forward(Search *search, int position) {
  int *literals = search->lemma.items;
  for (int i = position + 1; i < search->lemma.size; i++)
    if (level_of(search, literals[i]) > level_of(search, literals[position])) {
      int later = literals[i];
      literals[i] = literals[position];
      literals[position] = later;
    }
}

static int derive_lemma(Search *search) {
  ProofStep step = begin_step(search);
  for (int i = 0; i < search->lemma.size; i++)
    push(search, &search->out->literals, search->lemma.items[i]);
  for (int i = 0; i < search->hints.size; i++)
    push(search, &search->out->hints, search->hints.items[i]);
  return end_step(search, step);
}

/* Learns a lemma, and takes back guesses as far as the lemma still forces its first literal. */
static void learn(Search *search, Reason conflict) {
  Trail *trail = &search->trail;
  analyze(search, conflict);
  search->bump *= WEIGHT_GROWTH;
  int number = derive_lemma(search);
  if (search->failed)
    return;
  List lemma = search->lemma;
  if (lemma.size == 1) {
    trail_return_to(trail, 0);
    assign_unit(search, lemma.items[0], number);
    return;
  }
  bring_forward(search, 0);
  bring_forward(search, 1);
  trail_return_to(trail, level_of(search, lemma.items[1]));
  Reason reason = trail_store(trail, lemma, number);
  search->failed |= !reason.kind;
  trail_assign(trail, lemma.items[0], reason);
}

/* The group with the most weight for its open members, or -1 if the grid is full. */
static int choose_group(const Search *search) {
  int best = -1;
  double best_score = 0;
  for (int group = 0; group < search->trail.groups.count; group++) {
    Digits open = search->trail.open[group];
    if (!several_digits(open))
      continue;
    double score = search->groups[group].weight / (count_digits(open) - 1);
    if (score > best_score) {
      best = group;
      best_score = score;
    }
  }
  return best;
}

static bool is_in_solution(const Claim *claim, int variable) {
  int cell = (variable - 1) / claim->side;
  return claim->count && variable == cnf_digit(claim, cell, claim->solutions.items[cell]);
}

/* Guesses against the claim's solution, since only the wrong digits need refuting. */
static void guess(Search *search, int group) {
  Trail *trail = &search->trail;
  Digits open = trail->open[group];
  int variable = member_at(&trail->groups, group, (int)lowest_digit(open));
  if (is_in_solution(search->claim, variable))
    variable = member_at(&trail->groups, group, (int)lowest_digit(open & (open - 1)));
  trail->level++;
  trail_assign(trail, variable, (Reason){.kind = NO_REASON});
}

static Stop refute(Search *search, const Meter *meter) {
  Stop stop = STOP_NONE;
  while (!stop && !search->failed) {
    Reason conflict = trail_propagate(&search->trail);
    if (search->trail.level == 0)
      settle(search);
    if (!conflict.kind) {
      int group = choose_group(search);
      if (group < 0)
        return STOP_WRONG;
      guess(search, group);
      stop = meter_step(meter);
    } else if (search->trail.level == 0) {
      shorten(search, &conflict); /* to the empty clause */
      break;
    } else {
      learn(search, conflict);
    }
  }
  return search->failed ? STOP_MEMORY : stop;
}

/* Takes the clauses that follow the groups in the checker's formula, and counts them as it does: a
 * unit for each given or missing pencil mark, and then a clause against each solution. */
static void state_claim(Search *search) {
  const Claim *claim = search->claim;
  int number = clauses_before(&search->trail.groups, search->trail.groups.count);
  for (int cell = 0; cell < claim->cells; cell++) {
    Digits candidates = claim->candidates[cell];
    Digits missing = (digit_bit((unsigned)claim->side) - 1) & ~candidates;
    if (one_digit(candidates))
      assign_unit(search, cnf_digit(claim, cell, (int)lowest_digit(candidates)), ++number);
    else
      for (; missing; missing &= missing - 1)
        assign_unit(search, -cnf_digit(claim, cell, (int)lowest_digit(missing)), ++number);
  }
  for (int first = 0; first < claim->solutions.size; first += claim->cells) {
    search->lemma.size = 0;
    for (int cell = 0; cell < claim->cells; cell++)
      push(search, &search->lemma, -cnf_digit(claim, cell, claim->solutions.items[first + cell]));
    search->failed = search->failed || !trail_store(&search->trail, search->lemma, ++number).kind;
  }
  search->out->formula_clauses = number;
}

static bool start(Search *search) {
  if (!trail_start(&search->trail, search->claim))
    return false;
  const Groups *groups = &search->trail.groups;
  search->groups = malloc((size_t)groups->count * sizeof *search->groups);
  search->variables = calloc((size_t)groups->variables + 1, sizeof *search->variables);
  if (!search->groups || !search->variables)
    return false;
  for (int group = 0; group < groups->count; group++)
    search->groups[group] =
        (GroupClause){at_least_one_clause(groups, group), search->trail.open[group], .weight = 1};
  state_claim(search);
  return true;
}

Stop derive_directly(const Claim *claim, const Meter *meter, Derivation *derivation) {
  assert(!claim->is_variant && meter->budget->steps <= MOST_DIRECT_GUESSES);
  derivation->has_all_hints = true;
  Search search = {claim, derivation, .bump = 1};
  Stop stop = start(&search) ? refute(&search, meter) : STOP_MEMORY;
  trail_free(&search.trail);
  free(search.groups);
  free(search.variables);
  free(search.lemma.items);
  free(search.hints.items);
  return stop;
}
