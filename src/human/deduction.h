/* What a technique has found: a digit to write in or candidates to remove, and for a hint the
 * reason in words. A rating needs no reasons, so there `cite` and `tell` do nothing. */
#pragma once

#include "base/budget.h"
#include "human/print_digit.h"
#include "human/supposition.h"

typedef ARRAY(Mark) Marks;

typedef struct {
  /* The question. Ratings are in tenths. */
  const Sheet *sheet;
  int rating; /* starts as the technique's own; a technique adds to it for a harder case */
  int most;   /* a step that is rated higher is of no use */
  int ample;  /* a step that is rated up to this will do, so the search for an easier one can end */
  unsigned first_cell; /* where a search for chains starts: those before it have just been tried */
  const Meter *meter;
  ChainMemory *chain_memory;

  /* The answer. */
  bool fills;
  Mark filled;
  Marks removed;

  /* Its reason. */
  PrintDigit *print_digit; /* NULL in a rating */
  const void *context;     /* of print_digit */
  Marks used;              /* the candidates that it rests on */
  Buffer text;
} Deduction;

/* A technique. It leaves the deduction as it was unless it returns true. `form` chooses among
 * related techniques, such as pairs and triples; each one's header says how. */
typedef bool Find(Deduction *deduction, unsigned form);

static inline void conclude_fill(Deduction *deduction, Mark mark) {
  assert(has_candidate(deduction->sheet, mark));
  deduction->fills = true;
  deduction->filled = mark;
}

/* The first removes members of a group, and the second a digit from each cell that sees all of
 * `cells`. Each returns whether there was any such candidate. */
bool conclude_remove(Deduction *deduction, unsigned group, Digits members);
bool conclude_remove_from_peers(Deduction *deduction, unsigned digit, const unsigned *cells,
                                unsigned count);

/* The reasoning rests on these of a group's members. */
void cite(Deduction *deduction, unsigned group, Digits members);

/* Appends to the sentence, like printf, with these codes:
 *
 *   code  takes               prints
 *   %c    a cell              r4c7
 *   %d    a digit             7
 *   %a    a digit             a 7, an 8
 *   %u    a unit              row 4
 *   %D    Digits              2, 5 and 7
 *   %O    Digits              2, 5 or 7
 *   %P    a unit, Digits      r4c1 and r4c7: the cells at those positions in the unit
 *   %U    a UnitKind, Digits  rows 1 and 4
 *   %R    nothing             r4c7 cannot be 2: all that the deduction removes */
void tell(Deduction *deduction, const char *format, ...);
