/* Only like is compared with like. A run's rows are sorted into groups, and each group gets its own
 * tables and plots. Within a group, every engine ran every puzzle, under the same conditions. */
#pragma once

#include "bench/rows.h"

/* Sorts the rows by group, then by puzzle. False if memory ran out, which fails the run, or after
 * appending to `problem` why the rows cannot be shown. */
bool sort_into_groups(BenchRun *run, Buffer *problem);

typedef struct {
  BenchRun run;  /* a view of the group's rows, which is not to be freed */
  size_t number; /* from 1 */
  size_t end;    /* of its rows in the whole run */
} Group;

/* Moves on to the next group of a sorted run; from a zeroed one, to the first. */
bool next_group(const BenchRun *run, Group *group);

static inline bool is_only_group(const BenchRun *run, const Group *group) {
  return row_count(&group->run) == row_count(run);
}

typedef struct {
  char text[32];
} FilePrefix;

/* What the names of a group's files start with: "group-2-", or nothing for the only one. */
FilePrefix file_prefix(const BenchRun *run, const Group *group);

/* The name of a group's input file, or of its first and last. Not escaped. */
void print_input(Buffer *text, const BenchRun *group);

/* One sentence: what differs between the groups of a run that has several. */
void print_why_apart(Buffer *text, const BenchRun *run);

/* The group's number, and its own value for each thing that differs. Not escaped. */
void print_group_title(Buffer *text, const BenchRun *run, const Group *group);
