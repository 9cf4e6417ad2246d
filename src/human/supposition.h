/* Suppose that a candidate holds, and follow what that implies until some group has no member left.
 *
 * Read from its middle, every chain is that. An ordinary one empties a group of two, and a forcing
 * chain a larger one. */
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
  bool holds, is_used;
  uint16_t group;  /* if it holds: of which it is the last member */
  uint32_t cause;  /* the fact that led to it */
  uint32_t length; /* of the chain up to and with it */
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
  unsigned kind;
  Fact *facts; /* in the order found */
  uint32_t count;
  uint32_t *denied_by;   /* for each candidate: the fact that it does not hold, if `gone` has it */
  Digits *gone;          /* for each group: the members that do not hold */
  const Digits *telling; /* for each group: the members whose denial can lead anywhere */
  Digits *held;          /* for each cell: the digits that do */

  bool ran_out;           /* of things that follow, rather than of room */
  unsigned emptied, size; /* the smallest contradiction, and the facts in it; 0 for none */
} Supposition;

/* False if memory ran out. */
bool supposition_start(Supposition *supposition, const Sheet *sheet, unsigned kind,
                       ChainMemory *memory);

/* Returns whether there is a contradiction of at most so many facts. They then have `is_used`. */
bool suppose(Supposition *supposition, Mark mark, unsigned most_facts);
