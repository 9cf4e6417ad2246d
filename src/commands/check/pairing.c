#include "commands/check/pairing.h"

static void reject_other_size(Chunk *answers, const Entry *puzzle) {
  Entry *answer = (Entry *)answer_for(answers, puzzle->index);
  if (!answer || answer->problem.size || puzzle->problem.size ||
      same_size(answer->shape, puzzle->shape))
    return;
  size_t start = answers->text.size;
  buffer_printf(&answers->text, "the answer has %u cells, but its puzzle has %u",
                grid_cells(answer->shape), grid_cells(puzzle->shape));
  *answer = (Entry){
      .index = answer->index, .line = answer->line, .problem = chunk_end_span(answers, start)};
}

static const char unpaired[] = "puzzles and answers do not pair up";

/* Ends the chunk before its entry `kept`, with a fault. `name` may be NULL. */
static bool refuse(Chunk *chunk, size_t kept, const char *cause, const char *name) {
  uint64_t line = kept < chunk_size(chunk) ? chunk_entry(chunk, kept)->line : 0;
  chunk->entries.size = kept * sizeof(Entry);
  size_t start = chunk->text.size;
  buffer_printf(&chunk->text, "%s: %s", unpaired, cause);
  if (name)
    buffer_printf(&chunk->text, " \"%s\"", name);
  chunk_add(chunk, &(Entry){.line = line, .problem = chunk_end_span(chunk, start)});
  return false;
}

static void note_early_end(Pairing *pairing, const Chunk *chunk, const Entry *puzzle) {
  print_place(&pairing->fault, chunk, &(Entry){.line = puzzle->line});
  buffer_printf(&pairing->fault, "error: %s: the answers end before this puzzle\n", unpaired);
  pairing->ended_early = true;
}

/* Ends the chunk with the cause for which the second file cannot be read on. */
static bool pass_on_fault(Chunk *chunk, size_t kept, const Chunk *answers, const Entry *fault) {
  Buffer cause = {0};
  print_place(&cause, answers, fault);
  buffer_print(&cause, chunk_text(answers, fault->problem));
  refuse(chunk, kept, buffer_string(&cause), NULL);
  chunk->out_of_memory |= cause.failed;
  buffer_free(&cause);
  return false;
}

/* Returns the second file's fault if it cannot be read, and otherwise NULL. */
static const Entry *take_from_second(Pairing *pairing, Chunk *chunk, const Entry *puzzle) {
  Cursor *second = &pairing->second;
  if (puzzle->index == 1 && puzzle->shape.side && !is_classic_shape(puzzle->shape))
    second->inputs.options.box = without_extra_cells(puzzle->shape); /* no answer shows that */
  const Entry *entry = pairing->ended_early ? NULL : cursor_next(second);
  if (!entry) {
    if (!pairing->ended_early && !is_cancelled(second->inputs.options.cancel))
      note_early_end(pairing, chunk, puzzle);
    return NULL;
  }
  if (!entry->index)
    return entry;
  pairing->has_gap |= pairing->last_line ? entry->line > pairing->last_line + 1
                                         : entry->follows_gap && entry->layout == LAYOUT_LINE;
  pairing->last_line = entry->layout == LAYOUT_LINE ? entry->line : 0;
  Entry *copy = chunk_copy(chunk->answers, &second->chunk, entry);
  if (copy)
    copy->index = puzzle->index;
  chunk->answers->file = second->chunk.file;
  return NULL;
}

/* If an input's first puzzle has no answer, most likely none has, and one message is enough. */
static bool refuse_unanswered(Chunk *chunk, size_t kept, const char *name) {
  if (name)
    return refuse(chunk, kept, "this puzzle has no answer in a column or key named", name);
  return refuse(chunk, kept,
                "this puzzle has no answer; give a data set with a solution column, or --answers "
                "FILE",
                NULL);
}

bool pair_answers(Pairing *pairing, Chunk *chunk, bool more) {
  Cursor *second = pairing->second.inputs.count ? &pairing->second : NULL;
  const ReadOptions *options = &pairing->second.inputs.options;
  chunk->answers->file = chunk->file;
  if (second)
    chunk_clear(chunk->answers);
  for (size_t i = 0; i < chunk_size(chunk); i++) {
    const Entry *entry = chunk_entry(chunk, i);
    if (!entry->index)
      return !second;
    const Entry *fault = second ? take_from_second(pairing, chunk, entry) : NULL;
    chunk->out_of_memory |=
        chunk->answers->out_of_memory || (second && second->chunk.out_of_memory);
    if (is_cancelled(options->cancel)) {
      chunk->entries.size = i * sizeof(Entry);
      return false;
    }
    if (fault)
      return pass_on_fault(chunk, i, &second->chunk, fault);
    if (pairing->ended_early && pairing->has_gap) /* the answers after it may have moved up */
      return refuse(chunk, i, "if an empty line stands for a missing answer, write a word there",
                    NULL);
    if (answer_for(chunk->answers, entry->index) || pairing->ended_early)
      pairing->answered_file = chunk->file;
    if (pairing->answered_file != chunk->file && !entry->problem.size)
      return refuse_unanswered(chunk, i, options->answer_name);
    reject_other_size(chunk->answers, entry);
  }
  if (more || !second || pairing->ended_early || !cursor_next(second))
    return true;
  return refuse(chunk, chunk_size(chunk), "there are more answers than puzzles", NULL);
}
