/* Writes the clauses of a variant's constraints. A literal may be a constant, so that decided cells
 * need no cases of their own: a clause with ALWAYS is dropped, and NEVER is left out of one. */
#pragma once

#include "encode/group.h"
#include "encode/rules/constraints.h"

#include <limits.h>

enum { ALWAYS = INT_MAX, NEVER = -ALWAYS };

/* Cells that differ, with a literal "one of them holds this digit" for each digit. */
typedef struct {
  Bitset cells;
  int holds[MAX_VARIANT_SIDE];
} Holder;

/* An automaton's step for one digit, between the literals of two states. */
typedef struct {
  int from, to;
  unsigned digit;
} Step;

typedef ARRAY(int) Values;

/* Zeroed is ready for writer_start. */
typedef struct {
  Formula *formula;
  Constraints *constraints;
  size_t current; /* the constraint that is being written */
  unsigned side;
  Digits digits[MAX_VARIANT_CELLS]; /* those of a cell whose literal is not NEVER */
  uint64_t literals;                /* so far, constants included */
  bool out_of_memory;
  ARRAY(int) clause; /* the one that is being written */
  int guard;         /* the clauses bind only where this literal holds: see write_choice */
  bool satisfied;    /* it has ALWAYS */
  ARRAY(Holder) holders;
  ARRAY(Step) steps;   /* scratch for an automaton */
  Values subtotals[2]; /* scratch for a sum: the last subtotal and the next */
  Sink sink;           /* into the formula's `rule_clauses` */
} Writer;

void writer_start(Writer *writer, Formula *formula, Constraints *constraints);
void writer_free(Writer *writer);

/* STOP_MEMORY or STOP_TOO_LARGE once the formula cannot be finished, and STOP_NONE until then. */
Stop writer_stop(const Writer *writer);

static inline bool is_guarded(const Writer *writer) { return writer->guard != ALWAYS; }

static inline int cell_literal(const Writer *writer, int cell, unsigned digit) {
  if (!(writer->digits[cell] & digit_bit(digit)))
    return NEVER;
  return writer->formula->open[cell] ? formula_variable(writer->formula, (unsigned)cell, digit)
                                     : ALWAYS;
}

static inline void put_literal(Writer *writer, int literal) {
  assert(literal);
  writer->literals++;
  writer->satisfied |= literal == ALWAYS;
  if (literal != NEVER && !writer->satisfied)
    PUSH(writer->clause, literal);
}

/* Puts the literals for some digits of a cell. */
void put_digits(Writer *writer, int cell, Digits digits);
void end_clause(Writer *writer);

void write_binary(Writer *writer, int a, int b);
void write_ternary(Writer *writer, int a, int b, int c);

/* A literal that holds exactly if one of these does, whatever the guard. */
int write_either(Writer *writer, const Group *literals);
void write_at_least_one(Writer *writer, const Group *literals);
void write_at_most_one(Writer *writer, const Group *literals);
