/* Formulas as DIMACS CNF text. */
#pragma once

#include "encode/formula.h"

/* Appends the comments that say how to read the formula, and the "p cnf" line for it and
 * `extra_clauses` more. The clauses are generated once here, to be counted. */
void dimacs_header(Buffer *text, Formula *formula, unsigned extra_clauses);

/* A sink's receiver that appends clauses to a Buffer, one on a line. */
ReceiveLiterals dimacs_append;
