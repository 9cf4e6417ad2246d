/* A watcher is told what an engine does, while it does it. That is how `trace` sees a search.
 *
 * An engine first adds the facts that an event is about, and then tells the event in a sentence:
 *
 *   watcher_add(watcher, cell, digit);
 *   watcher_tell(watcher, EVENT_DEDUCE, "Deduce {all}.");      gives "Deduce r4c7=2."
 *
 * | in a sentence   | stands for                                                    |
 * | {all}, {any}    | the facts that are not denied, joined by "and", or by "or"    |
 * | {denied}        | the denied ones, joined by "and"                              |
 * | {cell}, {digit} | the two halves of the first fact                              |
 *
 * The watcher remembers what is on the board. So a deduction may repeat digits that are there
 * already, and an undo needs no facts: it takes back the last guess and all that followed it. */
#pragma once

#include "base/array.h"
#include "puzzle/shape.h"

typedef enum {
  EVENT_GUESS,
  EVENT_DEDUCE,
  EVENT_CONFLICT,
  EVENT_UNDO,
  EVENT_LEARN,
  /* No engine tells these. They end a trace. */
  EVENT_SOLUTION,
  EVENT_NONE,
  EVENT_CUT,
  EVENT_ERROR,
} EventKind;

/* "The cell holds the digit". With NO_CELL, `digit` is the number of a formula's helper variable.
 */
typedef struct {
  int cell;
  unsigned digit;
  bool denied;
} CellFact;

typedef struct Watcher Watcher;
struct Watcher {
  void (*see)(Watcher *watcher, EventKind kind, const char *sentence);
  ARRAY(CellFact) facts; /* of the next event */
};

void watcher_add(Watcher *watcher, unsigned cell, unsigned digit);
void watcher_deny(Watcher *watcher, unsigned cell, unsigned digit);
PRINTF_LIKE(3, 4) void watcher_tell(Watcher *watcher, EventKind kind, const char *format, ...);

/* Both in one, for a guess. */
void watcher_guess(Watcher *watcher, unsigned cell, unsigned digit);
