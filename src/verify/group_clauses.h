/* Clauses about groups of cells that hold different digits, such as a cage. They say which digits
 * a group holds, whichever of its cells has each. A solver can then reason as a person does: a
 * cage of 3 in two cells holds 1 and 2, so the rest of its row does not.
 *
 * The Builder, with which all of a variant's clauses are written, is here too. */
#pragma once

#include "cnf.h"

/* Cells that hold different digits. Helper `holds + d` means that one of them holds digit d. */
typedef struct {
  int size, cells[FACT_MAX_SIDE], holds;
} CellGroup;

enum { MOST_SHARED_GROUPS = 1024, MOST_CNF_WORK = 20000000 };

typedef struct {
  Cnf *cnf;
  const Claim *claim;
  bool differ[FACT_MAX_CELLS][FACT_MAX_CELLS]; /* a fact says that these two cells differ */
  int group_count;
  CellGroup groups[MOST_SHARED_GROUPS]; /* those that have helpers already */
} Builder;

/* Once this is true the formula will be refused, so the writers may stop anywhere. */
static inline bool is_too_large(const Cnf *cnf) { return cnf->work > MOST_CNF_WORK; }

/* Returns the first of so many new variables. */
static inline int cnf_helpers(Cnf *cnf, int64_t count) {
  int first = cnf->variables + 1;
  cnf->work += 8 * count;
  cnf->variables += is_too_large(cnf) ? 0 : (int)count;
  return first;
}

/* If the first of two cells holds digit d, the second holds one of the set `followers[d]`. */
void state_pair(Builder *builder, const int *cells, const int *followers);

/* The group's digits are one of these sets. Each set gets a helper that means "they are this set",
 * and the first of those helpers is returned. */
int state_sets(Builder *builder, CellGroup group, List sets);

/* A house holds each digit in exactly one of the groups and single cells that it is made of. */
void state_house_by_groups(Builder *builder, const Fact *house);
