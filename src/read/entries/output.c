#include "read/entries/output.h"

#include "puzzle/rule_check.h"
#include "read/entries/make.h"
#include "read/entries/parts.h"
#include "read/entries/unread.h"
#include "read/rule_switches.h"
#include "read/text/notes.h"

static Entry *add_to_chunk(Reader *reader, const Chunk *from, const Entry *entry) {
  Entry *added = chunk_copy(reader->chunk, from, entry);
  if (!added)
    return NULL;
  added->index = ++*reader->index;
  reader->entries++;
  if (entry->shape.side)
    reader->run_of_9x9 = is_9x9(entry->shape) ? reader->run_of_9x9 + 1 : 0;
  if (is_9x9(entry->shape))
    memcpy(reader->last_cells, chunk_cells(from, entry), sizeof reader->last_cells);
  else
    memset(reader->last_cells, 0, sizeof reader->last_cells);
  return added;
}

void decide_answer_layout(Reader *reader, AnswerLayout layout) {
  if (reader->answer_layout != ANSWERS_UNDECIDED)
    return;
  reader->answer_layout = layout;
  for (size_t i = 0; i < chunk_size(&reader->undecided); i++) {
    const Entry *entry = chunk_entry(&reader->undecided, i);
    if (layout == ANSWERS_ON_LINES || !entry->is_placeholder)
      add_to_chunk(reader, &reader->undecided, entry);
  }
}

/* True if the error has to wait for the first answer. No file has thousands of titles above that.
 */
static bool keep_undecided(Reader *reader, const Chunk *from, const Entry *entry) {
  enum { MOST_UNDECIDED = 4096 };
  if (!reader->options.holds_answers || reader->answer_layout != ANSWERS_UNDECIDED)
    return false;
  if (entry->problem.size && chunk_size(&reader->undecided) < MOST_UNDECIDED) {
    chunk_copy(&reader->undecided, from, entry);
    return true;
  }
  decide_answer_layout(reader,
                       entry->layout == LAYOUT_LINE ? ANSWERS_ON_LINES : ANSWERS_AMONG_PROSE);
  return false;
}

void hand_over_excuse(Reader *reader, uint64_t at) {
  Chunk *excuse = &reader->found.puzzle;
  if (reader->answer_layout == ANSWERS_AMONG_PROSE)
    return;
  clear_found(&reader->found);
  add_error(reader, excuse, at, "expected an answer on this line");
  Entry *entry = first_entry(excuse);
  if (!entry)
    return;
  entry->is_placeholder = true;
  entry->follows_gap = reader->block.after_gap;
  if (!keep_undecided(reader, excuse, entry))
    add_to_chunk(reader, excuse, entry);
}

static void refuse_stated_rule(Found *found) {
  Chunk *chunk = &found->puzzle;
  Unread *unread = &found->context.unread;
  Entry error = {.line = unread->line,
                 .column = unread->column,
                 .layout = chunk_size(chunk) ? first_entry(chunk)->layout : 0};
  found->text.failed |= chunk->out_of_memory;
  chunk_clear(chunk);
  buffer_printf(&chunk->text, UNAPPLIED_RULE, buffer_string(&unread->doubts));
  error.problem = chunk_end_span(chunk, 0);
  error.unread = chunk_keep(chunk, unread->doubts.data, unread->doubts.size);
  chunk_add(chunk, &error);
}

/* A full solution beside the puzzle that is none of it shows that a rule was missed. */
static bool breaks_puzzle(const Chunk *answers, Puzzle puzzle) {
  const Entry *answer = first_entry(answers);
  if (!answer || !same_size(answer->shape, puzzle.grid.shape) || puzzle.grid.shape.extra_cells)
    return false;
  Grid solution = {puzzle.grid.shape, chunk_grid(answers, answer).cells};
  return count_givens(solution) == solution.shape.cells && !is_solution(puzzle, solution);
}

/* A puzzle that has rules bears out a title that names a variant. */
static void add_doubts(Reader *reader, const Found *found, Entry *entry) {
  Chunk *chunk = reader->chunk;
  const Unread *unread = &found->context.unread;
  Buffer *all = &reader->scratch;
  all->size = 0;
  add_notes(all, chunk_text(chunk, entry->unread), entry->unread.size);
  add_notes(all, unread->doubts.data, unread->doubts.size);
  if (is_classic(chunk_puzzle(chunk, entry)))
    add_notes(all, unread->names.data, unread->names.size);
  if (!all->size)
    return;
  entry->unread = chunk_keep(chunk, all->data, all->size);
  entry->contradicts_solution |=
      !reader->options.scores_answers && breaks_puzzle(&found->answer, chunk_puzzle(chunk, entry));
}

static void hand_over_answer(Reader *reader, const Found *found, uint64_t index) {
  Chunk *answers = reader->chunk->answers;
  const Entry *answer = first_entry(&found->answer);
  Entry *added = answers && answer ? chunk_copy(answers, &found->answer, answer) : NULL;
  if (added) {
    added->index = index;
    added->line = added->line ? added->line : found->line;
  }
  reader->out_of_memory |= answers && answers->out_of_memory;
}

void hand_over(Reader *reader, Found *found) {
  const ReadOptions *options = &reader->options;
  const Unread *unread = &found->context.unread;
  apply_parts(reader, found);
  if (found->context.iss.size)
    apply_iss(reader, found);
  if (unread->line && (!options->as_read || !chunk_size(&found->puzzle)))
    refuse_stated_rule(found);
  Entry *entry = first_entry(&found->puzzle);
  reader->out_of_memory |= found_lacks_memory(found);
  /* Sums without a map are no puzzle, and nor is a table of box numbers of another size. */
  assert(entry || reader->out_of_memory || found->context.cages.sums.size ||
         found->context.regions.map.size);
  if (reader->out_of_memory || reader->ended || !entry)
    return;
  entry->line = entry->problem.size ? entry->line : found->line;
  entry->follows_gap = found->follows_gap;
  if (keep_undecided(reader, &found->puzzle, entry) ||
      !(entry = add_to_chunk(reader, &found->puzzle, entry)))
    return;
  if (found->text.size)
    entry->text = chunk_keep(reader->chunk, found->text.data, found->text.size);
  if (options->switches)
    apply_switches(reader->chunk, entry, options->switches);
  if (has_unread(unread) && !entry->problem.size)
    add_doubts(reader, found, entry);
  hand_over_answer(reader, found, entry->index);
}

void hand_over_fault(Reader *reader, uint64_t line, const char *format, ...) {
  Chunk *chunk = reader->chunk;
  if (reader->ended)
    return;
  size_t start = chunk->text.size;
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&chunk->text, format, arguments);
  va_end(arguments);
  chunk_add(chunk, &(Entry){.line = line, .problem = chunk_end_span(chunk, start)});
  reader->ended = true;
}
