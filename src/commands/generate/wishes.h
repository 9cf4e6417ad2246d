/* What the user asks of generate: the values of its options, and the recipe that they make. */
#pragma once

#include "generate/recipe.h"
#include "run/run.h"

typedef struct {
  uint64_t count;
  double keep; /* negative if not given */
  OptionalNumber clues;
  int difficulty, technique, grade, grade_scheme;
  bool symmetry;
  char blank; /* 0 if not given */
  const char *from, *pattern_source;
  Grid pattern; /* as read from there */
  Digits pattern_cells[MAX_CELLS];
} Own;

Recipe recipe_of(const Run *run);

/* Why the options cannot stand together, and why they take no variant; or NULL. */
const char *why_wishes_clash(const Run *run);
const char *why_only_classic(const Own *own);

/* Appends the effort that was spent in vain, and on what, and returns the status for that. */
Status give_up(const Run *run, const Entry *entry, bool out_of_tries, Buffer *problem);
