#include "read/chunk.h"

#include "base/escape.h"

#include <assert.h>
#include <inttypes.h>

static size_t grid_end(const Entry *entry) { return entry->grid + grid_bytes(entry->shape); }

/* Engines find a batch's grids by counting from the first, so a gap has to end it. */
size_t chunk_batch_end(const Chunk *chunk, size_t first, size_t limit, size_t *puzzles) {
  Puzzle like = chunk_puzzle(chunk, chunk_entry(chunk, first));
  assert(like.grid.cells);
  size_t end = first, next_grid = chunk_entry(chunk, first)->grid;
  for (*puzzles = 0; end < chunk_size(chunk) && end < limit; end++) {
    const Entry *entry = chunk_entry(chunk, end);
    if (entry->problem.size)
      continue;
    if (!same_shape(entry->shape, like.grid.shape) || entry->grid != next_grid ||
        !same_rules(chunk_puzzle(chunk, entry).rules, like.rules))
      break;
    next_grid = grid_end(entry);
    ++*puzzles;
  }
  return end;
}

Entry *chunk_add(Chunk *chunk, const Entry *entry) {
  size_t padding = has_narrow_cells(entry->shape) ? 0 : -chunk->grids.size % sizeof(Digits);
  size_t offset = chunk->grids.size + padding;
  Entry *added = NULL;
  if (!chunk->out_of_memory && offset <= UINT32_MAX &&
      buffer_extend(&chunk->grids, padding + grid_bytes(entry->shape)))
    added = buffer_extend(&chunk->entries, sizeof *added);
  if (!added) {
    chunk->out_of_memory = true;
    return NULL;
  }
  *added = *entry;
  added->grid = (uint32_t)offset;
  added->first_rule = (uint32_t)(chunk->rules.size / sizeof(Rule));
  added->rule_count = 0;
  return added;
}

void chunk_add_rule(Chunk *chunk, const Rule *rule) {
  Entry *last = chunk_entry(chunk, chunk_size(chunk) - 1);
  assert(chunk->rules.size == (last->first_rule + last->rule_count) * sizeof *rule);
  Rule kept = keep_rule(&chunk->rule_texts, rule);
  buffer_append(&chunk->rules, &kept, sizeof kept);
  if (chunk->rules.failed || chunk->rule_texts.list.failed)
    chunk->out_of_memory = true;
  else
    last->rule_count++;
}

static Span copy_span(Chunk *to, const Chunk *from, Span span) {
  return span.size ? chunk_keep(to, chunk_text(from, span), span.size) : (Span){0};
}

Entry *chunk_copy(Chunk *to, const Chunk *from, const Entry *entry) {
  Entry copy = *entry;
  copy.text = (Span){0};
  copy.title = copy_span(to, from, entry->title);
  copy.author = copy_span(to, from, entry->author);
  copy.rules_text = copy_span(to, from, entry->rules_text);
  copy.warning = copy_span(to, from, entry->warning);
  copy.unread = copy_span(to, from, entry->unread);
  copy.problem = copy_span(to, from, entry->problem);
  copy.excerpt = copy_span(to, from, entry->excerpt);
  Entry *added = chunk_add(to, &copy);
  Puzzle puzzle = chunk_puzzle(from, entry);
  if (added && puzzle.grid.cells)
    memcpy(to->grids.data + added->grid, puzzle.grid.cells, grid_bytes(entry->shape));
  for (size_t i = 0; added && i < puzzle.rules.count; i++)
    chunk_add_rule(to, &puzzle.rules.items[i]);
  return added;
}

void chunk_refuse(Chunk *chunk, Entry *entry, const char *problem) {
  *entry = (Entry){.index = entry->index,
                   .line = entry->line,
                   .first_rule = entry->first_rule,
                   .layout = entry->layout,
                   .text = entry->text,
                   .unread = entry->unread,
                   .problem = chunk_keep(chunk, problem, strlen(problem))};
}

/* The padding before a large grid goes with it. */
void chunk_drop_last(Chunk *chunk) {
  size_t left = chunk_size(chunk) - 1;
  chunk->rules.size = chunk_entry(chunk, left)->first_rule * sizeof(Rule);
  chunk->entries.size = left * sizeof(Entry);
  chunk->grids.size = left ? grid_end(chunk_entry(chunk, left - 1)) : 0;
}

Span chunk_end_span(Chunk *chunk, size_t start) {
  buffer_put(&chunk->text, '\0');
  chunk->out_of_memory |= chunk->text.failed || chunk->text.size > UINT32_MAX;
  if (chunk->out_of_memory)
    return (Span){0};
  return (Span){(uint32_t)start, (uint32_t)(chunk->text.size - 1 - start)};
}

Span chunk_keep(Chunk *chunk, const char *text, size_t size) {
  size_t start = chunk->text.size;
  buffer_append(&chunk->text, text, size);
  return chunk_end_span(chunk, start);
}

void print_place(Buffer *text, const Chunk *chunk, const Entry *entry) {
  print_visible(text, chunk->file, strlen(chunk->file));
  if (entry->line)
    buffer_printf(text, ":%" PRIu64, entry->line);
  if (entry->problem.size && entry->column)
    buffer_printf(text, ":%" PRIu32, entry->column);
  buffer_print(text, ": ");
}

void print_problem(Buffer *text, const Chunk *chunk, const Entry *entry) {
  buffer_printf(text, "error: %s%s%s", chunk_text(chunk, entry->problem),
                entry->excerpt.size ? "\n" : "", chunk_text(chunk, entry->excerpt));
}

void print_warning(Buffer *text, const Chunk *chunk, const Entry *entry) {
  if (entry->unread.size && !entry->problem.size)
    buffer_printf(text, "this may be a rule, and was not read: %s%s",
                  chunk_text(chunk, entry->unread), entry->warning.size ? "; " : "");
  buffer_print(text, chunk_text(chunk, entry->warning));
}

void print_entry_error(Buffer *text, const Chunk *chunk, const Entry *entry) {
  print_place(text, chunk, entry);
  print_problem(text, chunk, entry);
  buffer_put(text, '\n');
}

void chunk_clear(Chunk *chunk) {
  buffer_clear(&chunk->entries);
  buffer_clear(&chunk->grids);
  buffer_clear(&chunk->rules);
  clear_texts(&chunk->rule_texts);
  buffer_clear(&chunk->text);
  chunk->header = (Span){0};
  chunk->out_of_memory = false;
}

void chunk_free(Chunk *chunk) {
  buffer_free(&chunk->entries);
  buffer_free(&chunk->grids);
  buffer_free(&chunk->rules);
  clear_texts(&chunk->rule_texts);
  buffer_free(&chunk->text);
}
