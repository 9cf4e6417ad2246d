/* Two engines behind the interface of one. It serves callers that ask many questions about a
 * puzzle, such as the search for the smallest solution. The lead answers each question, unless it
 * is slow and the helper overtakes it in the rounds. */
#pragma once

#include "compare/rounds.h"

/* Zeroed is ready for pair_up. */
typedef struct {
  Engine engine;
  Engine *lead, *helper;
  Crew *crew;
  Budget helper_budget;
  Effort helper_effort; /* on all questions since pair_up */
  Alarm alarm;          /* for the lead; set it after pair_up */
  bool helped;          /* the helper has answered one of them */
  Buffer solutions;
} Pair;

/* Borrows both engines. A task's budget and an outcome's effort are the lead's, and the pair gives
 * up when the lead does. The helper may be NULL. The result needs no closing. */
Engine *pair_up(Pair *pair, Engine *lead, Engine *helper, Budget helper_budget, Crew *crew);

void pair_free(Pair *pair);
