/* Formulas as DIMACS CNF text. */
#pragma once

#include "encode/formula.h"

/* Generates the clauses once, only to count them and their variables, and to fill the commentary if
 * that is not NULL. */
uint64_t count_clauses(Formula *formula, Commentary *commentary);

/* Appends the comments that say how to read a formula, and its "p cnf" line. */
void dimacs_header(Buffer *text, const Formula *formula, uint64_t clauses);

/* A sink's receiver that appends clauses to a Buffer, one on a line. */
ReceiveLiterals dimacs_append;
