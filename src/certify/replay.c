/* A lemma follows if assuming its literals false lets unit propagation reach a conflict. We
 * propagate with two watched literals a clause, as a solver does, and then walk back from the
 * conflict. The clauses on that walk are the lemma's hints.
 *
 * A literal is settled if it is true without any assumption, as a given is. Each settled literal
 * gets a unit clause of its own, and a clause is stored without the literals that are settled to be
 * false: once 7 is settled, (-7 3 5) becomes a step (3 5). Givens settle most of a puzzle's
 * formula, so this keeps the lists of hints short.
 *
 * A clause's place is where its literals start in the derivation. No clause has the place 0. */
#include "certify/replay.h"

#include "base/random.h"

/* Three ints stand before a clause's literals. Its number is 0 once it is deleted. The other two
 * are for the hash table, in which a deletion finds its clause. */
enum { NUMBER = -1, KEY = -2, NEXT_IN_CHAIN = -3, HEADER_SIZE = 3 };

enum { CHAINS_PER_VARIABLE = 16 };

typedef struct {
  int other; /* another literal of the clause: while that is true, the clause needs no visit */
  int place;
} Watch;

typedef ARRAY(Watch) Watches;

typedef struct {
  int unit;    /* the number of the unit clause that settles it, or 0 */
  int reason;  /* while it is true: the place of the clause that forced it, or 0 if assumed */
  bool marked; /* it is true, and has a part in the conflict */
  Watches watches;
} Literal;

struct Replay {
  Derivation *out;
  int variables;
  Literal *of; /* these two are indexed by literal, from -variables to variables */
  bool *is_true;
  List trail;              /* the true literals, in the order in which they became so */
  int propagated, settled; /* so many of the trail's first literals are */
  List clause;             /* the one that is being made */
  List units;              /* the settled literals that have a part in the conflict */
  int *chains;             /* the hash table: the place of each chain's first clause */
  bool refuted, failed;
};

static int *literals_at(const Replay *replay, int place) {
  return replay->out->literals.items + place;
}

static void push(Replay *replay, List *list, int item) {
  list_push(list, item);
  replay->failed |= list->failed;
}

static void assign(Replay *replay, int literal, int reason) {
  assert(literal && abs(literal) <= replay->variables);
  assert(!replay->is_true[literal] && !replay->is_true[-literal]);
  replay->is_true[literal] = true;
  replay->of[literal].reason = reason;
  push(replay, &replay->trail, literal);
}

static void backtrack(Replay *replay) {
  while (replay->trail.size > replay->settled)
    replay->is_true[replay->trail.items[--replay->trail.size]] = false;
  replay->propagated = replay->settled;
}

/* A clause is watched by its first two literals, so `which` is 0 or 1. */
static void watch(Replay *replay, int place, int which) {
  const int *literals = literals_at(replay, place);
  Watches *watches = &replay->of[literals[which]].watches;
  replay->failed |= !PUSH(*watches, (Watch){literals[1 - which], place});
}

/* One of the clause's two watched literals has become false, and is put second. Unless the first is
 * true, a later literal that is not false takes over the watch. Returns whether one did. */
static bool moves_watch(Replay *replay, int place, int falsified) {
  int *literals = literals_at(replay, place);
  assert(literals[0] == falsified || literals[1] == falsified);
  literals[0] = literals[0] == falsified ? literals[1] : literals[0];
  literals[1] = falsified;
  if (replay->is_true[literals[0]])
    return false;
  for (int *spare = literals + 2; *spare; spare++)
    if (!replay->is_true[-*spare]) {
      literals[1] = *spare;
      *spare = falsified;
      watch(replay, place, 1);
      return true;
    }
  return false;
}

/* Visits the clauses that watch a literal which has become false. Returns the place of one that is
 * all false, or 0. */
static int visit(Replay *replay, int falsified) {
  Watches *watches = &replay->of[falsified].watches;
  size_t kept = 0;
  int conflict = 0;
  for (size_t i = 0; i < watches->size; i++) {
    int other = watches->items[i].other, place = watches->items[i].place;
    if (!conflict && !replay->is_true[other]) {
      bool is_deleted = !literals_at(replay, place)[NUMBER];
      if (is_deleted || moves_watch(replay, place, falsified))
        continue;
      other = *literals_at(replay, place);
      if (replay->is_true[-other])
        conflict = place;
      else if (!replay->is_true[other])
        assign(replay, other, place);
    }
    watches->items[kept++] = (Watch){other, place};
  }
  watches->size = kept;
  return conflict;
}

