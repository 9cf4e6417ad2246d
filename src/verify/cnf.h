/* A formula as a list of clauses, which is written one literal at a time.
 *
 * A literal may be one of two constants, so that the writers need no special cases. Writing
 * (3 CNF_FALSE 5) stores (3 5), and writing (3 CNF_TRUE 5) stores nothing. */
#pragma once

#include "claim.h"

enum { CNF_TRUE = 1 << 30, CNF_FALSE = -CNF_TRUE };

typedef struct {
  int variables, clauses;
  List literals;  /* of all clauses, each ending in 0 */
  List starts;    /* where each clause starts among them */
  int finished;   /* where the clause that is being written starts */
  bool satisfied; /* that clause has CNF_TRUE */
  int64_t work;   /* the effort so far, by which absurdly large rules are refused */
  struct {
    int box_height, box_width, clauses;
  } sudoku; /* so many clauses at its start are the rules of Sudoku for this shape */
} Cnf;

/* Keeps only the first so many clauses. */
void cnf_cut(Cnf *cnf, int clauses);

/* Leaves it zeroed. */
void cnf_clear(Cnf *cnf);

/* The variable for "this cell holds this digit". Any higher variables are a variant's helpers. */
static inline int cnf_digit(const Claim *claim, int cell, int digit) {
  assert(cell >= 0 && cell < claim->cells && digit >= 0 && digit < claim->side);
  return claim->side * cell + digit + 1;
}

/* Appends a literal to the current clause, or with 0 ends it. */
void cnf_put(Cnf *cnf, int literal);

/* A whole clause of at most three literals. */
void cnf_ternary(Cnf *cnf, int a, int b, int c);
static inline void cnf_binary(Cnf *cnf, int a, int b) { cnf_ternary(cnf, a, b, CNF_FALSE); }

void cnf_exactly_one(Cnf *cnf, const int *literals, int size);
