#include "bench/rows.h"

#include <stdlib.h>

const char *const family_names[] = {"backtracking", "sat", "native", "program", NULL};
const char *const ending_names[] = {"solved", "timeout", "wrong", "failed", NULL};

Text bench_run_text(BenchRun *run, const char *string, Text likely) {
  if (!strcmp(string, text_of(run, likely)))
    return likely;
  if (!run->strings.size)
    buffer_put(&run->strings, '\0');
  size_t start = run->strings.size;
  buffer_append(&run->strings, string, strlen(string) + 1);
  run->strings.failed |= start > UINT32_MAX;
  return run->strings.failed ? 0 : (Text)start;
}

int compare_puzzles(const BenchRun *run, const Row *a, const Row *b) {
  if (a->index != b->index)
    return a->index < b->index ? -1 : 1;
  return strcmp(text_of(run, a->puzzle), text_of(run, b->puzzle));
}

size_t puzzle_end(const BenchRun *run, size_t first) {
  size_t end = first + 1;
  while (end < row_count(run) && !compare_puzzles(run, row_at(run, first), row_at(run, end)))
    end++;
  return end;
}

void bench_run_free(BenchRun *run) {
  RELEASE(run->rows);
  buffer_free(&run->strings);
}

static int by_value(const void *a, const void *b) {
  return compare_numbers(*(const double *)a, *(const double *)b);
}

void sort_numbers(double *numbers, size_t count) {
  qsort(numbers, count, sizeof *numbers, by_value);
}
