/* A list of givens to a grid, however the list was spelled: its base, its size and its damage. */
#pragma once

#include "read/layouts/common/entries.h"

typedef enum { PART_ROW, PART_COLUMN, PART_VALUE, PARTS } Part;

enum { ABSENT = -1 };

typedef struct {
  int parts[PARTS]; /* as written, or ABSENT */
  Place place;
} Given;

typedef struct {
  size_t count;
  int side;         /* if the text states it, else 0 */
  const char *flaw; /* the first damage, or NULL */
  Place flaw_place;
  size_t flaws;
  Given *items; /* room for MAX_CELLS */
} Givens;

void note_flaw(Givens *givens, Place place, const char *flaw);
void add_given(Givens *givens, Given given);

/* Does an earlier given name the same cell? */
bool repeats_cell(const Givens *givens, size_t index);

/* The side that the list's numbers suggest, or 0. */
int likely_side(const Givens *givens);

/* Adds the puzzle of a list that is not empty, or its error. Givens that
 * name no cells fill the grid in order. */
void accept_givens(Reader *reader, Origin origin, Givens *givens);
