/* Propagation uses two watched literals: a clause is looked at only when one of its first two
 * literals turns false. That bookkeeping needs little trust. A lost watch or a wrong deletion could
 * only miss a conflict, and so reject a good proof. */
#include "rup.h"

#include "list.h"

#include <stdint.h>

/* In the store, a clause is these fields, its literals, and a 0. Its place is where it starts.
 * The fields are for the hash table, in which a deletion finds its clause. */
enum { HASH_HIGH, HASH_LOW, NEXT_IN_BUCKET, FIELDS };

enum { BUCKETS_PER_VARIABLE = 16 };

struct Clauses {
  List store;
  int *buckets, variables;
  /* These three are indexed by literal, from -variables to variables. */
  bool *is_true;
  List *watches; /* pairs: another literal of the clause, and the clause's place in the store */
  int *last_in;  /* the place of the last clause with it, so that a repeated literal is dropped */

  int *trail;               /* the true literals, in the order in which they became so */
  int assigned, propagated; /* how many those are, and how many have had their watches visited */
  bool refuted, out_of_memory;
};

static void assign(Clauses *clauses, int literal) {
  assert(literal && !clauses->is_true[literal] && !clauses->is_true[-literal]);
  clauses->is_true[literal] = true;
  clauses->trail[clauses->assigned++] = literal;
}

static void watch(Clauses *clauses, int literal, int other, int place) {
  List *watches = &clauses->watches[literal];
  list_push(watches, other);
  list_push(watches, place);
  clauses->out_of_memory |= watches->failed;
}

/* Visits the clauses that watch a literal which has become false. Each is true already, finds
 * another literal to watch, forces its last literal, or is a conflict. Returns false
 * for the last. */
static bool visit_watches(Clauses *clauses, int falsified) {
  const bool *is_true = clauses->is_true;
  List *watches = &clauses->watches[falsified];
  int *items = watches->items, size = watches->size, kept = 0;
  bool conflict = false;
  for (int i = 0; i < size; i += 2) {
    int other = items[i], place = items[i + 1];
    if (!is_true[other] && !conflict) {
      int *literals = clauses->store.items + place + FIELDS, *spare = literals + 2;
      if (literals[0] == 0) /* deleted */
        continue;
      assert(literals[0] == falsified || literals[1] == falsified);
      other = literals[0] == falsified ? literals[1] : literals[0];
      while (!is_true[other] && is_true[-*spare])
        spare++;
      if (!is_true[other] && *spare) {
        literals[0] = other;
        literals[1] = *spare;
        *spare = falsified;
        watch(clauses, literals[1], other, place);
        continue;
      }
      conflict = is_true[-other];
      if (!conflict && !is_true[other])
        assign(clauses, other);
    }
    items[kept++] = other;
    items[kept++] = place;
  }
  watches->size = kept;
  return !conflict;
}

/* Returns false on a conflict. */
static bool propagate(Clauses *clauses) {
  while (clauses->propagated < clauses->assigned && !clauses->out_of_memory)
    if (!visit_watches(clauses, -clauses->trail[clauses->propagated++]))
      return false;
  return true;
}

/* A deletion may name a clause's literals in any order, so the hash is a sum. */
static uint64_t hash_of(const int *literals, int size) {
  uint64_t sum = 0;
  for (int i = 0; i < size; i++) {
    uint64_t mixed = (uint64_t)literals[i] * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    sum += mixed ^ mixed >> 27;
  }
  return sum;
}

static int *bucket_of(const Clauses *clauses, uint64_t hash) {
  return &clauses->buckets[hash % (BUCKETS_PER_VARIABLE * (uint64_t)clauses->variables)];
}

/* Between lemmas nothing is assumed, so whatever is true now stays true. A clause with a true
 * literal is therefore not stored at all, and false literals are left out. */
void clauses_add(Clauses *clauses, const int *literals, int size) {
  for (int i = 0; i < size; i++)
    if (clauses->is_true[literals[i]])
      return;
  List *store = &clauses->store;
  uint64_t hash = hash_of(literals, size);
  int place = store->size;
  list_push(store, (int)(hash >> 32));
  list_push(store, (int)hash);
  list_push(store, *bucket_of(clauses, hash));
  for (int i = 0; i < size; i++)
    if (!clauses->is_true[-literals[i]] && clauses->last_in[literals[i]] != place) {
      clauses->last_in[literals[i]] = place;
      list_push(store, literals[i]);
    }
  list_push(store, 0);
  clauses->out_of_memory |= store->failed;
  if (clauses->out_of_memory || clauses->refuted)
    return;
  const int *open = store->items + place + FIELDS;
  if (open[0] && open[1]) {
    *bucket_of(clauses, hash) = place;
    watch(clauses, open[0], open[1], place);
    watch(clauses, open[1], open[0], place);
    return;
  }
  if (open[0])
    assign(clauses, open[0]);
  clauses->refuted = !open[0] || !propagate(clauses);
}

void clauses_delete(Clauses *clauses, const int *literals, int size) {
  uint64_t hash = hash_of(literals, size);
  for (int *link = bucket_of(clauses, hash); *link;) {
    int *clause = clauses->store.items + *link;
    if (clause[HASH_HIGH] == (int)(hash >> 32) && clause[HASH_LOW] == (int)hash) {
      *link = clause[NEXT_IN_BUCKET];
      clause[FIELDS] = 0;
      return;
    }
    link = &clause[NEXT_IN_BUCKET];
  }
}

bool clauses_imply(Clauses *clauses, const int *literals, int size) {
  assert(clauses->propagated == clauses->assigned || clauses->refuted || clauses->out_of_memory);
  int known = clauses->assigned;
  bool conflict = clauses->refuted;
  for (int i = 0; i < size && !conflict; i++) {
    conflict = clauses->is_true[literals[i]];
    if (!conflict && !clauses->is_true[-literals[i]])
      assign(clauses, -literals[i]);
  }
  conflict = conflict || !propagate(clauses);
  while (clauses->assigned > known)
    clauses->is_true[clauses->trail[--clauses->assigned]] = false;
  clauses->propagated = known;
  return conflict && !clauses->out_of_memory;
}

bool clauses_out_of_memory(const Clauses *clauses) { return clauses->out_of_memory; }

/* One block holds the struct and all its arrays, those of the widest items first. */
Clauses *clauses_new(int variables) {
  size_t literals = 2 * (size_t)variables + 1, buckets = BUCKETS_PER_VARIABLE * (size_t)variables;
  size_t per_literal = sizeof(List) + 2 * sizeof(int) + sizeof(bool);
  Clauses *clauses = calloc(1, sizeof *clauses + literals * per_literal + buckets * sizeof(int));
  if (!clauses)
    return NULL;
  List *watches = (List *)(clauses + 1);
  clauses->variables = variables;
  clauses->watches = watches + variables;
  clauses->buckets = (int *)(watches + literals);
  clauses->trail = clauses->buckets + buckets;
  clauses->last_in = clauses->trail + literals + variables;
  clauses->is_true = (bool *)(clauses->trail + 2 * literals) + variables;
  list_push(&clauses->store, 0); /* so that no clause has the place 0 */
  return clauses;
}

void clauses_free(Clauses *clauses) {
  for (int literal = -clauses->variables; literal <= clauses->variables; literal++)
    free(clauses->watches[literal].items);
  free(clauses->store.items);
  free(clauses);
}
