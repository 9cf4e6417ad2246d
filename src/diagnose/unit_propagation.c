#include "diagnose/unit_propagation.h"

static bool store_literals(void *propagator, const int *literals, size_t count) {
  Literal *stored = EXTEND(((Propagator *)propagator)->clauses, count);
  for (size_t i = 0; stored && i < count; i++)
    stored[i] = literals[i] < 0 ? negation(positive(-literals[i])) : positive(literals[i]);
  return stored;
}

static size_t clause_size(const Literal *clause) {
  size_t size = 0;
  while (clause[size])
    size++;
  return size;
}

static void watch(Propagator *propagator, Literal literal, uint32_t clause) {
  Occurrences *list = &propagator->lists.items[literal];
  propagator->entries.items[list->first + list->binaries + list->watchers++] = clause;
}

static void index_clauses(Propagator *propagator, size_t total) {
  const Literal *clauses = propagator->clauses.items;
  Occurrences *lists = propagator->lists.items;
  for (size_t at = 0; at < total; at++)
    lists[clauses[at] + 1].first++;
  for (Literal literal = 1; literal < propagator->literals; literal++)
    lists[literal].first += lists[literal - 1].first;
  for (size_t at = 0; at < total; at += clause_size(clauses + at) + 1)
    for (size_t i = 0; i < 2 && !clauses[at + 2]; i++) {
      Occurrences *list = &lists[clauses[at + i]];
      propagator->entries.items[list->first + list->binaries++] = clauses[at + 1 - i];
    }
  for (size_t at = 0; at < total; at += clause_size(clauses + at) + 1)
    for (size_t i = 0; i < 2 && clauses[at + 2]; i++)
      watch(propagator, clauses[at + i], (uint32_t)at);
}

bool propagator_load(Propagator *propagator, Formula *rules) {
  Sink sink;
  CLEAR(propagator->clauses);
  sink_start(&sink, store_literals, propagator);
  if (!formula_emit(rules, &sink))
    return false;
  size_t total = propagator->clauses.size;
  Literal literals = positive(rules->variables + 1);
  propagator->literals = literals;
  propagator->assigned = 0;
  if (!ZEROED(propagator->lists, literals + 1) || !SCRATCH(propagator->entries, total) ||
      !ZEROED(propagator->is_true, literals) || !SCRATCH(propagator->trail, literals))
    return false;
  index_clauses(propagator, total);
  return true;
}

void propagator_free(Propagator *propagator) {
  RELEASE(propagator->is_true);
  RELEASE(propagator->trail);
  RELEASE(propagator->clauses);
  RELEASE(propagator->lists);
  RELEASE(propagator->entries);
}

/* Makes literals true, and returns false on a conflict. The loop has no branch, because the
 * processor could not predict which of them are true already. */
static bool imply_all(Propagator *propagator, const Literal *implied, size_t count) {
  bool *is_true = propagator->is_true.items, conflict = false;
  Literal *end = propagator->trail.items + propagator->assigned;
  for (size_t i = 0; i < count; i++) {
    Literal literal = *end = implied[i];
    conflict |= is_true[literal ^ 1];
    end += !is_true[literal];
    is_true[literal] = true;
  }
  propagator->assigned = (size_t)(end - propagator->trail.items);
  return !conflict;
}

static bool visit_watchers(Propagator *propagator, Literal falsified) {
  Occurrences *list = &propagator->lists.items[falsified];
  uint32_t *watchers = propagator->entries.items + list->first + list->binaries;
  for (uint32_t i = list->watchers; i--;) {
    Literal *clause = propagator->clauses.items + watchers[i], *next = clause + 2;
    Literal other = clause[0] ^ clause[1] ^ falsified;
    if (propagator->is_true.items[other])
      continue;
    while (propagator->is_true.items[*next ^ 1]) /* stops at the 0, whose negation is never true */
      next++;
    if (*next) {
      clause[0] = other;
      clause[1] = *next;
      *next = falsified;
      watch(propagator, clause[1], watchers[i]);
      watchers[i] = watchers[--list->watchers];
    } else if (!imply_all(propagator, &other, 1)) {
      return false;
    }
  }
  return true;
}

bool propagator_assume(Propagator *propagator, Literal literal) {
  size_t next = propagator->assigned;
  assert(literal >= positive(1) && literal < propagator->literals);
  if (!imply_all(propagator, &literal, 1))
    return false;
  for (; next < propagator->assigned; next++) {
    Literal falsified = negation(propagator->trail.items[next]);
    const Occurrences *list = &propagator->lists.items[falsified];
    if (!imply_all(propagator, propagator->entries.items + list->first, list->binaries) ||
        !visit_watchers(propagator, falsified))
      return false;
  }
  return true;
}

void propagator_undo(Propagator *propagator, size_t assigned) {
  assert(assigned <= propagator->assigned);
  while (propagator->assigned > assigned)
    propagator->is_true.items[propagator->trail.items[--propagator->assigned]] = false;
}
