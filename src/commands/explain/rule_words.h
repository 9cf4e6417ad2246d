/* What an explanation says about rules, in words. */
#pragma once

#include "diagnose/blame.h"
#include "write/record.h"

typedef enum { BLAME_CONFLICT, BLAME_SUSPECTS, BLAME_REDUNDANT, BLAME_FIXES } BlameList;

size_t count_blamed(const Blame *blame, BlameList list);

/* A sentence that ends with the start of the list, or nothing if that is empty. */
void print_blamed(Buffer *text, const Blame *blame, const char *before, BlameList list);

/* The whole list, with commas between its items. Null if it is empty, or without `blame`. */
void record_blamed(Record *record, const char *name, const Blame *blame, BlameList list);
