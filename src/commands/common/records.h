/* The fields that several commands' records have in common. */
#pragma once

#include "run/page.h"
#include "run/solving.h"

/* index, file, line and puzzle. */
void record_entry(Record *record, const Chunk *chunk, const Entry *entry);

/* Those, and the fields of the engines' result up to `reason`. */
void record_result(Record *record, const Page *page, const Entry *entry, const Result *result);

/* Times and effort, with --stats. */
void record_stats(Record *record, const Page *page, const Result *result);

/* All the fields of a count. */
void record_count(Record *record, const Page *page, const Entry *entry, const Result *count);

/* Appends an entry's error, or else why there is no solution, no answer or no cross-check. */
void print_entry_reason(Buffer *text, const Chunk *chunk, const Entry *entry, const Result *result);

/* What SAT, or else the backtracker, spent on a result. */
Effort effort_of(const Result *result, bool sat);

/* Did the encoder's simplifying leave the SAT solver nothing to decide? */
bool settled_by_simplifying(const Result *result);
