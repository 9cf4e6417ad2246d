/* Which input file each puzzle came from. A path may differ from shard to shard, but bench reads
 * its inputs one after another, so each has its own range of indices. Within a puzzle set,
 * stretches of rows are therefore of one input if their ranges overlap, or are neighbours with the
 * same path. */
#include "report/inputs.h"

#include <stdlib.h>

/* A folder with a file for each puzzle is one collection, not hundreds of tables of one puzzle. */
enum { MOST_SINGLE_PUZZLE_FILES = 8 };

/* Rows that follow each other in a run file, and name the same path. */
typedef struct {
  Row *begin, *end;
  double low, high; /* of their indices */
} Stretch;

typedef struct {
  const Stretch *begin, *end;
  double high;
} Input;

static Stretch stretch_from(const BenchRun *run, Row *row) {
  Stretch stretch = {row, row + 1, row->index, row->index};
  for (const Row *end = row_at(run, row_count(run));
       stretch.end < end && !stretch.end->starts_file &&
       same_text(run, stretch.end->file, row->file);
       stretch.end++) {
    stretch.low = fmin(stretch.low, stretch.end->index);
    stretch.high = fmax(stretch.high, stretch.end->index);
  }
  return stretch;
}

static int by_set_and_index(const void *a, const void *b) {
  const Stretch *first = a, *second = b;
  int order = compare_numbers(first->begin->puzzle_set, second->begin->puzzle_set);
  if (!order)
    order = compare_numbers(first->low, second->low);
  return order ? order : (first->begin > second->begin) - (first->begin < second->begin);
}

static bool belongs_to(const BenchRun *run, const Input *input, const Stretch *stretch) {
  const Row *known = input->begin->begin;
  return stretch->begin->puzzle_set == known->puzzle_set &&
         (stretch->low <= input->high || same_text(run, stretch->begin->file, known->file));
}

static Input input_from(const BenchRun *run, const Stretch *first, const Stretch *end) {
  Input input = {first, first + 1, first->high};
  for (; input.end < end && belongs_to(run, &input, input.end); input.end++)
    input.high = fmax(input.high, input.end->high);
  return input;
}

static bool is_single_puzzle(const Input *input) { return input->begin->low == input->high; }

/* Where the inputs of one puzzle each end, from `first` on. It is `first` if they are few. */
static const Stretch *collection_end(const BenchRun *run, const Stretch *first,
                                     const Stretch *end) {
  const Stretch *next = first;
  size_t files = 0;
  for (; next < end && next->begin->puzzle_set == first->begin->puzzle_set; files++) {
    Input input = input_from(run, next, end);
    if (!is_single_puzzle(&input))
      break;
    next = input.end;
  }
  return files > MOST_SINGLE_PUZZLE_FILES ? next : first;
}

static void mark_rows(const Input *input, size_t number) {
  Text file = input->begin->begin->file;
  for (const Stretch *stretch = input->begin; stretch < input->end; stretch++)
    for (Row *row = stretch->begin; row < stretch->end; row++) {
      row->input = (double)number;
      row->file = file;
    }
}

static void number_stretches(const BenchRun *run, const Stretch *next, const Stretch *end) {
  for (size_t number = 0; next < end; number++) {
    const Stretch *collection = collection_end(run, next, end);
    do {
      Input input = input_from(run, next, end);
      mark_rows(&input, number);
      next = input.end;
    } while (next < collection);
  }
}

void number_inputs(BenchRun *run) {
  Buffer storage = {0};
  for (size_t i = 0; i < row_count(run);) {
    Stretch stretch = stretch_from(run, row_at(run, i));
    buffer_append(&storage, &stretch, sizeof stretch);
    i += (size_t)(stretch.end - stretch.begin);
  }
  Stretch *stretches = (Stretch *)(void *)storage.data;
  size_t count = storage.size / sizeof *stretches;
  run->rows.failed |= storage.failed;
  if (count) {
    qsort(stretches, count, sizeof *stretches, by_set_and_index);
    number_stretches(run, stretches, stretches + count);
  }
  buffer_free(&storage);
}
