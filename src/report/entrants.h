/* What a run file tells of an engine. */
#pragma once

#include "bench/rows.h"

/* Fills in a row of each engine of a sorted run, and returns how many there are. */
size_t list_engines(const BenchRun *run, const Row *rows[MAX_CONTESTANTS]);

/* It was named by the user: a program, a library or an outside solver. */
bool is_users_engine(const BenchRun *run, const Row *row);

/* A sentence or two on what the engine is. Not escaped. */
void describe_engine(Buffer *text, const BenchRun *run, const Row *row);
