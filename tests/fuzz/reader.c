/* Any bytes give sound entries, and the same ones however they are cut into chunks. */
#undef NDEBUG
#include "read/reader.h"
#include "puzzle/rules/rules.h"
#include "write/iss.h"

#include <assert.h>

/* A last byte above 127 is not input but picks the options, so plain files serve as seeds. */
static ReadOptions take_options(Input *input) {
  static const unsigned boxes[8][2] = {[4] = {2, 2}, {3, 2}, {3, 3}, {4, 4}};
  static const char *const symbols[8] = {[4] = "numbers", "ABCD", "abcdefghi", "0123456789ABCDEF"};
  unsigned bits = input->size ? (uint8_t)input->bytes[input->size - 1] : 0;
  if (bits < 128)
    return (ReadOptions){.keep_text = input->size % 2, .holds_answers = input->size % 3 == 0};
  input->size--;
  return (ReadOptions){.box = shape_of(boxes[bits & 7][0], boxes[bits & 7][1]),
                       .symbols = symbols[bits >> 3 & 7],
                       .keep_text = bits & 64};
}

static void check_span(const Chunk *chunk, Span span) {
  assert(!span.size || span.offset + span.size < chunk->text.size);
  assert(!chunk_text(chunk, span)[span.size]);
}

/* Messages go to a terminal. */
static void check_message(const Chunk *chunk, Span span) {
  check_span(chunk, span);
  const uint8_t *text = (const uint8_t *)chunk_text(chunk, span);
  for (size_t i = 0; i < span.size; i++)
    assert((text[i] >= ' ' && text[i] != 0x7f) || text[i] == '\n');
}

static void check_puzzle(Grid puzzle, Symbols symbols) {
  Shape shape = puzzle.shape;
  assert(shape.side >= (is_square(shape) ? MIN_SIDE : FEWEST_DIGITS) && shape.side <= MAX_SIDE);
  assert(!is_square(shape) || box_size(shape) == shape.side);
  assert(!symbols.alphabet || strlen(symbols.alphabet) >= shape.side);
  for (unsigned cell = 0; cell < shape.cells; cell++) {
    Digits digits = grid_get(puzzle, cell);
    assert(!(digits & ~all_digits(shape)));
    assert(symbols.pencil_marks || one_digit(digits) || digits == all_digits(shape));
  }
}

/* Spelled out, the rules may be too many to read back. */
static void check_rules(Puzzle puzzle) {
  for (size_t i = 0; i < puzzle.rules.count; i++)
    assert(!rule_fault(&puzzle.rules.items[i], puzzle.grid.shape));
  Buffer text = {0};
  Chunk chunk = {0};
  uint64_t index = 0;
  print_iss(&text, puzzle);
  Reader *reader = reader_open((Input){"iss", -1, text.data, text.size}, &(ReadOptions){0}, &index);
  reader_read(reader, &chunk, 2);
  assert(chunk_size(&chunk) == 1);
  const Entry *entry = chunk_entry(&chunk, 0);
  assert(entry->shape.side == puzzle.grid.shape.side ||
         strstr(chunk_text(&chunk, entry->problem), "at most"));
  reader_close(reader);
  chunk_free(&chunk);
  buffer_free(&text);
}

static void transcribe(Buffer *transcript, const Chunk *chunk, const Entry *entry) {
  uint64_t numbers[] = {entry->index, entry->line, entry->column, entry->layout};
  buffer_append(transcript, numbers, sizeof numbers);
  buffer_append(transcript, chunk_text(chunk, entry->problem), entry->problem.size);
  buffer_append(transcript, chunk_text(chunk, entry->text), entry->text.size);
  if (!entry->problem.size)
    buffer_append(transcript, chunk->grids.data + entry->grid, grid_bytes(entry->shape));
}

static void check_entry(const Chunk *chunk, const Entry *entry) {
  check_span(chunk, entry->text);
  check_message(chunk, entry->problem);
  check_message(chunk, entry->excerpt);
  assert(entry->index ? entry->line : entry->problem.size);
  if (entry->problem.size)
    return;
  check_puzzle(chunk_grid(chunk, entry), entry->symbols);
  if (is_variant(entry) && fits_iss(entry->shape))
    check_rules(chunk_puzzle(chunk, entry));
}

static Buffer read_in_chunks(Input input, const ReadOptions *options, size_t wanted) {
  Buffer transcript = {0};
  Chunk chunk = {0};
  uint64_t index = 0, seen = 0;
  Reader *reader = reader_open(input, options, &index);
  for (bool more = true; more; chunk_clear(&chunk)) {
    more = reader_read(reader, &chunk, wanted);
    assert(!chunk.out_of_memory);
    check_span(&chunk, chunk.header);
    for (size_t i = 0; i < chunk_size(&chunk); i++) {
      const Entry *entry = chunk_entry(&chunk, i);
      seen += entry->index > 0;
      assert(entry->index ? entry->index == seen : !more);
      check_entry(&chunk, entry);
      assert(!options->box.side || !entry->shape.side || same_shape(entry->shape, options->box) ||
             is_variant(entry) || memchr(input.bytes, '~', input.size)); /* may name its size */
      transcribe(&transcript, &chunk, entry);
    }
  }
  assert(index == seen);
  assert(transcript.size); /* no input passes in silence */
  reader_close(reader);
  chunk_free(&chunk);
  return transcript;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Input input = {"fuzz", -1, size ? (const char *)bytes : "", size};
  ReadOptions options = take_options(&input);
  Buffer whole = read_in_chunks(input, &options, 1000);
  Buffer pieces = read_in_chunks(input, &options, 1 + size % 3);
  assert(whole.size == pieces.size && !memcmp(whole.data, pieces.data, whole.size));
  buffer_free(&whole);
  buffer_free(&pieces);
  return 0;
}
