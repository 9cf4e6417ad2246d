/* What the groups of clauses mean, in rows, columns and digits. Except for the first, these are
 * only for a sink that has a commentary, and are called just before the group is written. */
#pragma once

#include "encode/formula.h"

/* DIMACS comments on how to read any of the clauses. */
void print_how_to_read(Buffer *out, const Formula *formula);

/* `how_many` is "at least" or "at most". */
void explain_cell(const Formula *formula, Sink *sink, unsigned cell, const char *how_many);
void explain_unit(const Formula *formula, Sink *sink, unsigned unit, unsigned digit,
                  const char *how_many);

void explain_decided(const Formula *formula, Sink *sink, unsigned cell);

/* Of the triad with these cells: the clauses that define its helper, or for 0 its "at most one". */
void explain_triad(const Formula *formula, Sink *sink, const uint16_t *cells, unsigned size,
                   unsigned digit, int helper);
void explain_triads_of(const Formula *formula, Sink *sink, unsigned unit, unsigned digit);
