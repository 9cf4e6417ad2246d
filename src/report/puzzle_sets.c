/* A run file does not name its run, and a path may differ from host to host, so the contents
 * decide. A file joins the first set that it fits: both planned as many puzzles, no index stands
 * for two different ones, and together they have no more than were planned.
 *
 * Two shards have no index in common, so that cannot tell whether they are of one input. The
 * fingerprint of all shards' puzzles does, where both files have one. */
#include "report/puzzle_sets.h"

#include <search.h>
#include <stdlib.h>

typedef struct {
  void *tree; /* a row for each puzzle, by index */
  double count, planned;
  uint64_t fingerprint; /* 0 while none of its files has one */
} PuzzleSet;

static int by_index(const void *a, const void *b) {
  return compare_numbers(((const Row *)a)->index, ((const Row *)b)->index);
}

/* It stands among the options, before those that the user gave. 0 if there is none. */
static uint64_t fingerprint_of(const BenchRun *run, const Row *row) {
  static const char key[] = " fingerprint=";
  const char *options = text_of(run, row->options), *found = strstr(options, key);
  return found && found < options + strcspn(options, ";") ? strtoull(found + strlen(key), NULL, 16)
                                                          : 0;
}

static bool fits(const PuzzleSet *set, const BenchRun *run, size_t first, size_t end) {
  size_t new_rows = 0;
  uint64_t fingerprint = fingerprint_of(run, row_at(run, first));
  if (set->planned != row_at(run, first)->planned ||
      (fingerprint && set->fingerprint && fingerprint != set->fingerprint))
    return false;
  for (size_t i = first; i < end; i++) {
    const Row *const *known = tfind(row_at(run, i), &set->tree, by_index);
    if (known && !same_text(run, (*known)->puzzle, row_at(run, i)->puzzle))
      return false;
    new_rows += !known;
  }
  double engines = (double)(end - first) / row_at(run, first)->puzzles;
  return set->count + (double)new_rows / engines <= set->planned;
}

static bool add_puzzle(PuzzleSet *set, const Row *row) {
  const Row *const *kept = tsearch(row, &set->tree, by_index);
  set->count += kept && *kept == row;
  return kept;
}

static size_t file_end(const BenchRun *run, size_t first) {
  size_t end = first + 1;
  while (end < row_count(run) && !row_at(run, end)->starts_file)
    end++;
  return end;
}

/* The trees only point to the run's rows, so there is nothing to free. */
static void keep_row(void *row) { (void)row; }

void number_puzzle_sets(BenchRun *run) {
  ARRAY(PuzzleSet) storage = {0};
  size_t files = 0, count = 0;
  for (size_t first = 0; first < row_count(run); first = file_end(run, first))
    files++;
  PuzzleSet *sets = ZEROED(storage, files);
  run->rows.failed |= !sets;
  for (size_t first = 0, end; sets && first < row_count(run); first = end) {
    size_t number = 0;
    end = file_end(run, first);
    while (number < count && !fits(&sets[number], run, first, end))
      number++;
    if (number == count)
      sets[count++].planned = row_at(run, first)->planned;
    if (!sets[number].fingerprint)
      sets[number].fingerprint = fingerprint_of(run, row_at(run, first));
    for (size_t i = first; i < end; i++) {
      row_at(run, i)->puzzle_set = (double)number;
      run->rows.failed |= !add_puzzle(&sets[number], row_at(run, i));
    }
  }
  for (size_t i = 0; sets && i < row_count(run); i++)
    row_at(run, i)->reached = sets[(size_t)row_at(run, i)->puzzle_set].count;
  for (size_t i = 0; i < count; i++)
    tdestroy(sets[i].tree, keep_row);
  RELEASE(storage);
}
