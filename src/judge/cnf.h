/* A formula in memory, from an encoder's DIMACS text or from our own encoder. */
#pragma once

#include "base/array.h"
#include "encode/numbering.h"

/* PicoSAT takes some hundred bytes for each variable up to the highest, used or not. */
enum { MOST_VARIABLES = 5000000 };

/* Zeroed is empty. A clause is a pointer to its literals, which end with 0. */
typedef struct {
  ARRAY(int) literals;
  ARRAY(size_t) lines; /* the line on which each clause starts, if it was read */
  int variables;       /* the highest that occurs */
} Cnf;

/* Returns false after appending the line and the cause to `problem`. */
bool cnf_read(Cnf *cnf, const Buffer *text, Buffer *problem);

/* Changes a formula that is numbered from 111 to 999 to the plain numbering. Returns the numbering
 * that it had. */
Numbering *cnf_renumber(Cnf *cnf, Shape shape);

/* The extended encoding of a puzzle. It may have no rule that needs helper variables. */
void cnf_encode(Cnf *cnf, Puzzle puzzle);

void cnf_free(Cnf *cnf);

static inline bool cnf_failed(const Cnf *cnf) { return cnf->literals.failed || cnf->lines.failed; }

static inline size_t clause_size(const int *clause) {
  size_t size = 0;
  while (clause[size])
    size++;
  return size;
}

/* Walks the clauses, from NULL to NULL. */
const int *next_clause(const Cnf *cnf, const int *previous);

static inline size_t clause_line(const Cnf *cnf, size_t index) {
  assert(index < cnf->lines.size);
  return cnf->lines.items[index];
}
