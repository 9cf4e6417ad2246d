/* A stretch of one input, as read: puzzles, and the places where there should have been one. */
#pragma once

#include "puzzle/puzzle.h"
#include "puzzle/rule_texts.h"
#include "puzzle/symbols.h"

typedef enum { LAYOUT_LINE, LAYOUT_PACKED_ROWS, LAYOUT_OTHER } Layout;

/* Part of a chunk's text, followed there by a NUL. */
typedef struct {
  uint32_t offset, size;
} Span;

typedef struct {
  uint64_t index; /* from 1; 0 for a fault of the whole input, which is no puzzle */
  uint64_t line;  /* 0 if there is none to name */
  Symbols symbols;
  Shape shape;
  uint32_t grid; /* offset in the chunk's grids */
  uint32_t first_rule, rule_count;
  Layout layout;
  bool shares_object; /* with other puzzles, so that its text is only a part of that */
  bool follows_gap;   /* an empty line comes before it */
  Span text;          /* the puzzle's own, if it was asked for and says all that was read */
  Span title, author, rules_text; /* as its setter wrote them: not safe to show */
  Span warning;                   /* of a likely slip, such as a cell in two cages; safe to show */

  /* A doubt: words for what the input holds that may be a rule and was not applied. Safe to show.
   */
  Span unread;
  bool contradicts_solution; /* that the input stores with it */

  Span problem; /* empty unless this is an error */
  Span excerpt; /* the line and a caret, safe to show; only the first errors have one */
  uint32_t column;
  bool is_placeholder; /* an answer's error is only that "", null or a word stands for it */
} Entry;

/* Zeroed is empty. Consecutive puzzles of one shape lie next to each other in `grids`. */
typedef struct Chunk {
  const char *file;
  Span header; /* the line above a table's rows, if text was asked for */
  Buffer entries, grids, rules, text;
  RuleTexts rule_texts;
  bool out_of_memory;
  /* If the caller provides one, it gets the solutions that stand beside puzzles, by their index. */
  struct Chunk *answers;
} Chunk;

static inline size_t chunk_size(const Chunk *chunk) { return chunk->entries.size / sizeof(Entry); }

static inline Entry *chunk_entry(const Chunk *chunk, size_t index) {
  return (Entry *)(void *)chunk->entries.data + index;
}

static inline size_t chunk_bytes(const Chunk *chunk) {
  return chunk->entries.size + chunk->grids.size + chunk->rules.size + chunk->rule_texts.bytes +
         chunk->text.size;
}

static inline const char *chunk_text(const Chunk *chunk, Span span) {
  return span.size ? chunk->text.data + span.offset : "";
}

static inline void *chunk_cells(const Chunk *chunk, const Entry *entry) {
  assert(entry->shape.side);
  return chunk->grids.data + entry->grid;
}

/* Has no cells for an error. */
static inline Grid chunk_grid(const Chunk *chunk, const Entry *entry) {
  return (Grid){entry->shape, entry->shape.side ? chunk_cells(chunk, entry) : NULL};
}

/* A samurai, say, is one without any rules. */
static inline bool is_variant(const Entry *entry) {
  return entry->rule_count || !is_classic_shape(entry->shape);
}

static inline Puzzle chunk_puzzle(const Chunk *chunk, const Entry *entry) {
  const Rule *rules = (const Rule *)(const void *)chunk->rules.data;
  return (Puzzle){chunk_grid(chunk, entry),
                  {entry->rule_count ? rules + entry->first_rule : NULL, entry->rule_count}};
}

/* From the entry at `first`: where the puzzles of its shape and rules end, at `limit` at the
 * latest, and how many they are. */
size_t chunk_batch_end(const Chunk *chunk, size_t first, size_t limit, size_t *puzzles);

/* Appends an entry with room for a grid of its shape, if it has one. NULL if memory ran out. */
Entry *chunk_add(Chunk *chunk, const Entry *entry);

/* Gives the last entry one more rule. */
void chunk_add_rule(Chunk *chunk, const Rule *rule);

/* Appends another chunk's entry with its puzzle or its error, but without its own text. */
Entry *chunk_copy(Chunk *to, const Chunk *from, const Entry *entry);

/* Makes a puzzle's entry an error. It keeps its place, its own text and its doubt. */
void chunk_refuse(Chunk *chunk, Entry *entry, const char *problem);

/* Takes back the last entry. */
void chunk_drop_last(Chunk *chunk);

/* Closes the text appended since `start` as a span. */
Span chunk_end_span(Chunk *chunk, size_t start);
Span chunk_keep(Chunk *chunk, const char *text, size_t size);

/* "file:line: ", with the column for an error. */
void print_place(Buffer *text, const Chunk *chunk, const Entry *entry);

/* "error: " and the cause, and on further lines the excerpt. */
void print_problem(Buffer *text, const Chunk *chunk, const Entry *entry);

/* The entry's doubt and its warning, of which it may have either or none. */
void print_warning(Buffer *text, const Chunk *chunk, const Entry *entry);

/* The place and the problem, as whole lines. */
void print_entry_error(Buffer *text, const Chunk *chunk, const Entry *entry);

void chunk_clear(Chunk *chunk);
void chunk_free(Chunk *chunk);
