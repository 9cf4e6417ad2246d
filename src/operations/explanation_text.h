/* An explanation in words, and as the fields of a record. */
#pragma once

#include "operations/explain.h"
#include "operations/records.h"
#include "run/page.h"

/* The grid with the cells in question marked, and a few sentences. */
void print_explanation(Buffer *text, const Explained *explained, bool colour);

/* Each open cell's possible digits. Nothing unless there are several solutions. */
void print_candidates_table(Buffer *text, const Explained *explained);

/* Every field is there for every verdict, and null where it does not apply. */
void record_explanation(Record *record, Page *page, const Entry *entry, const void *result);
