/* The fields that the operations' records have in common. */
#pragma once

#include "run/worker.h"
#include "write/record.h"

/* index, file, line and puzzle. */
void record_entry(Record *record, const Chunk *chunk, const Entry *entry);

/* Those, and the fields up to `reason`. An operation adds its own, and then ends the record. */
void begin_result_record(Record *record, const Worker *worker, const Entry *entry,
                         const Result *result);
void end_result_record(Record *record, const Worker *worker, const Result *result);

/* The whole record of solve, and of one solution in a list, from 1; 0 stands for no list. */
void record_solved(Record *record, const Worker *worker, const Entry *entry, const Result *result);
void record_listed(Record *record, const Worker *worker, const Entry *entry, const Result *result,
                   uint64_t number);

/* The first half of ending a record, for fields that go after those of --stats. */
void record_stats(Record *record, const Worker *worker, const Result *result);

/* Appends an entry's error, or else why there is no solution, no answer or no cross-check. */
void print_entry_reason(Buffer *text, const Chunk *chunk, const Entry *entry, const Result *result);

/* What SAT, or else the backtracker, spent on a result. */
Effort effort_of(const Result *result, bool sat);

static inline void add_effort(Effort *total, Effort part) {
  total->steps += part.steps + part.free_steps;
  total->seconds += part.seconds;
}

/* Did the encoder's simplifying leave the SAT solver nothing to decide? */
bool settled_by_simplifying(const Result *result);
