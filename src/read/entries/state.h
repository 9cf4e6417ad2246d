/* What the reader remembers from one block to the next. */
#pragma once

#include "read/blocks/block.h"
#include "read/chunk.h"

/* What stands with a puzzle, may be a rule, and was not applied. Both texts are lists of notes, as
 * in read/text/notes.h. */
typedef struct {
  Buffer doubts;
  Buffer names;  /* titles and comments that name a variant, which a puzzle with rules bears out */
  uint64_t line; /* where a rule is stated outright, which is an error; 0 if all are only doubts */
  uint32_t column;
} Unread;

/* A puzzle's cages or regions, as the input has them: see parts.h. */
typedef struct {
  Buffer map, list, sums;
  bool need_not_cover; /* the grid, since keys say what the list's numbers are */
  bool is_unfit;       /* there are two maps, say, or a cage has a key that we do not know */
  Unread unread;       /* what to say unless they prove themselves */
} Parts;

/* All that the text around a grid says about it. */
typedef struct {
  Unread unread;
  Buffer iss; /* rules to apply. The glyph at index i stands at the offset iss_at + i. */
  uint64_t iss_at;
  Parts cages, regions;
  unsigned box_height, box_width, side; /* 0 where none is stated */
  char symbols[MAX_SIDE + 1];           /* as in ReadOptions; empty if none are stated */
} Context;

/* A puzzle on its way to becoming an entry. */
typedef struct {
  Chunk puzzle; /* one entry, or none as long as there are only rules */
  Chunk answer; /* likewise */
  Context context;
  TokenList cells_without_boxes; /* of a grid with a prime side, which regions may yet make sound */
  Buffer text;                   /* that it was read from, if that is wanted and says all */
  uint64_t line;
  bool follows_gap;
} Found;

/* The lines between two dividers. ISS text belongs to the one grid that stands in them. */
typedef struct {
  bool has_bare_grid;   /* one was handed over without ISS text */
  bool has_rules;       /* one was handed over with it */
  bool has_rules_first; /* which began above it */
  bool has_shape;       /* the held text has a .Shape */
  bool is_whole;        /* and takes no grid */
  bool has_rules_below; /* the held grid */
} Section;

/* Prose between puzzles may be about the one above or the one below: see remarks.h. */
typedef struct {
  Unread head, title, paragraph;
  bool in_paragraph, touches_held;
  bool title_is_used, held_has_title;
  bool in_rules_text;
} Remarks;

/* In a file with an answer on each line, a line of prose stands for a missing answer. */
typedef enum { ANSWERS_UNDECIDED, ANSWERS_ON_LINES, ANSWERS_AMONG_PROSE } AnswerLayout;

typedef struct Reader Reader;

/* Appends the entries of a field's text, read as if it were an input of its own. */
typedef void ReadField(Reader *reader, Piece text, const ReadOptions *options, Chunk *entries);

struct Reader {
  ReadOptions options;
  Cutter cutter;
  Block block;
  ReadField *read_field;
  unsigned depth; /* of fields within fields */

  Chunk *chunk; /* gets the entries */
  uint64_t *index;
  uint64_t entries; /* from this input so far */
  bool ended, out_of_memory;

  Found found; /* in the making */
  Found held;  /* waiting for what may still belong to it */
  bool holds;
  bool holds_short_link;
  bool has_written_puzzle; /* and not only links */
  bool is_under_solution;  /* the last prose was a heading such as "Solution:" */
  Section section;
  Remarks remarks;
  uint16_t last_cells[81]; /* of the last entry, if that was a 9x9; else zeros */
  size_t run_of_9x9;       /* puzzles since the last of another size */

  RoleCache roles;
  size_t puzzle_column;     /* of the table, from 1 */
  bool last_record_had_one; /* puzzle */
  const Node *probed;       /* whose entries are in `probe` */
  Chunk probe, rival;
  TokenList tokens;
  Buffer value, scratch;

  AnswerLayout answer_layout;
  Chunk undecided;       /* errors and prose, from before the first answer */
  bool has_named_answer; /* under the name that the user gave */
  bool is_under_name;    /* that name heads the only column */
};

static inline Window *window_of(Reader *reader) { return &reader->cutter.window; }

static inline uint64_t line_of(Reader *reader, uint64_t offset) {
  return window_place(window_of(reader), offset).line;
}
