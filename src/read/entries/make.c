#include "read/entries/make.h"

#include "read/cells/cells.h"
#include "read/cells/plain.h"
#include "read/entries/unread.h"
#include "read/formats/iss_text.h"
#include "read/text/notes.h"

void add_error(Reader *reader, Chunk *to, uint64_t at, const char *format, ...) {
  Buffer *problem = &reader->scratch;
  problem->size = 0;
  va_list arguments;
  va_start(arguments, format);
  add_note_list(problem, format, arguments);
  va_end(arguments);
  Entry entry = {.line = line_of(reader, at),
                 .problem = chunk_keep(to, problem->data, problem->size)};
  size_t start = to->text.size;
  entry.column = print_excerpt(&to->text, window_of(reader), at);
  entry.excerpt = chunk_end_span(to, start);
  to->out_of_memory |= problem->failed;
  chunk_add(to, &entry);
}

void add_cells(Reader *reader, Chunk *to, Tokens cells, Shape drawn, const ReadOptions *options) {
  Damage damage;
  Entry puzzle = {0};
  damage.problem[0] = '\0';
  if (!cells.count) { /* only if memory ran out */
    to->out_of_memory = true;
    return;
  }
  if (choose_shape(cells, drawn, options, &puzzle.shape, &damage)) {
    Entry *entry = chunk_add(to, &puzzle);
    if (!entry || read_cells(cells, options, chunk_grid(to, entry), &entry->symbols, &damage))
      return;
    chunk_drop_last(to);
  }
  add_error(reader, to, damage.at, "%s", damage.problem);
}

bool add_plain_cells(Chunk *to, Piece text, const ReadOptions *options) {
  uint16_t cells[81];
  if (text.size != 81 || !allows_plain_cells(options) || !read_plain_cells(text.text, cells))
    return false;
  Entry *entry = chunk_add(to, &(Entry){.symbols = usual_symbols(SHAPE_9X9), .shape = SHAPE_9X9});
  if (entry)
    memcpy(chunk_cells(to, entry), cells, sizeof cells);
  return true;
}

static Span keep_buffer(Chunk *to, const Buffer *text) {
  return text->size ? chunk_keep(to, text->data, text->size) : (Span){0};
}

static void add_sound_draft(Chunk *to, Draft *draft) {
  Entry *entry = chunk_add(to, &(Entry){.symbols = usual_symbols(draft->shape),
                                        .shape = draft->shape,
                                        .title = keep_buffer(to, &draft->title),
                                        .author = keep_buffer(to, &draft->author),
                                        .rules_text = keep_buffer(to, &draft->rules_text),
                                        .warning = keep_buffer(to, &draft->warning),
                                        .unread = keep_buffer(to, &draft->unread),
                                        .contradicts_solution = draft->contradicts_solution});
  if (!entry)
    return;
  grid_copy((Grid){entry->shape, chunk_cells(to, entry)}, draft_grid(draft));
  for (size_t i = 0; i < draft->rules.size; i++)
    chunk_add_rule(to, &draft->rules.items[i]);
}

void add_draft(Reader *reader, Chunk *to, Draft *draft, uint64_t base) {
  Shape box = reader->options.box;
  uint64_t at = base + draft->problem_offset;
  if (draft_lacks_memory(draft))
    to->out_of_memory = true;
  else if (draft->problem.size)
    add_error(reader, to, at, "%s", buffer_string(&draft->problem));
  else if (draft->has_unknown_rule && !reader->options.as_read)
    add_error(reader, to, at, UNAPPLIED_RULE, buffer_string(&draft->unread));
  else if (box.side && !same_shape(box, without_extra_cells(draft->shape)) &&
           (box.side != draft->shape.side || has_boxes(draft_puzzle(draft))))
    add_error(reader, to, base, "this puzzle has %ux%u boxes, but %ux%u were stated",
              draft->shape.box_height, draft->shape.box_width, box.box_height, box.box_width);
  else
    add_sound_draft(to, draft);
  draft_free(draft);
}

static void copy_span(Buffer *to, const Chunk *chunk, Span span) {
  if (span.size)
    buffer_append(to, chunk_text(chunk, span), span.size);
}

static void start_from_entry(Draft *draft, const Chunk *chunk, const Entry *entry) {
  assert(entry->shape.side); /* an error has no grid to start from */
  Puzzle puzzle = chunk_puzzle(chunk, entry);
  start_draft(draft, entry->shape);
  grid_copy(draft_grid(draft), puzzle.grid);
  for (size_t i = 0; i < puzzle.rules.count; i++)
    PUSH(draft->rules, puzzle.rules.items[i]);
  copy_span(&draft->title, chunk, entry->title);
  copy_span(&draft->author, chunk, entry->author);
  copy_span(&draft->rules_text, chunk, entry->rules_text);
  copy_span(&draft->warning, chunk, entry->warning);
  copy_span(&draft->unread, chunk, entry->unread);
  draft->contradicts_solution = entry->contradicts_solution;
}

void start_draft_of(Draft *draft, const Found *found, Shape shape) {
  const Entry *entry = first_entry(&found->puzzle);
  if (entry)
    start_from_entry(draft, &found->puzzle, entry);
  else if (shape.side)
    start_draft(draft, shape);
}

void replace_puzzle(Reader *reader, Found *found, Draft *draft, uint64_t base) {
  const Entry *before = first_entry(&found->puzzle);
  Entry grid = before ? *before : (Entry){0};
  found->text.failed |= found->puzzle.out_of_memory;
  chunk_clear(&found->puzzle);
  add_draft(reader, &found->puzzle, draft, base);
  Entry *entry = first_entry(&found->puzzle);
  if (entry && before && !entry->problem.size)
    entry->symbols = grid.symbols;
  if (entry)
    entry->layout = before && found->text.size ? grid.layout : LAYOUT_OTHER;
}

void apply_iss(Reader *reader, Found *found) {
  const Context *context = &found->context;
  const Entry *before = first_entry(&found->puzzle);
  if (before && before->problem.size)
    return;
  Shape shape = before ? before->shape : reader->options.box;
  Draft draft = {0};
  if (shape.side > MAX_VARIANT_SIDE) {
    note_problem(&draft, 0, "variant rules are for grids up to 16x16");
  } else {
    start_draft_of(&draft, found, shape);
    read_iss(&draft, context->iss.data, context->iss.size);
  }
  draft.problem_offset *= context->iss_at + draft.problem_offset <= window_end(window_of(reader));
  replace_puzzle(reader, found, &draft, context->iss_at);
}

void start_found(Reader *reader, uint64_t start, uint64_t end) {
  Found *found = &reader->found;
  clear_found(found);
  found->line = line_of(reader, start);
  found->follows_gap = reader->block.after_gap;
  if (!reader->options.keep_text)
    return;
  Piece original = window_original(window_of(reader), start, end);
  buffer_append(&found->text, original.text, original.size);
}
