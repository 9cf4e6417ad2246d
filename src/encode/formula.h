/* A puzzle as a formula: which variables there are, and what they mean.
 *
 * Variable side * cell + digit + 1 says that the cell holds the digit, which gives 1 to 729 on
 * 9x9. The tuned form alone renumbers them, because a solver pays for every variable it is told
 * of, decided or not. */
#pragma once

#include "base/array.h"
#include "base/budget.h"
#include "encode/clause_sink.h"
#include "encode/encoding.h"
#include "encode/units.h"

/* A variant whose rules take more is not encoded. */
enum { MAX_RULE_LITERALS = 10000000 };

typedef struct Variant Variant;

/* A zeroed Formula is ready for formula_prepare, any number of times. */
typedef struct {
  Encoding encoding;
  Puzzle puzzle;
  bool omits_derived_sums; /* set by the caller, to leave out innies and outies */
  bool explains;           /* set by the caller, for comments in DIMACS */
  Stop failure;            /* STOP_MEMORY or STOP_TOO_LARGE: a variant has no formula */
  bool refuted;            /* by simplification */
  int cell_variables;
  int prepared_variables; /* with the helpers of a variant's rules */
  int variables;          /* with the helpers, once the clauses are emitted */
  Units units;
  Digits candidates[MAX_CELLS];  /* after simplification */
  Digits open[MAX_CELLS];        /* the digits whose variables appear in the rules */
  int first_variable[MAX_CELLS]; /* a cell's variables are consecutive */

  Variant *variant;
  ARRAY(int) rule_clauses;  /* each ends in 0; written before emitting, so their size is known */
  Commentary rule_comments; /* on those */
  uint64_t rule_work;       /* what writing them took, in steps of a few nanoseconds */
} Formula;

/* The puzzle must outlive the formula's use. */
void formula_prepare(Formula *formula, Encoding encoding, Puzzle puzzle);
void formula_free(Formula *formula);

/* Did simplification refute the puzzle, or leave neither a cell nor a variant's rule open? */
bool is_settled(const Formula *formula);

/* Sends all clauses, and flushes the sink. Returns false if it refused them, or on a failure. */
bool formula_emit(Formula *formula, Sink *sink);

static inline int plain_variable(Shape shape, unsigned cell, unsigned digit) {
  return (int)(cell * shape.side + digit + 1);
}

/* For a digit that is open in the cell. */
static inline int formula_variable(const Formula *formula, unsigned cell, unsigned digit) {
  assert(formula->open[cell] & digit_bit(digit));
  unsigned rank = formula->encoding.form == FORM_TUNED
                      ? count_digits(formula->open[cell] & (digit_bit(digit) - 1))
                      : digit;
  return formula->first_variable[cell] + (int)rank;
}

typedef bool VariableHolds(void *model, int variable);

/* Reads a model into a grid. A wrong model gives a grid that fails the rule check. A settled
 * formula needs no model, so `holds` may then be NULL. */
void formula_decode(const Formula *formula, VariableHolds *holds, void *model, Grid grid);

/* Sends the clause that forbids this solution and no other, and flushes the sink. */
bool formula_forbid(const Formula *formula, Grid solution, Sink *sink);
