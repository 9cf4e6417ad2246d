/* From text to a handle's puzzles, and the room for their results. */
#include "api/handle.h"

#include "write/grids.h"
#include "write/iss.h"

#include <inttypes.h>
#include <stdlib.h>

static size_t solution_bytes(const Entry *entry) {
  return (size_t)entry->shape.cells * (entry->symbols.alphabet ? 1 : 3) + 1;
}

static bool has_iss_rules(const Entry *entry) {
  return is_variant(entry) && fits_iss(entry->shape);
}

/* For each puzzle, the chunk's text gets its cells, room for its solution, and its rules. With that
 * room set aside now, threads can later store solutions without allocating or locking. */
static void keep_entry(satdoku *handle, const Chunk *from, const Entry *entry) {
  Chunk *to = &handle->puzzles;
  if (entry->problem.size && !handle->error[0])
    fail(handle, SATDOKU_BAD_INPUT, "line %" PRIu64 ": %s", entry->line,
         chunk_text(from, entry->problem));
  Entry *kept = entry->index ? chunk_copy(to, from, entry) : NULL;
  if (!kept || kept->problem.size)
    return;
  size_t start = to->text.size;
  print_puzzle(&to->text, chunk_grid(to, kept), kept->symbols);
  kept->text = chunk_end_span(to, start);
  buffer_extend(&to->text, solution_bytes(kept));
  if (has_iss_rules(kept)) {
    print_iss_rules(&to->text, chunk_puzzle(to, kept));
    buffer_put(&to->text, '\0');
  }
  to->out_of_memory |= to->text.failed;
}

static bool read_text(satdoku *handle, const char *text, size_t size) {
  const Settings *settings = &handle->settings;
  memcpy(handle->parsed_symbols, settings->symbols, sizeof settings->symbols);
  ReadOptions options = read_options_of(settings);
  options.symbols = options.symbols ? handle->parsed_symbols : NULL;
  options.cancel = NULL; /* a cancel waits for the next call that solves */
  uint64_t index = 0;
  Chunk part = {0};
  Input input = {"text", -1, text ? text : "", text ? size : 0, NULL};
  Reader *reader = reader_open(input, &options, &index);
  bool enough = reader;
  for (bool more = true; more && enough; chunk_clear(&part)) {
    more = reader_read(reader, &part, 1024);
    for (size_t i = 0; i < chunk_size(&part) && !part.out_of_memory; i++)
      keep_entry(handle, &part, chunk_entry(&part, i));
    enough = !part.out_of_memory && !handle->puzzles.out_of_memory;
  }
  reader_close(reader);
  chunk_free(&part);
  return enough;
}

satdoku_status satdoku_parse(satdoku *handle, const char *text, size_t size) {
  const Chunk *puzzles = &handle->puzzles;
  handle->error[0] = '\0';
  drop_puzzles(handle);
  if (!read_text(handle, text, size) || !ZEROED(handle->slots, chunk_size(puzzles))) {
    drop_puzzles(handle);
    return no_memory(handle);
  }
  for (size_t i = 0; i < chunk_size(puzzles); i++) {
    const Entry *entry = chunk_entry(puzzles, i);
    Slot *slot = &handle->slots.items[i];
    bool error = entry->problem.size;
    slot->result =
        (satdoku_result){.verdict = verdict_names[error ? VERDICT_ERROR : VERDICT_UNKNOWN],
                         .puzzle = error ? NULL : chunk_text(puzzles, entry->text),
                         .reason = error ? chunk_text(puzzles, entry->problem) : NULL,
                         .line = entry->line,
                         .unread = entry->unread.size ? chunk_text(puzzles, entry->unread) : NULL};
    slot->solution_room =
        error ? NULL : puzzles->text.data + entry->text.offset + entry->text.size + 1;
    if (!error && has_iss_rules(entry))
      slot->result.rules = slot->solution_room + solution_bytes(entry);
  }
  return handle->error[0] ? SATDOKU_BAD_INPUT : SATDOKU_OK;
}
