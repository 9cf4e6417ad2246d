/* Works out which input file each puzzle came from. Paths do not tell: one shard may have read
 * a.txt, and another /data/a.txt. But bench reads its inputs one after another, so each input has
 * its own range of indices. Rows with the indices 1, 3, 5 and rows with 2, 4, 6 therefore come from
 * one input, because their ranges overlap. So do neighbouring ranges that have the same path. */
#include "report/input_files.h"

#include <stdlib.h>

/* A folder with a file for each puzzle is one collection, not hundreds of tables of one puzzle. */
enum { MOST_SINGLE_PUZZLE_FILES = 8 };

/* Rows that follow each other in a run file, and name the same path. */
typedef struct {
  Row *begin, *end;
  double low, high; /* of their indices */
} Stretch;

/* The stretches that come from one input file. */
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

/* If many inputs of one puzzle each start at `first`, returns where they end; else `first`. */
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
  ARRAY(Stretch) stretches = {0};
  for (size_t i = 0; i < row_count(run);) {
    Stretch stretch = stretch_from(run, row_at(run, i));
    PUSH(stretches, stretch);
    i += (size_t)(stretch.end - stretch.begin);
  }
  run->rows.failed |= stretches.failed;
  if (stretches.size) {
    qsort(stretches.items, stretches.size, sizeof(Stretch), by_set_and_index);
    number_stretches(run, stretches.items, stretches.items + stretches.size);
  }
  RELEASE(stretches);
}