/* Returns the place of a conflict, or 0. */
static int propagate(Replay *replay) {
  int conflict = 0;
  while (!conflict && !replay->failed && replay->propagated < replay->trail.size)
    conflict = visit(replay, -replay->trail.items[replay->propagated++]);
  return conflict;
}

static void hint(Replay *replay, int clause) {
  assert(clause <= last_clause(replay->out));
  if (replay->out->has_all_hints || clause > replay->out->formula_clauses)
    push(replay, &replay->out->hints, clause);
}

/* Stores `replay->clause` under this number. Returns its place, or 0 if memory ran out. */
static int store(Replay *replay, int number) {
  List *literals = &replay->out->literals;
  for (int i = -HEADER_SIZE; i < 0; i++)
    push(replay, literals, i == NUMBER ? number : 0);
  int place = literals->size;
  for (int i = 0; i < replay->clause.size; i++)
    push(replay, literals, replay->clause.items[i]);
  push(replay, literals, 0);
  return replay->failed ? 0 : place;
}

/* Stores `replay->clause` as the next step. Its hints are those from `first_hint` on. */
static int conclude(Replay *replay, int first_hint, bool is_obvious) {
  Derivation *out = replay->out;
  ProofStep step = {store(replay, last_clause(out) + 1), first_hint, out->hints.size - first_hint,
                    is_obvious};
  replay->failed |= !PUSH(out->steps, step);
  replay->refuted = !replay->clause.size;
  return replay->failed ? 0 : step.literals;
}

/* Stores a clause without the literals that are settled to be false. If it loses any, the shorter
 * clause is a new step, whose hints are the old clause and their units. */
static int shorten(Replay *replay, const int *literals, int number) {
  Derivation *out = replay->out;
  int first_hint = out->hints.size, size = 0;
  hint(replay, number);
  for (replay->clause.size = 0; literals[size]; size++)
    if (replay->of[-literals[size]].unit)
      hint(replay, replay->of[-literals[size]].unit);
    else
      push(replay, &replay->clause, literals[size]);
  if (size && replay->clause.size == size) {
    out->hints.size = first_hint;
    return store(replay, number);
  }
  bool is_obvious = number <= out->formula_clauses || step_of(out, number)->is_obvious;
  return conclude(replay, first_hint, is_obvious && replay->clause.size);
}

static int shorten_stored(Replay *replay, int place) {
  return shorten(replay, literals_at(replay, place), literals_at(replay, place)[NUMBER]);
}

/* Settles a unit clause's literal, and every literal that this forces. Shortening the reason of
 * such a literal leaves just that literal, which is its unit clause. */
static void settle(Replay *replay, int unit_place) {
  assign(replay, *literals_at(replay, unit_place), unit_place);
  int conflict = propagate(replay);
  while (replay->settled < replay->trail.size && !replay->failed) {
    Literal *literal = &replay->of[replay->trail.items[replay->settled++]];
    int place = shorten_stored(replay, literal->reason);
    assert(!place || !literals_at(replay, place)[1]);
    literal->unit = place ? literals_at(replay, place)[NUMBER] : 0;
  }
  if (conflict && !replay->failed)
    shorten_stored(replay, conflict);
}

/* A deletion may name a clause's literals in any order, so the hash is a sum. Its high half chooses
 * the chain, and its low half is the key within the chain. */
static uint64_t hash_of(const int *literals, int size) {
  uint64_t sum = 0;
  for (int i = 0; i < size; i++)
    sum += random_next(&(Random){(uint64_t)literals[i]});
  return sum;
}

static int *chain_of(const Replay *replay, uint64_t hash) {
  return replay->chains + (hash >> 32) % (CHAINS_PER_VARIABLE * (uint64_t)replay->variables);
}

/* Lets a stored clause propagate. The hash is of the clause as the solver knows it, before
 * shortening, because that is how a deletion will name it. */
static void attach(Replay *replay, int place, uint64_t hash) {
  if (replay_state(replay) != REPLAY_OPEN)
    return;
  int *literals = literals_at(replay, place);
  if (!literals[1]) {
    settle(replay, place);
    return;
  }
  literals[KEY] = (int)hash;
  literals[NEXT_IN_CHAIN] = *chain_of(replay, hash);
  *chain_of(replay, hash) = place;
  watch(replay, place, 0);
  watch(replay, place, 1);
}

