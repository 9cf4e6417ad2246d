/* Checks lemmas by reverse unit propagation (RUP). To check (3 -5), assume -3 and 5, and make true
 * the last literal of every clause whose other literals are false. If some clause ends up all
 * false, the lemma follows. The caller has made sure that all literals are within range. */
#pragma once

#include <stdbool.h>

typedef struct Clauses Clauses;

/* NULL if memory ran out. If it runs out later, no lemma follows from then on. */
Clauses *clauses_new(int variables);
void clauses_free(Clauses *clauses);
bool clauses_out_of_memory(const Clauses *clauses);

void clauses_add(Clauses *clauses, const int *literals, int size);

/* Removes a clause with these literals, if there is one. The units that it gave stay. */
void clauses_delete(Clauses *clauses, const int *literals, int size);

/* Does making all these literals false lead to a conflict? */
bool clauses_imply(Clauses *clauses, const int *literals, int size);
