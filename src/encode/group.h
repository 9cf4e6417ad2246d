/* Clauses over a group of variables of which exactly one holds. */
#pragma once

#include "encode/formula.h"

typedef struct {
  unsigned size;
  int variables[MAX_SIDE];
} Group;

static inline void group_add(Group *group, int variable) {
  assert(group->size < MAX_SIDE && variable);
  group->variables[group->size++] = variable;
}

static inline int new_helper(Formula *formula) { return ++formula->variables; }

static inline void emit_at_least_one(const Group *group, Sink *sink) {
  sink_clause(sink, group->variables, group->size);
}

/* How at-most-one is written for this group. The tuned path decides that by its size. */
AtMostOne at_most_one_for(const Formula *formula, const Group *group);

void emit_at_most_one(Formula *formula, const Group *group, Sink *sink);

/* Returns a helper that holds exactly if one of the variables does. */
int emit_either(Formula *formula, const int *variables, unsigned count, Sink *sink);
