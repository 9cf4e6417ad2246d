/* Fills chunks a step at a time. Includes run one way: from here to layouts, tokens and text. */
#include "read/reader.h"

#include "read/layouts/common/entries.h"
#include "read/layouts/lines/qqwing.h"
#include "read/layouts/step.h"
#include "read/layouts/survey.h"
#include "read/layouts/variants/iss.h"
#include "read/rule_switches.h"

#include <stdlib.h>

/* Bounds a chunk of large grids or long lines. */
enum { CHUNK_BYTES = 320 << 10 };

Reader *reader_open(Input input, const ReadOptions *options, uint64_t *index) {
  Reader *reader = calloc(1, sizeof *reader);
  if (!reader)
    return NULL;
  reader->options = *options;
  reader->index = index;
  lines_open(&reader->lines, input, options->cancel);
  return reader;
}

enum { BUFFERS = 8 };

static Buffer *buffer_of(Reader *reader, size_t index) {
  Buffer *buffers[BUFFERS] = {&reader->glyphs,          &reader->spare,
                              &reader->tokens,          &reader->problem,
                              &reader->table.candidate, &reader->table.header,
                              &reader->literal.word,    &reader->literal.nest.tokens};
  return buffers[index];
}

void reader_close(Reader *reader) {
  if (!reader)
    return;
  lines_close(&reader->lines);
  for (size_t i = 0; i < BUFFERS; i++)
    buffer_free(buffer_of(reader, i));
  free(reader);
}

static bool ran_out_of_memory(Reader *reader) {
  for (size_t i = 0; i < BUFFERS; i++)
    reader->chunk->out_of_memory |= buffer_of(reader, i)->failed;
  reader->chunk->out_of_memory |= reader->lines.decoder.source.out_of_memory;
  return reader->chunk->out_of_memory;
}

double reader_offset(const Reader *reader) {
  const Lines *lines = &reader->lines;
  uint64_t decoded = lines->window_offset + lines->window.size;
  uint64_t used = reader->literal.active ? reader->literal.spot.byte : lines->cursor.offset;
  return decoded ? (double)lines->decoder.source.offset * (double)used / (double)decoded : 0;
}

static void finish(Reader *reader) {
  const Lines *lines = &reader->lines;
  const char *failure = lines->decoder.source.failure;
  uint64_t line = lines->cursor.number;
  if (is_cancelled(reader->options.cancel))
    return;
  if (failure)
    report_fault(reader, lines->cursor.offset || lines->window.capacity ? line : 0, failure);
  else if (!reader->entries)
    report_fault(reader, line > 1 ? line - 1 : 1,
                 "no puzzle found; expected 81 cells on a line, or a grid of rows");
}

/* Of the last entry of a step: could it be read again, without those before it? */
static bool has_lines_of_its_own(const Reader *reader, uint64_t entries_before, uint64_t start) {
  uint64_t added = reader->entries - entries_before;
  return added == 1 || (added && reader->context.last_start.offset > start);
}

bool reader_read(Reader *reader, Chunk *chunk, size_t wanted) {
  reader->chunk = chunk;
  chunk->file = reader->lines.decoder.source.input.name;
  if (reader->options.holds_answers && !reader->surveyed)
    survey_answers(reader);
  size_t first = chunk_size(chunk);
  bool more = true;
  while (more && ((chunk_size(chunk) < wanted && chunk_bytes(chunk) < CHUNK_BYTES) ||
                  iss_may_follow(reader))) {
    if (chunk_size(chunk) && !reader->literal.active && !lines_ready(&reader->lines, 0))
      break;
    bool in_literal = reader->literal.active;
    uint64_t before = reader->entries, start = reader->lines.cursor.offset;
    size_t room = chunk_size(chunk) < wanted ? wanted - chunk_size(chunk) : 1;
    more = read_step(reader, room) && !ran_out_of_memory(reader) &&
           !is_cancelled(reader->options.cancel);
    if (more && !in_literal && has_lines_of_its_own(reader, before, start) &&
        !pass_over_solution(reader))
      break;
  }
  remember_last_puzzle(reader);
  unsigned switches = reader->options.holds_answers ? 0 : reader->options.switches;
  for (size_t i = first; switches && i < chunk_size(chunk); i++)
    apply_switches(chunk, chunk_entry(chunk, i), switches);
  /* Knowing the end now saves a caller with one puzzle from starting a thread for the next. */
  more = more && (reader->literal.active || !lines_exhausted(&reader->lines));
  if (!more && !ran_out_of_memory(reader))
    finish(reader);
  if (reader->options.keep_text && !switches)
    chunk->header = chunk_keep(chunk, reader->table.header.data, reader->table.header.size);
  return more;
}
