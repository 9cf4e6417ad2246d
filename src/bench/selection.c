#include "bench/selection.h"

#include "base/random.h"

#include <assert.h>

/* Without --engines and --sample, larger inputs are sampled: the textbook search needs up to its
 * timeout for each puzzle. */
enum { MOST_CELLS_BY_DEFAULT = 81 * 1000, SAMPLE_CELLS = 81 * 200 };

static void add_puzzle(Selection *selection, const char *file, const Chunk *from,
                       const Entry *entry) {
  chunk_copy(&selection->chunk, from, entry);
  PUSH(selection->files, file);
  selection->chunk.out_of_memory |= selection->files.failed;
}

static void read_all(Selection *all, Selection *selection, Inputs inputs) {
  Cursor cursor = {.inputs = inputs};
  for (const Entry *entry; !all->chunk.out_of_memory && (entry = cursor_next(&cursor));)
    if (!entry->problem.size)
      add_puzzle(all, cursor.chunk.file, &cursor.chunk, entry);
    else if (selection->errors++ < ERRORS_NAMED)
      print_entry_error(&selection->messages, &cursor.chunk, entry);
  buffer_print(&selection->messages, buffer_string(&cursor.warnings));
  all->chunk.out_of_memory |= cursor.chunk.out_of_memory;
  cursor_close(&cursor);
}

static uint64_t default_sample(const Chunk *chunk) {
  uint64_t cells = 0;
  for (size_t i = 0; i < chunk_size(chunk); i++)
    cells += chunk_entry(chunk, i)->shape.cells;
  return cells > MOST_CELLS_BY_DEFAULT ? chunk_size(chunk) * SAMPLE_CELLS / cells
                                       : chunk_size(chunk);
}

static uint64_t mix(uint64_t fingerprint, uint64_t value) {
  return random_next(&(Random){fingerprint ^ value});
}

/* The cells and the rules' clues are enough to tell inputs apart. */
static uint64_t add_to_fingerprint(uint64_t fingerprint, Puzzle puzzle) {
  assert(puzzle.grid.cells); /* read_all has left out the errors */
  for (unsigned cell = 0; cell < puzzle.grid.shape.cells; cell++)
    fingerprint = mix(fingerprint, grid_get(puzzle.grid, cell));
  for (size_t i = 0; i < puzzle.rules.count; i++)
    fingerprint = mix(fingerprint, (uint64_t)puzzle.rules.items[i].value);
  return fingerprint;
}

/* Knuth's selection sampling. All shards draw the same sample, so they add up to it. */
bool select_puzzles(Selection *selection, Inputs inputs, Sampling sampling) {
  Selection all = {0};
  read_all(&all, selection, inputs);
  Random random = {sampling.seed};
  uint64_t count = chunk_size(&all.chunk), sample = sampling.size;
  if (!sample)
    sample = sampling.automatic ? default_sample(&all.chunk) : count;
  selection->seen = count;
  selection->chosen = sample < count ? sample : count;
  for (size_t i = 0; i < count && !all.chunk.out_of_memory; i++) {
    const Entry *entry = chunk_entry(&all.chunk, i);
    if (random_below(&random, (unsigned)(count - i)) >= sample)
      continue;
    sample--;
    selection->fingerprint =
        add_to_fingerprint(selection->fingerprint, chunk_puzzle(&all.chunk, entry));
    if (is_in_shard(sampling.shard, entry->index))
      add_puzzle(selection, file_of(&all, i), &all.chunk, entry);
  }
  bool enough = !all.chunk.out_of_memory && !selection->chunk.out_of_memory;
  selection_free(&all);
  return enough;
}

void selection_free(Selection *selection) {
  chunk_free(&selection->chunk);
  RELEASE(selection->files);
  buffer_free(&selection->messages);
}
