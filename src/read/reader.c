/*     bytes --> window --> blocks --> entries
 *                           |   `--> records --^
 *                           `------> cells ----^
 *
 * text/     undoes gzip and the encoding, and keeps a window of the input as plain glyphs
 * blocks/   cuts that into grids, lines, records, ISS text and prose; nothing else moves through it
 * cells/    finds the cells in a line, tells a puzzle from other text, and makes a grid of them
 * records/  parses brackets and markup into one kind of tree, and knows what names mean
 * formats/  reads the formats of other programs: ISS, f-puzzles, Solo
 * entries/  puts the blocks together into puzzles, and accounts for whatever is left over
 */
#include "read/reader.h"

#include "read/blocks/cutter.h"
#include "read/entries/held.h"
#include "read/entries/make.h"
#include "read/entries/output.h"
#include "read/entries/plain_lines.h"
#include "read/entries/take.h"
#include "read/entries/unread.h"

/* Bounds a chunk of large grids or long lines. */
enum { CHUNK_BYTES = 320 << 10 };

/* A field is read as an input of its own, so that it may be in any layout. A fault of that input,
 * such as that it holds no puzzle, is none of the record's. */
static void read_field(Reader *outer, Piece text, const ReadOptions *options, Chunk *entries) {
  ReadOptions own = {.box = options->box,
                     .symbols = options->symbols,
                     .as_read = options->as_read,
                     .holds_answers = options->holds_answers,
                     .scores_answers = options->scores_answers,
                     .cancel = options->cancel};
  uint64_t index = 0;
  Reader *reader = reader_open((Input){"", -1, text.text, text.size, NULL}, &own, &index);
  if (!reader) {
    entries->out_of_memory = true;
    return;
  }
  reader->depth = outer->depth + 1;
  reader->answer_layout = ANSWERS_AMONG_PROSE;
  window_of(reader)->outer = window_of(outer);
  window_of(reader)->outer_offset = text.at;
  while (reader_read(reader, entries, SIZE_MAX) && !entries->out_of_memory)
    continue;
  if (chunk_size(entries) && !chunk_entry(entries, chunk_size(entries) - 1)->index)
    chunk_drop_last(entries);
  reader_close(reader);
}

Reader *reader_open(Input input, const ReadOptions *options, uint64_t *index) {
  Reader *reader = calloc(1, sizeof *reader);
  if (!reader)
    return NULL;
  reader->options = *options;
  reader->options.switches = options->holds_answers ? 0 : options->switches;
  reader->index = index;
  reader->read_field = read_field;
  cutter_open(&reader->cutter, input, &reader->options);
  return reader;
}

void reader_close(Reader *reader) {
  if (!reader)
    return;
  cutter_close(&reader->cutter);
  block_free(&reader->block);
  free_found(&reader->found);
  free_found(&reader->held);
  free_unread(&reader->remarks.head);
  free_unread(&reader->remarks.title);
  free_unread(&reader->remarks.paragraph);
  chunk_free(&reader->probe);
  chunk_free(&reader->rival);
  chunk_free(&reader->undecided);
  RELEASE(reader->tokens);
  buffer_free(&reader->value);
  buffer_free(&reader->scratch);
  free(reader);
}

static bool lacks_memory(Reader *reader) {
  reader->out_of_memory |= cutter_lacks_memory(&reader->cutter, &reader->block) ||
                           found_lacks_memory(&reader->found) || reader->probe.out_of_memory ||
                           reader->rival.out_of_memory || reader->undecided.out_of_memory ||
                           reader->tokens.failed || reader->value.failed || reader->scratch.failed;
  return reader->chunk->out_of_memory |= reader->out_of_memory;
}

double reader_offset(const Reader *reader) {
  const Window *window = &reader->cutter.window;
  double share =
      window_end(window) ? (double)reader->cutter.state.at / (double)window_end(window) : 0;
  return share * (double)window->decoder.source.offset;
}

/* A rule that is stated below the last record, or in an input without any puzzle, has none. */
static void refuse_stray_rule(Reader *reader) {
  const Remarks *remarks = &reader->remarks;
  const Unread *stray = reader->entries ? &remarks->title : &remarks->head;
  if (!stray->line)
    return;
  clear_found(&reader->found);
  add_unread(&reader->found.context.unread, stray);
  hand_over(reader, &reader->found);
}

static void finish(Reader *reader) {
  Window *window = window_of(reader);
  const char *failure = window->decoder.source.failure;
  uint64_t end = reader->cutter.state.at;
  refuse_stray_rule(reader);
  decide_answer_layout(reader, ANSWERS_ON_LINES);
  if (failure)
    hand_over_fault(reader, end ? line_of(reader, end) : 0, "%s", failure);
  else if (!reader->entries)
    hand_over_fault(reader, line_of(reader, end > window->start ? end - 1 : end),
                    "no puzzle found; expected 81 cells on a line, or a grid of rows with a side "
                    "from 4 to 49");
  reader->ended = true;
}

/* ISS rules and a grid without boxes are read only when their puzzle is handed over. Until then
 * their text has to stay in the window, so that an error can show it. */
static uint64_t first_offset_needed(const Found *held) {
  const TokenList *cells = &held->cells_without_boxes;
  uint64_t rules_at = held->context.iss.size ? held->context.iss_at : UINT64_MAX;
  return cells->size && cells->items[0].at < rules_at ? cells->items[0].at : rules_at;
}

static bool take_next_block(Reader *reader) {
  Window *window = window_of(reader);
  window->pinned = reader->holds ? first_offset_needed(&reader->held) : UINT64_MAX;
  window->keeps_puzzle_waiting = reader->holds;
  if (!cut_block(&reader->cutter, !chunk_size(reader->chunk) || window->outer, &reader->block))
    return false;
  if (lacks_memory(reader) || is_cancelled(reader->options.cancel))
    return false;
  take_block(reader);
  if (reader->block.kind == BLOCK_END && !lacks_memory(reader))
    finish(reader);
  return true;
}

/* Knowing the end now saves a caller with one puzzle from starting a thread for the next. */
static bool is_at_known_end(const Reader *reader) {
  const Window *window = &reader->cutter.window;
  return window->ended && reader->cutter.state.at == window_end(window);
}

bool reader_read(Reader *reader, Chunk *chunk, size_t wanted) {
  const Buffer *header = &reader->cutter.header;
  reader->chunk = chunk;
  chunk->file = window_of(reader)->decoder.source.input.name;
  size_t first_bytes = window_of(reader)->outer ? chunk_bytes(chunk) : 0;
  while (!reader->ended && !lacks_memory(reader)) {
    bool has_room = chunk_size(chunk) < wanted && chunk_bytes(chunk) - first_bytes < CHUNK_BYTES;
    if (!has_room && !is_at_known_end(reader))
      break;
    if (!(has_room && read_plain_lines(reader, wanted - chunk_size(chunk))) &&
        !take_next_block(reader))
      break;
  }
  if (reader->options.keep_text && !reader->options.switches && header->size)
    chunk->header = chunk_keep(chunk, header->data, header->size);
  return !reader->ended && !lacks_memory(reader) && !is_cancelled(reader->options.cancel);
}
