/* What a technique reports. In a rating, nobody reads the reasons, so they are not written down. */
#pragma once

#include "base/budget.h"
#include "human/print_digit.h"
#include "human/supposition.h"

typedef struct {
  const Sheet *sheet;
  int rating;      /* starts as the technique's own; a technique may add to it */
  int most, ample; /* a rating above the first is of no use, and none need be below the second */
  unsigned first_cell; /* where a long search starts: the cells before it have just been tried */
  const Meter *meter;
  ChainMemory *chain_memory;

  bool fills;
  Mark filled;
  Buffer removed; /* Marks */

  PrintDigit *print_digit; /* NULL in a rating */
  const void *context;
  Buffer used, text;
} Deduction;

/* Leaves the deduction as it was unless it returns true. What `form` means is the technique's. */
typedef bool Find(Deduction *deduction, unsigned form);

static inline size_t mark_count(const Buffer *marks) { return marks->size / sizeof(Mark); }

static inline Mark mark_at(const Buffer *marks, size_t index) {
  return ((const Mark *)(const void *)marks->data)[index];
}

static inline void conclude_fill(Deduction *deduction, Mark mark) {
  deduction->fills = true;
  deduction->filled = mark;
}

/* Each returns whether there was any such candidate. */
bool conclude_remove(Deduction *deduction, unsigned group, Digits members);
bool conclude_remove_from_peers(Deduction *deduction, unsigned digit, const unsigned *cells,
                                unsigned count);

/* The reasoning rests on these of a group's members. */
void cite(Deduction *deduction, unsigned group, Digits members);

/* Appends to the sentence. The codes take an unsigned, and the capital ones a set of Digits
 * instead:
 *
 *   %c  a cell    %d  a digit    %a  "a 7" or "an 8"    %u  a unit
 *   %D  digits, with "and"       %O  digits, with "or"
 *   %P  a unit and then positions in it, as cells       %U  a UnitKind and then which of those
 *   %R  takes nothing: what the deduction removes */
void tell(Deduction *deduction, const char *format, ...);
