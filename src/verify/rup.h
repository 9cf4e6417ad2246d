/* A set of clauses under unit propagation. Literals are within range, without repeats. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef struct Clauses Clauses;

/* NULL if memory ran out. */
Clauses *clauses_new(int variables);
void clauses_free(Clauses *clauses);

/* False if memory ran out; the set is then only good for freeing. */
bool clauses_add(Clauses *clauses, const int *literals, int size);

/* Reverse unit propagation: does making all these literals false lead to a conflict? */
bool clauses_imply(Clauses *clauses, const int *literals, int size);

bool clauses_out_of_memory(const Clauses *clauses);
