/* Finds chains: suppose that a candidate is right, and follow what that implies. Its rivals are
 * wrong, so some group has just one member left, which is right, and so on. If a group ends up with
 * no member at all, the supposed candidate can be removed.
 *
 * Books draw a chain as a line whose two ends both rule out a candidate. That is the same thing:
 * supposing the candidate works along the line from both ends, and they meet in a group of two. */
#pragma once

#include "base/array.h"
#include "human/sheet.h"

enum {
  CHAIN_ONE_DIGIT = 1, /* links stay among the places of the supposed digit */
  CHAIN_FORCING = 2,   /* the group that runs empty may have more than two members */
  CHAIN_DYNAMIC = 4,   /* a link may use all that the chain has shown, and not just its last step */
};

/* That a candidate holds, or that it does not. */
typedef struct {
  Mark mark;
  bool holds;
  bool is_used;    /* the contradiction rests on it */
  uint16_t group;  /* if it holds: the group in which it was the last member left */
  uint32_t cause;  /* the fact that led to it */
  uint32_t length; /* the facts from the supposition to this one, both included */
} Fact;

/* Kept from one supposition to the next. Zeroed is ready. */
typedef struct {
  ARRAY(Fact) facts;
  ARRAY(uint32_t) denied_by;
  ARRAY(Digits) held, gone, linked;
  bool failed; /* memory has run out at some time, so a chain may have been missed */
} ChainMemory;

void chain_memory_free(ChainMemory *memory);

typedef struct {
  const Sheet *sheet;
  unsigned kind; /* CHAIN_ flags */
  Fact *facts;   /* in the order found */
  uint32_t count;
  uint32_t *denied_by;   /* for each candidate in `gone`: the fact that says so */
  Digits *gone;          /* for each group: the members that do not hold */
  const Digits *telling; /* for each group: the members whose denial can lead anywhere */
  Digits *held;          /* for each cell: the digits that do */

  bool is_complete; /* everything that follows was found; the search did not stop for length */
  unsigned size;    /* the facts in the smallest contradiction; 0 if there is none */
  unsigned emptied; /* the group that it leaves without a member */
} Supposition;

/* False if memory ran out. */
bool supposition_start(Supposition *supposition, const Sheet *sheet, unsigned kind,
                       ChainMemory *memory);

/* Returns whether there is a contradiction of at most so many facts. They then have `is_used`. */
bool suppose(Supposition *supposition, Mark mark, unsigned most_facts);