void replay_delete(Replay *replay, List clause) {
  uint64_t hash = hash_of(clause.items, clause.size);
  int *link = chain_of(replay, hash);
  while (*link && literals_at(replay, *link)[KEY] != (int)hash)
    link = literals_at(replay, *link) + NEXT_IN_CHAIN;
  if (*link) {
    literals_at(replay, *link)[NUMBER] = 0;
    *link = literals_at(replay, *link)[NEXT_IN_CHAIN];
  }
}

/* Gives a clause as a hint, and marks what made its literals false. */
static void use_clause(Replay *replay, int place) {
  hint(replay, literals_at(replay, place)[NUMBER]);
  for (const int *literal = literals_at(replay, place); *literal; literal++) {
    Literal *cause = &replay->of[-*literal];
    if (cause->unit && !cause->marked)
      push(replay, &replay->units, -*literal);
    cause->marked = replay->is_true[-*literal];
  }
}

/* Walks back along the trail from a conflict, and stores a step that forbids the assumptions which
 * led to it. So the step may be shorter than the lemma. Returns its place. */
static int analyze(Replay *replay, int conflict) {
  int first_hint = replay->out->hints.size;
  replay->clause.size = replay->units.size = 0;
  use_clause(replay, conflict);
  for (int i = replay->trail.size - 1; i >= replay->settled; i--) {
    Literal *literal = &replay->of[replay->trail.items[i]];
    if (literal->marked && literal->reason)
      use_clause(replay, literal->reason);
    else if (literal->marked)
      push(replay, &replay->clause, -replay->trail.items[i]);
    literal->marked = false;
  }
  for (int i = 0; i < replay->units.size; i++) {
    Literal *literal = &replay->of[replay->units.items[i]];
    hint(replay, literal->unit);
    literal->marked = false;
  }
  return conclude(replay, first_hint, false);
}

bool replay_add(Replay *replay, List lemma) {
  assert(replay_state(replay) == REPLAY_OPEN && replay->trail.size == replay->settled);
  bool is_satisfied = false;
  for (int i = 0; i < lemma.size && !is_satisfied; i++) {
    is_satisfied = replay->is_true[lemma.items[i]];
    if (!is_satisfied && !replay->is_true[-lemma.items[i]])
      assign(replay, -lemma.items[i], 0);
  }
  int conflict = is_satisfied ? 0 : propagate(replay);
  int place = conflict ? analyze(replay, conflict) : 0;
  backtrack(replay);
  if (place)
    attach(replay, place, hash_of(lemma.items, lemma.size));
  return is_satisfied || conflict || replay->failed;
}

/* Takes the formula's clauses that have from `least` to `most` literals. */
static void load(Replay *replay, const Cnf *formula, int least, int most) {
  const int *literals = formula->literals.items;
  for (int number = 1; number <= formula->clauses && replay_state(replay) == REPLAY_OPEN;
       number++) {
    int size = 0;
    bool is_satisfied = false;
    for (; literals[size]; size++)
      is_satisfied |= replay->is_true[literals[size]];
    if (size >= least && size <= most && !is_satisfied)
      attach(replay, shorten(replay, literals, number), hash_of(literals, size));
    literals += size + 1;
  }
}

ReplayState replay_state(const Replay *replay) {
  if (replay->failed)
    return REPLAY_NO_MEMORY;
  return replay->refuted ? REPLAY_REFUTED : REPLAY_OPEN;
}

Replay *replay_open(const Cnf *formula, Derivation *derivation) {
  size_t variables = (size_t)formula->variables;
  Replay *replay = calloc(1, sizeof *replay);
  Literal *of = calloc(2 * variables + 1, sizeof *of);
  bool *is_true = calloc(2 * variables + 1, sizeof *is_true);
  int *chains = calloc(CHAINS_PER_VARIABLE * variables, sizeof *chains);
  if (!replay || !of || !is_true || !chains) {
    free(replay);
    free(of);
    free(is_true);
    free(chains);
    return NULL;
  }
  *replay = (Replay){derivation, formula->variables, of + variables, is_true + variables,
                     .chains = chains};
  derivation->formula_clauses = formula->clauses;
  load(replay, formula, 0, 1); /* the short ones first, since they shorten the others */
  load(replay, formula, 2, 2);
  load(replay, formula, 3, formula->literals.size);
  return replay;
}

void replay_close(Replay *replay) {
  for (int literal = -replay->variables; literal <= replay->variables; literal++)
    RELEASE(replay->of[literal].watches);
  free(replay->of - replay->variables);
  free(replay->is_true - replay->variables);
  free(replay->chains);
  free(replay->trail.items);
  free(replay->clause.items);
  free(replay->units.items);
  free(replay);
}
