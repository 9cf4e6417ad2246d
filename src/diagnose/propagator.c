#include "diagnose/propagator.h"

#include <assert.h>

/* A literal's stretch of `entries`: first what its falsity implies through binary clauses, then the
 * longer clauses that watch it, with room for all that hold it. */
typedef struct Occurrences {
  uint32_t first, binaries, watchers;
} Occurrences;

enum { CLAUSES, LISTS, ENTRIES, VALUES, TRAIL };

static bool store_literals(void *receiver, const int *literals, size_t count) {
  Literal *stored = buffer_extend(receiver, count * sizeof *stored);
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
  Occurrences *list = &propagator->lists[literal];
  propagator->entries[list->first + list->binaries + list->watchers++] = clause;
}

static void index_clauses(Propagator *propagator, size_t total) {
  const Literal *clauses = propagator->clauses;
  Occurrences *lists = propagator->lists;
  for (size_t at = 0; at < total; at++)
    lists[clauses[at] + 1].first++;
  for (Literal literal = 1; literal < propagator->literals; literal++)
    lists[literal].first += lists[literal - 1].first;
  for (size_t at = 0; at < total; at += clause_size(clauses + at) + 1)
    for (size_t i = 0; i < 2 && !clauses[at + 2]; i++) {
      Occurrences *list = &lists[clauses[at + i]];
      propagator->entries[list->first + list->binaries++] = clauses[at + 1 - i];
    }
  for (size_t at = 0; at < total; at += clause_size(clauses + at) + 1)
    for (size_t i = 0; i < 2 && clauses[at + 2]; i++)
      watch(propagator, clauses[at + i], (uint32_t)at);
}

bool propagator_load(Propagator *propagator, Formula *rules) {
  Buffer *storage = propagator->storage;
  Sink sink;
  buffer_clear(&storage[CLAUSES]);
  sink_start(&sink, store_literals, &storage[CLAUSES]);
  if (!formula_emit(rules, &sink))
    return false;
  size_t total = storage[CLAUSES].size / sizeof(Literal);
  Literal literals = positive(rules->variables + 1);
  propagator->literals = literals;
  propagator->clauses = (Literal *)(void *)storage[CLAUSES].data;
  propagator->lists = buffer_zeroed(&storage[LISTS], literals + 1, sizeof(Occurrences));
  propagator->entries = buffer_array(&storage[ENTRIES], total, sizeof(uint32_t));
  propagator->is_true = buffer_zeroed(&storage[VALUES], literals, sizeof(bool));
  propagator->trail = buffer_array(&storage[TRAIL], literals, sizeof(Literal));
  propagator->assigned = 0;
  if (!propagator->lists || !propagator->entries || !propagator->is_true || !propagator->trail)
    return false;
  index_clauses(propagator, total);
  return true;
}

void propagator_free(Propagator *propagator) {
  for (size_t i = 0; i < COUNT_OF(propagator->storage); i++)
    buffer_free(&propagator->storage[i]);
}

/* Without branches: most implied literals are true already, in no pattern. */
static bool imply_all(Propagator *propagator, const Literal *implied, size_t count) {
  bool *is_true = propagator->is_true, conflict = false;
  Literal *end = propagator->trail + propagator->assigned;
  for (size_t i = 0; i < count; i++) {
    Literal literal = *end = implied[i];
    conflict |= is_true[literal ^ 1];
    end += !is_true[literal];
    is_true[literal] = true;
  }
  propagator->assigned = (size_t)(end - propagator->trail);
  return !conflict;
}

static bool visit_watchers(Propagator *propagator, Literal falsified) {
  Occurrences *list = &propagator->lists[falsified];
  uint32_t *watchers = propagator->entries + list->first + list->binaries;
  for (uint32_t i = list->watchers; i--;) {
    Literal *clause = propagator->clauses + watchers[i], *next = clause + 2;
    Literal other = clause[0] ^ clause[1] ^ falsified;
    if (propagator->is_true[other])
      continue;
    while (propagator->is_true[*next ^ 1]) /* stops at the 0, whose negation is never true */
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
  if (!imply_all(propagator, &literal, 1))
    return false;
  for (; next < propagator->assigned; next++) {
    Literal falsified = negation(propagator->trail[next]);
    const Occurrences *list = &propagator->lists[falsified];
    if (!imply_all(propagator, propagator->entries + list->first, list->binaries) ||
        !visit_watchers(propagator, falsified))
      return false;
  }
  return true;
}

void propagator_undo(Propagator *propagator, size_t assigned) {
  assert(assigned <= propagator->assigned);
  while (propagator->assigned > assigned)
    propagator->is_true[propagator->trail[--propagator->assigned]] = false;
}
