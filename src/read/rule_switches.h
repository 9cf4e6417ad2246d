/* The rules that need no further data, and so can be given by name, as with --rules. */
#pragma once

#include "read/chunk.h"

/* Ends with NULL. A set of switches has a bit for each. */
extern const char *const switch_names[];

/* Gives an entry those rules that it lacks, or makes it an error if its size cannot have them. */
void apply_switches(Chunk *chunk, Entry *entry, unsigned switches);

/* The rules that switches stand for, kept in `scratch`. None if the size cannot have them all. */
Rules switched_rules(Chunk *scratch, Shape shape, unsigned switches);

/* Has a puzzle that was read with these switches any rule besides theirs? */
bool has_own_rules(Puzzle puzzle, unsigned switches);
